"""Levels and game.dat: what they name, their scripts, and renames that would break them."""

import json
import struct

from level_files import (BY_SCRIPT, HAS_CLASS, HAS_ITEM, LACKS_CLASS, STAMP, add_npc, camp, combat,
                         game, level, logic_block, npc, shop)
from support import STOCK, TESTDATA, WITHOUT_PLAY, Case, database, needs_stock, sound_class

LEVELS = TESTDATA / "conformance" / "levels"
SAVED = TESTDATA / "conformance" / "saved-design"
PLACES = {"wallset": "wall-set", "levelinfo": "level-entry", "fix spells": "fix-spells"}
BEFORE_NAMES = STAMP + struct.pack("<d", 0.915025) + bytes(40)


def expected_in(folder):
    rows = json.loads((folder / "references.json").read_text("utf-8"))
    return [row for row in rows if not row["file"].endswith(".chr")]


def event_of(row):
    return {"level": row["level"], "number": row["event"], "type": row["type"], "x": row["x"],
            "y": row["y"]} if row["place"] == "event" else None


def as_dumped(row):
    dumped = {key: row[key] for key in ("character", "index", "field", "use", "name") if key in row}
    dumped.update(place=PLACES.get(row["place"], row["place"]), kind=row["kind"].replace("_", "-"))
    return {**dumped, "event": event_of(row)} if event_of(row) else dumped


class Conformance(Case):
    def compare(self, folder):
        rows = expected_in(folder)
        self.assertTrue(rows)
        for name in {row["file"] for row in rows}:
            self.assertEqual(json.loads(self.dclint("dump", folder / name).stdout)["references"],
                             [as_dumped(row) for row in rows if row["file"] == name], name)

    def test_references(self):
        for name in ("clean", "broken", "large", "v5.24", "v5.25", "v5.26"):
            self.compare(LEVELS / name)

    @needs_stock
    def test_the_real_level(self):
        self.compare(STOCK / "level-5.24")

    def test_each_missing_live_name_is_a_finding_and_nothing_else_is(self):
        for name, count in (("clean", 0), ("broken", 28)):
            wanted = [(row["file"], row.get("event", 1), "unknown-" + row["kind"].replace("_", "-"),
                       event_of(row), row.get("character"))
                      for row in expected_in(LEVELS / name)
                      if row["use"] == "live" and row.get("exists") is False]
            found = [(one["file"], one["line"], one["rule"], one.get("event"),
                      one.get("record_name"))
                     for one in self.findings("--disable=script-wrong-store", cwd=LEVELS / name)
                     if not one["file"].endswith("txt")]
            self.assertCountEqual(found, wanted)
            self.assertEqual(len(found), count)


class Design(Case):
    def setUp(self):
        super().setUp()
        self.write("items.txt", database("items", "name = Awl"))
        self.write("classes.txt", database("classes", sound_class("Warden")))

    def put(self, *events, npcs=()):
        self.write("Level001.lvl", level(*events))
        self.write("game.dat", game(npcs=npcs))

    def in_levels(self, *arguments):
        return [one for one in self.findings(WITHOUT_PLAY, *arguments)
                if not one["file"].endswith("txt")]

    def only(self, *arguments):
        [found] = self.in_levels(*arguments)
        return found


class Names(Design):
    def test_every_format_says_where_to_look(self):
        self.put(shop(7, "Awl", "Pin"))
        place = "level 1, square (9,1), Shop event 7"
        for form, position in (("pretty", "Level001.lvl:7:1: "), ("gcc", "Level001.lvl:7:1: "),
                               ("github", "line=7,"), ("sarif", '"startLine": 7')):
            out = self.dclint(f"--format={form}", status=1).out
            for words in (place, position, "the editor deletes this entry"):
                self.assertIn(words, out, form)

    def test_one_mistake_in_many_places_is_one_entry(self):
        self.put(shop(1, "Pin"), shop(2, "Pin", square=(3, 4)))
        out = self.dclint().out
        self.assertEqual(out.count("there is no item"), 1)
        self.assertIn("Level001.lvl:2 (Shop at 3,4)", out)

    def test_a_trigger_counts_only_when_it_is_chosen(self):
        self.put(camp(1, item="Pin", class_="Gone"), camp(2, trigger=HAS_CLASS, class_="Gone"),
                 camp(3, trigger=LACKS_CLASS, class_="Gone"), camp(4, abilities=["Anything"]))
        first, second = self.in_levels()
        self.assertEqual((first["line"], second["line"]), (2, 3))
        self.assertIn("never happens", first["message"])
        self.assertIn("happens whoever is in the party", second["message"])

    def test_a_database_that_is_not_at_hand_is_skipped(self):
        self.put(combat(1, "Hag"))
        self.assertEqual(self.in_levels(), [])
        self.assertIn("monster", self.json()["skipped"])

    def test_npcs_are_unknown_without_game_dat(self):
        self.put(add_npc(1, "Wick"), add_npc(2, "wick"), npcs=[npc("Wick")])
        self.assertIn("if you mean `Wick`", self.only()["message"])
        (self.folder / "game.dat").unlink()
        self.assertIn("NPCs that levels name were not checked", self.dclint(status=0).out)

    def test_a_name_that_only_the_dat_file_has(self):
        self.write("items.dat", (SAVED / "items.dat").read_bytes())
        self.put(shop(1, "Reed Bow"))
        self.assertEqual(self.only()["rule"], "dropped-by-import")

    def test_a_finding_stays_accepted_when_events_are_added(self):
        self.put(shop(1, "Pin"))
        self.dclint("--write-baseline=accepted.json")
        self.put(camp(1), shop(2, "Awl", "Pin", square=(-1, -1)), shop(3, "Peg"))
        self.assertIn("`Peg`", self.only("--baseline=accepted.json")["message"])

    def test_names_stay_text(self):
        self.put(shop(1, "Pin\x1b[2J\0\n"), npcs=[npc("Zoë\x01\n", "Gone")])
        self.assertNotRegex(self.dclint().out, "[\0\x01\x1b]")
        self.assertEqual(self.in_levels("game.dat")[0]["record_name"], "Zoë\x01\n")


class Scripts(Design):
    def test_each_sort_has_its_consequence_and_no_fix(self):
        broken = "$VAR n;\r\nn = 1\r\n$RETURN n;"
        self.put(camp(1, trigger=BY_SCRIPT, script=broken), logic_block(2, input_a=broken),
                 logic_block(3, action=broken), camp(4, script=broken))
        found = self.in_levels()
        self.assertEqual([(one["line"], one["rule"], "fix" in one) for one in found],
                         [(line, "script-syntax", False) for line in (1, 2, 3)])
        for one, words in zip(found, ("never happens", "always empty", "does nothing")):
            self.assertRegex(one["message"], f", line 2\\): .*{words}")
        self.assertIn("     2 | n = 1\n", self.dclint().out.replace("\r", ""))

    def test_only_an_input_has_parameters(self):
        script = "$RETURN A + B + C + D + E + F; // all six"
        self.put(logic_block(1, input_a=script), logic_block(2, action=script))
        self.assertIn("event 2 (action 1): `A` is not declared", self.only()["message"])

    def test_arguments_are_looked_up(self):
        self.put(logic_block(5, action='$GIVE_CHAR_ITEM($Myself(), "awl");'))
        self.assertEqual(self.only()["rule"], "script-unknown-name")

    def test_a_trigger_that_never_gives_one(self):
        self.put(*(camp(at, trigger=BY_SCRIPT, script=f"$RETURN {value};")
                   for at, value in enumerate(('"Y"', "1", '"1"', '$GET_GLOBAL_ASL("a")'), 1)))
        found = self.only()
        self.assertEqual((found["line"], found["rule"]), (1, "script-result"))

    def test_whether_an_event_calls_a_script_is_known_once_all_levels_are_read(self):
        self.write("spells.txt", database("spells"))
        self.write("specialAbilities.txt",
                   database("specialAbilities", "name = Ferry\n[Cross] = $RETURN 1;"))

        def severities():
            return [one["severity"] for one in self.findings("specialAbilities.txt")]
        self.put(logic_block(1, action='$CALL_GLOBAL_SCRIPT("Ferry", "Cross");'))
        self.assertEqual(severities(), [])
        self.put()
        self.assertEqual(severities(), ["warning"])
        self.write("game.dat", game(levels=(1, 2)))
        self.assertEqual(severities(), ["note"])


class Files(Design):
    def test_only_listed_levels_belong_to_the_design(self):
        self.put()
        self.write("LEVEL002.LVL", level(shop(1, "Pin", "Awl")))
        self.write("Level003.lvl", b"damaged")
        self.assertNotIn("skipped Level", self.dclint(status=0).out)
        self.assertIn("does not list", self.dclint("LEVEL002.LVL").out)
        self.dclint("rename", "item", "Awl", "Pick", "--diff", status=0)
        (self.folder / "game.dat").unlink()
        self.assertEqual(self.only()["event"]["level"], 2)

    def test_each_level_has_its_own_version(self):
        self.write("Level001.lvl",
                   level(shop(1, "Pin", picture=[bytes(4), "", bytes(34)]), version=1.021))
        self.write("Level002.lvl", level(shop(1, "Pin"), version=5.24))
        self.assertEqual(len(self.in_levels()), 2)

    def test_skipped_files_share_one_line(self):
        whole = level(shop(1, "Pin"))
        contents = (whole[:-1], whole + b"\0", level(version=5.3), level(version=1.0), b"",
                    BEFORE_NAMES, whole.replace(b"EVENTCONT", b"EVENTCONt"))
        for number, content in enumerate(contents, 1):
            self.write(f"Level{number:03}.lvl", content)
        [line] = [line for line in self.dclint(status=0).out.splitlines() if ".lvl" in line]
        self.assertEqual(line.count(".lvl"), len(contents))
        self.assertIn("version 5.3", line)

    def test_a_named_file_is_reported_alone(self):
        self.put(shop(1, "Pin"), add_npc(2, "Wick"), npcs=[npc("Wick", "Gone")])
        self.assertEqual(self.found("Level001.lvl"), [("Level001.lvl", 1, "unknown-item")])
        self.assertEqual(len(self.in_levels("--whole-design", "Level001.lvl")), 2)
        self.assertEqual(self.in_levels("classes.txt"), [])

    def test_a_damaged_file_that_is_named(self):
        self.write("Level001.lvl", level()[:-1])
        self.dclint("Level001.lvl", status=2)
        self.assertIn("damaged", self.refusal("dump", "Level001.lvl"))

    def test_limits(self):
        self.write("game.dat", game(events=[shop(1, *["x" * 60_000] * 300)]))
        self.assertIn("size limit of 16 MiB", self.dclint(status=0).out)

    def test_show_lists_what_the_game_acts_on(self):
        self.put(shop(7, "Awl", item="Idle"))
        self.assertEqual(self.dclint("show", "Level001.lvl", status=0).out.splitlines(),
                         ["level 1, square (9,1), Shop event 7", "  items: Awl"])
        self.assertIn("no database", self.refusal("export", "game.dat"))


class Renaming(Design):
    def refused(self, *arguments):
        before = self.snapshot()
        words = self.dclint("rename", *arguments, status=2).err
        self.assertEqual(self.snapshot(), before)
        return words

    def test_each_use_is_listed_and_force_goes_ahead(self):
        self.put(shop(1, "Awl", "Awl"), camp(2, trigger=HAS_ITEM, item="Awl"), camp(3, item="Awl"),
                 logic_block(4, action='$GIVE_CHAR_ITEM($Myself(), "Awl");'))
        refusal = self.refused("item", "Awl", "Pick")
        places = [line for line in refusal.splitlines() if ".lvl" in line]
        self.assertEqual([line.split(":")[1] for line in places], ["1", "2", "4"])
        self.assertIn("`id name`", refusal)
        saved = self.read("items.txt"), (self.folder / "Level001.lvl").read_bytes()
        out = self.dclint("rename", "item", "Awl", "Pick", "--force", status=0).out
        self.assertEqual([line for line in out.splitlines() if ".lvl" in line], places)
        self.assertEqual((self.read("items.txt"), (self.folder / "Level001.lvl").read_bytes()),
                         (saved[0].replace("Awl", "Pick"), saved[1]))

    def test_idle_names_mentions_and_old_files_block_nothing(self):
        self.write("Level001.lvl", level(camp(1, item="Awl"), logic_block(2, action="// Awl")))
        self.write("Level002.lvl", BEFORE_NAMES)
        self.write("game.dat", BEFORE_NAMES)
        self.assertIn("Logic Block event 2", self.dclint("rename", "item", "Awl", "Pick",
                                                         status=0).out)

    def test_a_name_that_may_be_a_special_ability_blocks(self):
        self.write("specialAbilities.txt", database("specialAbilities", "name = Ferry\na = 1"))
        self.put(camp(1, abilities=["Ferry"]))
        self.assertIn("(attributes)", self.refused("special-ability", "Ferry", "Boat"))

    def test_a_file_that_cannot_be_read_blocks(self):
        for name in ("Level001.lvl", "game.dat", "monsters.dat"):
            self.put()
            self.write(name, level()[:-1])
            self.assertIn(f"{name} may use it", self.refused("item", "Awl", "Pick"))

    def test_a_database_without_text_blocks_only_if_it_uses_the_name(self):
        self.write("races.dat", (SAVED / "races.dat").read_bytes())
        self.write("classes.txt",
                   database("classes", sound_class("Warden/Cutpurse"), sound_class("Loner")))
        self.assertRegex(self.refused("class", "Warden/Cutpurse", "Keeper"),
                         r"(?s)races.dat: the race `Valefolk`.*`dclint export")
        self.dclint("rename", "class", "Loner", "Hermit", status=0)

    def test_a_file_under_another_name_is_held_to_the_levels_beside_it(self):
        self.put(shop(1, "Awl"))
        (self.folder / "items.txt").rename(self.folder / "gear.txt")
        self.assertIn("Shop event 1", self.refused("item", "Awl", "Pick", "gear.txt"))

    def test_no_fix_renames_what_a_level_uses(self):
        self.write("classes.txt", database("classes", sound_class("A/Red"), sound_class("B/Red")))
        self.put(npcs=[npc("Wick", "A/Red")])
        self.assertEqual([one for one in self.findings("classes.txt") if "fix" in one], [])
        out = self.dclint("--fix", "--unsafe-fixes", "classes.txt").out
        self.assertIn("the NPC `Wick` (class)", out)
        self.assertRegex(self.read("classes.txt"), "(?s)A/Red.*B / Red")

    def test_no_fix_changes_such_a_name_in_passing(self):
        self.write("items.txt", database("items", "name = Awl // a tool", "name = Peg // a pin"))
        self.put(shop(1, "Awl // a tool"))
        self.assertIn("Shop event 1", self.dclint("--fix", "--unsafe-fixes").out)
        self.assertRegex(self.read("items.txt"), "(?s)name = Awl // a tool.*name = Peg\n")
