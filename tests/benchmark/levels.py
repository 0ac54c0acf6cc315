"""A design of 255 levels."""

import shutil
from pathlib import Path

import level_files
from support import TESTDATA
from timing import compare_growth, dclint

CLEAN = TESTDATA / "conformance" / "levels" / "clean"


def design(folder: Path, count: int) -> Path:
    """Each level has every type of event, and scripts. Its NPCs are missing, so it has findings."""
    shutil.copytree(TESTDATA / "conformance" / "saved-design", folder)
    numbers = range(1, count + 1)
    for level in numbers:
        shutil.copyfile(CLEAN / "Level001.lvl", folder / f"Level{level:03}.lvl")
    if count:
        (folder / "game.dat").write_bytes(level_files.game(numbers))
    return folder


def levels(folder: Path) -> None:
    large, small, bare = (design(folder / str(count), count) for count in (255, 51, 0))
    compare_growth("255 levels / 51 levels", dclint(large, status=1), dclint(small, status=1), 5.5)
    rename = "rename", "item", "Reed Bow", "Bow"
    compare_growth("  a rename that they refuse",
                   *(dclint(*rename, path, status=2) for path in (large, small)), 5.5)
    compare_growth("classes.txt beside 255 levels / beside none", *(
        dclint(path / "classes.txt", status=1) for path in (large, bare)), 1.2)
