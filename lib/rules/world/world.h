/* The rules of the group "In play" for items, spells and monsters, and for old age. */
#pragma once

#include "play/world.h"
#include "rules/play/play.h"

/* ---- world.c ---- */

/* The records of `check->database`, if it is of their kinds. */
void dcl_check_world(dcl_check *check);

/* What the rules for other records need to know of an item. */
typedef struct dcl_item_facts {
    bool is_single;       /* it comes in no bundles */
    bool is_innate_spell; /* a spell weapon that cannot be dropped */
} dcl_item_facts;

/* The ways in which items cast a spell. */
enum { DCL_CAST_BY_WAND = 1, DCL_CAST_BY_SPELL_WEAPON = 2 };

typedef struct dcl_world_check {
    dcl_check *check;
    dcl_play_check *play;
    bool has_all_classes; /* in the roster */

    const dcl_database *items;  /* NULL if they are not at hand */
    dcl_item_facts *item_facts; /* for each record */
    dcl_table item_spells;      /* from a spell's name to those ways */

    struct dcl_taught_schools *schools; /* on first need, as are the next three */
    dcl_table *carried_items, *menus;
    dcl_name_set *turning_tables;
} dcl_world_check;

/* NULL if the database is not at hand, and then the rule is noted as skipped. */
const dcl_database *dcl_world_needs(dcl_world_check *world, dcl_rule_id rule, dcl_kind kind);

void dcl_world_add_classes(dcl_world_check *world);

/* It reads each key that has a use, but for the long lists, which the rules take line by line. */
dcl_importer *dcl_world_importer(dcl_arena *arena, const dcl_database *database);

/* ---- subject.c ---- */

/*
 * The record that is being judged. A line with a fault has a finding of its own, and nobody knows
 * what it was meant to set. So a condition is written as DCL_HOLDS(), and fails if it has read such
 * a key through the functions below.
 */
typedef struct dcl_world_record {
    dcl_world_check *world;
    dcl_check *check;
    const dcl_database *database;
    const dcl_file_record *record;
    dcl_stored_record stored;
    uint64_t unreliable, read; /* a bit for each row of the key table */
} dcl_world_record;

#define DCL_HOLDS(subject, condition)                                                              \
    ((subject)->read = 0, (condition) && !((subject)->read & (subject)->unreliable))

dcl_world_record dcl_world_record_of(dcl_world_check *world, const dcl_database *database,
                                     const dcl_file_record *record, dcl_stored_record stored);

/* Whether the line is broken, or the editor rejects it over a word in its dice. */
bool dcl_is_faulty(const dcl_world_record *subject, const dcl_field *line);

static inline const dcl_stored_record *dcl_reading(dcl_world_record *subject, dcl_key_use use)
{
    subject->read |= UINT64_C(1) << subject->stored.index->of_use[use];
    return &subject->stored;
}

#define DCL_VALUES(subject, use) dcl_stored_values(dcl_reading(subject, use), use)
#define DCL_VALUE(subject, use) DCL_VALUES(subject, use).items

static inline int32_t dcl_number(dcl_world_record *subject, dcl_key_use use)
{
    return DCL_VALUE(subject, use)->numbers[0];
}

static inline dcl_text dcl_word(dcl_world_record *subject, dcl_key_use use)
{
    return DCL_VALUE(subject, use)->name;
}

/* The line that counts for a key, or NULL. */
static inline const dcl_field *dcl_line_of(dcl_world_record *subject, dcl_key_use use)
{
    return DCL_VALUE(subject, use)->field;
}

/* That of the first key, or else of the second. */
const dcl_field *dcl_either_line(dcl_world_record *subject, dcl_key_use first, dcl_key_use second);

/* Like dcl_report(), but at most once for a rule and a line. A NULL line is the name's. */
dcl_finding *dcl_world_report(dcl_world_record *subject, dcl_rule_id rule, const dcl_field *line,
                              const char *format, ...) DCL_PRINTF(4, 5);

/* Offers to give a key a value: on its line, or on a new one below the finding. */
void dcl_offer_value(dcl_world_record *subject, dcl_finding *finding, dcl_key_use use,
                     const char *value);

/* Whether dice are a plain integer of 0 or less. */
bool dcl_is_plain_nothing(dcl_text dice);

/* ---- items.c ---- */

/* Gathers what other rules need of them, and checks them if they are `check->database`. */
void dcl_read_items(dcl_world_check *world);

/* ---- spells.c ---- */

void dcl_check_spell_in_play(dcl_world_record *spell);

/* ---- schools.c ---- */

/* Whether some baseclass has a prime line for it. The baseclasses must be at hand. */
bool dcl_school_is_taught(dcl_world_check *world, dcl_text school);

void dcl_check_learning(dcl_world_record *spell);

/* ---- effects.c ---- */

void dcl_check_effects(dcl_world_record *spell);

static inline bool dcl_is_lasting(dcl_world_record *spell)
{
    return dcl_spell_is_lasting(dcl_reading(spell, DCL_USE_DURATION_UNITS));
}

static inline bool dcl_is_cloud(dcl_world_record *spell)
{
    if (dcl_number(spell, DCL_USE_TARGETING) == DCL_TARGETING_SQUARE)
        dcl_reading(spell, DCL_USE_LINGERS);
    return dcl_spell_is_cloud(&spell->stored);
}

/* ---- monsters.c ---- */

void dcl_check_monster(dcl_world_record *monster);
