"""Options, exit statuses, and the commands that only read."""

import os

from support import TESTDATA, Case, database, posix_only, sound_class

FAULTY = database("classes", sound_class("Warden", "StrengthBonusDice = 2d100"))
DEMO = TESTDATA / "demo"


class Statuses(Case):
    def test_clean(self):
        self.write("classes.txt", database("classes", sound_class("Warden")))
        self.assertIn("nothing to mend", self.dclint("classes.txt", status=0).out)

    def test_fail_on(self):
        self.write("classes.txt", FAULTY)
        self.dclint(status=1)
        self.dclint("--fail-on=error", status=0)
        self.write("classes.txt", database("classes", sound_class("warden")))
        self.dclint(status=0)
        self.dclint("--fail-on=note", status=1)

    def test_what_cannot_be_checked_gets_one_line(self):
        self.write("readme.txt", "Hello\n")
        self.write("game.dat", b"\0\1\2")
        self.assertIn("no such file", self.refusal("classes.txt"))
        self.assertIn("not a Dungeon Craft database", self.refusal("readme.txt"))
        self.assertIn("5.24 or later", self.refusal("game.dat"))
        self.assertIn("no database found", self.refusal())
        self.assertIn("no such file", self.refusal("dump", "classes.txt"))

    def test_one_bad_path_does_not_hide_the_others(self):
        self.write("classes.txt", FAULTY)
        self.assertIn("2d100", self.dclint("missing.txt", "classes.txt", status=2).out)

    def test_usage_errors(self):
        for arguments, words in [
            (["--nonsense"], "--nonsense"), (["-x"], "-x"), (["--format"], "needs a value"),
            (["--format=xml"], "sarif"), (["--color=red"], "auto"), (["--fail-on=off"], "note"),
            (["--kind=dragon"], "monster"), (["--encoding=klingon"], "klingon"),
            (["--encoding=utf-16"], "utf-16"), (["--disable=color-code"], "`colour-code`"),
            (["--enable=zzz"], "dclint explain"), (["dump"], "dclint dump FILE"),
            (["explain", "a", "b"], "quotes"), (["--fix", "-"], "standard input"),
            (["--design=nowhere", DEMO / "classes.txt"], "nowhere"),
            (["lsp", "Data"], "`dclint lsp`, without `Data`"),
        ]:
            with self.subTest(arguments):
                self.assertIn(words, self.refusal(*arguments))

    def test_help_and_version(self):
        self.assertIn("--whole-design", self.dclint("--help", status=0).out)
        self.assertRegex(self.dclint("--version", status=0).out, r"^dclint \d+\.\d+\.\d+\n$")

    def test_rule_selection_goes_left_to_right(self):
        rules = [rule for _, _, rule in self.found("--disable=all", "--enable=colour-code", DEMO)]
        self.assertEqual(rules, ["colour-code"])
        self.assertEqual(len(self.found("--disable=colour-code,bad-value", DEMO)), 2)

    @posix_only
    def test_lost_output_is_no_success(self):
        self.write("classes.txt", database("classes", sound_class("Warden")))
        with open("/dev/full", "wb") as full:
            self.assertIn("cannot write the output", self.refusal(stdout=full))
        reader, writer = os.pipe()
        os.close(reader)
        self.assertIn("cannot write the output", self.refusal("dump", "classes.txt", stdout=writer))
        os.close(writer)


class Input(Case):
    def test_standard_input(self):
        self.assertEqual(self.found("-", input=FAULTY.encode()),
                         [("<stdin>", 7, "strength-bonus-range")])

    def test_standard_input_stands_for_the_file_it_names(self):
        self.copy(DEMO)
        text = database("items", "name = Spear\nbaseclass = nobody").encode()
        self.assertEqual(self.found("--stdin-filename=items.txt", "-", input=text),
                         [("items.txt", 5, "unknown-baseclass")])

    def test_kind_comes_from_the_option_then_the_name_then_the_header(self):
        self.write("ITEMS.TXT", FAULTY)
        self.write("mine.txt", FAULTY)
        self.assertEqual(self.json("dump", "ITEMS.TXT")["kind"], "item")
        self.assertEqual(self.json("dump", "mine.txt")["kind"], "class")
        self.assertEqual(self.json("dump", "--kind=race", "ITEMS.TXT")["kind"], "race")

    def test_utf16_gets_one_finding_whatever_its_name(self):
        self.write("mine.txt", FAULTY.encode("utf-16"))
        [finding] = self.findings("mine.txt")
        self.assertEqual(finding["rule"], "bad-header")
        self.assertIn("UTF-16", finding["message"])

    def test_ways_of_saving_give_the_same_result(self):
        def result(text):
            self.write("classes.txt", text)
            found = [(finding["rule"], finding["message"]) for finding in self.findings()]
            return found, self.json("dump", "classes.txt")

        for text in (FAULTY.replace("\n", "\r\n"), FAULTY + "\x1a", FAULTY.rstrip(),
                     FAULTY.replace("Baseclass =", "BASECLASS\t=  "), FAULTY + "\n \n"):
            self.assertEqual(result(text), result(FAULTY))

    def test_code_pages(self):
        text = database("classes", sound_class("Жрец/Ranger"))
        for name in ("windows-1251", "utf-8"):
            self.write("classes.txt", text.encode(name))
            [finding] = self.findings(f"--encoding={name}")
            self.assertEqual(finding["column"], 12)
            self.assertIn("`Жрецanger`", finding["message"])

    @posix_only
    def test_a_byte_that_the_code_page_lacks(self):
        self.write("items.txt", database("items", "name = a?b").encode().replace(b"?", b"\x81"))
        self.assertEqual(self.json("dump", "items.txt")["records"][0]["name"], "a\ufffdb")


class Reading(Case):
    def test_dump_gives_fields_with_their_lines(self):
        self.write("spells.txt", database("spells", "NAME = Zap\nlevel 2 = 3\ncast msg = a\\=b"))
        self.assertEqual(self.json("dump", "spells.txt")["records"], [{
            "name": "Zap", "line": 3,
            "fields": [{"key": "name", "value": "Zap", "line": 4},
                       {"key": "level", "value": "3", "line": 5},
                       {"key": "cast msg", "value": "a=b", "line": 6}]}])

    def test_dump_joins_a_script(self):
        [record] = self.json("dump", DEMO / "specialAbilities.txt")["records"]
        self.assertEqual(record["fields"][1]["key"], "[PostCreateCharacter]")
        self.assertRegex(record["fields"][1]["value"], r"^\$VAR text;\r\ntext = ")

    def test_dump_rejects_a_line_only_when_its_database_is_at_hand(self):
        self.write("monsters.txt", database("monsters", "name = Rat\nitem = Cheese"))
        self.assertEqual(self.json("dump", "monsters.txt")["error_lines"], [])
        self.write("items.txt", database("items"))
        dump = self.json("dump", "monsters.txt", status=0)
        self.assertEqual((dump["status"], dump["error_lines"]), ("errors", [5]))

    def test_show(self):
        out = self.dclint("show", DEMO / "classes.txt", "cleric/ranger", status=0).out
        self.assertRegex(out, r"Players see +Clericanger\n")
        self.assertRegex(out, r"1D100 \(1 to 100\)")
        self.assertRegex(out, r"score 16-25 +\+2\n")
        self.assertNotIn("Hunting Bow", out)
        self.assertIn("no class named `Bard`", self.refusal("show", DEMO / "classes.txt", "Bard"))
        self.assertRegex(self.dclint("show", DEMO / "items.txt").out, r"Players see +Dagger\n")

    def test_show_keeps_the_lines_of_a_script(self):
        out = self.dclint("show", DEMO / "specialAbilities.txt", status=0).out
        self.assertIn("  [PostCreateCharacter] = $VAR text;\n  -text = ", out)
        self.assertNotRegex(out, "<0|Players see")

    def test_show_without_its_file_gives_the_form(self):
        self.assertIn('`dclint show classes.txt "Bard"`', self.refusal("show", "Bard"))

    def test_explain(self):
        rules = self.json("explain")["rules"]
        listing = self.dclint("explain", status=0).out
        self.assertEqual([rule["id"] for rule in rules if rule["id"] not in listing], [])
        self.assertIn("name = Cleric / Ranger", self.dclint("explain", "colour-code").out)
        self.assertIn("did you mean `colour-code`", self.refusal("explain", "color-code"))


class Words(Case):
    def setUp(self):
        super().setUp()
        self.copy(TESTDATA / "demo", "game")

    def test_what_a_beginner_types(self):
        for word in ("help", "/?", "-?"):
            self.assertEqual(self.dclint(word, status=0).out, self.dclint("--help").out)
        self.assertEqual(self.dclint("help", "name-case").out,
                         self.dclint("explain", "name-case").out)
        self.assertEqual(self.dclint("check", "game", status=1).out, self.dclint("game").out)

    def test_an_option_typed_as_a_command(self):
        self.assertIn("did you mean `--fix`?", self.dclint("fix", "game", status=2).err)
        (self.folder / "game").rename(self.folder / "fix")
        self.dclint("fix", status=1)

    def test_an_unwritten_baseline_does_not_make_the_rest_look_clean(self):
        out = self.dclint("game", "lost", status=2).out
        self.assertIn("above the findings. The rest has 4 findings.", out)
        out = self.dclint("--write-baseline=known.json", "game", "lost", status=2).out
        self.assertEqual(out, "The check is not complete: see the message above.\n")

    def test_a_command_word_is_always_a_command(self):
        folder = self.folder / "game"
        for word in ("help", "table", "export", "join", "undo"):
            folder = folder.rename(self.folder / word)
            self.assertNotIn("classes.txt:24:14", self.dclint("--format=gcc", word).out)
            self.assertIn("classes.txt:24:14", self.dclint("--format=gcc", f"./{word}").out)

    def test_select_reports_and_fixes_those_rules_alone(self):
        self.write("dclint.json", '{"rules": {"colour-code": "off"}}')
        found = self.found("--select=colour-code", "--select=bad-value")
        self.assertEqual([rule for *_, rule in found], ["colour-code", "bad-value"])
        self.dclint("--select=name-case", status=0)
        self.dclint("--fix", "--unsafe-fixes", "--select=unknown-item", status=0)
        self.assertEqual([rule for *_, rule in self.found()], ["strength-bonus-range", "bad-value"])
        self.assertIn("did you mean `colour-code`", self.refusal("--select=color-code"))
        self.assertIn("needs a rule", self.refusal("--select="))

    def test_a_value_past_a_limit_hides_nothing_else(self):
        deep = "(" * 300 + "1" + ")" * 300
        self.write("game/classes.txt", self.read("game/classes.txt").replace("2D100", deep))
        found = self.found(status=2)
        self.assertEqual((found[0], len(found)), (("game/classes.txt", 17, "dice-limit"), 4))

    def test_the_kind_may_differ_from_a_standard_name_among_siblings(self):
        self.write("game/classes.txt", database("items", "name = Club\ncost = +1"))
        self.assertEqual(self.found("--kind=item", "game/classes.txt"),
                         [("game/classes.txt", 5, "bad-value")])

    def test_standard_input_is_read_once_and_never_renamed_in(self):
        text = self.read("game/classes.txt").encode("cp1252")
        self.assertEqual(self.found("--stdin-filename=", "-", "-", input=text),
                         self.found("-", input=text))
        self.assertIn("cannot read -", self.refusal(
            "rename", "--stdin-filename=game/classes.txt", "class", "Ranger", "X", "-", input=text))
