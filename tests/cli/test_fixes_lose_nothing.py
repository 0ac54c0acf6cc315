"""Cuts designs into fragments at random bytes, damages them and makes every fix.

This file joins the bytes and finds the records itself, so that it does not share a mistake with
dclint's reader. STOCK_ROUNDS=20 runs it that often on the default databases' fragments.
"""

import os
import random
import re
import shutil
import unittest
from collections import Counter
from difflib import SequenceMatcher

from support import HEADERS, STOCK, TESTDATA, Case, posix_only

STOCK_ROUNDS = int(os.environ.get("STOCK_ROUNDS", "0"))
BEGIN, END = rb"\(BEGIN)", rb"\(END)"
REMARK = re.compile(rb"remark\d+")


def copied(folder):
    """What `copy folder\\*txt` makes."""
    files = sorted(folder.glob("*.txt"), key=lambda path: path.name.lower())
    return b"".join(path.read_bytes().split(b"\x1a")[0] for path in files)


def split_records(stem, text):
    """The lines of each record that the editor reads."""
    is_special = stem == "specialAbilities"
    records = [[]]
    is_open = not is_special
    lines = text.splitlines()
    # The editor refuses a file with lines above its header, and so has stored none of those.
    header = next((i for i, line in enumerate(lines[:20]) if b"database file" in line), 0)
    for line in lines[header + 1:]:
        start = line if is_special else line.upper()
        if start == BEGIN if is_special else start.startswith(BEGIN):
            records.append([])
            is_open = True
        elif start.startswith(END) or line.upper().startswith(BEGIN):
            is_open = False
        elif is_open and not line.startswith(b"\\\\" if is_special else b"//") and line.strip():
            if is_special and line.startswith(b"-") and records[-1]:
                records[-1][-1] += b"\n" + line
            else:
                records[-1].append(line)
    return records


def stored_records(stem, text):
    """From each name that the editor stores to the other lines of its record."""
    is_special = stem == "specialAbilities"
    stored = {}
    for lines in split_records(stem, text):
        name, others, is_template = b"", [], False
        for line in lines:
            key, equals, value = (part.strip(b" \t") for part in line.partition(b"="))
            if is_special and not equals:
                break
            if not is_special:
                key, value = key.lower(), re.sub(rb'^"(.*)"$', rb"\1", value)
            if equals and key == b"name":
                name = value
            elif equals and not line.startswith(b"\xa0"):
                others.append(line)
            if key == b"id name":
                is_template = value.lower() == b"template"
        if name and name.lower() != b"template" and not is_template:
            if is_special or name not in stored:
                stored[name] = others
    return stored


def is_alike(old, new):
    old, new = (re.sub(rb"[^a-z0-9]", b"", text.lower()) for text in (old, new))
    return old.startswith(new) or SequenceMatcher(None, old, new, False).ratio() > 0.7


def is_heir(lines, now):
    """A mended delimiter may split a record, but another record must not take over its name."""
    return (not lines or not now or not set(lines).isdisjoint(now) or
            any(is_alike(old, new) for old in lines for new in now))


def lost_records(before, after, may_rename):
    gone = [name for name in before if name not in after or not is_heir(before[name], after[name])]
    spare = [name for name in after if name not in before and may_rename]
    lost = []
    for name in gone:
        heirs = [new for new in spare if is_alike(name, new) and is_heir(before[name], after[new])]
        if heirs:
            spare.remove(heirs[0])
        else:
            lost.append(name)
    return lost


def damage(rng, lines):
    """One of the slips that a fix may try to mend."""
    delimiters = [i for i, line in enumerate(lines) if line.startswith((BEGIN, END))]
    names = [i for i, line in enumerate(lines) if line.lower().startswith(b"name")]
    at = rng.choice(rng.choice([delimiters, names, []]) or range(len(lines)))
    line, other = lines[at].rstrip(b"\r\n"), lines[rng.choice(names or [0])]
    ending, spot = lines[at][len(line):], rng.randrange(len(line) + 1)
    remark = b"remark%d" % rng.randrange(10 ** 9) if at in delimiters else b"note"
    lines[at] = rng.choice([
        b"",
        line,
        lines[at] * 2,
        rng.choice([b" ", b"\xa0", b"\xef\xbb\xbf", b"// "]) + lines[at],
        line + rng.choice([b" ", b"\xa0", b" // " + remark, b" " + remark]) + ending,
        line[:spot] + line[spot + 1:] + ending,
        line[:spot] + rng.choice([b"+", b'"', b",", b"\xc3\xa4", b"/R"]) + line[spot:] + ending,
        line.lower() + ending,
        # Another record's name, where mending would make it count.
        lines[at] + rng.choice([b"\xa0" + other, other.replace(b"=", b""), other[1:]]),
        b" " + BEGIN + ending + other + b"stray = 1" + ending + END + ending + lines[at],
        END + BEGIN + ending + other + b"stray = 1" + ending + lines[at],
    ])


def damaged(rng, text, slips):
    lines = text.splitlines(keepends=True)
    for _ in range(slips if lines else 0):
        damage(rng, lines)
    return b"".join(lines)


def cut(rng, text, count):
    ends = sorted(rng.randrange(len(text) + 1) for _ in range(count))
    return [text[start:end] for start, end in zip([0, *ends], [*ends, len(text)])]


@posix_only
class FixesLoseNothing(Case):
    def lay_out(self, rng, pieces):
        """Writes each database's fragments, and for some the joined file too."""
        shutil.rmtree(self.folder / "game", ignore_errors=True)
        for stem, fragments in pieces.items():
            for number, fragment in enumerate(fragments):
                self.write(f"game/{stem}/{number:05}.txt", fragment)
            if rng.random() < 0.3:
                self.write(f"game/{stem}.txt", copied(self.folder / "game" / stem))

    def texts(self):
        game = self.folder / "game"
        return {(path.stem, path.suffix): copied(path) if path.is_dir() else path.read_bytes()
                for path in game.iterdir() if path.stem in HEADERS}

    def fix_and_compare(self, counts, seed):
        for options in [], ["--unsafe-fixes"]:
            before = self.texts()
            said = self.dclint("--fix", *options, "game").out
            counts["unfinished"] += "only so many fixes" in said
            counts["fixes"] += int((re.findall(r"^Made (\d+) fix", said, re.M) or [0])[0])
            counts.update(re.findall(r"left out, because it would (lose the|\w+ \w+)", said))
            for (stem, suffix), after in self.texts().items():
                old = before[stem, suffix]
                records = stored_records(stem, old)
                lost = lost_records(records, stored_records(stem, after), bool(options))
                lost += set(REMARK.findall(old)) - set(REMARK.findall(after))
                counts["records"] += len(records)
                counts["lost"] += len(lost)
                with self.subTest(seed=seed, file=stem + suffix, options=options):
                    self.assertEqual(lost, [])

    def test_small_designs(self):
        designs = [{path.stem: path.read_bytes() for path in sorted(folder.glob("*.txt"))}
                   for folder in (TESTDATA / "demo", TESTDATA / "conformance" / "saved-design")]
        counts = Counter()
        for seed in range(int(os.environ.get("ROUNDS", "40"))):
            rng = random.Random(seed)
            self.lay_out(rng, {
                stem: cut(rng, damaged(rng, text, rng.randrange(5)), rng.randrange(4))
                for stem, text in rng.choice(designs).items() if stem in HEADERS})
            self.fix_and_compare(counts, seed)
        print("#", dict(counts))
        # Fixes were made, and some that would have lost a record were on offer.
        self.assertGreater(counts["fixes"], 100)
        self.assertEqual(counts["unfinished"], 0)
        self.assertGreater(counts["lose the"], 5)

    @unittest.skipUnless(STOCK_ROUNDS, "STOCK_ROUNDS is not set")
    def test_the_default_databases(self):
        """The first round takes the fragments as they are."""
        folders = [STOCK / "2023-fragments" / stem for stem in HEADERS]
        counts = Counter()
        for seed in range(STOCK_ROUNDS):
            rng = random.Random(seed)
            self.lay_out(rng, {
                folder.name: cut(rng, damaged(rng, copied(folder), 40), 150) if seed else
                [path.read_bytes() for path in sorted(folder.glob("*.txt"),
                                                      key=lambda path: path.name.lower())]
                for folder in folders if folder.is_dir()})
            self.fix_and_compare(counts, seed)
        print("#", dict(counts))

    def test_the_oracle_sees_a_loss(self):
        text = b"//\n\\(BEGIN)\nname = Awl\ncost = 1\n\\(END)\n\\(BEGIN)\nname = Club\n\\(END)\n"
        before = stored_records("items", text)
        for worse, lost in ((text.replace(b")\n\\(B", b")\\(B"), b"Club"),
                            (b"//\nname = Awl\nweight = 70\n" + text, b"Awl")):
            self.assertEqual(lost_records(before, stored_records("items", worse), True), [lost])
