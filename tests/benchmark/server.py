"""The language server: an edit up to its findings, and opening every fragment of a design."""

import itertools
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path

import designs
from lsp.client import CAPABLE, frame
from support import DCLINT, STOCK, database
from timing import Cost, Side, compare, dclint

START = frame({"id": 1, "method": "initialize", "params": {"capabilities": CAPABLE}})
END = [frame({"id": 2, "method": "shutdown"}), frame({"method": "exit"})]


def opened(path: Path) -> bytes:
    return frame({"method": "textDocument/didOpen", "params": {"textDocument": {
        "uri": path.as_uri(), "version": 0, "text": path.read_bytes().decode("cp1252")}}})


def start_server() -> subprocess.Popen:
    return subprocess.Popen([DCLINT, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def send(server: subprocess.Popen, message: bytes) -> None:
    server.stdin.write(message)
    server.stdin.flush()


def receive(server: subprocess.Popen) -> bytes:
    header = server.stdout.readline()
    return header and server.stdout.read(int(header.split(b":")[1]) + len("\r\n"))


def edit(line: int, start: int, end: int, text: str) -> dict:
    return {"range": {"start": {"line": line, "character": start},
                      "end": {"line": line, "character": end}}, "text": text}


@contextmanager
def changes_to(path: Path, edits_for: Callable[[int], list[dict]]) -> Iterator[Side]:
    """Times a change up to the file's findings, which each change must alter."""
    versions, findings = itertools.count(1), [None]
    with start_server() as server:
        send(server, START + opened(path) + frame({"id": 3, "method": "test/settle"}))
        while json.loads(receive(server)).get("id") != 3:
            continue

        def change() -> Cost:
            version = next(versions)
            message = frame({"method": "textDocument/didChange", "params": {
                "textDocument": {"uri": path.as_uri(), "version": version},
                "contentChanges": edits_for(version)}})
            start = time.perf_counter()
            send(server, message)
            while b'"version":%d' % version not in (reply := receive(server)):
                assert reply
            seconds = time.perf_counter() - start
            findings.append(json.loads(reply)["params"]["diagnostics"])
            assert findings.pop(0) != findings[0]
            return Cost(seconds)

        yield change


def editing(_: Path) -> None:
    design = STOCK / "2023"
    with changes_to(design / "classes.txt", lambda _: [edit(1, 0, 0, "//\r\n")]) as change:
        compare("an edit of classes.txt in the server / a cold check", change,
                dclint(design, status=1), 0.25)


def replacing_all(folder: Path, count: int) -> AbstractContextManager[Side]:
    """From the bottom up, as editors send it. The first item's cost is bad every other time."""
    note = "\n// a remark that brings the item to the size of a real one" * 8
    text = database("items", *(f"name = i{number}\ncost = 10{note}" for number in range(count)))
    lines = [number for number, line in enumerate(text.splitlines()) if line == "cost = 10"][::10]
    return changes_to(designs.save(folder, items=text) / "items.txt", lambda version: [
        edit(line, 7, 8, "+" if version % 2 and line == lines[0] else str(version % 9 + 1))
        for line in reversed(lines)])


def replacing(folder: Path) -> None:
    with replacing_all(folder / "a", 9000) as large, replacing_all(folder / "b", 900) as small:
        compare("Replace All in every tenth item, at ten times the size", large, small, 12)


def processor_time(server: subprocess.Popen) -> Cost:
    """It leaves out the client's own time."""
    _, status, usage = os.wait4(server.pid, 0)
    server.returncode = os.waitstatus_to_exitcode(status)
    assert server.returncode == 0
    return Cost(usage.ru_utime + usage.ru_stime)


def open_at_once(messages: list[bytes]) -> Cost:
    with tempfile.TemporaryFile() as sent, tempfile.TemporaryFile() as replies:
        sent.write(b"".join(messages))
        sent.seek(0)
        cost = processor_time(subprocess.Popen([DCLINT, "lsp"], stdin=sent, stdout=replies))
        replies.seek(0)
        assert replies.read().count(b'"diagnostics":[]') == len(messages) - 3
        return cost


def open_in_turn(messages: list[bytes]) -> Cost:
    """Each message gets one in reply, but for the last."""
    with start_server() as server:
        for message in messages:
            send(server, message)
            receive(server)
        return processor_time(server)


def opening(folder: Path) -> None:
    pair = [designs.classes_in_fragments(folder / str(count), count) for count in (1000, 100)]
    many, few = ([START, *map(opened, sorted(path.glob("classes/*"))), *END] for path in pair)
    for how, way in (("at once", open_at_once), ("in turn", open_in_turn)):
        compare(f"opening 1,000 fragments {how} / checking their folder", partial(way, many),
                dclint(pair[0]), 3)
        compare(f"ten times the fragments, {how}", partial(way, many), partial(way, few), 12)
