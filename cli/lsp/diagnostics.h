/* Findings, and the reasons why there can be none, as the protocol's diagnostics. */
#pragma once

#include "lsp/design.h"

json_t *diagnostic_of(design *loaded, const dcl_finding *finding);

void diagnostics_add_findings(json_t *diagnostics, design *loaded, const buffer *open);

/* Faults in the settings, and files that keep this one from being checked. */
void diagnostics_add_troubles(json_t *diagnostics, const design *loaded, const buffer *open);

/* Tells the user, once, of each unreadable file that a check had to do without. */
void diagnostics_show_skipped_files(design *loaded, FILE *output);
