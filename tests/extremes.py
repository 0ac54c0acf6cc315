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


def abilities(*bodies):
    return files(specialAbilities=lambda: database("specialAbilities", *(
        f"name = {word(i)}\n{body()}" for i, body in enumerate(bodies))))


def script(first, line=str, count=0, last=""):
    return lambda: "\n-".join([f"[OnStep] = {first}", *map(line, range(count)), last])


def entries(entry, count):
    return lambda: "\n".join(map(entry, range(count)))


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
    Extreme("a 5 MB script", 2, "script size limit",
            abilities(script("", lambda _: "$SA_REMOVE();" * 80, 5000))),
    Extreme("500,000 open brackets in a script", 2, "script nesting limit",
            abilities(script("$RETURN " + "(" * 500000))),
    Extreme("100,000 blocks inside one another", 2, "script nesting limit",
            abilities(script("", lambda _: "$IF (1) {", 100000))),
    Extreme("a sum of 500,000 terms", 0, "nothing to mend",
            abilities(script("$RETURN 0", lambda _: "+# 1", 500000, ";"))),
    Extreme("100,000 tests in one condition", 0, "nothing to mend",
            abilities(script("$VAR a; a = 1; $RETURN a == 0", "|| a == {}".format, 100000, ";"))),
    Extreme("100,000 variables, and one misspelt", 1, f"did you mean `{word(9)}`",
            abilities(script("", lambda i: f"$VAR {word(i)};", 100000, f"{word(9)[1:]} = 1;"))),
    Extreme("a lost bracket after 200,000 statements", 1, "is never closed",
            abilities(script("", lambda _: "$SA_REMOVE();", 200000, "$RETURN $RANDOM(6;"))),
    Extreme("20,000 scripts that do not compile", 1, "20000  script-syntax",
            abilities(entries("[S{0}] = $RETURN $RANDM(({0});".format, 20000))),
    Extreme("20,000 scripts that are cut", 1, "20000  cut-script",
            abilities(entries("[S{0}] = $VAR a{0};\na{0} = 1;".format, 20000))),
    Extreme("50,000 calls of unknown scripts", 1, "50000  script-unknown-name",
            abilities(entries(lambda i: f'[{word(i)}] = $ForEachPossession($Myself(), "x{i}");',
                              50000))),
]
