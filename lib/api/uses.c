/* Which places name a record, and which records nothing names. */
#include "api/linter.h"
#include "base/near.h"
#include "design/catalog.h"
#include "design/engine_names.h"
#include "design/parameters.h"

static void note_unread(dcl_design *design, dcl_kind kind, dcl_result *result)
{
    for (dcl_kind from = DCL_KIND_CLASS; from <= DCL_KIND_SPECIAL_ABILITY; from++)
        result->skipped[from] = dcl_kind_may_use(from, kind) && !dcl_design_trusted(design, from);
}

static bool is_in_joined_file(const dcl_design *design, const dcl_mention *mention)
{
    const dcl_source *source = &mention->location.document->source;
    return source->role == DCL_ROLE_TEXT && design->files[source->kind].fragment_count > 0;
}

/* A joined file counts only for the records that name it there and not in their fragments. */
static void keep_uses(const dcl_design *design, dcl_arena *scratch, dcl_mention_list *mentions)
{
    dcl_table in_fragments[DCL_KIND_COUNT] = {0};
    for (uint32_t i = 0; i < mentions->count; i++) {
        const dcl_mention *mention = &mentions->items[i];
        const dcl_source *source = &mention->location.document->source;
        if (mention->type == DCL_MENTION_REFERENCE && source->role == DCL_ROLE_FRAGMENT)
            dcl_table_add(scratch, &in_fragments[source->kind], mention->record_name, 0);
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < mentions->count; i++) {
        const dcl_mention *mention = &mentions->items[i];
        const dcl_table *named = &in_fragments[mention->location.document->source.kind];
        if (mention->type != DCL_MENTION_DEFINITION &&
            !(is_in_joined_file(design, mention) && dcl_table_has(named, mention->record_name)))
            mentions->items[kept++] = *mention;
    }
    mentions->count = kept;
}

static bool has_mention(const dcl_mention_list *mentions, dcl_mention_type type)
{
    for (uint32_t i = 0; i < mentions->count; i++)
        if (mentions->items[i].type == type)
            return true;
    return false;
}

static _Noreturn void refuse_without_database(dcl_linter *linter, dcl_kind kind)
{
    const char *stem = dcl_kind_describe(kind)->stem;
    dcl_fail(&linter->heap, DCL_REFUSED, "this design has no %s.txt or %s.dat that can be read",
             stem, stem);
}

/* A special ability that only carries a parameter needs no record, so no catalog has its name. */
static dcl_text near_attached_ability(dcl_design *design, dcl_text name)
{
    dcl_text meant = {0};
    DCL_EACH_KIND (kind) {
        const dcl_database *database = dcl_design_trusted(design, kind);
        if (database && !meant.length && dcl_kind_refers_to(kind, DCL_KIND_SPECIAL_ABILITY))
            meant =
                dcl_near_name(name, &dcl_database_parameters(database)->abilities.list, UINT32_MAX);
    }
    return meant;
}

static _Noreturn void refuse_unknown(dcl_linter *linter, dcl_arena *arena, dcl_kind kind,
                                     dcl_text name)
{
    dcl_text meant = dcl_design_hint(&linter->design, kind, name, &(size_t){SIZE_MAX}).name;
    if (!meant.length && kind == DCL_KIND_SPECIAL_ABILITY)
        meant = near_attached_ability(&linter->design, name);
    dcl_fail(&linter->heap, DCL_REFUSED, "%s",
             dcl_describe_mistyped_name(arena, kind, name, meant));
}

static void list_uses(dcl_linter *linter, dcl_kind kind, dcl_text name, dcl_result *result)
{
    dcl_design *design = &linter->design;
    result->mentions = dcl_mentions_find(design, result->arena, kind, name);
    bool is_named = has_mention(&result->mentions, DCL_MENTION_REFERENCE);
    dcl_presence found = has_mention(&result->mentions, DCL_MENTION_DEFINITION)
                             ? DCL_FOUND
                             : dcl_design_look_up(design, kind, name);
    if (found == DCL_UNKNOWN && !is_named)
        refuse_without_database(linter, kind);
    if (found == DCL_MISSING && !is_named)
        refuse_unknown(linter, result->arena, kind, name);
    if (found == DCL_MISSING) {
        const char *words = dcl_describe_missing_name(design, result->arena, kind, name);
        DCL_PUSH(result->arena, result->names, dcl_text_of(words));
    } else if (dcl_game_looks_up(kind, name)) {
        DCL_PUSH(result->arena, result->names,
                 DCL_TEXT("the game looks this name up by itself, so it is always in use"));
    }
    keep_uses(design, dcl_arena_new(&linter->heap), &result->mentions);
    note_unread(design, kind, result);
}

dcl_status dcl_linter_uses(dcl_linter *linter, dcl_kind kind, dcl_text name, dcl_result **result)
{
    *result = NULL;
    DCL_ENTER(&linter->heap);
    dcl_require_kind(linter, kind);
    dcl_result *made = dcl_result_new(linter);
    list_uses(linter, kind, dcl_arena_copy(made->arena, name), made);
    return dcl_result_hand_over(made, result);
}

dcl_status dcl_linter_unused(dcl_linter *linter, dcl_kind kind, dcl_result **result)
{
    *result = NULL;
    DCL_ENTER(&linter->heap);
    dcl_require_kind(linter, kind);
    const dcl_database *database = dcl_design_trusted(&linter->design, kind);
    if (!database)
        refuse_without_database(linter, kind);
    dcl_result *made = dcl_result_new(linter);
    made->unnamed = dcl_unnamed_collect(&linter->design, made->arena, database);
    note_unread(&linter->design, kind, made);
    return dcl_result_hand_over(made, result);
}

const dcl_unnamed *dcl_result_unnamed(const dcl_result *result, size_t index)
{
    return DCL_ITEM(result->unnamed, index);
}
