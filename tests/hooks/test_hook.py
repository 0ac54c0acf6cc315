"""`dclint hook install`, with real commits."""

import os
import shutil

from repository import CLASSES, DATA, FAULTY, SOUND, SPEAR, EitherHook, Repository
from support import DCLINT, posix_only, records

HOOK = ".git/hooks/pre-commit"


class Installing(Repository):
    def install(self, cwd=".", status=0):
        return self.dclint("hook", "install", cwd=self.folder / cwd, env=self.environment,
                           status=status)

    def stops_a_fault(self):
        self.stage(CLASSES, FAULTY)
        self.git("add", DATA)
        self.is_stopped("unknown-item")


@posix_only
class Committing(Installing, EitherHook):
    def setUp(self):
        super().setUp()
        self.install()
        self.git("add", ".")
        self.commits()

    def test_commit_all_and_commit_by_name(self):
        self.write(CLASSES, FAULTY)
        self.is_stopped("unknown-item", "-a")
        self.is_stopped("unknown-item", "--", "Data", cwd=f"{DATA}/..")
        self.git("add", CLASSES)
        self.write(SPEAR, records("name = Spear\ncost = 2"))
        self.commits("--", SPEAR)

    def test_a_merge_of_two_sound_branches_is_checked(self):
        self.git("checkout", "-b", "pikes")
        self.stage(f"{DATA}/items/0.txt", self.read(f"{DATA}/items/0.txt").replace("Club", "Pike"))
        self.commits()
        self.git("checkout", "-")
        self.stage(CLASSES, SOUND.replace("Spear", "Club"))
        self.commits()
        before = self.git("rev-parse", "HEAD")
        self.assertIn("unknown-item", self.run_here("git", "merge", "--no-edit", "pikes").stdout)
        self.assertEqual(self.git("rev-parse", "HEAD"), before)
        self.stage(CLASSES, SOUND)
        self.commits()

    def test_files_that_are_not_staged_neither_help_nor_harm(self):
        self.write(f"{DATA}/items/spoon.txt", records("name = Spoon"))
        self.write(f"{DATA}/races.txt", "no header")
        self.git("add", "--intent-to-add", DATA)
        self.stage(CLASSES, FAULTY)
        self.assertNotIn("bad-header", self.is_stopped("unknown-item"))

    def test_only_staged_settings_count(self):
        self.stage(CLASSES, FAULTY)
        self.write("dclint.json", '{"rules": {"unknown-item": "off"}}')
        self.environment["TMPDIR"] = str(self.folder / ".git")
        self.is_stopped("unknown-item")
        self.git("add", "dclint.json")
        self.write("dclint.json", "{}")
        self.commits()
        self.git("rm", "-f", "dclint.json")
        self.is_stopped("unknown-item")

    def test_only_the_staged_baseline_counts(self):
        self.dclint("--write-baseline=.baseline", status=0)
        self.stage("dclint.json", '{"baseline": ".baseline"}')
        self.git("add", ".baseline")
        self.stage(CLASSES, FAULTY)
        self.dclint("--write-baseline=.baseline", status=0)
        self.is_stopped("unknown-item")
        self.git("add", ".baseline")
        self.commits()
        self.git("rm", ".baseline")
        self.is_stopped("the baseline .baseline does not exist")

    def test_bad_settings_are_shown_under_their_own_path(self):
        self.stage(f"{DATA}/dclint.json", "{,")
        self.is_stopped(f"dclint: {DATA}/dclint.json:1:")

    def test_old_faults_stop_only_commits_to_their_design(self):
        self.stage(CLASSES, FAULTY)
        self.commits("--no-verify")
        self.stage("map.png", b"\x89PNG")
        self.assertNotIn("dclint", self.commits())
        self.stage("Other/classes.txt", SOUND)
        self.commits()

    def test_a_sparse_checkout_is_checked_whole(self):
        self.git("sparse-checkout", "set", "--no-cone", "*spear*")
        self.assertFalse((self.folder / CLASSES).exists())
        self.stage(SPEAR, records("name = Pike"))
        self.is_stopped("unknown-item")

    def test_a_front_end_may_ask_for_literal_paths(self):
        self.environment["GIT_LITERAL_PATHSPECS"] = "1"
        self.stops_a_fault()

    def test_worktrees_share_the_hook(self):
        (self.folder / HOOK).unlink()
        self.git("worktree", "add", "-b", "second", "second tree")
        self.install("second tree")
        self.write(f"second tree/{CLASSES}", FAULTY)
        self.is_stopped("unknown-item", "-a", cwd="second tree")
        self.stops_a_fault()

    def test_nothing_is_left_behind(self):
        scratch = self.folder / ".git/scratch space"
        scratch.mkdir()
        self.environment["TMPDIR"] = str(scratch)
        self.stops_a_fault()
        self.assertEqual(os.listdir(scratch), [])


@posix_only
class Placing(Installing):
    def test_the_first_commit_is_checked(self):
        self.assertIn(HOOK, self.install(DATA).out)
        self.stops_a_fault()

    def test_hooks_path_is_honoured_and_made(self):
        self.git("config", "core.hooksPath", "my hooks/für git")
        self.install(DATA)
        self.assertTrue((self.folder / "my hooks/für git/pre-commit").is_file())
        self.assertFalse((self.folder / HOOK).exists())
        self.stops_a_fault()

    def test_an_odd_path_stays_text_and_a_moved_dclint_is_reported(self):
        program = self.folder / ".git/it's \"$(touch ran)\" `touch ran` \\n ö/dclint"
        program.parent.mkdir()
        shutil.copy(DCLINT, program)
        self.assertEqual(self.run_here(program, "hook", "install").returncode, 0)
        self.stops_a_fault()
        program.unlink()
        self.is_stopped(f"dclint is no longer at {program}.")
        self.assertEqual(list(self.folder.rglob("ran")), [])
        self.install()
        self.is_stopped("unknown-item")

    def test_another_hook_is_never_overwritten(self):
        self.install()
        ours = self.read(HOOK)
        for theirs in ("", "#!/bin/sh\ndclint --whole-design\n", ours + "make test\n"):
            self.write(HOOK, theirs)
            self.assertIn("left alone", self.install(status=2).err)
            self.assertEqual(self.read(HOOK), theirs)

    def test_another_merge_hook_is_left_alone_and_commits_are_still_checked(self):
        self.write(".git/hooks/pre-merge-commit", "#!/bin/sh\n")
        self.assertIn("will not check each merge", self.install().err)
        self.assertEqual(self.read(".git/hooks/pre-merge-commit"), "#!/bin/sh\n")
        self.stops_a_fault()

    def test_a_link_to_a_missing_hook_is_not_overwritten(self):
        (self.folder / HOOK).symlink_to("on another branch")
        self.install(status=2)
        self.assertEqual(os.readlink(self.folder / HOOK), "on another branch")

    def test_the_hook_passes_shellcheck(self):
        if not shutil.which("shellcheck"):
            self.skipTest("needs shellcheck")
        self.install()
        done = self.run_here("shellcheck", HOOK)
        self.assertEqual(done.returncode, 0, done.stdout)

    def test_refusals_say_why(self):
        self.assertIn("dclint hook install", self.refusal("hook", "remove"))
        without_git = {**self.environment, "PATH": str(self.folder)}
        self.assertIn("cannot run git", self.refusal("hook", "install", env=without_git))
        self.git("config", "core.hooksPath", CLASSES)
        self.assertIn("cannot make the folder", self.install(status=2).err)
        shutil.rmtree(self.folder / ".git")
        self.environment["GIT_CEILING_DIRECTORIES"] = str(self.folder.parent)
        self.assertIn("git init", self.refusal("hook", "install", env=self.environment))
