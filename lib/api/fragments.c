/* Trying a join, on texts that need not be the linter's. */
#include "api/linter.h"
#include "design/encoding.h"
#include "model/joining.h"

static const dcl_document *borrow(dcl_linter *linter, dcl_arena *arena, const dcl_source *given,
                                  dcl_role role)
{
    dcl_require_kind(linter, given->kind);
    if (!given->name || given->content.length > DCL_MAX_FILE_SIZE)
        dcl_fail(&linter->heap, DCL_BAD_ARGUMENT, "a text needs a name, and a size in the limit");
    dcl_document named = {.source = {.size = sizeof named.source,
                                     .name = dcl_arena_format(arena, "%s", given->name),
                                     .kind = given->kind,
                                     .role = role,
                                     .borrowed = true},
                          .utf8 = linter->design.utf8};
    dcl_text text = given->content.length ? given->content : DCL_TEXT("");
    /* The editor cannot read such a joined file, but its records are somebody's work. */
    if (role == DCL_ROLE_TEXT && dcl_text_is_utf16(text))
        text = dcl_design_encode_utf16(&linter->design, arena, text);
    return dcl_document_derive(arena, &named, text);
}

static const dcl_join *try_join(dcl_linter *linter, dcl_arena *arena,
                                const dcl_source *const *sources, size_t count,
                                const dcl_source *joined)
{
    dcl_heap *heap = &linter->heap;
    if (count == 0 || count > UINT32_MAX || (joined && joined->kind != sources[0]->kind))
        dcl_fail(heap, DCL_BAD_ARGUMENT, "a join needs fragments of the joined file's kind");
    dcl_arena *scratch = dcl_arena_new(heap);
    const dcl_document **files = DCL_NEW(scratch, const dcl_document *, count);
    for (size_t i = 0; i < count; i++)
        files[i] = borrow(linter, arena, sources[i], DCL_ROLE_FRAGMENT);
    dcl_joining joining = dcl_joining_of(
        scratch,
        dcl_database_read(heap, dcl_fragments_join(scratch, files, (uint32_t)count), false),
        joined ? dcl_database_read(heap, borrow(linter, arena, joined, DCL_ROLE_TEXT), false)
               : NULL);

    const dcl_join_loss **losses = DCL_NEW(arena, const dcl_join_loss *, joining.losses.count);
    for (uint32_t i = 0; i < joining.losses.count; i++) {
        dcl_join_loss *loss = DCL_NEW(arena, dcl_join_loss, 1);
        *loss = joining.losses.items[i];
        loss->name = dcl_arena_copy(arena, loss->name);
        losses[i] = loss;
    }
    dcl_join *join = DCL_NEW(arena, dcl_join, 1);
    bool is_current = joined && joining.drifts.count == 0 && !dcl_text_is_utf16(joined->content);
    *join = (dcl_join){is_current, losses, joining.losses.count};
    return join;
}

dcl_status dcl_linter_try_join(dcl_linter *linter, const dcl_source *const *fragments, size_t count,
                               const dcl_source *joined, dcl_result **result)
{
    *result = NULL;
    DCL_ENTER(&linter->heap);
    dcl_result *made = dcl_result_new(linter);
    made->join = try_join(linter, made->arena, fragments, count, joined);
    return dcl_result_hand_over(made, result);
}

const dcl_join *dcl_result_join(const dcl_result *result)
{
    return result->join;
}
