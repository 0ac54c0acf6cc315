"""`dclint compare`."""

import json

import dat_files
from support import (STOCK, TESTDATA, WITHOUT_PLAY, Case, database, needs_stock, records,
                     sound_class)

SAVED = TESTDATA / "conformance" / "saved-design"


class Compare(Case):
    def save(self, stem, old, new):
        for side, bodies in (("old", old), ("new", new)):
            self.write(f"{side}/{stem}.txt", database(stem, *bodies))

    def compare(self, old="old", new="new", status=1):
        return self.json("compare", old, new, WITHOUT_PLAY, status=status)

    def test_records_by_kind_and_name_and_key_by_key(self):
        self.save("items", ["name = Awl\ncost = 2\nbaseclass = thief", "name = Épée"],
                  ["name = Bow", "name = Awl\ncost = 3\nbaseclass = bard"])
        self.assertEqual(self.compare()["records"], [
            {"kind": "item", "name": "Awl", "change": "changed", "keys": [
                {"key": "cost", "old": "2", "new": "3"},
                {"key": "baseclass", "old": "thief", "new": "bard"}]},
            {"kind": "item", "name": "Bow", "change": "added"},
            {"kind": "item", "name": "Épée", "change": "removed"}])
        self.assertRegex(self.dclint("compare", "old", "new", status=1).out,
                         r"(?s)changed item `Awl`\s+- cost = 2\s+\+ cost = 3.*removed item `Épée`.*"
                         r"Records: 1 added, 1 removed, 1 changed")

    def test_layout_comments_order_and_fragments_make_no_difference(self):
        self.write("old/items.txt", database(
            "items", "name = Awl\ncost = 2\nbaseclass = a\nbaseclass = b\nweight = 3",
            "name = Bow\ncost = 0"))
        self.write("new/items/1.txt", database("items", "NAME=Bow").replace("\n", "\r\n"))
        self.write("new/items/2.txt", records(
            'name = "Awl"\n// why\n\nweight = 3\nbaseclass = b\nCost=02\nbaseclass = a'))
        self.assertIn("The records are the same. The findings are the same.",
                      self.dclint("compare", "old", "new", WITHOUT_PLAY, status=0).out)

    def test_order_counts_where_the_game_minds_it(self):
        self.save("races", ["name = A\nSkill = x,1\nSkill = y,2\nAllowedMultiClass = p\n"
                            "AllowedMultiClass = q", "name = B\nSkill = x,1\nSkill = x,2"],
                  ["name = A\nSkill = y,2\nSkill = x,1\nAllowedMultiClass = q\n"
                   "AllowedMultiClass = p", "name = B\nSkill = x,2\nSkill = x,1"])
        self.assertEqual([record["name"] for record in self.compare()["records"]], ["B"])

    def test_a_script_is_a_diff_of_its_lines(self):
        lines = [f"-x = {number};" for number in range(20)]
        old = "\n".join(["name = Count", "[Go] = $VAR x;", *lines])
        self.save("specialAbilities", [old], [old.replace("= 5;", "= 50;").replace("19", "91")])
        key, = self.compare()["records"][0]["keys"]
        self.assertEqual((key["key"], key["diff"].splitlines()), ("[Go]", [
            " x = 3;", " x = 4;", "-x = 5;", "+x = 50;", " x = 6;", " x = 7;", "...",
            " x = 17;", " x = 18;", "-x = 19;", "+x = 91;"]))
        shown = self.dclint("compare", "old", "new").out
        self.assertIn("+ x = 50;", shown)
        self.assertNotIn("x = 10;", shown)

    def test_findings_come_and_go_whatever_a_baseline_accepts(self):
        self.save("classes", [sound_class("A", "oops"), sound_class("B", "colour = 1")],
                  [sound_class("B", "colour = 1", "size = 2"), sound_class("A")])
        self.dclint("accept", "new", status=0)
        answer = self.compare()
        self.assertEqual(answer["records"], [])
        self.assertEqual(
            [[(one["file"].replace("\\", "/"), one["line"], one["rule"]) for one in answer[name]]
             for name in ("findings_added", "findings_removed")],
            [[("new/classes.txt", 8, "unknown-key")], [("old/classes.txt", 7, "missing-equals")]])

    def test_settings_bring_no_findings_and_take_none_away(self):
        self.save("items", ["name = awl\noops\ncost = x"], ["name = awl\noops\ncost = x"])
        self.save("spells", ["name = Gale\noops"], ["name = Gale\noops"])
        for name, settings in (("dclint.json", {"exclude": ["old"]}),
                               ("dclint.json", {"exclude": ["new"]}),
                               ("dclint.json", {"exclude": ["items.txt"]}),
                               ("new/dclint.json", {"exclude": ["spells.txt"]}),
                               ("new/dclint.json", {"rules": {"bad-value": "off"},
                                                    "naming": {"item": "^[A-Z]"}})):
            self.write(name, json.dumps(settings))
            self.compare(status=0)
        self.write("new/items.txt", database("items", "name = Awl\noops"))
        self.assertEqual([one["rule"] for one in self.compare()["findings_removed"]],
                         ["naming-convention", "missing-equals"])

    def test_text_and_saved_files_either_way_round(self):
        for ending in ("txt", "dat"):
            for path in SAVED.rglob(f"*.{ending}"):
                self.write(f"{ending}/{path.name}", path.read_bytes())
        self.assertEqual(self.compare("txt", "dat", None)["records"], [])
        self.write("txt/classes.txt", self.read("txt/classes.txt").replace(
            "name = Warden\r\n", "name = Warden\r\nSpecial Ability = Grit\r\n").replace(
            "name = Warden\n", "name = Warden\nSpecial Ability = Grit\n"))
        for sides, values in ((("txt", "dat"), ("Grit", None)), (("dat", "txt"), (None, "Grit"))):
            record, = self.compare(*sides)["records"]
            self.assertEqual([(key["old"], key["new"]) for key in record["keys"]], [values])

    def test_a_saved_race_may_take_every_class(self):
        for side, classes in (("old", None), ("new", [])):
            self.write(f"{side}/races.dat",
                       dat_files.dat_file("RaceV3", dat_files.race_record("Fay", classes)))
        key, = self.compare()["records"][0]["keys"]
        self.assertEqual((key["old"], key["new"]), ("(every class)", None))

    def test_a_database_on_one_side_is_noted(self):
        self.save("items", ["name = Awl"], ["name = Awl"])
        self.write("new/spells.txt", database("spells", "name = Gale"))
        answer = self.compare()
        self.assertEqual(answer["records"], [{"kind": "spell", "name": "Gale", "change": "added"}])
        self.assertIn("the old design has no spell database", answer["notes"])

    def test_an_unreadable_design_is_refused(self):
        self.save("items", ["name = Awl"], ["name = Awl"])
        self.assertIn("nowhere", self.refusal("compare", "old", "nowhere"))
        for name, content in (("spells.dat", b"damaged"), ("dclint.json", b"{"),
                              ("spells.txt", database("spells").encode("utf-16"))):
            path = self.write(f"old/{name}", content)
            self.assertIn(name, self.refusal("compare", "old", "new"))
            self.assertIn(name, self.refusal("compare", "new", "old"))
            path.unlink()

    @needs_stock
    def test_the_stock_design_is_the_same_when_it_is_saved(self):
        self.assertEqual(self.compare(STOCK / "2023", STOCK / "2023-dat", None)["records"], [])
        self.assertEqual(self.compare(STOCK / "2023-dat", STOCK / "2023", None)["records"], [])
