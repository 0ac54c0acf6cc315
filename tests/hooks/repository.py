"""A small design in a git repository, for the tests of both kinds of hook."""

import os
import shutil
import subprocess
import unittest

from level_files import level, shop
from support import Case, database, records, sound_class

# No setting of the user's, and no repository that a surrounding hook is working on.
GIT_ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if not name.startswith("GIT_")},
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    **{f"GIT_{role}_{part}": "test" for role in ("AUTHOR", "COMMITTER")
       for part in ("NAME", "EMAIL")},
}
DATA = "Zoë's 龍 design/Data"
CLASSES = f"{DATA}/classes.txt"
SPEAR = f"{DATA}/items/long spear.txt"
SOUND = database("classes", sound_class("Warden", "Starting Equipment = Spear"))
FAULTY = SOUND.replace("Spear", "Spoon")


@unittest.skipUnless(shutil.which("git"), "needs git")
class Repository(Case):
    def setUp(self):
        super().setUp()
        self.environment = dict(GIT_ENVIRONMENT)
        self.git("init")
        self.write(CLASSES, SOUND)
        self.write(f"{DATA}/items/0.txt", database("items", "name = Club"))
        self.write(SPEAR, records("name = Spear"))

    def run_here(self, *command, cwd="."):
        return subprocess.run(command, cwd=self.folder / cwd, env=self.environment, check=False,
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, encoding="utf-8")

    def git(self, *arguments, **how):
        done = self.run_here("git", *arguments, **how)
        self.assertEqual(done.returncode, 0, done.stdout)
        return done.stdout

    def stage(self, name, content):
        self.write(name, content)
        self.git("add", "--", name)

    def commits(self, *arguments, **how):
        return self.git("commit", "-m", "change", *arguments, **how)

    def is_stopped(self, reason, *arguments, **how):
        before = self.git("rev-list", "--all", **how)
        done = self.run_here("git", "commit", "-m", "change", *arguments, **how)
        self.assertIn(reason, done.stdout)
        self.assertEqual(self.git("rev-list", "--all", **how), before)
        return done.stdout


class EitherHook:
    """What both hooks promise, starting from a sound design that is committed."""

    def test_a_fault_stops_the_commit_until_it_is_mended(self):
        self.stage(CLASSES, FAULTY)
        self.assertRegex(self.is_stopped("unknown-item"), rf"(?m)(^|\s){CLASSES}:7")
        self.stage(CLASSES, FAULTY.replace("Spoon", "Club"))
        self.commits()

    def test_a_level_is_checked(self):
        self.stage(f"{DATA}/Level001.lvl", level(shop(7, "Spoon")))
        self.assertIn("Shop event 7", self.is_stopped("unknown-item"))

    def test_a_staged_fault_is_not_hidden_by_the_working_tree(self):
        self.stage(CLASSES, FAULTY)
        self.write(CLASSES, SOUND)
        self.is_stopped("unknown-item")
        self.assertEqual(self.read(CLASSES), SOUND)

    def test_an_unstaged_fault_stops_nothing(self):
        self.stage(SPEAR, records("name = Spear\ncost = 2"))
        self.write(CLASSES, FAULTY)
        self.commits()
        self.assertEqual(self.read(CLASSES), FAULTY)

    def test_renaming_an_item_fails_on_the_untouched_class(self):
        self.stage(SPEAR, records("name = Pike"))
        self.assertIn(CLASSES, self.is_stopped("unknown-item"))

    def test_deleting_a_fragment_is_checked(self):
        self.git("rm", SPEAR)
        self.is_stopped("unknown-item")

    def test_renaming_a_fragment_is_checked(self):
        self.git("mv", SPEAR, f"{DATA}/items/spear.bak")
        self.is_stopped("unknown-item")
        self.git("mv", f"{DATA}/items/spear.bak", f"{DATA}/items/spear.txt")
        self.commits()

    def test_changing_only_the_settings_is_checked(self):
        self.stage("dclint.json", '{"naming": {"class": "^X"}}')
        self.is_stopped("Warden")

    def test_a_database_with_a_name_of_its_own_is_checked(self):
        self.stage(f"{DATA}/my classes.TXT", FAULTY)
        self.is_stopped("unknown-item")

    def test_other_files_are_let_through(self):
        self.stage("read me.txt", "Not a database.\n")
        self.stage(f"{DATA}/game.dat", b"\0\1\2")
        self.commits()
