"""The project keeps to what its documents say."""

import re
import shlex
import subprocess
import sys

from support import COMMAND, ROOT, TESTDATA, Case, posix_only

LAYERS = ["base", "syntax", "model", "script", "binary", "design", "play", "findings", "rules",
          "edit", "assist", "api"]
FOLDERS = {path.name for path in (ROOT / "lib").iterdir() if path.is_dir()}
PAGES = [ROOT / "README.md", TESTDATA / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def folders_included(folder):
    sources = "".join(path.read_text() for path in (ROOT / folder).rglob("*.[ch]"))
    return set(re.findall(r'#include [<"](?:\.\./)*(?:lib/)?(\w+)/', sources)) & {*FOLDERS, "cli"}


@posix_only
class Project(Case):
    def test_includes_run_one_way(self):
        self.assertEqual(FOLDERS, {*LAYERS, "games", "workspace"})
        for number, layer in enumerate(LAYERS):
            self.assertLessEqual(folders_included(f"lib/{layer}"), set(LAYERS[:number + 1]), layer)
        self.assertLessEqual(folders_included("lib/games"), {"base", "syntax", "findings"})
        self.assertEqual(folders_included("lib/workspace"), {"base", "workspace"})
        self.assertEqual(folders_included("cli"), set())

    def test_the_rule_reference_is_current(self):
        tool = ROOT / "tools" / "rule-reference"
        made = subprocess.check_output([sys.executable, tool, *COMMAND])
        self.assertEqual(made, (ROOT / "docs" / "rules.md").read_bytes())

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")

    def test_the_commands_in_the_manual_work(self):
        self.copy(TESTDATA / "demo", "MyGame.dsn/Data")
        self.write("classes.txt", (TESTDATA / "demo" / "classes.txt").read_bytes())
        block = re.search(r"```sh\n(.*?)```", (ROOT / "docs" / "usage.md").read_text(), re.S)[1]
        for line in block.splitlines():
            self.assertLess(self.dclint(*shlex.split(line, comments=True)[1:]).returncode, 2, line)

    def test_the_readme_shows_real_output(self):
        sample = re.search(r"```text\n(.*?)```", (ROOT / "README.md").read_text(), re.S)[1]
        self.assertIn(sample, self.dclint("classes.txt", cwd=TESTDATA / "demo").out)
