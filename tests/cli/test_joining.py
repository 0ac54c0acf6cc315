"""`dclint join`, and joined files that follow their fragments."""

from support import Case, database, posix_only, records

FIRST = database("items", "name = Axe").replace("\n", "\r\n")
CLUB = records("name = Club\ncost = +1").replace("\n", "\r\n")
DART = records("name = Dart").replace("\n", "\r\n")
JOINED = FIRST + CLUB + DART


class Fragments(Case):
    def setUp(self):
        super().setUp()
        for name, text in {"0.txt": FIRST, "club.TXT": CLUB + "\x1a", "Dart.txt": DART,
                           "club.bak": CLUB, "old/bow.txt": records("name = Bow")}.items():
            self.write(f"items/{name}", text)


class Joining(Fragments):
    def test_in_name_order_without_backups_subfolders_or_ctrl_z(self):
        for path in (".", "items", "items/Dart.txt"):
            self.write("items.txt", FIRST)
            self.assertIn("Joined items.txt", self.dclint("join", path, status=0).out)
            self.assertEqual(self.read("items.txt"), JOINED)

    def test_it_is_the_cure_for_a_stale_file(self):
        self.write("ITEMS.TXT", FIRST)
        (stale,) = self.findings("--select=stale-build")
        self.assertIn("dclint join", stale["message"])
        self.dclint("join", status=0)
        self.assertEqual(self.found("--select=stale-build"), [])
        self.assertEqual(self.read("ITEMS.TXT"), JOINED)

    def test_what_copy_made_is_left_alone(self):
        self.write("items.txt", JOINED + "\x1a")
        self.assertIn("already up to date", self.dclint("join", status=0).out)
        self.assertFalse((self.folder / ".dclint").exists())

    def test_diff(self):
        before = self.snapshot()
        self.assertIn("\n+name = Dart", self.dclint("join", "--diff", status=0).out)
        self.assertEqual(self.snapshot(), before)

    def test_without_fragments(self):
        self.write("other/items.txt", FIRST)
        self.assertIn("nothing to join", self.refusal("join", "other"))
        self.assertIn("2 designs", self.refusal("join"))

    @posix_only
    def test_a_fragment_that_cannot_be_read(self):
        self.write("items.txt", JOINED)
        (self.folder / "items/gone.txt").symlink_to("nowhere")
        self.assertRegex(self.refusal("join"), "gone.txt.*nothing was joined")


class Losing(Fragments):
    def refused(self):
        before = self.snapshot()
        said = self.dclint("join", status=2).err.replace("\\", "/")
        self.assertEqual(self.snapshot(), before)
        return said

    def test_every_record_is_named_with_or_without_force(self):
        names = [f"Oar {number}" for number in range(30)]
        self.write("items.txt", JOINED + records(*(f"name = {name}" for name in names)))
        listed = [line for line in self.refused().splitlines() if line.startswith("  ")]
        self.assertEqual([line.split("`")[1] for line in listed], names)
        self.assertIn("\n".join(listed),
                      self.dclint("join", "--force", status=0).out.replace("\r", ""))
        self.assertEqual(self.read("items.txt"), JOINED)

    def test_a_fragment_that_loses_a_record_is_named_and_no_join_is_advised(self):
        self.write("items.txt", JOINED)
        for text, loss in [
                (CLUB.replace("\\(BEGIN)", "(BEGIN)"), "club.TXT:1: the item `Club` has no proper"),
                (CLUB + "// the end", "club.TXT:5: the item `Dart` loses its"),
                ("\\(BEGIN)\r\nname = Club", "club.TXT:2: the item `Club` runs into"),
                ("\x1a" + CLUB, "club.TXT:1: the item `Club` lies behind")]:
            self.write("items/club.TXT", text)
            self.assertIn(loss, self.refused())
            self.assertNotIn("dclint join", self.dclint(status=1).out)

    def test_fragments_that_have_lost_their_header(self):
        self.write("items.txt", JOINED)
        self.write("items/0.txt", records("name = Axe"))
        self.assertIn("0.txt:1: every item is refused", self.refused())

    def test_a_record_that_only_the_joined_file_has_and_the_editor_skips(self):
        self.write("items.txt", JOINED + " " + records("name = Oar"))
        self.assertIn("the item `Oar` is in no fragment", self.refused())
        self.write("items/Oar.txt", records("name = Oar"))
        self.dclint("join", status=0)

    def test_a_joined_file_that_is_saved_as_utf16(self):
        self.write("items/Z.txt", records("name = Säge€"))
        joined = JOINED + records("name = Säge€")
        for encoding in "utf-16-le", "utf-16-be":
            self.write("items.txt", ("\ufeff" + joined + records("name = Öse")).encode(encoding))
            self.assertRegex(self.refused(), r"lost:\s+items.txt:17: the item `Öse` .*\s+Mend")
            self.write("items.txt", ("\ufeff" + joined).encode(encoding))
            self.assertIn("saved as UTF-16", self.dclint(status=1).out)
            self.dclint("join", status=0)
            self.assertEqual(self.read("items.txt"), joined)

    def test_an_exact_second_copy_is_no_loss(self):
        self.write("items.txt", JOINED + DART)
        self.dclint("join", status=0)
        self.assertEqual(self.read("items.txt"), JOINED)


class Following(Fragments):
    def test_a_fix_keeps_the_joined_file_up_to_date(self):
        for path in (".", "items", "items/club.TXT"):
            for ending in ("", "\x1a", "// a remark of its own\r\n"):
                self.write("items/club.TXT", CLUB)
                self.write("items.txt", JOINED + ending)
                self.assertIn("1 fix in 2 files", self.dclint("--fix", path, status=0).out)
                self.assertEqual(self.read("items.txt"), JOINED.replace("+1", "1") + ending)

    def test_a_stale_file_is_not_touched(self):
        mine = JOINED + records("name = Only Here")
        self.write("items.txt", mine)
        self.dclint("--fix", status=1)
        self.assertEqual(self.read("items.txt"), mine)
        self.assertNotIn("+1", self.read("items/club.TXT"))

    def test_none_is_made_unasked(self):
        self.dclint("--fix", status=0)
        self.assertFalse((self.folder / "items.txt").exists())
