"""Rows of the benchmark, and the processor time of whole processes."""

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


def row(work, ratio, target, detail):
    """Timings are noisy, so a miss is printed and is no failure."""
    verdict = "  MISSED" if ratio > target else ""
    print(f"{work:54}{ratio:6.2f}  at most {target:<4} {detail}{verdict}", flush=True)


def time_row(work, ours, theirs, target):
    row(work, ours / theirs, target, f"{ours * 1e3:.2f} ms and {theirs * 1e3:.2f} ms")


def turn_about(work, first, second, target):
    """Each side is a function and its arguments. They run turn about."""
    runs = [[measure(*rest) for measure, *rest in (first, second)] for _ in range(ROUNDS)]
    time_row(work, *map(statistics.median, zip(*runs)), target)
