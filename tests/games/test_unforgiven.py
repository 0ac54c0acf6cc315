"""Dungeons of the Unforgiven's UROLL.TXT."""

import re

from games import GameCase, sample

LINES = sample("unforgiven/UROLL.TXT").decode().splitlines()
MARKED = [2, 7, 14, *range(45, 53), 54, 56, 58, 60, 62, 64, 67, 69]
MISSING, EXTRA = "unforgiven-missing-line", "unforgiven-extra-line"


def joined(lines, ending="\r\n"):
    return "".join(line + ending for line in lines)


def edited(changes):
    """Puts a list of lines in place of each numbered one."""
    return joined(new for n, line in enumerate(LINES, 1) for new in changes.get(n, [line]))


class Roll(GameCase):
    name = "UROLL.TXT"

    def test_dump_names_the_sections(self):
        records = self.dump(joined(LINES))["records"]
        self.assertEqual([line for record in records for line in record["lines"]], LINES)
        self.assertEqual([r["line"] for r in records if r["type"] == "race"], list(range(45, 53)))
        self.assertEqual([(r["name"], r["line"], r["end_line"]) for r in records
                          if r["type"] == "class"][4:],
                         [("Priest", 62, 63), ("Sage", 64, 66), ("Mage", 67, 68)])

    def test_sound_files(self):
        self.assert_clean(joined(LINES))
        self.assert_clean(joined(LINES)[:-2])
        self.assert_clean(joined(LINES) + "\x1a")
        self.assert_clean(joined(LINES) + "\r\n  \r\n")
        self.assert_clean(edited({30: ["x" * 500], 31: [""]}))

    def test_the_game_needs_no_marks(self):
        self.assert_clean(joined(re.sub(r"^\d\) |^-$", "", line) for line in LINES))
        self.assert_clean(edited({31: ["1) Eat"], 32: ["2) Sleep"], 33: ["-"], 45: ["Humanoid"]}))
        self.assert_clean(edited({46: [LINES[46]], 47: [LINES[45]]}))

    def test_any_missing_line_is_found_by_the_next_mark(self):
        for line in range(1, 70):
            with self.subTest(line):
                below = min([mark - 1 for mark in MARKED if mark > line], default=68)
                self.assert_found(edited({line: []}), (below, MISSING))

    def test_any_blank_line_too_many_is_found_exactly(self):
        for line in range(1, 69):
            with self.subTest(line):
                self.assert_found(edited({line: [LINES[line - 1], ""]}), (line + 1, EXTRA))

    def test_the_message_names_the_marks_on_both_sides(self):
        finding, = self.assert_found(edited({55: ["a", "b", "c"]}), (56, EXTRA))
        self.assertIn("2 lines too many between `1)` Fighter on line 54 and `2)` Worshipper on "
                      "line 58", finding["message"])

    def test_slips_that_cancel_out(self):
        self.assert_found(edited({4: [], 9: ["a", "b"]}), (6, MISSING), (13, EXTRA))
        self.assert_found(edited({30: ["a", "b"], 65: []}), (45, EXTRA), (67, MISSING))
        self.assert_found(edited({65: [], 69: ["-", ""]}), (66, MISSING))

    def test_one_cause_is_one_finding(self):
        for content, rule in [(joined(LINES, "\r\n\r\n"), EXTRA), (joined(LINES * 9), EXTRA),
                              (joined(LINES[:50]), MISSING), ("", MISSING),
                              (joined(["text"] * 68), MISSING)]:
            self.assertEqual([finding["rule"] for finding in self.check(content)], [rule])

    def test_non_ascii(self):
        finding, = self.assert_found(edited({30: ["it’s “so”"]}), (30, "unforgiven-non-ascii"))
        self.assertEqual(finding["column"], 3)
        self.assert_clean(edited({30: ["it's ~so~"]}))
        for encoding in ("utf-8-sig", "utf-16"):
            self.assert_found(joined(LINES).encode(encoding), (1, "unforgiven-non-ascii"))

    def test_line_endings(self):
        for ending in ("\n", "\r", "\r\r\n"):
            self.assert_found(joined(LINES, ending), (1, "unforgiven-line-ending"))
        self.assert_found(joined(LINES).replace("Races\r", "Races"), (41, "unforgiven-line-ending"))
