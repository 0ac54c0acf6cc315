"""Reporting on a whole design, whichever of its files are open."""

from client import Case, frame, support, uri_of
from level_files import level, shop

DEMO = {"classes.txt": ["strength-bonus-range", "unknown-item", "colour-code", "bad-value"]}


class ClosedFiles(Case):
    def test_one_open_file_brings_the_findings_of_all(self):
        self.open("items.txt")
        self.assertEqual(self.reported(), DEMO)
        self.assertIn(("colour-code", "/R"), self.marked("classes.txt"))
        self.assertNotIn("version", self.client.diagnostics[self.uri("classes.txt")])

    def test_they_follow_an_edit_elsewhere(self):
        self.open("races.txt")
        self.replace("races.txt", "name = Näkki", "name = Nix")
        self.assertEqual(self.marked("monsters.txt"), [("unknown-race", "Näkki")])
        self.replace("races.txt", "name = Nix", "name = Näkki")
        self.assertEqual(self.reported(), DEMO)

    def test_a_level_follows_edits_and_the_disk(self):
        self.write("Level001.lvl", level(shop(7, "Oak Club")))
        self.open("items.txt")
        [found] = self.diagnostics("Level001.lvl")
        self.assertEqual(found["range"]["start"], {"line": 6, "character": 0})
        self.assertIn("square (9,1), Shop event 7", found["message"])
        self.retype("items.txt", self.read("items.txt") + support.records("name = Oak Club"))
        self.assertEqual(self.rules("Level001.lvl"), [])
        self.write("Level001.lvl", level(shop(7, "Oak Peg")))
        self.report_changed("Level001.lvl")
        self.assertEqual(self.rules("Level001.lvl"), ["unknown-item"])

    def test_closing_one_file_goes_back_to_the_disk_and_the_last_clears_all(self):
        self.open("items.txt")
        self.open("classes.txt", self.read("classes.txt").replace("2D100", "1D100"))
        self.assertNotEqual(self.reported(), DEMO)
        self.close("classes.txt")
        self.assertEqual(self.reported(), DEMO)
        self.close("items.txt")
        self.assertEqual(self.reported(), {})

    def test_a_deleted_file_loses_its_findings(self):
        self.open("items.txt")
        self.assertEqual(self.reported(), DEMO)
        (self.folder / "classes.txt").unlink()
        self.report_changed("classes.txt")
        self.assertEqual(self.reported(), {})

    def test_what_has_not_changed_is_not_sent_again(self):
        self.open("items.txt")
        self.client.settle()
        self.client.diagnostics.clear()
        self.replace("items.txt", "\\(END)", "\\(END)\r\n//")
        self.client.settle()
        self.assertEqual(list(self.client.diagnostics), [self.uri("items.txt")])

    def test_a_file_opened_under_another_spelling_is_listed_once(self):
        self.open("items.txt")
        self.client.settle()
        spelt = self.uri("classes.txt").replace("classes.txt", "%63lasses.txt")
        self.open(spelt, self.read("classes.txt"))
        self.assertEqual((self.rules("classes.txt"), self.rules(spelt)), ([], DEMO["classes.txt"]))

    def test_a_file_that_stands_alone_brings_no_others(self):
        self.open("old items.txt", self.read("items.txt"))
        self.assertEqual(self.reported(), {})

    def test_two_whole_databases_in_a_folder_are_no_duplicates(self):
        names = ["kept/classes/new.txt", "kept/classes/old.txt"]
        for name in names:
            self.write(name, self.read("classes.txt"))
        for name in names:
            self.open(name)
        for name in names:
            self.assertEqual(self.rules(name), [found["rule"] for found in self.findings(name)])
            self.assertNotIn("duplicate-name", self.rules(name))

    def test_findings_come_without_being_asked_for(self):
        self.client.send(b"".join(frame({"method": "textDocument/didOpen", "params": {
            "textDocument": {"uri": self.uri(name), "text": self.read(name)}}})
            for name in ["items.txt", "races.txt"]))
        self.assertEqual({self.client.inbox.get(timeout=60)["params"]["uri"] for _ in range(3)},
                         set(map(self.uri, ["classes.txt", "items.txt", "races.txt"])))


class SavedFiles(Case):
    def setUp(self):
        super().setUp()
        self.copy(support.TESTDATA / "conformance" / "saved-design", "all")
        [saved] = (self.folder / "all").rglob("classes.dat")
        self.write("saved/classes.dat", saved.read_bytes())
        self.start(root=self.folder / "saved")

    def test_a_finding_stands_at_the_top_and_names_its_record(self):
        self.assertEqual(self.rules("saved/classes.dat"),
                         [found["rule"] for found in self.findings("saved")])
        [found] = [d for d in self.diagnostics("saved/classes.dat") if d["code"] == "colour-code"]
        self.assertEqual(found["range"]["end"], {"line": 0, "character": 0})
        self.assertIn("Warden/Cutpurse", found["message"])

    def test_opening_one_as_text_changes_nothing(self):
        before = self.reported()
        self.open("saved/classes.dat", "garbled")
        self.assertIsNone(self.ask("documentSymbol", "saved/classes.dat"))
        self.assertEqual(self.reported(), before)
        self.close("saved/classes.dat")
        self.assertEqual((self.reported(), self.client.shown()), (before, []))


class Folders(Case):
    def change_folders(self, added=(), removed=()):
        self.client.notify("workspace/didChangeWorkspaceFolders", {"event": {
            "added": [{"uri": uri_of(folder) + "/"} for folder in added],
            "removed": [{"uri": uri_of(folder) + "/"} for folder in removed]}})

    def test_the_editors_folder_needs_no_open_file(self):
        self.start(root=self.folder)
        self.assertEqual(self.reported(), DEMO)
        self.open("classes.txt")
        self.close("classes.txt")
        self.assertEqual(self.reported(), DEMO)

    def test_folders_come_and_go(self):
        self.copy(support.TESTDATA / "demo", "Fen.dsn/Data")
        self.change_folders(added=[self.folder / "Fen.dsn"])
        self.assertEqual(list(self.reported()), ["Fen.dsn/Data/classes.txt"])
        self.change_folders(added=[self.folder], removed=[self.folder / "Fen.dsn"])
        self.assertEqual(self.reported(), DEMO)

    def test_no_design_is_searched_for(self):
        self.copy(support.TESTDATA / "demo", "home/games/backup")
        self.start(root=self.folder / "home")
        self.assertEqual((self.reported(), self.client.shown()), ({}, []))

    def test_bad_settings_are_told_once_where_no_file_is_open(self):
        self.write("dclint.json", "{")
        self.start(root=self.folder)
        self.client.settle()
        self.write("items.txt", self.read("items.txt") + "\n")
        self.report_changed("items.txt")
        [notice] = self.client.shown()
        self.assertIn("dclint.json", notice)
