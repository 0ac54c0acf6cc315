"""Completion and hover."""

from client import Case, edited, support


class Completion(Case):
    def complete(self, stem, line):
        """Maps each label to the line as it would be after choosing it."""
        name = f"{stem}.txt"
        self.open(name, self.read(name) + support.records(f"name = New\n{line.replace('‸', '')}")
                  .replace("\n\\(END)", " " * line.endswith(" ‸") + "\n\n\\(END)"))
        self.items = self.ask("completion", name, f"name = New\n{line}")
        return {item["label"]: edited(self.texts[name], [item["textEdit"]])
                .split("name = New\n")[1].split("\n")[0] for item in self.items}

    def test_keys(self):
        self.assertEqual(self.complete("classes", "Sta‸")["Starting Equipment"],
                         "Starting Equipment = ")
        self.assertTrue(all(item["documentation"] for item in self.items))
        self.assertIn("weapon type", self.complete("items", "‸"))
        self.assertEqual(self.complete("classes", "Bas‸e = x")["Baseclass"], "Baseclass = x")

    def test_a_key_typed_before_another_leaves_it(self):
        for typed in ("Spec", ""):
            self.assertEqual(self.complete("classes", f"{typed}‸Baseclass = x")["Special Ability"],
                             "Special Ability = Baseclass = x")

    def test_fixed_words(self):
        self.assertEqual(self.complete("items", "weapon type = hand h‸")["bow"],
                         "weapon type = bow")
        self.assertEqual(list(self.complete("classes", "HitDiceBaseclass = ‸")),
                         ["*Average*", "*Maximum*", "cleric", "ranger"])

    def test_the_names_of_the_design(self):
        for stem, line, label, result in [
            ("classes", "Starting Equipment = Oa‸,2", "Oak Staff", "Oak Staff,2"),
            ("classes", "Baseclass = ‸", "ranger", "ranger"),
            ("classes", "Special Ability = c‸", "class_Blessed", "class_Blessed"),
            ("classes", "HitDiceLevelBonus = cleric,‸", "Wisdom", "cleric,Wisdom"),
            ("monsters", "Class = ‸", "Cleric/Ranger", "Cleric/Ranger"),
            ("monsters", "Race = Nä‸k", "Näkki", "Näkki"),
            ("baseclass", "AbilityRequirement = W‸ 9/18", "Wisdom", "Wisdom 9/18"),
            ("items", "spell effect = ‸", "Mend Wounds", "Mend Wounds"),
        ]:
            self.assertEqual(self.complete(stem, line)[label].split("= ")[1], result)

    def test_a_name_in_an_unsaved_buffer_with_its_escapes(self):
        self.open("items.txt", support.database("items", "name = Net\\\\Rope"))
        self.assertEqual(self.complete("monsters", "item = ‸")["Net\\Rope"], "item = Net\\\\Rope")

    def test_an_item_shows_its_id_name_and_is_found_by_it(self):
        self.open("items.txt", support.database("items", "name = Net|2\nid name = Net of Eels"))
        self.assertEqual(self.complete("monsters", "item = ‸")["Net|2"], "item = Net|2")
        item = self.items[-1]
        self.assertEqual(item["detail"], "Net of Eels")
        self.assertEqual(item["labelDetails"], {"description": "Net of Eels"})
        self.assertIn("Eels", item["filterText"])

    def test_a_name_with_a_comma_only_where_it_would_be_read_whole(self):
        self.open("items.txt", support.database("items", "name = Net, Fine", "name = Rope"))
        for stem, line in [("classes", "Starting Equipment = ‸"), ("monsters", "item = ‸")]:
            self.assertEqual(set(self.complete(stem, line)) - {"none"}, {"Rope"})
        self.open("races.txt", support.database("races", "name = Elf, Wild"))
        self.assertEqual(list(self.complete("monsters", "Race = ‸")), ["Elf, Wild"])

    def test_dice(self):
        self.assertEqual(set(self.complete("races", "age = 1d4+‸")),
                         {"level", "Male", "Female", "Race_", "Class_"})
        self.open("races.txt", self.read("races.txt") + support.records("name = Bog Imp"))
        self.assertEqual(self.complete("ability", "Roll = 3+Race_‸"),
                         {"Human": "Roll = 3+Race_Human", "Näkki": 'Roll = 3+"Race_Näkki"'})

    def test_nothing_in_a_comment(self):
        self.assertEqual(self.complete("classes", "// a‸"), {})


class Hover(Case):
    def test_a_key(self):
        self.assertRegex(self.hover("classes.txt", "Starting‸ Eq"),
                         r"^\*\*Starting Equipment\*\*\n\nAn item that")
        self.assertIn("hand held blunt", self.hover("items.txt", "weapon‸ type"))

    def test_a_bonus_value(self):
        text = self.hover("classes.txt", "1,2,‸3,4")
        self.assertIn("**Constitution 17**: +3 hit points", text)
        for row in ["| 1 to 3 | -2 |", "| **17** | **+3** |", "| 24 to 25 | +7 |"]:
            self.assertIn(row, text)

    def test_a_bonus_table_that_the_editor_gives_up_on(self):
        self.assertIn("to 25** | **not read**", self.hover("classes.txt", "+1,2,‸3"))

    def test_dice(self):
        self.assertEqual(self.hover("classes.txt", "2D‸100"), "Gives **2 to 200**.")
        self.replace("classes.txt", "2D100", "2*3")
        self.assertEqual(self.hover("classes.txt", "2*‸3"), "Always gives **6**.")

    def test_a_name_as_the_player_sees_it(self):
        self.assertTrue(self.hover("monsters.txt", "Cleric/‸R").endswith("sees: Clericanger"))
        self.assertTrue(self.hover("items.txt", "Dag‸ger|1").endswith("sees: Dagger"))

    def test_a_name_cannot_become_markup(self):
        self.open("races.txt", support.database("races", "name = ![a](b.c) <i>*x*`"))
        self.assertIn(r"\!\[a\](b\.c) \<i\>\*x\*\`", self.hover("races.txt", "![‸a"))

    def test_plain_text_for_a_client_without_markdown(self):
        self.start(capabilities={"textDocument": {"hover": {"contentFormat": ["plaintext"]}}})
        self.assertEqual(self.hover("classes.txt", "class_‸B"), "Special ability class_Blessed")

    def test_nothing_on_a_comment(self):
        self.open("classes.txt")
        self.assertIsNone(self.ask("hover", "classes.txt", "Reed‸marsh"))


class NumbersInLists(Case):
    def assert_says(self, stem, lines, words):
        name = f"{stem}.txt"
        self.open(name, support.database(stem, f"name = new\n{lines.replace('‸', '')}"))
        self.assertIn(words, self.hover(name, lines).replace("**", "").replace("\\", ""))

    def test_every_list_by_level(self):
        for stem, lines, words in [
            ("baseclass", "THAC0 = 20,20,‸18,17", "for level 3."),
            ("baseclass", "thac0=20, 19‸, 18", "for level 2."),
            ("baseclass", "SkillAdjBaseclass = Climb,new,+,5,‸10,15", "for level 2."),
            ("races", "SkillAdjBaseclass = Climb,cleric,+,‸5,10", "for level 1."),
            ("baseclass", "ExpLevel = 0\n\nExpLevel = 1500\nExpLevel = 30‸00", "for level 3:"),
            ("baseclass", "HitDice = 7,1,‸8,0", "for level 7: how many sides"),
            ("baseclass", "Base Spell Levels = 5,Cleric,3,‸2,1,0",
             "for level 5: 2 Cleric spells of spell level 2."),
        ]:
            self.assert_says(stem, lines, words)

    def test_every_list_by_score(self):
        for stem, lines, words in [
            ("classes", "HitDiceBonus = Constitution,0,‸1,2", "for Constitution 2:"),
            ("baseclass", "BonusXP = Wisdom,%,0,0,‸10,10", "for Wisdom 3."),
            ("baseclass", "SkillAdjAbility = Climb,Dexterity,%,‸90,100", "for Dexterity 1."),
            ("races", "SkillAdjAbility = Climb,Dexterity,%,90,‸100,1", "for Dexterity 2."),
            ("baseclass", "MaxSpellLevelByPrime = Cleric,Wisdom,0,0,0,‸4,5", "for Wisdom 4."),
            ("baseclass", "MaxNumSpellsByPrime = Cleric,Wisdom,0,‸6,7", "for Wisdom 2."),
            ("baseclass", "SpellBonusAbility = Wisdom\nBonusSpells = 15,2,1,‸1,2",
             "for Wisdom 15 and above: 1 extra spell of spell level 2."),
        ]:
            self.assert_says(stem, lines, words)

    def test_what_the_editor_makes_of_a_short_long_or_rejected_list(self):
        for lines, words in [
            ("THAC0 = 20,‸19", "repeated up to 40"),
            ("THAC0 = " + "9," * 40 + "‸1", "the list ends at level 40"),
            ("THAC0 = 20,x,‸18", "gives up on the line"),
            ("Base Spell Levels = 1,Cleric,‸1", "repeated for the higher spell levels"),
            ("ExpLevel = 0\nExpLevel = x\nExpLevel = ‸9", "for level 2:"),
        ]:
            self.assert_says("baseclass", lines, words)
