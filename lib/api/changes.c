/* The calls that fix a design. */
#include "api/linter.h"
#include "edit/apply.h"

void dcl_linter_set_encoder(dcl_linter *linter, dcl_encode_function *encode, void *context)
{
    linter->design.encode = encode;
    linter->design.encode_context = context;
}

dcl_status dcl_linter_fix(dcl_linter *linter, bool unsafe, size_t *fixed)
{
    return dcl_linter_fix_some(linter, unsafe, NULL, NULL, fixed);
}

dcl_status dcl_linter_fix_some(dcl_linter *linter, bool unsafe, dcl_fix_filter *wants,
                               void *context, size_t *fixed)
{
    *fixed = 0;
    dcl_arena_free(linter->left_out_arena);
    linter->left_out_arena = NULL;
    linter->left_out = (dcl_left_out){0};
    DCL_ENTER(&linter->heap);
    dcl_fixing fixing = {.unsafe = unsafe,
                         .wants = wants,
                         .context = context,
                         .arena = dcl_arena_new(&linter->heap)};
    dcl_apply_all_fixes(&linter->design, &linter->settings, &fixing);
    dcl_arena_keep(linter->left_out_arena = fixing.arena);
    linter->left_out = (dcl_left_out){fixing.left_out.items, fixing.left_out.count};
    *fixed = fixing.fix_count;
    return dcl_heap_leave(&linter->heap);
}

const dcl_left_out *dcl_linter_left_out(const dcl_linter *linter)
{
    return &linter->left_out;
}

dcl_status dcl_linter_try_fix(dcl_linter *linter, const dcl_result *checked, const dcl_fix *fix)
{
    DCL_ENTER(&linter->heap);
    dcl_check check = {.settings = &linter->settings,
                       .findings = checked->findings,
                       .omissions = checked->omissions};
    dcl_try_fix(&linter->design, &check, fix);
    return dcl_heap_leave(&linter->heap);
}

dcl_status dcl_linter_apply(dcl_linter *linter, const dcl_fix *fix)
{
    DCL_ENTER(&linter->heap);
    dcl_check check = {0};
    if (fix->safe)
        check = dcl_check_design(&linter->design, &linter->settings, dcl_arena_new(&linter->heap));
    dcl_trial_adopt(dcl_try_fix(&linter->design, &check, fix), &linter->design);
    return dcl_heap_leave(&linter->heap);
}
