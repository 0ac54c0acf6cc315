"""A long day of editing."""

import os
import re
import unittest
from pathlib import Path

from client import Case, support


@support.posix_only
@unittest.skipUnless(Path("/proc/self/status").exists(), "needs Linux to measure memory")
class Memory(Case):
    def resident_kilobytes(self):
        self.client.settle()
        status = Path(f"/proc/{self.client.process.pid}/status").read_text()
        return int(re.search(r"VmRSS:\s*(\d+)", status)[1])

    def edit(self, numbers):
        for number in numbers:
            self.replace("classes.txt", f"= Guest {number}\n", f"= Guest {number + 1}\n")
            if number % 50 == 0:
                at = self.position("classes.txt", "0,‸+1")
                for method in ["hover", "completion", "codeAction", "documentSymbol"]:
                    self.ask(method, "classes.txt", position=at, range={"start": at, "end": at})
                self.ask("rename", "classes.txt", "Oak‸", newName=f"Staff {number}")
                self.write("dclint.json", f'{{"naming": {{"item": "{number}|."}}}}')
                self.open("races.txt")
                self.close("races.txt")

    def test_memory_is_flat_over_ten_thousand_edits(self):
        # AddressSanitizer would hold freed blocks back, which looks like growth.
        options = os.environ.get("ASAN_OPTIONS", "")
        options += ":quarantine_size_mb=0:thread_local_quarantine_size_kb=0"
        self.start(env={**os.environ, "ASAN_OPTIONS": options})
        self.open("monsters.txt")
        self.open("classes.txt", self.read("classes.txt") + support.records("name = Guest 0"))
        self.edit(range(2000))
        warm = self.resident_kilobytes()
        self.edit(range(2000, 12000))
        self.assertLess(self.resident_kilobytes() - warm, 300)
        self.assertIn("no-baseclass", self.rules("classes.txt"))
