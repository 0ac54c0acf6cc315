#include "edit/blame.h"

typedef DCL_VECTOR(dcl_candidate *) suspect_list;

/* The candidates, by the records of the trial's result that their edits lie in. */
typedef struct {
    dcl_arena *arena;
    dcl_table index;
    DCL_VECTOR(suspect_list) lists;
    const dcl_candidate *first;
    const dcl_harm **suspected_of; /* for each candidate, the latest */
} whereabouts;

uint32_t dcl_candidates_in(const dcl_candidate_list *candidates)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < candidates->count; i++)
        count += candidates->items[i].is_in;
    return count;
}

static void add_candidate(whereabouts *w, dcl_trial *trial, dcl_candidate *candidate)
{
    const dcl_fix *fix = candidate->finding->fix;
    for (size_t i = 0; i < fix->edit_count; i++) {
        uintptr_t record = (uintptr_t)dcl_trial_record_near(
            trial, dcl_trial_follow(trial, fix->edits[i].location));
        dcl_text key = dcl_arena_copy(w->arena, (dcl_text){(const char *)&record, sizeof record});
        if (dcl_table_add(w->arena, &w->index, key, w->lists.count) == DCL_NONE)
            DCL_PUSH(w->arena, w->lists, (suspect_list){0});
        suspect_list *list = &w->lists.items[dcl_table_get(&w->index, key)];
        if (list->count == 0 || list->items[list->count - 1] != candidate)
            /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
            DCL_PUSH(w->arena, *list, candidate);
    }
}

/* Adds those that are in. One that is out cannot have done it, whatever was thought. */
static void gather(const whereabouts *w, const dcl_harm *harm, int step, suspect_list *suspects)
{
    for (size_t i = 0; i < DCL_COUNT(harm->records) && harm->records[i]; i++) {
        uintptr_t record = (uintptr_t)harm->records[i] + (uintptr_t)step * sizeof(dcl_file_record);
        uint32_t index = dcl_table_get(&w->index, (dcl_text){(const char *)&record, sizeof record});
        if (index >= w->lists.count)
            continue;
        suspect_list list = w->lists.items[index];
        for (uint32_t k = 0; k < list.count; k++) {
            const dcl_harm **latest = &w->suspected_of[list.items[k] - w->first];
            if (!list.items[k]->is_in)
                list.items[k]->harm = NULL;
            else if (*latest != harm)
                /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
                DCL_PUSH(w->arena, *suspects, list.items[k]);
            *latest = harm;
        }
    }
}

/* One alone is to blame. Of several, half wait for the next pass. */
static void question(dcl_arena *arena, suspect_list suspects, const dcl_harm *harm)
{
    for (uint32_t i = 0; i < suspects.count; i++)
        if (!suspects.items[i]->is_in)
            return; /* another harm has already taken one of them out */
    for (uint32_t i = suspects.count / 2; i < suspects.count; i++)
        suspects.items[i]->is_in = false;
    if (suspects.count == 1)
        suspects.items[0]->harm = dcl_arena_copy(arena, dcl_text_of(harm->words)).bytes;
}

static suspect_list in_database(dcl_arena *arena, suspect_list all, dcl_kind kind)
{
    suspect_list some = {0};
    for (uint32_t i = 0; i < all.count; i++)
        if (all.items[i]->finding->kind == kind)
            /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
            DCL_PUSH(arena, some, all.items[i]);
    return some;
}

void dcl_blame(dcl_arena *arena, dcl_trial *trial, const dcl_harm_list *harms,
               dcl_candidate_list *candidates)
{
    whereabouts w = {.arena = trial->arena,
                     .first = candidates->items,
                     .suspected_of = DCL_NEW(trial->arena, const dcl_harm *, candidates->count)};
    suspect_list all = {0}, *suspects = DCL_NEW(w.arena, suspect_list, harms->count);
    for (uint32_t i = 0; i < candidates->count; i++) {
        add_candidate(&w, trial, &candidates->items[i]);
        if (candidates->items[i].is_in)
            /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
            DCL_PUSH(w.arena, all, &candidates->items[i]);
    }
    for (uint32_t i = 0; i < harms->count; i++) {
        gather(&w, &harms->items[i], 0, &suspects[i]);
        if (suspects[i].count > 0)
            continue;
        gather(&w, &harms->items[i], -1, &suspects[i]);
        gather(&w, &harms->items[i], 1, &suspects[i]);
    }
    for (int is_alone = 1; is_alone >= 0; is_alone--)
        for (uint32_t i = 0; i < harms->count; i++)
            if ((suspects[i].count == 1) == is_alone)
                question(arena, suspects[i], &harms->items[i]);
    /* These two act only if nothing has been taken out yet. */
    if (dcl_candidates_in(candidates) == all.count)
        question(arena, in_database(w.arena, all, harms->items[0].kind), &harms->items[0]);
    question(arena, all, &harms->items[0]);
}
