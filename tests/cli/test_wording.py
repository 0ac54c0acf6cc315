"""Messages are for designers: they show no byte codes, and do not speak of what is stored."""

import re

from support import ROOT, TESTDATA, Case, database

STRING = r'"((?:[^"\\\n]|\\.)*)"'
JARGON = r"<[0-9A-F]{2}>|<%02X>|\bstor(e|es|ed|ing)\b"


class Wording(Case):
    def test_no_rule_has_such_words(self):
        sources = sorted((ROOT / "lib" / "rules").rglob("*.c"))
        self.assertGreater(len(sources), 20)
        for path in sources:
            code = re.sub(r"^#include.*|'\\?.'", "", path.read_text(encoding="utf-8"), flags=re.M)
            for string in re.findall(STRING, code):
                self.assertNotRegex(string, JARGON, path.name)

    def test_no_byte_in_a_name_or_value_is_shown_as_a_code(self):
        odd = [chr(code) for code in (*range(1, 32), 0x7F, 0xA0) if chr(code) not in "\r\n"]
        self.write("items.txt", database("items", *(f"name = A\ncost = 1{c}2" for c in odd)))
        entries = "name = A\n-B\n[Go] = $RETURN 1;\n-$RETURN 2;\n[Go] = $RETURN 3;"
        self.write("specialAbilities.txt", database("specialAbilities", entries, entries))
        messages = [finding["message"] for finding in self.findings()]
        self.assertTrue(any("`1<tab>2`" in message for message in messages))
        self.assertTrue(any("forgets `$RETURN 1;...`" in message for message in messages))
        for message in messages:
            self.assertNotRegex(message, JARGON)
        self.assertNotRegex(self.dclint("--format=gcc").out, JARGON)

    def test_nor_is_one_in_the_conformance_cases(self):
        self.copy(TESTDATA / "conformance" / "classes")
        names = sorted(path.name for path in self.folder.glob("*.txt"))
        findings = self.findings("--kind=class", *names)
        self.assertGreater(len(findings), 100)
        for finding in findings:
            self.assertNotRegex(finding["message"], JARGON)
