"""Names and changes many fragments, checks many designs, and prints each ratio by its target.

usage: scaling.py, with DCLINT naming a release build
"""

import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import designs
from support import DCLINT, STOCK, TESTDATA, database, records
from timing import check, time_row, turn_about


def stock_in_fragments(folder):
    """One file for each record, as the default databases' maintainer keeps them."""
    for text in (STOCK / "2023").glob("*.txt"):
        (folder / text.stem).mkdir(parents=True)
        for number, piece in enumerate(re.split(rb"(?m)^(?=\\\(BEGIN\))", text.read_bytes())):
            (folder / text.stem / f"{number:05}.txt").write_bytes(piece)
    return folder


def fragments_of(folder):
    return sorted(folder.glob("*/*.txt"))


def naming(what, folder):
    named = fragments_of(folder)
    whole = check, folder
    turn_about(f"naming {len(named):,} {what} / their folder", (check, *named), whole, 3)
    turn_about("  as the hook does", (check, "--whole-design", *named), whole, 3)


def demos_with_a_baseline(folder, count):
    for number in range(count):
        shutil.copytree(TESTDATA / "demo", folder / str(number))
    check(f"--write-baseline={folder}/accepted.json", folder)
    return check, f"--baseline={folder}/accepted.json", folder


def elapsed(*commands):
    start = time.perf_counter()
    for command in commands:
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def changing(folder, count):
    """Every fragment changes. Most of the time is the disk's, so a copy is the yardstick."""
    designs.save(folder, races=database("races", "name = Elf"))
    (folder / "monsters").mkdir()
    for number in range(count):
        (folder / "monsters" / f"{number:05}.txt").write_text(
            (records if number else lambda body: database("monsters", body))(
                f"name = m{number}\narmor class = +5\nRace = Elf"))
    commands = {"--fix": ["--fix"], "rename": ["rename", "race", "Elf", "Fay"], "undo": ["undo"]}
    rounds = []
    for number in range(3):
        copy = f"{folder}-{number}"
        rounds.append([elapsed(["cp", "-r", folder, copy], ["sync", "-f", copy]),
                       *(elapsed([DCLINT, *words, copy]) for words in commands.values())])
    copying, *best = map(min, zip(*rounds))
    for name, seconds in zip(commands, best):
        time_row(f"{name} in {count:,} fragments / cp and sync", seconds, copying, 4)


def asking(small, large):
    for words in (["uses", "item", designs.word(1)], ["unused", "item"], ["compare"]):
        turn_about(f"{words[0]}, with ten times the records",
                   *((check, *words, *(pair if words == ["compare"] else pair[:1]))
                     for pair in (large, small)), 12)


def half_used(folder, count):
    """Two designs in which every monster differs, and half of the items are only mentioned."""
    return [designs.monsters(Path(f"{folder}-{size}"), count, lambda i, size=size: (
        f"size = {size}\n{'item = ' if i % 2 else 'Special Ability = Likes,'}{designs.word(i)}"))
            for size in ("small", "large")]


with tempfile.TemporaryDirectory() as scratch:
    if STOCK.is_dir():
        naming("stock fragments", stock_in_fragments(Path(scratch, "stock")))
    else:
        print("skipped: the stock design is not at hand")
    large, small = (designs.classes_in_fragments(Path(scratch, str(count)), count)
                    for count in (5000, 500))
    naming("class fragments", large)
    turn_about("naming ten times the fragments", (check, *fragments_of(large)),
               (check, *fragments_of(small)), 12)
    turn_about("ten times the designs, with a baseline",
               demos_with_a_baseline(Path(scratch, "many"), 500),
               demos_with_a_baseline(Path(scratch, "few"), 50), 12)
    asking(*(half_used(Path(scratch, f"asked{count}"), count) for count in (900, 9000)))
    changing(Path(scratch, "changing"), 10000)
