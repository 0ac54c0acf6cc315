"""The other games' files through the command's options, formats and settings."""

import json

from games import GAMES, GameCase, patched, sample
from support import database, sound_class

BAD_PLAYERS = patched(sample("rok/PLAYER.DAT"), 285 + 73, [9])
BAD_ROLL = sample("unforgiven/UROLL.TXT").replace(b"Races", b"R\x84ces")


class Command(GameCase):
    name = "PLAYER.DAT"

    def setUp(self):
        super().setUp()
        self.write(self.name, BAD_PLAYERS)

    def test_every_format_gives_record_field_and_offset(self):
        for form in ("pretty", "gcc", "json", "sarif", "github"):
            out = self.dclint(f"--format={form}", self.name, status=1).out
            self.assertIn("record 2 (`Player 2`), field `status`, byte offset 358", out)
        result, = json.loads(self.dclint("--format=sarif", self.name).out)["runs"][0]["results"]
        self.assertEqual(result["locations"][0]["physicalLocation"]["region"],
                         {"startLine": 2, "startColumn": 74, "endLine": 2, "endColumn": 75,
                          "byteOffset": 358, "byteLength": 1})

    def test_text_is_shown_in_its_own_code_page(self):
        self.write("uroll.txt", BAD_ROLL)
        self.assertIn("41 | Räces", self.dclint("uroll.txt", "--encoding=utf-8", status=1).out)

    def test_mixed_with_a_design(self):
        self.write("classes.txt", database("classes", sound_class("Warden", "Colour = red")))
        self.write("Uroll.txt", BAD_ROLL)
        self.assertEqual(self.found("classes.txt", "Uroll.txt", self.name),
                         [(self.name, 2, "rok-bad-code"), ("Uroll.txt", 41, "unforgiven-non-ascii"),
                          ("classes.txt", 7, "unknown-key")])

    def test_only_a_named_file_is_checked(self):
        self.assertIn("no database found", self.refusal("."))
        self.assertEqual(self.found("--whole-design", self.name), [])
        self.write("ROKINFO.BAK", "x")
        self.assertIn("--kind", self.refusal("ROKINFO.BAK"))

    def test_kind_and_standard_input(self):
        self.write("old.bak", BAD_PLAYERS)
        for arguments, name in [(["--kind=rok-player", "old.bak"], "old.bak"),
                                (["--kind=ROK-player", "-"], "<stdin>"),
                                (["--stdin-filename=player.dat", "-"], "player.dat")]:
            self.assertEqual(self.found(*arguments, input=BAD_PLAYERS), [(name, 2, "rok-bad-code")])
        self.write("monst.c", database("classes", sound_class("Warden")))
        self.assertIn('"kind": "class"', self.dclint("dump", "--kind=class", "monst.c").out)

    def test_rules_can_be_switched_and_graded(self):
        self.dclint("--disable=rok-bad-code", self.name, status=0)
        self.dclint("--disable=all", self.name, status=0)
        self.write("dclint.json", '{"rules": {"rok-bad-code": "note"}}')
        self.assertEqual(self.findings(self.name, status=0)[0]["severity"], "note")
        self.dclint("--fail-on=note", self.name, status=1)
        self.write("dclint.json", '{"rules": {"rok-bad-code": "off"}}')
        self.dclint("--enable=rok-bad-code", self.name, status=1)
        self.assertIn("`rok-bad-code`?", self.refusal("--disable=rok-bad-cod", self.name))

    def test_a_baseline_follows_a_record_that_moves(self):
        self.dclint("--write-baseline=known.json", self.name, status=0)
        self.write(self.name, BAD_PLAYERS[285:] + patched(BAD_PLAYERS[:285], 73, [9]))
        findings = self.findings("--baseline=known.json", self.name)
        self.assertEqual([finding["record"] for finding in findings], [2])

    def test_fix_changes_nothing(self):
        self.write("UROLL.TXT", BAD_ROLL.replace(b"\r", b""))
        before = self.snapshot()
        self.dclint("--fix", "--unsafe-fixes", self.name, "UROLL.TXT", status=1)
        self.assertEqual(self.snapshot(), before)

    def test_show(self):
        out = self.dclint("show", self.name, "player 1", status=0).out
        self.assertRegex(out, r"guild +2 \(cleric\)")
        self.assertNotIn("Player 2", out)
        self.assertIn("no record named `Bob`", self.refusal("show", self.name, "Bob"))

    def test_control_characters_are_spelt_out(self):
        self.write(self.name, patched(BAD_PLAYERS, 286, b"\x1b[2J\x07\n"))
        for arguments in ([], ["--format=gcc"], ["--format=github"], ["show"], ["dump"]):
            self.assertNotRegex(self.dclint(*arguments, self.name).out, "[\x1b\x07]")

    def test_a_file_without_records_says_so(self):
        self.write("monst.c", '#include "monsters.h"\n')
        self.assertIn("found no records in monst.c", self.dclint("monst.c", status=0).out)

    def test_a_flood_is_counted(self):
        self.write("UROLL.TXT", sample("unforgiven/UROLL.TXT") + b"\x84\r\n" * 250100)
        self.assertIn("more were only counted", self.dclint("UROLL.TXT", status=1).out)
        self.dclint("--write-baseline=known.json", "UROLL.TXT", status=2)

    def test_files_that_cannot_be_read(self):
        self.assertIn("no such file", self.refusal("EGOS.DAT"))
        self.write("monst.c", "x" * (2**20 + 1))
        self.assertIn("line length limit", self.refusal("monst.c"))
        self.assertEqual(self.dclint("dump", "monst.c", status=2).out, "")
        with open(self.folder / "ROKMON.DAT", "wb") as file:
            file.truncate(2**27 + 1)
        self.assertIn("file size limit", self.refusal("ROKMON.DAT"))

    def test_every_rule_is_explained_and_has_a_test(self):
        tests = "".join(path.read_text("utf-8")
                        for path in (GAMES.parent.parent / "tests" / "games").glob("test_*.py"))
        rules = [rule["id"] for rule in self.json("explain")["rules"]
                 if rule["id"].startswith(("rok-", "nethack-", "unforgiven-"))]
        self.assertIn("rok-bad-code", rules)
        for rule in rules:
            self.assertIn(f'"{rule}"', tests)
            self.assertIn("Mended:", self.dclint("explain", rule, status=0).out)
