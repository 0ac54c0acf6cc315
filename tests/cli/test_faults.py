"""Runs the cases in testdata/faults, whose format testdata/README.md describes."""

import re
import shlex

from support import TESTDATA, Case


def read_runs(path):
    """Each run's arguments, with its (word, text) expectations."""
    runs = []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            word, text = line.split(": ", 1)
            if word == "run":
                runs.append((shlex.split(text), []))
            else:
                runs[-1][1].append((word, text))
    return runs


class Faults(Case):
    def check_findings(self, arguments, lines):
        wanted = [re.fullmatch(r"(\S+):(\d+) (\S+) ?(.*)", line).groups()
                  for line in lines if line != "none"]
        findings = self.findings(*arguments)
        self.assertEqual([(found["file"].replace("\\", "/"), str(found["line"]), found["rule"])
                          for found in findings], [finding[:3] for finding in wanted])
        for found, finding in zip(findings, wanted):
            self.assertIn(finding[3], found["message"])

    def check_run(self, arguments, expectations):
        before = self.snapshot()
        done = self.dclint(*arguments)
        said = " ".join((done.out + done.err).split())
        checks = {
            "exit": lambda text: self.assertEqual(done.returncode, int(text), said),
            "says": lambda text: self.assertIn(text, said),
            "never says": lambda text: self.assertNotIn(text, said),
            "keeps": lambda name: self.assertEqual(self.snapshot()[name], before[name]),
            "writes": lambda text: self.assertIn(
                text.split(" ", 1)[1], self.read(text.split()[0]).splitlines()),
            "finding": lambda text: None,
        }
        self.assertTrue(expectations)
        for word, text in expectations:
            checks[word](text)
        if lines := [text for word, text in expectations if word == "finding"]:
            self.check_findings(arguments, lines)

    def run_case(self, folder):
        runs = read_runs(folder / "EXPECT")
        self.assertTrue(runs)
        for arguments, expectations in runs:
            self.copy(folder)
            self.check_run(arguments, expectations)


for folder in sorted((TESTDATA / "faults").iterdir()):
    setattr(Faults, f"test_{folder.name}", lambda self, folder=folder: self.run_case(folder))
