"""Items, spells and monsters in play: the stock design, and the report."""

import json

from support import STOCK, WORLD_RULES, Case, database, needs_stock

SELECT = f"--select={','.join(WORLD_RULES)}"


def place(finding):
    return finding["file"].replace("\\", "/"), finding["line"], finding["rule"]


class World(Case):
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
