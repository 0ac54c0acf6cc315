"""Prints each ratio by its target.

usage: run.py MEASURE INIH_PARSE [PART...], with DCLINT naming a release build
"""

import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import checking
import levels
import scaling
import server
from support import STOCK

ON_STOCK = [checking.stock, server.editing, scaling.naming_stock]
PARTS = [*ON_STOCK, checking.classes, checking.pairs, server.replacing, server.opening,
         checking.growth, scaling.naming, scaling.many_designs, scaling.asking, levels.levels,
         checking.extremes, scaling.changing]

wanted = sys.argv[3:] or [part.__name__ for part in PARTS]
for part in map({part.__name__: part for part in PARTS}.__getitem__, wanted):
    print(f"# {part.__name__}", flush=True)
    if part in ON_STOCK and not STOCK.is_dir():
        print("skipped: the stock design is not at hand")
        continue
    with tempfile.TemporaryDirectory() as scratch:
        part(Path(scratch))
        # Some disks take milliseconds to free a file, but can free many at once.
        with ThreadPoolExecutor(32) as pool:
            pool.map(Path.unlink, filter(Path.is_file, Path(scratch).rglob("*")))
