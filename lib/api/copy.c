/* Copying a record. */
#include "edit/copy.h"

#include "api/linter.h"

static void make_copy(dcl_linter *linter, const dcl_copy *copy, dcl_result *result)
{
    if (copy->size < offsetof(dcl_copy, baseclass) + sizeof copy->baseclass || !copy->old_name ||
        !copy->new_name)
        dcl_fail(&linter->heap, DCL_BAD_ARGUMENT, "a copy needs its size and two names");
    dcl_require_kind(linter, copy->kind);
    dcl_copying copying = dcl_copying_begin(&linter->design, dcl_arena_new(&linter->heap), copy);
    dcl_copying_write(&copying);
    dcl_trial *trial = dcl_copying_place(&copying);
    dcl_copying_list(&copying, trial, result->arena, &result->mentions);
    dcl_trial_adopt(trial, &linter->design);
}

dcl_status dcl_linter_copy(dcl_linter *linter, const dcl_copy *copy, dcl_result **result)
{
    *result = NULL;
    DCL_ENTER(&linter->heap);
    dcl_result *made = dcl_result_new(linter);
    make_copy(linter, copy, made);
    return dcl_result_hand_over(made, result);
}
