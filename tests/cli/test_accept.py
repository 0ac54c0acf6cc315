"""`dclint accept`, and a finding's identity across the forms of a design."""

import json
import re
import shutil
import subprocess

from support import STOCK, TESTDATA, Case, database, needs_stock, posix_only, records

BASELINE = "dclint-baseline.json"
PIKE, OAR = "name = Pike\ncost = x", "name = Oar\nbaseclass = nobody"


class Design(Case):
    def write_items(self, *bodies, folder="."):
        self.write(f"{folder}/baseclass.txt", database("baseclass"))
        self.write(f"{folder}/items.txt", database("items", *bodies))

    def split_items(self, **fragments):
        (self.folder / "items.txt").unlink(missing_ok=True)
        shutil.rmtree(self.folder / "items", ignore_errors=True)
        self.write("items/0.txt", database("items"))
        for name, body in fragments.items():
            self.write(f"items/{name}.txt", records(body))

    def accept(self, *arguments):
        return self.dclint("accept", *arguments, status=0).out

    def left(self, *arguments):
        return [(finding.get("record_name"), finding["rule"])
                for finding in self.findings(*arguments)]


class OneStep(Design):
    def test_only_what_is_new_is_reported_afterwards(self):
        self.write_items(PIKE, OAR)
        self.assertIn(f"Accepted 2 findings in {BASELINE}.", self.accept())
        self.assertEqual(json.loads(self.read("dclint.json")), {"baseline": BASELINE})
        self.assertIn("already accepts", self.accept())
        self.write_items("name = Net\ncost = x", PIKE, OAR)
        self.assertEqual(self.left(), [("Net", "bad-value")])

    def test_every_other_byte_of_the_settings_is_kept(self):
        self.write_items(PIKE)
        new = f'"baseline": "{BASELINE}"'
        odd = '"house_rules":[{"database":"item","key":"cost","must_match":"}|\\"baseline\\"|.*"}]'
        for before, after in (
                ("{}", f"{{{new}}}"),
                ('{"version":1}', f'{{"version":1, {new}}}'),
                (f"{{ {odd} }}\n", f"{{ {odd}, {new} }}\n"),
                ('\xef\xbb\xbf{\r\n\t"rules": {},\r\n\t"version": 1\r\n}\r\n\x1a',
                 f'\xef\xbb\xbf{{\r\n\t"rules": {{}},\r\n\t"version": 1,\r\n\t{new}\r\n}}'
                 '\r\n\x1a')):
            self.write("dclint.json", before)
            self.accept()
            self.assertEqual(self.read("dclint.json"), after)

    def test_the_baseline_that_is_named_is_the_one_written(self):
        self.write_items(PIKE)
        self.write("dclint.json", '{"baseline" : "known.json", "version": 1}')
        self.accept()
        self.assertEqual(self.left(), [])
        self.accept("--baseline=Zoë.json")
        self.assertEqual((self.folder / "dclint.json").read_text("utf-8"),
                         '{"baseline" : "Zoë.json", "version": 1}')
        self.assertEqual(self.left(), [])
        self.assertNotIn(BASELINE, self.snapshot())

    def test_it_can_be_shown_first_and_undone(self):
        self.write_items(PIKE, folder="Game/Data")
        self.write("dclint.json", "{}")
        before = self.snapshot()
        self.assertIn(f'+{{"baseline": "{BASELINE}"}}', self.accept("--diff", "Game"))
        self.assertEqual(self.snapshot(), before)
        self.accept("Game")
        self.assertEqual(self.left("Game"), [])
        self.assertIn("Restored dclint.json\n", self.dclint("undo", "Game", status=0).out)
        self.assertEqual(self.snapshot(), before)

    @posix_only
    def test_it_is_undone_through_a_linked_folder(self):
        self.write_items(PIKE, folder="store/Game")
        self.write("store/dclint.json", "{}")
        (self.folder / "link").symlink_to("store/Game")
        self.accept("store/Game")
        self.dclint("undo", "link", status=0)
        self.assertEqual(self.read("store/dclint.json"), "{}")

    def test_what_is_gone_is_dropped(self):
        self.write_items(PIKE, OAR)
        self.accept()
        self.split_items(oar=OAR)
        self.assertIn("Dropped 1 that the check no longer finds.", self.accept())
        self.assertNotIn('"items.txt"', self.read(BASELINE))
        self.split_items(oar=OAR, pike=PIKE)
        self.assertEqual(self.left(), [("Pike", "bad-value")])

    def test_selected_rules_leave_the_others_as_they_were(self):
        self.split_items(pike=PIKE)
        self.write("baseclass.txt", database("baseclass"))
        self.accept()
        self.split_items(renamed=PIKE, oar=OAR, net="name = Net\ncost = y")
        self.accept("--select=unknown-baseclass")
        self.assertEqual(self.left(), [("Net", "bad-value")])

    def test_a_sound_design_gets_no_files(self):
        self.write_items("name = Pike")
        before = self.snapshot()
        self.assertIn("nothing to accept", self.accept())
        self.assertEqual(self.snapshot(), before)

    def test_a_refusal_writes_nothing(self):
        self.write_items(PIKE)
        for name, text, options, why in (
                ("notes.txt", "", ["--from=nowhere"], "nowhere"),
                ("empty/notes.txt", "", ["--from=empty"], "no database"),
                ("notes.txt", "", ["--fix"], "mend first"),
                ("notes.txt", "", ["--baseline=dclint.json"], "file of its own"),
                ("notes.txt", "", ["--baseline=items.txt"], "is a database"),
                (BASELINE, '{"mine": 1}', [], "not a dclint baseline"),
                ("dclint.json", '{"exclude": ["*.txt"]}', [], "nothing was checked"),
                ("dclint.json", "{,}", [], "not valid JSON")):
            self.write(name, text)
            before = self.snapshot()
            self.assertIn(why, self.refusal("accept", *options))
            self.assertEqual(self.snapshot(), before)
        self.assertIn("goes with accept", self.refusal("--from=old"))

    def test_a_long_report_points_to_it_until_it_is_used(self):
        self.write_items(*(f"name = i{i}\ncost = x" for i in range(9)), folder="My Game")
        self.assertIn('`dclint accept "My Game"`', self.dclint("My Game").out)
        self.accept("My Game")
        self.write_items(*(f"name = i{i}\ncost = x" for i in range(19)), folder="My Game")
        self.assertNotIn("dclint accept", self.dclint("My Game", status=1).out)

    @posix_only
    def test_the_command_that_it_advises_can_be_pasted_into_a_shell(self):
        folder = 'a "$b" `c` \\d'
        self.write_items(*(f"name = i{i}\ncost = x" for i in range(9)), folder=folder)
        word = re.search(r"`dclint accept (.*)` sets", self.dclint(folder).out)[1]
        self.assertEqual(subprocess.getoutput(f"printf %s {word}"), folder)


class Identity(Design):
    def test_a_finding_follows_its_record_from_file_to_file(self):
        self.write_items(PIKE, OAR)
        self.accept()
        self.split_items(a=OAR.replace("baseclass = ", "BaseClass="), b=PIKE)
        self.assertEqual(self.left(), [])
        self.split_items(pike=PIKE, oar=OAR)
        self.assertEqual(self.left() + self.left("items/oar.txt"), [])

    def test_what_is_accepted_in_another_form_is_not_fixed(self):
        self.write_items("name = Pike\ncost = +1")
        self.accept()
        self.split_items(pike="name = Pike\nCOST = +1", oar="name = Oar\ncost = +1")
        self.dclint("--fix", status=0)
        self.assertIn("+", self.read("items/pike.txt"))
        self.assertNotIn("+", self.read("items/oar.txt"))

    def test_another_mistake_and_one_more_of_the_same_are_new(self):
        self.write_items(OAR + "\noops", folder="old")
        self.write_items(OAR + "\noops", folder="new")
        self.accept("new")
        for lines, expected in (
                ("baseclass = noone\noops", (5, "unknown-baseclass")),
                ("baseclass = nobody\nouch", (6, "missing-equals")),
                ("BASECLASS = nobody\nbaseclass = nobody\noops", (5, "unknown-baseclass"))):
            self.write_items(f"name = Oar\n{lines}", folder="new")
            self.assertEqual(self.found("new"), [("new/items.txt", *expected)])
            self.accept("new", "--from=old")
            self.assertEqual(self.found("new"), [("new/items.txt", *expected)])
            self.write_items(OAR + "\noops", folder="new")
            self.accept("new")

    def test_of_two_mistakes_on_a_line_the_old_one_is_accepted(self):
        for folder, calls in (("old", ["Gone"]), ("new", ["Lost", "Gone"])):
            script = "".join(f'$CastSpellOnTarget($Myself(), "{name}"); ' for name in calls)
            self.write(f"{folder}/spells.txt", database("spells"))
            self.write(f"{folder}/specialAbilities.txt",
                       database("specialAbilities", f"name = a\n[Dispel] = {script}"))
        self.accept("new", "--from=old")
        finding, = self.findings("new", "--select=script-unknown-name")
        self.assertIn("`Lost`", finding["message"])

    def test_designs_that_share_a_baseline_keep_their_own_findings(self):
        self.write("dclint.json", "{}")
        self.write("north/items/a.txt", database("items", PIKE))
        self.write("south/items.txt", database("items", PIKE))
        self.accept("north")
        self.assertEqual(self.found(), [("south/items.txt", 5, "bad-value")])
        (self.folder / "north/items/a.txt").rename(self.folder / "north/items/b.txt")
        self.accept("south")
        self.assertEqual(self.found(), [])

    def test_the_old_design_is_checked_by_the_new_ones_rules(self):
        self.write_items("name = pike", folder="Backup")
        self.write_items("name = pike", "name = oar")
        self.assertIn("name one of them", self.refusal("accept"))
        self.write("dclint.json", '{"exclude": ["Backup"], "naming": {"item": "^[A-Z]"}}')
        self.assertIn("1 finding is not in Backup", self.accept("--from=Backup"))
        self.assertEqual(self.left(), [("oar", "naming-convention")])

    def test_writing_a_baseline_keeps_the_sort_that_it_is(self):
        self.write_items(PIKE)
        self.accept()
        for name in (BASELINE, "lines.json"):
            self.dclint(f"--write-baseline={name}", status=0)
        self.split_items(pike=PIKE)
        self.assertEqual((self.left(), len(self.left("--baseline=lines.json"))), ([], 1))

    def test_stored_identities_still_count(self):
        self.copy(TESTDATA / "stored" / "identities-1")
        self.assertEqual((len(self.left("--no-baseline")), self.left()), (4, []))

    def test_stored_parameters_still_count(self):
        self.copy(TESTDATA / "stored" / "parameters-1")
        self.assertEqual(self.left(), [("Leaf", "unknown-parameter")])

    def test_a_baseline_without_identities_gains_them(self):
        self.copy(TESTDATA / "stored" / "fragments-baseline-1")
        before = self.left("--baseline=baseline.json")
        self.accept("--baseline=baseline.json")
        (self.folder / "items/d.txt").rename(self.folder / "items/e.txt")
        self.assertEqual((before, self.left()), ([], []))


@needs_stock
class Stock(Design):
    def make_typo(self):
        text = self.read("classes.txt")
        self.write("classes.txt", re.sub(r"(?im)^(baseclass = )thief", r"\1theif", text, count=1))

    def assert_only_the_typo(self):
        finding, = self.findings()
        self.assertIn("`theif`", finding["message"])

    def test_a_typo_is_all_that_is_left_of_the_text(self):
        self.copy(STOCK / "2023")
        self.make_typo()
        for old in ("2023", "2023-fragments"):
            self.accept(f"--from={STOCK / old}")
            self.assert_only_the_typo()

    def test_an_export_brings_nothing_back(self):
        self.copy(STOCK / "2023-dat")
        self.accept()
        self.dclint("export", ".", status=0)
        self.assertEqual(self.left(), [])
        self.accept()
        self.assertNotIn(".dat", self.read(BASELINE))
        for saved in self.folder.glob("*.dat"):
            saved.unlink()
        self.make_typo()
        self.accept(f"--from={STOCK / '2023-dat'}")
        self.assert_only_the_typo()
