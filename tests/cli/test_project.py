"""The project keeps to what its documents say."""

import graphlib
import re
import shlex
import subprocess
import sys

from support import COMMAND, ROOT, TESTDATA, Case, posix_only

LAYERS = ["base", "syntax", "model", "script", "binary", "design", "play", "findings", "rules",
          "edit", "assist", "api"]
MAY_INCLUDE = {
    **{layer: set(LAYERS[:number + 1]) for number, layer in enumerate(LAYERS)},
    "games": {"base", "syntax", "findings", "games"},
    "json": {"base", "json"},
    "workspace": {"base", "workspace"},
}
FOR_HOSTS_TOO = {f"workspace/files/{name}" for name in ("converter", "reading", "windows/native")}
PAGES = [*ROOT.glob("*.md"), TESTDATA / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def includes_in(path):
    return re.findall(r'#include [<"](?:\.\./)*(?:lib/)?([\w/]+)\.h[>"]', path.read_text())


def anchors_in(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading).replace(" ", "-").lower() for heading in headings}


def family_of(name):
    return "/".join(name.split("/")[:2])


def folders_included(folder):
    included = {name.split("/")[0] for path in (ROOT / folder).rglob("*.[ch]")
                for name in includes_in(path) if "/" in name and name not in FOR_HOSTS_TOO}
    return included & {*MAY_INCLUDE, "cli"}


@posix_only
class Project(Case):
    def test_includes_run_one_way(self):
        folders = {path.name for path in (ROOT / "lib").iterdir() if path.is_dir()}
        self.assertEqual(folders, set(MAY_INCLUDE))
        for folder, allowed in MAY_INCLUDE.items():
            self.assertLessEqual(folders_included(f"lib/{folder}"), allowed, folder)
            self.assertIn(f"`lib/{folder}/`", (ROOT / "docs" / "architecture.md").read_text())
        for host in ("cli", "editors/web/bridge"):
            self.assertLessEqual(folders_included(host), {"base", "json"}, host)

    def test_no_families_of_rules_call_each_other_in_a_circle(self):
        calls = graphlib.TopologicalSorter()
        for path in (ROOT / "lib" / "rules").rglob("*.[ch]"):
            name = family_of(path.relative_to(ROOT / "lib").with_suffix("").as_posix())
            calls.add(name, *set(map(family_of, includes_in(path))) - {name})
        order = list(calls.static_order())
        self.assertLess(order.index("rules/report"), order.index("rules/run"))

    def test_meson_runs_every_file_of_tests(self):
        tests = ROOT / "tests"
        for path in {*tests.glob("*/test_*.py")} - {*tests.glob("packaging/*")}:
            self.assertIn(f"'{path.parent.name}/{path.name}'", (tests / "meson.build").read_text())
        for path in tests.glob("unit/test_*.c"):
            self.assertIn(f"'{path.stem.removeprefix('test_')}'",
                          (path.parent / "meson.build").read_text())

    def test_the_rule_reference_is_current(self):
        tool = ROOT / "tools" / "rule-reference"
        made = subprocess.check_output([sys.executable, tool, *COMMAND])
        self.assertEqual(made, (ROOT / "docs" / "rules.md").read_bytes())

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text()):
                target = page.parent / name if name else page
                with self.subTest(page=page.name, name=name, anchor=anchor):
                    self.assertTrue(target.exists())
                    self.assertNotIn("..", name, "docs/ is installed alone")
                    self.assertTrue(not anchor or anchor in anchors_in(target))

    def follow(self, page):
        """Runs the commands that a page shows."""
        blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)
        for line in "".join(blocks).splitlines():
            self.assertLess(self.dclint(*shlex.split(line, comments=True)[1:]).returncode, 2, line)

    def test_the_usual_path_leads_from_saved_files_to_a_new_class(self):
        for path in (TESTDATA / "conformance" / "saved-design").glob("*.dat"):
            self.write(path.name, path.read_bytes())
        self.follow("start.md")
        self.assertIn("Bard", [row["class"] for row in self.json("table")["table"]
                               if row["playable"]])

    def test_the_commands_in_the_manual_work(self):
        self.copy(TESTDATA / "demo", "MyGame.dsn/Data")
        self.write("classes.txt", (TESTDATA / "demo" / "classes.txt").read_bytes())
        self.follow("usage.md")

    def test_the_readme_shows_real_output(self):
        sample = re.search(r"```text\n(.*?)```", (ROOT / "README.md").read_text(), re.S)[1]
        self.assertIn(sample, self.dclint("classes.txt", cwd=TESTDATA / "demo").out)
