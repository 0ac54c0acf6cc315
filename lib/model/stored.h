/*
 * A record as the editor stores it, for any of the eight databases. An import and a .dat file both
 * give this, so it is what rules read, what gets exported and what gets compared.
 */
#pragma once

#include "model/value.h"

typedef struct dcl_stored_list {
    dcl_stored_value *items;
    uint32_t count;
} dcl_stored_list;

#define DCL_EACH_VALUE(value, list)                                                                \
    for (const dcl_stored_value *value = (list).items,                                             \
                                *end_##value = value ? value + (list).count : NULL;                \
         value != end_##value; value++)

/* Which of a record's lists holds the values of each row of the key table, and of each use. */
typedef struct dcl_list_index {
    const dcl_key_table *table;
    uint8_t of_row[DCL_MOST_KEYS], of_use[DCL_USE_COUNT];
} dcl_list_index;

dcl_list_index dcl_list_index_of(dcl_kind kind);

typedef struct dcl_stored_record {
    dcl_text name;
    const dcl_list_index *index;
    /* One for each row, but empty for a row that joins another. The values may be shared. */
    dcl_stored_list *lists;
    const struct dcl_stored_school *schools; /* of an imported baseclass, by first mention */
    uint32_t school_count;

    /* Only a .dat file has these. */
    bool is_saved;
    bool takes_every_class; /* a race with no list of classes, not even an empty one */
    bool is_compiled;       /* a special ability whose source text is gone */
    const char *loss;       /* in words, all that it holds and `lists` do not; or NULL */
} dcl_stored_record;

/* The record's database must have a key of that use. */
static inline dcl_stored_list dcl_stored_values(const dcl_stored_record *record, dcl_key_use use)
{
    return record->lists[record->index->of_use[use]];
}

/* A key that does not repeat always has one value: its line's, an inherited one or the default. */
static inline const dcl_stored_value *dcl_stored_value_of(const dcl_stored_record *record,
                                                          dcl_key_use use)
{
    return dcl_stored_values(record, use).items;
}

static inline dcl_text dcl_stored_word(const dcl_stored_record *record, dcl_key_use use)
{
    return dcl_stored_value_of(record, use)->words[0];
}

static inline int32_t dcl_stored_number(const dcl_stored_record *record, dcl_key_use use)
{
    return dcl_stored_value_of(record, use)->numbers[0];
}

/* These search a list, and give NULL if no value has that name or level. */
const dcl_stored_value *dcl_stored_named(const dcl_stored_record *record, dcl_key_use use,
                                         dcl_text name);
const dcl_stored_value *dcl_stored_at_level(const dcl_stored_record *record, dcl_key_use use,
                                            uint32_t level);

typedef DCL_VECTOR(const dcl_stored_value *) dcl_value_pointers;

/* The values of the three keys that change a skill, in the order of their lines. */
dcl_value_pointers dcl_stored_adjustments(dcl_arena *arena, const dcl_stored_record *record);

/* import_world.c */

/* As an item's `baseclass`, such a name clears the lines above. */
bool dcl_means_every_baseclass(dcl_text name);

/* What an item or a monster gets when it has none of its own; may be empty. */
dcl_text dcl_usual_ammo_type(const dcl_stored_record *item);
dcl_text dcl_undead_guess(dcl_text name);

/* Whether a spell keeps one of the sizes from DCL_USE_TARGET_QUANTITY on. */
bool dcl_targeting_uses(int32_t targeting, dcl_key_use size);

/* All that tells an effect from its repeat. `scripts` are the two that activate and modify it. */
dcl_text dcl_effect_identity(dcl_arena *arena, const dcl_stored_value *value,
                             const dcl_text *scripts);

/* Takes the scripts of the effect with that number off the front of a spell's. */
dcl_stored_list dcl_take_scripts(dcl_stored_list *rest, uint32_t number);

/* import.c */

/* Gives the records of one database, in any order. It must outlive them. */
typedef struct dcl_importer dcl_importer;

dcl_importer *dcl_importer_new(dcl_arena *arena, const dcl_database *database);

/* Saves the time of reading a key, which from now on has no lines in any record. */
void dcl_importer_skip(dcl_importer *importer, dcl_key_use use);

/* The same for every key but those of a list that DCL_USE_NONE ends. */
void dcl_importer_read_only(dcl_importer *importer, const dcl_key_use *uses);

/* From now on, a line counts only if `accepts` says so. */
typedef bool dcl_line_judge(void *context, const dcl_field *field);
void dcl_importer_ask(dcl_importer *importer, dcl_line_judge *accepts, void *context);

/*
 * What importing a record would store, even if it is then dropped. It knows no other database, so
 * by default a name that the import cannot find is stored like any other.
 */
dcl_stored_record dcl_import_record(dcl_arena *arena, const dcl_importer *importer,
                                    const dcl_file_record *written);
