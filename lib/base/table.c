#include "base/table.h"

typedef struct dcl_table_slot {
    const char *bytes; /* NULL in a free slot */
    uint32_t length, value;
} slot;

enum { SMALLEST = 16 };

static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 32);
}

static uint32_t hash_text(dcl_text text)
{
    uint64_t hash = text.length, word = 0;
    if (text.length < sizeof word) {
        for (size_t i = 0; i < text.length; i++)
            word = word << 8 | (unsigned char)text.bytes[i];
    } else {
        for (size_t i = 0; i + sizeof word < text.length; i += sizeof word) {
            memcpy(&word, text.bytes + i, sizeof word);
            hash = mix(hash, word);
        }
        memcpy(&word, text.bytes + text.length - sizeof word, sizeof word);
    }
    return (uint32_t)mix(mix(hash, word), 0);
}

static inline slot *find_slot(const dcl_table *table, dcl_text key)
{
    /* Among a handful of keys, the length and one letter tell enough. */
    uint32_t start = table->capacity == SMALLEST
                         ? (uint32_t)key.length + (unsigned char)dcl_text_at(key, key.length - 1)
                         : hash_text(key);
    for (uint32_t at = start;; at++) {
        slot *found = &table->slots[at & (table->capacity - 1)];
        if (!found->bytes || dcl_text_equal((dcl_text){found->bytes, found->length}, key))
            return found;
    }
}

uint32_t dcl_table_get(const dcl_table *table, dcl_text key)
{
    if (table->count == 0)
        return DCL_NONE;
    const slot *found = find_slot(table, key);
    return found->bytes ? found->value : DCL_NONE;
}

static void grow(dcl_arena *arena, dcl_table *table)
{
    dcl_table grown = {.count = table->count, .capacity = table->capacity * 2};
    if (grown.capacity == 0)
        grown.capacity = SMALLEST;
    grown.slots = DCL_NEW(arena, slot, grown.capacity);
    for (uint32_t i = 0; i < table->capacity; i++) {
        slot old = table->slots[i];
        if (old.bytes)
            *find_slot(&grown, (dcl_text){old.bytes, old.length}) = old;
    }
    *table = grown;
}

uint32_t *dcl_table_place(dcl_arena *arena, dcl_table *table, dcl_text key)
{
    if (table->count >= table->capacity / 8 * 5)
        grow(arena, table);
    slot *found = find_slot(table, key);
    if (!found->bytes) {
        *found = (slot){key.bytes ? key.bytes : "", (uint32_t)key.length, DCL_NONE};
        table->count++;
    }
    return &found->value;
}

uint32_t dcl_table_add(dcl_arena *arena, dcl_table *table, dcl_text key, uint32_t value)
{
    uint32_t *place = dcl_table_place(arena, table, key);
    uint32_t known = *place;
    if (known == DCL_NONE)
        *place = value;
    return known;
}
