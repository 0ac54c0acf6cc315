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
    # In one piece, since other cases are printing too.
    traces = "".join(f"{test}\n{trace}" for test, trace in problems[:5])
    print(f"{outcome} {CASES[index].id()}\n{traces}", end="", flush=True)
    return outcome


def main(jobs, *files):
    sys.path += [str(TESTS), str(TESTS / "hooks")]
    for path in (Path(file).resolve() for file in files):
        # Two folders may each have a file of this name.
        sys.modules.pop(path.stem, None)
        sys.path.insert(0, str(path.parent))
        CASES.extend(flatten(unittest.TestLoader().discover(str(path.parent), path.name)))
    if jobs == "1":
        outcomes = Counter(map(run_case, range(len(CASES))))
    else:
        with multiprocessing.get_context("fork").Pool(int(jobs)) as pool:
            outcomes = Counter(pool.imap_unordered(run_case, range(len(CASES))))
    print(f"{outcomes['passed']} passed, {outcomes['failed']} failed")
    return 1 if outcomes["failed"] or not outcomes["passed"] else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
