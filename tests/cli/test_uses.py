"""`dclint uses` and `dclint unused`."""

import level_files as levels
from support import STOCK, TESTDATA, Case, database, needs_stock, records, sound_class

SAVED = TESTDATA / "conformance" / "saved-design"


def ability(name, *lines):
    return "\n".join([f"name = {name}", *lines])


class Design(Case):
    def save(self, stem, *bodies):
        self.write(f"{stem}.txt", database(stem, *bodies))

    def name(self, stem, *names):
        self.save(stem, *(f"name = {name}" for name in names))

    def uses(self, *words):
        return [(use["file"].replace("\\", "/"), use["line"], use.get("record_name"),
                 use["certain"]) for use in self.json("uses", *words, status=0)["uses"]]

    def unused(self, *words):
        return self.json("unused", *words, status=0)


class Uses(Design):
    def setUp(self):
        super().setUp()
        self.name("items", "Spear", "Épée", "Nail")
        self.save("classes", sound_class("Warden", "Starting Equipment = Spear",
                                         "Starting Equipment = Épée"))

    def test_lines_scripts_and_levels_come_before_mentions(self):
        self.save("specialAbilities", ability(
            "Gift", '[Talk] = $RETURN "a Spear, a Spear, and a Spearhead";',
            '[Give] = $GIVE_CHAR_ITEM($CharacterContext(), "Spear");'))
        self.write("Level001.lvl", levels.level(levels.shop(7, "Spear"),
                                                levels.camp(8, item="Spear")))
        self.assertEqual(self.uses("item", "Spear"), [
            ("Level001.lvl", 7, None, True), ("classes.txt", 7, "Warden", True),
            ("specialAbilities.txt", 6, "Gift", True), ("specialAbilities.txt", 5, "Gift", False)])
        self.assertEqual(self.json("uses", "item", "Spear")["uses"][0]["event"],
                         {"level": 1, "number": 7, "type": "Shop", "x": 9, "y": 1})
        shown = self.dclint("uses", "item", "Spear", status=0).out
        self.assertRegex(shown, r"(?s)named in 3 places:.*Shop event 7.*"
                                r"classes.txt:7: class `Warden`: Starting Equipment = Spear.*"
                                r"1 more place, where it may mean.*Spearhead.*game.dat is not here")

    def test_names_are_in_the_designs_code_page(self):
        use, = self.json("uses", "item", "Épée")["uses"]
        self.assertEqual(use["text"], "Starting Equipment = Épée")

    def test_a_joined_file_counts_only_where_it_is_ahead(self):
        self.write("classes/a.txt", self.read("classes.txt"))
        self.write("classes.txt", self.read("classes.txt")
                   + records(sound_class("Scout", "Starting Equipment = Spear")))
        self.assertEqual(self.uses("item", "Spear"), [("classes.txt", 14, "Scout", True),
                                                      ("classes/a.txt", 7, "Warden", True)])

    def test_a_deleted_record_still_has_its_uses(self):
        self.name("items", "Nail")
        self.assertEqual(self.uses("item", "Spear"), [("classes.txt", 7, "Warden", True)])
        self.assertIn("there is no item named `Spear`.", self.dclint("uses", "item", "Spear").out)
        self.name("items", "Spears")
        self.assertRegex(self.dclint("uses", "item", "Spear").out, r"(?m)mean `Spears`\?$")
        self.write("items.txt", database("items").encode("utf-16"))
        self.assertEqual(self.uses("item", "Spear"), [("classes.txt", 7, "Warden", True)])

    def test_what_the_game_looks_up_is_said_to_be_in_use(self):
        self.name("specialAbilities", "Global_Combat", "Idle")
        self.assertEqual([name for name in ("Global_Combat", "Idle")
                          if "always in use" in self.dclint("uses", "special-ability", name).out],
                         ["Global_Combat"])

    def test_refusals(self):
        self.assertEqual(self.uses("item", "Nail"), [])
        self.assertIn("did you mean `Spear`?", self.refusal("uses", "item", "Speer"))
        self.assertIn("not `thing`", self.refusal("uses", "thing", "Spear"))
        self.assertIn("nowhere", self.refusal("uses", "item", "Spear", "nowhere"))
        self.assertIn("--format=json", self.refusal("uses", "item", "Spear", "--format=gcc"))
        self.assertIn("no spells.txt", self.refusal("unused", "spell"))
        self.assertIn("no spells.txt", self.refusal("uses", "spell", "Gale"))
        self.write("dclint.json", "{")
        self.assertIn("dclint.json", self.refusal("unused", "item"))

    def test_saved_files_give_what_their_text_gives(self):
        for ending in ("txt", "dat"):
            for path in SAVED.rglob(f"*.{ending}"):
                self.write(f"{ending}/{path.name}", path.read_bytes())
        in_text, saved = (sorted(use[2] for use in self.uses("baseclass", "warden", form) if use[3])
                          for form in ("txt", "dat"))
        self.assertIn("Warden", saved)
        self.assertEqual(set(in_text), set(saved))


class Unused(Design):
    def doubts(self, kind):
        return {one["name"]: (one["reason"], one["file"], one["line"])
                for one in self.unused(kind)["doubtful"]}

    def test_what_may_be_needed_is_kept_apart(self):
        self.name("items", "Nail", "Spear", "Lamp", "Oil Flask", "Oil", "Hammer|1", "Cutlass",
                  "template", "$$Help")
        self.save("classes", sound_class("Warden", "Starting Equipment = Spear",
                                         "Starting Equipment = Cutlas"))
        self.save("specialAbilities", ability(
            "Gift", "Choices = Rope,Oil Flask|2,Nails",
            '[Give] = $GIVE_CHAR_ITEM($CharacterContext(), "Hammer|" + $SA_PARAM_GET());'))
        self.write("Level001.lvl", levels.level(levels.shop(7, "Lamp")))
        self.assertEqual(self.unused("item")["unused"], ["Nail", "Oil Flask"])
        self.assertEqual(self.doubts("item"), {
            "Oil": ("is mentioned", "specialAbilities.txt", 5),
            "Hammer|1": ("may be put together by a script", "specialAbilities.txt", 6),
            "Cutlass": ("may be meant by a misspelt name", "classes.txt", 8)})
        self.assertRegex(self.dclint("unused", "item", status=0).out,
                         r"(?s)\(2\):\s+items.txt:4: Nail.*before you delete.*`Oil` is mentioned")

    def test_the_game_looks_some_up_and_naming_itself_is_no_use(self):
        self.save("specialAbilities", ability("Global_Combat"), ability("$AI_Priority"), ability(
            "Vain", '[Go] = $DELETE_CHARACTER_SA($CharacterContext(), "Vain"); // Vain'))
        answer = self.unused("special-ability")
        self.assertEqual((answer["unused"], answer["doubtful"]), (["Vain"], []))

    def test_players_choose_races_and_spells_that_nothing_names(self):
        self.name("races", "Human", "Fay")
        self.save("monsters", "name = Bandit")
        self.save("spells", "name = Gale\nallow scribe = yes\ncast by = warden", "name = Breath")
        self.assertEqual(self.unused("race")["choosable"], ["Fay"])
        self.assertEqual(self.doubts("race"),
                         {"Human": ("is given to a monster that names none", "monsters.txt", 4)})
        answer = self.unused("spell")
        self.assertEqual((answer["unused"], answer["choosable"]), (["Gale", "Breath"], ["Gale"]))

    def test_it_says_what_it_could_not_see(self):
        self.name("items", "Nail")
        self.assertRegex("\n".join(self.unused("item")["notes"]),
                         r"not searched: .*monsters.txt.*\nno levels or game.dat.*\nsaved games")
        self.write("monsters.dat", b"damaged")
        self.write("game.dat", levels.game(levels=(1, 2)))
        self.write("Level001.lvl", levels.level(levels.shop(7, "Nail"))[:60])
        notes = "\n".join(self.unused("item")["notes"])
        for words in ("monsters.dat was not searched", "Level001.lvl was not searched",
                      "1 of the levels that game.dat lists is not here"):
            self.assertIn(words, notes)

    @needs_stock
    def test_the_stock_design_agrees_with_uses_and_with_its_saved_form(self):
        text = STOCK / "2023"
        answer = self.unused("monster", text)
        self.assertEqual(sorted(answer["unused"]),
                         sorted(self.unused("monster", STOCK / "2023-dat")["unused"]))
        for name in answer["unused"][::40]:
            self.assertLessEqual({use[2] for use in self.uses("monster", name, text)}, {name})
        self.assertTrue(self.uses("monster", answer["doubtful"][0]["name"], text))
