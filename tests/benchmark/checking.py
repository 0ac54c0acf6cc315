"""Whole checks against inih, and against smaller ones. The second argument names `inih-parse`."""

import shutil
import sys
from pathlib import Path

import designs
import play
from extremes import EXTREMES
from support import STOCK
from timing import MEGABYTE, compare, compare_growth, dclint, process, row


def against(work: str, path: Path, yardstick: str, target: float, status: int = 0) -> None:
    inputs = sorted(path.glob("*.txt")) if path.is_dir() else [path]
    ours, _ = compare(work, dclint(path, status=status), process(yardstick, *inputs), target)
    size = sum(file.stat().st_size for file in inputs)
    row("  peak memory / (4 x input + 8 MB)", ours.peak / (4 * size + 8 * MEGABYTE), 1.0,
        f"{ours.peak / MEGABYTE:.1f} MB for {size / MEGABYTE:.2f} MB")


def stock(_: Path) -> None:
    design, items = STOCK / "2023", STOCK / "2023" / "items.txt"
    against("the stock design / inih", design, sys.argv[2], 1.5, status=1)
    compare("dump of the stock items / checking that file", dclint("dump", items),
            dclint(items, status=1), 3)
    compare("--diff --unsafe-fixes on the stock design / checking it",
            dclint("--diff", "--unsafe-fixes", design, status=1), dclint(design, status=1), 3)


def classes(folder: Path) -> None:
    path = designs.classes_in_a_design(folder / "clean", 9990) / "classes.txt"
    against("9,990 clean classes / inih", path, sys.argv[2], 0.8)
    path = designs.classes(folder / "small", 22) / "classes.txt"
    against("a 16 KB class file / cat", path, shutil.which("cat"), 1.2)


def pairs(folder: Path) -> None:
    for number, (work, shape, target, status) in enumerate(play.SHAPES):
        against(f"{work} / inih", play.design(folder / str(number), **shape), sys.argv[2], target,
                status)


def growth(folder: Path) -> None:
    for name, status in (("records", 0), ("references", 0), ("findings", 1)):
        build = getattr(designs, f"many_{name}")
        compare_growth(f"ten times the {name}", *(
            dclint("--format=gcc", build(folder / f"{name}{count}", count), status=status)
            for count in (50000, 5000)), 11)


def extremes(folder: Path) -> None:
    for number, extreme in enumerate(EXTREMES):
        (folder / str(number)).mkdir()
        extreme.build(folder / str(number))
        cost = dclint(folder / str(number), status=extreme.status)()
        row(f"{extreme.name}: seconds", cost.seconds, 5, f"{cost.peak / MEGABYTE:.0f} MB")
