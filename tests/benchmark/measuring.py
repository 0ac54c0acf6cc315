"""The elapsed time and peak memory of whole processes. The first argument names `measure`."""

import statistics
import subprocess
import sys

MEASURE = sys.argv[1]
MEGABYTE = 1e6


def run(command, status=0):
    seconds, peak, got = subprocess.check_output([MEASURE, *map(str, command)]).split()
    assert int(got) == status, (command, got)
    return float(seconds), int(peak)


def compare(first, second, rounds, statuses=(0, 0)):
    """The median seconds and peak of each."""
    runs = [(run(first, statuses[0]), run(second, statuses[1])) for _ in range(rounds)]
    return [[statistics.median(column) for column in zip(*side)] for side in zip(*runs)]
