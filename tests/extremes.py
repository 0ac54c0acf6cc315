"""Designs built to be as hard as possible, for the tests and the benchmark alike."""

import random
from collections import namedtuple

from support import database, sound_class

Extreme = namedtuple("Extreme", "name status words build")


def files(**makers):
    def build(folder):
        for stem, make in makers.items():
            content = make()
            (folder / f"{stem}.txt").write_bytes(
                content.encode() if isinstance(content, str) else content)
    return build


def one_class(line, count=1):
    return lambda: database("classes", sound_class("Warden", *map(line, range(count))))


def sparse_file(folder):
    with open(folder / "classes.txt", "wb") as file:
        file.truncate(3 << 30)


def word(number):
    return "".join(random.Random(number).choices("abcdefghijklmnopqrstuvwxyz", k=12))


def items(count):
    return database("items", *(f"name = {word(i)}" for i in range(count)))


def misspelt_item(number):
    return f"Starting Equipment = {word(number)[1:]}"


EXTREMES = [
    Extreme("a 3 GiB file", 2, "file size limit", sparse_file),
    Extreme("a 30 MB line", 2, "line 7 is longer than the line length limit",
            files(classes=one_class(lambda _: "Key = " + "x" * 30000000))),
    Extreme("500,000 open brackets", 2, "the brackets pass the dice nesting limit",
            files(classes=one_class(lambda _: "StrengthBonusDice = " + "(" * 500000))),
    Extreme("200,000 baseclasses", 1, "199998  too-many-baseclasses",
            files(classes=one_class(lambda i: f"Baseclass = b{i}", 200000))),
    Extreme("200,000 special abilities", 0, "nothing to mend",
            files(classes=one_class(lambda i: f"Special Ability = s{i}", 200000))),
    Extreme("one name 200,000 times", 1, "199999  duplicate-name",
            files(classes=lambda: database("classes", *[sound_class("Warden")] * 200000))),
    Extreme("200,000 classes that are only a name", 1, "190001  too-many-records",
            files(classes=lambda: database("classes", *(f"name = c{i}" for i in range(200000))))),
    Extreme("50,000 misspelt items", 1, f"did you mean `{word(9)}`",
            files(classes=one_class(misspelt_item, 50000), items=lambda: items(50000))),
    Extreme("50,000 items like no other", 1, "50000  unknown-item",
            files(classes=one_class(lambda i: f"Starting Equipment = {word(i + 50000)}", 50000),
                  items=lambda: items(50000))),
    Extreme("100,000 unknown races on a line", 1, "100000  unknown-race",
            files(classes=one_class(lambda _: "StrengthBonusDice = 1" + "+Race_\\X" * 100000),
                  races=lambda: database("races"))),
    Extreme("10 MB of random bytes", 1, "bad-header",
            files(classes=lambda: random.Random(1).randbytes(10000000))),
    Extreme("10 MB of random bytes after a header", 1, "nul-byte",
            files(classes=lambda: database("classes").encode()
                  + random.Random(1).randbytes(10000000))),
]
