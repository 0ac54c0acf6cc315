"""Findings as one types, and as the files around change."""

import json
import os

from client import Case, support

DEMO = ["strength-bonus-range", "unknown-item", "colour-code", "bad-value"]


class AsYouType(Case):
    def assert_agrees_with_command(self, names):
        expected = self.findings(".")
        for name in names:
            self.open(name)
        levels = {"error": 1, "warning": 2, "note": 3}
        for name in names:
            self.assertEqual(
                [(d["code"], d["severity"], d["message"], d["range"]["start"]["line"] + 1,
                  d["range"]["start"]["character"] + 1, d["range"]["end"]["character"] + 1)
                 for d in self.diagnostics(name)],
                [(f["rule"], levels[f["severity"]], f["message"], f["line"], f["column"],
                  f["end_column"]) for f in expected if f["file"] == name])

    def test_the_demo_has_the_findings_of_the_command(self):
        self.assert_agrees_with_command([f"{stem}.txt" for stem in support.HEADERS])
        self.assertEqual(self.rules("classes.txt"), DEMO)

    @support.needs_stock
    def test_the_stock_design_has_the_findings_of_the_command(self):
        self.copy(support.STOCK / "2023")
        self.assert_agrees_with_command([f"{stem}.txt" for stem in support.HEADERS])

    def test_every_database_is_checked(self):
        for stem in support.HEADERS:
            self.open(f"{stem}.txt")
            self.replace(f"{stem}.txt", "\\(END)", "nonsense\n\\(END)")
            self.assertIn("missing-equals", self.rules(f"{stem}.txt"))

    def test_an_edit_is_checked_and_nothing_is_written(self):
        before = self.snapshot()
        self.open("classes.txt")
        self.replace("classes.txt", "2D100", "1D100")
        self.assertEqual(self.rules("classes.txt"), DEMO[1:])
        self.assertEqual(self.client.diagnostics[self.uri("classes.txt")]["version"], 1)
        self.assertEqual(self.snapshot(), before)

    def test_a_duplicate_points_to_the_first(self):
        self.open("races.txt", self.read("races.txt") + support.records("name = Human"))
        [duplicate] = self.diagnostics("races.txt")
        self.assertEqual(self.place(duplicate["relatedInformation"][0]["location"]),
                         ("races.txt", 5, "Human"))

    def test_other_open_files_follow_an_edit_and_its_abandonment(self):
        self.open("monsters.txt")
        self.open("items.txt")
        self.replace("items.txt", "name = Oak Staff", "name = Elm Staff")
        self.assertEqual(self.marked("monsters.txt"), [("unknown-item", "Oak Staff")])
        self.close("items.txt")
        self.assertEqual(self.rules("monsters.txt"), [])

    def test_closing_clears_the_findings(self):
        self.open("classes.txt")
        self.close("classes.txt")
        self.assertEqual(self.rules("classes.txt"), [])

    def test_two_designs_stay_apart(self):
        self.write("other/items.txt", support.database("items", "name = Net"))
        self.open("other/monsters.txt", self.read("monsters.txt"))
        self.open("monsters.txt")
        self.assertEqual(self.rules("other/monsters.txt"), ["unknown-item"])
        self.assertEqual(self.rules("monsters.txt"), [])

    def test_a_file_of_any_name_is_known_by_its_first_line(self):
        self.open("monsters.txt")
        self.open("my items.txt", "")
        self.retype("my items.txt", support.database("items", "name = Net\nbaseclass = rogue"))
        self.assertEqual(self.marked("my items.txt"), [("unknown-baseclass", "rogue")])
        self.assertEqual(self.rules("monsters.txt"), [])
        self.retype("my items.txt", "Shopping list")
        self.assertEqual(self.rules("my items.txt"), [])

    def test_a_text_that_is_no_file(self):
        self.open("untitled:Untitled-1", self.read("classes.txt"))
        self.assertEqual(self.rules("untitled:Untitled-1"), DEMO[:1] + DEMO[2:])

    def test_windows_uris(self):
        for folder in ["file:///c%3A/My%20Design.dsn", "file:///D:/Zo%C3%AB"]:
            self.open(f"{folder}/ITEMS.TXT", self.read("items.txt"))
            self.open(f"{folder}/classes.txt", self.read("classes.txt"))
            self.assertEqual(self.rules(f"{folder}/classes.txt"), DEMO)
            [found] = self.ask("definition", f"{folder}/classes.txt", "Oak‸ Staff")
            self.assertEqual(found["uri"], f"{folder}/ITEMS.TXT")

    def test_a_flood_is_cut_short_and_keeps_its_errors(self):
        notes = [f"name = c{n}\nBaseclass = cleric\nHitDiceBaseclass = cleric" for n in range(1200)]
        self.open("classes.txt", support.database("classes", *notes, "name = Last"))
        rules = self.rules("classes.txt")
        self.assertEqual(len(rules), 1001)
        self.assertIn("no-baseclass", rules)
        self.assertIn("only 1000 of", self.diagnostics("classes.txt")[-1]["message"])


class OnDisk(Case):
    def setUp(self):
        super().setUp()
        self.open("monsters.txt")
        self.assertEqual(self.rules("monsters.txt"), [])

    def lose_the_staff(self):
        self.write("items.txt", self.read("items.txt").replace("Oak Staff", "Club"))

    def test_a_change_is_noticed_without_being_reported(self):
        self.lose_the_staff()
        self.replace("monsters.txt", "dice = 3", "dice = 4")
        self.assertEqual(self.rules("monsters.txt"), ["unknown-item"])

    def test_any_request_notices_a_change(self):
        self.lose_the_staff()
        self.ask("foldingRange", "monsters.txt")
        self.assertEqual(self.rules("monsters.txt"), ["unknown-item"])

    def test_a_reported_change_is_believed_whatever_the_times_say(self):
        before = (self.folder / "items.txt").stat()
        path = self.write("items.txt", self.read("items.txt").replace("Oak", "Elm"))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        self.report_changed("items.txt")
        self.assertEqual(self.rules("monsters.txt"), ["unknown-item"])

    def test_a_sibling_goes_and_comes(self):
        self.lose_the_staff()
        (self.folder / "items.txt").rename(self.folder / "items.bak")
        self.report_changed("items.txt")
        self.assertEqual(self.rules("monsters.txt"), [])
        (self.folder / "items.bak").rename(self.folder / "items.txt")
        self.report_changed("items.txt")
        self.assertEqual(self.rules("monsters.txt"), ["unknown-item"])

    def test_an_open_buffer_wins(self):
        self.open("items.txt")
        self.lose_the_staff()
        self.report_changed("items.txt")
        self.assertEqual(self.rules("monsters.txt"), [])

    def test_an_unreadable_sibling_is_mentioned_once(self):
        self.write("items.txt", "x" * (2 << 20))
        for old, new in ["34", "43"]:
            self.replace("monsters.txt", old, new)
        [notice] = self.client.shown()
        self.assertRegex(notice, r"items\.txt.*line length limit")
        self.assertEqual(self.rules("monsters.txt"), [])

    def test_a_buffer_past_a_limit_says_so_and_recovers(self):
        for name, old, new, limit in [("monsters.txt", "Hermit", "x" * (2 << 20), "line length"),
                                      ("ability.txt", "3d6", "(" * 999, "nesting")]:
            self.open(name)
            self.replace(name, old, new)
            [trouble] = self.diagnostics(name)
            self.assertIn(limit, trouble["message"])
            self.request("documentSymbol", name)
            self.retype(name, self.read(name))
            self.assertEqual(self.rules(name), [])


class Fragments(Case):
    def setUp(self):
        super().setUp()
        self.split_races()

    def test_a_fragment_needs_no_header_and_sees_the_others(self):
        self.open("races/näkki.txt")
        self.assertEqual(self.rules("races/näkki.txt"), [])
        self.replace("races/näkki.txt", "Näkki", "Human")
        [duplicate] = self.diagnostics("races/näkki.txt")
        self.assertEqual(self.place(duplicate["relatedInformation"][0]["location"]),
                         ("races/0 human.txt", 5, "Human"))

    def test_an_unsaved_fragment_counts(self):
        self.open("monsters.txt", self.read("monsters.txt").replace("Näkki", "Elf"))
        self.assertEqual(self.rules("monsters.txt"), ["unknown-race"])
        self.open("races/elf.txt", support.records("name = Elf"))
        self.assertEqual(self.rules("monsters.txt"), [])

    def test_the_first_fragment_of_a_folder_is_known_before_it_is_saved(self):
        self.open("items/net.txt", support.records("name = Net\nnonsense"))
        self.assertEqual(self.rules("items/net.txt"), ["missing-equals"])

    def test_a_joined_file_is_checked_and_compared(self):
        self.open("races.txt")
        self.assertEqual(self.rules("races.txt"), [])
        self.replace("races.txt", "BaseMovement = 9", "BaseMovment = 9")
        self.assertEqual(self.rules("races.txt"), ["stale-build", "unknown-key"])

    def test_an_unreadable_fragment_stops_its_database_alone(self):
        self.write("races/big.txt", "x" * (2 << 20))
        self.open("races/0 human.txt")
        self.open("monsters.txt")
        self.assertIn("big.txt", self.diagnostics("races/0 human.txt")[0]["message"])
        self.assertEqual(self.rules("monsters.txt"), [])
        (self.folder / "races/big.txt").unlink()
        self.replace("monsters.txt", "Näkki", "Elf")
        self.assertEqual(self.rules("races/0 human.txt"), [])
        self.assertEqual(self.rules("monsters.txt"), ["unknown-race"])


class Settings(Case):
    def configure(self, settings):
        self.write("dclint.json", settings if isinstance(settings, str) else json.dumps(settings))
        self.report_changed("dclint.json")

    def setUp(self):
        super().setUp()
        self.open("classes.txt")
        self.client.settle()

    def test_severities_follow_the_file(self):
        self.configure({"rules": {"colour-code": "off", "bad-value": "note"}})
        self.assertEqual([(d["code"], d["severity"]) for d in self.diagnostics("classes.txt")],
                         [("strength-bonus-range", 2), ("unknown-item", 1), ("bad-value", 3)])

    def test_options_count(self):
        self.start("--disable=bad-value")
        self.open("classes.txt")
        self.assertEqual(self.rules("classes.txt"), DEMO[:3])

    def test_an_excluded_file_has_no_findings(self):
        self.configure({"exclude": ["classes.txt"]})
        self.assertEqual(self.rules("classes.txt"), [])

    def test_bad_settings_are_named_and_the_defaults_serve(self):
        for settings, words in [("{", "not valid JSON"), ({"rules": {"x": "off"}}, "`x`"),
                                ({"encoding": "klingon"}, "klingon"),
                                ({"naming": {"class": "("}}, "pattern"),
                                ({"baseline": "gone.json"}, "gone.json")]:
            self.configure(settings)
            self.assertEqual(self.rules("classes.txt"), [None, *DEMO])
            self.assertIn(words, self.diagnostics("classes.txt")[0]["message"])
        self.configure({})
        self.assertEqual(self.rules("classes.txt"), DEMO)

    def test_a_baseline_hides_old_findings_as_lines_move(self):
        self.dclint("accept", "--baseline=accepted.json", status=0)
        self.report_changed("dclint.json")
        self.assertEqual(self.rules("classes.txt"), [])
        self.replace("classes.txt", "Baseclass = cleric", "Baseclass = cleric\nnonsense\n")
        self.assertEqual(self.rules("classes.txt"), ["missing-equals"])
        self.client.settle()
        self.write("accepted.json", '{"version": 1, "accepted": {}}')
        self.report_changed("accepted.json")
        self.assertEqual(self.rules("classes.txt"), ["missing-equals", *DEMO])
