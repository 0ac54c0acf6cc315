/* Listing, finding and renaming the names of a design. */
#include "api/linter.h"
#include "binary/saved.h"
#include "edit/judge.h"
#include "rules/new_name.h"

dcl_status dcl_linter_names(dcl_linter *linter, dcl_kind kind, dcl_result **result)
{
    *result = NULL;
    DCL_ENTER(&linter->heap);
    dcl_require_kind(linter, kind);
    dcl_result *made = dcl_result_new(linter);
    const dcl_text_list *names = &dcl_design_catalog(&linter->design, kind)->names.list;
    for (uint32_t i = 0; i < names->count; i++) {
        dcl_text name = dcl_arena_copy(made->arena, names->items[i]);
        DCL_PUSH(made->arena, made->names, name);
    }
    return dcl_result_hand_over(made, result);
}

static void move_mentions_to_files(dcl_result *result)
{
    for (uint32_t i = 0; i < result->mentions.count; i++)
        result->mentions.items[i].location =
            dcl_location_in_file(result->mentions.items[i].location);
}

dcl_status dcl_linter_find(dcl_linter *linter, dcl_kind kind, dcl_text name, dcl_result **result)
{
    *result = NULL;
    DCL_ENTER(&linter->heap);
    dcl_require_kind(linter, kind);
    dcl_result *made = dcl_result_new(linter);
    made->mentions =
        dcl_mentions_find(&linter->design, made->arena, kind, dcl_arena_copy(made->arena, name));
    return dcl_result_hand_over(made, result);
}

static const dcl_use *require_definition(dcl_linter *linter, dcl_arena *scratch,
                                         const dcl_uses *uses, dcl_text name)
{
    for (const dcl_use *use = dcl_uses_first(uses, name); use; use = dcl_uses_next(uses, use))
        if (use->record)
            return use;
    const dcl_kind_info *info = dcl_kind_describe(uses->kind);
    const char *shown = dcl_text_show(scratch, name);
    if (dcl_design_look_up(&linter->design, uses->kind, name) == DCL_FOUND)
        dcl_fail(&linter->heap, DCL_REFUSED,
                 "the %s `%s` is only in %s.dat; first get text with `dclint export FOLDER`",
                 info->noun, shown, info->stem);
    dcl_fail(&linter->heap, DCL_REFUSED, "%s",
             dcl_describe_missing_name(&linter->design, scratch, uses->kind, name));
}

static void plan_rename(dcl_linter *linter, dcl_kind kind, dcl_text old_name, dcl_text new_name,
                        dcl_result *result)
{
    dcl_design *design = &linter->design;
    dcl_arena *scratch = dcl_arena_new(&linter->heap);
    if (kind == DCL_KIND_ABILITY)
        dcl_fail(&linter->heap, DCL_REFUSED,
                 "an ability cannot be renamed: the game knows the six by their names");
    const dcl_uses *uses = dcl_uses_collect(design, scratch, kind);
    dcl_location where = {0};
    /* The record itself may be in a file that cannot be read as it is saved. */
    const char *obstacle = dcl_encoding_obstacle(design, old_name, &where);
    const dcl_use *definition =
        obstacle ? NULL : require_definition(linter, scratch, uses, old_name);
    if (!obstacle)
        obstacle = dcl_rename_obstacle(design, uses, old_name, new_name, &where);
    linter->heap.error.location = dcl_location_in_file(where);
    const char *names = dcl_arena_format(scratch, "`%s` to `%s`", dcl_text_show(scratch, old_name),
                                         dcl_text_show(scratch, new_name));
    if (obstacle)
        dcl_fail(&linter->heap, DCL_REFUSED, "cannot rename %s: %s", names, obstacle);

    dcl_edit_list edits = {0};
    dcl_rename_edits(result->arena, uses, old_name, new_name, &edits);
    dcl_fix *fix = DCL_NEW(result->arena, dcl_fix, 1);
    *fix = (dcl_fix){dcl_arena_format(result->arena, "rename %s", names), false, edits.count,
                     edits.items};
    *fix = dcl_fix_in_files(result->arena, *fix);
    dcl_require_harmless(dcl_trial_new(design, fix->edits, fix->edit_count), NULL,
                         dcl_arena_format(scratch, "cannot rename %s:", names));
    result->fix = fix;
    result->findings =
        dcl_check_new_name(design, &linter->settings, result->arena, definition, new_name);
    dcl_findings_move_to_files(result->arena, &result->findings);
    dcl_mentions_collect(design, result->arena, kind, old_name, &result->mentions);
    dcl_mentions_add_uses(dcl_saved_uses_collect(design, scratch, kind), result->arena, old_name,
                          false, &result->mentions);
    move_mentions_to_files(result);
    for (dcl_kind from = DCL_KIND_CLASS; from <= DCL_KIND_SPECIAL_ABILITY; from++)
        result->skipped[from] = dcl_rename_misses(design, kind, from);
}

dcl_status dcl_linter_rename(dcl_linter *linter, dcl_kind kind, dcl_text old_name,
                             dcl_text new_name, dcl_result **result)
{
    *result = NULL;
    DCL_ENTER(&linter->heap);
    dcl_require_kind(linter, kind);
    dcl_result *made = dcl_result_new(linter);
    plan_rename(linter, kind, dcl_arena_copy(made->arena, old_name), new_name, made);
    return dcl_result_hand_over(made, result);
}
