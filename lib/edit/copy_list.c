/* What a copy has made, and what it has left to the original. */
#include "edit/copy.h"

#include <stdlib.h>

typedef struct {
    const dcl_copying *copying;
    dcl_design *after;
    dcl_arena *arena;
    dcl_mention_list *mentions;
} listing;

static void add(const listing *l, dcl_mention mention)
{
    mention.name = dcl_arena_copy(l->arena, mention.name);
    mention.record_name = dcl_arena_copy(l->arena, mention.record_name);
    DCL_PUSH(l->arena, *l->mentions, mention);
}

static const dcl_source *source_of(const dcl_mention *mention)
{
    return &mention->location.document->source;
}

/* A joined file only repeats its fragments. */
static bool is_in_text(const listing *l, const dcl_mention *mention)
{
    const dcl_source *source = source_of(mention);
    return source->role == DCL_ROLE_FRAGMENT ||
           (source->role == DCL_ROLE_TEXT && l->after->files[source->kind].fragment_count == 0);
}

static bool is_in_pair(const listing *l, const dcl_mention *mention, bool is_in_copy)
{
    return dcl_copying_has(l->copying, source_of(mention)->kind, mention->record_name, is_in_copy);
}

static bool is_one_of_twins(const listing *l, const dcl_mention *mention)
{
    if (mention->type != DCL_MENTION_REFERENCE)
        return false;
    const dcl_database *database = dcl_design_text(l->after, source_of(mention)->kind);
    uint32_t line = dcl_database_line_at(database, mention->location);
    return dcl_line_gains_twin(dcl_database_field_before(database, line)->use);
}

static void list_made(const listing *l, const dcl_copied *one)
{
    dcl_mention_list all = dcl_mentions_find(l->after, l->copying->arena, one->kind, one->new_name);
    for (uint32_t i = 0; i < all.count; i++)
        if (all.items[i].type == DCL_MENTION_DEFINITION && is_in_text(l, &all.items[i]))
            add(l, all.items[i]);
    for (uint32_t i = 0; i < all.count; i++)
        if (is_in_text(l, &all.items[i]) && is_one_of_twins(l, &all.items[i]) &&
            !is_in_pair(l, &all.items[i], true))
            add(l, all.items[i]);
}

static int place_order(const void *a, const void *b)
{
    return dcl_location_order(((const dcl_mention *)a)->location,
                              ((const dcl_mention *)b)->location);
}

static dcl_mention_list find_in_order(dcl_design *design, dcl_arena *arena, const dcl_copied *one)
{
    dcl_mention_list all = dcl_mentions_find(design, arena, one->kind, one->old_name);
    if (all.count > 1)
        qsort(all.items, all.count, sizeof *all.items, place_order);
    return all;
}

/* Those in the copies come first, as they are the likeliest to need a change. */
static void list_left(const listing *l, const dcl_copied *one)
{
    dcl_mention_list all = find_in_order(l->after, l->copying->arena, one);
    for (int wants_copy = 1; wants_copy >= 0; wants_copy--)
        for (uint32_t i = 0; i < all.count; i++) {
            const dcl_mention *at = &all.items[i];
            if (is_in_text(l, at) && is_in_pair(l, at, true) == wants_copy &&
                !is_in_pair(l, at, false) && !is_one_of_twins(l, at))
                add(l, *at);
        }
    /* A trial's exports end with it, so these come from the design itself. */
    all = find_in_order(l->copying->design, l->copying->arena, one);
    for (uint32_t i = 0; i < all.count; i++)
        if (source_of(&all.items[i])->role == DCL_ROLE_SAVED)
            add(l, all.items[i]);
}

void dcl_copying_list(const dcl_copying *c, dcl_trial *trial, dcl_arena *arena,
                      dcl_mention_list *mentions)
{
    listing l = {c, &trial->after, arena, mentions};
    for (uint32_t i = 0; i < c->count; i++) {
        list_made(&l, &c->records[i]);
        list_left(&l, &c->records[i]);
    }
}
