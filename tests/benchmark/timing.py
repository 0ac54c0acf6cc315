"""Measuring two things in turn, and printing their ratio by its target.

A side is a function that does its work once and gives a Cost. The first argument names `measure`.
"""

import subprocess
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

from support import DCLINT

MEGABYTE = 1e6
FEWEST_ROUNDS = 5


class Cost(NamedTuple):
    seconds: float
    peak: int = 0


Side = Callable[[], Cost]


def process(*command: object, status: int = 0) -> Side:
    def run() -> Cost:
        seconds, peak, got = subprocess.check_output([sys.argv[1], *map(str, command)]).split()
        assert int(got) == status, (command[:4], got)
        return Cost(float(seconds), int(peak))
    return run


def dclint(*arguments: object, status: int = 0) -> Side:
    return process(DCLINT, *arguments, status=status)


def best_in_turn(*sides: Side, seconds: float = 2, rounds: int = FEWEST_ROUNDS) -> list[Cost]:
    """Each side's least time and greatest peak. Other load only ever adds time."""
    runs, end = [], time.monotonic() + seconds
    while len(runs) < rounds or time.monotonic() < end:
        runs.append([side() for side in sides])
    return [Cost(min(cost.seconds for cost in costs), max(cost.peak for cost in costs))
            for costs in zip(*runs)]


def row(work: str, ratio: float, target: float, detail: str) -> None:
    """Timings are noisy, so a miss is printed and is no failure."""
    verdict = "  MISSED" if ratio > target else ""
    print(f"{work:62}{ratio:6.2f}  at most {target:<4} {detail}{verdict}", flush=True)


def time_row(work: str, ours: Cost, theirs: Cost, target: float) -> None:
    row(work, ours.seconds / theirs.seconds, target,
        f"{ours.seconds * 1e3:.2f} ms and {theirs.seconds * 1e3:.2f} ms")


def compare(work: str, ours: Side, theirs: Side, target: float) -> list[Cost]:
    costs = best_in_turn(ours, theirs)
    time_row(work, *costs, target)
    return costs


def compare_growth(work: str, large: Side, small: Side, target: float) -> None:
    more, less = (cost.peak / MEGABYTE for cost in compare(work, large, small, target))
    row("  peak memory", more / less, target, f"{more:.1f} MB and {less:.1f} MB")
