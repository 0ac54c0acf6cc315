/*
 * The .dat files that the game reads.
 *
 * Where a database has no text, its export stands in for it: the rules read that, and report on it
 * unless the .dat file is `reference_only`. A location in an export has a document of its own, with
 * the name and role of the .dat file and the exported text as its content. It lives as long as the
 * .dat file's document, is not among the linter's documents, and no fix or rename touches it.
 * dcl_linter_read() gives the records of the export.
 */
#ifndef DCLINT_SAVED_H
#define DCLINT_SAVED_H

#include "dclint.h"

#ifdef __cplusplus
extern "C" {
#endif

/** True for each of the eight databases. */
DCL_API bool dcl_kind_is_exportable(dcl_kind kind);

/**
 * A .dat file as text that imports to the same records: see dcl_result_text(). dcl_result_name()
 * lists the records that hold something which no text can say; a comment in each tells what.
 * DCL_BAD_ARGUMENT unless it is a DCL_ROLE_SAVED document of a database.
 */
DCL_API dcl_status dcl_linter_export(dcl_linter *linter, const dcl_document *document,
                                     dcl_result **result);

/** In the design's code page, with CR LF line endings. */
DCL_API dcl_text dcl_result_text(const dcl_result *result);

#ifdef __cplusplus
}
#endif

#endif
