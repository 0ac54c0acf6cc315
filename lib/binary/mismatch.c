#include "binary/mismatch.h"

#include "binary/loading.h"
#include "binary/settle.h"

static bool dice_match(const dcl_key *key, dcl_text in_text, dcl_text in_saved)
{
    bool has_zero_for_none = key->use != DCL_USE_ROLL && key->use != DCL_USE_STRENGTH_DICE;
    return dcl_dice_grow_into(in_text.length == 0 && has_zero_for_none ? DCL_TEXT("0") : in_text,
                              in_saved.length == 0 && has_zero_for_none ? DCL_TEXT("0") : in_saved);
}

bool dcl_stored_words_match(const dcl_stored_value *in_text, const dcl_stored_value *in_saved)
{
    const dcl_key *key = in_text->key;
    if (key != in_saved->key || in_text->level != in_saved->level)
        return false;
    size_t count = in_text->is_overruled ? 1 : in_text->word_count;
    size_t dice = key->type == DCL_VALUE_DICE ? 0 : key->type == DCL_VALUE_EFFECT ? 1 : count;
    for (size_t i = 0; i < count; i++)
        if (!(i == dice ? dice_match(key, in_text->words[i], in_saved->words[i])
                        : dcl_text_equal(in_text->words[i], in_saved->words[i])))
            return false;
    return true;
}

size_t dcl_stored_first_mismatch(const dcl_stored_value *in_text, const dcl_stored_value *in_saved)
{
    size_t i = 0;
    while (i < in_text->number_count && (in_text->numbers[i] == in_saved->numbers[i] ||
                                         (in_text->undefined | in_saved->undefined) >> i & 1))
        i++;
    return i;
}

static bool are_same(const dcl_stored_value *in_text, const dcl_stored_value *in_saved)
{
    /* A word goes with the first number, or stands alone. */
    if ((in_text->number_count == 0 || in_text->key->type == DCL_VALUE_WORD) &&
        (in_text->undefined || in_saved->undefined))
        return true;
    return dcl_stored_words_match(in_text, in_saved) &&
           dcl_stored_first_mismatch(in_text, in_saved) == in_text->number_count;
}

/* Does to a list what saving and loading do, so far as `are_same` does not allow for it. */
static void settle(dcl_arena *arena, const dcl_document *items, const dcl_key *key,
                   dcl_stored_list *in_text, dcl_stored_list *in_saved)
{
    if (key->use == DCL_USE_EQUIPMENT)
        dcl_settle_equipment(arena, items, in_text, in_saved);
    if ((key->type == DCL_VALUE_DICE || key->use == DCL_USE_ABBREVIATION) && in_text->count > 0 &&
        in_text->items->field)
        in_text->items->name = dcl_without_star(in_text->items->name);
    for (uint32_t i = 0; key->joins == DCL_USE_ENTRY && i < in_text->count; i++)
        in_text->items[i].name = dcl_name_decayed(arena, in_text->items[i].name);
    for (uint32_t i = 0; key->joins == DCL_USE_ENTRY && i < in_saved->count; i++)
        in_saved->items[i].name = dcl_name_decayed(arena, in_saved->items[i].name);
}

/* Lines come first, then what the text lacks, in stored order; a list that it lacks whole is last.
 */
static uint64_t rank_of(const dcl_record_layout *layout, const dcl_stored_record *in_text,
                        const dcl_difference *difference)
{
    if (difference->before && difference->before->field)
        return difference->before->field->line;
    uint64_t step = 0;
    while (step < layout->step_count && layout->rows[step] != difference->list)
        step++;
    /* A missing requirement says less than a value that both sides have. */
    if (difference->list == layout->index.of_use[DCL_USE_REQUIREMENT])
        step = layout->step_count;
    return DCL_NONE + step + (in_text->lists[difference->list].count == 0 ? DCL_MOST_KEYS : 0);
}

/* One line less on each side is most likely one line whose name was changed. */
static const dcl_stored_value *renamed_to(dcl_differences all, dcl_difference removed)
{
    const dcl_stored_value *old = removed.before;
    for (uint32_t i = 0; i < all.count; i++) {
        const dcl_stored_value *added = all.items[i].after;
        if (all.items[i].list != removed.list || all.items[i].before)
            continue;
        bool is_related = old->key->joins == DCL_USE_ENTRY
                              ? dcl_text_equal(old->words[1], added->words[1])
                              : old->key == added->key;
        return is_related ? added : NULL;
    }
    return NULL;
}

/* `above` is the difference before this one, or NULL. */
static bool lacks_closing_zeros(const dcl_difference *difference, const dcl_difference *above)
{
    const dcl_stored_value *in_text = difference->before;
    if (in_text->written > 0)
        return dcl_stored_first_mismatch(in_text, difference->after) == in_text->written &&
               dcl_value_is_zero_from(difference->after, in_text->written);
    /* A full row of spells without a closing zero runs on into the empty row below. */
    return in_text->key->use == DCL_USE_SPELL_ROW && in_text->field &&
           dcl_value_is_zero_from(difference->after, 0) &&
           !(above && above->before && above->before->field == in_text->field);
}

dcl_differences dcl_saved_differences(dcl_arena *arena, const dcl_record_layout *layout,
                                      const dcl_document *items, dcl_stored_record *in_text,
                                      dcl_stored_record *in_saved)
{
    if (in_saved->is_compiled)
        return (dcl_differences){0};
    dcl_differences all = dcl_stored_compare(arena, in_text, in_saved, are_same);
    if (all.count > 0) {
        const dcl_key_table *table = in_text->index->table;
        for (size_t row = 0; row < table->count; row++)
            settle(arena, items, &table->keys[row], &in_text->lists[row], &in_saved->lists[row]);
        if (dcl_kind_is_of_world(layout->kind))
            dcl_settle_world(arena, layout->kind, items, in_text, in_saved);
        all = dcl_stored_compare(arena, in_text, in_saved, are_same);
    }
    return all;
}

dcl_mismatch dcl_saved_mismatch(dcl_arena *arena, const dcl_record_layout *layout,
                                const dcl_document *items, dcl_stored_record *in_text,
                                dcl_stored_record *in_saved)
{
    dcl_mismatch found = {0};
    dcl_differences all = dcl_saved_differences(arena, layout, items, in_text, in_saved);
    found.is_there = all.count > 0 || in_saved->takes_every_class;
    for (uint32_t i = 0; i < all.count; i++) {
        const dcl_difference *next = &all.items[i];
        if (i == 0 || rank_of(layout, in_text, next) < rank_of(layout, in_text, &found.first))
            found.first = *next;
        if (!next->before || !next->after)
            continue;
        if (dcl_stored_words_match(next->before, next->after))
            found.has_lost_zeros |= lacks_closing_zeros(next, i > 0 ? next - 1 : NULL);
        else if (next->before->key->type == DCL_VALUE_DICE)
            found.has_doubled_prefix |= dcl_dice_grow_into(next->after->name, next->before->name);
    }
    if (found.first.before && !found.first.after)
        found.first.after = renamed_to(all, found.first);
    return found;
}

bool dcl_saved_is_added_by_loading(dcl_arena *arena, const dcl_document *saved, uint32_t index)
{
    dcl_text name = saved->saved.list.items[index];
    if (saved->source.kind != DCL_KIND_BASECLASS || !dcl_is_lower(name.bytes[0]))
        return false;
    dcl_buffer capitalised = {0};
    dcl_buffer_add(arena, &capitalised, name);
    capitalised.items[0] = dcl_to_upper(name.bytes[0]);
    uint32_t twin = dcl_table_get(&saved->saved.table, dcl_buffer_text(&capitalised));
    if (twin == DCL_NONE)
        return false;
    dcl_stored_record original = dcl_saved_record(arena, saved, twin);
    dcl_stored_record copy = dcl_saved_record(arena, saved, index);
    return !dcl_saved_mismatch(arena, &saved->contents->layout, NULL, &original, &copy).is_there;
}

bool dcl_is_name_in_game(dcl_text name)
{
    return !dcl_file_record_is_scaffolding(&(dcl_file_record){.name = name}) &&
           !dcl_text_equal(name, DCL_TEXT("*"));
}
