"""dclint.json and baselines."""

import json
import re

from support import ROOT, TESTDATA, Case, database, needs_jsonschema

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
        self.assertIn("not valid JSON", self.refusal("--write-baseline=game/items.txt"))
        self.assertIn("not a dclint baseline", self.refusal("--write-baseline=notes.json"))
        self.assertIn("newer dclint", self.refusal("--write-baseline=future.json"))
        self.dclint("--write-baseline=game/old.json", "missing.txt", status=2)
        self.assertEqual(self.snapshot(), before)
