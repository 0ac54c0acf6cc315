#include "model/compare.h"

#include <stdlib.h>

typedef struct {
    dcl_arena *arena;
    dcl_sameness *are_same;
    uint8_t list;
    dcl_differences found;
} comparison;

static void compare_pair(comparison *c, const dcl_stored_value *before,
                         const dcl_stored_value *after, uint32_t position)
{
    if (!before || !after || !c->are_same(before, after))
        DCL_PUSH(c->arena, c->found, (dcl_difference){before, after, c->list, position});
}

/* What both end with is set aside, so that a line added in the middle shows as just that. */
static void compare_in_order(comparison *c, dcl_stored_list before, dcl_stored_list after)
{
    while (before.count != after.count && before.count > 0 && after.count > 0 &&
           c->are_same(&before.items[before.count - 1], &after.items[after.count - 1])) {
        before.count--;
        after.count--;
    }
    for (uint32_t i = 0; i < before.count || i < after.count; i++)
        compare_pair(c, i < before.count ? &before.items[i] : NULL,
                     i < after.count ? &after.items[i] : NULL, i);
}

static int name_order(const dcl_stored_value *a, const dcl_stored_value *b)
{
    int order = dcl_text_compare(a->name, b->name);
    order = order ? order : (int)a->key->use - (int)b->key->use;
    return order ? order : (int)a->level - (int)b->level;
}

/* Only a .dat file can have a name twice. */
static int sorting_order(const void *left, const void *right)
{
    const dcl_stored_value *a = left, *b = right;
    int order = name_order(a, b);
    order = order ? order : dcl_text_compare(a->words[1], b->words[1]);
    return order ? order : (int)(a->key - b->key);
}

static dcl_stored_list sorted(dcl_arena *arena, dcl_stored_list list)
{
    if (list.count < 2)
        return list;
    dcl_stored_value *copy = dcl_arena_raw(arena, list.count, sizeof *copy);
    memcpy(copy, list.items, list.count * sizeof *copy);
    qsort(copy, list.count, sizeof *copy, sorting_order);
    return (dcl_stored_list){copy, list.count};
}

/* What a level or a coin has without a line. NULL for the other keys. */
static const dcl_stored_value *zeros_like(dcl_arena *arena, const dcl_stored_value *value)
{
    if (value->level == 0 && value->key->use != DCL_USE_MONEY)
        return NULL;
    dcl_stored_value *zeros = dcl_arena_raw(arena, 1, sizeof *zeros);
    *zeros = (dcl_stored_value){.key = value->key,
                                .name = value->name,
                                .level = value->level,
                                .word_count = value->word_count};
    dcl_value_add_numbers(arena, zeros, value->number_count);
    return zeros;
}

static void compare_by_name(comparison *c, dcl_stored_list before, dcl_stored_list after)
{
    dcl_value_pointers removed = {0}, added = {0};
    for (uint32_t b = 0, a = 0; b < before.count || a < after.count;) {
        int order = b == before.count  ? 1
                    : a == after.count ? -1
                                       : name_order(&before.items[b], &after.items[a]);
        const dcl_stored_value *old =
            order <= 0 ? &before.items[b++] : zeros_like(c->arena, &after.items[a]);
        const dcl_stored_value *new = order >= 0 ? &after.items[a++] : zeros_like(c->arena, old);
        if (!old)
            DCL_PUSH(c->arena, added, new);
        else if (!new)
            DCL_PUSH(c->arena, removed, old);
        else
            compare_pair(c, old, new, 0);
    }
    for (uint32_t i = 0; i < removed.count; i++)
        compare_pair(c, removed.items[i], NULL, 0);
    for (uint32_t i = 0; i < added.count; i++)
        compare_pair(c, NULL, added.items[i], 0);
}

static bool is_in_any_order(const dcl_key *key)
{
    return (dcl_key_is_stored_once_each(key) && key->use != DCL_USE_BASECLASS) ||
           key->use == DCL_USE_SPELL_ROW || key->joins == DCL_USE_ENTRY;
}

static bool are_same_lists(const comparison *c, dcl_stored_list before, dcl_stored_list after)
{
    for (uint32_t i = 0; i < before.count && before.count == after.count; i++)
        if (!c->are_same(&before.items[i], &after.items[i]))
            return false;
    return before.count == after.count;
}

dcl_differences dcl_stored_compare(dcl_arena *arena, const dcl_stored_record *before,
                                   const dcl_stored_record *after, dcl_sameness *are_same)
{
    comparison c = {.arena = arena, .are_same = are_same};
    const dcl_key_table *table = before->index->table;
    for (; c.list < table->count; c.list++) {
        dcl_stored_list old = before->lists[c.list], new = after->lists[c.list];
        if (are_same_lists(&c, old, new))
            continue;
        if (is_in_any_order(&table->keys[c.list]))
            compare_by_name(&c, sorted(arena, old), sorted(arena, new));
        else
            compare_in_order(&c, old, new);
    }
    return c.found;
}
