"""The command, the server and a program that embeds the workspace find the same in each design."""

import json
import random
import subprocess
import unittest
from pathlib import Path

import client
from support import (COMMAND, DCLINT, STOCK, TESTDATA, database, needs_stock, records,
                     sound_class)

EMBEDDER = Path(DCLINT).parent.parent / "tests" / f"embedder{Path(DCLINT).suffix}"
SEVERITIES = ["off", "note", "warning", "error"]


@unittest.skipUnless(EMBEDDER.exists(), "needs the test program in the build folder")
class Agreement(client.Case):
    maxDiff = 2000

    def setUp(self):
        client.support.Case.setUp(self)

    def from_command(self):
        return sorted((Path(found["file"]).as_posix(), found["line"], found["column"],
                       found["rule"], found["severity"], found["message"])
                      for found in self.findings())

    def from_embedder(self):
        out = subprocess.check_output([*COMMAND[:-1], EMBEDDER, "."], cwd=self.folder)
        rows = (line.split("\t") for line in out.decode().replace("\r\n", "\n").split("\n")[:-1])
        return sorted((file, int(line), int(column), rule, SEVERITIES[int(severity)], message)
                      for file, line, column, rule, severity, message in rows)

    def from_server(self):
        """One file of each folder is opened, and the server must find the rest of its design.

        A joined file that is open is checked for itself too, as if it had been named.
        """
        self.start()
        texts = [path.relative_to(self.folder) for path in sorted(self.folder.rglob("*.txt"))
                 if not path.with_suffix("").is_dir()]
        for name in [*{path.parent: path for path in texts}.values(), *self.also_opened]:
            if Path(name).as_posix() not in self.texts:
                self.open(Path(name).as_posix())
        return self.published()

    def published(self):
        self.client.settle()
        return sorted((self.name_of(uri), found["range"]["start"]["line"] + 1,
                       found["range"]["start"]["character"] + 1, found["code"],
                       SEVERITIES[4 - found["severity"]], found["message"])
                      for uri, sent in self.client.diagnostics.items()
                      for found in sent["diagnostics"] if "code" in found)

    def agreed_rules(self, *also_opened):
        self.also_opened = also_opened
        expected = self.from_command()
        self.assertEqual(self.from_embedder(), expected)
        self.assertEqual(self.from_server(), expected)
        return [row[3] for row in expected]

    def test_the_demo(self):
        self.copy(TESTDATA / "demo")
        self.assertEqual(len(self.agreed_rules()), 4)

    def test_several_designs_with_settings_and_a_baseline(self):
        for name in ("a/Data", "b", "Backup"):
            self.copy(TESTDATA / "demo", name)
        self.dclint("--write-baseline=accepted.json", "--select=bad-value", "b", status=0)
        self.write("DCLINT.JSON", json.dumps({
            "baseline": "accepted.json", "exclude": ["Backup"],
            "rules": {"colour-code": "note", "unknown-item": "off"},
            "house_rules": [{"database": "race", "key": "name", "must_not_match": "ä",
                             "message": "nur ASCII → 龍"}]}))
        rules = self.agreed_rules()
        self.assertEqual([rules.count(rule) for rule in
                          ("bad-value", "colour-code", "unknown-item", "house-rule")], [1, 2, 0, 2])

    def test_fragments_and_their_stale_joined_file(self):
        self.copy(TESTDATA / "demo")
        self.split_races()
        self.write("races/z.txt", records("name = Imp\nage = 3-4x"))
        self.assertIn("stale-build", self.agreed_rules())

    def test_whole_databases_in_a_folder_named_like_fragments(self):
        for name in ("classes/mine.txt", "classes/yours.txt"):
            self.write(name, database("classes", sound_class("warden")))
        self.assertEqual(self.agreed_rules("classes/mine.txt"), ["name-case"] * 2)

    def test_beside_files_that_cannot_be_read(self):
        self.copy(TESTDATA / "demo")
        (self.folder / "races.txt").unlink()
        self.write("races.dat", b"damaged")
        self.assertIn("colour-code", self.agreed_rules())

    def edit_at_random(self, edits):
        """The server keeps what it knows of unchanged files, and the command starts afresh."""
        chance = random.Random(1)
        names = sorted(path.name for path in self.folder.glob("*.txt"))
        self.start()
        for name in names:
            self.open(name)
        for _ in range(edits):
            name = chance.choice(names)
            lines = self.text(name).splitlines(keepends=True)
            at = chance.choice([number for number, line in enumerate(lines) if "=" in line])
            cut = chance.randrange(len(lines[at].rstrip()))
            lines[at] = chance.choice(["", lines[at] + chance.choice(lines[1:]),
                                       lines[at][:cut] + lines[at][cut + 1:]])
            self.retype(name, "".join(lines))
            (self.folder / name).write_bytes(self.text(name).encode("cp1252"))
            self.assertEqual(self.published(), self.from_command())

    def test_after_edits(self):
        self.copy(TESTDATA / "demo")
        self.write("specialAbilities.txt", self.read("specialAbilities.txt") + records(
            "name = Sound\n[OnStep] = $VAR n; n = 1;",
            "name = Unreached\n[OnStep] = $RETURN 1; $RETURN 2;",
            "name = Unfinished\n[OnStep] = $IF (1 {",
            "name = Twice\nsize = 1\nsize = 2"))
        self.assertLessEqual({"script-dead-code", "script-syntax", "repeated-key"},
                             {row[3] for row in self.from_command()})
        self.edit_at_random(40)

    @needs_stock
    def test_after_edits_of_the_stock_design(self):
        self.copy(STOCK / "2023")
        self.edit_at_random(6)

    def test_a_value_past_a_limit(self):
        self.write("classes.txt", database(
            "classes", sound_class("a", "StrengthBonusDice = " + "(" * 300 + "1" + ")" * 300)))
        self.assertEqual(self.agreed_rules(), ["name-case", "dice-limit"])

    @needs_stock
    def test_the_stock_design(self):
        self.copy(STOCK / "2023", "whole")
        self.copy(STOCK / "2023-fragments", "pieces")
        self.assertGreater(len(self.agreed_rules()), 100)
