"""dclint as it arrives on Linux: installed, linked against, or as a subproject."""

import shlex
import shutil
import subprocess

from builds import FUNCTIONS, clone, fenced, installed_from_archive, installed_from_git, run
from support import ROOT, TESTDATA, Case

EXAMPLE, EXAMPLE_OUTPUT = fenced("embedding.md", "c"), fenced("embedding.md", "text")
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
            "bin/dclint", "include/dclint/dclint.h", "lib/libdclint.a", "lib/libdclint.so",
            f"lib/libdclint.so.{version.split('.')[0]}", f"lib/libdclint.so.{version}",
            "lib/pkgconfig/dclint.pc", "share/man/man1/dclint.1",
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

    def output_of(self, compiler, source, *pkg_config_options):
        flags = run("pkg-config", "--cflags", "--libs", *pkg_config_options, "dclint",
                    PKG_CONFIG_PATH=str(self.lib / "pkgconfig"))
        run(*compiler, *STRICT, source, *shlex.split(flags), "-o", "program", cwd=self.folder)
        return run(self.folder / "program", LD_LIBRARY_PATH=str(self.lib))

    def test_the_example_prints_what_the_manual_says(self):
        source = self.write("example.c", EXAMPLE)
        compiler = ["cc", "-std=c11", "-fsanitize=address,undefined"]
        self.assertEqual(self.output_of(compiler, source), EXAMPLE_OUTPUT)

    def test_the_example_links_statically(self):
        source = self.write("example.c", EXAMPLE)
        self.assertEqual(self.output_of(["cc", "-static"], source, "--static"), EXAMPLE_OUTPUT)

    def test_the_header_works_in_cpp(self):
        source = self.write("version.cpp", "#include <dclint/dclint.h>\n#include <cstdio>\n"
                                           "int main() { std::puts(dcl_version()); }\n")
        self.assertEqual(self.output_of(["c++", "-std=c++11"], source),
                         run("pkg-config", "--modversion", "dclint",
                             PKG_CONFIG_PATH=str(self.lib / "pkgconfig")))

    def test_the_library_exports_the_header_and_nothing_else(self):
        exported = run("nm", "-D", "--defined-only", "--format=just-symbols",
                       self.lib / "libdclint.so").split()
        self.assertEqual(set(exported), FUNCTIONS)
        self.assertEqual([name for name in exported if not name.startswith("dcl_")], [])

    def test_the_static_library_takes_no_name_that_a_host_might_use(self):
        names = run("nm", "-g", "--defined-only", "--format=just-symbols", self.lib / "libdclint.a")
        self.assertEqual({name[:4] for name in names.split()}, {"dcl_"})

    def test_the_library_needs_only_pcre2_and_libc(self):
        lines = map(str.split, run("objdump", "-p", self.lib / "libdclint.so").splitlines())
        self.assertEqual({line[1].split(".")[0] for line in lines if line[:1] == ["NEEDED"]},
                         {"libpcre2-8", "libc"})


class Subproject(Case):
    def test_another_project_gets_the_library_without_jansson(self):
        self.write("editor.c", EXAMPLE)
        self.write("meson.build", "project('editor', 'c')\n" + fenced("installing.md", "meson"))
        self.write("subprojects/dclint.wrap",
                   f"[wrap-git]\nurl = {ROOT.as_uri()}\n"
                   f"revision = {run('git', 'rev-parse', 'HEAD', cwd=clone())}"
                   "[provide]\ndependency_names = dclint\n")
        only_pcre2 = self.folder / "pkgconfig"
        only_pcre2.mkdir()
        shutil.copy(run("pkg-config", "--path", "libpcre2-8").strip(), only_pcre2)
        log = run("meson", "setup", "build", cwd=self.folder, PKG_CONFIG_LIBDIR=str(only_pcre2))
        self.assertNotIn("jansson", log.lower())
        run("meson", "compile", "-C", "build", cwd=self.folder)
        self.assertEqual(run(self.folder / "build/editor"), EXAMPLE_OUTPUT)
