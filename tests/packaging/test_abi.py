"""The libraries keep their binary interfaces, and tools/abi tells a break from an addition."""

import platform
import re
import shutil
import subprocess
import unittest

from builds import FUNCTIONS, HEADERS, installed_from_git, run
from support import ROOT, Case

DEFINES_A_FUNCTION = re.compile(rf"(?m)^\w.*\b({'|'.join(FUNCTIONS['dclint'])})\(")
LAST_OF_FINDING = "} dcl_finding;"


@unittest.skipUnless(platform.machine() == "x86_64", "the description is of x86-64")
class Interface(Case):
    def verdict_on(self, library, status):
        done = subprocess.run([ROOT / "tools/abi", "check", library], text=True, check=False,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout

    def built_with(self, *changes, added=""):
        """Only the files that define the public functions: the rest is no part of the interface."""
        shutil.copytree(ROOT / "include/dclint", self.folder / "dclint")
        header = HEADERS["dclint.h"]
        for old, new in changes:
            self.assertEqual(header.count(old), 1, old)
            header = header.replace(old, new)
        self.write("dclint/dclint.h", header)
        sources = [path for path in sorted(ROOT.glob("lib/**/*.c"))
                   if DEFINES_A_FUNCTION.search(path.read_text(encoding="utf-8"))]
        sources.append(self.write("added.c", f"#include <dclint/dclint.h>\n{added}\n"))
        run("cc", "-g", "-w", "-shared", "-fPIC", "-fvisibility=hidden", '-DDCL_VERSION=""', "-I.",
            f"-I{ROOT}/lib", "-Wl,-soname,libdclint.so.1", "-o", "library", *sources,
            cwd=self.folder)
        return self.folder / "library"

    def breaks(self, culprit, *changes):
        self.assertIn(culprit, self.verdict_on(self.built_with(*changes), 1))

    def test_each_library_matches_its_description(self):
        for library in FUNCTIONS:
            self.verdict_on(installed_from_git() / f"lib/lib{library}.so", 0)

    def test_each_description_has_every_function_and_no_path_or_private_type(self):
        for library, functions in FUNCTIONS.items():
            text = (ROOT / f"tests/packaging/lib{library}.abi").read_text(encoding="utf-8")
            self.assertEqual(set(re.findall(r"<function-decl name='(\w+)'", text)), functions)
            self.assertNotRegex(text, "='[^']*/")
            for struct in re.findall(r"<class-decl name='(\w+)'[^>]*[^/]>", text):
                self.assertIn(f"}} {struct};", "".join(HEADERS.values()))

    def test_a_library_without_types_is_refused(self):
        run("strip", "-o", self.folder / "bare", installed_from_git() / "lib/libdclint.so")
        self.assertIn("no debugging information", self.verdict_on(self.folder / "bare", 1))

    def test_additions_pass(self):
        self.verdict_on(self.built_with(
            (LAST_OF_FINDING, f"const char *link; {LAST_OF_FINDING}"),
            ("} dcl_options;", "bool strict; size_t limit; } dcl_options;"),
            ("} dcl_source;", "dcl_text origin; } dcl_source;"),
            ("} dcl_status;", ", DCL_BUSY } dcl_status;"),
            added="DCL_API int dcl_added(dcl_linter *linter) { return 0; }"), 0)

    def test_a_removed_function_fails(self):
        self.breaks("dcl_rule_suggest", ("DCL_API const dcl_rule *dcl_rule_suggest",
                                         "const dcl_rule *dcl_rule_suggest"))

    def test_an_inserted_member_fails(self):
        self.breaks("dcl_finding", ("size_t problem_length;", "void *new; size_t problem_length;"))

    def test_an_appended_member_does_not_hide_a_changed_one(self):
        self.breaks("fingerprint", ("uint64_t fingerprint;", "uint32_t fingerprint;"),
                    (LAST_OF_FINDING, f"const char *link; {LAST_OF_FINDING}"))

    def test_a_longer_array_element_fails(self):
        self.breaks("dcl_edit", ("} dcl_edit;", "int flags; } dcl_edit;"))

    def test_a_renumbered_enum_fails(self):
        self.breaks("DCL_UNIT_UTF16", ("DCL_UNIT_UTF16 }", "DCL_UNIT_WORD, DCL_UNIT_UTF16 }"))
