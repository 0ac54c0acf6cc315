"""Opens every fragment of a design in the language server, and prints each ratio by its target.

usage: server.py, with DCLINT naming a release build

The figures are the processor time of whole processes, so that the client's own time is left out.
"""

import subprocess
import tempfile
from pathlib import Path

import designs
from lsp.client import CAPABLE, frame
from support import DCLINT
from timing import check, seconds_used, turn_about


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


with tempfile.TemporaryDirectory() as scratch:
    large, small = (designs.classes_in_fragments(Path(scratch, str(count)), count)
                    for count in (1000, 100))
    many, few = conversation(large), conversation(small)
    for how, way in (("at once", open_at_once), ("in turn", open_in_turn)):
        turn_about(f"opening 1,000 fragments {how} / their folder", (way, many), (check, large), 3)
        turn_about(f"ten times the fragments, {how}", (way, many), (way, few), 12)
