#include "api/linter.h"

dcl_status dcl_linter_draw_name(dcl_linter *linter, dcl_kind kind, dcl_text name,
                                dcl_draw_run *draw, void *context)
{
    DCL_ENTER(&linter->heap);
    dcl_require_kind(linter, kind);
    if (name.length > 0)
        dcl_display_draw(&linter->design.display, kind, name, draw, context);
    return dcl_heap_leave(&linter->heap);
}
