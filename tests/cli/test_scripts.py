"""Scripts: the compiler's verdicts, seeded slips, and the names that scripts hold."""

import json
import random
import re
from collections import Counter

from support import ROOT, STOCK, TESTDATA, Case, database, needs_stock

FAILURES = ("script-syntax", "cut-script")
HOOK = "ComputeDamage"
SOUND = """$VAR level; $VAR target; $VAR bonus;
-target = $IndexOf($TargetContext()); // whoever was hit
-level = $GET_CHAR_Lvl(target, "warden");
-bonus = level /# 3;
-$IF (level ># 4)
-  {
-    $IF ($SA_ITEM_GET("keen") == "yes") {bonus = bonus *# 2;};
-    $SET_HOOK_PARAM(5, bonus);
-  };
-$RETURN "done";"""


def abilities(*scripts, hook="OnStep"):
    return database("specialAbilities", *(f"name = A{i}\n[{hook}] = {script}"
                                          for i, script in enumerate(scripts)))


def lines_of(finding):
    return {finding["line"], finding.get("related", {}).get("line")}


class Verdicts(Case):
    def test_the_compiler_is_matched_in_verdict_and_line(self):
        lines = (TESTDATA / "conformance" / "scripts.jsonl").read_text(encoding="utf-8")
        cases = [json.loads(line) for line in lines.splitlines()]
        self.assertGreater(len(cases), 300)
        for number, case in enumerate(cases):
            stem = "spells" if case["kind"] == "spell" else "specialAbilities"
            self.write(f"{number}/{stem}.txt", case["text"])
        failures = [[] for _ in cases]
        for found in self.findings(*range(len(cases))):
            if found["rule"] == "script-syntax":
                failures[int(re.match(r"\d+", found["file"])[0])].append(found)
        for number, case in enumerate(cases):
            with self.subTest(case["id"]):
                self.assertEqual([case["line"] in lines_of(found) for found in failures[number]],
                                 [] if case["compiles"] else [True])

    @needs_stock
    def test_each_failing_stock_script_has_one_finding(self):
        failures = json.loads((STOCK / "2023-scripts.json").read_text())["failures"]
        found = self.found(cwd=STOCK / "2023")
        places = [(file, line) for file, line, rule in found if rule in FAILURES]
        self.assertEqual(len(places), len(failures))
        for (file, line), failure in zip(places, failures):
            self.assertEqual(file, failure["file"])
            self.assertIn(line, range(failure["first"], failure["last"] + 2))

    @needs_stock
    def test_the_stock_design_breaks_the_contracts_that_are_listed(self):
        listed = json.loads((STOCK / "2023-contracts.json").read_text())["findings"]
        listed = Counter((one["file"], one["line"], one["rule"]) for one in listed)
        found = Counter(one for one in self.found(cwd=STOCK / "2023")
                        if one[2].startswith(("script-", "unknown-parameter")))
        self.assertEqual(listed - found, {})
        self.assertEqual(
            Counter(rule for _, _, rule in (found - listed).elements()),
            {"script-syntax": 38, "script-unknown-name": 30, "script-condition": 13,
             "script-never-runs": 9, "script-result": 8, "script-variable": 2, "script-number": 2})

    def test_every_hook_in_the_manual_is_known_by_its_name(self):
        page = (ROOT / "docs" / "hooks.md").read_text().split("\n## ")[1]
        hooks = re.findall(r"### `(.*)`", page)
        self.assertEqual(len(hooks), 110)
        self.write("spells.txt", database("spells"))
        self.write("specialAbilities.txt", database(
            "specialAbilities", "name = A" + "".join(f"\n[{hook}] = $RETURN;" for hook in hooks)))
        self.assertEqual(self.found(), [])

    def test_what_an_npc_has_is_on_a_character(self):
        self.write("specialAbilities.txt", abilities('$DEBUG($SA_COMBATANT_GET("GuildMember"));'))
        self.assertEqual(self.found("specialAbilities.txt"), [])
        self.write("game.dat", (TESTDATA / "conformance/levels/clean/game.dat").read_bytes())
        self.assertEqual(self.found("specialAbilities.txt"),
                         [("specialAbilities.txt", 5, "script-wrong-store")])

    def test_a_name_that_only_an_event_could_call_is_a_note_unless_settings_say_more(self):
        self.write("spells.txt", database("spells"))
        self.write("specialAbilities.txt", abilities("$RETURN;\n[Ponder] = $RETURN;"))
        self.assertEqual([found["severity"] for found in self.findings(status=0)], ["note"])
        self.write("dclint.json", '{"rules": {"script-never-runs": "error"}}')
        self.assertEqual([found["severity"] for found in self.findings(status=1)], ["error"])


class Examples(Case):
    """What people copy from must be sound."""

    def check(self, examples, least):
        scripts = [text for text in examples if re.search(r"^(\[.*\]|\w+ script.*) = ", text, re.M)]
        self.assertGreaterEqual(len(scripts), least)
        for number, text in enumerate(scripts):
            stem = "specialAbilities" if re.search(r"^\[.*\] = ", text, re.M) else "spells"
            bodies = re.findall(r"(?s)\\\(BEGIN\)\n(.*?)\n\\\(END\)", text)
            self.write(f"{number}/{stem}.txt", database(stem, *bodies or [f"name = A\n{text}"]))
        self.assertEqual([(found["file"], found["message"])
                          for found in self.findings(*range(len(scripts)))
                          if "script" in found["rule"]], [])

    def test_the_manual(self):
        pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
        self.check([block for page in pages if page.name != "rules.md"
                    for block in re.findall(r"(?s)```ini\n(.*?)\n```", page.read_text("utf-8"))], 3)

    def test_the_right_half_of_each_rule(self):
        self.check([rule["cure"] for rule in self.json("explain")["rules"]
                    if rule["cure"] and "..." not in rule["cure"]], 10)

    def test_the_demo(self):
        self.assertIn("$RETURN", (TESTDATA / "demo" / "specialAbilities.txt").read_text())
        self.assertEqual([one for one in self.found(cwd=TESTDATA / "demo") if "script" in one[2]],
                         [])

    def test_the_snippets(self):
        snippets = json.loads((ROOT / "editors/vscode/snippets.json").read_text())
        self.check([re.sub(r"\\([\\$])|\$\{\d:(.*?)\}|\$\d", r"\1\2", "\n".join(one["body"]))
                    for one in snippets.values()], 1)


class Slips(Case):
    """One slip in a sound script is one finding, and its fix takes the slip back."""

    def check(self, pattern, slip, least, newline="\n"):
        code = re.sub(r"//.*", lambda comment: " " * len(comment[0]), SOUND)
        slips = [SOUND[:at.start()] + slip(at[0]) + SOUND[at.end():]
                 for at in re.finditer(pattern, code)]
        self.assertGreaterEqual(len(slips), least)
        self.write("specialAbilities.txt",
                   abilities(SOUND, *slips, hook=HOOK).replace("\n", newline))
        self.assertEqual([found["record_name"] for found in self.findings()],
                         [f"A{i + 1}" for i in range(len(slips))])
        self.dclint("--fix", "--unsafe-fixes", status=0)
        fixed = self.read("specialAbilities.txt")
        self.assertEqual(set(re.findall(r"\r?\n", fixed)), {newline})
        self.assertEqual(re.sub(r"\n-|\s", "", fixed),
                         re.sub(r"\n-|\s", "", abilities(*[SOUND] * (len(slips) + 1), hook=HOOK)))

    def test_a_mark_is_lost(self):
        for newline in ("\n", "\r\n"):
            self.check(r'[;,{}"]|(?<=[*/])#|(?<==)=', lambda _: "", 25, newline)

    def test_a_mark_is_doubled(self):
        self.check(r"[;,{}]|(?<=\n)-", lambda mark: mark * 2, 25)

    def test_a_dash_is_lost(self):
        for newline in ("\n", "\r\n"):
            self.check(r"(?<=\n)-", lambda _: "", 9, newline)

    def test_a_letter_is_doubled(self):
        luck = random.Random(1)

        def stutter(word):
            at = luck.randrange(1, len(word))
            return word[:at] + word[at] + word[at:]
        self.check(r"\$\w+|\b(level|target|bonus)\b", stutter, 20)


class Renaming(Case):
    def test_literals_that_name_the_record_change_and_other_mentions_are_listed(self):
        script = ('$GIVE_CHAR_ITEM($Myself(), "{0}"); // a Spear for all\n'
                  '-$AURA_Spell("Spear");\n-$RETURN "the Spear glows";')
        spell = 'name = Arm\nend script = $VAR a;a \\= $TAKE_CHAR_ITEM($Myself(), "{0}");'
        self.write("items.txt", database("items", "name = Spear"))
        self.write("spells.txt", database("spells", spell.format("Spear")))
        self.write("specialAbilities.txt", abilities(script.format("Spear")))
        out = self.dclint("rename", "item", "Spear", '6" Pike', status=0).out
        self.assertEqual(self.read("specialAbilities.txt"), abilities(script.format('6\\" Pike')))
        self.assertEqual(self.read("spells.txt"), database("spells", spell.format('6\\\\" Pike')))
        self.assertEqual(re.findall(r"specialAbilities.txt:(\d+)", out), ["5", "6", "7"])
        self.assertEqual(self.found(), [("specialAbilities.txt", 6, "script-unknown-name")])

    def test_a_name_that_would_break_a_script_is_refused(self):
        self.write("items.txt", database("items", "name = Spear"))
        self.write("spells.txt", database(
            "spells", 'name = Arm\nend script = $TAKE_CHAR_ITEM($Myself(), "Spear");'))
        before = self.snapshot()
        self.assertIn("cannot rename", self.refusal("rename", "item", "Spear", "Spear {old}"))
        self.assertEqual(self.snapshot(), before)

    def warnings(self, *arguments):
        done = self.dclint("rename", *arguments, status=0)
        return re.findall(r"colour-code|script-syntax", done.out + done.err)

    def test_a_name_that_stops_a_spells_scripts_is_warned_of(self):
        self.write("spells.txt", database("spells", "name = Arm\nend script = $RETURN;",
                                          "name = Plain"))
        self.assertEqual(self.warnings("spell", "Plain", "Hob's Plain"), [])
        self.assertEqual(self.warnings("spell", "Arm", "Hob's Arm"), ["script-syntax"])

    def test_a_colour_code_in_the_new_name_is_warned_of(self):
        self.write("classes.txt", database("classes", "name = Warden"))
        self.assertEqual(self.warnings("class", "Warden", "Warden / Ranger"), [])
        self.assertEqual(self.warnings("class", "Warden / Ranger", "Warden/Ranger"),
                         ["colour-code"])

    def test_dice_have_quotes_only_while_the_name_needs_them(self):
        dice = 'name = Warden\nStrengthBonusDice = 1d4+{0}*2'
        self.write("races.txt", database("races", "name = Elf"))
        self.write("classes.txt", database("classes", dice.format("Race_Elf")))
        self.dclint("rename", "race", "Elf", "Half-Elf", status=0)
        self.assertEqual(self.read("classes.txt"),
                         database("classes", dice.format('"Race_Half-Elf"')))
        self.dclint("rename", "race", "Half-Elf", "Fay", status=0)
        self.assertEqual(self.read("classes.txt"), database("classes", dice.format("Race_Fay")))
