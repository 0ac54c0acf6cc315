"""Quick fixes, fix all, and suppressions."""

from client import Case, support

FIX_ALL = "Apply every safe fix in this file"


class Actions(Case):
    def fix_all(self, name):
        [action] = self.actions(name, "‸", ["source.fixAll"]).values()
        self.assertEqual(action["kind"], "source.fixAll.dclint")
        self.apply(action["edit"])


class Fixes(Actions):
    def test_a_quick_fix_mends_its_finding(self):
        self.open("classes.txt")
        fix = next(iter(self.actions("classes.txt", "0,‸+1").values()))
        self.assertEqual((fix["kind"], fix["isPreferred"]), ("quickfix", True))
        self.assertEqual(fix["diagnostics"], self.diagnostics("classes.txt")[-1:])
        self.apply(fix["edit"])
        self.assertEqual(self.texts["classes.txt"], self.read("classes.txt").replace(",+1", ",1"))

    def test_an_unsafe_fix_is_not_preferred_and_reaches_other_files(self):
        self.open("classes.txt")
        fix = next(iter(self.actions("classes.txt", "‸name = Cleric/").values()))
        self.assertFalse(fix["isPreferred"])
        self.assertEqual(self.apply(fix["edit"]), ["classes.txt", "monsters.txt", "races.txt"])
        self.assertNotIn("colour-code", self.rules("classes.txt"))
        self.assertEqual(self.rules("races.txt"), [])

    def test_a_fix_that_would_lose_a_record_is_disabled(self):
        self.open("items.txt", support.database("items", "name = Awl\nnmae = Club"))
        fix = self.actions("items.txt", "‸nmae")["Write `name`"]
        self.assertNotIn("edit", fix)
        self.assertIn("would lose the item `Awl`", fix["disabled"]["reason"])

    def test_a_fix_that_turns_out_to_be_unsafe_is_neither_preferred_nor_part_of_fix_all(self):
        name = "specialAbilities.txt"
        self.open(name, support.database("specialAbilities", "name = A\nB = 1\n// old\nB = 2"))
        self.assertFalse(next(iter(self.actions(name, "‸// old").values()))["isPreferred"])
        self.assertEqual(self.actions(name, "‸", ["source.fixAll"]), {})

    def test_no_edit_pretends_to_change_the_encoding(self):
        text = self.read("races.txt")
        self.write("races.txt", text.encode())
        self.open("races.txt", text)
        self.assertEqual([title for title in self.actions("races.txt", "N‸äkki")
                          if "code page" in title], [])

    def test_a_fix_that_renames_warns_as_a_rename_does_once_it_is_taken(self):
        self.write("specialAbilities.txt",
                   self.read("specialAbilities.txt").replace("the marsh", "Cleric/Ranger"))
        self.open("classes.txt")
        fix = next(iter(self.actions("classes.txt", "‸name = Cleric/").values()))
        self.assertEqual(self.client.shown(), [])
        self.client.request("workspace/executeCommand", fix["command"])
        [warning] = self.client.shown()
        self.assertRegex(warning, r"still mentions.*\n.*specialAbilities.txt:8: -text")

    def test_a_fix_in_a_fragment_keeps_the_joined_file_in_step(self):
        self.write("races.txt", self.read("races.txt").replace("SYS$,4", "SYS$,+4"))
        self.split_races()
        for only in ["quickfix", "source.fixAll"]:
            self.open("races/näkki.txt")
            fix = next(iter(self.actions("races/näkki.txt", "SYS$,‸+4", [only]).values()))
            self.assertEqual(self.apply(fix["edit"]), ["races.txt", "races/näkki.txt"])
            self.assertEqual(self.rules("races.txt") + self.rules("races/näkki.txt"), [])
            self.close("races.txt")

    def test_no_fix_renames_beside_a_file_that_cannot_be_read(self):
        (self.folder / "races.txt").unlink()
        self.write("races.dat", b"damaged")
        self.open("classes.txt")
        self.assertEqual(list(self.actions("classes.txt", "‸name = Cleric/", ["quickfix"])),
                         ["Suppress colour-code on this line", "Suppress colour-code in this file"])

    def test_a_sound_file_has_no_actions(self):
        self.open("items.txt")
        self.assertEqual(self.actions("items.txt", "‸cost"), {})

    def test_fix_all_does_what_the_command_does(self):
        self.write("classes.txt", "\n" + self.read("classes.txt").replace(",2,3,", ",+2,3,"))
        self.open("classes.txt")
        self.fix_all("classes.txt")
        self.client.settle()
        self.dclint("--fix", "classes.txt")
        self.assertEqual(self.texts["classes.txt"], self.read("classes.txt"))
        self.assertNotIn("bad-value", self.rules("classes.txt"))

    def test_asking_for_fix_all_changes_nothing(self):
        self.open("items.txt", "\n" + self.read("items.txt"))
        self.open("classes.txt")
        before = [self.diagnostics(name) for name in self.texts]
        offered = self.actions("classes.txt", "0,‸+1")
        self.assertEqual(list(offered[FIX_ALL]["edit"]["changes"]), [self.uri("classes.txt")])
        self.assertEqual(self.actions("classes.txt", "0,‸+1"), offered)
        self.assertEqual([self.diagnostics(name) for name in self.texts], before)

    def test_fix_all_is_a_quick_fix_where_there_are_several(self):
        self.open("classes.txt")
        self.assertNotIn(FIX_ALL, self.actions("classes.txt", "0,‸+1", ["quickfix"]))
        self.replace("classes.txt", ",2,3,", ",+2,3,")
        self.assertIn(FIX_ALL, self.actions("classes.txt", "0,‸+1", ["quickfix"]))
        self.assertEqual(self.actions("classes.txt", "0,‸+1", ["refactor", "sour"]), {})

    def test_fix_all_keeps_characters_that_the_code_page_lacks(self):
        text = self.read("classes.txt").replace("\\(END)", "\\(END)\r\n// 龍? ä 🐸")
        self.open("classes.txt", "\n" + text)
        self.fix_all("classes.txt")
        self.assertEqual(self.texts["classes.txt"], text.replace(",+1", ",1"))

    def test_a_hidden_mark_has_no_fix_and_shifts_no_other(self):
        text = self.read("classes.txt")
        self.write("classes.txt", text.encode("utf-8-sig"))
        self.open("classes.txt", text)
        self.assertEqual(list(self.actions("classes.txt", "‸", ["quickfix"])),
                         ["Suppress bad-header in this file"])
        self.fix_all("classes.txt")
        self.assertEqual(self.texts["classes.txt"], text.replace(",+1", ",1"))


class Suppressions(Actions):
    def suppress(self, name, text, where, title):
        """Checks that the one finding goes and none comes. Gives the new text."""
        self.open(name, text)
        self.assertEqual(len(self.rules(name)), 1)
        self.apply(self.actions(name, where)[title]["edit"])
        self.assertEqual(self.rules(name), [])
        return self.texts[name]

    def test_a_line_with_the_ending_of_its_file(self):
        text = support.database("items", "name = Net\n  baseclass = x").replace("\n", "\r\n")
        self.assertIn("Net\r\n// dclint: ignore unknown-baseclass\r\n  base", self.suppress(
            "items.txt", text, "= ‸x", "Suppress unknown-baseclass on this line"))

    def test_none_where_any_comment_would_mend_the_fault(self):
        self.open("items.txt", "// Item database file\n" + support.records("name = Net"))
        self.assertEqual(self.rules("items.txt"), ["begin-after-header"])
        titles = " ".join(self.actions("items.txt", "(‸BEGIN)"))
        self.assertIn("the line `//`", titles)
        self.assertNotIn("Suppress", titles)

    def test_none_in_another_programs_file(self):
        self.open("items.txt", '<?xml version="1.0"?>\n<items/>\n')
        self.assertEqual(self.rules("items.txt"), ["bad-header"])
        self.assertEqual(self.actions("items.txt", "‸<?xml"), {})

    def test_a_file_below_its_header(self):
        text = support.database("items", "name = Net\nbaseclass = x")
        self.assertIn("file\n// dclint: ignore-file unknown-baseclass\n", self.suppress(
            "items.txt", text, "= ‸x", "Suppress unknown-baseclass in this file"))

    def test_a_fragment_at_its_top(self):
        self.split_races()
        text = self.suppress("races/elf.txt", support.records("name = Elf\nmaxage = 90\nx"), "\n‸x",
                             "Suppress missing-equals in this file")
        self.assertTrue(text.startswith("// dclint: ignore-file missing-equals\n"))

    def test_a_lone_header_without_a_line_ending(self):
        text = self.suppress("items.txt", "// item database file", "‸",
                             "Suppress bad-header in this file")
        self.assertEqual(text.splitlines(),
                         ["// item database file", "// dclint: ignore-file bad-header"])

    def test_a_special_ability_takes_backslashes(self):
        text = support.database("specialAbilities", "name = a\nx = 1 // one")
        self.assertIn("a\n\\\\ dclint: ignore trailing-comment\nx", self.suppress(
            "specialAbilities.txt", text, "‸x =", "Suppress trailing-comment on this line"))

    def test_a_continued_entry_is_not_split(self):
        text = support.database("specialAbilities", "name = a\n[OnStep] = $VAR a;\n-$VAR b;\n-3\0;")
        self.assertIn("a\n\\\\ dclint: ignore-record nul-byte\n[OnStep]", self.suppress(
            "specialAbilities.txt", text, "‸-3", "Suppress nul-byte in this record"))

    def test_a_finding_on_a_comment_takes_the_file(self):
        text = support.database("items", "name = Net") + "// a\0b\n"
        self.assertIn("ignore-file", self.suppress("items.txt", text, "a‸\0",
                                                   "Suppress nul-byte in this file"))
