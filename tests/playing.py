"""The walk-through in docs/playing.md, which several tests follow."""

import re
import shlex

from support import ROOT, TESTDATA, Case

PAGE = (ROOT / "docs" / "playing.md").read_text(encoding="utf-8")
STEP = re.compile(r"^\| `(?P<old>[^`]+ = [^`]+)` \| `(?P<new>[^`]+)` \|"
                  r"|```console\n(?P<session>.*?)```", re.S | re.M)


class PlayingCase(Case):
    def edit(self, file, old, new):
        text = self.read(file).replace("\r\n", "\n")
        self.assertEqual(text.count(old), 1, old)
        self.write(file, text.replace(old, new))

    def add_line(self, file, name, line):
        self.edit(file, f"\nname = {name}\n", f"\nname = {name}\n{line}\n")

    def follow_walk_through(self):
        """Makes its changes to the demo, and yields each command with the lines that it shows."""
        self.copy(TESTDATA / "demo")
        for step in STEP.finditer(PAGE):
            if step["old"]:
                above, name, rest = self.read("baseclass.txt").partition("name = skald")
                self.assertIn(step["old"], rest.split("(END)")[0])
                self.write("baseclass.txt",
                           above + name + rest.replace(step["old"], step["new"], 1))
            else:
                for run in step["session"].split("> dclint")[1:]:
                    command, *shown = run.splitlines()
                    yield shlex.split(command), shown
