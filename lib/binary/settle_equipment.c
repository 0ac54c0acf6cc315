#include "binary/settle.h"

#include "model/number.h"

static dcl_text item_of(const dcl_stored_value *entry)
{
    return entry->words[0];
}

static dcl_table count_items(dcl_arena *arena, const dcl_stored_list *list)
{
    dcl_table counts = {0};
    for (uint32_t i = 0; i < list->count; i++)
        ++*dcl_table_tally(arena, &counts, item_of(&list->items[i]));
    return counts;
}

/* An import joins the repeats of a bundle only if it knew the item, so the file has to tell. */
static void join_bundles(dcl_arena *arena, const dcl_document *items, const dcl_table *saved_counts,
                         dcl_stored_list *list)
{
    dcl_table firsts = {0};
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        dcl_stored_value entry = list->items[i];
        uint32_t first = dcl_table_add(arena, &firsts, item_of(&entry), kept);
        if (first != DCL_NONE && dcl_table_get(saved_counts, item_of(&entry)) == 1 &&
            (!items || dcl_table_get(&items->contents->bundles, item_of(&entry)) == 1)) {
            int32_t *quantity = list->items[first].numbers;
            *quantity = dcl_wrap((int64_t)*quantity + entry.numbers[0], INT32_MIN, INT32_MAX);
        } else {
            list->items[kept++] = entry;
        }
    }
    list->count = kept;
}

/* Loading deletes unknown items, and for a quantity of 0 sets the first entry of that name to 1. */
static void load(dcl_arena *arena, const dcl_table *known, dcl_stored_list *list)
{
    dcl_table firsts = {0};
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        dcl_stored_value entry = list->items[i];
        if (!dcl_table_has(known, item_of(&entry)))
            continue;
        uint32_t first = dcl_table_add(arena, &firsts, item_of(&entry), kept);
        list->items[kept++] = entry;
        if (entry.numbers[0] == 0)
            list->items[first == DCL_NONE ? kept - 1 : first].numbers[0] = 1;
    }
    list->count = kept;
}

void dcl_settle_equipment(dcl_arena *arena, const dcl_document *items, dcl_stored_list *in_text,
                          dcl_stored_list *in_saved)
{
    dcl_table saved_counts = count_items(arena, in_saved);
    join_bundles(arena, items, &saved_counts, in_text);
    /* Without items.dat, whatever the saved list lacks may have been deleted. */
    const dcl_table *known = items ? &items->saved.table : &saved_counts;
    load(arena, known, in_text);
    load(arena, known, in_saved);
}
