"""The life cycle, and messages that are wrong."""

import json

from client import Case, frame, position_at, support

POSITION_METHODS = ["completion", "hover", "definition", "references", "prepareRename", "rename"]
DOCUMENT_METHODS = ["documentSymbol", "foldingRange", "semanticTokens/full"]


class LifeCycle(Case):
    def test_initialize_names_the_server_and_its_abilities(self):
        result = self.start("--stdio")
        self.assertEqual(result["serverInfo"]["name"], "dclint")
        self.assertEqual(result["capabilities"]["positionEncoding"], "utf-16")
        for ability in ["codeAction", "completion", "hover", "definition", "references", "rename",
                        "documentSymbol", "foldingRange", "semanticTokens"]:
            self.assertTrue(result["capabilities"][f"{ability}Provider"])

    def test_nothing_happens_before_initialize(self):
        self.launch()
        self.open("classes.txt")
        self.assertEqual(self.request("documentSymbol", "classes.txt")["error"]["code"], -32002)
        self.assertEqual(self.client.diagnostics, {})

    def test_initialize_comes_once(self):
        self.assertEqual(self.client.request("initialize", {})["error"]["code"], -32600)

    def test_shutdown_then_exit_succeeds(self):
        self.open("classes.txt")
        self.assertIsNone(self.client.request("shutdown")["result"])
        self.assertEqual(self.request("documentSymbol", "classes.txt")["error"]["code"], -32600)
        self.client.notify("exit")
        self.assertEqual(self.client.process.wait(), 0)

    def test_exit_without_shutdown_fails(self):
        self.client.notify("exit")
        self.assertEqual(self.client.process.wait(), 1)

    def test_input_may_end_within_a_message(self):
        self.client.send(b'Content-Length: 50\r\n\r\n{"id"')
        self.assertEqual(self.client.stop(), (1, ""))

    def test_only_a_client_that_can_is_asked_to_watch_files(self):
        self.client.settle()
        self.assertEqual(self.client.unasked, [])
        self.start(capabilities={
            "workspace": {"didChangeWatchedFiles": {"dynamicRegistration": True}}})
        self.client.settle()
        [asked] = self.client.unasked
        self.assertEqual(asked["params"]["registrations"][0]["method"],
                         "workspace/didChangeWatchedFiles")
        self.client.send(frame({"jsonrpc": "2.0", "id": asked["id"], "result": None}))
        self.client.settle()


class BadMessages(Case):
    def error_for(self, body):
        self.client.send(frame(body))
        response = self.client.response()
        return response["id"], response["error"]["code"]

    def test_what_is_not_json(self):
        for body in [b"", b"{", b"\xff\xfe", b'{"id": 1,}', b"[" * 100_000]:
            self.assertEqual(self.error_for(body), (None, -32700))

    def test_what_is_no_request(self):
        for body in [[], 7, None, {}, {"id": {}, "method": "shutdown"}]:
            self.assertEqual(self.error_for(body), (None, -32600))
        self.assertEqual(self.error_for({"id": "a", "method": 5}), ("a", -32600))

    def test_unknown_methods(self):
        self.client.notify("$/cancelRequest", {"id": 1})
        self.assertEqual(self.error_for({"id": "x", "method": "no/such"}), ("x", -32601))

    def test_bad_parameters(self):
        self.open("classes.txt")
        for method in [*POSITION_METHODS, *DOCUMENT_METHODS, "codeAction"]:
            for params in [None, [], {"textDocument": {"uri": 1}}]:
                response = self.client.request(f"textDocument/{method}", params)
                self.assertEqual(response["error"]["code"], -32602)
        response = self.request("hover", "classes.txt", position={"line": -1, "character": 0})
        self.assertEqual(response["error"]["code"], -32602)

    def test_bad_notifications_change_nothing(self):
        self.open("classes.txt")
        before = self.diagnostics("classes.txt")
        for method in ["didOpen", "didChange", "didSave", "didClose"]:
            for params in [None, 3, {"textDocument": {"uri": "file:///%00"}}]:
                self.client.notify(f"textDocument/{method}", params)
        self.client.notify("workspace/didChangeWatchedFiles", {"changes": [1, {}]})
        first, second = ({"line": line, "character": 0} for line in (1, 9))
        self.change("classes.txt", {}, {"text": "", "range": {}},
                    {"text": "", "range": {"start": second, "end": first}})
        self.assertEqual(self.diagnostics("classes.txt"), before)

    def test_a_file_that_is_not_open_or_no_database_has_no_answers(self):
        self.open("readme.txt", "Welcome to the marsh.")
        self.assertEqual(self.diagnostics("readme.txt"), [])
        for name in ["readme.txt", "items.txt"]:
            self.assertIsNone(self.ask("documentSymbol", name))

    def test_junk_and_other_headers_are_passed_over(self):
        body = json.dumps({"id": "x", "method": "shutdown"}).encode()
        self.client.send(b"junk\r\nContent-Length: -5\r\n\r\nContent-Length: x\r\n\r\n{}"
                         b"content-length:%d\r\nContent-Type: a\r\n\r\n%s" % (len(body), body))
        self.assertEqual(self.client.response(), {"jsonrpc": "2.0", "id": "x", "result": None})

    def test_a_message_past_the_limit_is_refused_before_its_body(self):
        size = (64 << 20) + 1
        self.client.send(b"Content-Length: %d\r\n\r\n" % size)
        self.assertIn("message size limit of 64 MiB", self.client.response()["error"]["message"])
        self.client.send(b" " * size)
        self.assertIn("64 MiB", self.client.shown()[0])

    def test_a_false_length_past_the_limit_swallows_nothing(self):
        self.client.send(b"Content-Length: 99999999999999999999999999\r\n\r\n")
        self.assertEqual(self.client.response()["error"]["code"], -32600)
        self.open("classes.txt")
        self.assertIn("colour-code", self.rules("classes.txt"))

    def test_broken_unicode_does_not_lose_an_edit(self):
        self.open("races.txt")
        for broken in [b"\\ud800", b"\\udc00\\ud83d\\ude00", b"\xe4"]:
            self.retype("races.txt", self.read("races.txt"))
            self.client.send(frame(json.dumps({"method": "textDocument/didChange", "params": {
                "textDocument": {"uri": self.uri("races.txt")},
                "contentChanges": [{"text": "// HERE"}]}}).encode().replace(b"HERE", broken)))
            self.assertEqual(self.rules("races.txt"), ["bad-header"])


class HalfTyped(Case):
    def test_every_request_survives_each_database_being_typed(self):
        for stem in support.HEADERS:
            name = f"{stem}.txt"
            whole = self.read(name)
            self.open(name, "")
            for length in range(0, len(whole), 7):
                self.retype(name, whole[:length])
                end = position_at(whole, length)
                for method in POSITION_METHODS[:-1] + DOCUMENT_METHODS + ["codeAction"]:
                    self.ask(method, name, position=end, range={"start": end, "end": end})
            self.close(name)

    def test_a_position_past_the_end_means_the_end(self):
        self.open("classes.txt")
        hover = self.ask("hover", "classes.txt", position={"line": 4, "character": 2**40})
        self.assertIn("Cleric", hover["contents"]["value"])
        self.assertIsNone(self.ask("hover", "classes.txt", position={"line": 999, "character": 0}))
