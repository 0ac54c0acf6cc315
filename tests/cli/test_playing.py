"""What the game makes of a design: the cases of playing.jsonl, and `table`, `show` and `dump`."""

import json
import os
import re

from playing import PAGE, PlayingCase
from support import (PLAY_RULES, STOCK, TESTDATA, WORLD_RULES, database, needs_stock,
                     sound_baseclass, sound_class)

DEMO = TESTDATA / "demo"

CLASS_RULES = set(PLAY_RULES) - set(WORLD_RULES)


def squeezed(text):
    return " ".join(text.split())


class Conformance(PlayingCase):
    def check_table(self, folder, expected):
        table = self.json("table", folder, status=0)["table"]
        self.assertEqual([{key: row[key] for key in expected[0]} for row in table], expected)

    def check(self, folder, case):
        found = [place for place in self.found(cwd=folder) if place[2] in CLASS_RULES]
        self.assertEqual(sorted(found),
                         sorted((f["file"], f["line"], f["rule"]) for f in case["findings"]))
        if "table" in case:
            self.check_table(folder, case["table"])

    def test_cases(self):
        lines = (TESTDATA / "conformance/playing.jsonl").read_text(encoding="utf-8").splitlines()
        self.assertGreater(len(lines), 60)
        for case in map(json.loads, lines):
            with self.subTest(case["id"]):
                for name, text in case["files"].items():
                    self.write(f"{case['id']}/{name}", text)
                self.check(self.folder / case["id"], case)

    @needs_stock
    def test_stock(self):
        expected = json.loads((STOCK / "2023-playing.json").read_text())
        self.check(STOCK / "2023", expected)
        self.check_table(STOCK / "2023-dat", expected["table"])

    def test_saved_files_give_the_table_of_their_text(self):
        tables = []
        for ending in ("txt", "dat"):
            for path in (TESTDATA / "conformance" / "saved-design").glob(f"*.{ending}"):
                self.write(f"{ending}/{path.name}", path.read_bytes())
            tables.append(self.json("table", ending, status=0)["table"])
        self.assertGreater(len(tables[0]), 3)
        self.assertEqual(*tables)


class Manual(PlayingCase):
    def test_the_walk_through_adds_a_playable_class(self):
        statuses = []
        for arguments, shown in self.follow_walk_through():
            done = self.dclint(*arguments)
            statuses.append(done.returncode)
            for line in shown:
                self.assertIn(line, done.out)
            if done.returncode == 1:
                self.assertEqual(len(self.findings(*arguments)), len(shown))
        self.assertEqual(statuses, [0, 0, 1, 0, 0, 0])
        [row] = json.loads(re.search(r"```json\n(.*?)```", PAGE, re.S)[1])["table"]
        self.assertIn(row, self.json("table")["table"])

    def test_it_names_every_member_of_a_dump(self):
        for stem in ("baseclass", "races", "ability"):
            record = self.json("dump", DEMO / f"{stem}.txt")["records"][0]
            in_play = record.get("in_play", {})
            for member in (*record, *in_play, *in_play.get("levels", [{}])[0]):
                self.assertIn(f"`{member}`", PAGE)


class Design(PlayingCase):
    """Each reason for an offer or a refusal occurs in it."""

    def setUp(self):
        super().setUp()
        self.write("baseclass.txt", database(
            "baseclass",
            sound_baseclass("warden", "Allowed Race = Elf", "AbilityRequirement = Strength 12/17",
                            "Allowed Alignment = Chaotic Good", "Allowed Alignment = Lawful Good"),
            sound_baseclass("piper", "Skill = MaxLevel$SYS$,6",
                            "Allowed Alignment = Chaotic Good")))
        self.write("races.txt", database(
            "races",
            "name = Elf\nAbilityRequirement = Strength 5/15\nSkill = MaxLevel$SYS$,9",
            "name = Näkki\nAllowedMultiClass = Warden / Piper",
            "name = Ghost\nSpecial Ability = race_RaceSuppress", "name = $$Help"))
        self.write("classes.txt", database(
            "classes", sound_class("Warden"), sound_class("Warden / Piper", "Baseclass = piper"),
            sound_class("Secret", "Special Ability = class_ClassSuppress,Y"), "name = template"))

    def shown(self, *arguments):
        return squeezed(self.dclint("show", *arguments, status=0).out)

    def test_table(self):
        lines = self.dclint("table", status=0).out.splitlines()
        self.assertEqual(lines[:3], ["                Elf  Näkki",
                                     "Warden          9    -",
                                     "Warden / Piper  -    any/6"])
        self.assertEqual(lines[-2:], ["  Hidden races       Ghost", "  Hidden classes     Secret"])

    def test_table_refuses_the_formats_for_findings(self):
        for name in ("gcc", "sarif", "github"):
            self.assertIn(f"--format={name} is for", self.refusal("table", f"--format={name}"))
        self.assertEqual(self.dclint("table", "--format=pretty").out, self.dclint("table").out)

    def test_table_gives_each_reason(self):
        self.assertEqual([row["reason"] for row in self.json("table")["table"]], [
            "allowed-by-baseclass", "not-listed", "class-hidden",
            "not-allowed", "listed-by-race", "class-hidden", *["race-hidden"] * 3])

    def assert_unplayable(self, verdict, words):
        row = self.json("table")["table"][4]
        self.assertEqual((row["offered"], row["playable"], row["verdict"]), (True, False, verdict))
        self.assertIn(f"Warden / Piper - {verdict}", squeezed(self.dclint("table", status=0).out))
        self.assertIn(f"Not playable by Näkki ({words}",
                      self.shown("classes.txt", "Warden / Piper"))

    def test_a_class_without_an_alignment_is_not_playable(self):
        self.edit("baseclass.txt", "$,6\nAllowed Alignment = Chaotic Good",
                  "$,6\nAllowed Alignment = Chaotic Evil")
        self.assert_unplayable("no-alignment", "its baseclasses share no alignment")

    def test_a_class_with_a_broken_cap_is_not_playable(self):
        self.edit("baseclass.txt", "$,6", "$,0")
        self.assert_unplayable("broken-cap", "its level cap can come out below")

    def test_a_missing_baseclass_is_the_reason(self):
        self.edit("baseclass.txt", "name = warden", "name = keeper")
        self.assert_unplayable("no-baseclass", "it needs a baseclass")
        self.assertEqual(self.json("table")["table"][0]["reason"], "no-baseclass")

    def test_table_fits_the_terminal_and_loses_no_cell(self):
        names = [f"Race number {number:02}" for number in range(30)]
        self.write("races.txt", database("races", *(
            f"name = {name}\nAllowedMultiClass = Warden\nSkill = MaxLevel$SYS$,{100 + number}"
            for number, name in enumerate(names))))
        parts = []
        for columns in (80, 200):
            out = self.dclint("table", env={**os.environ, "COLUMNS": str(columns)}).out
            self.assertLess(max(map(len, out.splitlines())), columns)
            self.assertEqual(re.findall(r"Race number \d+", out), names)
            self.assertEqual(re.findall(r"\d{3}", out), [str(cap) for cap in range(100, 130)])
            parts.append(out.count("Warden / Piper"))
        self.assertGreater(*parts)

    def test_a_name_cannot_drive_the_terminal(self):
        self.edit("races.txt", "name = Näkki", "name = N\x1b[2Jkki")
        for arguments in (["table"], ["show", "classes.txt"], ["show", "races.txt"]):
            out = self.dclint(*arguments).out
            self.assertIn("[2Jkki", out)
            self.assertNotIn("\x1b", out)

    def test_how_the_files_were_typed_and_saved_changes_nothing(self):
        expected = self.json("table"), self.found()
        for path in self.folder.iterdir():
            text = re.sub(r"(?m)^([\w ]+) = ", lambda key: f"{key[1].upper()}=  ", self.read(path))
            self.write(path, text.replace("\n", "\r\n") + "\x1a")
        self.assertEqual((self.json("table"), self.found()), expected)

    def test_table_needs_one_whole_design(self):
        self.assertEqual(self.json("table", "races.txt"), self.json("table"))
        self.copy(DEMO, "games/one")
        self.copy(DEMO, "games/two")
        self.assertIn("name one of them", self.refusal("table", "games"))
        (self.folder / "games/one/races.txt").unlink()
        self.assertIn("races.txt", self.refusal("table", "games/one"))

    def test_show_class(self):
        out = self.shown("classes.txt", "Warden")
        for words in ("Alignments Lawful Good, Chaotic Good Ability scores Strength 12-17,",
                      "Race Level cap Str Int Wis Dex Con Cha Elf 9 12-15 3-18",
                      "Not offered to Näkki (its baseclass has no `Allowed Race` line",
                      "Not offered to Ghost (the race is hidden"):
            self.assertIn(words, out)
        self.assertIn("Elf (the race has no `AllowedMultiClass` line",
                      self.shown("classes.txt", "warden/piper"))
        self.assertIn("Races none (the class is hidden", self.shown("classes.txt", "Secret"))

    def test_show_says_what_it_cannot_know(self):
        self.edit("classes.txt", "= piper", "= pyper")
        self.assertIn("pyper (the game has no such baseclass)", self.shown("classes.txt"))
        (self.folder / "races.txt").unlink()
        self.assertIn("Races unknown without races.txt", self.shown("classes.txt", "Warden"))
        self.assertIsNone(self.json("dump", "classes.txt")["records"][0]["in_play"]["races"])

    def test_show_race(self):
        self.assertIn("Cha Warden / Piper any/6 12-17", self.shown("races.txt", "Näkki"))
        self.assertIn("Classes none (the race is hidden", self.shown("races.txt", "Ghost"))

    def test_show_baseclass(self):
        self.write("baseclass.txt", database("baseclass", "\n".join([
            "name = warden", "Allowed Race = Elf", "Skill = MaxLevel$SYS$,2", "THAC0 = 22,19",
            "ExpLevel = 0", "ExpLevel = 900", "ExpLevel = 2500",
            "HitDice = 1,2,6,0", "HitDice = 3,0,0,2",
            "Skill = Save Vs BR,16", "SkillAdjBaseclass = Save Vs BR,warden,-,0,1,3",
            "Base Spell Levels = 2,Song,1,0", "Base Spell Levels = 3,Song,2,1",
            "MaxSpellLevelByPrime = Song,Wisdom,0,3"])))
        out = self.shown("baseclass.txt")
        self.assertIn("Highest level 2, because of the level caps", out)
        self.assertIn("Level Experience Hit dice THAC0 PPDM PP RSW BR SP Song "
                      "1 0 2d6 20 - - - 16 - - "
                      "2 900 - 19 - - - 15 - 1 "
                      "3 2500 +2 19 - - - 13 - 2/1/1 ", out)

    def test_dump_baseclass(self):
        cleric = self.json("dump", DEMO / "baseclass.txt")["records"][0]
        self.assertEqual(cleric["allowed_races"], ["Human", "Näkki"])
        self.assertEqual(cleric["experience"], [0, 2000, 4200, 8800, 18000])
        self.assertEqual(cleric["thac0"], [20, 20, 19] + [18] * 37)
        self.assertEqual(cleric["hit_dice"][1], [2, 1, 8, 0])
        self.assertEqual(cleric["skill_adjustments"], [{
            "skill": "Save Vs SP", "by": "baseclass", "source": "cleric", "type": "-",
            "values": [0, 0, 1, 1] + [2] * 36}])
        self.assertEqual(cleric["schools"][0]["max_spell_level"], [0] * 8 + [2] * 3 + [3] * 14)
        self.assertEqual(cleric["in_play"]["levels"][2], {
            "level": 3, "experience": 4200, "hit_dice": {"count": 1, "sides": 8, "bonus": 0},
            "hit_points": {"least": 3, "mean": 13.5, "most": 24}, "thac0": 19,
            "saves": {"Save Vs PPDM": 11, "Save Vs PP": 13, "Save Vs RSW": 14, "Save Vs BR": 17,
                      "Save Vs SP": 13},
            "spell_slots": {"Cleric": [2, 1, 0, 0, 0, 0, 0, 0, 0]}})

    def test_dump_leaves_undefined_numbers_null(self):
        self.add_line("baseclass.txt", "piper", "SkillAdjAbility = Turn,Wisdom,+,1,2,x,4")
        [change] = self.json("dump", "baseclass.txt")["records"][1]["skill_adjustments"]
        self.assertEqual((change["values"][:2], change["values"][-1]), ([1, 2], None))

    def test_dump_race_and_class(self):
        self.add_line("races.txt", "Elf", "ChangeClass = yes\nage = 1d4 + 90")
        elf, nakki = self.json("dump", "races.txt")["records"][:2]
        self.assertEqual((elf["age"], nakki["change_class"]), ("1d4+90", True))
        self.assertEqual(nakki["in_play"], {"hidden": False, "classes": ["Warden / Piper"]})
        self.assertEqual([record["in_play"]["races"]
                          for record in self.json("dump", "classes.txt")["records"]],
                         [["Elf"], ["Näkki"], []])
