"""NetHack's monst.c."""

from games import GameCase, sample

COUNT, FAMILY, RANGE = "nethack-argument-count", "nethack-wrong-family", "nethack-number-range"
SPLIT, REPEAT = "nethack-split-class", "nethack-duplicate-name"
FREQUENCY, SYNTAX = "nethack-frequency", "nethack-syntax"


def monster(name="imp", symbol="S_IMP", level="3, 12, 2, 20, -7", generation="(G_GENO|1)",
            attack="AT_CLAW, AD_PHYS, 1, 4", size="20, 10, 0, MS_CUSS, MZ_TINY",
            resists="MR_FIRE, 0", flags="M1_REGEN, M2_STALK, M3_CLOSE", colour="CLR_RED"):
    """An entry on one line."""
    return (f'MON("{name}", {symbol}, LVL({level}), {generation}, A(ATTK({attack}), NO_ATTK, '
            f"NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK), SIZ({size}), {resists}, {flags}, {colour}),\n")


def table(classes):
    return "".join(monster(f"m{n}", f"S_{letter}") for n, letter in enumerate(classes))


def either(first, second, condition="#ifdef X"):
    return f"{condition}\n{first}#else\n{second}#endif\n"


class NetHack(GameCase):
    name = "monst.c"

    def assert_marks(self, content, rule, marked):
        finding, = self.assert_found(content, (content.count("\n"), rule))
        line = content.splitlines()[-1]
        self.assertEqual(line[finding["column"] - 1:finding["end_column"] - 1], marked)
        return finding["message"]


class Reading(NetHack):
    def test_whole_files_are_clean_however_they_are_saved(self):
        for version in ("3.4", "3.6"):
            content = sample(f"nethack-{version}/monst.c")
            for saved in (content, content.replace(b"\n", b"\r\n"), content.replace(b"\n", b"\r"),
                          b"\xef\xbb\xbf" + content):
                self.assert_clean(saved)

    def test_dump_leaves_out_dead_code_and_terminators(self):
        names = [r["name"] for r in self.dump(sample("nethack-3.4/monst.c"))["records"]]
        self.assertEqual(names[:5], ["peat ant", "wereotter", "Ferry Hound", "Ferry Hound",
                                     "tin dragon"])
        self.assertEqual((len(names), names[-1]), (14, "Old Tin"))

    def test_dump_of_an_entry(self):
        self.assertEqual(self.dump(sample("nethack-3.6/monst.c"))["records"][0], {
            "name": "peat ant", "line": 12, "class": "S_ANT", "level": 2, "speed": 18,
            "armour_class": -3, "magic_resistance": 0, "alignment": 0,
            "generation": "(G_GENO|G_SGROUP|3)",
            "attacks": [{"type": "AT_BITE", "damage": "AD_PHYS", "dice": 1, "sides": 4}],
            "weight": 10, "nutrition": 20, "sound": "MS_SILENT", "size": "MZ_TINY",
            "resistances": 0, "resistances_conferred": 0, "flags_1": "M1_ANIMAL|M1_NOHANDS",
            "flags_2": "M2_HOSTILE", "flags_3": 0, "difficulty": 4, "colour": "CLR_BROWN"})

    def test_names_may_hold_anything(self):
        records = self.dump(monster(r'a, \"b\") /* " "c'))["records"]
        self.assertEqual([record["name"] for record in records], ['a, "b") /* c'])

    def test_what_is_not_compiled_is_not_checked(self):
        bad = monster(level="999")
        for content in (f"/* {bad} */", f"// {bad}", f"// \\\n{bad}", f"#define X {bad[:-2]} x\n",
                        either(bad, "", "#if 0"), either("", bad, "# if (1)"), "int MON;",
                        monster(flags="M1_FLY /* |M2_ELF, */, 0, 0")):
            self.assert_clean(content)
        self.assert_found(either("", bad, "#if 0"), (3, COUNT))
        self.assert_found(f"#if 0\n#elif X\n{bad}#endif\n", (3, COUNT))

    def test_both_arms_inside_an_entry_are_checked_and_the_rest_only_once(self):
        flags = "\n" + either("M2_ELF,\n", "M3_CLOSE,\n") + "0, 0"
        self.assert_found(monster(level="200, 1, 1, 1, 1", flags=flags),
                          (1, RANGE), (3, FAMILY), (5, FAMILY))
        self.assert_clean(monster(flags="\n#ifdef X\n0,\n#endif\n#ifndef X\n0,\n#endif\n0, 0"))

    def test_two_heads_may_share_a_tail(self):
        head, tail = monster().split(" A(")
        self.assert_clean(either(head + "\n", head + "\n") + "A(" + tail + monster("next"))

    def test_unclosed_things_do_not_hide_the_next_entry(self):
        following = monster("next", generation="8")
        for broken in (monster().replace("4)", "4"), monster().replace('imp"', "imp")):
            self.assert_found(broken + following, (1, SYNTAX), (2, FREQUENCY))
        self.assert_found(monster() + "/* the end", (2, SYNTAX))
        self.assert_found(monster()[:50], (1, SYNTAX))
        self.assert_found(monster()[:50] + "/* the end", (1, SYNTAX))
        self.assert_found(monster().encode("utf-16"), (1, SYNTAX))

    def test_deep_nesting(self):
        self.write(self.name, "#if X\n" * 65)
        self.assertIn("limit of 64", self.refusal(self.name))
        self.assert_clean("#if X\n" * 64 + monster(generation="(" * 1500 + "1" + ")" * 1500))
        self.assert_found("MON" + "(" * 100000, (1, SYNTAX))


class Entries(NetHack):
    def test_wrong_family(self):
        for change, marked in [
                ({"flags": "M1_FLY|M2_ELF|M2_ORC, 0, 0"}, "M2_ELF"),
                ({"flags": "0, 0, M1_FLY"}, "M1_FLY"),
                ({"attack": "AD_FIRE, AD_FIRE, 1, 4"}, "AD_FIRE"),
                ({"symbol": "MS_BARK"}, "MS_BARK"),
                ({"level": "1, 1, 1, MR_FIRE, 0"}, "MR_FIRE"),
                ({"resists": "0, AD_FIRE"}, "AD_FIRE"),
                ({"generation": "M2_ELF|1"}, "M2_ELF"), ({"colour": "C(MZ_TINY)"}, "MZ_TINY"),
                ({"size": "1, 1, 0, MS_MEW, HI_LORD"}, "HI_LORD")]:
            self.assert_marks(monster(**change), FAMILY, marked)

    def test_a_variant_may_add_constants(self):
        self.assert_clean(monster(symbol="S_ZOUTHERN", attack="AT_NEW, AD_NEW, DICE, 4",
                                  resists="MR2_LEVITATE, 0", flags="M1_NEW|M4_X, MY_FLAGS, 0"))

    def test_a_swap_is_one_finding(self):
        message = self.assert_marks(monster(attack="AD_PHYS, AT_CLAW, 1, 4"), FAMILY, "AD_PHYS")
        self.assertIn("each other's places", message)
        self.assert_marks(monster(flags="M2_ELF, M1_FLY, 0"), FAMILY, "M2_ELF")

    def test_two_strays_are_two_findings(self):
        self.assert_found(monster(flags="M1_FLY|M2_ELF, M2_ORC|M1_SWIM, 0"),
                          (1, FAMILY), (1, FAMILY))

    def test_the_files_own_macros_are_followed(self):
        self.assert_marks("#define ELVISH (M2_ELF|M2_LORD)\n" + monster(flags="ELVISH, 0, 0"),
                          FAMILY, "ELVISH")
        self.assert_marks("#define BITE \\\n ATTK(AT_BITE, AT_BITE+0, 1, 1)\n", FAMILY, "AT_BITE")
        heavy = monster(size="WT_BIG, 1, 0, 0, 0")
        self.assert_marks("#define WT_BIG 70000\n" + heavy, RANGE, "WT_BIG")
        self.assert_clean("#define WT_BIG 70000\n#undef WT_BIG\n" + heavy)
        self.assert_clean("#define WT_BIG WT_BIG\n" + heavy)

    def test_frequency(self):
        for generation, marked in [("(G_GENO|8)", "8"), ("16", "16"), ("G_GENO|NEW|0x9", "0x9"),
                                   ("G_GENO + 4 + 4", "G_GENO + 4 + 4"), ("-1", "-1")]:
            self.assert_marks(monster(generation=generation), FREQUENCY, marked)
        for generation in ("(G_GENO|7)", "0", "0x0020|3", "4|4", "G_NEW"):
            self.assert_clean("#define G_NEW 0x2000\n" + monster(generation=generation))

    def test_every_number_at_and_past_its_limits(self):
        for part, count, rest, low, high in [("level", 5, [], -128, 127), ("attack", 4, [], 0, 255),
                                             ("size", 2, [0, 0, 0], 0, 65535)]:
            def entry(values):
                return monster(**{part: ", ".join(map(str, values + rest))})
            for value, outside in [(low, low - 1), (high, high + 1)]:
                self.assert_clean(entry([value] * count))
                self.assert_found(entry([outside] * count), *[(1, RANGE)] * count)

    def test_numbers_are_read_as_c_reads_them(self):
        for level in ("0x80", "0200", "128L", "2*(60+4)", "1<<7", "~128", "9" * 40):
            self.assert_marks(monster(level=f"{level}, 0, 0, 0, 0"), RANGE, level)
        for level in ("0177", "200-100", "1+2*63", "256>>2", "1/0", "200-BONUS"):
            self.assert_clean(monster(level=f"{level}, 0, 0, 0, 0"))
        self.assertIn("takes it as -56", self.check(monster(level="200, 0, 0, 0, 0"))[0]["message"])

    def test_argument_counts(self):
        for content, marked in [(monster(level="1, 2, 3, 4"), "LVL"), (monster(resists="0"), "MON"),
                                (monster(attack="AT_CLAW, 1, 4"), "ATTK"),
                                (monster(size="1, 2, 3"), "SIZ"),
                                (monster(colour="1, 2, 3"), "MON"),
                                (monster().replace("NO_ATTK, ", "", 1), "A"),
                                (monster(colour="CLR_RED,"), ")"),
                                (monster().replace(", -7)", "), -7"), "LVL")]:
            self.assert_marks(content, COUNT, marked)

    def test_a_snippet_may_be_of_any_version_but_a_file_of_only_its_own(self):
        newer = monster(size="1, 1, MS_MEW, MZ_TINY", colour="4, CLR_RED")
        self.assert_clean(monster("old") + newer)
        self.assert_marks("#define SIZ(a,b,c,d,e) a\n" + newer, COUNT, "SIZ")
        self.assert_clean("#define LVL(a,b,c,d,e,f) a\n" + monster(level="1, 2, 3, 4, 5, 600"))

    def test_a_spare_value_that_passes_for_another_version_is_one_finding(self):
        self.assert_marks(monster(resists="0, 0, 0"), COUNT, "M1_REGEN")


class Table(NetHack):
    def test_the_stray_is_blamed_and_only_once(self):
        for classes, line in [("ABA", 3), ("AABBAA", 5), ("AABBBABB", 6), ("AAXAABXX", 3),
                              ("XXBAAXAA", 6), ("ABAB", 3), ("AAXBBXXX", 3), ("AABAAA", 4)]:
            with self.subTest(classes):
                self.assert_found(table(classes), (line, SPLIT))
        self.assert_clean(table("AABCC"))

    def test_order_is_free_from_the_worm_tail_on(self):
        self.assert_clean(table("AB") + monster("long worm tail", "S_A") + monster("x", "S_B"))

    def test_arms_do_not_split_a_class(self):
        self.assert_clean(table("A") + either(monster("x", "S_B"), monster("x", "S_A"))
                          + monster("y", "S_B"))

    def test_repeated_name(self):
        finding, = self.assert_found(monster() + monster("Imp 2") + monster(), (3, REPEAT))
        self.assertEqual(finding["related"]["line"], 1)
        self.assert_found(monster() + monster("a", "S_A") + monster(), (3, REPEAT))
        self.assert_found(monster() + monster(symbol="S_A"), (2, REPEAT))

    def test_a_were_creature_has_two_forms(self):
        forms = [monster("wererat", symbol) for symbol in ("S_RODENT", "S_HUMAN", "S_DOG")]
        self.assert_clean(forms[0] + forms[1])
        self.assert_found(forms[0] * 2, (2, REPEAT))
        self.assert_found("".join(forms), (3, REPEAT))
        self.assert_clean(monster("selkie", flags="0, M2_WERE, 0") + monster("selkie", "S_HUMAN"))

    def test_a_name_repeats_only_if_both_are_compiled(self):
        imp = monster()
        self.assert_clean(either(imp, imp))
        self.assert_clean(f"#ifdef X\n{imp}#endif\n#if !defined(X)\n{imp}#endif\n")
        self.assert_clean(f"#if X > 1\n{imp}#elif Y\n{imp}#else\n{imp}#endif\n")
        self.assert_found(f"#ifdef X\n{imp}#endif\n#ifdef Y\n{imp}#endif\n", (5, REPEAT))
        self.assert_found(either(imp, imp) + imp, (6, REPEAT))

    def test_a_monster_that_is_never_picked_may_stand_apart(self):
        for flag in ("G_UNIQ", "G_NOGEN"):
            self.assert_clean(table("AB") + monster("x", "S_A", generation=flag))
        self.assert_found(table("AB") + monster("x", "S_A", generation="G_UNIQ")
                          + monster("y", "S_A"), (3, SPLIT))


class Commas(NetHack):
    def test_a_missing_comma_is_found_across_comments_and_directives(self):
        bare = monster()[:-2] + "\n"
        for between in ("", "/* , */\n", "#define X ,\n", "#ifdef X\n#endif\n"):
            finding, = self.assert_found(bare + between + monster("next"), (1, SYNTAX))
            self.assertEqual(finding["record_name"], "imp")

    def test_where_none_is_needed(self):
        bare = monster()[:-2] + "\n"
        self.assert_clean(bare + "};\n")
        self.assert_clean(either(bare, bare) + ",\n" + monster("next"))
        self.assert_clean("#define MON(a,b,c,d,e,f,g,h,i,j,k,l) {a},\n" + bare
                          + bare.replace("imp", "next"))


# How variants change an entry, with the `#define` that says so.
LAYOUTS = [
    ("MON(a,b,c,d,e,f,g,h,i,j,k,l,m)", "M1_REGEN", "MH_ELF, M1_REGEN"),
    ("MON(a,b,c,d,e,f,g,h,i,j,k,l,m,n,o)", "CLR_RED", "M4_X, 0, 3, CLR_RED"),
    ("MON(a,b,c,d,e,f,g,h,i,j,k,l,m)", " LVL(", " 3, LVL("),
    ("A(a,b,c,d,e,f,g)", "NO_ATTK)", "NO_ATTK, NO_ATTK)"),
    ("A(...)", ", NO_ATTK", ""),
    ("LVL(a,b,c,d)", "12, 2,", "12,"),
]


def each_layout():
    """Gives a first line, and four entries whose classes are mixed."""
    for head, old, new in LAYOUTS:
        for first_line in (f"#define {head} x\n", "/* The macros are in a header. */\n"):
            yield first_line, table("ABAB").replace(old, new).splitlines(keepends=True)


class Variants(NetHack):
    def assert_says(self, content, words):
        self.write(self.name, content)
        line, = self.dclint("--format=gcc", self.name, status=0).err.splitlines()
        self.assertIn(words, line)

    def test_another_layout_is_no_mistake_and_one_line_says_what_was_left(self):
        for first_line, entries in each_layout():
            self.assert_says(first_line + "".join(entries), "order of classes were not checked")

    def test_what_holds_in_any_layout_is_still_checked(self):
        for first_line, entries in each_layout():
            entries[1] = entries[1].replace("M2_STALK", "M1_SWIM|M2_STALK")
            entries[2] = entries[2].replace("),\n", ")\n")
            entries[3] = entries[3].replace('"m3"', '"m0"')
            found = self.assert_found(first_line + "".join(entries),
                                      (3, FAMILY), (4, SYNTAX), (5, REPEAT))
            self.assertIn("`M1_SWIM` belongs", found[0]["message"])

    def test_counts_follow_the_files_own_definitions(self):
        self.assert_marks("#define LVL(a,b,c,d) x\n" + monster(), COUNT, "LVL")
        self.assert_marks("#define BITE(a,b) x\n" + monster(generation="BITE(1)"), COUNT, "BITE")

    def test_the_games_own_definition_makes_a_repeated_mistake_no_layout(self):
        head = "#define MON(nam,sym,lvl,gen,atk,siz,mr1,mr2,flg1,flg2,flg3,col) x\n"
        swapped = table("ABCD").replace("M1_REGEN, M2_STALK", "M2_STALK, M1_REGEN")
        self.assert_found(head + swapped, *[(line, FAMILY) for line in range(2, 6)])

    def test_a_name_may_be_wrapped(self):
        entries = (monster().replace('"imp"', 'NAM("imp")')
                   + monster().replace('"imp"', 'NAMS("he", "she", "imp")'))
        finding, = self.assert_found(entries, (2, REPEAT))
        self.assertEqual(finding["record_name"], "imp")

    def test_a_value_beside_the_name_is_not_taken_for_it(self):
        head = "#define MON(a,b,c,d,e,f,g,h,i,j,k,l,m) x\n"
        for old, new in (('", S_', '", "demon", S_'), ("MON(", "MON(NULL, ")):
            entries = (monster() + monster("quasit") + monster()).replace(old, new)
            finding, = self.assert_found(head + entries, (4, REPEAT))
            self.assertEqual(finding["record_name"], "imp")

    def test_what_was_not_read_is_said(self):
        self.assert_says(monster() + '{"ant", S_ANT, 1},\n{"bee", S_ANT, 1},\n',
                         "2 entries in a form that dclint does not know went unread, from line 2")
        for above in (monster(), "#define MON(a,b) x\n"):
            self.assert_says(above + '#include "monsters.h"\n', 'it includes "monsters.h"')

    def test_nothing_is_said_of_the_game_itself(self):
        for version in ("3.4", "3.6"):
            self.write(self.name, sample(f"nethack-{version}/monst.c"))
            self.assertEqual(self.dclint("--format=gcc", self.name, status=0).err, "")
