/* The keys of the databases that make a character: classes, baseclasses, races and abilities. */
#include "model/keys.h"

const char *const dcl_standard_abilities[] = {"Strength",     "Intelligence", "Wisdom", "Dexterity",
                                              "Constitution", "Charisma",     NULL};

#define NAME_LIST .flags = DCL_KEY_REPEATS | DCL_KEY_DISTINCT | DCL_KEY_REQUIRED

/* clang-format off */
static const dcl_key class_keys[] = {
    NAME_KEY("The class's name, as players see it and as races and monsters refer to it."),
    KEY("HitDiceLevelBonus", "Extra hit points for each level of a baseclass: the baseclass, an "
        "ability, then 25 numbers, one for each score of that ability from 1 to 25.",
        IS(LIST), .use = DCL_USE_BONUS, .flags = DCL_KEY_REPEATS | DCL_KEY_CLASS_RULE, .shape = "ba",
        SLOTS(DCL_SCORE_COUNT, INT8_MIN, INT8_MAX)),
    KEY("HitDiceBonus", "The older form of HitDiceLevelBonus, always for the first baseclass: an "
        "ability, then 25 numbers.",
        IS(LIST), .use = DCL_USE_OLD_BONUS, .flags = DCL_KEY_REPEATS | DCL_KEY_CLASS_RULE,
        .joins = DCL_USE_BONUS, .shape = "a", SLOTS(DCL_SCORE_COUNT, INT8_MIN, INT8_MAX)),
    KEY("HitDiceBaseclass", "Where the character's hit-dice figure comes from: *Average*, "
        "*Maximum* or one of the class's baseclasses. It does not change hit points.",
        IS(RAW), .use = DCL_USE_HIT_DICE_BASECLASS, .flags = DCL_KEY_CLASS_RULE, .shape = "b",
        WORDS("*Average*", "*Maximum*")),
    KEY("StrengthBonusDice", "Rolled at Strength 18 for exceptional strength, from 1 to 100. Blank "
        "gives a plain 18.", IS(DICE), .use = DCL_USE_STRENGTH_DICE, .example = "1d100",
        .flags = DCL_KEY_KEEPS_EARLIER),
    KEY("Starting Equipment", "An item that a new character owns: its name (not its id name), then "
        "a comma and a quantity if you like. The editor empties this list whenever it opens the "
        "design, so import the classes again before each save.", IS(EQUIPMENT), REPEATS, .use = DCL_USE_EQUIPMENT, .shape = "i#"),
    KEY("Baseclass", "A baseclass that the class is made of. Give one to three, a line each.",
        IS(TEXT), .use = DCL_USE_BASECLASS, NAME_LIST, .shape = "b"),
    SHARED_KEYS,
};

#define REQUIREMENT_KEY                                                                            \
    KEY("AbilityRequirement", "An ability with its lowest and highest allowed score, such as "     \
        "Strength 8/18(99). An ability without one runs from 3 to 18.",                            \
        IS(REQUIREMENT), ONE_EACH, .shape = "a0000",                                               \
        .example = "Strength 8/18", .use = DCL_USE_REQUIREMENT)

#define SKILL_KEYS                                                                                 \
    KEY("Skill", "A skill's name and its starting value. Of two lines for one, the first counts.", \
        IS(LIST), .flags = DCL_KEY_ONE_EACH | DCL_KEY_FIRST_WINS, .shape = "k",                    \
        SLOTS(1, INT32_MIN, INT32_MAX), .use = DCL_USE_SKILL),                                     \
    KEY("SkillAdjAbility", "Changes a skill by an ability: the skill, the ability, % or +, then "  \
        "25 numbers, one for each score. With %, 100 changes nothing.",                            \
        IS(LIST), REPEATS, .shape = "ka%", .signs = "%+", SLOTS(25, INT16_MIN, INT16_MAX),         \
        .use = DCL_USE_SKILL_BY_SCORE),                                                            \
    KEY("SkillAdjBaseclass", "Changes a skill by level: the skill, a baseclass, one of % + - * "   \
        "=, then 40 numbers, one for each level.",                                                 \
        IS(LIST), REPEATS, .shape = "kb%", .signs = "%+-*=", SLOTS(40, INT16_MIN, INT16_MAX),      \
        .use = DCL_USE_SKILL_BY_LEVEL),                                                            \
    KEY("SkillAdjRace", "Changes a skill by race: the skill, the race, one of % + - =, then a "    \
        "number. In a race, it works only if it names that same race. In a baseclass, I in place " \
        "of the sign makes the second word a skill of the character's race.",                      \
        IS(RACE_SKILL), REPEATS, .shape = "kr%", SLOTS(1, INT16_MIN, INT16_MAX),                   \
        .signs = "%+-=", .example = "Climb,Dwarf,%,110", .use = DCL_USE_SKILL_BY_RACE),            \
    KEY("SkillAdjScript", "Unfinished in the editor, which shows an \"Un-Implemented code\" box.", \
        IS(FREE), REPEATS, .use = DCL_USE_SKILL_SCRIPT)

static const dcl_key baseclass_keys[] = {
    NAME_KEY("The baseclass's name, as classes, items and spells refer to it."),
    KEY("BonusXP", "An ability, a type and 25 numbers. The game does not use it.",
        IS(LIST), REPEATS, .shape = "a%", SLOTS(25, INT32_MIN, INT32_MAX),
        .use = DCL_USE_BONUS_EXPERIENCE),
    KEY("THAC0", "The roll needed to hit armor class 0: 40 numbers, one for each level.",
        IS(LIST), SLOTS(40, INT8_MIN, INT8_MAX), .use = DCL_USE_THAC0),
    REQUIREMENT_KEY,
    KEY("Allowed Race", "A race that may take a class of just this baseclass, one to a line. With "
        "no such line, only a race that lists the class may take it.",
        IS(TEXT), NAME_LIST, .use = DCL_USE_ALLOWED_RACE, .shape = "r"),
    KEY("Allowed Alignment", "An alignment that may take this baseclass, one to a line. With no "
        "such line, or with any, all may.",
        IS(ALIGNMENT), REPEATS, .absent = "any",
        WORDS("any", "Lawful Good", "Neutral Good", "Chaotic Good", "Lawful Neutral",
              "True Neutral", "Chaotic Neutral", "Lawful Evil", "Neutral Evil", "Chaotic Evil"),
        .use = DCL_USE_ALIGNMENT),
    KEY("ExpLevel", "The experience needed for a level: one line for each, starting with 0. The "
        "last line is the top level.",
        INTEGER(0, 999999999), REPEATS, .use = DCL_USE_EXPERIENCE),
    KEY("HitDice", "Hit points gained at a level: the level, how many dice, their sides, a bonus. "
        "Write the bonus even if it is 0, or it will equal the sides.",
        IS(HIT_DICE), ONE_EACH, SLOTS(4, INT32_MIN, INT32_MAX), .example = "1,1,8,0",
        .levels = 40, .use = DCL_USE_HIT_DICE),
    SKILL_KEYS,
    KEY("Base Spell Levels", "A level, a school, then how many spells of each spell level. The "
        "last number repeats, even into the next four levels, so end with 0 and go up by level.",
        IS(SPELL_LEVELS), REPEATS, SLOTS(40, 0, UINT8_MAX), .example = "3,Cleric,2,1,0",
        .shape = "0.", .levels = 40, .use = DCL_USE_SPELL_ROW),
    KEY("MaxSpellLevelByPrime", "A school, an ability, then the highest spell level for each score "
        "from 1 to 25.", IS(LIST), ONE_EACH, .shape = ".a", SLOTS(25, 0, UINT8_MAX),
        .use = DCL_USE_MOST_SPELL_LEVEL, .joins = DCL_USE_SPELL_ROW),
    KEY("MaxNumSpellsByPrime", "A school, an ability, then 25 numbers that the game never reads. "
        "The line only names the school's ability, as MaxSpellLevelByPrime does.",
        IS(LIST), ONE_EACH, .shape = ".a", SLOTS(25, 0, UINT8_MAX),
        .use = DCL_USE_MOST_SPELLS, .joins = DCL_USE_SPELL_ROW),
    KEY("SpellBonusAbility", "The ability whose score earns BonusSpells. Without it, nobody earns "
        "any.", IS(RAW), .shape = "a",
        .use = DCL_USE_BONUS_SPELL_ABILITY),
    KEY("BonusSpells", "A score, then pairs of a number of extra spells and their spell level, "
        "from 1 to 9. Every line whose score is reached counts.",
        IS(BONUS_SPELLS), REPEATS, SLOTS(UINT32_MAX, 0, UINT8_MAX), .example = "13,1,1",
        .levels = DCL_SCORE_COUNT, .use = DCL_USE_BONUS_SPELLS),
    KEY("Prime Requisite", "An old key, which the editor ignores.", IS(FREE), REPEATS),
    SHARED_KEYS,
};

static const dcl_key race_keys[] = {
    NAME_KEY("The race's name, as players see it and as baseclasses and monsters refer to it."),
    KEY("weight", "Dice for a new character's weight.", IS(DICE), .use = DCL_USE_WEIGHT),
    KEY("height", "Dice for a new character's height.", IS(DICE), .use = DCL_USE_HEIGHT),
    KEY("age", "Dice for a new character's age.", IS(DICE), .use = DCL_USE_AGE),
    KEY("maxage", "Dice for the greatest age that a character reaches. Blank or absent means 0, "
        "so that characters die on their first birthday.", IS(DICE), .use = DCL_USE_MAX_AGE),
    KEY("BaseMovement", "Dice for the movement rate.", IS(DICE), .use = DCL_USE_MOVEMENT),
    REQUIREMENT_KEY,
    KEY("AllowedMultiClass", "A class that the race may take, one to a line and without quotes. "
        "With no such line it gets no multi-class, only the single classes whose baseclass allows "
        "it.", IS(RAW), NAME_LIST, .use = DCL_USE_ALLOWED_CLASS, .shape = "c"),
    KEY("ChangeClass", "Whether the race may change class. If absent, the race above decides.",
        BOOLEAN, CARRIES_OVER, .use = DCL_USE_CHANGE_CLASS),
    KEY("DwarfResistance", "Whether it resists like a dwarf. If absent, the race above decides.",
        BOOLEAN, CARRIES_OVER, .use = DCL_USE_DWARF_RESISTANCE),
    KEY("GnomeResistance", "Whether it resists like a gnome. If absent, the race above decides.",
        BOOLEAN, CARRIES_OVER, .use = DCL_USE_GNOME_RESISTANCE),
    KEY("FindSecretDoor", "The chance to notice a secret door in passing: 1 if absent, 0 if blank.",
        INTEGER(0, 7), .absent = "1", .use = DCL_USE_NOTICE_DOOR),
    KEY("FindSecretDoorSearching", "The chance to find a secret door when searching: 2 if absent, "
        "0 if blank.",
        INTEGER(0, 7), .absent = "2", .use = DCL_USE_SEARCH_DOOR),
    SKILL_KEYS,
    SHARED_KEYS,
};

static const dcl_key ability_keys[] = {
    NAME_KEY("The ability's name. The editor keeps six abilities, and the game knows only the "
             "standard six."),
    KEY("Abbreviation", "The ability's short name, such as STR.", IS(TEXT),
        .use = DCL_USE_ABBREVIATION),
    KEY("Roll", "Dice for a new character's score. Without them it cannot be rolled.",
        IS(DICE), .flags = DCL_KEY_REQUIRED,
        .example = "3d6", .use = DCL_USE_ROLL),
    SHARED_KEYS,
};
/* clang-format on */

const dcl_key_table dcl_class_keys = {class_keys, DCL_COUNT(class_keys)};
const dcl_key_table dcl_baseclass_keys = {baseclass_keys, DCL_COUNT(baseclass_keys)};
const dcl_key_table dcl_race_keys = {race_keys, DCL_COUNT(race_keys)};
const dcl_key_table dcl_ability_keys = {ability_keys, DCL_COUNT(ability_keys)};
