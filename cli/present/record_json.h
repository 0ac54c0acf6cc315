/* `dclint dump`: one file's records as the editor would store them, as JSON. */
#pragma once

#include "encoding.h"

/* With the `folder` of a fragment, it prints all that are there. It complains on failure. */
bool print_records_json(encoding *code_page, dcl_linter *linter, const dcl_document *document,
                        const char *folder);
