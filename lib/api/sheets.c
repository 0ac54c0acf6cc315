#include "play/sheets/sheets.h"

#include "api/linter.h"

dcl_status dcl_linter_sheets(dcl_linter *linter, const dcl_document *document, const dcl_text *name,
                             dcl_result **result)
{
    *result = NULL;
    DCL_ENTER(&linter->heap);
    dcl_design *design = &linter->design;
    if (!document || dcl_design_document(design, document->source.name) != document)
        dcl_fail(&linter->heap, DCL_BAD_ARGUMENT, "that is not a document of this linter");
    dcl_kind kind = document->source.kind;
    bool is_database = kind != DCL_KIND_NONE && (document->source.role != DCL_ROLE_SAVED ||
                                                 document == design->files[kind].saved);
    const dcl_database *database = is_database ? dcl_design_database_of(design, document) : NULL;
    dcl_result *made = dcl_result_new(linter);
    made->sheets = dcl_sheets_of(made->arena, design, database, name);
    return dcl_result_hand_over(made, result);
}

const dcl_sheets *dcl_result_sheets(const dcl_result *result)
{
    return result->sheets;
}
