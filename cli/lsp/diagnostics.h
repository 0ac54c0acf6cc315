/* Findings, and the workspace's notices, as the protocol's diagnostics. */
#pragma once

#include "lsp/design.h"

json_t *diagnostic_of(design *loaded, const dcl_finding *finding);

/* A joined file's findings alone are sent with those of its design. This must come first. */
void diagnostics_pass_on_touches(design *loaded);

/* Sends those of each touched file, and tells the user once of each notice that no open file has.
 */
void diagnostics_publish(design *loaded);
