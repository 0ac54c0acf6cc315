"""Repeated mistakes, the record that a finding is in, and floods."""

import json
import os
import random
import re
import unittest

from support import DCLINT, STOCK, Case, database, needs_stock, posix_only, records, sound_class

LIMIT = 250000


def priced(*names, cost="x"):
    return database("items", *(f"name = {name}\ncost = {cost}" for name in names))


class Repeats(Case):
    def test_a_repeated_mistake_is_shown_once_with_its_other_places(self):
        self.write("items.txt", priced("Pike", "Oar\ncost = x", "Net"))
        out = self.dclint("--disable=repeated-key", status=1).out
        self.assertEqual(out.count("to mend:"), 1)
        self.assertIn("^ in the item `Pike`\n", out)
        self.assertIn("  also in 3 more places: items.txt:9 (Oar), 10, 14 (Net)\n", out)
        self.assertIn("Checked 1 file: 4 errors.", out)

    def test_the_other_formats_do_not_group(self):
        self.write("items.txt", priced("Pike", "Oar", "Net"))
        for form in ("gcc", "github", "json", "sarif"):
            self.assertEqual(self.dclint(f"--format={form}").out.count("`x`"), 3, form)

    def test_repeats_are_found_across_files(self):
        self.write("north/items.txt", priced("Pike"))
        self.write("south/items.txt", priced("Oar"))
        self.assertRegex(self.dclint().out, r"1 more place: south.items\.txt:5 \(Oar\)\n")

    def test_a_folder_is_not_repeated(self):
        self.write("north/items/a.txt", priced("Pike"))
        self.write("north/items/b.txt", records("name = Oar\ncost = x"))
        self.assertIn("1 more place: b.txt:3 (Oar)\n", self.dclint().out)

    def test_a_file_that_is_checked_twice_does_not_repeat_itself(self):
        self.write("items.txt", priced("Pike", "Oar"))
        self.assertEqual(self.dclint("items.txt", ".").out.count("also in 1 more place:"), 1)

    def test_only_the_name_of_its_own_record_may_differ(self):
        self.write("classes.txt", database("classes", *(
            f"name = {name}\nHitDiceBaseclass = *Average*" for name in ("Monk", "Bard"))))
        self.assertEqual(self.dclint().out.count("[no-baseclass]"), 1)
        self.write("classes.txt", database("classes", *(
            sound_class(name, f"Starting Equipment = {name}") for name in ("Monk", "Bard"))))
        self.write("items.txt", database("items"))
        out = self.dclint().out
        self.assertEqual(out.count("[unknown-item]"), 2)
        self.assertIn("^ in the class `Bard`", out)

    def test_every_finding_is_shown_or_listed_exactly_once(self):
        chance = random.Random(1)
        lines = ["cost = x", "cost = y", "colour = red", "oops", "encumbrance = 1 // heavy"]
        self.write("items.txt", database("items", *(
            "\n".join([f"name = i{i}", *chance.sample(lines, 2)]) for i in range(90))))
        out = self.dclint().out
        shown = re.findall(r"(?m)^items\.txt:(\d+):", out)
        for places in re.findall(r"(?s)more places?: items\.txt:(.*?)\n\n", out):
            shown += re.findall(r"(?:^|,\s+)(\d+)", places)
        self.assertEqual(sorted(map(int, shown)), [line for _, line, _ in self.found()])

    def test_places_that_differ_in_a_detail_are_one_entry(self):
        self.write("items.txt", database(
            "items", "name = Oar\ncost = 1\ncost = 2", "name = Net\ncost = 3\ncost = 4"))
        out = self.dclint().out
        self.assertEqual(out.count("to mend:"), 1)
        self.assertIn("`cost` is set again, so the editor keeps this value and forgets `1` [", out)

    def test_an_entry_says_if_only_some_of_its_places_have_a_fix(self):
        self.write("specialAbilities.txt", database(
            "specialAbilities", "name = Amount\n[ComputeDamage] = $RETURN 2;",
            "name = Habit\n[ComputeDamage] = $RETURN 1;"))
        fixes = ["fix" in finding for finding in self.findings("--select=script-result")]
        self.assertEqual(fixes, [True, False])
        self.assertIn("--unsafe-fixes, for 1 of the 2 places)", self.dclint().out)

    def test_a_very_long_list_is_cut(self):
        self.write("items.txt", priced(*range(500)))
        out = self.dclint().out
        self.assertRegex(out, r"(?s)also in 499 more places.*and 399 others")
        self.assertLess(len(out.splitlines()), 30)


class Records(Case):
    def test_every_format_names_the_record(self):
        self.write("items.txt", priced("Näkki"))
        for form in ("pretty", "gcc", "github"):
            self.assertIn("in the item `Näkki`", self.dclint(f"--format={form}").out)
        self.assertEqual(self.findings()[0]["record_name"], "Näkki")
        result, = json.loads(self.dclint("--format=sarif").out)["runs"][0]["results"]
        self.assertEqual(result["locations"][0]["logicalLocations"][0]["name"], "Näkki")

    def test_a_name_is_not_said_twice(self):
        self.write("classes.txt", database("classes", "name = Monk\nHitDiceBaseclass = *Average*"))
        for form in ("pretty", "gcc"):
            self.assertEqual(self.dclint(f"--format={form}").out.count("`Monk`"), 1)
        self.write("items.txt", priced("Pike", cost="1").replace("\\(END)", ""))
        self.assertEqual(self.dclint("items.txt").out.count("`Pike`"), 1)

    def test_a_record_is_named_even_if_the_message_has_its_name_for_another_reason(self):
        self.write("items.txt", database("items", "name = Map\nSpecial Ability = item_Scroll, Map"))
        for form in ("pretty", "gcc"):
            self.assertIn("in the item `Map`", self.dclint(f"--format={form}").out)

    def test_a_name_is_shown_up_to_its_line_break(self):
        self.write("specialAbilities.txt", database("specialAbilities", *(
            f"name = {name}\n-more\nx = 1\nx = 2" for name in "AB")))
        out = self.dclint().out
        self.assertIn("in the special ability `A...`", out)
        self.assertIn("(B...)", out)
        self.assertEqual(self.findings()[0]["record_name"], "A\r\nmore")

    def test_a_finding_outside_any_record_names_none(self):
        self.write("items.txt", priced("Pike", cost="1").lower().replace("(begin)", "(BEGIN)"))
        self.assertNotIn("record_name", self.findings()[0])


class Order(Case):
    def write_mistakes(self):
        self.write("items.txt", database(
            "items", "name = Oar\nencumbrance = 1 // heavy\ncost = x\noops\ncolour = red",
            "name = Oar"))
        self.write("north/classes.txt",
                   database("classes", "name = Monk\nHitDiceBaseclass = *Average*"))

    def test_a_long_report_has_the_worst_first(self):
        self.write_mistakes()
        out = self.dclint("items.txt", "north").out
        self.assertEqual(re.findall(r"(?m) \[([a-z-]+)\]$", out),
                         ["no-baseclass", "duplicate-name", "bad-value", "missing-equals",
                          "unknown-key", "trailing-comment"])
        self.assertTrue(out.startswith("==== The game crashes or hangs ===="), out)
        self.assertIn("--select=no-baseclass shows it alone", out)

    def test_a_short_report_and_the_other_formats_go_by_place(self):
        self.write_mistakes()
        lines = re.findall(r"(?m)^items\.txt:(\d+)", self.dclint("items.txt").out)
        self.assertEqual(lines, ["5", "6", "7", "8", "11"])
        found = self.found("items.txt", "north")
        self.assertEqual(found, sorted(found))

    def test_a_rule_that_is_turned_down_to_a_note_comes_last(self):
        self.write_mistakes()
        self.write("dclint.json", '{"rules": {"no-baseclass": "note"}}')
        self.assertRegex(self.dclint("items.txt", "north").out, r"Worth a look ====\n\n.*Monk")

    @needs_stock
    def test_the_stock_report_can_be_read_to_its_end(self):
        out = self.dclint(STOCK / "2023", status=1).out
        self.assertLess(len(out.splitlines()), 900)
        entries = re.findall(r"(?m)^\S.*: (?:error|warning|note): (.*) \[([a-z-]+)\]$", out)
        self.assertEqual([rule for _, rule in entries[:2]], ["spell-aborts", "lost-record"])
        self.assertEqual(sum("ignores what a `ComputeDamage`" in words for words, _ in entries), 1)
        self.assertLess(out.index("[script-syntax]"), out.index("[script-never-runs]"))


class Summary(Case):
    def test_rules_are_listed_in_the_order_in_which_to_mend_them(self):
        lines = ["oops", "cost = x", "cost = y"] + ["encumbrance = 1 // heavy"] * 4
        self.write("items.txt", database("items", *(
            f"name = i{i}\n{line}" for i, line in enumerate(lines))))
        out = self.dclint().out
        self.assertEqual(re.findall(r"(?m)^ +(\d+)  ([a-z-]+) +(error|warning) +a ", out),
                         [("2", "bad-value", "error"), ("1", "missing-equals", "error"),
                          ("4", "trailing-comment", "warning")])
        self.assertIn("--select=bad-value shows it alone", out)

    def test_a_fix_that_changes_nothing_says_why(self):
        for line, why in (("cost = 1", "there is nothing to mend"),
                          ("cost = x", "these findings have to be mended by hand"),
                          ("cost 1", "none of these findings has a safe fix")):
            self.write("items.txt", database("items", f"name = Pike\n{line}"))
            self.assertIn(f"--fix changed nothing: {why}.", self.dclint("--fix").out)
        self.assertNotIn("changed nothing", self.dclint("--fix", "--unsafe-fixes").out)


class Floods(Case):
    def write_flood(self, count, comment="//"):
        self.write("items.txt", database(
            "items", f"{comment}\nname = Pike\n" + "x\n" * count, "name = Oar\ncost = x"))

    def test_the_rest_is_counted_and_hides_no_other_mistake(self):
        self.write_flood(LIMIT + 7)
        self.write("dclint.json", '{"rules": {"missing-equals": "note"}}')
        out = self.dclint(status=1).out
        self.assertIn("^ in the item `Oar`", out)
        self.assertIn(f"1 error, {LIMIT + 7} notes", out)
        self.assertIn(f"past the limit of {LIMIT} findings, 7 more were only counted", out)

    @posix_only
    def test_a_script_is_told_too(self):
        self.write_flood(LIMIT + 7)
        done = self.dclint("--format=json", status=1)
        self.assertTrue(done.out.endswith('"omitted": 7}\n'), done.out[-200:])
        self.assertEqual(done.out.count('{"rule"'), LIMIT + 1)
        self.assertIn("7 more were only counted", done.err)

    def test_what_a_comment_silences_takes_no_room(self):
        self.write_flood(LIMIT + 7, "// dclint: ignore-record missing-equals")
        report = self.json()
        self.assertEqual([finding["rule"] for finding in report["findings"]], ["bad-value"])
        self.assertNotIn("omitted", report)

    def test_no_baseline_is_written_past_the_limit(self):
        self.write_flood(LIMIT + 1)
        self.assertIn("limit", self.dclint("--write-baseline=known.json", status=2).err)
        self.assertFalse((self.folder / "known.json").exists())

    @posix_only
    @unittest.skipUnless(os.name == "posix", "needs a limit on memory")
    def test_millions_of_bad_lines_fit_in_a_gibibyte(self):
        import resource
        with open(DCLINT, "rb") as program:
            if re.search(b"__[at]san_init", program.read()):
                self.skipTest("a sanitizer reserves more than that")
        self.write_flood(2500000)
        done = self.dclint(status=1, preexec_fn=lambda: resource.setrlimit(
            resource.RLIMIT_AS, (1 << 30, 1 << 30)))
        self.assertIn("2500001 errors", done.out)
