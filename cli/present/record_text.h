/* `dclint show`: one file's records as the game will have them, for a person. */
#pragma once

#include "encoding.h"

/* With the `folder` of a fragment, it prints all that are there. `wanted` is a name in UTF-8, or
 * NULL for all the records. As JSON, it prints their sheets alone. It complains on failure. */
bool print_records(encoding *code_page, dcl_linter *linter, const dcl_document *document,
                   const char *folder, const char *wanted, bool as_json);
