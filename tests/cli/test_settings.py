"""dclint.json and baselines."""

import json
import os
import re

from support import ROOT, TESTDATA, Case, database, needs_jsonschema, posix_only, records

DEMO = TESTDATA / "demo"
STORED = TESTDATA / "stored" / "version-1"

BAD_SETTINGS = [
    ({"version": 2}, "newer dclint"),
    ({"rule": {}}, "no setting `rule`"),
    ({"rules": []}, "`rules` must look like"),
    ({"rules": {"name-case": "loud"}}, '"off"'),
    ({"exclude": [1]}, "entry 1 of `exclude`"),
    ({"naming": {"dragon": "x"}}, "`dragon` is no database"),
    ({"naming": {"item": 1}}, "in quotes"),
    ({"house_rules": [{"database": "item"}]}, "entry 1 of `house_rules`, give"),
    ({"house_rules": [{"database": "item", "key": "cost", "must_match": "a",
                       "must_not_match": "b"}]}, "either"),
]
BAD_BEYOND_THE_SCHEMA = [
    ({"rules": {"color-code": "off"}}, "did you mean `colour-code`"),
    ({"encoding": "klingon"}, "klingon"),
    ({"naming": {"item": "äb(c"}}, "character 4: missing closing parenthesis"),
    ({"naming": {"item": "Ж"}}, "windows-1252 lacks"),
    ({"house_rules": [{"database": "item", "key": "costs", "must_match": "a"}]}, "`cost`?"),
    ({"baseline": "gone.json"}, "does not exist"),
]


class Settings(Case):
    def setUp(self):
        super().setUp()
        self.copy(DEMO, "Game/Data")

    def configure(self, settings, name="dclint.json"):
        self.write(name, json.dumps(settings))

    def severities(self, *arguments):
        return {found["rule"]: found["severity"] for found in self.findings(*arguments)}

    def test_the_nearest_file_wins_and_options_win_over_it(self):
        self.configure({"rules": {"bad-value": "off"}}, "dclint.json")
        self.configure({"rules": {"colour-code": "off", "bad-value": "note"}}, "Game/dclint.json")
        self.assertEqual(self.severities(), {
            "strength-bonus-range": "warning", "unknown-item": "error", "bad-value": "note"})
        self.assertEqual(self.severities("--enable=colour-code")["colour-code"], "warning")
        self.assertNotIn("bad-value", self.severities("--config=dclint.json"))

    def test_excluded_files_still_lend_their_names(self):
        self.write("Game/Data/items.txt", database("items", "name = Oak Staff\ncost = x"))
        self.copy(DEMO, "Old/Backup/Data")
        for patterns in (["backup", "items.*"], ["Old\\Backup\\", "**/Data/items.txt"]):
            self.configure({"exclude": patterns})
            found = self.found()
            self.assertEqual({file for file, _, _ in found}, {"Game/Data/classes.txt"})
            self.assertIn(("Game/Data/classes.txt", 18, "unknown-item"), found)
        self.assertEqual(len(self.found("Game/Data/items.txt")), 1)

    def test_encoding_and_a_notepad_byte_order_mark(self):
        self.write("dclint.json", '{"encoding": "windows-1251"}'.encode("utf-8-sig"))
        self.assertEqual(self.json("dump", "Game/Data/races.txt")["records"][1]["name"], "Nдkki")

    def test_bad_files_get_their_place_and_cause(self):
        self.write("dclint.json", '{\n "rules": {,}\n}')
        self.assertRegex(self.refusal(), r"dclint\.json:2:12: .*expected")
        for settings, words in BAD_SETTINGS + BAD_BEYOND_THE_SCHEMA:
            with self.subTest(settings):
                self.configure(settings)
                self.assertIn(words, self.dclint(status=2).err.splitlines()[0])

    @needs_jsonschema
    def test_the_schema_and_the_manual_agree_with_the_program(self):
        import jsonschema
        schema = json.loads((ROOT / "docs" / "dclint.schema.json").read_text())
        validator = jsonschema.Draft7Validator(schema)
        manual = (ROOT / "docs" / "configuration.md").read_text(encoding="utf-8")
        example = json.loads(re.search(r"```json\n(.*?)```", manual, re.S)[1])
        self.assertEqual(set(example), set(schema["properties"]) - {"$schema"})
        validator.validate(example)
        self.configure(example)
        self.dclint(f"--write-baseline={example['baseline']}", status=0)
        self.dclint(status=0)
        self.assertEqual([bad for bad, _ in BAD_SETTINGS if validator.is_valid(bad)], [])

    def test_what_version_1_stored_still_opens(self):
        self.copy(STORED, "Game")
        self.assertEqual(self.found(), [])
        self.assertIn("accepts 5 findings", self.dclint().out)


class Baselines(Case):
    def setUp(self):
        super().setUp()
        self.text = database("items", "name = A\ncost = x", "name = B\ncost = 1")
        self.write("game/items.txt", self.text)
        self.dclint("--write-baseline=game/old.json", status=0)

    def new_findings(self, text):
        self.write("game/items.txt", text)
        return [line for _, line, _ in self.found("--baseline=game/old.json")]

    def test_accepted_findings_may_move(self):
        moved = self.text.replace("//\n", "//\n\n\n").replace("cost = x", "cost=x")
        self.assertEqual(self.new_findings(moved.replace("\n", "\r\n")), [])
        (self.folder / "game").rename(self.folder / "moved")
        self.dclint("--baseline=old.json", "items.txt", cwd=self.folder / "moved", status=0)

    def test_new_findings_are_not_accepted(self):
        self.assertEqual(self.new_findings(self.text.replace("cost = 1", "cost = x")), [9])
        self.assertEqual(self.new_findings(self.text.replace("cost = x", "cost = y")), [5])
        self.assertEqual(self.new_findings(self.text.replace("= x", "= x\ncost = x")), [6])

    def test_writing_keeps_the_files_that_were_not_checked(self):
        self.write("game/spells.txt", database("spells", "name = Zap\nlevel = x"))
        self.dclint("--write-baseline=game/old.json", "game/spells.txt", status=0)
        self.assertEqual(self.new_findings(self.text), [])
        self.write("game/items.txt", database("items"))
        (self.folder / "game" / "spells.txt").unlink()
        self.dclint("--write-baseline=game/old.json", status=0)
        self.assertEqual(json.loads(self.read("game/old.json")), {"version": 1, "accepted": {}})

    def test_other_files_are_never_overwritten(self):
        self.write("notes.json", '{"version": 1}')
        self.write("future.json", '{"version": 2}')
        before = self.snapshot()
        for option in ("--write-baseline", "--baseline", "--config"):
            self.assertIn("is a database, so it was left", self.refusal(option, "game/items.txt"))
        self.assertIn("not a dclint baseline", self.refusal("--write-baseline=notes.json"))
        self.assertIn("newer dclint", self.refusal("--write-baseline=future.json"))
        self.dclint("--write-baseline=game/old.json", "missing.txt", status=2)
        self.assertEqual(self.snapshot(), before)


class Typed(Case):
    """dclint.json as a hobbyist saves it."""

    def setUp(self):
        super().setUp()
        self.write("items.txt", database("items", "name = Club\ncost = 7"))

    def test_each_slip_gets_its_cure(self):
        for content, words in [
                ('{"exclude": ["Älter"]}', "saved as ANSI; save it again as UTF-8"),
                ("{}".encode("utf-16"), "saved as UTF-16"),
                ("{}".encode("utf-16-be"), "saved as UTF-16"),
                ('{\n// mine\n"version": 1}', ":2:1: .*cannot hold a comment"),
                ('{"version": 1 /* mine */}', "cannot hold a comment"),
                ('{"version": 1}\n# mine', "cannot hold a comment"),
                ('{\n<<<<<<< HEAD\n"version": 1}', ":2:1: .*merge was left unfinished"),
                ('{"version": 1,\r\n}', "no comma may follow the last entry"),
                ('{"exclude": ["a", ]}', "no comma may follow the last entry"),
                ('{"version": 1\n"exclude": []}', "comma is missing"),
                ("{“version”: 1}", "curly quotes"),
                ("{“version”: 1}".encode(), "curly quotes"),
                ('{"encoding": "cp1252”}\n'.encode(), "curly quotes"),
                ("{'version': 1}", "double quotes"),
                ("", "one JSON object")]:
            with self.subTest(content):
                self.write("dclint.json", content)
                self.assertRegex(self.refusal(), f"dclint.json.*{words}")

    def test_nothing_is_written_while_it_is_wrong(self):
        self.write("items.txt", database("items", "name = Club\ncost = +1"))
        self.write("dclint.json", "{,")
        before = self.snapshot()
        for arguments in (["--fix"], ["rename", "item", "Club", "Mace"], ["--write-baseline=b"]):
            self.assertIn("dclint.json:1:", self.dclint(*arguments, status=2).err)
        self.assertEqual(self.snapshot(), before)

    def test_the_ending_that_notepad_adds(self):
        self.write("Data/items.txt", database("items", "name = Club"))
        self.write("dclint.json.txt", "{}")
        out = self.dclint().out
        self.assertEqual(out.count("the settings in dclint.json.txt were not read; rename"), 1, out)
        self.assertIn("dclint.json.txt", self.dclint("Data").out)
        self.write("dclint.json", "{}")
        self.assertNotIn("dclint.json.txt", self.dclint().out)

    def test_any_letter_case_and_any_letter_in_a_message(self):
        message = "“round” prices → 龍, 100% `x`; Näkki"
        self.write("items.txt", database("items", "name = Näkki\ncost = 7"))
        self.write("DCLint.JSON", json.dumps({"house_rules": [
            {"database": "item", "key": key, "must_match": "0$", "message": message}
            for key in ("name", "cost")]}, ensure_ascii=False).encode())
        by_name, by_cost = (found["message"] for found in self.findings())
        self.assertRegex(by_name, f"^`Näkki`.*; {message}$")
        self.assertTrue(by_cost.endswith(message))


class WritingBaselines(Case):
    FIXABLE = database("items", "name = Axe\ncost = +1", "name = Bow\ncost = +2\nweight = x")

    def test_it_says_how_to_put_it_to_use(self):
        self.write("game/items.txt", self.FIXABLE)
        out = self.dclint("--write-baseline=old.json", "game", status=0).out
        self.write("dclint.json", re.search("save the line (.*) as dclint.json", out)[1])
        self.dclint("game", status=0)
        self.assertNotIn("later runs", self.dclint("--write-baseline=old.json", status=0).out)
        self.assertIn('change the setting to "baseline": "game/new.json" in dclint.json',
                      self.dclint("--write-baseline=game/new.json", status=0).out)

    @posix_only
    def test_folder_names_that_are_not_utf8(self):
        first, second = (os.fsdecode(name) for name in (b"Zo\xeb", b"Zo\xe9"))
        for name in (first, second):
            self.write(f"{name}/items.txt", self.FIXABLE)
        self.dclint("--write-baseline=old.json", first, status=0)
        self.dclint("--baseline=old.json", second, status=1)
        self.dclint("--write-baseline=old.json", second, status=0)
        self.dclint("--baseline=old.json", status=0)

    def test_select_keeps_the_other_rules_entries(self):
        self.copy(TESTDATA / "demo")
        self.dclint("--write-baseline=old.json", status=0)
        written = self.read("old.json")
        self.dclint("--write-baseline=old.json", "--select=bad-value", status=0)
        self.assertEqual(self.read("old.json"), written)

    def test_only_what_is_reported_is_fixed(self):
        self.write("items.txt", self.FIXABLE)
        self.dclint("--write-baseline=old.json", status=0)
        self.write("dclint.json", '{"baseline": "old.json"}')
        self.write("items.txt", self.FIXABLE + records("name = Club\ncost = +3"))
        self.assertIn("can mend 1 safely", self.dclint().out)
        self.assertIn("Made 1 fix ", self.dclint("--fix", status=0).out)
        self.assertEqual(self.read("items.txt"), self.FIXABLE + records("name = Club\ncost = 3"))
        self.assertNotIn("Make it?", self.dclint("--fix", "--interactive", status=0).out)
        self.assertIn("can mend 2 safely", self.dclint("--no-baseline", status=1).out)
        self.assertIn("Made 2 fixes", self.dclint("--no-baseline", "--fix").out)

    def test_accepted_findings_that_a_fix_brings_back_are_not_fixed(self):
        self.write("items.txt", self.FIXABLE)
        self.dclint("--write-baseline=old.json", status=0)
        self.write("items.txt", self.FIXABLE.replace(")\n\\(BEGIN)", ")\n \\(BEGIN)"))
        self.assertIn("Made 1 fix ",
                      self.dclint("--baseline=old.json", "--fix", "--unsafe-fixes", status=0).out)
        self.assertEqual(self.read("items.txt"), self.FIXABLE)

    def test_the_twin_of_an_accepted_line_is_fixed_alone(self):
        line = "THAC0 = +20\n"
        self.write("baseclass.txt", database("baseclass", "name = w\n" + line))
        self.dclint("--write-baseline=old.json", status=0)
        self.write("baseclass.txt", database("baseclass", "name = w\n" + line * 2))
        self.dclint("--baseline=old.json", "--fix", "--unsafe-fixes", "--select=bad-value")
        self.assertIn(line + "THAC0 = 20\n", self.read("baseclass.txt"))

    def test_nothing_is_fixed_while_the_baseline_is_damaged(self):
        self.write("items.txt", self.FIXABLE)
        self.write("old.json", "{")
        self.assertIn("old.json", self.refusal("--baseline=old.json", "--fix"))
        self.assertEqual(self.read("items.txt"), self.FIXABLE)
