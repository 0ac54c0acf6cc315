"""--fix, --diff and rename: the commands that write."""

import os
import re
import resource
import shutil
import subprocess
import unittest

from support import TESTDATA, Case, database, posix_only, records, sound_class

DEMO = TESTDATA / "demo"
SAVED = TESTDATA / "conformance" / "saved-design"


class Writing(Case):
    def setUp(self):
        super().setUp()
        self.copy(DEMO)
        self.before = self.snapshot()

    def assert_changes(self, changes):
        """Nothing differs but these replacements, given by file."""
        expected = dict(self.before)
        for name, (old, new) in changes.items():
            self.assertIn(old.encode("cp1252"), expected[name])
            expected[name] = expected[name].replace(old.encode("cp1252"), new.encode("cp1252"))
        self.assertEqual(self.snapshot(), expected)


class Fixing(Writing):
    def test_nothing_is_written_unasked(self):
        for arguments in ([], ["--unsafe-fixes"], ["--diff"], ["--fix", "--diff"]):
            self.dclint(*arguments, status=1)
        self.assert_changes({})

    def test_safe_fixes_change_only_their_bytes_and_report_the_rest(self):
        self.assertIn("Made 1 fix in 1 file", self.dclint("--fix", status=1).out)
        self.assert_changes({"classes.txt": (",+1,", ",1,")})

    def test_a_rename_fix_reaches_files_that_were_not_named(self):
        self.dclint("--fix", "--unsafe-fixes", "--disable=all", "--enable=colour-code",
                    "classes.txt", status=0)
        rename = ("= Cleric/Ranger", "= Cleric / Ranger")
        self.assert_changes({"classes.txt": rename, "races.txt": rename, "monsters.txt": rename})

    def test_a_line_with_many_faults_settles_in_one_run(self):
        self.write("spells.txt", database("spells", "name = Zap\nduration = 1" + "+Race_Humn" * 60))
        self.dclint("--fix", "--unsafe-fixes", "spells.txt", status=0)
        self.assertEqual(self.read("spells.txt").count("Race_Human"), 60)

    def test_a_rename_fix_says_which_scripts_it_leaves(self):
        script = 'name = A\n[Go] = x = "Class_Cleric/Ranger";'
        self.write("specialAbilities.txt", database("specialAbilities", script))
        out = self.dclint("--fix", "--unsafe-fixes").out
        self.assertIn('specialAbilities.txt:5: [Go] = x = "Class_Cleric/Ranger";', out)

    def test_fixing_a_copy_does_not_rename_in_the_design(self):
        self.write("backup.txt", self.before["classes.txt"])
        self.dclint("--fix", "--unsafe-fixes", "backup.txt")
        self.assertEqual(self.snapshot()["monsters.txt"], self.before["monsters.txt"])

    def test_a_suppressed_finding_is_not_fixed(self):
        text = database("items", "name = A\n// dclint: ignore bad-value\ncost = +1")
        self.write("items.txt", text)
        self.dclint("--fix", "items.txt", status=0)
        self.assertEqual(self.read("items.txt"), text)

    @unittest.skipUnless(shutil.which("patch"), "patch is not installed")
    def test_a_diff_in_a_file_keeps_control_characters(self):
        self.write("Data/items.txt", database("items", "name = A\x1b[2JB\ncost = +1\n// \0"))
        self.assertNotIn(b"\x1b", self.dclint("--diff", "Data").stdout)
        with open(self.folder / "mend.diff", "wb") as file:
            self.dclint("--diff", "Data", stdout=file)
        subprocess.run(["patch", "-p0", "--binary", "-si", "mend.diff"], cwd=self.folder,
                       check=True)
        self.assertIn("A\x1b[2JB\ncost = 1\n// \0", self.read("Data/items.txt"))

    def test_a_diff_writes_no_baseline(self):
        before = self.snapshot()
        self.assertIn("writes nothing", self.refusal("--diff", "--write-baseline=old.json"))
        self.assertEqual(self.snapshot(), before)

    def test_the_diff_is_what_fix_writes(self):
        bodies = (f"name = Ä{i}\ncost = +{i} // a\n" + "Key = 1\n" * i for i in range(12))
        self.write("my items.txt", "ï»¿" + database("items", *bodies).removesuffix("\n\\(END)\n"))
        paths = ["--unsafe-fixes", "classes.txt", "my items.txt"]
        before = self.snapshot()
        diff = self.dclint("--diff", *paths).stdout
        self.dclint("--fix", *paths)
        fixed = self.snapshot()
        self.assertNotEqual(fixed, before)
        for name, content in before.items():
            self.write(name, content)
        subprocess.run(["patch", "-p0", "--binary", "-s"], input=diff, cwd=self.folder, check=True)
        self.assertEqual(self.snapshot(), fixed)

    @posix_only
    def test_links_and_permissions_survive(self):
        real = self.folder / "real.txt"
        (self.folder / "classes.txt").rename(real)
        os.symlink("real.txt", self.folder / "classes.txt")
        real.chmod(0o640)
        self.dclint("--fix")
        self.assertTrue((self.folder / "classes.txt").is_symlink())
        self.assertEqual(real.stat().st_mode & 0o777, 0o640)
        self.assertNotIn("+1,", self.read("real.txt"))

    @posix_only
    def test_a_failed_write_changes_nothing(self):
        self.write("monsters.txt", self.read("monsters.txt") + "// more\r\n" * 9000)
        self.before = self.snapshot()

        def fill_the_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (60000, 60000))

        done = self.dclint("--fix", "--unsafe-fixes", status=2, preexec_fn=fill_the_disk)
        self.assertRegex(done.err, "cannot write .*; nothing was changed")
        self.assert_changes({})

    def test_no_class_is_renamed_beside_races_that_cannot_be_read(self):
        (self.folder / "races.txt").unlink()
        too_long = database("races", "name = " + "x" * 2 ** 21)
        for name, content in (("races.dat", b"damaged"), ("races.txt", too_long),
                              ("races/a.txt", too_long)):
            path = self.write(name, content)
            for target in (".", "classes.txt"):
                with self.subTest(name=name, target=target):
                    done = self.dclint("--fix", "--unsafe-fixes", target)
                    self.assertIn("name = Cleric/Ranger", self.read("classes.txt"))
                    self.assertRegex(done.out, "may use it.*races|races.*may use it")
            path.unlink()

    def test_a_fix_that_changes_nothing_says_why(self):
        self.dclint("--fix")
        self.assertIn("changed nothing: none of these findings has a safe fix",
                      self.dclint("--fix").out)

    def test_the_record_for_undo_stays_out_of_a_design_that_only_lends(self):
        self.write("mine/items.txt", database("items", "name = Club\ncost = +1"))
        out = self.dclint("--fix", "--design=.", "mine/items.txt").out
        self.assertIn("`dclint undo mine`", out)
        self.assertEqual([path.parent.name for path in self.folder.rglob(".dclint")], ["mine"])


class Renaming(Writing):
    def test_a_name_in_the_code_page(self):
        out = self.dclint("rename", "race", "Näkki", "Vättä", status=0).out
        self.assertIn("4 places in 3 files", out)
        change = ("Näkki", "Vättä")
        self.assert_changes({"races.txt": change, "baseclass.txt": change, "monsters.txt": change})

    def test_dice_get_the_quotes_that_they_need(self):
        self.dclint("rename", "race", "Human", "Half-Man", self.folder, status=0)
        change = ("Human", "Half-Man")
        self.assert_changes({"races.txt": change, "baseclass.txt": change,
                             "ability.txt": ("Race_Human", '"Race_Half-Man"')})

    def test_only_references_of_that_kind_change(self):
        self.dclint("rename", "baseclass", "cleric", "a\\b", "classes.txt", status=0)
        change = ("cleric", "a\\\\b")
        self.assert_changes({name: change for name in
                             ("classes.txt", "baseclass.txt", "items.txt", "spells.txt")})
        self.assertEqual(len(self.found()), 4)

    def test_an_id_name_stays(self):
        self.dclint("rename", "item", "Hunting Bow", "Yew Bow", status=0)
        self.assert_changes({"items.txt": ("\nname = Hunting Bow", "\nname = Yew Bow"),
                             "classes.txt": ("Hunting Bow", "Yew Bow")})

    def test_diff(self):
        out = self.dclint("rename", "--diff", "spell", "Mend Wounds", "Heal", status=0).out
        self.assertIn("\n+spell effect = Heal", out)
        self.assert_changes({})

    def test_refusals(self):
        for arguments, words in [
            (["class", "Cleric", "Ranger"], "already taken"),
            (["class", "Clerik", "X"], "did you mean `Cleric`"),
            (["race", "Human", "Tall Man"], "ability.txt:7: "),
            (["item", "Oak Staff", "Staff, Oak"], "comma"),
            (["spell", "Mend Wounds", "None"], "meaning of its own"),
            (["class", "Cleric", "Template"], "template"),
            (["class", "Cleric", ""], "without a name"),
            (["class", "Cleric", " X"], "blanks"),
            (["class", "Cleric", "X // y"], "comment"),
            (["class", "Cleric", "X\nY"], "line break"),
            (["class", "Cleric", "Жрец"], "code page"),
            (["ability", "Wisdom", "Wit"], "cannot be renamed"),
            (["dragon", "A", "B"], "baseclass"),
            (["class", "Cleric", "X", "nowhere"], "nowhere"),
        ]:
            with self.subTest(arguments):
                self.assertIn(words, self.refusal("rename", *arguments))
        self.assert_changes({})

    def test_a_name_that_the_game_looks_up_stays(self):
        for name in "CombatPlacement", "$EVENT_WhoTries_Attempt", "Turn$SYS$", "$AI_Priority":
            self.write("specialAbilities.txt", database("specialAbilities", f"name = {name}"))
            self.assertIn("the game itself looks for",
                          self.refusal("rename", "special-ability", name, "Other"))

    def test_a_class_stays_hidden_under_any_name_of_the_ability(self):
        self.copy(TESTDATA / "faults" / "rename-engine-name", "game")
        table = self.dclint("table", "--format=json", "game").out
        self.assertIn("class-hidden", table)
        self.dclint("rename", "special-ability", "class_ClassSuppress", "Hide", "game", status=0)
        self.assertEqual(self.dclint("table", "--format=json", "game").out, table)

    def test_a_utf16_file_must_not_keep_the_old_name(self):
        self.write("races.txt", database("races", "name = Elf", "name = Hüne", "name = Gnome"))
        monsters = database("monsters", "name = Gnomes\nRace = Elf", "name = Ogre\nRace = Hüne")
        for encoding in "utf-16-le", "utf-16-be":
            self.write("monsters.txt", ("\ufeff" + monsters).encode(encoding))
            for name in "Elf", "Hüne":
                self.assertRegex(self.refusal("rename", "race", name, "Fey"),
                                 "monsters.txt.* UTF-16")
        self.dclint("rename", "race", "Gnome", "Fey", status=0)

    def test_no_fix_renames_where_rename_would_refuse(self):
        self.write("classes.txt", database("classes", sound_class("Jäger/Ranger")))
        races = database("races", "name = Elf\nAllowedMultiClass = Jäger/Ranger")
        for encoding, has_fix in ("cp1252", True), ("utf-8", False):
            self.write("races.txt", races.encode(encoding))
            self.assertEqual("fix" in self.findings("--select=colour-code")[0], has_fix)

    def test_it_does_not_guess_between_designs(self):
        self.copy(DEMO, "backup")
        self.assertIn("2 designs", self.refusal("rename", "class", "Cleric", "Priest"))

    def test_fragments_and_their_joined_file_stay_in_step(self):
        rat = "name = Rat\nClass = Ranger"
        self.write("monsters/rat.txt", records(rat))
        self.write("monsters.txt", database("monsters", rat))
        self.dclint("rename", "class", "Ranger", "Scout", status=0)
        self.assertIn("Class = Scout", self.read("monsters/rat.txt"))
        self.assertNotIn("stale-build", [rule for _, _, rule in self.found()])

    def test_it_says_what_it_cannot_reach(self):
        (self.folder / "monsters.txt").unlink()
        self.write("monsters.dat", (SAVED / "monsters.dat").read_bytes()[:200])
        script = database("specialAbilities", 'name = A\n[Go] = x;\n-y = "Ranger";\n-Rangers;')
        self.write("specialAbilities.txt", script)
        colour_code = self.findings()[2]
        self.assertIn("cannot read a database that may use it: monsters", colour_code["message"])
        self.assertNotIn("fix", colour_code)
        out = self.dclint("rename", "class", "Ranger", "Scout", "--force", status=0).out
        self.assertIn("monsters.dat may use it", out)
        self.assertEqual((out.count("mentions"), out.count("specialAbilities.txt:6: ")), (1, 1))
        self.assertEqual(self.read("specialAbilities.txt"), script)
        self.write("monsters.dat", (SAVED / "monsters.dat").read_bytes())
        self.assertIn("only in monsters.dat", self.refusal("rename", "monster", "Bog Rat", "X"))

    def test_it_lists_the_faulty_lines_that_it_leaves(self):
        bodies = "name = A\nClass = Ranger // why", 'name = B\nClass = "Ranger"'
        lost = records("name = Ranger\nClass = Ranger")[1:]
        self.write("monsters.txt", database("monsters", *bodies) + lost)
        out = self.dclint("rename", "class", "Ranger", "Scout", status=0).out
        self.assertEqual(re.findall(r"monsters\.txt:(\d+)", out), ["5", "9", "13"])

    def test_a_file_with_a_name_of_its_own(self):
        self.write("mine.txt", database("classes", sound_class("Bard")))
        self.dclint("rename", "class", "Bard", "Skald", "mine.txt", status=0)
        self.assertIn("name = Skald", self.read("mine.txt"))
