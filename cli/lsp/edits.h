/* The library's edits as the protocol's. */
#pragma once

#include "lsp/design.h"

/* A WorkspaceEdit; NULL if one of them cannot be made in the text that the editor shows. */
json_t *workspace_edit_of(design *loaded, const dcl_edit *edits, size_t count);
