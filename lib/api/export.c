/* A .dat file as text. */
#include "binary/export.h"
#include "api/linter.h"
#include "dclint/saved.h"

bool dcl_kind_is_exportable(dcl_kind kind)
{
    return dcl_kind_describe(kind) != NULL;
}

static void export_document(dcl_linter *linter, const dcl_document *document, dcl_result *result)
{
    if (!document || linter->design.files[document->source.kind].saved != document)
        dcl_fail(&linter->heap, DCL_BAD_ARGUMENT, "that is not a .dat file of this linter");
    dcl_export made = dcl_saved_export(result->arena, document);
    result->text = made.text;
    result->names = made.inexact;
}

dcl_status dcl_linter_export(dcl_linter *linter, const dcl_document *document, dcl_result **result)
{
    *result = NULL;
    DCL_ENTER(&linter->heap);
    dcl_result *made = dcl_result_new(linter);
    export_document(linter, document, made);
    return dcl_result_hand_over(made, result);
}

dcl_text dcl_result_text(const dcl_result *result)
{
    return result->text.bytes ? result->text : DCL_TEXT("");
}
