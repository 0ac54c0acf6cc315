"""Compares dclint with what the editor's own import and save code made of the same files."""

import base64
import json
import re

from support import HEADERS, STOCK, TESTDATA, WORLD_RULES, Case, database, needs_stock

CASES = TESTDATA / "conformance"
STEMS = {"baseclasses": "baseclass", "abilities": "ability",
         "special_abilities": "specialAbilities"}


def lines_of(name):
    return map(json.loads, (CASES / name).read_text(encoding="utf-8").splitlines())


def like(wanted, got):
    """`got` cut down to what `wanted` speaks of. None there is memory the editor never set."""
    if isinstance(wanted, dict) and isinstance(got, dict):
        return {key: like(value, got.get(key)) for key, value in wanted.items()}
    if isinstance(wanted, list) and isinstance(got, list) and len(wanted) == len(got):
        return [like(*pair) for pair in zip(wanted, got)]
    return got


class Conformance(Case):
    def names(self, path):
        return [record["name"] for record in self.json("dump", path)["records"]]

    def check_database(self, name, content, expected):
        path = self.write(name, content)
        expected = dict(expected)
        findings = self.findings(path)
        if "finding" in expected:
            self.assertIn(expected.pop("finding"), {finding["rule"] for finding in findings})
        dump = self.json("dump", path, status=0)
        dump["names"] = [record["name"] for record in dump["records"]]
        self.assertEqual(like(expected, dump), expected)
        flagged = {finding["line"] for finding in findings if finding["severity"] != "note"}
        self.assertLessEqual(set(expected.get("error_lines", [])), flagged)
        path.unlink()

    def test_classes(self):
        paths = sorted((CASES / "classes").glob("*.txt"))
        self.assertGreater(len(paths), 100)
        for path in paths:
            with self.subTest(path.stem):
                expected = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
                self.check_database("classes.txt", path.read_bytes(), expected)

    def test_other_databases(self):
        for number, case in enumerate(lines_of("other-databases.jsonl")):
            with self.subTest(case["name"]):
                content = base64.b64decode(case["base64"]) if "base64" in case else case["text"]
                self.check_database(f"{number}/{case['file']}", content, case["expect"])

    def test_dice(self):
        cases = list(lines_of("dice.jsonl"))
        bodies = (f"name = {i}\nStrengthBonusDice = {case['text']}" for i, case in enumerate(cases))
        dump = self.json("dump", self.write("classes.txt", database("classes", *bodies)))
        self.assertEqual(len(dump["records"]), len(cases))
        for case, record in zip(cases, dump["records"]):
            with self.subTest(case["text"]):
                self.assertEqual(record["line"] + 2 not in dump["error_lines"], case["valid"])
                got = record["strength_bonus_range"]
                if case["min"] is None:
                    self.assertIsNone(got)
                elif got["exact"]:
                    self.assertEqual((got["min"], got["max"]), (case["min"], case["max"]))
                else:
                    self.assertTrue(got["min"] <= case["min"] and case["max"] <= got["max"])
                    self.assertRegex(re.sub(r"\|<|>\||/\d+$", "", case["text"]), r"[/%&|^=<>]")

    def check_saved_names(self, folder):
        for key, names in json.loads((folder / "names.json").read_text()).items():
            self.assertEqual(self.names(folder / f"{STEMS.get(key, key)}.dat"), names)

    def test_saved_design(self):
        self.check_saved_names(CASES / "saved-design")
        self.assertEqual([rule for _, _, rule in self.found(CASES / "saved-design")],
                         ["skill-no-base"] * 4 + ["colour-code"] + ["monster-misread"] * 2
                         + ["script-never-runs"] + ["effect-misread"] * 2)

    @needs_stock
    def test_stock_names(self):
        self.check_saved_names(STOCK / "2023-dat")
        self.assertEqual(len(self.names(STOCK / "items-5.24.dat")), 544)
        imported = json.loads((STOCK / "2023-imported.json").read_text())
        for name in (f"{stem}.txt" for stem in HEADERS):
            self.assertEqual(self.names(STOCK / "2023" / name), imported[name]["names"])

    @needs_stock
    def test_stock_findings(self):
        self.assertEqual(self.found("classes.txt", cwd=STOCK / "2023"),
                         [("classes.txt", 404, "duplicate-bonus")])
        found = [(file, rule) for file, _, rule in self.found(cwd=STOCK / "2023")
                 if not rule.startswith("script-") and rule not in WORLD_RULES]
        self.assertEqual({pair: found.count(pair) for pair in found}, {
            ("baseclass.txt", "level-dip"): 2,
            ("classes.txt", "duplicate-bonus"): 1,
            ("items.txt", "lost-record"): 8,
            ("items.txt", "unknown-parameter"): 4, ("spells.txt", "unknown-parameter"): 1,
            ("items.txt", "unknown-baseclass"): 4,
            ("items.txt", "unknown-special-ability"): 1,
            ("items.txt", "value-misread"): 3,
            ("monsters.txt", "unknown-class"): 17,
            ("monsters.txt", "unknown-race"): 1,
            ("monsters.txt", "unknown-spell"): 1,
            ("races.txt", "skill-no-base"): 4,
            ("races.txt", "unknown-ability"): 3,
            ("races.txt", "unknown-class"): 1,
            ("specialAbilities.txt", "cut-script"): 2,
            ("specialAbilities.txt", "repeated-key"): 2,
            ("spells.txt", "dice-misread"): 1,
            ("spells.txt", "lost-record"): 1,
            ("spells.txt", "repeated-key"): 4,
            ("spells.txt", "unknown-special-ability"): 3,
            ("spells.txt", "value-misread"): 2,
        })
        stale = [file for file, _, rule in self.found(cwd=STOCK / "2023-fragments")
                 if rule == "stale-build"]
        self.assertEqual(stale, ["races.txt"])

    @needs_stock
    def test_old_saved_files_are_skipped(self):
        self.copy(STOCK / "old-dat")
        self.write("monsters.txt", database(
            "monsters", "name = Rat\nhit dice = 1\nmovement rate = 9\nClass = Nobody"))
        done = self.dclint(status=0)
        self.assertEqual(done.out.count("older than 5.24; save the design again"), 5)


class Designs(Case):
    """Each case lists all and only the findings of its rules. These are model-labelled."""

    def check(self, name, least):
        cases = {case["id"]: case for case in lines_of(name)}
        self.assertGreater(len(cases), least)
        wanted = []
        for folder, case in cases.items():
            for file, text in case["files"].items():
                self.write(f"{folder}/{file}", text)
            wanted += [(f"{folder}/{one['file']}", one["line"], one["rule"])
                       for one in case["findings"]]
        self.assertCountEqual([(file, line, rule) for file, line, rule in self.found(*cases)
                               if rule in cases[file.split("/")[0]]["rules"]], wanted)

    def test_items_spells_and_monsters(self):
        self.check("world.jsonl", 90)

    def test_what_hooks_are_given(self):
        self.check("contracts.jsonl", 80)
