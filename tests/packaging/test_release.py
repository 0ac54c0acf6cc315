"""What tools/release offers for download. DCLINT_RELEASE names its folder."""

import os
import tarfile
import zipfile
from pathlib import Path

from builds import run
from support import ROOT, Case

FOLDER = Path(os.environ["DCLINT_RELEASE"])
NAME = f"dclint-{run(ROOT / 'tools/version').strip()}"
ZIP, SOURCE = f"{NAME}-windows-x64.zip", f"{NAME}.tar.gz"


def packed(name):
    return zipfile.Path(FOLDER / ZIP, f"{NAME}-windows-x64/{name}")


class Release(Case):
    def test_every_file_has_its_checksum(self):
        files = [ZIP, "dclint.html", SOURCE]
        self.assertCountEqual(os.listdir(FOLDER), [*files, "SHA256SUMS"])
        self.assertEqual(run("sha256sum", "--check", "SHA256SUMS", cwd=FOLDER).splitlines(),
                         [f"{name}: OK" for name in files])

    def test_the_program_has_the_version_of_the_files(self):
        self.assertEqual("-".join(self.dclint("--version").out.split()), NAME)

    def test_the_zip_has_the_page(self):
        self.assertEqual(packed("dclint.html").read_bytes(), (FOLDER / "dclint.html").read_bytes())

    def test_the_extension_carries_the_program(self):
        extension = self.write("dclint.vsix", packed("dclint.vsix").read_bytes())
        self.assertEqual(zipfile.Path(extension, "extension/dist/bin/dclint.exe").read_bytes(),
                         packed("dclint.exe").read_bytes())

    def test_the_source_archive_has_the_projects_files(self):
        with tarfile.open(FOLDER / SOURCE) as archive:
            names = [member.name for member in archive if not member.isdir()]
        self.assertCountEqual(names, [f"{NAME}/{name}" for name in
                                      run("git", "ls-files", "-z", cwd=ROOT).split("\0") if name])
