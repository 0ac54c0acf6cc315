"""Definitions, references, rename, outline, folding and highlighting."""

from client import Case, support, text_in
from level_files import combat, level, shop


class Names(Case):
    def refusal_of(self, new_name, where="Nä‸kki"):
        return self.request("rename", "monsters.txt", where, newName=new_name)["error"]["message"]

    def setUp(self):
        super().setUp()
        self.open("monsters.txt")

    def test_definition(self):
        self.assertEqual(self.places("definition", "monsters.txt", "Näk‸ki"),
                         [("races.txt", 15, "Näkki")])
        self.assertIsNone(self.ask("definition", "monsters.txt", "hit‸ dice"))

    def test_definition_prefers_the_fragment(self):
        self.split_races()
        self.assertEqual(self.places("definition", "monsters.txt", "Näk‸ki"),
                         [("races/näkki.txt", 2, "Näkki")])

    @support.posix_only
    def test_a_linked_folder_keeps_the_editors_spelling(self):
        (self.folder / "link").symlink_to(self.folder)
        self.close("monsters.txt")
        self.client.settle()
        self.open("link/classes.txt")
        self.assertEqual(self.places("definition", "link/classes.txt", "Oak‸ Staff"),
                         [("link/items.txt", 5, "Oak Staff")])

    @support.posix_only
    def test_two_spellings_of_a_folder_are_one_design(self):
        (self.folder / "link").symlink_to(self.folder)
        self.open("link/items.txt", support.database("items", "name = Net"))
        self.assertEqual(self.rules("monsters.txt"), ["unknown-item"])

    def test_references(self):
        uses = [("baseclass.txt", 8, "Näkki"), ("baseclass.txt", 38, "Näkki"),
                ("monsters.txt", 8, "Näkki")]
        for included, expected in [(False, uses), (True, uses + [("races.txt", 15, "Näkki")])]:
            self.assertEqual(self.places("references", "monsters.txt", "‸Näkki",
                                         context={"includeDeclaration": included}), expected)

    def test_references_take_in_levels_and_dat_files(self):
        self.write("Level001.lvl", level(shop(7, "Reed Bow", "Reed Bow")))
        (self.folder / "classes.txt").unlink()
        saved = support.TESTDATA / "conformance" / "saved-design" / "classes.dat"
        self.write("classes.dat", saved.read_bytes())
        self.open("items.txt", support.database("items", "name = Reed Bow"))
        found = self.ask("references", "items.txt", "Reed‸ Bow",
                         context={"includeDeclaration": False})
        self.assertEqual([(one["uri"].rsplit("/", 1)[1], one["range"]["start"]["line"])
                          for one in found], [("classes.dat", 0), ("Level001.lvl", 6)])
        [message] = self.client.shown()
        self.assertEqual(message.splitlines()[1:], ["classes.dat: the class `Warden`",
                                                    "level 1, square (9,1), Shop event 7 (items)"])

    def test_a_name_in_a_parameter_is_followed_renamed_and_completed(self):
        self.open("spells.txt", support.database("spells", "name = Mend", "name = Gale"))
        self.open("items.txt", support.database(
            "items", "name = Leaf\nSpecial Ability = teaches,$Mend$Gale"))
        self.assertEqual(self.places("definition", "items.txt", "Ga‸le"),
                         [("spells.txt", 7, "Gale")])
        self.assertEqual(self.places("references", "spells.txt", "Ga‸le",
                                     context={"includeDeclaration": False}),
                         [("items.txt", 5, "Gale")])
        self.assertIn("Mend", str(self.ask("completion", "items.txt", "$‸Gale")))
        self.apply(self.ask("rename", "items.txt", "Ga‸le", newName="Gust"))
        self.assertIn("teaches,$Mend$Gust", self.texts["items.txt"])

    def test_prepare_rename(self):
        prepared = self.ask("prepareRename", "monsters.txt", "Oak‸ Staff")
        self.assertEqual(text_in(self.texts["monsters.txt"], prepared["range"]), "Oak Staff")
        self.assertEqual(prepared["placeholder"], "Oak Staff")
        self.assertIsNone(self.ask("prepareRename", "monsters.txt", "hit‸ dice"))

    def test_rename_does_what_the_command_does(self):
        self.split_races()
        names = self.apply(self.ask("rename", "monsters.txt", "Nä‸kki", newName="Vetehinen’s"))
        self.assertEqual(names, ["baseclass.txt", "monsters.txt", "races.txt", "races/näkki.txt"])
        self.client.settle()  # Windows cannot replace a file while the server is reading it.
        self.dclint("rename", "race", "Näkki", "Vetehinen’s", status=0)
        self.assertEqual(self.texts, {name: self.read(name) for name in names})

    def test_rename_works_on_the_buffer_not_the_disk(self):
        self.open("items.txt", self.read("items.txt").replace("items.", "items.\r\n\r\n"))
        self.apply(self.ask("rename", "monsters.txt", "Oak‸", newName="Club"))
        self.assertIn("\nname = Club\r\n", self.texts["items.txt"])
        self.assertEqual(self.rules("monsters.txt"), [])

    def test_rename_refuses_with_the_reason(self):
        self.assertIn("already taken", self.refusal_of("Human"))
        self.assertIn("windows-1252", self.refusal_of("河童"))
        self.assertIn("on a name", self.refusal_of("Elf", "hit‸ dice"))
        self.write("spells.txt", "x" * (2 << 20))
        self.assertIn("spells.txt", self.refusal_of("Elf"))

    def test_rename_tells_of_scripts(self):
        self.write("specialAbilities.txt",
                   self.read("specialAbilities.txt").replace("the marsh", "Näkki"))
        names = self.apply(self.ask("rename", "monsters.txt", "Nä‸kki", newName="Elf"))
        self.assertNotIn("specialAbilities.txt", names)
        [warning] = self.client.shown()
        self.assertRegex(warning, r"1 line still mentions `Näkki`.*\n.*Abilities.txt:8: -text")

    def test_rename_logs_the_lines_that_its_warning_has_no_room_for(self):
        self.write("specialAbilities.txt", support.database(
            "specialAbilities", *(f'name = a{n}\n[b] = $RETURN "the Näkki";' for n in range(6))))
        self.ask("rename", "monsters.txt", "Nä‸kki", newName="Elf")
        [warning] = self.client.shown()
        logged = [sent["params"]["message"] for sent in self.client.unasked
                  if sent["method"] == "window/logMessage"]
        self.assertEqual([text.count("$RETURN") for text in (warning, "".join(logged))], [3, 6])

    def test_rename_refuses_beside_a_damaged_file(self):
        (self.folder / "races.txt").unlink()
        self.write("races.dat", b"damaged")
        self.assertIn("races.dat may use it", self.refusal_of("Scout", "Cleric/Ran‸ger"))

    def test_rename_refuses_what_a_level_uses(self):
        self.write("Level001.lvl", level(combat(4, "Marsh Hermit")))
        self.assertIn("Combat event 4", self.refusal_of("Nix", "name = Marsh‸ Hermit"))


class Structure(Case):
    def test_outline(self):
        self.start(capabilities={
            "textDocument": {"documentSymbol": {"hierarchicalDocumentSymbolSupport": True}}})
        text = support.database("specialAbilities", "name = zä", "name = a", "x = 1")
        self.open("specialAbilities.txt", text)
        symbols = self.ask("documentSymbol", "specialAbilities.txt")
        self.assertEqual([symbol["name"] for symbol in symbols], ["zä", "a", "(no name)"])
        self.assertEqual(text_in(text, symbols[0]["range"]), "\\(BEGIN)\nname = zä\n\\(END)")
        self.assertEqual(text_in(text, symbols[0]["selectionRange"]), "zä")

    def test_flat_outline(self):
        self.open("races.txt")
        self.assertEqual([(symbol["name"], self.place(symbol["location"])[1])
                          for symbol in self.ask("documentSymbol", "races.txt")],
                         [("Human", 4), ("Näkki", 14)])

    def test_folding(self):
        self.open("races.txt", self.read("races.txt") + "\\(BEGIN)")
        self.assertEqual([(fold["startLine"], fold["endLine"])
                          for fold in self.ask("foldingRange", "races.txt")], [(3, 11), (13, 21)])

    def test_highlighting(self):
        text = support.database("classes", "name = Nä\nStarting Equipment = Köysi,2")
        self.open("classes.txt", text)
        self.assertEqual(self.colours("classes.txt")[1:], [
            ("comment", "//"), ("keyword", "\\(BEGIN)"), ("property", "name"), ("operator", "="),
            ("class", "Nä"), ("property", "Starting Equipment"), ("operator", "="),
            ("type", "Köysi"), ("number", ",2"), ("keyword", "\\(END)")])
