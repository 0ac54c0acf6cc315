"""Naming and changing many fragments, checking many designs, and asking about many records."""

import itertools
import re
import shutil
from pathlib import Path

import designs
from support import STOCK, TESTDATA, database, records
from timing import Cost, Side, best_in_turn, compare, dclint, process, time_row


def fragments_of(folder: Path) -> list[Path]:
    return sorted(folder.glob("*/*.txt"))


def name_fragments(what: str, folder: Path, status: int) -> None:
    named, whole = fragments_of(folder), dclint(folder, status=status)
    compare(f"naming {len(named):,} {what} / their folder", dclint(*named, status=status), whole, 3)
    compare("  as the hook does", dclint("--whole-design", *named, status=status), whole, 3)


def naming_stock(folder: Path) -> None:
    """One file for each record, as the default databases' maintainer keeps them."""
    for text in (STOCK / "2023").glob("*.txt"):
        (folder / text.stem).mkdir()
        for number, piece in enumerate(re.split(rb"(?m)^(?=\\\(BEGIN\))", text.read_bytes())):
            (folder / text.stem / f"{number:05}.txt").write_bytes(piece)
    name_fragments("stock fragments", folder, 1)


def naming(folder: Path) -> None:
    pair = [designs.classes_in_fragments(folder / str(count), count) for count in (5000, 500)]
    name_fragments("class fragments", pair[0], 0)
    compare("naming ten times the fragments", *(dclint(*fragments_of(path)) for path in pair), 12)


def demos_with_a_baseline(folder: Path, count: int) -> Side:
    for number in range(count):
        shutil.copytree(TESTDATA / "demo", folder / str(number))
    dclint(f"--write-baseline={folder}/accepted.json", folder)()
    return dclint(f"--baseline={folder}/accepted.json", folder)


def many_designs(folder: Path) -> None:
    compare("ten times the designs, with a baseline",
            *(demos_with_a_baseline(folder / str(count), count) for count in (500, 50)), 12)


def half_used(folder: Path, count: int) -> list[Path]:
    """Two designs in which every monster differs, and half of the items are only mentioned."""
    return [designs.monsters(folder / f"{size}{count}", count, lambda i, size=size: (
        f"size = {size}\n{'item = ' if i % 2 else 'Special Ability = Likes,'}{designs.word(i)}"))
            for size in ("small", "large")]


def asking(folder: Path) -> None:
    pairs = [half_used(folder, count) for count in (9000, 900)]
    for words in (["uses", "item", designs.word(1)], ["unused", "item"]):
        compare(f"{words[0]}, with ten times the records",
                *(dclint(*words, pair[0]) for pair in pairs), 12)
    compare("compare, with ten times the records",
            *(dclint("compare", *pair, status=1) for pair in pairs), 12)


def changing(folder: Path, count: int = 10000) -> None:
    """Every fragment changes. Most of the time is the disk's, so a copy is the yardstick."""
    design = designs.save(folder / "design", races=database("races", "name = Elf\nmaxage = 900"))
    (design / "monsters").mkdir()
    for number in range(count):
        (design / "monsters" / f"{number:05}.txt").write_text(
            (records if number else lambda body: database("monsters", body))(
                f"name = m{number}\narmor class = +5\nhit dice = 1\nmovement rate = 9\nRace = Elf"))
    copy, spare_names = folder / "copy", map(str, itertools.count())

    def copying() -> Cost:
        if copy.exists():
            copy.rename(folder / next(spare_names))
        return Cost(process(shutil.which("cp"), "-r", design, copy)().seconds +
                    process(shutil.which("sync"), "-f", copy)().seconds)

    commands = {"--fix": ["--fix"], "rename": ["rename", "race", "Elf", "Fay"], "undo": ["undo"]}
    copied, *costs = best_in_turn(copying, *(dclint(*words, copy) for words in commands.values()),
                                  rounds=3)
    for name, cost in zip(commands, costs):
        time_row(f"{name} in {count:,} fragments / cp and sync", cost, copied, 4)
