"""Opens every fragment of a design in the language server, and prints each ratio by its target.

usage: server.py, with DCLINT naming a release build

The figures are the processor time of whole processes, so that the client's own time is left out.
"""

import os
import statistics
import subprocess
import tempfile
from pathlib import Path

import designs
from lsp.client import CAPABLE, frame
from support import DCLINT, HEADERS, records

ROUNDS = 15


def make_design(folder, count):
    designs.classes_in_a_design(folder, count)
    (folder / "classes.txt").unlink()
    (folder / "classes").mkdir()
    for number in range(count):
        header = f"{HEADERS['classes']}\n//\n" if number == 0 else ""
        (folder / "classes" / f"{number:05}.txt").write_text(
            header + records(designs.clean_class(number)), newline="\r\n")
    return folder


def seconds_used(process):
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode == 0
    return usage.ru_utime + usage.ru_stime


def check(folder):
    return seconds_used(subprocess.Popen([DCLINT, folder], stdout=subprocess.DEVNULL,
                                         stderr=subprocess.DEVNULL))


def conversation(folder):
    """Each message to send gets one in reply, but for the last."""
    opened = [{"method": "textDocument/didOpen", "params": {"textDocument": {
        "uri": path.as_uri(), "version": 0, "text": path.read_bytes().decode("cp1252")}}}
        for path in sorted(folder.glob("classes/*"))]
    return list(map(frame, [{"id": 1, "method": "initialize", "params": {"capabilities": CAPABLE}},
                            *opened, {"id": 2, "method": "shutdown"}, {"method": "exit"}]))


def open_at_once(messages):
    with tempfile.TemporaryFile() as sent, tempfile.TemporaryFile() as replies:
        sent.write(b"".join(messages))
        sent.seek(0)
        seconds = seconds_used(subprocess.Popen([DCLINT, "lsp"], stdin=sent, stdout=replies))
        replies.seek(0)
        assert replies.read().count(b'"diagnostics":[]') == len(messages) - 3
        return seconds


def open_in_turn(messages):
    with subprocess.Popen([DCLINT, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        for message in messages:
            server.stdin.write(message)
            server.stdin.flush()
            if header := server.stdout.readline():
                server.stdout.read(int(header.split(b":")[1]) + len("\r\n"))
        return seconds_used(server)


def row(work, first, second, target):
    """Each side is a function and its argument. They run turn about."""
    runs = [[measure(subject) for measure, subject in (first, second)] for _ in range(ROUNDS)]
    ours, theirs = map(statistics.median, zip(*runs))
    verdict = "" if ours / theirs <= target else "  MISSED"
    print(f"{work:54}{ours / theirs:6.2f}  at most {target:<4} "
          f"{ours * 1e3:.1f} ms and {theirs * 1e3:.1f} ms{verdict}", flush=True)


with tempfile.TemporaryDirectory() as scratch:
    large, small = (make_design(Path(scratch, str(count)), count) for count in (1000, 100))
    many, few = conversation(large), conversation(small)
    for how, way in (("at once", open_at_once), ("in turn", open_in_turn)):
        row(f"opening 1,000 fragments {how} / their folder", (way, many), (check, large), 3)
        row(f"ten times the fragments, {how}", (way, many), (way, few), 12)
