#include "rules.h"

#include "base/near.h"
#include "other_games.h"

#define ROK "ROK"
#define NETHACK "NetHack"
#define UNFORGIVEN "Dungeons of the Unforgiven"

/* clang-format off */
static const dcl_rule rules[GAME_RULE_COUNT] = {
    [ROK_PARTIAL_RECORD] = {.id = "rok-partial-record", ROK, DCL_SEVERITY_ERROR,
        "a data file ends part way through a record",
        "A player takes 285 bytes, a monster or trainer 98 and an EGO 606. Any other file size "
        "means that the file was cut short, that an editor added or removed bytes, or that it "
        "comes from another version than 2.03. Records after an added or lost byte are all read "
        "out of step, and are not checked.",
        "(a PLAYER.DAT of 569 bytes)", "(a PLAYER.DAT of 570 bytes: two players)"},
    [ROK_STRING_LENGTH] = {.id = "rok-string-length", ROK, DCL_SEVERITY_ERROR,
        "a text claims to be longer than its field",
        "A text is stored as one length byte and a fixed amount of room. With too large a length "
        "the game takes the fields after it as more text. Bytes past the length do not matter.",
        "(`alias`, which has room for 15, with the length 20)", "(the same with the length 15)"},
    [ROK_BAD_BOOLEAN] = {.id = "rok-bad-boolean", ROK, DCL_SEVERITY_WARNING,
        "a yes-or-no field is neither 0 nor 1",
        "Turbo Pascal stores no as 0 and yes as 1. Another value can count as yes in one place "
        "and fail a comparison with yes in the next.",
        "(`taxes_paid` is 255)", "(`taxes_paid` is 1)"},
    [ROK_BAD_CODE] = {.id = "rok-bad-code", ROK, DCL_SEVERITY_ERROR,
        "a coded value is not one of those that the game knows",
        "`status` is 1 to 4, `sleep` 0 to 3, `rank` 1 to 6, `gender` 1 or 2, `guild` 1 to 6 and "
        "`cursed` 0 to 2. The game has no meaning for any other number.",
        "(`guild` is 7)", "(`guild` is 6, ninja)"},
    [ROK_RANK_GENDER] = {.id = "rok-rank-gender", ROK, DCL_SEVERITY_WARNING,
        "a player has a rank of the other gender",
        "Ranks 1 to 3 (prince, duke, squire) are for male players, and 4 to 6 are the same ranks "
        "for female players. Changing one field without the other gives the wrong title.",
        "(`gender` is 2 and `rank` is 2)", "(`gender` is 2 and `rank` is 5)"},
    [ROK_MONSTER_COUNT] = {.id = "rok-monster-count", ROK, DCL_SEVERITY_ERROR,
        "`ROKMON.DAT` does not hold exactly 200 monsters",
        "The game is written for 200 monsters. It cannot load one that is missing, and has no "
        "use for any past the last. To bring in a new monster, replace an old one.",
        "(a ROKMON.DAT of 199 records)", "(a ROKMON.DAT of 200 records, 19600 bytes)"},
    [ROK_TOO_MANY_EGOS] = {.id = "rok-too-many-egos", ROK, DCL_SEVERITY_ERROR,
        "more than 10 EGOs are installed",
        "The game allows 10 add-on programs (EGOs) in `EGOS.DAT`. It is up to each installer to "
        "count them first, and the game may mix them up if one does not.",
        "(an EGOS.DAT of 11 records)", "(the same after one EGO is uninstalled)"},
    [ROK_DUPLICATE_EGO] = {.id = "rok-duplicate-ego", ROK, DCL_SEVERITY_WARNING,
        "an EGO is installed twice",
        "Two records have the same name or run the same program, ignoring capitals. It usually "
        "means that an installer was run twice. The copy takes up one of the 10 places.",
        "(two records named Ferry)", "(one record named Ferry)"},
    [ROK_DUPLICATE_PLAYER] = {.id = "rok-duplicate-player", ROK, DCL_SEVERITY_ERROR,
        "two players have the same real name or alias",
        "Players are looked up by name, so only one of the two is ever found. Capitals and "
        "spaces at either end are ignored, and blank names are not compared.",
        "(the aliases Hero and HERO)", "(the aliases Hero and Heroine)"},
    [ROK_DROP_FILE] = {.id = "rok-drop-file", ROK, DCL_SEVERITY_ERROR,
        "a `ROKINFO` drop file is not in the form that EGOs read",
        "Its ten lines are the player's record number, the graphics code, the time left, the "
        "alias, the first name, the last name, the COM port, the actual and the locked baud rate,"
        " and FOSSIL, XFOSSIL or INTERNAL. The last name may be blank.",
        "(line 7)\nCOM1", "(line 7)\n1"},
    [NETHACK_SYNTAX] = {.id = "nethack-syntax", NETHACK, DCL_SEVERITY_ERROR,
        "a bracket, a quote, the end of a comment or a comma between entries is missing",
        "A compiler stops at these too, but often blames a line far below. dclint cannot check "
        "an entry that never closes, and goes on with the next. A file saved as UTF-16 is "
        "reported here too.",
        "MON(\"bog imp, S_IMP, ...", "MON(\"bog imp\", S_IMP, ..."},
    [NETHACK_ARGUMENT_COUNT] = {.id = "nethack-argument-count", NETHACK, DCL_SEVERITY_ERROR,
        "a macro has too many or too few values",
        "`LVL` takes 5 values, `A` 6 and `ATTK` 4. In NetHack 3.4 `MON` takes 12 and `SIZ` 5. In "
        "3.6 `SIZ` takes 4 and, from 3.6.2, `MON` 13. Where the file defines a macro itself, its "
        "definition decides.",
        "ATTK(AT_BITE, 1, 4)", "ATTK(AT_BITE, AD_PHYS, 1, 4)"},
    [NETHACK_WRONG_FAMILY] = {.id = "nethack-wrong-family", NETHACK, DCL_SEVERITY_WARNING,
        "a constant stands in a place that is meant for another family",
        "To a compiler they are all numbers, so the game builds, and the monster gets whatever "
        "that number means in this place. Families are told by their prefix, such as `M1_` or "
        "`AD_`. A name with an unknown prefix is accepted anywhere. In a variant with its own "
        "layout, only families that are joined by `|` are reported.",
        "M1_FLY | M2_HOSTILE, 0,", "M1_FLY, M2_HOSTILE,"},
    [NETHACK_FREQUENCY] = {.id = "nethack-frequency", NETHACK, DCL_SEVERITY_WARNING,
        "a monster's frequency is not from 0 to 7",
        "The frequency shares one number with the `G_` flags and has only its lowest three bits. "
        "So 8 means never, and larger numbers also switch on flags such as `G_NOCORPSE`.",
        "(G_GENO | 8)", "(G_GENO | 7)"},
    [NETHACK_NUMBER_RANGE] = {.id = "nethack-number-range", NETHACK, DCL_SEVERITY_WARNING,
        "a number does not fit its field",
        "Level, speed, armour class, magic resistance and alignment hold -128 to 127. Attack "
        "values and difficulty hold 0 to 255, and weight and nutrition 0 to 65535. A number "
        "outside that wraps round: level 200 becomes -56.",
        "LVL(200, 12, 5, 0, 0)", "LVL(127, 12, 5, 0, 0)"},
    [NETHACK_SPLIT_CLASS] = {.id = "nethack-split-class", NETHACK, DCL_SEVERITY_WARNING,
        "the monsters of one class are not all together",
        "To pick a monster of a class, the game finds the first one and stops at the first of "
        "another class. A `G_UNIQ` or `G_NOGEN` monster is never picked, so it may stand apart, "
        "and from \"long worm tail\" on the order is free.",
        "MON(\"ant\", S_ANT, ...\nMON(\"blob\", S_BLOB, ...\nMON(\"bee\", S_ANT, ...",
        "MON(\"ant\", S_ANT, ...\nMON(\"bee\", S_ANT, ...\nMON(\"blob\", S_BLOB, ..."},
    [NETHACK_DUPLICATE_NAME] = {.id = "nethack-duplicate-name", NETHACK, DCL_SEVERITY_WARNING,
        "two monsters have the same name",
        "The build makes a `PM_` constant from each name, and the game looks monsters up by name,"
        " so only one of the two can be meant. A were-creature may appear twice, in different "
        "classes, and so may a monster in both arms of an `#ifdef`.",
        "MON(\"bog imp\", S_IMP, ...\nMON(\"bog imp\", S_IMP, ...",
        "MON(\"bog imp\", S_IMP, ...\nMON(\"fen imp\", S_IMP, ..."},
    [UNFORGIVEN_MISSING_LINE] = {.id = "unforgiven-missing-line", UNFORGIVEN, DCL_SEVERITY_WARNING,
        "`UROLL.TXT` lacks a line",
        "The game places each of the 69 lines on the screen by its line number, so all the text "
        "below a missing line lands in the wrong place. dclint finds the spot from the menu "
        "numbers and the last line's `-`. To shorten a section, leave blank lines in it.",
        "1) Fighter: hits hard\n2) Worshipper: prays", "1) Fighter: hits hard\n\n2) Worshipper: prays"},
    [UNFORGIVEN_EXTRA_LINE] = {.id = "unforgiven-extra-line", UNFORGIVEN, DCL_SEVERITY_WARNING,
        "`UROLL.TXT` has a line too many",
        "Each section has a fixed number of lines, 69 in all. An added line, even a blank one, "
        "pushes all the text below it to the wrong place on the screen.",
        "1) Humanoid\n\n2) Ape", "1) Humanoid\n2) Ape"},
    [UNFORGIVEN_NON_ASCII] = {.id = "unforgiven-non-ascii", UNFORGIVEN, DCL_SEVERITY_WARNING,
        "`UROLL.TXT` has a character that is not plain ASCII",
        "The file is ASCII. Accented letters, the curly quotes and long dashes of a word "
        "processor, and the mark that starts a UTF-8 file do not show as they were typed.",
        "(a curly apostrophe)", "(a straight one: ')"},
    [UNFORGIVEN_LINE_ENDING] = {.id = "unforgiven-line-ending", UNFORGIVEN, DCL_SEVERITY_WARNING,
        "a line of `UROLL.TXT` does not end in CR LF",
        "The game is a DOS program, and its file ends every line in CR LF. With other endings it "
        "may lose count of the lines. The last line needs no ending.",
        "(saved with Unix line endings)", "(saved with Windows line endings)"},
};
/* clang-format on */

const dcl_rule *game_rule_at(size_t index)
{
    return index < GAME_RULE_COUNT ? &rules[index] : NULL;
}

const dcl_rule *game_rule_find(const char *id)
{
    size_t index = 0;
    while (index < GAME_RULE_COUNT && strcmp(rules[index].id, id) != 0)
        index++;
    return game_rule_at(index);
}

const dcl_rule *game_rule_suggest(const char *id)
{
    dcl_nearest nearest = DCL_NEAREST(dcl_text_of(id));
    for (size_t i = 0; i < GAME_RULE_COUNT; i++)
        dcl_nearest_offer(&nearest, dcl_text_of(rules[i].id), i);
    return game_rule_at(nearest.index);
}
