"""The processor time of whole processes, as ratios."""

import os
import statistics
import subprocess

from support import DCLINT

ROUNDS = 15


def seconds_used(process):
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode in (0, 1)
    return usage.ru_utime + usage.ru_stime


def check(*arguments):
    return seconds_used(subprocess.Popen([DCLINT, *arguments], stdout=subprocess.DEVNULL,
                                         stderr=subprocess.DEVNULL))


def row(work, first, second, target):
    """Each side is a function and its arguments. They run turn about."""
    runs = [[measure(*rest) for measure, *rest in (first, second)] for _ in range(ROUNDS)]
    ours, theirs = map(statistics.median, zip(*runs))
    verdict = "" if ours / theirs <= target else "  MISSED"
    print(f"{work:54}{ours / theirs:6.2f}  at most {target:<4} "
          f"{ours * 1e3:.1f} ms and {theirs * 1e3:.1f} ms{verdict}", flush=True)
