"""Shared by the tests of the other games' files."""

import json

from support import TESTDATA, Case

GAMES = TESTDATA / "games"


def sample(name):
    return (GAMES / name).read_bytes()


def patched(content, offset, new):
    return content[:offset] + bytes(new) + content[offset + len(new):]


class GameCase(Case):
    """Its checks write `content` to the file called `name`."""

    name = None

    def check(self, content, name=None):
        return self.findings(self.write(name or self.name, content).name)

    def assert_found(self, content, *expected, name=None):
        """Each expected finding is (line, rule)."""
        findings = self.check(content, name)
        self.assertEqual([(each["line"], each["rule"]) for each in findings], list(expected),
                         [each["message"] for each in findings])
        return findings

    def assert_clean(self, content, name=None):
        self.assert_found(content, name=name)

    def dump(self, content, name=None):
        path = self.write(name or self.name, content)
        return json.loads(self.dclint("dump", path.name, status=0).stdout)
