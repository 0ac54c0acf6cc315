"""dclint as it arrives on Linux: installed, linked against, or as a subproject."""

import shlex
import shutil
import subprocess

from builds import (FUNCTIONS, HEADERS, clone, example, fenced, installed_from_archive,
                    installed_from_git, run)
from support import ROOT, TESTDATA, Case

STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]


class Installed(Case):
    def checks_a_class_file(self, prefix):
        self.copy(TESTDATA / "demo")
        done = subprocess.run([prefix / "bin/dclint", "--format=gcc", "classes.txt"], env={},
                              cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertRegex(done.stdout, r"classes.txt:24:14: warning: .*\[colour-code\]")

    def test_from_a_git_url(self):
        self.checks_a_class_file(installed_from_git())

    def test_from_a_source_archive(self):
        self.checks_a_class_file(installed_from_archive())

    def test_exactly_these_files_are_installed(self):
        prefix = installed_from_archive()
        version = run(prefix / "bin/dclint", "--version").split()[1]
        files = {str(path.relative_to(prefix)) for path in prefix.rglob("*") if path.is_file()}
        self.assertIn("share/doc/dclint/dclint.schema.json", files)
        self.assertEqual({name for name in files if not name.startswith("share/doc/dclint/")}, {
            "bin/dclint", *(f"include/dclint/{header}" for header in HEADERS),
            *(f"lib/lib{library}.{ending}" for library in FUNCTIONS
              for ending in ("a", "so", f"so.{version.split('.')[0]}", f"so.{version}")),
            *(f"lib/pkgconfig/{library}.pc" for library in FUNCTIONS), "share/man/man1/dclint.1",
            "share/bash-completion/completions/dclint", "share/zsh/site-functions/_dclint",
            "share/fish/vendor_completions.d/dclint.fish"})

    def test_the_manual_page_is_well_formed(self):
        page = installed_from_archive() / "share/man/man1/dclint.1"
        done = subprocess.run(["groff", "-man", "-ww", "-Tascii", "-P-cbou", page],
                              capture_output=True, text=True, check=True)
        self.assertEqual(done.stderr, "")
        self.assertRegex(done.stdout, r"dclint \d+\.\d+")


class Linking(Case):
    def setUp(self):
        super().setUp()
        self.lib = installed_from_archive() / "lib"

    def output_of(self, library, compiler, source, *pkg_config_options):
        flags = run("pkg-config", "--cflags", "--libs", *pkg_config_options, library,
                    PKG_CONFIG_PATH=str(self.lib / "pkgconfig"))
        run(*compiler, *STRICT, source, *shlex.split(flags), "-o", "program", cwd=self.folder)
        return run(self.folder / "program", "demo", cwd=TESTDATA, LD_LIBRARY_PATH=str(self.lib))

    def examples_work(self, compiler, *pkg_config_options):
        for library in FUNCTIONS:
            text, output = example(library)
            source = self.write("example.c", text)
            self.assertEqual(self.output_of(library, compiler, source, *pkg_config_options), output)

    def test_the_examples_print_what_the_manual_says(self):
        self.examples_work(["cc", "-std=c11", "-fsanitize=address,undefined"])

    def test_the_examples_link_statically(self):
        self.examples_work(["cc", "-static"], "--static")

    def test_the_headers_work_in_cpp(self):
        includes = "".join(f"#include <dclint/{header}>\n" for header in HEADERS)
        program = "#include <cstdio>\nint main() { std::puts(dcl_version()); }\n"
        source = self.write("version.cpp", includes + program)
        self.assertEqual(self.output_of("dclint", ["c++", "-std=c++11"], source),
                         run("pkg-config", "--modversion", "dclint",
                             PKG_CONFIG_PATH=str(self.lib / "pkgconfig")))

    def symbols(self, option, file):
        return run("nm", option, "--defined-only", "--format=just-symbols", self.lib / file).split()

    def test_each_library_exports_its_headers_and_nothing_else(self):
        for library, functions in FUNCTIONS.items():
            self.assertEqual(set(self.symbols("-D", f"lib{library}.so")), functions)

    def test_no_static_library_takes_a_name_that_a_host_might_use(self):
        for library in FUNCTIONS:
            names = self.symbols("-g", f"lib{library}.a")
            self.assertEqual({name[:4] for name in names}, {"dcl_"})

    def test_libdclint_needs_only_pcre2_and_libc(self):
        lines = map(str.split, run("objdump", "-p", self.lib / "libdclint.so").splitlines())
        self.assertEqual({line[1].split(".")[0] for line in lines if line[:1] == ["NEEDED"]},
                         {"libpcre2-8", "libc"})


class Subproject(Case):
    def test_another_project_gets_the_library_without_jansson(self):
        source, output = example("dclint")
        self.write("editor.c", source)
        self.write("meson.build", "project('editor', 'c')\n" + fenced("installing.md", "meson")[0])
        self.write("subprojects/dclint.wrap",
                   f"[wrap-git]\nurl = {ROOT.as_uri()}\n"
                   f"revision = {run('git', 'rev-parse', 'HEAD', cwd=clone())}"
                   "[provide]\ndependency_names = dclint\n")
        only_pcre2 = self.folder / "pkgconfig"
        only_pcre2.mkdir()
        shutil.copy(run("pkg-config", "--path", "libpcre2-8").strip(), only_pcre2)
        log = run("meson", "setup", "build", cwd=self.folder, PKG_CONFIG_LIBDIR=str(only_pcre2))
        self.assertNotIn("jansson found: yes", log.lower())
        run("meson", "compile", "-C", "build", cwd=self.folder)
        self.assertEqual(run(self.folder / "build/editor"), output)
