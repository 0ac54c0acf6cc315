/* What each database's keys hold. A new key is one row in keys_*.c. */
#pragma once

#include "syntax/kind.h"
#include "syntax/line.h"

typedef enum {
    DCL_VALUE_FREE, /* nothing can be wrong with it */
    DCL_VALUE_SCRIPT,
    DCL_VALUE_TEXT,    /* loses one pair of quotes */
    DCL_VALUE_RAW,     /* keeps its quotes */
    DCL_VALUE_INTEGER, /* from here to DCL_VALUE_DAMAGE they are strict */
    DCL_VALUE_DECIMAL,
    DCL_VALUE_BOOLEAN,
    DCL_VALUE_WORD,
    DCL_VALUE_ALIGNMENT,
    DCL_VALUE_FLAGS,
    DCL_VALUE_DAMAGE,
    DCL_VALUE_DICE,
    DCL_VALUE_REQUIREMENT,
    DCL_VALUE_SPRITE,
    DCL_VALUE_ATTRIBUTE, /* from here to DCL_VALUE_EQUIPMENT, every comma ends a term */
    DCL_VALUE_SPECIAL_ABILITY,
    DCL_VALUE_LIST,
    DCL_VALUE_HIT_DICE,
    DCL_VALUE_SPELL_LEVELS,
    DCL_VALUE_BONUS_SPELLS,
    DCL_VALUE_RACE_SKILL,
    DCL_VALUE_EQUIPMENT, /* from here on, a blank or a word for none adds nothing */
    DCL_VALUE_LOOT,
    DCL_VALUE_MONEY,
    DCL_VALUE_ATTACK,
    DCL_VALUE_EFFECT,
    DCL_VALUE_TYPE_COUNT
} dcl_value_type;

/* The keys that code outside the decoders looks for. */
typedef enum {
    DCL_USE_NONE,
    DCL_USE_NAME,
    DCL_USE_ID_NAME,
    DCL_USE_BONUS,
    DCL_USE_OLD_BONUS,
    DCL_USE_HIT_DICE_BASECLASS,
    DCL_USE_STRENGTH_DICE,
    DCL_USE_EQUIPMENT,
    DCL_USE_BASECLASS,
    DCL_USE_SPECIAL_ABILITY,
    DCL_USE_ALLOWED_CLASS,
    DCL_USE_ALLOWED_RACE,
    DCL_USE_EFFECT,
    DCL_USE_EFFECT_SCRIPT,
    DCL_USE_BONUS_EXPERIENCE,
    DCL_USE_THAC0,
    DCL_USE_REQUIREMENT,
    DCL_USE_ALIGNMENT,
    DCL_USE_EXPERIENCE,
    DCL_USE_HIT_DICE,
    DCL_USE_SKILL,
    DCL_USE_SKILL_BY_SCORE,
    DCL_USE_SKILL_BY_LEVEL,
    DCL_USE_SKILL_BY_RACE,
    DCL_USE_SKILL_SCRIPT,
    DCL_USE_SPELL_ROW,
    DCL_USE_MOST_SPELL_LEVEL,
    DCL_USE_MOST_SPELLS,
    DCL_USE_BONUS_SPELL_ABILITY,
    DCL_USE_BONUS_SPELLS,
    DCL_USE_WEIGHT, /* from here to DCL_USE_MOVEMENT, the dice of a race */
    DCL_USE_HEIGHT,
    DCL_USE_AGE,
    DCL_USE_MAX_AGE,
    DCL_USE_MOVEMENT,
    DCL_USE_CHANGE_CLASS,
    DCL_USE_DWARF_RESISTANCE,
    DCL_USE_GNOME_RESISTANCE,
    DCL_USE_NOTICE_DOOR,
    DCL_USE_SEARCH_DOOR,
    DCL_USE_ABBREVIATION,
    DCL_USE_ROLL,
    DCL_USE_READIED_BY,
    DCL_USE_SCHOOL,
    DCL_USE_CAST_BY,
    DCL_USE_ALLOW_SCRIBE,
    DCL_USE_NON_LETHAL,
    DCL_USE_WEAPON_TYPE,
    DCL_USE_MONSTER_HIT_DICE,
    DCL_USE_ROLLS_HIT_DICE,
    DCL_USE_FORM,
    DCL_USE_IMMUNITY,
    DCL_USE_LOOT,
    DCL_USE_OLD_ATTACK,
    DCL_USE_ENTRY,
    DCL_USE_RATE_OF_FIRE,
    DCL_USE_COMBAT_RANGE,
    DCL_USE_SMALL_DAMAGE,
    DCL_USE_LARGE_DAMAGE,
    DCL_USE_AC_BASE,
    DCL_USE_AC_BONUS,
    DCL_USE_CURSED,
    DCL_USE_SLOT,
    DCL_USE_BUNDLE,
    DCL_USE_AMMO_TYPE,
    DCL_USE_USABLE,
    DCL_USE_SCRIBABLE,
    DCL_USE_CAN_DROP,
    DCL_USE_CHARGES,
    DCL_USE_ITEM_SPELL,
    DCL_USE_TARGETS_FRIEND,
    DCL_USE_TARGETS_ENEMY,
    DCL_USE_CUMULATIVE,
    DCL_USE_IN_COMBAT,
    DCL_USE_IN_CAMP,
    DCL_USE_LINGERS,
    DCL_USE_SAVE_RESULT,
    DCL_USE_TARGETING,
    DCL_USE_SPELL_LEVEL,
    DCL_USE_TARGET_QUANTITY, /* from here to DCL_USE_TARGET_RANGE, the targeting type chooses */
    DCL_USE_TARGET_WIDTH,
    DCL_USE_TARGET_HEIGHT,
    DCL_USE_TARGET_LENGTH,
    DCL_USE_TARGET_RADIUS,
    DCL_USE_TARGET_NUMBER,
    DCL_USE_TARGET_RANGE,
    DCL_USE_DURATION,
    DCL_USE_DURATION_UNITS,
    DCL_USE_SAVING_SCRIPT,
    DCL_USE_SAVED_SCRIPT,
    DCL_USE_FAILED_SCRIPT,
    DCL_USE_BEGIN_SCRIPT,
    DCL_USE_END_SCRIPT,
    DCL_USE_SPELL_ATTRIBUTE,
    DCL_USE_ICON,
    DCL_USE_MONSTER_MOVEMENT,
    DCL_USE_HIT_DICE_BONUS,
    DCL_USE_MONSTER_CLASS,
    DCL_USE_ATTACK,
    DCL_USE_UNDEAD,
    DCL_USE_MONEY,
    DCL_USE_ATTACK_BONUS,
    DCL_USE_WORTH, /* the experience for an item or a monster */
    DCL_USE_SAVE_VERSUS,
    DCL_USE_ARMOR_CLASS,
    DCL_USE_MONSTER_THAC0,
    DCL_USE_MAGIC_RESISTANCE,
    DCL_USE_COUNT
} dcl_key_use;

enum {
    DCL_KEY_REPEATS = 1 << 0,
    DCL_KEY_SYNONYM = 1 << 1,  /* another spelling of the row above */
    DCL_KEY_REQUIRED = 1 << 2, /* a blank value is a fault */
    DCL_KEY_CHECKED = 1 << 3,  /* the import rejects a name that it cannot find */
    DCL_KEY_CLASS_RULE =
        1 << 4,                /* a class rule judges its names, and the `unknown-*` rules do not */
    DCL_KEY_FILE = 1 << 5,     /* it starts with a file's name */
    DCL_KEY_ONE_EACH = 1 << 6, /* it repeats, but holds one line for each first term */
    DCL_KEY_FIRST_WINS = 1 << 7,
    DCL_KEY_KEEPS_EARLIER = 1 << 8, /* a blank, or a word for none, leaves the earlier value */
    DCL_KEY_CARRIES_OVER = 1 << 9,  /* a record without it has the value of the record above */
    DCL_KEY_DISTINCT = 1 << 10,     /* it repeats harmlessly, and each first term is stored once */
    DCL_KEY_UNGUARDED = 1 << 11     /* a rejected line stores leftover memory */
};

typedef struct dcl_key {
    dcl_key_info info;
    size_t length;
    dcl_value_type type;
    dcl_key_use use;
    dcl_key_use joins; /* the use whose list of stored values its lines go into, if not its own */
    unsigned flags;
    /*
     * The terms that dcl_split() finds, a letter each:
     *     a b c i r s x   the name of a record: see dcl_key_term()
     *     k  a skill      .  any word     %  a sign       0  a number
     *     *  all the rest                 #  all the rest, as a quantity
     */
    const char *shape;
    uint32_t slots;        /* how many numbers follow those terms */
    int32_t levels;        /* its very first number is a level or a score, from 1 to this */
    int32_t min, max;      /* of an integer, or of what one slot can store */
    const char *signs;     /* the ways in which a skill adjustment can work, a character each */
    const char *blank;     /* the value that a blank stands for, unless that is 0, no or nothing */
    const char *absent;    /* the same for a record without the line */
    const char *attribute; /* what an old key for an effect changes */
    const char *example;
} dcl_key;

typedef struct dcl_key_table {
    const dcl_key *keys;
    size_t count;
} dcl_key_table;

enum { DCL_MOST_KEYS = 64, DCL_NO_KEY = UINT8_MAX };

/* The special-ability file has sorts of entry in place of keys. These are its table's rows. */
enum { DCL_ENTRY_NAME, DCL_ENTRY_SCRIPT, DCL_ENTRY_VARIABLE, DCL_ENTRY_TABLE, DCL_ENTRY_CONSTANT };

extern const char *const dcl_standard_abilities[];
extern const char *const dcl_standard_coins[];

/* The fixed words that one part of a spell effect can be, or NULL. After the dice, the first
 * of them is the default. */
const char *const *dcl_effect_words(size_t part);

const dcl_key_table *dcl_keys_of(dcl_kind kind);

/* Searches from row `start` round, as files tend to follow the table's order. */
uint8_t dcl_key_find(const dcl_key_table *table, dcl_text name, uint8_t start);

/* The same for a key as it is written, which may end in a number. */
uint8_t dcl_key_find_written(const dcl_key_table *table, dcl_text name, uint8_t start);

/* The first key of a use, which the table must have. */
const dcl_key *dcl_key_of_use(dcl_kind kind, dcl_key_use use);

/* The row that a key's other spellings set as well. */
static inline uint8_t dcl_key_main_row(const dcl_key_table *table, uint8_t row)
{
    return (uint8_t)(row - !!(table->keys[row].flags & DCL_KEY_SYNONYM));
}

/* The key that an unknown one most likely means, or DCL_NO_KEY. */
uint8_t dcl_key_guess(const dcl_key_table *table, dcl_text name);

/* The longest key that opens a line, or DCL_NO_KEY. */
uint8_t dcl_key_opening(const dcl_key_table *table, dcl_text line);

/* Splits a line that opens with this key but has no `=`, or some other sign in its place. */
dcl_pair dcl_key_split_meant(const dcl_key *key, dcl_text line);

/* Whether a value is blank, or a word by which this key says that there is none. */
bool dcl_key_means_none(const dcl_key *key, dcl_text value);

/* Whether such a value leaves the record as it is. */
static inline bool dcl_key_sets_nothing(const dcl_key *key, dcl_text value)
{
    if ((key->flags & DCL_KEY_KEEPS_EARLIER) || key->type >= DCL_VALUE_EQUIPMENT ||
        key->use == DCL_USE_EFFECT_SCRIPT)
        return dcl_key_means_none(key, value);
    return value.length == 0 && key->use == DCL_USE_IMMUNITY;
}

/* Whether the editor rejects a value that is not well formed, and then takes nothing from it. */
bool dcl_key_is_strict(const dcl_key *key);

/* Whether a record stores exactly one value for it, however many lines it has. */
static inline bool dcl_key_has_one_value(const dcl_key *key)
{
    return !(key->flags & (DCL_KEY_REPEATS | DCL_KEY_ONE_EACH)) || key->absent;
}

/* Whether the editor keeps one value for each first term or level. */
static inline bool dcl_key_is_stored_once_each(const dcl_key *key)
{
    return (key->flags & (DCL_KEY_ONE_EACH | DCL_KEY_DISTINCT)) && !key->joins &&
           !(key->flags & DCL_KEY_FIRST_WINS);
}

/* Gems and jewelry do, while a coin that is named again replaces. */
bool dcl_money_adds_up(dcl_text name);

/* Whether some term is the name of a record or of a skill. */
bool dcl_key_has_name(const dcl_key *key);

/* The kind of record that a term names, or DCL_KIND_NONE. */
dcl_kind dcl_key_term(const dcl_key *key, size_t index);

/* Whether a key, or any key of `from`, can name a record of a kind. */
bool dcl_key_refers_to(const dcl_key *key, dcl_kind kind);
bool dcl_kind_refers_to(dcl_kind from, dcl_kind to);
