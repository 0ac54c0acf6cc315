"""--fix --interactive."""

from support import TESTDATA, Case, database

ITEMS = database("items", *(f"name = {name}\ncost = +1" for name in ("Axe", "Bow", "Club")))


class Asking(Case):
    def answer(self, answers, *arguments):
        return self.dclint("--fix", "--interactive", *arguments, input=answers.encode()).out

    def costs_after(self, answers, *arguments):
        self.write("items.txt", ITEMS)
        self.answer(answers, *arguments)
        return " ".join(line[7:] for line in self.read("items.txt").split("\n") if "cost" in line)

    def test_each_answer(self):
        for answers, costs in {"y\nn\ny\n": "1 +1 1", "n\nn\nn\n": "+1 +1 +1", "n\na\n": "+1 1 1",
                               "y\nq\ny\n": "1 +1 +1", "y\n": "1 +1 +1", "": "+1 +1 +1",
                               " Yes \r\nNO\r\ny": "1 +1 1"}.items():
            with self.subTest(answers):
                self.assertEqual(self.costs_after(answers), costs)

    def test_anything_else_is_asked_again(self):
        self.assertEqual(self.costs_after("\nyellow\nask\n?\nn\ny\n"), "+1 1 +1")

    def test_a_fix_that_would_lose_a_record_is_not_offered(self):
        self.copy(TESTDATA / "faults" / "fix-loses-record")
        said = self.answer("y\n" * 9)
        self.assertEqual((said.count("Make it?"), said.count("was left out")), (1, 3))

    def test_a_fix_that_turns_out_to_be_unsafe_is_not_called_safe(self):
        self.copy(TESTDATA / "faults" / "safe-fix-changes-value")
        said = self.answer("y\n", "specialAbilities.txt")
        self.assertIn("look before you agree", said)
        self.assertIn("\\\\ the old one", self.read("specialAbilities.txt"))

    def test_each_change_is_shown_alone(self):
        self.write("items.txt", ITEMS)
        first, second = self.answer("y\nq\n").split("----\n")[1:]
        self.assertRegex(first, r"(?s)items.txt, line 5:.*\n-cost = \+1\n\+cost = 1\n.*is safe")
        self.assertEqual((second.count("\n+cost"), "line 9:" in second), (1, True))

    def test_all_the_answers_are_one_change_to_undo(self):
        self.write("items.txt", ITEMS)
        self.assertRegex(self.answer("y\ny\nn\n"), "(?s)Made 2 fixes in 1 file.*`dclint undo`")
        self.dclint("undo", status=0)
        self.assertEqual(self.read("items.txt"), ITEMS)

    def test_agreeing_to_all_does_what_fix_does(self):
        for answers, options in (("y\n" * 9, ["--unsafe-fixes"]), ("a\n", [])):
            self.copy(TESTDATA / "demo")
            self.dclint("--fix", *options)
            expected = self.snapshot()
            self.copy(TESTDATA / "demo")
            self.assertIn("This is a guess", self.answer(answers))
            self.assertEqual(self.snapshot(), expected)

    def test_a_declined_fix_is_not_asked_about_again_when_its_record_changes(self):
        axe = "name = Axe\ncost = +1\n  // hm\nencumbrance = +2"
        self.write("items.txt", database("items", axe))
        self.assertEqual(self.answer("n\ny\na\n").count("Make it?"), 3)
        self.assertIn("cost = +1\n// hm\nencumbrance = 2", self.read("items.txt"))

    def test_stopping_covers_the_later_designs(self):
        for name in "ab":
            self.write(f"{name}/items.txt", ITEMS)
        self.answer("y\nq\ny\n")
        self.assertEqual([self.read(f"{name}/items.txt").count("+1") for name in "ab"], [2, 3])

    def test_what_it_cannot_go_with(self):
        self.write("items.txt", ITEMS)
        self.assertIn("--fix", self.refusal("--interactive"))
        for option in ("--diff", "--format=json"):
            self.assertIn(option, self.refusal("--fix", "--interactive", option))
        self.assertIn("standard input", self.refusal("--fix", "--interactive", "-"))
