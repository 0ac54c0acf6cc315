"""The manual page and the shell completions must keep up with `dclint --help`."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import DCLINT, ROOT, Case, posix_only

COMPLETIONS = ROOT / "tools" / "completions"
MANUAL = (ROOT / "docs/man/dclint.1.in").read_text(encoding="utf-8").replace("\\-", "-")


class Help(Case):
    def setUp(self):
        super().setUp()
        self.help = self.dclint("--help").out
        self.options = set(re.findall(r"--[a-z-]+", self.help))
        self.commands = set(re.findall(r"(?m)^  dclint ([a-z]+)", self.help))

    def values(self, option):
        """The fixed words in an option's description."""
        described = re.search(rf"(?s)\n  {option}=\w+ +(.*?)\n(?!   )", self.help)[1]
        words = set(re.findall(r"[a-z-]+", described.split(":")[-1])) - {"default", "or"}
        other_games = re.findall(r"\((\w+-\w+)\)", self.help) if option == "--kind" else []
        return words.union(other_games)


class ManualPage(Help):
    def test_it_has_exactly_the_options_and_commands(self):
        self.assertEqual(set(re.findall(r"--[a-z-]+", MANUAL)), self.options)
        section = MANUAL.split(".SH COMMANDS")[1].split(".SH")[0]
        self.assertEqual(set(re.findall(r"\.TP\n\.B\w* (\w+)", section)), self.commands)

    def test_it_has_each_fixed_value(self):
        for option in ("--format", "--color", "--fail-on", "--kind"):
            described = MANUAL.split(f"{option}=")[1].split(".TP")[0]
            self.assertLessEqual(self.values(option), set(re.findall(r"[a-z-]+", described)))


class AnyShell:
    def offered(self, line):
        path = f"{Path(DCLINT).parent}{os.pathsep}{os.environ['PATH']}"
        with tempfile.TemporaryDirectory() as home:
            done = subprocess.run(self.command(line), cwd=self.folder, check=True, timeout=120,
                                  env={"PATH": path, "HOME": home}, text=True,
                                  stdin=subprocess.DEVNULL, capture_output=True)
        return {re.split("[=,]", offer.split()[0].rstrip("=,"))[-1]
                for offer in done.stdout.splitlines() if offer.strip()}

    def test_options(self):
        self.assertEqual(self.offered("dclint --"), self.options)

    def test_commands_and_files(self):
        self.write("classes.txt", "")
        self.assertEqual(self.offered("dclint "), self.commands | {"classes.txt"})
        self.assertEqual(self.offered("dclint hook "), {"install"})

    def test_fixed_values(self):
        for option in ("--format", "--color", "--fail-on", "--kind"):
            self.assertEqual(self.offered(f"dclint {option}="), self.values(option))

    def test_rules_come_from_the_program(self):
        rules = {rule["id"] for rule in self.json("explain")["rules"]}
        self.assertEqual(self.offered("dclint explain "), rules)
        self.assertEqual(self.offered("dclint --disable=name-case,colour-"), {"colour-code"})


@posix_only
@unittest.skipUnless(shutil.which("bash"), "needs bash")
class Bash(Help, AnyShell):
    def command(self, line):
        words = re.split(" |(=)", line.rstrip("="))
        words = [word for word in words if word is not None] + ["="] * line.endswith("=")
        script = """source "$0"; COMP_LINE=$1 COMP_POINT=${#1}; shift
            COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
            _dclint dclint "${COMP_WORDS[-1]#=}" "${COMP_WORDS[-2]}"
            printf '%s\\n' "${COMPREPLY[@]}" """
        return ["bash", "-c", script, COMPLETIONS / "dclint.bash", line, *words]


@posix_only
@unittest.skipUnless(shutil.which("fish"), "needs fish")
class Fish(Help, AnyShell):
    def command(self, line):
        return ["fish", "--no-config", "-c", "source $argv[1]; complete -C $argv[2]",
                COMPLETIONS / "dclint.fish", line]


@posix_only
@unittest.skipUnless(shutil.which("zsh"), "needs zsh")
class Zsh(Help, AnyShell):
    def command(self, line):
        return ["zsh", "-f", Path(__file__).with_name("complete.zsh"),
                COMPLETIONS / "dclint.zsh", line]
