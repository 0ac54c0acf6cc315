"""Writes that cannot lose work: races, interrupts, kills, and `dclint undo`."""

import itertools
import json
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from support import COMMAND, Case, database, posix_only, records

DESIGN = {
    "races.txt": database("races", "name = Elf", "name = Orc"),
    "baseclass.txt": database("baseclass", "name = warden\nAllowed Race = Elf\nAllowed Race = Orc"),
    "monsters.txt": database("monsters", "name = Scout\nRace = Elf", "name = Brute\nRace = Orc"),
}
RENAME = ("rename", "race", "Elf", "Fay")
FIXABLE = database("items", "name = Club\ncost = +1")
MOVES = "?rename,?renameat,?renameat2"

needs_strace = unittest.skipUnless(shutil.which("strace"), "needs strace")


class Design(Case):
    def setUp(self):
        super().setUp()
        for name, text in DESIGN.items():
            self.write(name, text)
        self.before = self.snapshot()
        self.after = {name: text.replace(b"Elf", b"Fay") for name, text in self.before.items()}

    def hidden(self):
        return sorted(path.name for path in (self.folder / ".dclint").glob("*"))


class Undoing(Design):
    def test_a_rename_is_undone_and_leaves_nothing(self):
        self.assertIn("dclint undo", self.dclint(*RENAME, status=0).out)
        self.assertEqual(self.snapshot(), self.after)
        self.assertIn("Restored monsters.txt", self.dclint("undo", status=0).out)
        self.assertEqual(sorted(os.listdir(self.folder)), sorted(DESIGN))
        self.assertEqual(self.snapshot(), self.before)
        self.assertIn("nothing to undo", self.refusal("undo"))

    def test_a_run_that_writes_nothing_keeps_the_record_and_makes_none(self):
        self.dclint("--fix")
        self.assertFalse((self.folder / ".dclint").exists())
        self.dclint(*RENAME, status=0)
        self.dclint("--fix")
        self.dclint("undo", status=0)
        self.assertEqual(self.snapshot(), self.before)

    def test_a_file_that_was_edited_since_stops_it_all(self):
        self.dclint(*RENAME, status=0)
        self.write("races.txt", self.read("races.txt").replace("Orc", "Ork"))
        edited = self.snapshot()
        refusal = self.refusal("undo")
        self.assertIn("races.txt has been edited", refusal)
        self.assertEqual(self.snapshot(), edited)
        self.assertEqual(self.read(refusal.split()[-1]), DESIGN["races.txt"])

    def test_a_file_that_was_put_back_by_hand_is_no_obstacle(self):
        self.dclint(*RENAME, status=0)
        self.write("races.txt", DESIGN["races.txt"])
        self.assertNotIn("races.txt", self.dclint("undo", status=0).out)
        self.assertEqual(self.snapshot(), self.before)

    def test_diff_writes_nothing(self):
        self.dclint(*RENAME, status=0)
        self.assertIn("\n+name = Elf", self.dclint("undo", "--diff", status=0).out)
        self.assertEqual(self.snapshot(), self.after)

    def test_a_joined_file_that_was_new_is_removed(self):
        self.write("items/Zoë 龍.txt", FIXABLE)
        before = self.snapshot()
        self.dclint("join", status=0)
        self.assertIn("Removed items.txt", self.dclint("undo", status=0).out)
        self.assertEqual(self.snapshot(), before)

    def test_it_is_found_from_a_fragment_and_after_a_move(self):
        self.write("old/items/0.txt", database("items"))
        self.write("old/items/Zoë 龍.txt", records("name = Club\ncost = +1"))
        self.dclint("--fix", "old")
        (self.folder / "old").rename(self.folder / "new")
        self.dclint("undo", "new/items/0.txt", status=0)
        self.assertIn("+1", self.read("new/items/Zoë 龍.txt"))

    def test_one_run_is_one_change_however_many_designs_and_files_it_had(self):
        self.write("older/items.txt", FIXABLE)
        self.dclint("--fix", "older")
        names = ["a/items.txt", "b/items.txt", "b/mine.txt", "b/yours.txt"]
        for name in names:
            self.write(name, FIXABLE)
        before = self.snapshot()
        self.dclint("--fix", *names)
        self.assertNotIn(FIXABLE, map(self.read, names))
        self.dclint("undo", status=0)
        self.assertEqual(self.snapshot(), before)

    def test_broken_settings_are_no_obstacle(self):
        self.dclint(*RENAME, status=0)
        self.write("dclint.json", "{,")
        self.dclint("undo", status=0)

    def test_a_damaged_or_newer_record_changes_nothing(self):
        self.dclint(*RENAME, status=0)
        record = self.read(".dclint/change-1.json")
        for text, words in [(record[:40], "damaged"),
                            (record.replace('"version": 2', '"version": 3'), "newer dclint")]:
            self.write(".dclint/change-1.json", text)
            self.assertIn(words, self.refusal("undo"))
        self.write(".dclint/change-1.json", record)
        next((self.folder / ".dclint").glob("*.old")).write_text("cut short")
        self.assertIn("damaged", self.refusal("undo"))
        self.assertEqual(self.snapshot(), self.after)

    def test_a_record_cannot_reach_other_files(self):
        self.write("game/items.txt", FIXABLE)
        self.dclint("--fix", "game")
        record = json.loads(self.read("game/.dclint/change-1.json"))
        for name in ("../profile", "../other/settings.json", ".git/config"):
            other = self.write(f"game/{name}", self.read("game/items.txt"))
            record["files"][0]["path"] = name
            self.write("game/.dclint/change-1.json", json.dumps(record))
            self.assertIn("no part of the design", self.refusal("undo", "game"))
            self.assertNotIn("+1", other.read_text())

    @posix_only
    @unittest.skipUnless(shutil.which("git"), "needs git")
    def test_git_does_not_see_the_record(self):
        self.dclint(*RENAME, status=0)
        subprocess.run(["git", "init", "-q"], cwd=self.folder, check=True)
        seen = subprocess.check_output(["git", "ls-files", "-o", "--exclude-standard"],
                                       cwd=self.folder, text=True)
        self.assertEqual(seen.split(), sorted(DESIGN))

    @posix_only
    def test_a_name_that_is_not_utf8(self):
        name = os.fsdecode(b"items/Zo\xeb.txt")
        self.write(name, FIXABLE)
        self.dclint("--fix")
        self.assertNotEqual(self.read(name), FIXABLE)
        self.dclint("undo", status=0)
        self.assertEqual(self.read(name), FIXABLE)

    @posix_only
    def test_a_link_to_another_disk(self):
        if not os.path.isdir("/dev/shm") or os.stat("/dev/shm").st_dev == self.folder.stat().st_dev:
            self.skipTest("needs a second disk")
        with tempfile.TemporaryDirectory(dir="/dev/shm") as far:
            shutil.move(self.folder / "races.txt", far)
            (self.folder / "races.txt").symlink_to(Path(far, "races.txt"))
            self.dclint(*RENAME, status=0)
            self.assertEqual(self.snapshot(), self.after)
            self.dclint("undo", status=0)
            self.assertEqual((self.snapshot(), os.listdir(far)), (self.before, ["races.txt"]))


class Racing(Design):
    def test_two_renames_at_once_both_count(self):
        for _ in range(10):
            for name, text in DESIGN.items():
                self.write(name, text)
            runs = [subprocess.Popen([*COMMAND, "rename", "race", old, new], cwd=self.folder,
                                     stdout=subprocess.DEVNULL)
                    for old, new in (("Elf", "Fay"), ("Orc", "Imp"))]
            self.assertEqual([run.wait() for run in runs], [0, 0])
            self.assertEqual(self.snapshot(), {name: text.replace(b"Orc", b"Imp")
                                               for name, text in self.after.items()})


@posix_only
@needs_strace
class Interrupting(Design):
    """strace sends a signal as dclint makes its nth call of a kind, so every moment is tried."""

    def start(self, calls, nth, name, *arguments):
        self.log = self.folder.with_name(self.folder.name + " log")
        self.log.write_text("")
        self.addCleanup(self.log.unlink, missing_ok=True)
        # LeakSanitizer cannot run under a tracer.
        return subprocess.Popen(
            ["strace", "-f", "-o", self.log, "-e", f"trace={calls}", "-e",
             f"inject={calls}:signal={name}:when={nth}", *COMMAND, *arguments],
            cwd=self.folder, env={**os.environ, "ASAN_OPTIONS": "detect_leaks=0"}, text=True,
            stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)

    def each_moment(self, name, *arguments, prepare=lambda: None):
        for calls in (MOVES, "fsync", "?unlink,?unlinkat"):
            for nth in itertools.count(1):
                shutil.rmtree(self.folder / ".dclint", ignore_errors=True)
                for file, text in DESIGN.items():
                    self.write(file, text)
                prepare()
                with self.start(calls, nth, name, *arguments) as run:
                    run.communicate()
                if f"SIG{name}" not in self.log.read_text():
                    self.assertEqual((run.returncode, nth > 1), (0, True))
                    break
                yield

    def test_an_interrupt_waits_until_all_are_in_place(self):
        for name in ("INT", "TERM", "HUP"):
            for _ in self.each_moment(name, *RENAME):
                self.assertEqual(self.snapshot(), self.after)
                self.assertNotIn("unfinished.json", self.hidden())

    def recovers(self):
        """Whether the design was half changed."""
        self.assertEqual(sorted(self.snapshot()), sorted(DESIGN))
        is_torn = self.snapshot() not in (self.before, self.after)
        if is_torn:
            done = self.dclint()
            self.assertIn("left unfinished", done.out + done.err)
            self.assertIn("dclint undo", self.dclint("rename", "race", "Orc", "Imp", status=2).err)
        self.dclint("undo")
        self.assertEqual(self.snapshot(), self.before)
        done = self.dclint()
        self.assertNotIn("unfinished", done.out + done.err)
        return is_torn

    def test_a_kill_is_reported_and_undone(self):
        self.assertIn(True, [self.recovers() for _ in self.each_moment("KILL", *RENAME)])

    def test_a_killed_undo_goes_on(self):
        moments = self.each_moment("KILL", "undo", prepare=lambda: self.dclint(*RENAME, status=0))
        self.assertIn(True, [self.recovers() for _ in moments])

    def paused_after_the_first_file(self):
        # The first five moves put the .gitignore, three copies and the entry in place.
        run = self.start(MOVES, 6, "STOP", *RENAME)
        self.addCleanup(run.kill)
        while not (stopped := re.search(r"(\d+) +--- stopped", self.log.read_text())):
            self.assertIsNone(run.poll())
            time.sleep(0.01)
        return run, lambda: os.kill(int(stopped[1]), signal.SIGCONT)

    def test_a_line_saved_during_the_write_is_kept(self):
        run, go_on = self.paused_after_the_first_file()
        waiting = [name for name in DESIGN if "Elf" in self.read(name)]
        self.assertEqual(len(waiting), 2)
        self.write(waiting[-1], DESIGN[waiting[-1]] + "// mine\n")
        go_on()
        self.assertIn(f"{waiting[-1]} changed while", run.communicate()[1])
        self.assertEqual(run.returncode, 2)
        self.before[waiting[-1]] += b"// mine\n"
        self.assertEqual((self.snapshot(), self.hidden()), (self.before, []))

    def test_a_change_in_progress_is_not_called_unfinished(self):
        run, go_on = self.paused_after_the_first_file()
        done = self.dclint()
        go_on()
        run.communicate()
        self.assertNotIn("unfinished", done.out + done.err)
        self.assertEqual(self.snapshot(), self.after)
