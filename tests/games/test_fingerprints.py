"""Baselines store fingerprints, so these values, which are those of 1.0.0, may never change."""

import json

from games import GameCase, patched, sample
from support import database, sound_class
from test_nethack import monster, table

PINNED = [
    ("classes.txt", database("classes", sound_class("A/R")),
     "colour-code", "f761c9c577d9b0c7"),
    ("classes.txt", database("classes", sound_class("Näkki", "Colour \t=  red")),
     "unknown-key", "ab6eeace8fac7a26"),
    ("classes.txt", database("classes", sound_class("W" * 1100, "x" * 1100)),
     "missing-equals", "3c52ea4568a3a141"),
    ("classes.txt", "// class database file\n",
     "bad-header", "24c0a4a26d585e0d"),
    ("PLAYER.DAT", patched(sample("rok/PLAYER.DAT"), 285 + 73, [9]),
     "rok-bad-code", "1c0b310c84b7f982"),
    ("PLAYER.DAT", sample("rok/PLAYER.DAT")[:-1],
     "rok-partial-record", "ef5703eff94f1db1"),
    ("UROLL.TXT", sample("unforgiven/UROLL.TXT").replace(b"Races", b"R\x84ces"),
     "unforgiven-non-ascii", "ffd9e16c12504b36"),
    ("monst.c", monster(level="2 * 100, 0, 0, 0, 0"),
     "nethack-number-range", "a150a549bfffc674"),
    ("monst.c", monster("i" * 300) * 2,
     "nethack-duplicate-name", "2fa9b8d98ca3f2ba"),
    ("monst.c", monster(generation="8").replace('"imp"', 'NAM("imp")'),
     "nethack-frequency", "f59e46a1b1832bf9"),
    ("monst.c", monster(flags="M1_FLY|M2_ELF, 0, 0"),
     "nethack-wrong-family", "8770c69d54ac9e4d"),
    ("monst.c", "#define BITE ATTK(AT_BITE, 1, 1)\n",
     "nethack-argument-count", "ac26f40387fc9e75"),
    ("monst.c", table("ABA"),
     "nethack-split-class", "1f40f3a388ff0c17"),
]


class Fingerprints(GameCase):
    def test_they_are_those_of_the_first_release(self):
        for name, content, rule, fingerprint in PINNED:
            with self.subTest(fingerprint):
                log = json.loads(self.dclint("--format=sarif", self.write(name, content).name).out)
                self.assertIn((rule, fingerprint),
                              [(result["ruleId"], result["partialFingerprints"]["dclint/v1"])
                               for result in log["runs"][0]["results"]])
