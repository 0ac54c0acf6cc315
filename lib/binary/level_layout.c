/* Versions 5.24 to 5.29, and for a level back to 1.021. Nothing in these files has a length. */
#include "binary/level_layout.h"

typedef dcl_level_step step;

/* clang-format off */
#define STEP(action, what, amount, ...) {DCL_LEVEL_STEP_##action, what, amount, {__VA_ARGS__}}
#define STEPS(...) {__VA_ARGS__, STEP(END, 0, 0, NULL)}
#define BODY(...) (const step[])STEPS(__VA_ARGS__)

#define SKIP(bytes) STEP(SKIP, 0, bytes, NULL)
#define GRID(bytes) STEP(GRID, 0, bytes, NULL)
#define U8(variable) STEP(NUMBER, DCL_VAR_##variable, 1, NULL)
#define U16(variable) STEP(NUMBER, DCL_VAR_##variable, 2, NULL)
#define I32(variable) STEP(NUMBER, DCL_VAR_##variable, 4, NULL)
#define STRINGS(count) STEP(STRINGS, 0, count, NULL)
#define STRING STRINGS(1)
#define KEEP(field) STEP(FIELD, DCL_FIELD_##field, 0, NULL)
#define AMONG(field, list) STEP(FIELD, DCL_FIELD_##field, 0, .words = (list))
#define PARAMETER STEP(PARAMETER, 0, 0, NULL)
#define NAME STEP(NAME, 0, 0, NULL)
#define MARKER(text) STEP(MARKER, 0, 0, .marker = (text))
#define BLOCK(steps) STEP(TIMES, 0, 1, steps)
#define TIMES(count, ...) STEP(TIMES, 0, count, BODY(__VA_ARGS__))
#define LIST(...) STEP(LIST, 0, 0, BODY(__VA_ARGS__))
#define SHORT_LIST(...) U16(COUNT), STEP(TIMES, DCL_VAR_COUNT, 0, BODY(__VA_ARGS__))
#define SITES(type, steps) STEP(SITES, DCL_SITE_##type, 0, steps)
#define FROM(variable, least, ...) STEP(FROM, DCL_VAR_##variable, least, BODY(__VA_ARGS__))
#define BELOW(variable, limit, ...) STEP(BELOW, DCL_VAR_##variable, limit, BODY(__VA_ARGS__))

/* ---- Shared blocks ---- */

static const step attributes[] = STEPS(SHORT_LIST(STRING, SKIP(1), STRING));
#define ATTRIBUTES(marker) MARKER(marker), BLOCK(attributes)

static const step picture[] = STEPS(SKIP(4), STRING, SKIP(34), FROM(VERSION, 524, SKIP(4)));
static const step music[] = STEPS(LIST(STRING), LIST(STRING), SKIP(12));
static const step money[] = STEPS(SKIP(40), LIST(SKIP(8)), LIST(SKIP(8)));
static const step items[] = STEPS(LIST(SKIP(4), KEEP(ITEM), SKIP(21)), SKIP(48));
static const step spellbook[] = STEPS(SKIP(4), LIST(KEEP(SPELL), SKIP(12)));

/* ---- Events ---- */

static const char *const engine_attributes[] = {
    "Gen", "SpIt", "SpKy", "CombatWinMessage", "TreasureMessage", "TreasureLeftMessage", NULL};

static const step event[] = STEPS(
    I32(EVENT_TYPE), SKIP(16), I32(TRIGGER), KEEP(TRIGGER_ITEM), SKIP(12), KEEP(TRIGGER_RACE),
    KEEP(TRIGGER_CLASS), KEEP(TRIGGER_NPC), MARKER("EVENTCONT_ATTR"),
    SHORT_LIST(AMONG(ATTRIBUTE, engine_attributes), SKIP(1), STRING),
    KEEP(TRIGGER_SCRIPT), I32(COMPILED), SKIP(8), KEEP(TRIGGER_SPELL), SKIP(8),
    BLOCK(picture), BLOCK(picture), SKIP(4), I32(NUMBER), I32(X), I32(Y), SKIP(8), STRINGS(3),
    ATTRIBUTES("EVENT_DATA_ATTR"), STEP(EVENT, 0, 0, NULL));

static const step combat[] = STEPS(
    STRINGS(3), SKIP(48), BLOCK(music),
    LIST(SKIP(4), I32(FOE_TYPE), KEEP(MONSTER), KEEP(FOE_NPC), SKIP(24), BLOCK(money),
         BLOCK(items)));

static const step logic_block[] = STEPS(
    SKIP(8), KEEP(INPUT_A), KEEP(INPUT_B), KEEP(INPUT_D), KEEP(INPUT_F), KEEP(INPUT_G),
    KEEP(ACTION_1), KEEP(ACTION_2), SKIP(7), U8(INPUT_A), U8(INPUT_B), U8(INPUT_D), U8(INPUT_F),
    U8(INPUT_G), U8(ACTION_1), U8(ACTION_2), SKIP(12), STRING);

static const dcl_event_layout events[] = {
    [1] = {"Add NPC", BODY(SKIP(4), KEEP(NPC), SKIP(8))},
    [2] = {"Camp", BODY(SKIP(4))},
    [3] = {"Chain", BODY(SKIP(4))},
    [4] = {"Combat", combat},
    [5] = {"Combat Treasure", BODY(BLOCK(money), BLOCK(items))},
    [6] = {"Damage", BODY(SKIP(44))},
    [7] = {"Encounter", BODY(SKIP(28), TIMES(5, STRING, SKIP(20)))},
    [8] = {"Enter Password", BODY(SKIP(20), STRING, SKIP(48))},
    [9] = {"Gain Experience", BODY(SKIP(4), STRING, SKIP(8))},
    [10] = {"Give Treasure", BODY(BLOCK(money), SKIP(4), BLOCK(items))},
    [11] = {"Guided Tour", BODY(SKIP(20), TIMES(24, STRING, SKIP(4)))},
    [13] = {"NPC Says", BODY(KEEP(NPC), SKIP(4), STRING, SKIP(8))},
    [14] = {"Pass Time", BODY(SKIP(15))},
    [15] = {"Pick One Combat", combat},
    [16] = {"Quest Stage", BODY(SKIP(26))},
    [17] = {"Question Button", BODY(SKIP(4), TIMES(5, STRING, SKIP(12)))},
    [18] = {"Question List", BODY(STRING, SKIP(4), TIMES(5, STRING, SKIP(12)))},
    [19] = {"Question Yes/No", BODY(SKIP(16))},
    [20] = {"Remove NPC", BODY(SKIP(4), KEEP(NPC))},
    [21] = {"Shop", BODY(SKIP(32), BLOCK(items))},
    [22] = {"Small Town", BODY(SKIP(28))},
    [23] = {"Sounds", BODY(LIST(STRING))},
    [24] = {"Special Item", BODY(LIST(SKIP(10)), SKIP(8))},
    [25] = {"Stairs", BODY(SKIP(40))},
    [26] = {"Tavern", BODY(SKIP(40), LIST(STRING, SKIP(4)), TIMES(5, STRING, SKIP(4)))},
    [27] = {"Tavern Tales",
            BODY(SKIP(4), LIST(STRING, SKIP(4), ATTRIBUTES("TALE")), ATTRIBUTES("TAVTALE"))},
    [28] = {"Teleporter", BODY(SKIP(40))},
    [29] = {"Temple", BODY(SKIP(24), BLOCK(spellbook), SKIP(4))},
    [30] = {"Text Statement", BODY(SKIP(16), STRING)},
    [31] = {"Training Hall", BODY(SKIP(4), LIST(KEEP(TRAIN_BASECLASS), SKIP(8), STRING), SKIP(4))},
    [32] = {"Transfer Module", BODY(SKIP(40))},
    [33] = {"Utilities", BODY(SKIP(24), LIST(SKIP(10)))},
    [34] = {"Vault", BODY(SKIP(5))},
    [35] = {"Who Pays", BODY(SKIP(84))},
    [36] = {"Who Tries", BODY(SKIP(141))},
    [37] = {"Take Party Items", BODY(SKIP(50), BLOCK(items))},
    [38] = {"Heal Party", BODY(SKIP(22))},
    [39] = {"Logic Block", logic_block},
    [41] = {"Random Event", BODY(SKIP(65))},
    [42] = {"Play Movie", BODY(STRING, SKIP(4))},
    [43] = {"Add To Journal", BODY(SKIP(4))},
    [44] = {"Flow Control", BODY(SKIP(4), STRINGS(5), SKIP(20))},
};

/* ---- A level ---- */

static const step zone[] = STEPS(
    KEEP(SUMMONED_MONSTER), SKIP(16), STRINGS(4), BLOCK(music), BLOCK(picture), BLOCK(picture),
    SKIP(20), ATTRIBUTES("ZONE_ATTRIBUTES"));

static const step wall_set[] = STEPS(STRINGS(5), SKIP(12), KEEP(UNLOCK_SPELL), SKIP(8));

static const step level[] = STEPS(
    U8(WIDTH), U8(HEIGHT), GRID(15), SKIP(4), SITES(EVENT, event), SITES(ZONE, zone), STRING,
    ATTRIBUTES("LEVEL_ATTRIBUTES"), TIMES(255, SKIP(12), STRING, ATTRIBUTES("STEPEVENT_ATTR")),
    SITES(WALL_SET, wall_set), LIST(STRINGS(3), SKIP(32)), LIST(SKIP(4)));

/* ---- game.dat ---- */

static const step titles[] = STEPS(SKIP(4), LIST(STRING, SKIP(12)));

static const step special_objects[] = STEPS(
    LIST(STRING, SKIP(10), STRING, SKIP(4), ATTRIBUTES("SPECIAL_OBJECT_DATA_ATTRIBUTES")));

static const step level_entry[] = STEPS(
    I32(NUMBER), SKIP(14), STRING, SKIP(64), STRINGS(2), BLOCK(music),
    LIST(I32(ROW), FROM(ROW, 0, LIST(SKIP(20)))),
    LIST(SKIP(4), LIST(SKIP(4), LIST(KEEP(FLOOR_ITEM), SKIP(21)))),
    ATTRIBUTES("LEVEL_STATS_ATTRIBUTES"));

static const char *const knowable_spells[] = {"$KnowableSpells$", NULL};

static const step character[] = STEPS(
    SKIP(9), KEEP(RACE), SKIP(4), KEEP(CLASS), SKIP(12), STRING, SKIP(4), NAME, KEEP(NPC_ID),
    SKIP(124), MARKER("BS0"), LIST(KEEP(BASECLASS), SKIP(16)),
    MARKER("SA0"), LIST(STRINGS(2), SKIP(5)), MARKER("SA0"), LIST(STRINGS(2), SKIP(16)),
    SKIP(12), BLOCK(money), SKIP(4), BLOCK(picture), SKIP(17), STRING, SKIP(4), STRING,
    BLOCK(spellbook), SKIP(8),
    LIST(STRING, SKIP(12), STRING, SKIP(8), STRINGS(9), SKIP(8), MARKER("DP2"), STRINGS(2)),
    LIST(SKIP(14)), BLOCK(picture), BLOCK(items), LIST(KEEP(SPECIAL_ABILITY), PARAMETER),
    MARKER("CHARACTER_ATTRIBUTES"),
    SHORT_LIST(AMONG(NONE, knowable_spells), SKIP(1), KEEP(KNOWABLE_SPELLS)));

static const step game[] = STEPS(
    SKIP(8), STRING, SKIP(79), STRING, SKIP(60), STRINGS(2), BELOW(VERSION, 525, STRING),
    LIST(BLOCK(picture)), LIST(BLOCK(picture)), BLOCK(titles), FROM(VERSION, 525, BLOCK(titles)),
    ATTRIBUTES("GLOBAL_STATS_ATTRIBUTES"), TIMES(10, SKIP(4), STRING),
    FROM(VERSION, 526, SKIP(4), STRING), BLOCK(picture), STRINGS(5), LIST(STRING),
    FROM(VERSION, 525, LIST(STRING)), LIST(STRING), BLOCK(special_objects), BLOCK(special_objects),
    LIST(STRING, SKIP(10), ATTRIBUTES("QUEST_DATA_ATTRIBUTES")), SITES(CHARACTER, character),
    SKIP(4), SITES(LEVEL_ENTRY, level_entry), SKIP(273), TIMES(5, STRING, SKIP(20)),
    SKIP(4), SITES(EVENT, event), LIST(SKIP(8), STRING), BLOCK(spellbook));

/* ---- Meanings ---- */

typedef struct {
    uint8_t variable, value;
} condition;

typedef struct {
    uint8_t field, sort, kind, use;
    bool is_negated;
    condition conditions[2];
} meaning_row;

#define RECORD(kind) DCL_LEVEL_RECORD, DCL_KIND_##kind
#define AN_NPC DCL_LEVEL_NPC, DCL_KIND_NONE
#define A_SCRIPT DCL_LEVEL_SCRIPT, DCL_KIND_NONE
#define IF(variable, value) {DCL_VAR_##variable, value}
#define ALWAYS IF(NONE, 0)
#define MEANS(field, what, use, ...) {DCL_FIELD_##field, what, DCL_LEVEL_##use, false, {__VA_ARGS__}}
/* A trigger, and the one after it, which asks for the opposite. */
#define TRIGGERS(field, what, trigger)                                                             \
    {DCL_FIELD_##field, what, DCL_LEVEL_LIVE, false, {IF(TRIGGER, trigger)}},                      \
    {DCL_FIELD_##field, what, DCL_LEVEL_LIVE, true, {IF(TRIGGER, (trigger) + 1)}}

enum { FOE_IS_MONSTER = 3, INPUT_IS_SCRIPT = 13, ACTION_IS_SCRIPT = 11 };

/* The first row that fits wins. */
static const meaning_row meanings[] = {
    MEANS(ITEM, RECORD(ITEM), LIVE, ALWAYS),
    MEANS(SPELL, RECORD(SPELL), LIVE, ALWAYS),
    TRIGGERS(TRIGGER_ITEM, RECORD(ITEM), 1),
    MEANS(TRIGGER_ITEM, RECORD(ITEM), IDLE, ALWAYS),
    TRIGGERS(TRIGGER_RACE, RECORD(RACE), 18),
    MEANS(TRIGGER_RACE, RECORD(RACE), IDLE, ALWAYS),
    TRIGGERS(TRIGGER_CLASS, RECORD(BASECLASS), 30),
    TRIGGERS(TRIGGER_CLASS, RECORD(CLASS), 16),
    MEANS(TRIGGER_CLASS, RECORD(CLASS), IDLE, ALWAYS),
    TRIGGERS(TRIGGER_NPC, AN_NPC, 25),
    MEANS(TRIGGER_NPC, AN_NPC, IDLE, ALWAYS),
    MEANS(TRIGGER_SPELL, RECORD(SPELL), LIVE, IF(TRIGGER, 28)),
    MEANS(TRIGGER_SPELL, RECORD(SPELL), IDLE, ALWAYS),
    MEANS(TRIGGER_SCRIPT, A_SCRIPT, LIVE, IF(COMPILED, 0), IF(TRIGGER, 27)),
    MEANS(TRIGGER_SCRIPT, A_SCRIPT, IDLE, IF(COMPILED, 0)),
    MEANS(ATTRIBUTE, RECORD(SPECIAL_ABILITY), MAYBE, IF(IS_AMONG, false)),
    MEANS(MONSTER, RECORD(MONSTER), LIVE, IF(FOE_TYPE, FOE_IS_MONSTER)),
    MEANS(MONSTER, RECORD(MONSTER), IDLE, ALWAYS),
    MEANS(FOE_NPC, AN_NPC, IDLE, IF(FOE_TYPE, FOE_IS_MONSTER)),
    MEANS(FOE_NPC, AN_NPC, LIVE, ALWAYS),
    MEANS(NPC, AN_NPC, LIVE, ALWAYS),
    MEANS(TRAIN_BASECLASS, RECORD(BASECLASS), LIVE, ALWAYS),
    MEANS(INPUT_A, A_SCRIPT, LIVE, IF(INPUT_A, INPUT_IS_SCRIPT)),
    MEANS(INPUT_B, A_SCRIPT, LIVE, IF(INPUT_B, INPUT_IS_SCRIPT)),
    MEANS(INPUT_D, A_SCRIPT, LIVE, IF(INPUT_D, INPUT_IS_SCRIPT)),
    MEANS(INPUT_F, A_SCRIPT, LIVE, IF(INPUT_F, INPUT_IS_SCRIPT)),
    MEANS(INPUT_G, A_SCRIPT, LIVE, IF(INPUT_G, INPUT_IS_SCRIPT)),
    MEANS(ACTION_1, A_SCRIPT, LIVE, IF(ACTION_1, ACTION_IS_SCRIPT)),
    MEANS(ACTION_2, A_SCRIPT, LIVE, IF(ACTION_2, ACTION_IS_SCRIPT)),
    MEANS(SUMMONED_MONSTER, RECORD(MONSTER), IDLE, ALWAYS),
    MEANS(UNLOCK_SPELL, RECORD(SPELL), MAYBE, ALWAYS),
    MEANS(FLOOR_ITEM, RECORD(ITEM), LIVE, ALWAYS),
    MEANS(RACE, RECORD(RACE), LIVE, ALWAYS),
    MEANS(CLASS, RECORD(CLASS), LIVE, ALWAYS),
    MEANS(BASECLASS, RECORD(BASECLASS), LIVE, ALWAYS),
    MEANS(SPECIAL_ABILITY, RECORD(SPECIAL_ABILITY), LIVE, ALWAYS),
    MEANS(KNOWABLE_SPELLS, RECORD(SPELL), LIVE, IF(IS_AMONG, true)),
    MEANS(NPC_ID, AN_NPC, DEFINES, ALWAYS),
};
/* clang-format on */

const dcl_level_step *dcl_level_layout(bool is_game_dat)
{
    return is_game_dat ? game : level;
}

const dcl_event_layout *dcl_event_layout_of(int32_t type)
{
    return (uint32_t)type < DCL_COUNT(events) && events[type].name ? &events[type] : NULL;
}

bool dcl_level_meaning_of(dcl_level_field field, const int32_t variables[DCL_VARS],
                          dcl_level_meaning *meaning)
{
    for (const meaning_row *row = meanings; row < meanings + DCL_COUNT(meanings); row++) {
        const condition *both = row->conditions;
        if (row->field == field && variables[both[0].variable] == both[0].value &&
            variables[both[1].variable] == both[1].value) {
            *meaning = (dcl_level_meaning){row->sort, row->kind, row->use, row->is_negated};
            return true;
        }
    }
    return false;
}
