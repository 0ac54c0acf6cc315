/* What a change leaves undone. It is JSON, so that it can travel with a code action. */
#pragma once

#include <dclint/workspace.h>

#include "lsp/message.h"

/* An array for each warning: its words, then the lines of the design that it is about. */
json_t *warnings_of(const dcl_plan *plan);

void warnings_show(FILE *output, const json_t *warnings);
