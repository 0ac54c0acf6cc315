/* A hash table from borrowed text to an index. It starts zeroed. */
#pragma once

#include "base/text.h"

#define DCL_NONE UINT32_MAX

typedef struct dcl_table {
    struct dcl_table_slot *slots;
    uint32_t count, capacity;
} dcl_table;

/* DCL_NONE if it is absent. */
uint32_t dcl_table_get(const dcl_table *table, dcl_text key);

/* The place of a key's value, until the next addition. A new key's value is DCL_NONE. */
uint32_t *dcl_table_place(dcl_arena *arena, dcl_table *table, dcl_text key);

/* Adds a new key and returns DCL_NONE, or leaves a known one alone and returns its value. */
uint32_t dcl_table_add(dcl_arena *arena, dcl_table *table, dcl_text key, uint32_t value);

/* The same place for a count or a set of flags, which starts at 0. */
static inline uint32_t *dcl_table_tally(dcl_arena *arena, dcl_table *table, dcl_text key)
{
    uint32_t *place = dcl_table_place(arena, table, key);
    *place = *place == DCL_NONE ? 0 : *place;
    return place;
}

static inline bool dcl_table_has(const dcl_table *table, dcl_text key)
{
    return dcl_table_get(table, key) != DCL_NONE;
}
