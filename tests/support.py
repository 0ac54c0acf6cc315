"""Shared by the tests that run the command.

DCLINT names the program. DCLINT_WRAPPER names one to run it with, such as wine.
"""

import importlib.util
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TESTDATA = ROOT / "testdata"
STOCK = ROOT.parent / "shared" / "stock"
DCLINT = str(Path(os.environ.get("DCLINT", ROOT / "build" / "cli" / "dclint")).resolve())
COMMAND = [*os.environ.get("DCLINT_WRAPPER", "").split(), DCLINT]

HEADERS = {
    "classes": "// Class database file",
    "baseclass": "// BaseClass database file",
    "races": "// Race database file",
    "ability": "// Ability database file",
    "items": "// Item database file",
    "spells": "// Spell database file",
    "monsters": "// Monster database file",
    "specialAbilities": "// Special Abilities database file",
}

# The lines that make a baseclass of one level playable.
PLAYS = "\n".join(["ExpLevel = 0", "HitDice = 1,1,8,0", "THAC0 = 20",
                   *(f"Skill = Save Vs {save},15" for save in ("PPDM", "PP", "RSW", "BR", "SP"))])
REGISTRY = ROOT / "lib" / "rules" / "registry"
WORLD_RULES = re.findall(r'"(.*)", PLAY,', (REGISTRY / "world.def").read_text("utf-8"))
PLAY_RULES = re.findall(r'"(.*)", PLAY,', (REGISTRY / "play.def").read_text("utf-8")) + WORLD_RULES
# For a test whose design is only a sketch.
WITHOUT_PLAY = f"--disable={','.join(PLAY_RULES)}"
WITHOUT_WORLD = f"--disable={','.join(WORLD_RULES)}"

posix_only = unittest.skipIf(DCLINT.endswith(".exe"), "needs the POSIX build")
needs_jsonschema = unittest.skipUnless(importlib.util.find_spec("jsonschema"), "needs jsonschema")
needs_stock = unittest.skipUnless(STOCK.is_dir(), "the stock design is not at hand")


def records(*bodies):
    return "".join(f"\\(BEGIN)\n{body.strip()}\n\\(END)\n" for body in bodies)


def database(stem, *bodies):
    """A header, a comment line and the records: the first record's first key is on line 4."""
    return f"{HEADERS[stem]}\n//\n{records(*bodies)}"


def sound_class(name, *lines):
    """The body of a class with no fault of its own. Added lines start on its fourth."""
    return "\n".join([f"name = {name}", "Baseclass = warden", "HitDiceBaseclass = warden", *lines])


def sound_baseclass(name, *lines):
    """The body of a playable baseclass. Added lines start on its second."""
    return "\n".join([f"name = {name}", *lines, PLAYS])


class Case(unittest.TestCase):
    """A test that runs dclint in an empty folder of its own."""

    maxDiff = None

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="dclint test ")).resolve()
        self.addCleanup(shutil.rmtree, self.folder)

    def write(self, name, content):
        """Text is stored as Windows-1252, with its line endings as they are."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode("cp1252"))
        return path

    def read(self, name):
        return (self.folder / name).read_bytes().decode("cp1252")

    def copy(self, source, name="."):
        for path in Path(source).rglob("*"):
            if path.is_file():
                self.write(Path(name, path.relative_to(source)), path.read_bytes())

    def snapshot(self):
        """Every file, but for the record that `dclint undo` keeps."""
        files = (path for path in self.folder.rglob("*")
                 if path.is_file() and ".dclint" not in path.relative_to(self.folder).parts)
        return {str(path.relative_to(self.folder)): path.read_bytes() for path in files}

    def dclint(self, *arguments, status=None, **how):
        """Gives the finished process, with its output as text in `out` and `err` too."""
        how = {"cwd": self.folder, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **how}
        if "input" not in how:
            how["stdin"] = subprocess.DEVNULL
        done = subprocess.run([*COMMAND, *map(str, arguments)], timeout=120, check=False, **how)
        done.out = (done.stdout or b"").decode("utf-8", "replace")
        done.err = (done.stderr or b"").decode("utf-8", "replace")
        self.assertIn(done.returncode, (0, 1, 2) if status is None else (status,),
                      done.out[-2000:] + done.err[-2000:])
        self.assertNotRegex(done.err, "Sanitizer|runtime error")
        return done

    def json(self, *arguments, **how):
        return json.loads(self.dclint("--format=json", *arguments, **how).stdout)

    def findings(self, *arguments, **how):
        return self.json(*arguments, **how)["findings"]

    def found(self, *arguments, **how):
        """The findings as (file, line, rule)."""
        return [(finding["file"].replace("\\", "/"), finding["line"], finding["rule"])
                for finding in self.findings(*arguments, **how)]

    def refusal(self, *arguments, **how):
        """The one line with which dclint gives up."""
        done = self.dclint(*arguments, status=2, **how)
        self.assertEqual(len(done.err.splitlines()), 1, done.err)
        return done.err
