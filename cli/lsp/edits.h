/* The library's edits as the protocol's. */
#pragma once

#include "lsp/design.h"

/*
 * A WorkspaceEdit with a fix's edits, and with a plan's changes to any other files. Either may be
 * NULL. It is NULL if nothing changes, or if something cannot in the text that the editor shows.
 */
json_t *workspace_edit_of(design *loaded, const dcl_fix *fix, const dcl_plan *plan);
