"""A client gets only what it has said that it understands."""

from client import Case, support


class PlainClient(Case):
    def setUp(self):
        super().setUp()
        self.start(capabilities={})

    def test_options_that_it_lacks_are_not_offered(self):
        self.assertIs(self.offered["renameProvider"], True)
        self.assertIs(self.offered["codeActionProvider"], True)
        self.start()
        self.assertEqual(self.offered["renameProvider"], {"prepareProvider": True})
        self.assertIn("quickfix", self.offered["codeActionProvider"]["codeActionKinds"])

    def test_diagnostics_have_no_version_and_no_related_place(self):
        self.open("races.txt", self.read("races.txt") + support.records("name = Human"))
        self.assertNotIn("relatedInformation", self.diagnostics("races.txt")[0])
        self.assertNotIn("version", self.client.diagnostics[self.uri("races.txt")])

    def test_hover_is_plain_and_kinds_are_the_oldest(self):
        self.open("classes.txt")
        self.assertEqual(self.ask("hover", "classes.txt", "2D‸100")["contents"],
                         {"kind": "plaintext", "value": "Gives 2 to 200."})
        items = self.ask("completion", "classes.txt", "HitDiceBaseclass = ‸")
        self.assertLessEqual(max(item["kind"] for item in items), 18)
        self.assertFalse(any("labelDetails" in item for item in items))
        self.assertLessEqual(self.ask("documentSymbol", "classes.txt")[0]["kind"], 18)
        self.assertEqual(set(self.ask("foldingRange", "classes.txt")[0]), {"startLine", "endLine"})

    def test_no_action_that_it_could_not_carry_out(self):
        self.open("classes.txt")
        self.assertEqual(self.actions("classes.txt", "0,‸+1"), {})

    def test_actions_are_commands_where_it_applies_edits(self):
        self.start(capabilities={"workspace": {"applyEdit": True}})
        self.open("classes.txt")
        command = next(iter(self.actions("classes.txt", "0,‸+1").values()))
        self.assertEqual(set(command), {"title", "command", "arguments"})
        self.assertIn(command["command"], self.offered["executeCommandProvider"]["commands"])
        self.assertIsNone(self.client.request("workspace/executeCommand", command)["result"])
        [asked] = self.client.unasked
        self.assertEqual(asked["method"], "workspace/applyEdit")
        self.apply(asked["params"]["edit"])
        self.assertNotIn("bad-value", self.rules("classes.txt"))
        self.assertIn("error", self.client.request("workspace/executeCommand", {"command": "x"}))

    def test_no_action_is_preferred_unless_it_knows_of_that(self):
        self.start(capabilities={"textDocument": {"codeAction": {"codeActionLiteralSupport": {}}}})
        self.open("classes.txt")
        self.assertEqual(set(next(iter(self.actions("classes.txt", "0,‸+1").values()))),
                         {"title", "kind", "edit", "diagnostics"})

    def test_it_may_name_its_process(self):
        for arguments in [["--stdio", "--clientProcessId=1"], ["--clientProcessId", "1"]]:
            self.assertEqual(self.start(*arguments)["serverInfo"]["name"], "dclint")
