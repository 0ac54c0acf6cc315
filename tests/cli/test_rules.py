"""Runs the cases in testdata/rules, whose format testdata/README.md describes."""

import hashlib
import json
import os
import re
from dataclasses import dataclass, field

from support import (HEADERS, PLAY_RULES, PLAYS, TESTDATA, WITHOUT_PLAY, WITHOUT_WORLD,
                     WORLD_RULES, Case, records)

ABILITIES = "Strength Intelligence Wisdom Dexterity Constitution Charisma".split()
WORDS = {
    "$SOUND": "Baseclass = warden\nHitDiceBaseclass = warden",
    "$ABILITIES": records(*(f"name = {name}" for name in ABILITIES)).strip(),
    "$PLAYS": PLAYS,
    "$LEVELS": "\n".join(f"ExpLevel = {level}000" for level in range(4)),
    "$DICE": "\n".join(f"HitDice = {level},1,8,0" for level in range(1, 5)),
    "$TABLE": "0," * 24 + "2", "$24": "0," * 23 + "2", "$22": "0," * 21 + "2",
    "<CR>": "\r", "<LF>": "\n", "<SPACE>": " ", "<NUL>": "\0", "<BOM>": "ï»¿", "<CTRL-Z>": "\x1a",
    "<NBSP>": "\xa0",
}
GROUPS = {"Any database", "Classes", "Across a design", "In play", "Scripts", "House rules"}
PINS = TESTDATA / "stored" / "rule-cases.txt"
GROUPS_TESTED_IN_GAMES = {"NetHack", "ROK", "Dungeons of the Unforgiven"}


@dataclass
class Mark:
    file: str
    line: int
    rule: str
    words: str
    columns: tuple
    safe: bool = None
    fixed: str = ""


@dataclass
class Design:
    title: str
    files: dict = field(default_factory=dict)
    marks: list = field(default_factory=list)


def expand(line):
    if line.startswith("$("):
        line = "\\(BEGIN)\n" + line[2:-1].replace(";", "\n") + "\n\\(END)"
    line = re.sub(r"<(\d+) ([^>]+)>", lambda match: match[2] * int(match[1]), line)
    for word, text in WORDS.items():
        line = line.replace(word, text)
    return line


def read_designs(path):
    designs = []
    number = 0
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("== "):
            design = Design(line[3:])
            designs.append(design)
        elif match := re.fullmatch(r"-- (\S+) from (\S+)", line):
            name = match[1]
            design.files[name] = (TESTDATA / match[2] / name).read_bytes()
        elif match := re.fullmatch(r"-- (\S+)( without header)?", line):
            name = match[1]
            header = None if match[2] else HEADERS.get(name.removesuffix(".txt"))
            design.files[name] = f"{header}\n//\n" if header else ""
        elif match := re.fullmatch(r"(?:!| *(\^+)) ([a-z8-]+): (.*)", line):
            columns = (match.start(1) + 1, match.end(1) + 1) if match[1] else None
            design.marks.append(Mark(name, number, match[2], match[3], columns))
        elif match := re.fullmatch(r"event (\d+)", line):
            number = int(match[1])
        elif match := re.fullmatch(r"(un)?safe fix: ?(.*)", line):
            design.marks[-1].safe, design.marks[-1].fixed = not match[1], expand(match[2])
        else:
            number = design.files[name].count("\n") + 1
            design.files[name] += (expand(line) + "\n").replace("<EOF>\n", "")
    return designs


def digest(value):
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:12]


def options_for(rule):
    return () if rule in WORLD_RULES else (WITHOUT_WORLD if rule in PLAY_RULES else WITHOUT_PLAY,)


CASES = [(path.stem, design) for path in sorted((TESTDATA / "rules").glob("*.txt"))
         for design in read_designs(path)]


class Rules(Case):
    def write_design(self, design, folder="."):
        for name, content in design.files.items():
            self.write(f"{folder}/{name}", content.encode() if name.endswith(".json") else content)

    def baselines(self, folders, options):
        """What a baseline holds for each of these designs."""
        self.write("b.json", '{"version":1, "accepted":{}, "identities":{"a":{"b":{"c":1}}}}')
        self.dclint("--write-baseline=b.json", *options, *folders, status=0)
        stored = json.loads(self.read("b.json"))
        return {folder: [entry for way in ("accepted", "identities")
                         for entry in stored[way].items() if entry[0].startswith(f"{folder}/")]
                for folder in folders}

    def test_what_a_baseline_knows_a_finding_by_never_changes(self):
        # No baseline is written past a limit.
        cases = {digest([design.files, [(mark.line, mark.rule) for mark in design.marks]]):
                 (rule, design) for rule, design in CASES
                 if design.marks and all("-limit" not in mark.rule for mark in design.marks)}
        today = {}
        for options in {options_for(rule) for rule, _ in cases.values()}:
            folders = [key for key, (rule, _) in cases.items() if options_for(rule) == options]
            for folder in folders:
                self.write_design(cases[folder][1], folder)
            today |= {key: digest(held) for key, held in self.baselines(folders, options).items()}
        pins = dict(line.split() for line in PINS.read_text().splitlines())
        if os.environ.get("PIN"):
            pins = {key: pins.get(key, today[key]) for key in sorted(today)}
            PINS.write_text("".join(f"{key} {pin}\n" for key, pin in pins.items()))
        self.assertEqual([(rule, design.title) for key, (rule, design) in cases.items()
                          if pins.get(key, today[key]) != today[key]], [])
        self.assertEqual({rule for rule, _ in cases.values()},
                         {rule for key, (rule, _) in cases.items() if key in pins},
                         "run this with PIN=1 to add the new cases")

    def run_design(self, design, options):
        self.write_design(design)
        findings = self.findings(*options)
        marks = sorted(design.marks, key=lambda mark: (mark.file, mark.line))
        self.assertEqual([(found["file"].replace("\\", "/"), found["line"], found["rule"])
                          for found in findings],
                         [(mark.file, mark.line, mark.rule) for mark in marks])
        for found, mark in zip(findings, marks):
            self.assertIn(mark.words, found["message"])
            self.assertEqual(found.get("fix", {}).get("safe"), mark.safe, found)
            if mark.columns:
                self.assertEqual((found["column"], found["end_column"]), mark.columns, found)

        if any(mark.fixed for mark in marks):
            self.dclint("--fix", "--unsafe-fixes", *options)
            for mark in marks:
                self.assertIn(mark.fixed, self.read(mark.file))

    def test_each_rule_fires_and_nearly_fires(self):
        for rule in self.json("explain")["rules"]:
            self.assertIn(rule["group"], GROUPS | GROUPS_TESTED_IN_GAMES)
            self.assertEqual(rule["group"] == "In play", rule["id"] in PLAY_RULES, rule["id"])
            if rule["group"] in GROUPS:
                designs = read_designs(TESTDATA / "rules" / f"{rule['id']}.txt")
                fires = {any(mark.rule == rule["id"] for mark in design.marks)
                         for design in designs}
                self.assertEqual(fires, {True, False}, rule["id"])


for rule, design in CASES:
    setattr(Rules, f"test_{rule}: {design.title}",
            lambda self, rule=rule, design=design: self.run_design(design, options_for(rule)))
