"""Finding designs, and which file stands for each database."""

import os

from support import TESTDATA, WITHOUT_PLAY, Case, database, posix_only, records, sound_class

SAVED = TESTDATA / "conformance" / "saved-design"
WARDEN = database("classes", sound_class("Keeper", "Starting Equipment = Spear"))
NO_SPEAR = database("items", "name = Pike\ncost = x")


class Designs(Case):
    def test_each_design_below_a_folder_is_checked_on_its_own(self):
        self.write("A.dsn/Data/CLASSES.TXT", WARDEN)
        self.write("A.dsn/Data/Items.txt", database("items", "name = Spear"))
        self.write("A.dsn/Data/config.txt", "LOG_DATABASE_ERRORS = 40\n")
        self.write("B.dsn/Data/classes.txt", WARDEN)
        self.write("B.dsn/Data/items.txt", database("items"))
        self.write(".git/classes.txt", "junk")
        self.assertEqual(self.found(), [("B.dsn/Data/classes.txt", 7, "unknown-item")])
        self.assertEqual(self.found("A.dsn"), [])

    def test_a_named_file_alone_is_reported_on(self):
        self.write("classes.txt", WARDEN)
        self.write("items.txt", NO_SPEAR)
        self.assertEqual(self.found("classes.txt"), [("classes.txt", 7, "unknown-item")])
        both = [("classes.txt", 7, "unknown-item"), ("items.txt", 5, "bad-value")]
        self.assertEqual(self.found("items.txt", "classes.txt", "items.txt"), both)
        self.assertEqual(self.found("classes.txt", "."), both)

    def test_design_option(self):
        self.write("work/mine.txt", WARDEN)
        self.write("Game.dsn/Data/items.txt", NO_SPEAR)
        self.assertEqual(self.found("work/mine.txt"), [])
        self.assertEqual(self.found("--design=Game.dsn", "work/mine.txt"),
                         [("work/mine.txt", 7, "unknown-item")])

    def test_design_option_with_a_folder(self):
        self.write("work/classes.txt", WARDEN)
        self.write("other/items.txt", NO_SPEAR)
        self.assertEqual(self.found("--design=other", "work"),
                         [("work/classes.txt", 7, "unknown-item")])
        self.assertIn("nowhere", self.refusal("--design=nowhere", "work"))

    def test_whole_design_takes_any_path(self):
        self.write("classes.txt", WARDEN)
        self.write("items.txt", NO_SPEAR)
        self.write("readme.txt", "Hello")
        self.assertEqual(len(self.found("--whole-design", "items.txt", "classes.txt")), 2)
        self.assertEqual(len(self.found("--whole-design", "spells.txt")), 2)
        self.assertEqual(self.found("--whole-design", "readme.txt", "gone.png", status=0), [])

    def test_skipped_checks_are_named_once(self):
        self.copy(TESTDATA / "demo")
        (self.folder / "items.txt").unlink()
        self.assertEqual(self.json()["skipped"], ["item"])
        self.assertEqual(self.dclint().out.count("skipped the checks against items.txt"), 1)

    @posix_only
    def test_links_and_pipes(self):
        self.write("game/classes.txt", WARDEN)
        self.write("other/items.txt", NO_SPEAR)
        os.symlink("..", self.folder / "game" / "up")
        os.symlink(".", self.folder / "game" / "here")
        os.symlink("spells.txt", self.folder / "game" / "spells.txt")
        os.mkfifo(self.folder / "game" / "items.txt")
        self.assertIn("not a regular file", self.dclint("game/classes.txt", status=0).out)
        self.assertIn("not a regular file", self.refusal("game/items.txt"))
        done = self.dclint("game", status=2)
        self.assertEqual(len(done.err.splitlines()), 2)
        self.assertNotIn("other", done.out)


class Fragments(Case):
    def setUp(self):
        super().setUp()
        self.write("classes.txt", WARDEN)
        self.write("items/0_header.txt", database("items"))
        self.write("items/Pike.txt", records("name = Pike"))
        self.write("items/spear.TXT", records("name = Spear", "name = Pike") + "\x1a")
        self.write("items/old/x.txt", records("name = Spear"))
        self.duplicate = ("items/spear.TXT", 5, "duplicate-name")

    def test_they_outrank_the_joined_file(self):
        self.write("items.txt", NO_SPEAR)
        self.assertEqual(self.found("classes.txt"), [])
        self.assertEqual(self.found(), [("items.txt", 5, "stale-build"),
                                        ("items.txt", 5, "bad-value"), self.duplicate])

    def test_a_named_joined_file_stands_for_itself(self):
        self.write("items.txt", NO_SPEAR)
        self.assertEqual(self.found("items.txt"), [("items.txt", 5, "bad-value")])

    def test_one_fragment_or_their_folder(self):
        self.assertEqual(self.found("items/Pike.txt"), [])
        self.assertEqual(self.found("items/spear.TXT"), [self.duplicate])
        self.assertEqual(self.found("items"), [self.duplicate])
        self.assertEqual(self.found(cwd=self.folder / "items"),
                         [("spear.TXT", *self.duplicate[1:])])
        dump = self.json("dump", "items/spear.TXT")
        self.assertEqual((dump["status"], [record["name"] for record in dump["records"]]),
                         ("errors", ["Spear"]))

    def test_the_first_fragment_is_not_the_whole_database(self):
        self.assertEqual(self.found("items/0_header.txt", "classes.txt"), [])

    def test_a_fragment_may_be_named_like_its_folder(self):
        self.write("items/items.txt", records("name = Club"))
        self.assertEqual(self.found(), [self.duplicate])

    def test_a_stray_copy_of_the_joined_file_does_not_hide_the_fragments(self):
        self.write("items/items.txt", database("items", "name = Club"))
        self.assertEqual(self.found(), [self.duplicate])

    def test_a_second_difference_is_new_to_a_baseline(self):
        self.write("items.txt", database("items", "name = Pike", "name = Spear"))
        self.dclint("--write-baseline=old.json", status=0)
        self.write("items/z.txt", records("name = Club"))
        self.assertEqual(self.found("--baseline=old.json"), [("items.txt", 1, "stale-build")])

    def test_an_art_folder_is_not_one(self):
        self.write("Monsters/readme.txt", "Pictures of monsters.\n")
        self.write("monsters.txt", database("monsters", "name = Rat\nsize = big"))
        self.assertIn(("monsters.txt", 5, "bad-value"), self.found())

    def test_an_unreadable_fragment_causes_no_finding(self):
        self.write("items/spear.TXT", records("name = Spear\nid name = " + "x" * 2 ** 20))
        self.assertEqual(self.found("classes.txt", status=0), [])
        self.assertIn("line length limit", self.dclint(status=2).err)


class Saved(Case):
    def test_a_name_in_the_dat_file_alone_is_taken(self):
        self.copy(SAVED)
        self.dclint("rename", "item", "Reed Bow", "Yew Bow", status=0)
        self.assertIn("only in the .dat", self.refusal("rename", "item", "Yew Bow", "Reed Bow"))

    def test_names_come_from_dat_files(self):
        for path in SAVED.glob("*.dat"):
            self.write(path.name.upper(), path.read_bytes())
        self.assertEqual(self.found(WITHOUT_PLAY),
                         [("CLASSES.DAT", 36, "colour-code"),
                          ("SPECIALABILITIES.DAT", 27, "script-never-runs")])
        self.write("mine.txt", database("classes", sound_class(
            "Valefolk", "Starting Equipment = Reed Bow", "Starting Equipment = Reed Bw")))
        report = self.json("--disable=not-imported", WITHOUT_PLAY, "mine.txt")
        self.assertEqual([(found["line"], found["rule"]) for found in report["findings"]],
                         [(4, "name-collision"), (8, "unknown-item")])
        self.assertEqual(report["skipped"], [])

    def test_a_dat_file_is_recognised_under_any_name(self):
        self.write("backup.dat", (SAVED / "monsters.dat").read_bytes())
        dump = self.json("dump", "backup.dat")
        self.assertEqual((dump["kind"], dump["records"][0]["name"]), ("monster", "Bog Rat"))

    def test_a_damaged_file_is_skipped_with_one_line(self):
        self.write("classes.txt", WARDEN)
        self.write("items.dat", (SAVED / "items.dat").read_bytes()[:500])
        for path in ("classes.txt", "."):
            out = self.dclint(path, status=0).out
            lines = [line for line in out.splitlines() if "items" in line]
            self.assertEqual(len(lines), 1)
            self.assertRegex(lines[0], "damaged.*save the design again")
        self.assertIn("damaged", self.refusal("dump", "items.dat"))

    def test_a_design_that_has_only_dat_files(self):
        for path in SAVED.glob("*.dat"):
            self.write(path.name, path.read_bytes())
        out = self.dclint(status=1).out
        self.assertIn("Checked 8 files", out)
        self.assertNotIn("Note:", out)
        self.assertIn("Checked 1 file", self.dclint("items.dat").out)
