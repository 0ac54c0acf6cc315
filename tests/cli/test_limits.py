"""Input that is far too large. How long it takes is the benchmark's business."""

from extremes import EXTREMES
from support import Case, database, sound_class


class Limits(Case):
    def test_what_is_just_inside_a_limit_is_read(self):
        lines = "Key = " + "x" * (2 ** 20 - 6), f"StrengthBonusDice = {'(' * 256}1{')' * 256}"
        self.write("classes.txt", database("classes", sound_class("Warden", *lines)))
        self.assertEqual(self.found(), [])

    def test_a_sibling_past_a_limit_is_only_skipped(self):
        self.write("classes.txt", database("classes", sound_class("A/R", "Starting Equipment = X")))
        self.write("items.txt", database("items", "name = " + "x" * 2 ** 20))
        self.write("races.txt", database("races", "name = Deep\nage = " + "(" * 300))
        self.assertIn("line length limit", self.dclint("classes.txt", status=1).out)
        self.assertIn("dice nesting limit", self.refusal("dump", "races.txt"))

    def test_the_ten_thousandth_class_is_dropped(self):
        bodies = (sound_class(f"C{i}") for i in range(10000))
        self.write("classes.txt", database("classes", *bodies))
        self.assertEqual(self.found(), [("classes.txt", 49999, "too-many-records")])

    def check_extreme(self, extreme):
        extreme.build(self.folder)
        done = self.dclint(status=extreme.status)
        self.assertIn(extreme.words, done.out + done.err)
        self.assertLess(len(done.out), 200000)


for extreme in EXTREMES:
    setattr(Limits, f"test_{extreme.name}",
            lambda self, extreme=extreme: self.check_extreme(extreme))
