#include "model/school.h"

static dcl_stored_value *add_table(dcl_arena *arena, const dcl_stored_school *school,
                                   const dcl_key *key, size_t offset, dcl_stored_list *list)
{
    size_t count = key->use == DCL_USE_SPELL_ROW ? DCL_SPELL_LEVEL_COUNT : DCL_SCORE_COUNT;
    dcl_stored_value *value = &list->items[list->count++];
    *value = (dcl_stored_value){.key = key, .name = school->name, .word_count = 1};
    int32_t *numbers = dcl_value_add_numbers(arena, value, count);
    for (size_t i = 0; i < count; i++) {
        numbers[i] = school->bytes[offset + i];
        value->undefined |= (uint64_t)school->is_undefined[offset + i] << i;
    }
    return value;
}

static void add_prime_line(dcl_arena *arena, const dcl_stored_school *school, dcl_key_use use,
                           dcl_stored_list *list)
{
    bool is_level = use == DCL_USE_MOST_SPELL_LEVEL;
    dcl_stored_value *value =
        add_table(arena, school, dcl_key_of_use(DCL_KIND_BASECLASS, use),
                  is_level ? DCL_SCHOOL_MOST_LEVEL : DCL_SCHOOL_MOST_SPELLS, list);
    dcl_value_add_word(value, school->ability);

    const dcl_stored_value *line = is_level ? school->prime : school->most_spells;
    const dcl_stored_value *other = is_level ? school->most_spells : school->prime;
    value->is_overruled = other && (!line || other->field > line->field);
    value->field = line ? line->field : NULL;
    value->written = line ? line->written : 0;
}

void dcl_school_add_values(dcl_arena *arena, const dcl_stored_school *school, dcl_stored_list *list)
{
    /* A line writes 40 numbers, and so reaches into the four rows below its own. */
    enum { ROWS_REACHED = (DCL_LEVEL_COUNT - 1) / DCL_SPELL_LEVEL_COUNT + 1 };
    const dcl_stored_value *writers[DCL_LEVEL_COUNT + ROWS_REACHED] = {0};
    for (uint32_t i = 0; i < school->rows.count; i++)
        for (size_t below = 0; below < ROWS_REACHED; below++)
            writers[school->rows.items[i]->level + below] = school->rows.items[i];

    static const uint8_t no_spells[DCL_SPELL_LEVEL_COUNT];
    const dcl_key *key = dcl_key_of_use(DCL_KIND_BASECLASS, DCL_USE_SPELL_ROW);
    for (uint32_t level = 1; level <= DCL_LEVEL_COUNT; level++) {
        const dcl_stored_value *writer = writers[level];
        size_t offset = (size_t)(level - 1) * DCL_SPELL_LEVEL_COUNT;
        if (!writer && memcmp(school->bytes + offset, no_spells, sizeof no_spells) == 0)
            continue;
        dcl_stored_value *row = add_table(arena, school, key, offset, list);
        row->level = level;
        row->field = writer ? writer->field : NULL;
        row->written = writer && writer->level == level ? writer->written : 0;
    }
    add_prime_line(arena, school, DCL_USE_MOST_SPELL_LEVEL, list);
    add_prime_line(arena, school, DCL_USE_MOST_SPELLS, list);
}
