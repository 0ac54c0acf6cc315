"""Adds a sound class to the demo, then makes each slip of testdata/slips/SLIPS in it, alone."""

from collections import namedtuple

from support import PLAY_RULES, TESTDATA, Case

FOLDER = TESTDATA / "slips"
Slip = namedtuple("Slip", "line file rules old new")


def read_slips():
    for line in (FOLDER / "SLIPS").read_text().splitlines():
        if line.startswith("-- "):
            file = line[3:]
        else:
            rules, old, new = (part.strip().replace(";", "\n") for part in line.split("|"))
            yield Slip(line, file, [] if rules == "-" else rules.split(), old, new)


SLIPS = list(read_slips())


class Slips(Case):
    def setUp(self):
        """Each slip gets a design of its own, so that one run checks them all."""
        super().setUp()
        self.copy(TESTDATA / "demo", "sound")
        self.dclint("--fix", "--unsafe-fixes", "sound")
        self.write("sound/classes.txt", self.read("sound/classes.txt").replace("2D100", "1D100"))
        demo = {path.name: self.read(path) for path in (self.folder / "sound").glob("*.txt")}
        added = {path.name: path.read_text() for path in FOLDER.glob("*.txt")}

        def write_design(name, additions):
            for file, text in demo.items():
                self.write(f"{name}/{file}", text + additions.get(file, ""))

        write_design("sound", added)
        for number, slip in enumerate(SLIPS):
            self.assertEqual(added[slip.file].count(slip.old), 1, slip.line)
            write_design(number, {**added, slip.file: added[slip.file].replace(slip.old, slip.new)})

    def findings_by_design(self):
        designs = {name: [] for name in ("sound", *map(str, range(len(SLIPS))))}
        for finding in self.findings():
            designs[finding["file"].replace("\\", "/").split("/")[0]].append(finding)
        self.assertEqual(designs.pop("sound"), [])
        return designs.values()

    def test_each_gives_its_findings_and_a_fix_in_play_mends_it(self):
        before = self.findings_by_design()
        self.dclint("--fix", "--unsafe-fixes", status=1)
        mended = 0
        for slip, findings, left in zip(SLIPS, before, self.findings_by_design()):
            with self.subTest(slip.line):
                self.assertEqual([found["rule"] for found in findings], slip.rules)
                if any("fix" in found and found["rule"] in PLAY_RULES for found in findings):
                    self.assertEqual(left, [])
                    mended += 1
        self.assertGreater(mended, 10)
