/* Writing the comments that silence a finding. */
#pragma once

#include "lsp/request.h"

typedef enum { EXTENT_LINE, EXTENT_RECORD, EXTENT_FILE } extent;

/* The narrowest extent for which a comment can cover the finding. */
extent suppression_extent(const request *asked, const dcl_finding *finding);

/* The WorkspaceEdit that adds the comment, or NULL. */
json_t *suppression_edit(const request *asked, const dcl_finding *finding, extent covered);
