"""ROK's four data files and its drop file."""

import struct

from games import GameCase, patched, sample

PLAYER_SIZE, MONSTER_SIZE, EGO_SIZE = 285, 98, 606
PLAYERS, MONSTERS = sample("rok/PLAYER.DAT"), sample("rok/ROKMON.DAT")
TRAINERS, EGOS = sample("rok/TRAINER.DAT"), sample("rok/EGOS.DAT")
ALIAS, RANK, GENDER, EGO_PATH = 41, 103, 104, 41


def string(text):
    return bytes([len(text)]) + text.encode("cp437")


def second_player(offset, new):
    return patched(PLAYERS, PLAYER_SIZE + offset, new)


def ego(name, path):
    return patched(patched(EGOS[:EGO_SIZE], 0, string(name)), EGO_PATH, string(path))


class Records(GameCase):
    name = "PLAYER.DAT"

    def assert_field(self, content, rule, record, field, offset, name=None):
        finding, = self.assert_found(content, (record, rule), name=name)
        self.assertEqual((finding["record"], finding["field"], finding["offset"]),
                         (record, field, offset))
        self.assertIn(f"byte offset {offset}:", finding["message"])
        return finding

    def test_files_written_by_pascal_are_clean(self):
        for name in ("PLAYER.DAT", "ROKMON.DAT", "TRAINER.DAT", "EGOS.DAT", "ROKINFO.1"):
            self.assert_clean(sample(f"rok/{name}"), name)

    def test_a_new_game_has_no_players_or_egos(self):
        self.assert_clean(b"")
        self.assert_clean(b"", "EGOS.DAT")

    def test_dump_of_monsters(self):
        dump = self.dump(MONSTERS, "ROKMON.DAT")
        self.assertEqual(dump["kind"], "rok-monster")
        self.assertEqual([(r["name"], r["strength"], r["gold"]) for r in dump["records"]],
                         [(f"Bog Imp {n}", 7 * n, 1000 * n) for n in range(1, 201)])

    def test_dump_of_a_player_reaches_the_last_field(self):
        wanted = {"name": "Player 2", "alias": "Hero2", "offset": 285, "gold_on_hand": 70000,
                  "rank": 6, "armour": "Coat", "monster_kills": 302, "used_assassin_tech_3": True,
                  "skills_left": 6}
        player = self.dump(PLAYERS)["records"][1]
        self.assertEqual({key: player[key] for key in wanted}, wanted)

    def test_dump_of_trainers_and_egos(self):
        self.assertEqual(self.dump(TRAINERS, "TRAINER.DAT")["records"][0],
                         {"name": "Master 1", "record": 1, "offset": 0, "experience": 50000,
                          "weapon": "Oak Staff", "strength": 20, "defense": 9, "hp": 40})
        first = self.dump(EGOS, "EGOS.DAT")["records"][0]
        self.assertEqual((first["path"], first["cost"], first["built"], first["description_1"]),
                         ("C:\\ROK\\FERRY1.EXE", 125000, True, "Cross the river."))

    def test_numbers_are_signed_and_text_is_code_page_437(self):
        content = patched(patched(PLAYERS, 86, struct.pack("<i", -2**31)), 105, b"\xfe\xff")
        player = self.dump(patched(content, 0, string("Zoë ░")))["records"][0]
        self.assertEqual((player["name"], player["gold_on_hand"], player["player_fights"]),
                         ("Zoë ░", -2**31, -2))

    def test_partial_record(self):
        self.assert_field(PLAYERS[:-1], "rok-partial-record", 2, None, 285)
        self.assert_field(PLAYERS + b"\x1a", "rok-partial-record", 3, None, 570)

    def test_a_partial_monster_is_not_also_a_wrong_count(self):
        self.assert_found(MONSTERS[:-5], (200, "rok-partial-record"), name="ROKMON.DAT")

    def test_a_lost_byte_is_one_finding_that_says_where(self):
        lost = 50 * MONSTER_SIZE - 1
        finding, = self.assert_found(MONSTERS[:lost] + MONSTERS[lost + 1:],
                                     (200, "rok-partial-record"), name="ROKMON.DAT")
        self.assertEqual(finding["related"]["record"], 51)

    def test_a_partial_record_hides_no_fault_above_it(self):
        self.assert_found(second_player(73, [9]) + b"x",
                          (2, "rok-bad-code"), (3, "rok-partial-record"))

    def test_string_length(self):
        self.assert_field(second_player(ALIAS, [16]), "rok-string-length", 2, "alias", 326)
        self.assert_clean(second_player(ALIAS, string("x" * 15)))
        self.assert_field(patched(TRAINERS, 4, [41]), "rok-string-length", 1, "name", 4,
                          "TRAINER.DAT")
        self.assert_clean(ego("Ferry", "x" * 255), "EGOS.DAT")

    def test_boolean(self):
        self.assert_field(second_player(85, [2]), "rok-bad-boolean", 2, "taxes_paid", 370)
        self.assert_clean(second_player(85, [1]))
        self.assertEqual(self.dump(second_player(85, [2]))["records"][1]["taxes_paid"], 2)

    def test_codes_at_and_past_their_ends(self):
        for field, offset, good, bad in [("status", 73, (1, 4), (0, 5)),
                                         ("sleep", 102, (0, 3), (4,)),
                                         ("rank", RANK, (4, 6), (0, 7)),
                                         ("gender", GENDER, (2,), (0, 3)),
                                         ("guild", 172, (1, 6), (0, 7)),
                                         ("cursed", 179, (0, 2), (3, 255))]:
            for value in good:
                self.assert_clean(second_player(offset, [value]))
            for value in bad:
                self.assert_field(second_player(offset, [value]), "rok-bad-code", 2, field,
                                  PLAYER_SIZE + offset)

    def test_rank_of_the_other_gender(self):
        finding = self.assert_field(second_player(RANK, [3]), "rok-rank-gender", 2, "rank", 388)
        self.assertIn("set it to 6", finding["message"])
        self.assert_found(patched(PLAYERS, RANK, [4]), (1, "rok-rank-gender"))
        self.assert_clean(second_player(RANK, [3, 1]))

    def test_monster_count(self):
        for content, record in [(MONSTERS[:-MONSTER_SIZE], 200), (b"", 1), (MONSTERS * 2, 201)]:
            self.assert_found(content, (record, "rok-monster-count"), name="ROKMON.DAT")

    def test_too_many_egos(self):
        egos = [ego(f"Ego {n}", f"EGO{n}.EXE") for n in range(12)]
        self.assert_clean(b"".join(egos[:10]), "EGOS.DAT")
        self.assert_found(b"".join(egos), (11, "rok-too-many-egos"), name="EGOS.DAT")

    def test_ego_installed_twice(self):
        first = ego("Ferry", "F.EXE")
        for second, field, offset in [(first, "name", 606), (ego("FERRY", "G.EXE"), "name", 606),
                                      (ego("Boat", "f.exe"), "path", 647)]:
            self.assert_field(first + second, "rok-duplicate-ego", 2, field, offset, "EGOS.DAT")
        self.assert_clean(first + ego("Ferry 2", "F2.EXE"), "EGOS.DAT")

    def test_repeated_player(self):
        rule = "rok-duplicate-player"
        finding = self.assert_field(second_player(ALIAS, string("HERO1")), rule, 2, "alias", 326)
        self.assertEqual(finding["related"]["offset"], ALIAS)
        self.assert_field(PLAYERS + PLAYERS[:PLAYER_SIZE], rule, 3, "real_name", 570)

    def test_blank_names_and_a_name_like_an_alias_are_no_repeat(self):
        self.assert_clean(patched(second_player(0, [0]), 0, [0]))
        self.assert_clean(second_player(0, string("Hero1")))


class DropFile(GameCase):
    name = "rokinfo.12"
    lines = sample("rok/ROKINFO.1").decode().splitlines()

    def with_line(self, number, *new):
        return "\r\n".join([*self.lines[:number - 1], *new, *self.lines[number:], ""])

    def test_dump(self):
        record, = self.dump(self.with_line(5, "Ann"))["records"]
        self.assertEqual((record["name"], record["first_name"], record["locked_baud_rate"]),
                         ("Hero1", "Ann", 38400))

    def test_bad_lines(self):
        for line, text in [(1, "-1"), (2, "ANSI"), (3, "1:05"), (4, ""), (4, "x" * 16), (5, " "),
                           (7, "COM1"), (8, "9" * 30), (9, ""), (10, "DIGI")]:
            self.assert_found(self.with_line(line, text), (line, "rok-drop-file"))

    def test_unusual_lines_that_work(self):
        for line, text in [(2, "0"), (3, "-1"), (4, "x" * 15), (6, ""), (8, " 0 "),
                           (10, "xfossil"), (10, "INTERNAL\r\n")]:
            self.assert_clean(self.with_line(line, text))
        self.assert_clean("\n".join(self.lines))
        self.assert_clean(self.with_line(1, "0") + "\x1a")

    def test_a_wrong_line_count_is_one_finding(self):
        self.assert_found(self.with_line(2), (3, "rok-drop-file"))
        self.assert_found(self.with_line(10, "FOSSIL", "more"), (11, "rok-drop-file"))
        self.assert_found("", (1, "rok-drop-file"))
        finding, = self.assert_found(self.with_line(10), (9, "rok-drop-file"))
        self.assertIn("new in ROK 2.03", finding["message"])

    def test_unicode(self):
        for encoding, cause in [("utf-16", "UTF-16"), ("utf-8-sig", "UTF-8")]:
            finding, = self.check(self.with_line(1, "0").encode(encoding))
            self.assertIn(cause, finding["message"])
