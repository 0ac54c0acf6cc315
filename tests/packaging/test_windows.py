"""The Windows zip under Wine. DCLINT names the dclint.exe in an unpacked copy."""

import contextlib
import os
import pty
import re
import select
import shutil
import subprocess
from pathlib import Path

from builds import FUNCTIONS, example, run
from support import COMMAND, DCLINT, TESTDATA, Case, database, records, sound_class

PACKAGE = Path(DCLINT).parent
FIXABLE = database("classes", sound_class("Warden") + "\n  // an indented comment")
PROMPT = "Press Enter to close this window."
QUESTION = "here:"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def headers_of(binary):
    return run("x86_64-w64-mingw32-objdump", "-p", binary)


def output_of(process, terminal):
    """Reading fails once the terminal is closed, but one of Wine's own programs may hold it."""
    with contextlib.suppress(OSError):
        for _ in range(120):
            has_ended = process.poll() is not None
            while select.select([terminal], [], [], 1)[0]:
                yield os.read(terminal, 65536)
            if has_ended:
                return


class Windows(Case):
    def batch(self, *lines):
        """The command that runs a .bat file, in which %D% is dclint."""
        self.write("run.bat", "\r\n".join(["@echo off", f'set D="{windows_path(DCLINT)}"', *lines]))
        return ["wine", "cmd", "/c", "run.bat"]

    def files_in(self, *arguments, **how):
        return [finding["file"] for finding in self.findings(*arguments, **how)]


class Package(Windows):
    def test_it_has_the_licences_and_the_manual(self):
        for name, words in {"licences/dclint.txt": "Permission is hereby granted",
                            "licences/PCRE2.txt": "University of Cambridge",
                            "licences/Jansson.txt": "Petri Lehtinen",
                            "licences/MinGW-w64.txt": "mingw-w64",
                            "README.txt": "dclint.exe", "docs/installing.md": "Windows"}.items():
            self.assertIn(words, self.read(PACKAGE / name))
            self.assertNotRegex(self.read(PACKAGE / name), "[^\r]\n")
        self.assertIn("colour-code", self.dclint(windows_path(PACKAGE / "demo"), status=1).out)

    def test_it_needs_only_what_windows_has(self):
        for binary in (DCLINT, PACKAGE / "library/libdclint-1.dll"):
            imports = re.findall(r"DLL Name: (\S+)", headers_of(binary))
            self.assertIn("msvcrt.dll", imports)
            self.assertLessEqual(set(imports), {"ADVAPI32.dll", "KERNEL32.dll", "msvcrt.dll"})

    def test_each_dll_exports_its_headers_and_runs_its_example(self):
        folder = PACKAGE / "library"
        for library, functions in FUNCTIONS.items():
            dll = shutil.copy(folder / f"lib{library}-1.dll", self.folder)
            exported = re.findall(r"(?m)^\t\[ *\d+\] (\w+)$", headers_of(dll))
            self.assertCountEqual(exported, functions)
            source, output = example(library)
            run("x86_64-w64-mingw32-gcc", self.write("example.c", source), f"-I{folder}/include",
                f"-L{folder}", f"-l{library}", "-ldclint", "-o", self.folder / "example.exe")
            self.assertEqual(run("wine", self.folder / "example.exe", "demo", cwd=TESTDATA), output)


class Paths(Windows):
    def test_any_letters_and_either_separator(self):
        self.write("Zoë-龍-Ж-🐉/classes.txt", FIXABLE)
        for folder in ("Zoë-龍-Ж-🐉\\", "Zoë-龍-Ж-🐉/", windows_path(self.folder) + "\\",
                       "\\\\?\\" + windows_path(self.folder) + "\\"):
            (name,) = self.files_in(folder)
            self.assertRegex(name, "^" + re.escape(folder) + r"(Zoë-龍-Ж-🐉\\)?classes.txt$")

    def test_a_path_of_more_than_260_characters(self):
        name = "/".join(["a long folder name"] * 16) + "/classes.txt"
        self.write(name, FIXABLE)
        self.dclint("--fix", name, status=0)
        self.assertIn("\n// an indented", self.read(name))

    def test_a_drive_that_gives_no_final_paths(self):
        """A copy of dclint imports another function in that one's place, which fails for a file."""
        name = b"GetFinalPathNameByHandleW"
        program = Path(DCLINT).read_bytes()
        self.assertIn(name, program)
        other = b"GetProcessId".ljust(len(name), b"\0")
        copy = self.write("copy.exe", program.replace(name, other))
        for design in ("games/a", "games/b"):
            self.write(f"{design}/classes.txt", FIXABLE)
        run("wine", copy, "--fix", "games\\", cwd=self.folder)
        self.assertNotEqual(self.read("games/b/classes.txt"), FIXABLE)
        run("wine", copy, "undo", cwd=self.folder)
        self.assertEqual({self.read(f"games/{design}/classes.txt") for design in "ab"}, {FIXABLE})

    def test_a_path_from_the_drives_current_folder(self):
        self.write("classes.txt", database("classes", sound_class("A", "Starting Equipment = B")))
        self.write("items.txt", database("items", "name = Spear"))
        self.assertEqual(self.found("Z:classes.txt"), [("Z:classes.txt", 7, "unknown-item")])

    def test_a_network_share(self):
        """Wine takes a link in its own folder for the share."""
        server = Path(os.environ["WINEPREFIX"], "dosdevices/unc/server")
        server.mkdir(parents=True)
        self.addCleanup(shutil.rmtree, server)
        (server / "share").symlink_to(self.folder)
        self.write("Data/classes.txt", FIXABLE)
        self.assertEqual(self.files_in(r"\\server\share"), [r"\\server\share\Data\classes.txt"])
        self.write("dclint.json", '{"exclude": ["/Data"]}')
        self.assertEqual(self.files_in("//server/share/Data"), [])
        self.dclint("--fix", r"\\server\share\Data\classes.txt", status=0)

    def test_a_backslash_before_the_closing_quote(self):
        self.write("My Design/classes.txt", FIXABLE)
        self.assertEqual(self.files_in('My Design"'), ["My Design\\classes.txt"])

    def test_a_device_is_not_read(self):
        self.assertIn("not a regular file", self.refusal("NUL"))

    def test_wildcards(self):
        for name in ("Data/a.txt", "Data/B.TXT", "Data/c.bak", "--fix.txt"):
            self.write(name, FIXABLE)
        self.assertEqual(self.files_in("Data\\*.txt"), ["Data\\B.TXT", "Data\\a.txt"])
        self.assertEqual(self.files_in("Data/?.bak"), ["Data/c.bak"])
        self.assertEqual(self.files_in("*.txt"), [".\\--fix.txt"])
        self.assertIn("*.dat: there is no such file", self.refusal("*.dat"))

    def test_names_are_never_wildcards(self):
        self.write("classes.txt", database("classes", sound_class("Cl*")))
        self.dclint("show", "classes.txt", "Cl*", status=0)
        self.dclint("--color", "never", "rename", "class", "Cl*", "Classes.t?t", status=0)
        self.assertIn("name = Classes.t?t\n", self.read("classes.txt"))

    def test_a_fragment_typed_in_another_case_is_read_once(self):
        self.write("classes/0.txt", database("classes", sound_class("Cleric")))
        self.write("classes/warden.txt", records(sound_class("Warden")))
        self.assertEqual(self.found("classes\\warden.TXT"), [])

    def test_exclusions_ignore_the_case_of_any_letter(self):
        for folder in ("Älter [1]", "New"):
            self.write(f"{folder}/classes.txt", FIXABLE)
        self.write("dclint.json", '{"exclude": ["ä?t* [1]", "N*x"]}'.encode())
        self.assertEqual(self.files_in(), ["New/classes.txt"])


class Text(Windows):
    def name_in(self, encoding, name):
        content = database("classes", "name = @").encode().replace(b"@", name)
        dump = self.json("dump", f"--encoding={encoding}", self.write("classes.txt", content))
        return dump["records"][0]["name"]

    def test_code_pages(self):
        for encoding, name in {"windows-1252": "Näkki€", "CP1251": "Жрец", "cp437": "Näkki░",
                               "iso-8859-1": "Näkki", "ISO-8859-15": "€", "utf-8": "龍🐉",
                               "shift_jis": "龍ｱ", "koi8-r": "Жрец"}.items():
            with self.subTest(encoding):
                self.assertEqual(self.name_in(encoding, name.encode(encoding)), name)

    def test_bytes_that_a_code_page_lacks(self):
        self.assertEqual(self.name_in("windows-1252", b"A\x81B"), "A\ufffdB")
        self.assertEqual(self.name_in("utf-8", b"A\xe9B\xc3"), "A\ufffdB\ufffd")
        self.assertEqual(self.name_in("shift_jis", b"A\x97"), "A\ufffd")

    def test_unusable_code_pages(self):
        for encoding in ("cp0", "cp", "cp1252x", "cp037", "windows-1200", "iso-8859-99"):
            self.assertIn("not an encoding", self.refusal(f"--encoding={encoding}"))

    def test_a_missing_letter_is_not_replaced_by_a_similar_one(self):
        self.write("classes.txt", database("classes", sound_class("Warden")))
        self.assertIn("lacks", self.refusal("rename", "class", "Warden", "Wārden"))

    def test_standard_streams_carry_bytes_unchanged(self):
        content = FIXABLE.replace("Warden", "War\x1aden").replace("\n", "\r\n").encode()
        diff = self.dclint("--diff", "--stdin-filename=classes.txt", "-", input=content).stdout
        self.assertRegex(diff, rb"@@\n(?s:.*)\n\+// an indented comment\r\n")


class Writing(Windows):
    def test_attributes_survive(self):
        path = self.write("classes.txt", FIXABLE)
        run("wine", "attrib", "+H", "classes.txt", cwd=self.folder)
        before = run("wine", "attrib", "classes.txt", cwd=self.folder)
        if "H" not in before.split("Z:")[0]:
            self.skipTest("Wine cannot store attributes on this file system")
        self.dclint("--fix", status=0)
        self.assertEqual(run("wine", "attrib", "classes.txt", cwd=self.folder), before)
        self.assertEqual(list(self.snapshot()), [path.name])

    def test_a_link_is_followed(self):
        (self.folder / "classes.txt").symlink_to(self.write("elsewhere/real.txt", FIXABLE))
        self.dclint("--fix", status=0)
        self.assertTrue((self.folder / "classes.txt").is_symlink())
        self.assertIn("\n// an indented", self.read("elsewhere/real.txt"))

    def test_a_file_that_another_program_holds_stops_all_writing(self):
        self.write("classes.txt", FIXABLE)
        self.write("items.txt", database("items", "name = Spear\n  // indented"))
        command = self.batch("%D% --fix < items.txt 2>&1", "echo status %errorlevel%", "exit 0")
        before = self.snapshot()
        self.assertRegex(run(*command, cwd=self.folder), r"(?s)cannot write items.txt.*status 2")
        self.assertEqual(self.snapshot(), before)

    def test_the_hook_suits_gits_shell(self):
        """There is no Git for Windows here, so a .bat file gives its answers."""
        self.write("bin/git.bat", "@echo .git/hooks\r\n")
        with_git = {**os.environ, "WINEPATH": windows_path(self.folder / "bin")}
        (self.folder / "design").mkdir()
        for _ in range(2):
            self.dclint("hook", "install", cwd=self.folder / "design", env=with_git, status=0)
        hook = self.read("design/.git/hooks/pre-commit")
        self.assertIn(f"\ndclint='Z:{DCLINT}'\n", hook)
        self.assertNotIn("\r", hook)


class Console(Windows):
    """On a terminal, Wine gives the first program a console of its own, as Explorer does."""

    def screen_of(self, command, answers=(), **redirections):
        """Each answer is the end of a question, and what to type after it."""
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs, **redirections}
        process = subprocess.Popen(command, cwd=self.folder, **streams)
        self.addCleanup(process.kill)
        os.close(theirs)
        shown, answered, self.has_waited = b"", 0, False
        for piece in output_of(process, ours):
            shown += piece
            question, answer = answers[0] if answers else (PROMPT, "")
            if question.encode() in shown[answered:] and not self.has_waited:
                with self.assertRaises(subprocess.TimeoutExpired):
                    process.wait(0.5)
                os.write(ours, f"{answer}\r".encode())
                self.has_waited, answers, answered = not answers, answers[1:], len(shown)
        self.status = process.wait(10)
        return shown.decode()

    def test_a_dropped_folder_stays_to_be_read_in_colour(self):
        self.write("Zoë Ж/classes.txt", FIXABLE)
        screen = self.screen_of([*COMMAND, windows_path(self.folder / "Zoë Ж")])
        self.assertRegex(screen, "(?s)Zoë Ж.*\x1b\\[1;31merror.*Checked 1 file")
        self.assertEqual((self.has_waited, self.status), (True, 1))

    def test_after_a_drop_fixes_are_offered_and_can_be_undone(self):
        text = database("items", "name = Axe\ncost = +1", "name = Bow\ncost = +2")
        self.write("items.txt", text)
        dropped = [*COMMAND, windows_path(self.folder)]
        screen = self.screen_of(dropped, [(PROMPT, "y"), (QUESTION, "n"), (QUESTION, "y")])
        self.assertRegex(screen, r"(?s)Made.*1.*fix.*answer.u\.")
        self.assertEqual((self.read("items.txt"), self.has_waited), (text.replace("+2", "2"), True))
        self.screen_of(dropped, [(PROMPT, "u")])
        self.assertEqual((self.read("items.txt"), self.has_waited), (text, True))

    def test_after_a_drop_a_long_report_can_be_accepted(self):
        self.write("items.txt", database("items", *(f"name = i{i}\ncost = x" for i in range(9))))
        self.screen_of([*COMMAND, windows_path(self.folder)], [(PROMPT, "a")])
        self.assertIn("accepts 9 findings", self.dclint(status=0).out)

    def test_a_refusal_stays_too(self):
        self.assertIn("no database found", self.screen_of(COMMAND))
        self.assertEqual((self.has_waited, self.status), (True, 2))

    def test_no_letter_is_cut_in_two(self):
        self.write("classes.txt", database("classes", "name = " + "€" * 9000))
        screen = self.screen_of([*COMMAND, "show", "classes.txt"])
        self.assertIn("€", screen)
        self.assertNotIn("\ufffd", screen)

    def test_a_batch_file_never_waits(self):
        screen = self.screen_of(self.batch("%D% --version", "%D% --version | more"))
        self.assertEqual(screen.count("dclint"), 2)
        self.assertFalse(self.has_waited)

    def test_a_redirected_run_never_waits(self):
        for stream in ("stdin", "stdout", "stderr"):
            with self.subTest(stream), open(self.write(stream, ""), "r+b") as file:
                self.screen_of(COMMAND, **{stream: file})
                self.assertEqual((self.has_waited, self.status), (False, 2))
