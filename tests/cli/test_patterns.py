"""The limit on the work that a design's own pattern may take."""

import json

from support import Case, database


class Patterns(Case):
    def rules_for(self, pattern, name):
        self.write("dclint.json", json.dumps({"naming": {"item": pattern}}))
        self.write("items.txt", database("items", f"name = {name}"))
        return [rule for _, _, rule in self.found()]

    def test_the_limit_counts_every_start_position(self):
        for pattern, name in [(r"(a|aa)+[bc]", ("a" * 20 + "-") * 900),
                              (r"\w*+[!?]", "a" * 500_000),
                              (r"(?=\w+[!?])", "a" * 500_000)]:
            with self.subTest(pattern):
                self.assertEqual(self.rules_for(pattern, name), ["pattern-limit"])

    def test_a_plain_pattern_reads_a_long_value(self):
        self.assertEqual(self.rules_for(r"^(\w+ )*\w+$", "word " * 3600 + "end"), [])
        self.assertEqual(self.rules_for(r"[A-Z]\d", "Word " * 100_000 + "end"),
                         ["naming-convention"])

    def test_a_long_list_of_names_is_still_a_pattern(self):
        names = "^(" + "|".join(f"Sword of {number:05}" for number in range(1500)) + ")$"
        self.assertEqual(self.rules_for(names, "Sword of 01499"), [])
        self.assertEqual(self.rules_for(names, "Sword of 01500"), ["naming-convention"])
