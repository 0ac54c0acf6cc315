#include "binary/compare.h"

#include <stdlib.h>

#include "binary/equipment.h"
#include "binary/loading.h"

typedef struct {
    dcl_arena *arena;
    const dcl_document *items;
    dcl_difference found;
} comparison;

static bool is_race_dice(dcl_key_use use)
{
    return use == DCL_USE_WEIGHT || use == DCL_USE_HEIGHT || use == DCL_USE_AGE ||
           use == DCL_USE_MAX_AGE || use == DCL_USE_MOVEMENT;
}

static bool is_dice(dcl_key_use use)
{
    return is_race_dice(use) || use == DCL_USE_ROLL || use == DCL_USE_STRENGTH_DICE;
}

static dcl_text blank_as_zero(dcl_text dice)
{
    return dice.length > 0 ? dice : DCL_TEXT("0");
}

bool dcl_stored_words_match(const dcl_stored_value *in_text, const dcl_stored_value *in_saved)
{
    dcl_key_use use = in_text->use;
    if (use != in_saved->use || in_text->level != in_saved->level ||
        in_text->sort != in_saved->sort)
        return false;
    if (is_race_dice(use))
        return dcl_dice_grow_into(blank_as_zero(in_text->words[0]),
                                  blank_as_zero(in_saved->words[0]));
    if (is_dice(use))
        return dcl_dice_grow_into(in_text->words[0], in_saved->words[0]);
    size_t count = in_text->is_overruled ? 1 : in_text->word_count;
    for (size_t i = 0; i < count; i++)
        if (!dcl_text_equal(in_text->words[i], in_saved->words[i]))
            return false;
    return true;
}

size_t dcl_stored_first_mismatch(const dcl_stored_value *in_text, const dcl_stored_value *in_saved)
{
    size_t i = 0;
    while (i < in_text->number_count &&
           (in_text->numbers[i] == in_saved->numbers[i] || in_text->undefined >> i & 1))
        i++;
    return i;
}

static bool are_same(const dcl_stored_value *in_text, const dcl_stored_value *in_saved)
{
    return dcl_stored_words_match(in_text, in_saved) &&
           dcl_stored_first_mismatch(in_text, in_saved) == in_text->number_count;
}

static uint32_t rank_of(const dcl_stored_value *in_text)
{
    return in_text && in_text->field ? in_text->field->line : DCL_NONE;
}

static void note(comparison *c, const dcl_stored_value *in_text, const dcl_stored_value *in_saved,
                 uint32_t position)
{
    if (c->found.is_there && rank_of(c->found.in_text) <= rank_of(in_text))
        return;
    c->found.is_there = true;
    c->found.in_text = in_text;
    c->found.in_saved = in_saved;
    c->found.position = position;
}

/* Returns whether they are the same. */
static bool compare_pair(comparison *c, const dcl_stored_value *in_text,
                         const dcl_stored_value *in_saved, uint32_t position)
{
    if (are_same(in_text, in_saved))
        return true;
    note(c, in_text, in_saved, position);
    if (dcl_stored_words_match(in_text, in_saved))
        c->found.has_lost_zeros |=
            in_text->written > 0 &&
            dcl_stored_first_mismatch(in_text, in_saved) == in_text->written &&
            dcl_stored_is_zero_from(in_saved, in_text->written);
    else
        c->found.has_doubled_prefix |=
            is_dice(in_text->use) && dcl_dice_grow_into(in_saved->words[0], in_text->words[0]);
    return false;
}

/* What both end with is set aside, so that a line added in the middle shows as just that. */
static void compare_in_order(comparison *c, dcl_stored_list text, dcl_stored_list saved)
{
    while (text.count != saved.count && text.count > 0 && saved.count > 0 &&
           are_same(&text.items[text.count - 1], &saved.items[saved.count - 1])) {
        text.count--;
        saved.count--;
    }
    uint32_t i = 0;
    for (; i < text.count && i < saved.count; i++)
        compare_pair(c, &text.items[i], &saved.items[i], i);
    if (text.count != saved.count)
        note(c, i < text.count ? &text.items[i] : NULL, i < saved.count ? &saved.items[i] : NULL,
             i);
}

static int name_order(const dcl_stored_value *a, const dcl_stored_value *b)
{
    int order = dcl_text_compare(a->words[0], b->words[0]);
    return order ? order : a->use != b->use ? a->use - b->use : a->level - b->level;
}

/* Only keys that have decayed to one spelling can tie. */
static int sorting_order(const void *left, const void *right)
{
    const dcl_stored_value *a = left, *b = right;
    int order = name_order(a, b);
    order = order ? order : dcl_text_compare(a->words[1], b->words[1]);
    return order ? order : a->sort - b->sort;
}

static void sort_by_name(comparison *c, dcl_stored_list list)
{
    for (uint32_t i = 0; i < list.count && list.items[i].use == DCL_USE_ENTRY; i++)
        list.items[i].words[0] = dcl_name_decayed(c->arena, list.items[i].words[0]);
    if (list.count > 1)
        qsort(list.items, list.count, sizeof *list.items, sorting_order);
}

/* What a level has without a line. NULL for a key that does not go by level. */
static const dcl_stored_value *zeros_like(comparison *c, const dcl_stored_value *value)
{
    if (value->level == 0)
        return NULL;
    dcl_stored_value *zeros = DCL_NEW(c->arena, dcl_stored_value, 1);
    *zeros = (dcl_stored_value){.use = value->use,
                                .level = value->level,
                                .words = {value->words[0]},
                                .word_count = value->word_count,
                                .numbers = DCL_NEW(c->arena, int32_t, value->number_count),
                                .number_count = value->number_count};
    return zeros;
}

/* Of the lines that one side lacks, the first of each side. */
typedef struct {
    const dcl_stored_value *in_text, *in_saved;
} leftovers;

/* One line less on each side is most likely one line whose name was changed. */
static void note_leftovers(comparison *c, leftovers left)
{
    if (!left.in_text && !left.in_saved)
        return;
    bool are_unrelated = left.in_text && left.in_saved &&
                         (left.in_text->use != left.in_saved->use ||
                          (left.in_text->use == DCL_USE_ENTRY &&
                           !dcl_text_equal(left.in_text->words[1], left.in_saved->words[1])));
    note(c, left.in_text, are_unrelated ? NULL : left.in_saved, 0);
}

static void compare_by_name(comparison *c, dcl_stored_list text, dcl_stored_list saved)
{
    sort_by_name(c, text);
    sort_by_name(c, saved);
    leftovers left = {0};
    const dcl_field *last_same = NULL;
    for (uint32_t t = 0, s = 0; t < text.count || s < saved.count;) {
        int order = t == text.count    ? 1
                    : s == saved.count ? -1
                                       : name_order(&text.items[t], &saved.items[s]);
        const dcl_stored_value *in_text =
            order <= 0 ? &text.items[t++] : zeros_like(c, &saved.items[s]);
        const dcl_stored_value *in_saved = order >= 0 ? &saved.items[s++] : zeros_like(c, in_text);
        if (!in_text) {
            left.in_saved = left.in_saved ? left.in_saved : in_saved;
        } else if (!in_saved) {
            if (!left.in_text || rank_of(in_text) < rank_of(left.in_text))
                left.in_text = in_text;
        } else if (compare_pair(c, in_text, in_saved, 0)) {
            last_same = in_text->field;
        } else {
            /* A full row of spells without a closing zero runs on into the empty row below. */
            c->found.has_lost_zeros |= order < 0 && in_text->field == last_same;
        }
    }
    note_leftovers(c, left);
}

static bool is_in_any_order(dcl_key_use use)
{
    return use == DCL_USE_ALLOWED_RACE || use == DCL_USE_ALLOWED_CLASS ||
           use == DCL_USE_REQUIREMENT || use == DCL_USE_SPECIAL_ABILITY || use == DCL_USE_ENTRY ||
           use == DCL_USE_SPELL_ROW || use == DCL_USE_HIT_DICE;
}

static void compare_lists(comparison *c, dcl_key_use use, dcl_stored_list text,
                          dcl_stored_list saved)
{
    uint32_t same = 0;
    while (same < text.count && same < saved.count &&
           are_same(&text.items[same], &saved.items[same]))
        same++;
    if (same == text.count && same == saved.count)
        return;
    if (use == DCL_USE_EQUIPMENT)
        dcl_equipment_settle(c->arena, c->items, &text, &saved);
    if (is_in_any_order(use))
        compare_by_name(c, text, saved);
    else
        compare_in_order(c, text, saved);
}

/* A school's three keys make one list. */
static dcl_key_use list_of(const dcl_stored_value *value)
{
    bool is_by_prime = value->use == DCL_USE_MOST_SPELL_LEVEL || value->use == DCL_USE_MOST_SPELLS;
    return is_by_prime ? DCL_USE_SPELL_ROW : value->use;
}

static dcl_stored_list take_list(dcl_stored_list *rest)
{
    dcl_stored_list list = {rest->items, 1};
    while (list.count < rest->count && list_of(&list.items[list.count]) == list_of(list.items))
        list.count++;
    *rest = (dcl_stored_list){rest->items + list.count, rest->count - list.count};
    return list;
}

/* Removes the list of that use from `lists`; it is empty if there is none. */
static dcl_stored_list pick_list(dcl_stored_list *lists, size_t *count, dcl_key_use use)
{
    for (size_t i = 0; i < *count; i++) {
        dcl_stored_list list = lists[i];
        if (list_of(list.items) == use) {
            lists[i] = lists[--*count];
            return list;
        }
    }
    return (dcl_stored_list){0};
}

dcl_difference dcl_stored_compare(dcl_arena *arena, const dcl_document *items,
                                  dcl_stored_record *in_text, dcl_stored_record *in_saved)
{
    comparison c = {.arena = arena, .items = items};
    if (in_saved->is_compiled)
        return c.found;

    dcl_stored_list saved_lists[DCL_MOST_KEYS];
    size_t count = 0;
    for (dcl_stored_list rest = {in_saved->values.items, in_saved->values.count}; rest.count > 0;)
        saved_lists[count++] = take_list(&rest);
    for (dcl_stored_list rest = {in_text->values.items, in_text->values.count}; rest.count > 0;) {
        dcl_key_use use = list_of(rest.items);
        compare_lists(&c, use, take_list(&rest), pick_list(saved_lists, &count, use));
    }
    for (size_t i = 0; i < count; i++)
        compare_lists(&c, list_of(saved_lists[i].items), (dcl_stored_list){0}, saved_lists[i]);
    if (in_saved->takes_every_class)
        note(&c, NULL, NULL, 0);
    return c.found;
}
