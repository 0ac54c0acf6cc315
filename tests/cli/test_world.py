"""Items, spells and monsters in play: the cases of world.jsonl, and the stock design."""

import json

from support import STOCK, TESTDATA, WORLD_RULES, Case, database, needs_stock

SELECT = f"--select={','.join(WORLD_RULES)}"


def place(finding):
    return finding["file"].replace("\\", "/"), finding["line"], finding["rule"]


class World(Case):
    def test_cases(self):
        """Each has a folder of its own, so that one run checks them all."""
        lines = (TESTDATA / "conformance/world.jsonl").read_text(encoding="utf-8").splitlines()
        self.assertGreater(len(lines), 90)
        wanted = []
        for case in map(json.loads, lines):
            self.assertCountEqual(case["rules"], WORLD_RULES)
            for name, text in case["files"].items():
                self.write(f"{case['id']}/{name}", text)
            wanted += [(f"{case['id']}/{file}", line, rule)
                       for file, line, rule in map(place, case["findings"])]
        found = [place(finding) for finding in self.findings() if finding["rule"] in WORLD_RULES]
        self.assertCountEqual(found, wanted)

    def test_the_same_mistake_is_one_entry(self):
        self.write("spells.txt", database(
            "spells", *(f"name = Grip {number}\nsave result = use THAC0" for number in range(9))))
        self.assertEqual(len(self.findings()), 9)
        self.assertEqual(self.dclint().out.count("backwards"), 1)

    @needs_stock
    def test_stock_text(self):
        listed = json.loads((STOCK / "2023-world.json").read_text())["findings"]
        self.assertCountEqual(map(place, self.findings(SELECT, cwd=STOCK / "2023")),
                              map(place, listed))

    @needs_stock
    def test_stock_saved_files(self):
        listed = json.loads((STOCK / "2023-world.json").read_text())["findings"]
        found = self.findings(SELECT, cwd=STOCK / "2023-dat")
        self.assertCountEqual([(finding["rule"], finding["record_name"]) for finding in found],
                              [(finding["rule"], finding["record"]) for finding in listed])
