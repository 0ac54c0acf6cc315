"""Parameters that name records, in renames and in dclint.json."""

import json

from support import STOCK, TESTDATA, Case, database, needs_stock, sound_baseclass


def item(name, ability):
    return f"name = {name}\nSpecial Ability = {ability}"


class Parameters(Case):
    def setUp(self):
        super().setUp()
        self.write("spells.txt", database("spells", "name = Mend", "name = Mend All"))

    def items(self, *abilities):
        self.write("items.txt", database(
            "items", *(item(f"Leaf|{i}", one) for i, one in enumerate(abilities))))

    def abilities(self):
        return [line.split(" = ")[1] for line in self.read("items.txt").splitlines()
                if line.startswith("Special")]

    def state(self, **kinds):
        self.write("dclint.json", json.dumps({"parameters": kinds}))

    def unknown(self):
        return [line for _, line, _ in self.found("--select=unknown-parameter")]

    def test_a_rename_changes_whole_words_and_lists_the_rest(self):
        self.items("teaches,Mend", "teaches,$Mend All$2$Mend$3", "motto,Mend thy ways")
        out = self.dclint("rename", "spell", "Mend", "Patch\\Up", status=0).out
        self.assertEqual(self.abilities(), [
            "teaches,Patch\\\\Up", "teaches,$Mend All$2$Patch\\\\Up$3", "motto,Mend thy ways"])
        self.assertIn("1 line still mentions `Mend`", out)
        self.assertIn("motto,Mend thy ways", out)

    def test_a_lone_name_may_be_a_label_unless_its_kind_is_stated(self):
        self.items("teaches,Mend", "teaches,Mend")
        out = self.dclint("rename", "--diff", "spell", "Mend", "Patch", status=0)
        self.assertIn("2 lines still mention `Mend`", out.err)
        self.state(teaches="spell")
        self.dclint("rename", "spell", "Mend", "Patch", status=0)
        self.assertEqual(self.abilities(), ["teaches,Patch"] * 2)

    def test_a_name_that_the_abilitys_scripts_compare_with_is_left(self):
        self.write("baseclass.txt", database("baseclass", sound_baseclass("piper")))
        self.items("own,piper", "read,piper", "other,piper")
        self.write("specialAbilities.txt", database(
            "specialAbilities",
            'name = own\n[OnReady] = $IF ($SA_PARAM_GET() == "piper") {$RETURN;};',
            'name = reader\n[OnReady] = $IF ($SA_ITEM_GET("read") != "piper") {$RETURN;};'))
        out = self.dclint("rename", "baseclass", "piper", "fifer", status=0).out
        self.assertEqual(self.abilities(), ["own,piper", "read,piper", "other,fifer"])
        self.assertIn("own,piper", out)
        self.assertIn("read,piper", out)

    def test_a_name_that_would_split_a_list_is_refused(self):
        self.items("teaches,$Mend$Mend All")
        self.assertIn("`$` would end the name", self.refusal("rename", "spell", "Mend", "A$B"))

    def test_a_stated_kind_is_checked_and_a_denied_one_is_not(self):
        self.items("teaches,Mend", "teaches,Mend All", "teaches,Mendd", "casts,Gale")
        self.assertEqual(self.unknown(), [13])
        self.state(teaches="none", casts="spell")
        self.assertEqual(self.unknown(), [17])
        self.dclint("rename", "spell", "Mend", "Patch", status=0)
        self.assertEqual(self.abilities()[0], "teaches,Mend")

    def test_a_misspelt_ability_in_the_settings_is_named(self):
        self.copy(TESTDATA / "demo")
        self.items("teaches,Mend")
        self.state(teaches="spell", class_Blessed="none")
        self.assertNotIn("does nothing", self.dclint().out)
        self.state(teachs="spell")
        self.assertIn("in dclint.json does nothing: there is no special ability named `teachs`; "
                      "did you mean `teaches`?", self.dclint().out)

    def test_a_wrong_setting_names_the_choices(self):
        for wrong in ("spel", "ability", False):
            self.state(teaches=wrong)
            self.assertIn('in `parameters`, `teaches` must be "class"', self.refusal())

    @needs_stock
    def test_the_stock_design_has_the_listed_findings_in_every_form(self):
        listed = json.loads((STOCK / "2023-contracts.json").read_text())["findings"]
        for form in ("2023", "2023-fragments", "2023-dat"):
            found = [one["record_name"] for one in self.findings(STOCK / form)
                     if one["rule"] == "unknown-parameter"]
            self.assertCountEqual(
                found, [one["record"] for one in listed if one["rule"] == "unknown-parameter"])

    @needs_stock
    def test_a_name_that_only_the_dat_file_has_is_lost_by_the_import(self):
        self.write("spells.dat", (STOCK / "2023-dat" / "spells.dat").read_bytes())
        self.items("teaches,Mend", "teaches,Sleep")
        self.assertEqual(self.found("--select=dropped-by-import"),
                         [("items.txt", 9, "dropped-by-import")])
