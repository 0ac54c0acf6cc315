"""Builds of the last commit, made outside the checkout once and shared by the tests."""

import functools
import os
import re
import subprocess
import tempfile
from pathlib import Path

from repository import GIT_ENVIRONMENT
from support import ROOT

SCRATCH = tempfile.TemporaryDirectory(prefix="dclint packages ")
HEADERS = {path.name: path.read_text(encoding="utf-8")
           for path in sorted((ROOT / "include/dclint").iterdir())}
FUNCTIONS = {library: set(re.findall(rf"(?m)^{mark}\s[^(]*?(\w+)\(", "".join(HEADERS.values())))
             for library, mark in [("dclint", "DCL_API"), ("dclint-workspace", "DCL_WORKSPACE_API")]}


def run(*command, cwd=None, **variables):
    done = subprocess.run(command, cwd=cwd, env={**GIT_ENVIRONMENT, **variables}, check=False,
                          stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
    if done.returncode != 0:
        raise AssertionError(f"{command} failed:\n{done.stdout[-4000:]}{done.stderr[-4000:]}")
    return done.stdout


def fenced(page, language):
    """The blocks of code in that language on a page of the manual."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"(?s)```{language}\n(.*?)```", text)


def example(library):
    """The manual's program for a library, and what it prints when given the demo design."""
    examples = zip(fenced("embedding.md", "c"), fenced("embedding.md", "text"))
    return next((source, output) for source, output in examples
                if ("workspace.h" in source) == (library == "dclint-workspace"))


def install(source, *options):
    prefix = source.with_name(f"{source.name} prefix")
    run("meson", "setup", "build", f"--prefix={prefix}", "--libdir=lib", "--wrap-mode=nodownload",
        "-Dtests=disabled", *options, cwd=source)
    run("meson", "install", "-C", "build", cwd=source)
    return prefix


@functools.cache
def clone():
    folder = Path(SCRATCH.name, "clone")
    run("git", "clone", ROOT.as_uri(), folder)
    return folder


@functools.cache
def installed_from_git():
    return install(clone(), "-Dbuildtype=debug")


@functools.cache
def installed_from_archive():
    installed_from_git()
    run("meson", "dist", "-C", "build", "--no-tests", "--formats=gztar", cwd=clone())
    (archive,) = clone().glob("build/meson-dist/*.tar.gz")
    run("tar", "-xf", archive, cwd=SCRATCH.name)
    source = Path(SCRATCH.name, archive.name.removesuffix(".tar.gz"))
    prefix = install(source, "-Doptimization=0")
    # What is installed must not lean on the source or the build.
    os.rename(source, source.with_name("gone"))
    return prefix
