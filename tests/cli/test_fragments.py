"""A database that is cut into fragments at any bytes reads as the whole does."""

import os
import random
import re
from pathlib import Path

from support import TESTDATA, Case, database, records

# Set DCLINT_CUTS for a longer run.
DESIGNS = int(os.environ.get("DCLINT_CUTS", "12"))
# Places where a cut is most likely to matter.
TENDER = re.compile(rb"\r\n|\\\(BEGIN\)|\\\(END\)|^// \w+|\n-|\$\w+|^\w+ ?=", re.MULTILINE)


def damaged(text, chance):
    """Some slips, with line endings of either kind."""
    text = bytearray(text.replace(b"\r\n", b"\n"))
    for _ in range(chance.randrange(6)):
        at = chance.randrange(len(text))
        text[at:at + chance.randrange(3)] = chance.choice(
            [b"", b" ", b"\n", b"\\", b"+", b",", b'"', b"x", b" // so", b"\0"])
    return bytes(text).replace(b"\n", chance.choice([b"\n", b"\r\n"]))


def cuts_of(text, chance):
    tender = [chance.randint(*found.span()) for found in TENDER.finditer(text)]
    cuts = chance.sample(tender, min(len(tender), 4)) + [chance.randrange(24)]
    cuts += [chance.randrange(len(text)) for _ in range(3)]
    # A cut next to another makes a fragment of one byte, or of none.
    return [0, *sorted(cuts + [cuts[0] + chance.randrange(2)]), len(text)]


def offset_of(text, finding):
    return sum(map(len, text.splitlines(True)[:finding["line"] - 1])) + finding["column"] - 1


class CutAnywhere(Case):
    """Each design is in whole/N and cut/N, so that one run checks them all."""

    maxDiff = 2000

    def make(self, count):
        self.places = {}
        for number in range(count):
            chance = random.Random(number)
            for path in sorted((TESTDATA / "demo").glob("*.txt")):
                text = damaged(path.read_bytes(), chance)
                whole = f"{number}/{path.name}"
                self.write(f"whole/{whole}", text)
                self.places[f"whole/{whole}"] = (whole, 0, text)
                cuts = cuts_of(text, chance)
                for index, (start, end) in enumerate(zip(cuts, cuts[1:])):
                    name = f"cut/{number}/{path.stem}/{index:02}.txt"
                    self.write(name, text[start:end] + chance.choice([b"", b"", b"\x1a"]))
                    self.places[name] = (whole, start, text[start:end])

    def placed(self, folder):
        """The findings, by where they are in the whole."""
        found = []
        for finding in self.findings(folder):
            whole, start, text = self.places[finding["file"].replace("\\", "/")]
            if (finding["rule"], finding["severity"]) == ("line-ending", "note"):
                self.assertEqual((folder, offset_of(text, finding)), ("cut", len(text)))
                continue
            # These two say which fragment to mend, if a seam is the cause.
            words = "" if finding["rule"] in ("lost-record", "bad-header") else finding["message"]
            found.append((whole, start + offset_of(text, finding), finding["rule"],
                          finding["severity"], words))
        return sorted(found)

    def assert_same_bytes(self):
        for whole in sorted((self.folder / "whole").glob("*/*.txt")):
            pieces = sorted((self.folder / "cut" / whole.parent.name / whole.stem).iterdir())
            joined = b"".join(piece.read_bytes().split(b"\x1a")[0] for piece in pieces)
            self.assertEqual(joined, whole.read_bytes(), whole)

    def test_the_findings_are_those_of_the_whole(self):
        self.make(DESIGNS)
        whole = self.placed("whole")
        self.assertGreater(len({finding[2] for finding in whole}), 12)
        self.assertEqual(self.placed("cut"), whole)

    def test_so_are_the_fixes(self):
        self.make(DESIGNS // 2)
        before = self.snapshot()
        for folder in ("whole", "cut"):
            self.dclint("--fix", "--unsafe-fixes", "--disable=line-ending", folder)
        self.assertNotEqual(self.snapshot(), before)
        self.assert_same_bytes()

    def test_so_is_a_rename(self):
        self.make(DESIGNS // 4)
        done = [self.dclint("rename", "baseclass", "ranger", "keeper", Path(folder, str(number)))
                .returncode for number in range(DESIGNS // 4) for folder in ("whole", "cut")]
        self.assertIn(0, done)
        self.assertEqual(done[::2], done[1::2])
        self.assert_same_bytes()

    def test_so_are_the_records(self):
        def unplaced(value):
            if isinstance(value, dict):
                return {key: unplaced(value[key]) for key in value if key not in ("file", "line")}
            return list(map(unplaced, value)) if isinstance(value, list) else value

        self.make(1)
        for path in (TESTDATA / "demo").glob("*.txt"):
            self.assertEqual(unplaced(self.json("dump", f"cut/0/{path.stem}")),
                             unplaced(self.json("dump", f"whole/0/{path.name}")))


class Seams(Case):
    def test_a_rename_in_a_name_that_is_cut(self):
        self.write("items/a.txt", database("items") + "\\(BEGIN)\nname = Long Sp")
        self.write("items/b.txt", "ear\n\\(END)\n")
        self.dclint("rename", "item", "Long Spear", "Long Sword", status=0)
        self.assertTrue(self.read("items/a.txt").endswith("name = Long Sword"))
        self.assertEqual(self.read("items/b.txt"), "\n\\(END)\n")

    def test_a_new_line_ends_as_those_of_its_fragment_do(self):
        self.write("items/a.txt", database("items", "name = Awl").replace("\n", "\r\n"))
        self.write("items/b.txt", "\\(BEGIN)\nname = Bill\n")
        self.dclint("--fix", status=0)
        self.assertEqual(self.read("items/b.txt"), records("name = Bill"))

    def test_a_comment_for_a_file_covers_its_own_fragment(self):
        self.write("items/a.txt", database("items"))
        self.write("items/b.txt", "// dclint: ignore-file bad-value\n"
                   + records("name = B\ncost = x"))
        self.write("items/c.txt", records("name = C\ncost = x"))
        self.assertEqual(self.found(), [("items/c.txt", 3, "bad-value")])

    def test_what_a_baseline_of_1_1_0_accepted_stays_accepted(self):
        self.copy(TESTDATA / "stored" / "fragments-baseline-1")
        self.assertEqual(len(self.found()), 5)
        self.assertEqual(self.found("--baseline=baseline.json"), [])

    def test_a_baseline_of_1_1_0_holds_where_a_record_is_now_named_otherwise(self):
        self.copy(TESTDATA / "stored" / "names-baseline-1")
        self.assertEqual(self.found(), [("classes.txt", 1, "bad-header"),
                                        ("items/a.txt", 2, "line-ending")])
        self.assertEqual(self.found("--baseline=baseline.json"), [])

    def test_show_and_dump_say_which_fragment(self):
        self.write("items/a.txt", database("items", "name = Awl"))
        self.write("items/b.txt", records("name = Bill"))
        self.assertEqual([(record["name"], record["file"].replace("\\", "/"), record["line"])
                          for record in self.json("dump", "items")["records"]],
                         [("Awl", "items/a.txt", 3), ("Bill", "items/b.txt", 1)])
        self.assertRegex(self.dclint("show", "items", "Bill", status=0).out,
                         r"^Bill \(items.b.txt, line 1\)")
        self.assertIn("not one database's fragments", self.refusal("dump", "."))
