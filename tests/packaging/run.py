"""Runs files of unittest cases, several cases at a time, and ends with `N passed, N failed`.

usage: run.py JOBS FILE...
"""

import multiprocessing
import sys
import unittest
from collections import Counter
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
CASES = []


def flatten(suite):
    for member in suite:
        yield from flatten(member) if isinstance(member, unittest.TestSuite) else [member]


def run_case(index):
    result = unittest.TestResult()
    unittest.TestSuite([CASES[index]]).run(result)
    problems = result.failures + result.errors
    outcome = "failed" if problems else "skipped" if result.skipped else "passed"
    return outcome, "".join(f"{test}\n{trace}" for test, trace in problems[:5])


def main(jobs, *files):
    sys.path += [str(TESTS), str(TESTS / "hooks")]
    for path in (Path(file).resolve() for file in files):
        # Two folders may each have a file of this name.
        sys.modules.pop(path.stem, None)
        sys.path.insert(0, str(path.parent))
        CASES.extend(flatten(unittest.TestLoader().discover(str(path.parent), path.name)))
    if jobs == "1":
        results = list(map(run_case, range(len(CASES))))
    else:
        with multiprocessing.get_context("fork").Pool(int(jobs)) as pool:
            results = pool.map(run_case, range(len(CASES)), chunksize=1)
    # Failures come last, since a log is often cut to its end.
    for wanted in ("skipped", "failed"):
        for case, (outcome, traces) in zip(CASES, results):
            if outcome == wanted:
                print(f"{outcome} {case.id()}\n{traces}", end="")
    outcomes = Counter(outcome for outcome, _ in results)
    print(f"{outcomes['passed']} passed, {outcomes['failed']} failed")
    return 1 if outcomes["failed"] or not outcomes["passed"] else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
