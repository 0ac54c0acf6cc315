"""Many edits in one change."""

import random
import re

from client import Case, support


def offset_of(text, line, character):
    starts = [0] + [end.end() for end in re.finditer(r"\r\n|\r|\n", text)]
    if line >= len(starts):
        return len(text)
    return starts[line] + min(character, len(re.match(r"[^\r\n]*", text[starts[line]:])[0]))


class ManyEdits(Case):
    def findings(self):
        self.client.settle()
        return self.client.diagnostics[self.uri("items.txt")]["diagnostics"]

    def test_edits_in_any_order_give_the_text_that_they_describe(self):
        pieces = ["\r", "\n", "\r\n", "", "x = 1", "cost = +5\r\n", "\\(END)\n", "y" * 300]
        self.open("items.txt")
        for seed in range(40):
            chance = random.Random(seed)
            text = support.database("items", *(f"name = i{n}\ncost = +{n}" for n in range(6)))
            self.retype("items.txt", text)
            changes = []
            for _ in range(25):
                line = chance.randrange(2, 30)
                ends = [{"line": line + down, "character": chance.randrange(12)}
                        for down in (0, chance.choice([0, 0, 1, 2, -1]))]
                changes.append({"range": dict(zip(("start", "end"), ends)),
                                "text": chance.choice(pieces)})
                start, end = (offset_of(text, **place) for place in ends)
                if start <= end:
                    text = text[:start] + changes[-1]["text"] + text[end:]
            self.change("items.txt", *changes)
            edited = self.findings()
            self.retype("items.txt", text)
            self.assertTrue(edited)
            self.assertEqual(edited, self.findings(), seed)
