#include "model/stored.h"

dcl_list_index dcl_list_index_of(dcl_kind kind)
{
    dcl_list_index index = {.table = dcl_keys_of(kind)};
    memset(index.of_use, DCL_NO_KEY, sizeof index.of_use);
    for (uint8_t row = 0; row < (uint8_t)index.table->count; row++) {
        const dcl_key *key = &index.table->keys[row];
        dcl_key_use use = key->joins ? key->joins : key->use;
        if (use != DCL_USE_NONE && index.of_use[use] == DCL_NO_KEY)
            index.of_use[use] = row;
        index.of_row[row] = use ? index.of_use[use] : dcl_key_main_row(index.table, row);
    }
    return index;
}

const dcl_stored_value *dcl_stored_named(const dcl_stored_record *record, dcl_key_use use,
                                         dcl_text name)
{
    DCL_EACH_VALUE (value, dcl_stored_values(record, use))
        if (dcl_text_equal(value->name, name))
            return value;
    return NULL;
}

const dcl_stored_value *dcl_stored_at_level(const dcl_stored_record *record, dcl_key_use use,
                                            uint32_t level)
{
    dcl_stored_list list = dcl_stored_values(record, use);
    /* The lines nearly always rise from level 1. */
    if (level - 1 < list.count && list.items[level - 1].level == level)
        return &list.items[level - 1];
    DCL_EACH_VALUE (value, list)
        if (value->level == level)
            return value;
    return NULL;
}

dcl_value_pointers dcl_stored_adjustments(dcl_arena *arena, const dcl_stored_record *record)
{
    dcl_stored_list lists[] = {dcl_stored_values(record, DCL_USE_SKILL_BY_SCORE),
                               dcl_stored_values(record, DCL_USE_SKILL_BY_LEVEL),
                               dcl_stored_values(record, DCL_USE_SKILL_BY_RACE)};
    dcl_value_pointers merged = {0};
    for (;;) {
        dcl_stored_list *first = NULL;
        for (size_t i = 0; i < DCL_COUNT(lists); i++)
            if (lists[i].count > 0 && (!first || lists[i].items->field < first->items->field))
                first = &lists[i];
        if (!first)
            return merged;
        DCL_PUSH(arena, merged, first->items++);
        first->count--;
    }
}
