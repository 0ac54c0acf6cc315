"""Measures whole processes against each other, turn about, and prints each ratio by its target.

usage: run.py MEASURE INIH_PARSE, with DCLINT naming a release build
"""

import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

import designs
import play
from extremes import EXTREMES
from lsp.client import Client
from measuring import MEGABYTE, compare, run
from support import DCLINT, STOCK
from timing import row, time_row

INIH = sys.argv[2]


def size_of(paths):
    return sum(path.stat().st_size for path in paths)


def against(work, path, yardstick, inputs, target, rounds, status=0):
    (ours, peak), (theirs, _) = compare([DCLINT, path], [yardstick, *inputs], rounds, (status, 0))
    size = size_of(inputs)
    time_row(work, ours, theirs, target)
    row("  peak memory / (4 x input + 8 MB)", peak / (4 * size + 8 * MEGABYTE), 1.0,
        f"{peak / MEGABYTE:.1f} MB for {size / MEGABYTE:.2f} MB")


def speed(folder):
    path = designs.classes_in_a_design(folder / "clean", 9990) / "classes.txt"
    against("9,990 clean classes / inih", path, INIH, [path], 1.0, 41)
    path = designs.classes(folder / "small", 22) / "classes.txt"
    against("a 16 KB class file / cat", path, shutil.which("cat"), [path], 1.2, 501)
    if STOCK.is_dir():
        stock = STOCK / "2023"
        against("the stock design / inih", stock, INIH, sorted(stock.glob("*.txt")), 1.5, 101, 1)
    else:
        print("skipped: the stock design is not at hand")


def dump():
    if STOCK.is_dir():
        path = STOCK / "2023" / "items.txt"
        (ours, _), (theirs, _) = compare([DCLINT, "dump", path], [DCLINT, path], 101, (0, 1))
        time_row("dump of the stock items / checking that file", ours, theirs, 3)


def many_pairs(folder):
    for number, (work, shape, target, status) in enumerate(play.SHAPES):
        path = play.design(folder / f"pairs{number}", **shape)
        against(f"{work} / inih", path, INIH, sorted(path.glob("*.txt")), target, 11, status)


def edit_to_findings():
    """Each edit moves the stock classes' one finding by a line, so each gets new findings."""
    if not STOCK.is_dir():
        return
    path = STOCK / "2023" / "classes.txt"
    client = Client()
    client.request("initialize", {"capabilities": {}})
    client.notify("textDocument/didOpen", {"textDocument": {
        "uri": path.as_uri(), "version": 0, "text": path.read_bytes().decode("cp1252")}})
    client.settle()
    place = {"line": 1, "character": 0}
    edits, colds = [], []
    for version in range(1, 102):
        start = time.perf_counter()
        client.notify("textDocument/didChange", {
            "textDocument": {"uri": path.as_uri(), "version": version},
            "contentChanges": [{"range": {"start": place, "end": place}, "text": "//\r\n"}]})
        [finding] = client.inbox.get()["params"]["diagnostics"]
        edits.append(time.perf_counter() - start)
        assert finding["range"]["start"]["line"] == 403 + version
        colds.append(run([DCLINT, path.parent], 1)[0])
    client.stop()
    time_row("an edit in the language server / a cold check", statistics.median(edits),
             statistics.median(colds), 0.5)


def growth(folder):
    for name, status in (("records", 0), ("references", 0), ("findings", 1)):
        build = getattr(designs, f"many_{name}")
        large, small = ([DCLINT, "--format=gcc", build(folder / f"{name}{count}", count)]
                        for count in (50000, 5000))
        measured = compare(large, small, 15, (status, status))
        for index, what, unit, scale in ((0, "time", "ms", 1e3), (1, "memory", "MB", 1 / MEGABYTE)):
            ten, one = (side[index] * scale for side in measured)
            row(f"ten times the {name}: {what}", ten / one, 11, f"{ten:.1f} and {one:.1f} {unit}")


def extremes(folder):
    for number, extreme in enumerate(EXTREMES):
        (folder / str(number)).mkdir()
        extreme.build(folder / str(number))
        seconds, peak = run([DCLINT, folder / str(number)], extreme.status)
        row(f"{extreme.name}: seconds", seconds, 5, f"{peak / MEGABYTE:.0f} MB")


with tempfile.TemporaryDirectory() as scratch:
    speed(Path(scratch))
    dump()
    many_pairs(Path(scratch))
    edit_to_findings()
    growth(Path(scratch))
    extremes(Path(scratch))
