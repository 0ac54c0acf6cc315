"""The five formats, and users' text in each."""

import json
import os

from support import TESTDATA, Case, database, needs_jsonschema, posix_only, sound_class

DEMO = TESTDATA / "demo"
HOSTILE = "\x1b[2J\x07%0A::error::{0}[x](y)"


class Reports(Case):
    def test_pretty(self):
        self.write("classes.txt", database("classes", sound_class("Warden"), sound_class("Warden"))
                   .replace("name = ", "\tname\t= "))
        self.assertEqual(self.dclint("classes.txt").out.split("\n\n")[0], """\
classes.txt:9:9: error: this is a second class named `Warden`, and the editor keeps the first \
and drops this one [duplicate-name]
     9 |     name    = Warden
       |               ^^^^^^
  classes.txt:4:9: the one that is kept
     4 |     name    = Warden
       |               ------
  to mend: give one of them another name, or delete it""")

    def test_a_long_line_is_cut_around_the_fault(self):
        self.write("items.txt", database("items", f"name = {'a' * 900} // {'b' * 900}"))
        source, carets = self.dclint().out.splitlines()[1:3]
        self.assertLess(len(source), 160)
        self.assertEqual(source.index("//"), carets.index("^"))

    def test_a_long_line_is_cut_between_letters(self):
        for encoding in ("utf-8", "shift_jis"):
            for pad in ("", "a"):
                text = database("items", f"name = {'漢' * 99}{pad} // {pad}{'漢' * 99}")
                (self.folder / "items.txt").write_bytes(text.encode(encoding))
                source = self.dclint(f"--encoding={encoding}").out.splitlines()[1]
                self.assertRegex(source, r"\| \.\.\.漢+a? // a?漢+\.\.\.$")

    def test_colour(self):
        self.assertNotIn("\x1b", self.dclint(DEMO).out)
        self.assertIn("\x1b[1;31merror", self.dclint("--color=always", DEMO).out)

    @posix_only
    def test_colour_on_a_terminal(self):
        self.write("items.txt", database("items", "name = Pike\ncost = x"))
        for variables, is_coloured in (({}, True), ({"NO_COLOR": "1"}, False)):
            screen, terminal = os.openpty()
            environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables}
            self.dclint(stdout=terminal, env=environment)
            self.assertEqual(b"\x1b[" in os.read(screen, 4096), is_coloured)
            os.close(screen)
            os.close(terminal)

    def test_a_long_report_ends_with_counts(self):
        bodies = (f"name = {i}\ncost = x{i}" for i in range(300))
        self.write("items.txt", database("items", *bodies))
        self.write("spells.txt", database("spells", "name = Zap\ncast by = x\nduration = .5"))
        out = self.dclint(status=1).out
        self.assertEqual((out.count("[bad-value]"), out.count("[dice-misread]")), (10, 1))
        self.assertRegex(out, r"(?s)other 290.*300  bad-value.*300  items\.txt.*baseclass\.txt")
        self.assertEqual(len(self.findings()), 301)

    def test_gcc(self):
        lines = self.dclint("--format=gcc", "classes.txt", cwd=DEMO).out.splitlines()
        self.assertEqual(len(lines), 4)
        self.assertRegex(lines[2],
                         r"^classes\.txt:24:14: warning: .*Clericanger.* \[colour-code\]$")

    def test_json(self):
        finding = self.findings("classes.txt", cwd=DEMO)[2]
        self.assertIn("Cleric / Ranger", finding.pop("message"))
        self.assertEqual(finding, {
            "rule": "colour-code", "severity": "warning", "file": "classes.txt", "line": 24,
            "column": 14, "end_line": 24, "end_column": 16, "record_name": "Cleric/Ranger",
            "fix": {"safe": False, "title": "rename to `Cleric / Ranger` everywhere"}})

    def test_a_long_record_name_is_cut_between_letters(self):
        self.write("items.txt", database("items", f"name = {'a' * 255}\xe9e\nnonsense = 1"))
        self.assertEqual({finding.get("record_name") for finding in self.findings()},
                         {"a" * 255 + "..."})

    def write_hostile(self):
        self.write("a, b%/items.txt", database("items", *[f"name = A{HOSTILE}"] * 2))

    def test_github(self):
        self.write_hostile()
        [line] = self.dclint("--format=github").out.replace("\\", "/").splitlines()
        self.assertTrue(line.startswith("::error file=a%2C b%25/items.txt,line=7,"), line)
        self.assertIn("%250A", line)

    @needs_jsonschema
    def test_sarif_is_valid(self):
        import jsonschema
        self.write_hostile()
        self.copy(DEMO, "demo")
        log = json.loads(self.dclint("--format=sarif", status=1).out)
        jsonschema.validate(log, json.loads((TESTDATA / "sarif" / "schema.json").read_bytes()))
        results = log["runs"][0]["results"]
        self.assertEqual(len(results), 5)
        self.assertIn("{{0}}\\[x\\]", results[0]["message"]["text"])
        self.assertEqual(results[0]["relatedLocations"][0]["physicalLocation"]["artifactLocation"],
                         {"uri": "a%2C%20b%25/items.txt"})

    def test_control_characters_never_come_out_raw(self):
        name = f"A/R{HOSTILE}\x9b"
        text = database("classes", sound_class(name, f"Starting Equipment = {name},x"))
        self.write("classes.txt", text.encode("latin-1"))
        for arguments in (["--format=pretty"], ["--format=gcc"], ["--format=github"],
                          ["--format=json"], ["--format=sarif"], ["show", "classes.txt"],
                          ["dump", "classes.txt"], ["rename", "class", HOSTILE, "B"], [HOSTILE]):
            done = self.dclint("--encoding=iso-8859-1", *arguments)
            self.assertIn("[2J", done.out + done.err)
            self.assertNotRegex(done.out + done.err, "[\x00-\x09\x0b-\x1f\x80-\x9f]", arguments)

    def test_the_comment_that_explain_offers_silences_the_finding(self):
        comment = self.dclint("explain", "colour-code").out.splitlines()[-1].strip()
        self.write("classes.txt", database("classes", f"{comment}\n{sound_class('A/R')}"))
        self.assertEqual(self.found(), [])
        for rule in ("bad-header", "nethack-frequency"):
            self.assertNotIn("dclint: ignore", self.dclint("explain", rule).out)
