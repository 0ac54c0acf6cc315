"""Stepping back through several changes, copies of a design, stored histories, and --diff."""

import os
import random
import re
import shutil
import subprocess
import unittest

from support import TESTDATA, Case, database, posix_only, records

AXE = database("items", "name = Axe")
FIXABLE = database("items", "name = Club\ncost = +1")


class History(Case):
    def rename(self, old, new, *path):
        self.dclint("rename", "item", old, new, *path, status=0)

    def listed(self, *path):
        return re.findall(r"(?m)^ *\d+\. \d{4}-\d\d-\d\d [\d:]{8}  (.*?)\r?$",
                          self.dclint("undo", "--list", *path, status=0).out)

    def stored(self, name):
        self.copy(TESTDATA / "stored" / name, "stored")
        (self.folder / "stored" / "record").rename(self.folder / "stored" / ".dclint")


class SteppingBack(History):
    def test_each_undo_takes_back_one_more_and_the_list_shows_them(self):
        self.write("items.txt", FIXABLE)
        states = []
        for command in (["--fix"], ["rename", "item", "Club", "Big Club"]):
            states.append(self.snapshot())
            self.dclint(*command)
        self.assertEqual(self.listed(), ['dclint rename item Club "Big Club"', "dclint --fix"])
        self.assertEqual(self.dclint("undo", "--list").out.count("  items.txt"), 2)
        for state in reversed(states):
            self.dclint("undo", status=0)
            self.assertEqual(self.snapshot(), state)
        self.assertEqual(os.listdir(self.folder), ["items.txt"])
        self.assertIn("nothing to undo", self.dclint("undo", "--list", status=0).out)
        self.assertIn("undo --list", self.refusal("--list"))

    def test_what_a_join_replaced_outlives_the_next_change(self):
        self.write("items.txt", FIXABLE)
        self.write("races/elf.txt", database("races", "name = Elf"))
        self.write("races.txt", database("races", "name = Elf", "name = Handmade"))
        before = self.snapshot()
        self.dclint("join", "--force", status=0)
        self.dclint("--fix")
        self.dclint("undo", status=0)
        self.dclint("undo", status=0)
        self.assertEqual(self.snapshot(), before)

    @posix_only
    def test_the_last_fifty_are_kept(self):
        self.write("items.txt", database("items", "name = Axe0"))
        self.write(".dclint/mine.txt", "not dclint's")
        for number in range(53):
            self.rename(f"Axe{number}", f"Axe{number + 1}")
        self.assertEqual(len(self.listed()), 50)
        self.assertEqual(len(os.listdir(self.folder / ".dclint")), 2 * 50 + 2)
        for _ in range(50):
            self.dclint("undo", status=0)
        self.assertEqual(self.read("items.txt"), database("items", "name = Axe3"))
        self.assertEqual(self.read(".dclint/mine.txt"), "not dclint's")

    @posix_only
    def test_older_changes_go_when_the_history_is_too_large(self):
        self.write("items.txt", AXE)
        for number, (old, new) in enumerate([("Axe", "Bow"), ("Bow", "Cup"), ("Cup", "Dart")], 1):
            self.rename(old, new)
            os.truncate(self.folder / f".dclint/change-{number}-1.old", 100 << 20)
        self.rename("Dart", "Egg")
        self.assertEqual([line[-3:] for line in self.listed()], ["Egg", "art", "Cup"])
        self.assertFalse((self.folder / ".dclint/change-1-1.old").exists())

    def many_fragments(self):
        self.write("items/00.txt", database("items"))
        for number in range(1, 41):
            self.write(f"items/{number:02}.txt", records(f"name = Club{number}\ncost = +1"))
        return self.snapshot()

    def test_many_files_share_a_copy_and_an_edited_one_gets_its_own(self):
        before = self.many_fragments()
        self.dclint("--fix")
        self.assertEqual(len(os.listdir(self.folder / ".dclint")), 3)
        self.assertIn("and 20 more", self.dclint("undo", "--list").out)
        fixed = self.read("items/07.txt")
        self.write("items/07.txt", fixed + "// mine\n")
        edited = self.snapshot()
        copy = self.refusal("undo").split()[-1]
        self.assertEqual(self.read(copy.replace("\\", "/")), fixed.replace("= 1", "= +1"))
        self.assertEqual(self.snapshot(), edited)
        self.write("items/07.txt", fixed)
        self.dclint("undo", status=0)
        self.assertEqual((self.snapshot(), os.listdir(self.folder)), (before, ["items"]))

    @posix_only
    def test_a_shared_copy_is_as_private_as_any_of_its_files(self):
        self.many_fragments()
        (self.folder / "items/07.txt").chmod(0o600)
        self.dclint("--fix")
        self.assertEqual((self.folder / ".dclint/change-1-1.old").stat().st_mode & 0o777, 0o600)


class Copies(History):
    def changed_and_copied(self, design, copy, inside=""):
        self.write(f"{design}/{inside}items.txt", AXE)
        self.rename("Axe", "Hatchet", design)
        shutil.copytree(self.folder / design, self.folder / "on its way")
        (self.folder / "on its way").rename(self.folder / copy)

    def test_a_copy_is_touched_only_when_it_is_named(self):
        for design, copy, asked, inside in [("a/Game", "a/Game/Backup", "a/Game", ""),
                                            ("b/Game", "b/Game - Copy", "b", ""),
                                            ("c.dsn", "c.dsn/Old", "c.dsn", "Data/")]:
            with self.subTest(copy):
                self.changed_and_copied(design, copy, inside)
                self.dclint("undo", asked, status=0)
                self.assertEqual(self.read(f"{design}/{inside}items.txt"), AXE)
                self.assertIn(copy.split("/")[-1], self.refusal("undo", asked))
                self.assertIn("Hatchet", self.read(f"{copy}/{inside}items.txt"))
                self.dclint("undo", copy, status=0)
                self.assertEqual(self.read(f"{copy}/{inside}items.txt"), AXE)

    def test_an_edited_copy_is_no_obstacle(self):
        self.changed_and_copied("Game", "Game/Backup")
        self.write("Game/Backup/items.txt", FIXABLE)
        self.dclint("undo", status=0)
        self.assertEqual((self.read("Game/items.txt"), self.read("Game/Backup/items.txt")),
                         (AXE, FIXABLE))

    def test_only_its_own_changes_are_undone_in_a_copy(self):
        self.changed_and_copied("Game", "Copy")
        self.rename("Hatchet", "Adze", "Copy")
        self.assertEqual(len(self.listed()), 2)
        for status in (0, 0, 2):
            self.dclint("undo", status=status)
        self.assertEqual((self.read("Game/items.txt"), self.read("Copy/items.txt")),
                         (AXE, AXE.replace("Axe", "Hatchet")))


class Stored(History):
    def test_version_1_opens(self):
        self.stored("undo-1")
        self.dclint("undo", status=0)
        self.assertEqual((self.read("stored/items.txt"), os.listdir(self.folder / "stored")),
                         (FIXABLE, ["items.txt"]))

    def test_version_1_stays_below_later_changes(self):
        self.stored("undo-1")
        record = "stored/.dclint/last-change.json"
        self.rename("Club", "Mace", "stored")
        self.assertEqual(self.read(record),
                         (TESTDATA / "stored/undo-1/record/last-change.json").read_text())
        # Whatever this machine's clock says, the sample is the older.
        self.write(record, self.read(record).replace("1798276890590865", "1000000"))
        (self.folder / "stored/.dclint/1798276890590865-1.old").rename(
            self.folder / "stored/.dclint/1000000-1.old")
        self.assertEqual(self.listed()[1], "(the command is not known)")
        self.dclint("undo", status=0)
        self.dclint("undo", status=0)
        self.assertEqual(self.read("stored/items.txt"), FIXABLE)

    def test_version_1_that_is_unfinished(self):
        self.stored("undo-1")
        hidden = self.folder / "stored" / ".dclint"
        (hidden / "last-change.json").rename(hidden / "unfinished.json")
        self.assertIn("left unfinished", self.refusal("rename", "item", "Club", "Mace", "stored"))
        self.assertIn("(unfinished)", self.listed()[0])
        self.dclint("undo", status=0)
        self.assertEqual((self.read("stored/items.txt"), hidden.exists()), (FIXABLE, False))

    def test_version_2_opens(self):
        self.stored("undo-2")
        self.assertEqual(self.listed(),
                         ["dclint rename item Club1 Mace", "dclint join", "dclint --fix"])
        for _ in range(3):
            self.dclint("undo", status=0)
        self.assertEqual(os.listdir(self.folder / "stored"), ["items"])
        for number in range(1, 18):
            self.assertEqual(self.read(f"stored/items/{number:02}.txt"),
                             records(f"name = Club{number}\ncost = +1"))


class Diffs(Case):
    def diff(self, old, new):
        """The patch between two lists of comments, and how many lines it marks."""
        for name, lines in (("items.txt", old), ("items/all.txt", new)):
            self.write(name, AXE + "".join(f"// {line}\n" for line in lines))
        patch = self.dclint("join", "--diff", status=0).out
        return patch, len(re.findall(r"(?m)^[-+]//", patch))

    def test_an_insertion_is_one_hunk_of_added_lines(self):
        old = [line for number in range(30) for line in ("begin", number, "cost", "end")]
        added = [line for number in range(6) for line in ("begin", f"new {number}", "end")]
        patch, marked = self.diff(old, old[:8] + added + old[8:80] + added + old[80:])
        self.assertEqual((marked, patch.count("\n-"), patch.count("\n@@")), (36, 0, 2))

    def test_thousands_of_scattered_changes_and_a_large_insertion(self):
        old = [line for number in range(4000) for line in (number, "dear", "cheap")]
        new = [line for number in range(4000) for line in (number, "cheap", "cheap")]
        new[300:300] = ["dear", "cheap"] * 1500
        self.assertLessEqual(self.diff(old, new)[1], 2 * 4000 + 3000)

    @posix_only
    @unittest.skipUnless(shutil.which("patch") and shutil.which("diff"), "needs diff and patch")
    def test_random_texts_are_as_short_as_they_can_be_and_apply(self):
        chance = random.Random(19)
        for size in [*range(1, 40), 5000]:
            old, new = ([chance.randrange(5) for _ in range(chance.randint(size // 2, size))]
                        for _ in "ab")
            patch, marked = self.diff(old, new + ["end"])
            theirs = subprocess.run(["diff", "--minimal", "items.txt", "items/all.txt"], text=True,
                                    cwd=self.folder, capture_output=True, check=False).stdout
            fewest = len(re.findall(r"(?m)^[<>]", theirs))
            self.assertLessEqual(marked, fewest if size < 1000 else fewest * 1.05)
            subprocess.run(["patch", "-sp0"], input=patch, text=True, cwd=self.folder, check=True)
            self.assertEqual(self.read("items.txt"), self.read("items/all.txt"))
