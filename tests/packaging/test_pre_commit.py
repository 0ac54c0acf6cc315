"""The hooks of .pre-commit-hooks.yaml, under the real pre-commit and from a git URL."""

import os
import shutil

from builds import SCRATCH, clone, fenced, installed_from_git, run
from repository import CLASSES, FAULTY, EitherHook, Repository


class Framework(Repository):
    def use(self, hook):
        self.environment["PRE_COMMIT_HOME"] = f"{SCRATCH.name}/pre-commit"
        self.write(".pre-commit-config.yaml",
                   fenced("pre-commit.md", "yaml")[0]
                   .replace("/path/to/dclint", clone().as_uri())
                   .replace("REVISION", run("git", "rev-parse", "HEAD", cwd=clone()).strip())
                   .replace("id: dclint", f"id: {hook}")
                   .replace("--fail-on=error", "--format=gcc"))
        self.assertEqual(self.run_here("pre-commit", "install").returncode, 0)
        self.git("add", ".")


class InstalledHook(Framework, EitherHook):
    def setUp(self):
        super().setUp()
        self.environment["PATH"] = f"{installed_from_git()}/bin{os.pathsep}{os.environ['PATH']}"
        self.use("dclint-system")
        self.commits("--no-verify")


class SelfBuildingHook(Framework):
    def test_it_builds_on_first_use_and_only_then(self):
        self.use("dclint")
        self.environment["CC"] = shutil.which("false")
        self.is_stopped("dclint could not be built")
        del self.environment["CC"]
        self.assertIn("Passed", self.commits())
        self.environment["CC"] = shutil.which("false")
        self.stage(CLASSES, FAULTY)
        self.is_stopped(f"{CLASSES}:7:22: error")
