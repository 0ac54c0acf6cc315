/* What a copy has made, and what it has left to the original. */
#include "edit/copy.h"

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

static void list_left(const listing *l, const dcl_copied *one)
{
    dcl_arena *scratch = l->copying->arena;
    dcl_mention_list all = dcl_mentions_find(l->after, scratch, one->kind, one->old_name);
    for (uint32_t i = 0; i < all.count; i++)
        if (is_in_text(l, &all.items[i]) && !is_one_of_twins(l, &all.items[i]) &&
            !is_in_pair(l, &all.items[i], false))
            add(l, all.items[i]);
    /* A trial's exports end with it, so these come from the design itself. */
    all = dcl_mentions_find(l->copying->design, scratch, one->kind, one->old_name);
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
