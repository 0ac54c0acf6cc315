"""The .dat files: comparing them with text, checking them where there is none, and exporting."""

import json
import os
from collections import Counter
from pathlib import Path

import dat_files
from support import STOCK, TESTDATA, WITHOUT_PLAY, Case, database, needs_stock, posix_only

SAVED = TESTDATA / "conformance" / "saved-design"
RESAVED = TESTDATA / "conformance" / "resaved"
QUIRKS = RESAVED / "quirks"
WORLD_QUIRKS = RESAVED / "world-quirks"
DIALOG = RESAVED / "world-dialog"
SAVES = {"1": SAVED, "5": RESAVED / "saved-design" / "save-5"}
WORLD = ("items", "spells", "monsters")
STEMS = ("classes", "baseclass", "races", "ability", "specialAbilities", *WORLD)


class SavedCase(Case):
    def add(self, folder, pattern="*", to="."):
        paths = list(folder.glob(pattern))
        self.assertTrue(paths)
        for path in paths:
            self.write(f"{to}/{path.name}", path.read_bytes())

    def edit(self, name, old, new):
        self.assertIn(old, self.read(name))
        self.write(name, self.read(name).replace(old, new, 1))

    def not_imported(self, *arguments):
        return [found for found in self.findings(*arguments) if found["rule"] == "not-imported"]

    def difference(self):
        [found] = self.not_imported()
        return found["message"]


class Conformance(SavedCase):
    def check_edits(self, edits, count, texts, saves):
        cases = {case["id"]: case
                 for case in map(json.loads, edits.read_text(encoding="utf-8").splitlines())}
        self.assertEqual(len(cases), count)
        for name, case in cases.items():
            content = (texts / case["file"]).read_bytes().splitlines(keepends=True)
            ending = b"\r\n" if content[0].endswith(b"\r\n") else b"\n"
            new = [] if case["replace"] is None else [case["replace"].encode("cp1252") + ending]
            content[case["line"] - 1:case["line"] - case["insert"]] = new
            for number, save in saves.items():
                self.write(f"{name} {number}/{case['file']}", b"".join(content))
                self.add(save, case["file"].replace(".txt", ".dat"), f"{name} {number}")
                self.add(save, "spells.dat" if case["file"] == "items.txt" else "items.dat",
                         f"{name} {number}")

        differing = self.not_imported("--select=not-imported",
                                      *(path.name for path in self.folder.iterdir()))
        self.assertEqual(
            sorted((found["file"].replace("\\", "/"), found["record_name"]) for found in differing),
            sorted((f"{name} {number}/{case['file']}", case["record"])
                   for name, case in cases.items() for number in saves if not case["same"]))
        for found in differing:
            self.assertIn(f"`{found['record_name']}`", found["message"])
            self.assertEqual(found["severity"], "note")

    def test_single_edits(self):
        self.check_edits(SAVED.parent / "saved-edits.jsonl", 88, SAVED, SAVES)

    def test_single_edits_of_items_spells_and_monsters(self):
        self.check_edits(SAVED.parent / "world-edits.jsonl", 202, SAVED, SAVES)

    @needs_stock
    def test_single_edits_of_the_stock_spells(self):
        self.check_edits(STOCK / "2023-world-edits.jsonl", 10, STOCK / "2023",
                         {"1": STOCK / "2023-dat"})

    def test_saving_again_changes_nothing(self):
        for text, saves in [(SAVED, (RESAVED / "saved-design").glob("save-*")),
                            (QUIRKS / "text", QUIRKS.glob("save-*")),
                            (WORLD_QUIRKS / "text", WORLD_QUIRKS.glob("save-*")),
                            (DIALOG / "exported", [DIALOG / "save"])]:
            for save in saves:
                name = f"{save.parent.name} {save.name}"
                self.add(text, to=name)
                self.add(save, to=name)
        names = [path.name for path in self.folder.iterdir()]
        self.assertEqual(len(names), 8)
        self.assertEqual(self.not_imported(*names), [])
        for name in names:
            (self.folder / name / "items.dat").unlink()
        self.assertEqual(self.not_imported(*names), [])

    def test_order_and_spelling_do_not_count(self):
        for name in ("reordered", "decoded"):
            self.add(SAVED, "*.dat", name)
            self.add(RESAVED / "saved-design" / name, to=name)
        self.assertEqual(self.not_imported("reordered", "decoded"), [])

    def test_the_editors_export_differs_and_is_not_to_be_imported(self):
        self.add(SAVED, "*.dat")
        self.add(RESAVED / "saved-design" / "exported")
        differing = self.not_imported()
        self.assertEqual([found["record_name"] for found in differing],
                         ["hedgewitch", "lampbearer",
                          "Warden", "Hedge Witch", "Lampbearer", "Warden/Cutpurse"])
        for found in differing:
            self.assertIn("spoilt by the editor's export", found["message"])
            self.assertNotIn("import", found["message"])
        self.assertNotIn("(in the", self.dclint("--format=gcc", "--select=not-imported").out)

    @needs_stock
    def test_stock_is_imported(self):
        self.add(STOCK / "2023")
        self.add(STOCK / "2023-dat", "*.dat")
        self.assertEqual(self.not_imported(), [])
        self.edit("baseclass.txt", "\nExpLevel = 0", "\nExpLevel = 1")
        self.assertIn("`1` in the text but `0` in baseclass.dat", self.difference())

    @needs_stock
    def test_stock_table_needs_no_more_text_than_the_classes(self):
        self.add(STOCK / "2023", "classes.txt")
        self.add(STOCK / "2023-dat", "*.dat")
        table = self.json("table")["table"]
        self.assertGreater(len(table), 100)
        self.assertEqual(table, self.json("table", STOCK / "2023")["table"])


class Differences(SavedCase):
    def test_the_first_key_is_named_with_both_values(self):
        self.add(SAVED)
        self.edit("races.txt", "age = 2d4+25", "age = 2d4+26")
        self.edit("races.txt", "BaseMovement = 9", "BaseMovement = 8")
        [found] = self.not_imported()
        self.assertEqual(found["line"], 28)
        self.assertEqual(
            found["message"],
            "in the race `Stonekin`, `age` is `2d4+26` in the text but `2d4+25` in races.dat, and "
            "the game reads only the .dat file; if the text is the newer, import it in the editor "
            "and save; if not, move this text out of the folder and run `dclint export FOLDER`")

    def test_each_sort_of_value_is_put_in_words(self):
        for name, old, new, words in [
            ("baseclass.txt", "THAC0 = 20,19,18", "THAC0 = 20,19,17",
             "`THAC0` for level 3 is `17` in the text but `18`"),
            ("baseclass.txt", "= 3000", "= 3001", "`ExpLevel` for level 3 is `3001` in the text"),
            ("baseclass.txt", "3,Hedge,3,1", "3,Hedge,3,2",
             "`Base Spell Levels = 3,Hedge,...` for spell level 2 is `2` in the text but `1`"),
            ("baseclass.txt", "Allowed Race = Stonekin", "",
             "`Allowed Race = Stonekin` is in baseclass.dat but not in the text"),
            ("classes.txt", "StrengthBonusDice = 1d100", "", "blank in the text but `1d100`"),
            ("classes.txt", "Starting Equipment = Quilted",
             "Starting Equipment = Ash Staff,2\nStarting Equipment = Quilted",
             "`Starting Equipment = Ash Staff,2` is in the text but not in classes.dat"),
            ("specialAbilities.txt", 'n = "3"', 'n = "4"',
             'line 2 of `[Describe]` is `n = "4";` in the text but `n = "3";`'),
        ]:
            with self.subTest(words):
                self.add(SAVED)
                self.edit(name, old, new)
                self.assertIn(words, self.difference())

    def test_a_fragment_is_compared_where_it_stands(self):
        self.add(SAVED, "ability.dat")
        self.write("ability/all.txt", (SAVED / "ability.txt").read_bytes())
        self.edit("ability/all.txt", "2d6+6", "2d6+7")
        self.assertIn(("ability/all.txt", 6, "not-imported"), self.found())

    def test_dice_that_an_export_has_spoilt_are_not_to_be_imported(self):
        self.add(QUIRKS / "text")
        self.add(QUIRKS / "save-1")
        self.edit("races.txt", "Class_Fighter", "Class_Baseclass_Fighter")
        self.assertIn("spoilt by the editor's export, which changes the names", self.difference())

    def test_a_false_bonus_that_was_imported_is_to_be_deleted(self):
        self.write("classes.dat", dat_files.dat_file("ClassV1", dat_files.class_record(
            "Warden", "warden", bonus_abilities=["Warden"], hit_dice="warden")))
        self.write("classes.txt", database("classes", "name = Warden\nBaseclass = warden\n"
                                           "HitDiceBonus = Warden\nHitDiceBaseclass = warden"))
        self.assertEqual(self.not_imported(), [])
        self.edit("classes.txt", "HitDiceBaseclass = warden", "HitDiceBaseclass = *Average*")
        self.assertIn("first delete those lines", self.difference())

    def test_each_sort_of_world_value_is_put_in_words(self):
        for name, new, words in [
            ("items.txt", "hit sprite = a.png,1,2,3,4,5,6,7,1,0,0",
             "`hit sprite` is `a.png,1,2,3,4,5,6,7,1,0,0` in the text but"),
            ("items.txt", "ROF per round = 2.25", "`ROF per round` is `2.25` in the text"),
            ("spells.txt", "end script = a;", "`end script` is `a;` in the text but"),
            ("spells.txt", "healing = 7",
             "`spell effect = $CHAR_HITPOINTS,7,delta,target,no` is in"),
            ("monsters.txt", "money = Gems,3", "`money` is `Gems,3` in the text but `Gems,0`"),
        ]:
            with self.subTest(words):
                self.add(SAVED)
                self.edit(name, "\\(END)", new + "\n\\(END)")
                self.assertIn(words, self.difference())
                self.assertNotIn("dialog", self.difference())

    def test_advice_to_import_says_what_that_resets(self):
        self.add(DIALOG / "save")
        self.add(DIALOG / "exported")
        for stem, line in zip(WORLD, ("cost = 987", "price = 987", "morale = 987")):
            self.edit(f"{stem}.txt", "\\(END)", line + "\n\\(END)")
        differing = self.not_imported()
        self.assertEqual(len(differing), 3)
        for found in differing:
            self.assertIn("resets what only a dialog can set (in `", found["message"])

    def test_two_saves_differ_in_what_a_dialog_has_set(self):
        for name, save in (("old", SAVED), ("new", DIALOG / "save")):
            self.add(save, "items.dat", name)
        self.assertIn("+ (set in a dialog) = the event for using it (7) and its attack message",
                      self.dclint("compare", "old", "new", status=1).out)
        self.dclint("compare", "new", "new", status=0)

    def test_emptied_equipment_gets_its_cause(self):
        self.add(SAVED, "items.dat")
        self.write("classes.dat", dat_files.dat_file(
            "ClassV1", dat_files.class_record("Warden", "warden", hit_dice="warden")))
        self.write("classes.txt", database(
            "classes", "name = Warden\nBaseclass = warden\nHitDiceBaseclass = warden\n"
            "Starting Equipment = Reed Bow"))
        self.assertRegex(self.difference(), "empties every class's starting equipment when it "
                                            "opens a design.*import the classes again")
        self.assertNotIn("export", self.difference())

    def test_a_compiled_script_is_not_compared(self):
        def save(sort):
            record = dat_files.special_ability_record("Grit", ("Go", sort, "other"))
            self.write("specialAbilities.dat", dat_files.dat_file("SpecAbVer01", record))
        self.write("specialAbilities.txt", database("specialAbilities", "name = Grit\n[Go] = ;"))
        save(1)
        self.assertIn("`;` in the text but `other`", self.difference())
        save(5)
        self.assertEqual(self.not_imported(), [])

    def test_a_baseline_of_version_1_still_accepts_differing_names(self):
        self.add(SAVED)
        self.edit("classes.txt", "name = Lampbearer", "name = Lamplighter")
        self.edit("monsters.txt", "name = Bog Rat", "name = template")
        baseline = TESTDATA / "stored" / "version-1" / "not-imported.json"
        self.write("accepted.json", baseline.read_bytes())
        self.assertEqual(len(self.not_imported()), 2)
        self.assertEqual(self.not_imported("--baseline=accepted.json"), [])
        self.edit("classes.txt", "1d100", "1d99")
        self.assertEqual(len(self.not_imported("--baseline=accepted.json")), 1)


class WithoutText(SavedCase):
    def test_a_fix_advises_getting_text(self):
        self.add(SAVED, "*.dat")
        self.assertIn("--fix changed nothing: it cannot mend a .dat file, so first get text with "
                      "`dclint export FOLDER`.", self.dclint("--fix", status=1).out)

    def test_the_findings_are_those_of_the_text(self):
        self.add(SAVED, "*.dat")
        findings = self.findings(status=1)
        # What that rule finds in the text is not stored.
        in_text = self.findings("--disable=effect-misread", SAVED)
        self.assertEqual([(found["rule"], found["record_name"]) for found in findings],
                         [(found["rule"], found["record_name"]) for found in in_text])
        for found in findings:
            self.assertFalse(found.get("fix"))
            self.assertIn(f"`{found['record_name']}`", found["message"])
            self.assertIn("`dclint export FOLDER`", found["message"])

    def test_nothing_is_fixed(self):
        self.add(QUIRKS / "save-2")
        before = self.snapshot()
        self.dclint("--fix", "--unsafe-fixes", status=1)
        self.assertEqual(self.snapshot(), before)

    def test_names_that_reopening_has_changed_get_their_cause(self):
        self.add(QUIRKS / "save-2")
        changed = [found["message"].split("reopening the design has turned ")[1].split(",")[0]
                   for found in self.findings()
                   if found["rule"] in ("unknown-race", "unknown-class")]
        self.assertEqual(changed, ["`Race_Dwarf` into `Race_Race_Dwarf`",
                                   "`Race_Half-Elf` into `Race_Half-Race_Elf`",
                                   "`Race_Dwarf` into `Race_Race_Dwarf`",
                                   "`Class_Fighter` into `Class_Baseclass_Fighter`",
                                   "`Class_Fighter` into `Class_Baseclass_Fighter`"])

    def test_the_rules_of_play_read_the_dat_files_beside_a_text(self):
        self.add(SAVED, "*.dat")
        self.write("classes.txt", database("classes", "name = Loner\nBaseclass = warden\n"
                                           "Baseclass = cutpurse\nHitDiceBaseclass = warden"))
        report = self.json("--disable=not-imported", "classes.txt")
        self.assertEqual([found["rule"] for found in report["findings"]], ["class-not-offered"])

    def test_dump_show_and_table_give_the_values(self):
        def values(path):
            return [{key: value for key, value in record.items() if key not in ("line", "fields")}
                    for record in self.json("dump", path)["records"]]
        self.add(SAVED, "*.dat")
        for stem in ("classes", "baseclass", "races", "ability"):
            with self.subTest(stem):
                decoded = RESAVED / "saved-design" / "decoded" / f"{stem}.txt"
                self.assertEqual(values(f"{stem}.dat"), values(decoded))
        self.assertIn("20 x Reed Arrow", self.dclint("show", "classes.dat", "Warden").out)
        self.assertEqual(self.json("table"), self.json("table", SAVED))

    def test_a_race_without_a_list_takes_every_class(self):
        self.add(SAVED, "baseclass.dat")
        self.add(SAVED, "classes.dat")
        self.write("races.dat", dat_files.dat_file(
            "RaceV3", dat_files.race_record("Open", None), dat_files.race_record("Shut", [])))
        self.assertEqual({(row["race"], row["offered"]) for row in self.json("table")["table"]},
                         {("Open", True), ("Shut", False)})

    def test_a_named_dat_file_is_checked_in_place_of_its_text(self):
        self.add(QUIRKS / "text")
        self.add(QUIRKS / "save-2")
        self.assertEqual(self.found("ability.txt"), [])
        self.assertEqual(self.found("ability.dat"), [("ability.dat", 6, "unknown-race")] * 2)

    def test_no_rule_is_skipped(self):
        self.add(SAVED, "*.dat")
        self.assertEqual(self.json()["skipped"], self.json(SAVED)["skipped"])
        self.assertIn("Checked 8 files", self.dclint().out)

    @needs_stock
    def test_stock_has_the_listed_findings(self):
        listed = json.loads((STOCK / "2023-dat-findings.json").read_text(encoding="utf-8"))
        wanted = Counter((row["database"], row["record"], row["rule"], row["severity"])
                         for row in listed)
        found = Counter((Path(row["file"]).name, row["record_name"], row["rule"], row["severity"])
                        for row in self.findings(STOCK / "2023-dat"))
        self.assertEqual(wanted - found, {})

    @needs_stock
    def test_stock_has_the_findings_of_its_text_but_for_what_no_import_keeps(self):
        def by_record(folder, *options):
            return Counter((Path(row["file"]).stem, row.get("record_name"), row["rule"],
                            row["severity"])
                           for row in self.findings("--enable=all", *options, STOCK / folder))
        self.assertEqual(by_record("2023-dat"),
                         by_record("2023", "--disable=lost-record,repeated-key"))

    def test_a_damaged_file_is_skipped_with_one_line(self):
        self.add(SAVED, "races.txt")
        for name in ("races.dat", "baseclass.dat"):
            self.write(name, (SAVED / name).read_bytes()[:600])
            lines = self.dclint(WITHOUT_PLAY, status=0).out.splitlines()
            self.assertEqual(sum(name in line and "damaged" in line for line in lines), 1)


class ExportFolder(SavedCase):
    def texts(self):
        return sorted(path.name for path in self.folder.rglob("*.txt"))

    def test_it_writes_what_is_printed_and_undo_takes_it_back(self):
        self.add(SAVED, "*.dat", "Design/Data")
        shown = self.dclint("export", "--diff", "Design", status=0)
        self.assertIn("+name = Bog Rat", shown.out)
        self.assertEqual(self.texts(), [])
        self.assertIn("`dclint undo Design", self.dclint("export", "Design", status=0).out)
        for stem in STEMS:
            self.assertEqual((self.folder / "Design" / "Data" / f"{stem}.txt").read_bytes(),
                             self.dclint("export", f"Design/Data/{stem}.dat", status=0).stdout)
        self.assertEqual(self.not_imported("Design"), [])
        self.assertIn("Nothing to export", self.dclint("export", "Design", status=0).out)
        self.dclint("undo", "Design", status=0)
        self.assertEqual(list((self.folder / "Design" / "Data").glob("*.txt")), [])

    def test_it_replaces_and_hides_no_text(self):
        self.add(SAVED, "*.dat")
        own = {"ITEMS.TXT": "", "races/all.txt": database("races", "name = Mine"),
               "spells.txt.txt": database("spells", "name = Mine")}
        for name, content in own.items():
            self.write(name, content)
        before = self.snapshot()
        out = self.dclint("export", ".", status=1).out
        self.assertIn("spells.dat was not exported: its text is spells.txt.txt", out)
        self.assertEqual(out.count("Wrote"), 5)
        self.assertLessEqual(before.items(), self.snapshot().items())

    def test_a_damaged_file_does_not_stop_the_rest(self):
        self.add(SAVED, "races.dat")
        self.write("items.dat", (SAVED / "items.dat").read_bytes()[:300])
        self.assertRegex(self.dclint("export", ".", status=2).out, "items.dat was not .*damaged")
        self.assertTrue((self.folder / "races.txt").exists())
        self.assertFalse((self.folder / "items.txt").exists())

    def test_what_a_dialog_has_set_is_marked_and_is_no_difference(self):
        self.add(DIALOG / "save")
        before = self.found()
        out = self.dclint("export", ".", status=1).out
        self.assertEqual(out.count("would change"), 3)
        for stem in WORLD:
            self.assertIn("// Left out", self.read(f"{stem}.txt"))
        self.assertIn("it: the event for using it (7) and its attack message (`gores`)",
                      self.read("items.txt"))
        self.assertEqual(self.found(), [(file.replace(".dat", ".txt"), line, rule)
                                        for file, line, rule in before])
        self.assertNotIn("script-syntax", [rule for _, _, rule in before])


class Export(SavedCase):
    def export_all(self):
        """As a shell does it, which makes an empty text first."""
        for stem in STEMS:
            with open(self.folder / f"{stem}.txt", "wb") as text:
                done = self.dclint("export", f"{stem}.dat", stdout=text, status=0)
            self.assertEqual(done.err, "")

    def test_the_text_gets_the_same_findings_on_the_same_lines(self):
        self.add(SAVED, "*.dat")
        without_text = self.found()
        self.assertTrue(without_text)
        self.export_all()
        self.assertEqual(self.found(), [(file.replace(".dat", ".txt"), line, rule)
                                        for file, line, rule in without_text])

    def test_the_bytes_are_those_that_the_editor_reads(self):
        done = self.dclint("export", QUIRKS / "save-1" / "specialAbilities.dat", status=0)
        self.assertEqual(done.stdout.decode("cp1252").split("\r\n"), [
            "// Special Abilities database file", "", "\\(BEGIN)", "name = Fée",
            '[Describe] = $RETURN "café";', "Durée = three days, très précis", "\\(END)", ""])

    def test_odd_names_come_back_as_they_were(self):
        names = ['"Quoted"', " Leading", "Trailing ", "Back\\slash", "A = B", "// Remark"]
        self.write("classes.dat", dat_files.dat_file(
            "ClassV1", *(dat_files.class_record(name, name) for name in names)))
        self.write("classes.txt", self.dclint("export", "classes.dat", status=0).stdout)
        self.assertEqual([(record["name"], record["baseclasses"])
                          for record in self.json("dump", "classes.txt")["records"]],
                         [(name, [name]) for name in names])

    def test_what_no_text_can_say_is_marked(self):
        self.write("races.dat", dat_files.dat_file(
            "RaceV3", dat_files.race_record("Shut", []), dat_files.race_record("Open", None)))
        done = self.dclint("export", "races.dat", status=1)
        self.assertIn("would change `Open`;", done.err)
        self.assertEqual(done.out.count("// Left out"), 1)
        self.write("races.txt", done.stdout)
        self.assertIn("no class in the text but every class in races.dat", self.difference())

    def test_other_files_are_refused(self):
        self.add(SAVED)
        self.assertIn("text already", self.refusal("export", "races.txt"))
        self.write("races.dat", (SAVED / "races.dat").read_bytes()[:600])
        self.assertIn("damaged", self.refusal("export", "races.dat"))

    @posix_only
    def test_a_terminal_gets_nothing_to_obey(self):
        record = dat_files.class_record("Fée\x1b[2J")
        self.write("classes.dat", dat_files.dat_file("ClassV1", record))
        screen, terminal = os.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        self.dclint("export", "classes.dat", stdout=terminal, status=0)
        shown = b""
        while b"(END)" not in shown:
            shown += os.read(screen, 4096)
        self.assertIn("name = Fée".encode(), shown)
        self.assertNotIn(b"\x1b", shown)

    @needs_stock
    def test_stock_comes_back_the_same(self):
        self.add(STOCK / "2023-dat", "*.dat")
        self.export_all()
        self.assertEqual(self.not_imported(), [])
        self.assertEqual(self.json("table"), self.json("table", STOCK / "2023"))
