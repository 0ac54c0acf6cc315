"""Checks a design of 255 levels, and prints each ratio by its target.

usage: levels.py MEASURE, with DCLINT naming a release build
"""

import shutil
import tempfile
from pathlib import Path

import level_files
from measuring import MEGABYTE, compare
from support import DCLINT, TESTDATA
from timing import row, time_row

CLEAN = TESTDATA / "conformance" / "levels" / "clean"


def design(folder, count):
    """Each level has every type of event, and scripts. Its NPCs are missing, so it has findings."""
    shutil.copytree(TESTDATA / "conformance" / "saved-design", folder)
    levels = range(1, count + 1)
    for level in levels:
        shutil.copyfile(CLEAN / "Level001.lvl", folder / f"Level{level:03}.lvl")
    if count:
        (folder / "game.dat").write_bytes(level_files.game(levels))
    return folder


def rows(work, first, second, target, status=1):
    (time, peak), (other_time, other_peak) = compare([DCLINT, *first], [DCLINT, *second], 21,
                                                     (status, status))
    time_row(work, time, other_time, target)
    row("  peak memory", peak / other_peak, target,
        f"{peak / MEGABYTE:.1f} MB and {other_peak / MEGABYTE:.1f} MB")


with tempfile.TemporaryDirectory() as scratch:
    large, small, bare = (design(Path(scratch, str(count)), count) for count in (255, 51, 0))
    rows("255 levels / 51 levels", [large], [small], 5.5)
    rename = "rename", "item", "Reed Bow", "Bow"
    rows("  a rename that they refuse", [*rename, large], [*rename, small], 5.5, status=2)
    rows("classes.txt beside 255 levels / beside none", [large / "classes.txt"],
         [bare / "classes.txt"], 1.2)
