"""Runs one file of unittest cases and reports in TAP, so that Meson counts each case.

usage: tap.py FILE
"""

import sys
import unittest
from pathlib import Path


class Result(unittest.TestResult):
    def startTest(self, test):
        super().startTest(test)
        self.before = (len(self.failures), len(self.errors), len(self.skipped))

    def stopTest(self, test):
        failures, errors, skips = self.before
        problems = self.failures[failures:] + self.errors[errors:]
        skip = "".join(f" # SKIP {reason}" for _, reason in self.skipped[skips:][:1])
        print(f"{'not ok' if problems else 'ok'} {self.testsRun} {test.id()}{skip}", flush=True)


def main(file):
    path = Path(file).resolve()
    result = Result()
    unittest.defaultTestLoader.discover(str(path.parent), path.name).run(result)
    print(f"1..{result.testsRun}")
    for test, trace in result.failures + result.errors:
        print(f"FAILED {test}\n{trace}", file=sys.stderr)
    return 0 if result.wasSuccessful() and result.testsRun else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
