"""A language client for the tests, and the case that starts one on a copy of the demo design."""

import json
import queue
import re
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from urllib.parse import quote, unquote

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
import support  # noqa: E402

PATIENCE = 120

# What a full editor declares, of all that the server asks about.
CAPABLE = {"textDocument": {
    "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}},
                   "isPreferredSupport": True, "disabledSupport": True},
    "completion": {"completionItem": {"labelDetailsSupport": True},
                   "completionItemKind": {"valueSet": list(range(1, 26))}},
    "hover": {"contentFormat": ["markdown", "plaintext"]},
    "publishDiagnostics": {"relatedInformation": True, "versionSupport": True},
    "rename": {"prepareSupport": True},
}}


def uri_of(path):
    drive = "/z%3A" if support.DCLINT.endswith(".exe") and not path.drive else ""
    return f"file://{drive}{quote(path.as_posix())}" if drive else path.as_uri()


def frame(body):
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def utf16_length(text):
    return len(text.encode("utf-16-le")) // 2


def lines_of(text):
    return re.split(r"(?<=\n)|(?<=\r)(?!\n)", text)


def position_at(text, offset):
    lines = lines_of(text[:offset])
    return {"line": len(lines) - 1, "character": utf16_length(lines[-1])}


def offset_at(text, position):
    lines = lines_of(text)
    before = lines[position["line"]].encode("utf-16-le")[:position["character"] * 2]
    return sum(map(len, lines[:position["line"]])) + len(before.decode("utf-16-le"))


def text_in(text, span):
    return text[offset_at(text, span["start"]):offset_at(text, span["end"])]


def edited(text, edits):
    spans = [(offset_at(text, edit["range"]["start"]), offset_at(text, edit["range"]["end"]),
              edit["newText"]) for edit in edits]
    for start, end, new in sorted(spans, reverse=True):
        text = text[:start] + new + text[end:]
    return text


class Client:
    def __init__(self, *arguments, env=None):
        self.errors = tempfile.TemporaryFile()
        self.process = subprocess.Popen([*support.COMMAND, "lsp", *arguments], env=env,
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        stderr=self.errors)
        self.inbox = queue.Queue()
        self.reader = threading.Thread(target=self.read_all, daemon=True)
        self.reader.start()
        self.last_id = 0
        self.diagnostics = {}
        self.unasked = []

    def read_all(self):
        while header := self.process.stdout.readline():
            self.process.stdout.readline()
            self.inbox.put(json.loads(self.process.stdout.read(int(header.split(b":")[1]))))
        self.inbox.put(None)

    def send(self, data):
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def notify(self, method, params=None):
        self.send(frame({"jsonrpc": "2.0", "method": method, "params": params}))

    def response(self):
        """The next one. Whatever comes before it is filed away."""
        while message := self.inbox.get(timeout=PATIENCE):
            if "method" not in message:
                return message
            if message["method"] == "textDocument/publishDiagnostics":
                self.diagnostics[message["params"]["uri"]] = message["params"]
            else:
                self.unasked.append(message)
        raise AssertionError(f"the server ended: {self.stop()}")

    def request(self, method, params=None):
        self.last_id += 1
        self.send(frame({"jsonrpc": "2.0", "id": self.last_id, "method": method, "params": params}))
        response = self.response()
        assert response["id"] == self.last_id, response
        return response

    def settle(self):
        """Waits for all that was sent to be dealt with. An unknown method causes nothing else."""
        assert self.request("test/settle")["error"]["code"] == -32601

    def shown(self):
        self.settle()
        return [message["params"]["message"] for message in self.unasked
                if message["method"] == "window/showMessage"]

    def stop(self):
        """Gives the exit status and what went to standard error."""
        if not self.errors.closed:
            self.process.stdin.close()
            status = self.process.wait(timeout=PATIENCE)
            self.reader.join()
            self.process.stdout.close()
            self.errors.seek(0)
            self.ending = status, self.errors.read().decode("utf-8", "replace")
            self.errors.close()
        return self.ending


class Case(support.Case):
    def setUp(self):
        super().setUp()
        self.copy(support.TESTDATA / "demo")
        self.start()

    def launch(self, *arguments, **how):
        self.client = Client(*arguments, **how)
        self.texts = {}
        self.version = 0
        self.addCleanup(self.assert_clean_end, self.client)

    def start(self, *arguments, capabilities=None, root=None, **how):
        self.launch(*arguments, **how)
        answer = self.client.request("initialize", {
            "capabilities": CAPABLE if capabilities is None else capabilities,
            "rootUri": root and uri_of(root)})
        self.client.notify("initialized", {})
        self.offered = answer["result"]["capabilities"]
        return answer["result"]

    def assert_clean_end(self, client):
        status, errors = client.stop()
        self.assertIn(status, (0, 1))
        self.assertEqual(errors, "")

    def uri(self, name):
        return name if ":" in name else uri_of(self.folder / name)

    def name_of(self, uri):
        self.assertTrue(uri.startswith(uri_of(self.folder) + "/"), uri)
        return unquote(uri[len(uri_of(self.folder)) + 1:])

    def text(self, name):
        return self.texts[name] if name in self.texts else self.read(name)

    def open(self, name, text=None):
        self.texts[name] = self.read(name) if text is None else text
        self.client.notify("textDocument/didOpen", {"textDocument": {
            "uri": self.uri(name), "languageId": "dungeoncraft", "version": self.version,
            "text": self.texts[name]}})

    def close(self, name):
        del self.texts[name]
        self.client.notify("textDocument/didClose", {"textDocument": {"uri": self.uri(name)}})

    def change(self, name, *changes):
        self.version += 1
        self.client.notify("textDocument/didChange", {
            "textDocument": {"uri": self.uri(name), "version": self.version},
            "contentChanges": changes})

    def retype(self, name, text):
        self.texts[name] = text
        self.change(name, {"text": text})

    def replace(self, name, old, new):
        """Edits the first `old` in place, as typing does."""
        text = self.texts[name]
        start = text.index(old)
        self.texts[name] = text.replace(old, new, 1)
        self.change(name, {"text": new, "range": {"start": position_at(text, start),
                                                  "end": position_at(text, start + len(old))}})

    def report_changed(self, name):
        self.client.notify("workspace/didChangeWatchedFiles",
                           {"changes": [{"uri": self.uri(name), "type": 2}]})

    def diagnostics(self, name):
        self.client.settle()
        return self.client.diagnostics[self.uri(name)]["diagnostics"]

    def reported(self):
        """Maps each file that has diagnostics to their rules."""
        self.client.settle()
        return {self.name_of(uri): [diagnostic.get("code") for diagnostic in sent["diagnostics"]]
                for uri, sent in self.client.diagnostics.items() if sent["diagnostics"]}

    def rules(self, name):
        return [diagnostic.get("code") for diagnostic in self.diagnostics(name)]

    def marked(self, name):
        """The diagnostics as (rule, underlined text)."""
        return [(diagnostic["code"], text_in(self.text(name), diagnostic["range"]))
                for diagnostic in self.diagnostics(name)]

    def position(self, name, where):
        """`where` is a piece of the text with ‸ at the cursor."""
        text = self.texts[name]
        return position_at(text, text.index(where.replace("‸", "")) + where.index("‸"))

    def request(self, method, name, where=None, **params):
        if where:
            params["position"] = self.position(name, where)
        return self.client.request(f"textDocument/{method}",
                                   {"textDocument": {"uri": self.uri(name)}, **params})

    def ask(self, *arguments, **params):
        response = self.request(*arguments, **params)
        self.assertNotIn("error", response)
        return response["result"]

    def hover(self, name, where):
        if name not in self.texts:
            self.open(name)
        answer = self.ask("hover", name, where)
        return answer and answer["contents"]["value"]

    def actions(self, name, where, only=None):
        at = self.position(name, where)
        found = self.ask("codeAction", name, range={"start": at, "end": at},
                         context={"diagnostics": [], "only": only})
        return {action["title"]: action for action in found}

    def colours(self, name):
        """The semantic tokens as (type, text)."""
        legend = self.offered["semanticTokensProvider"]["legend"]["tokenTypes"]
        data, lines = self.ask("semanticTokens/full", name)["data"], lines_of(self.texts[name])
        tokens, line, column = [], 0, 0
        for down, across, length, kind, _ in zip(*[iter(data)] * 5):
            line, column = line + down, across + (0 if down else column)
            tokens.append((legend[kind], lines[line][column:column + length]))
        return tokens

    def places(self, *arguments, **params):
        return sorted(map(self.place, self.ask(*arguments, **params)))

    def place(self, location):
        """A Location as (file, line from 1, text)."""
        name = self.name_of(location["uri"])
        return (name, location["range"]["start"]["line"] + 1,
                text_in(self.text(name), location["range"]))

    def apply(self, edit):
        """Makes a WorkspaceEdit in buffers, opening files as needed. Gives their names."""
        names = sorted(map(self.name_of, edit["changes"]))
        for name in names:
            if name not in self.texts:
                self.open(name)
            self.retype(name, edited(self.texts[name], edit["changes"][self.uri(name)]))
        return names

    def split_races(self):
        """Gives races.txt a folder of fragments that it agrees with."""
        head, _, tail = self.read("races.txt").rpartition("\\(BEGIN)")
        self.write("races/0 human.txt", head)
        self.write("races/näkki.txt", "\\(BEGIN)" + tail)
