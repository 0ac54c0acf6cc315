"""`dclint copy`."""

import random

import level_files as levels
from support import (HEADERS, STOCK, TESTDATA, Case, database, needs_stock, records,
                     sound_baseclass, sound_class)

SAVED = TESTDATA / "conformance" / "saved-design"
BARD = ("class", "Warden", "Bard", "--with-baseclass=bard")


class Copying(Case):
    def save(self, stem: str, *bodies: str) -> None:
        self.write(f"{stem}.txt", database(stem, *bodies))

    def made(self, *words: str) -> str:
        return self.dclint("copy", *words, status=0).out.replace("\\", "/")

    def refused(self, *words: str) -> str:
        before = self.snapshot()
        said = self.refusal("copy", *words)
        self.assertEqual(self.snapshot(), before)
        return said

    def assert_same_rows(self, kind: str, old: str, new: str, before: list[dict]) -> None:
        """The copy has the rows of its original, and no other row has changed."""
        table = self.json("table")["table"]

        def rows(name: str) -> list[dict]:
            return [{**row, kind: "", "level_caps": list(row["level_caps"].values())}
                    for row in table if row[kind] == name]

        def order(row: dict) -> tuple[str, str]:
            return row["race"], row["class"]

        self.assertTrue(rows(old))
        self.assertEqual(rows(new), rows(old))
        self.assertEqual(sorted((row for row in table if row[kind] != new), key=order),
                         sorted(before, key=order))


class Design(Copying):
    def setUp(self) -> None:
        super().setUp()
        self.save("classes", sound_class("Warden", "Special Ability = base,$warden"),
                  sound_class("Scout", "Baseclass = piper"))
        self.save("baseclass",
                  sound_baseclass("warden", "Allowed Race = Elf", "Skill = MaxLevel$SYS$,40",
                                  "SkillAdjRace = MaxLevel$SYS$,Elf,\\=,9",
                                  "SkillAdjBaseclass = Save Vs SP,warden,-,0,1"),
                  sound_baseclass("piper"))
        self.save("races", "name = Elf\nage = 20+Race_Elf",
                  "name = Näkki\nAllowedMultiClass = Warden\nage = 9+Class_Warden\n"
                  "SkillAdjBaseclass = Save Vs BR,warden,-,1")
        self.save("items", "name = Spear\nbaseclass = warden\nbaseclass = piper", "name = Nail")
        self.save("spells", "name = Gale\ncast by = warden")
        self.save("monsters", "name = Wisp\nrace = Elf")


class Records(Design):
    def test_a_class_takes_its_baseclass_along(self) -> None:
        before, table = self.snapshot(), self.json("table")["table"]
        said = self.made(*BARD)
        self.assertEqual(self.read("classes.txt"), database(
            "classes", sound_class("Warden", "Special Ability = base,$warden"),
            "name = Bard\nBaseclass = bard\nHitDiceBaseclass = bard\nSpecial Ability = base,$bard",
            sound_class("Scout", "Baseclass = piper")))
        self.assertIn("Save Vs SP,bard,-,0,1", self.read("baseclass.txt"))
        self.assertIn("= Warden\nAllowedMultiClass = Bard\nage = 9+Class_Warden\n"
                      "SkillAdjBaseclass = Save Vs BR,warden,-,1\n"
                      "SkillAdjBaseclass = Save Vs BR,bard,-,1\n", self.read("races.txt"))
        self.assertIn("= warden\nbaseclass = bard\nbaseclass = piper\n", self.read("items.txt"))
        self.assertIn("cast by = warden\ncast by = bard\n", self.read("spells.txt"))
        self.assert_same_rows("class", "Warden", "Bard", table)

        self.assertIn("classes.txt:10: the new class `Bard`, with 1 line in the race database\n",
                      said)
        self.assertIn("the new baseclass `bard`, with 1 line in the race database, 1 line in the "
                      "item database, 1 line in the spell database\n", said)
        self.assertRegex(said, r"1 line mentions only the class `Warden`.*\n"
                               r"  races.txt:11: age = 9\+Class_Warden\n"
                               r"Note: 2 lines mention only the baseclass `warden`.*\n"
                               r"  classes.txt:17: Baseclass = warden\n")
        self.dclint("undo", status=0)
        self.assertEqual(self.snapshot(), before)

    def test_a_class_alone_shares_its_baseclasses(self) -> None:
        before = self.snapshot()
        self.made("class", "Scout", "Guide")
        before["classes.txt"] += records(sound_class("Guide", "Baseclass = piper")).encode()
        self.assertEqual(self.snapshot(), before)

    def test_a_baseclass(self) -> None:
        self.assertIn("classes.txt:5: Baseclass = warden", self.made("baseclass", "warden", "bard"))
        self.assertEqual(self.read("baseclass.txt").count("Save Vs SP,bard"), 1)
        self.assertNotIn("bard", self.read("classes.txt"))

    def test_a_race(self) -> None:
        table = self.json("table")["table"]
        self.assertIn("monsters.txt:5: race = Elf", self.made("race", "Elf", "Sea-Elf"))
        self.assertIn('name = Sea-Elf\nage = 20+"Race_Sea-Elf"\n', self.read("races.txt"))
        self.assertIn("SYS$,Elf,\\=,9\nSkillAdjRace = MaxLevel$SYS$,Sea-Elf,\\=,9\n",
                      self.read("baseclass.txt"))
        self.assert_same_rows("race", "Elf", "Sea-Elf", table)

    def test_an_item_a_spell_and_a_monster_change_only_their_own_file(self) -> None:
        for kind, old, body in [("item", "Spear", "baseclass = warden\nbaseclass = piper"),
                                ("spell", "Gale", "cast by = warden"),
                                ("monster", "Wisp", "race = Elf")]:
            before, file = self.snapshot(), f"{kind}s.txt"
            original = records(f"name = {old}\n{body}").encode()
            before[file] = before[file].replace(original,
                                                original + records(f"name = Twin\n{body}").encode())
            self.made(kind, old, "Twin")
            self.assertEqual(self.snapshot(), before)

    def test_a_line_that_is_there_already_gets_no_twin(self) -> None:
        self.save("items", "name = Spear\nbaseclass = bard\nbaseclass = warden")
        self.save("races", "name = Elf\nSkillAdjBaseclass = Swim,bard,+,5\n"
                           "SkillAdjBaseclass = Swim,warden,+,1\n"
                           "SkillAdjBaseclass = Row,warden,+,1")
        self.made(*BARD)
        self.assertEqual(self.read("items.txt").count("bard"), 1)
        self.assertEqual([line for line in self.read("races.txt").splitlines() if "bard" in line],
                         ["SkillAdjBaseclass = Swim,bard,+,5", "SkillAdjBaseclass = Row,bard,+,1"])

    def test_a_doubtful_parameter_stays_and_is_listed_first(self) -> None:
        self.save("monsters", "name = Wisp\nSpecial Ability = cry,Wisp")
        self.save("items", "name = Jar\nSpecial Ability = label,a Wisp")
        self.write("Level001.lvl", levels.level(levels.shop(7, "Jar")))
        self.assertRegex(self.made("monster", "Wisp", "Spark"),
                         r"2 lines .*\n  monsters.txt:9: .*cry,Wisp\n  items.txt:5: ")
        self.assertRegex(self.made("item", "Jar", "Pot"), r"\n  Level001.lvl:7: .*Shop event 7")

    def test_diff_writes_nothing(self) -> None:
        before = self.snapshot()
        done = self.dclint("copy", *BARD, "--diff", status=0)
        self.assertIn("+cast by = bard\n", done.out)
        self.assertIn("Would copy `Warden` to `Bard`, changing 5 files", done.err)
        self.assertEqual(self.snapshot(), before)
        self.assertFalse((self.folder / ".dclint").exists())

    def test_names_are_in_the_designs_code_page(self) -> None:
        self.assertIn("the new race `Ägir`", self.made("race", "Näkki", "Ägir"))
        self.assertIn("name = Ägir\n", self.read("races.txt"))
        self.assertIn("code page", self.refused("race", "Elf", "Жук"))
        self.made("race", "Elf", "Жук", "--encoding=windows-1251")
        self.assertIn("Race = Жук\n".encode("cp1251"), self.snapshot()["baseclass.txt"])

    def test_a_file_in_another_encoding_is_not_missed_or_mixed(self) -> None:
        text = database("baseclass", sound_baseclass("warden", "Allowed Race = Näkki",
                                                     "Allowed Race = Elf"))
        self.write("baseclass.txt", text.encode("utf-8"))
        self.assertRegex(self.refused("race", "Näkki", "Nix"), "baseclass.txt:5: .*UTF-8")
        self.assertIn("mix two encodings", self.refused("race", "Elf", "Älf"))
        self.write("baseclass.txt", text.encode("utf-16"))
        self.assertIn("UTF-16", self.refused("race", "Elf", "Nix"))

    def test_refusals(self) -> None:
        for words, cause in [
                (("class", "Wardn", "Bard"), "did you mean `Warden`?"),
                (("class", "Warden", "Scout"), "already taken"),
                (("class", "Warden", "Spear"), "exactly like the item"),
                (("race", "Elf", "Scout"), "exactly like the class"),
                (("class", "Warden", "Bard/Rogue"), "code for red text"),
                (("class", "Warden", "template"), "drops"),
                (("class", "Warden", ""), "without a name"),
                (("class", "Warden", "A\nB"), "line break"),
                (("race", "Elf", "Sea Elf"), "cannot have a space"),
                (("baseclass", "warden", "a,b"), "comma"),
                (("class", "Warden", "Bard", "--with-baseclass=piper"), "`piper`, that name is"),
                (("class", "Warden", "Bard", "--with-baseclass=Bard"), "exactly like the class"),
                (("class", "Warden", "Bard", "--with-baseclass=a/R"), "code for red text"),
                (("class", "Scout", "Bard", "--with-baseclass=bard"), "it has 2 baseclasses"),
                (("race", "Elf", "Nix", "--with-baseclass=nix"), "only a class has"),
                (("ability", "Strength", "Might"), "can be copied"),
                (("thing", "A", "B"), "not `thing`"),
                (("class", "Warden"), "KIND OLD NEW")]:
            with self.subTest(words):
                self.assertIn(cause, self.refused(*words))
        self.assertIn("goes with copy", self.refusal("--with-baseclass=bard"))

    def test_a_database_that_may_need_lines_must_be_readable(self) -> None:
        (self.folder / "items.txt").unlink()
        self.write("items.dat", b"not a saved file")
        self.assertIn("item database may need new lines", self.refused(*BARD))
        self.made("race", "Elf", "Nix")

    def test_a_full_database(self) -> None:
        self.save("races", *(f"name = R{number}" for number in range(9999)))
        self.assertIn("is full", self.refused("race", "R1", "Nix"))


class Layout(Copying):
    def test_comments_spacing_and_line_ends_are_kept(self) -> None:
        record = "\\(BEGIN)\n// Sharp.\nNAME=  {}\n\nBaseClass=warden \n\\(END)"
        twinned = record.replace("warden ", "warden \nBaseClass=bard ")
        for newline in "\n", "\r\n":
            for ending in "", "\n", "\n\x1a", "\n\n// The end.":
                with self.subTest(newline=newline, ending=ending):
                    def file(*texts: str) -> str:
                        whole = "\n\n".join([HEADERS["items"], *texts]) + ending
                        return whole.replace("\n", newline)

                    self.save("baseclass", sound_baseclass("warden"))
                    self.write("items.txt", file(record.format("Spear")))
                    self.made("item", "Spear", "Pike")
                    self.made("baseclass", "warden", "bard")
                    self.assertEqual(self.read("items.txt"),
                                     file(twinned.format("Spear"), twinned.format("Pike")))

    def test_a_twin_ends_as_its_own_line_does(self) -> None:
        self.save("baseclass", sound_baseclass("warden"))
        self.save("items", "name = Spear\r\nbaseclass = warden\r\ncost = 1")
        self.made("baseclass", "warden", "bard")
        self.assertIn("= warden\r\nbaseclass = bard\r\ncost", self.read("items.txt"))

    def test_a_record_without_its_begin_or_end(self) -> None:
        for old, added in [("name = Spear\n\\(END)", "\n\\(BEGIN)\nname = Pike\n\\(END)"),
                           ("\\(BEGIN)\nname = Spear", "\n\\(BEGIN)\nname = Pike")]:
            self.write("items.txt", database("items") + old)
            self.made("item", "Spear", "Pike")
            self.assertEqual(self.read("items.txt"), database("items") + old + added)

    def test_suppressions_go_along(self) -> None:
        self.save("baseclass", sound_baseclass("warden"))
        self.write("classes.txt", database("classes") + "// dclint: ignore-record bad-value\n"
                   + records(sound_class("Warden", "StrengthBonusDice = 1d")))
        self.made("class", "Warden", "Bard")
        self.assertEqual(self.read("classes.txt").count("ignore-record"), 2)
        self.assertEqual(self.found("--select=bad-value,unused-suppression"), [])


class Fragments(Copying):
    def setUp(self) -> None:
        super().setUp()
        self.write("races/0.txt", database("races"))
        self.write("races/Elf.txt", records("name = Elf\nChangeClass = yes"))
        self.write("races/Imp.txt", records("name = Imp\nChangeClass = no"))
        self.write("baseclass/0.txt",
                   database("baseclass", sound_baseclass("warden", "Allowed Race = Elf")))
        self.dclint("join", status=0)

    def assert_joined(self) -> None:
        self.assertEqual(self.found("--select=stale-build,lost-record,bad-header"), [])

    def test_the_copy_gets_a_fragment_and_the_joined_files_follow(self) -> None:
        before = self.snapshot()
        self.assertIn("+++ races/Nix.txt", self.made("race", "Elf", "Nix", "--diff"))
        self.assertIn("races/Nix.txt:2: the new race", self.made("race", "Elf", "Nix"))
        self.assertEqual(self.read("races/Nix.txt"), records("name = Nix\nChangeClass = yes"))
        self.assertIn("Allowed Race = Nix", self.read("baseclass.txt"))
        self.assert_joined()
        self.dclint("undo", status=0)
        self.assertEqual(self.snapshot(), before)

    def test_no_record_takes_a_value_from_a_new_neighbour(self) -> None:
        self.write("races/Orc.txt", records("name = Orc"))
        self.assertIn("races/Elf_Nix.txt:", self.made("race", "Elf", "Nix"))
        self.assertIn("races/Orc_Gob.txt:", self.made("race", "Orc", "Gob"))
        self.write("races/Elf.txt", records("name = Elf\nChangeClass = yes", "name = Fay",
                                            "name = Hob\nChangeClass = no"))
        self.assertIn("races/Elf.txt:", self.made("race", "Fay", "Kip"))

    def test_a_fragment_is_named_as_any_system_allows(self) -> None:
        self.write("races/Hob.txt", records("name = Orc\nChangeClass = no"))
        for name, file in [("../:nix?", "____nix_"), ("Con", "Elf_Con"), ("hob", "Elf_hob"),
                           ("(Old)", "Elf_(Old)")]:
            self.assertIn(f"races/{file}.txt:", self.made("race", "Elf", name))

    def test_fragments_that_end_oddly(self) -> None:
        for ending in "", "\x1a", "\n\x1a":
            with self.subTest(ending):
                self.write("races/Imp.txt", records("name = Imp\nChangeClass = no")[:-1] + ending)
                self.dclint("join", status=0)
                self.made("race", "Elf", "Nix")
                self.assert_joined()
                races = self.json("dump", "races.txt")["records"]
                self.assertEqual([race["name"] for race in races], ["Elf", "Imp", "Nix"])
                self.dclint("undo", status=0)

    def test_a_joined_file_keeps_its_own_comments(self) -> None:
        self.write("races.txt", self.read("races.txt") + "// Joined on Monday.\n\x1a")
        self.made("race", "Elf", "Fay")
        self.assert_joined()
        self.assertTrue(self.read("races.txt").endswith("// Joined on Monday.\n\x1a"))

    def test_a_joined_file_that_is_out_of_date_keeps_its_own_and_gets_the_copy(self) -> None:
        elf = "name = Elf\nChangeClass = no"
        self.save("races", elf, "name = Hob")
        self.save("baseclass",
                  sound_baseclass("warden", "Allowed Race = Elf\n// Mine.\nSkill = A,1"))
        self.assertIn("already taken", self.refused("race", "Elf", "Hob"))
        self.assertNotIn("dclint join", self.made("race", "Elf", "Nix"))
        self.assertEqual(self.read("races.txt"),
                         database("races", elf, elf.replace("Elf", "Nix"), "name = Hob"))
        self.assertIn("= Elf\nAllowed Race = Nix\n// Mine.", self.read("baseclass.txt"))
        self.assertRegex(self.made("race", "Imp", "Orc"), "races.txt was not .*`dclint join`")


class Saved(Copying):
    def setUp(self) -> None:
        super().setUp()
        self.copy(SAVED)

    def remove(self, pattern: str) -> None:
        for path in self.folder.glob(pattern):
            path.unlink()

    def test_dat_files_beside_text_are_left_alone(self) -> None:
        before = self.snapshot()
        self.made(*BARD)
        self.assertEqual({name for name, content in self.snapshot().items()
                          if content != before[name] and name.endswith(".dat")}, set())

    def test_a_database_that_needs_lines_must_be_exported_first(self) -> None:
        self.remove("items.txt")
        self.assertRegex(self.refused(*BARD), "no text for items.dat.*`dclint export")
        self.made("class", "Warden", "Guard")
        self.remove("*.txt")
        self.assertRegex(self.refused(*BARD), "no text for classes.dat.*`dclint export")
        self.dclint("export", ".")
        table = self.json("table")["table"]
        self.made(*BARD)
        self.assert_same_rows("class", "Warden", "Bard", table)


class Property(Copying):
    RACES, BASECLASSES = ["Elf", "Imp", "Hob"], ["warden", "piper", "sage"]
    CLASSES = {"Warden": ["warden"], "Piper": ["piper"], "Both": ["piper", "sage"]}

    def caps(self, chance: random.Random) -> list[str]:
        return [f"Skill = MaxLevel$SYS$,{chance.randint(5, 30)}",
                *(f"SkillAdjRace = MaxLevel$SYS$,{race},-,{chance.randint(1, 4)}"
                  for race in self.RACES),
                *(f"SkillAdjBaseclass = MaxLevel$SYS$,{name},+,{chance.randint(1, 4)}"
                  for name in self.BASECLASSES),
                f"AbilityRequirement = Wisdom {chance.randint(3, 12)}/18"]

    def invent(self, chance: random.Random) -> None:
        def some(*lines: str) -> list[str]:
            return chance.sample(lines, chance.randint(0, len(lines)))

        bodies = {
            "classes": ["\n".join([f"name = {name}", *(f"Baseclass = {one}" for one in its)])
                        for name, its in self.CLASSES.items()],
            "baseclass": [sound_baseclass(name, *some(
                *self.caps(chance), *(f"Allowed Race = {race}" for race in self.RACES)))
                for name in self.BASECLASSES],
            "races": ["\n".join([f"name = {name}", *some(
                *self.caps(chance), f"ChangeClass = {chance.choice(['yes', 'no'])}",
                *(f"AllowedMultiClass = {one}" for one in self.CLASSES))]) for name in self.RACES]}
        for stem, its in bodies.items():
            newline = chance.choice(["\n", "\r\n"])
            files = {f"{stem}.txt": database(stem, *its)}
            if chance.random() < 0.5:
                files = {f"{stem}/{letter}.txt": text
                         for letter, text in zip("0ehp", [database(stem), *map(records, its)])}
            for name, text in files.items():
                self.write(name, text.replace("\n", newline))

    def test_a_copy_plays_as_its_original(self) -> None:
        for seed in range(12):
            with self.subTest(seed=seed):
                self.setUp()
                chance = random.Random(seed)
                self.invent(chance)
                old_class = chance.choice(list(self.CLASSES))
                along = ["--with-baseclass=bard"] * (len(self.CLASSES[old_class]) == 1)
                for kind, old, new, *more in chance.sample(
                        [("race", chance.choice(self.RACES), chance.choice(["Fay", "Nix"])),
                         ("class", old_class, "Bard", *along)], 2):
                    table = self.json("table")["table"]
                    self.made(kind, old, new, *more)
                    self.assert_same_rows(kind, old, new, table)


@needs_stock
class Stock(Copying):
    def test_a_class_and_a_race_play_as_their_originals(self) -> None:
        self.copy(STOCK / "2023-fragments")
        table = self.json("table")["table"]
        self.assertIn("259 lines in the item database",
                      self.made("class", "Thief", "Bard", "--with-baseclass=bard"))
        self.assert_same_rows("class", "Thief", "Bard", table)
        table = self.json("table")["table"]
        self.made("race", "Dwarf", "Hillfolk")
        self.assert_same_rows("race", "Dwarf", "Hillfolk", table)
        self.assertEqual(self.json("compare", STOCK / "2023-fragments", ".")["findings_added"], [])
