/* A fix that renames must not leave a race, a shop or an NPC pointing at nothing. */
#pragma once

#include "rules/check.h"

/* Why no fix may rename this record of `check->database`, to end the advice with; or "". */
const char *dcl_rename_hindrance(dcl_check *check, dcl_rule_id rule, dcl_text name);

/* The same for any edits, which may change a name in passing, as by taking a remark out of it. */
const char *dcl_edits_hindrance(dcl_check *check, const dcl_edit *edits, size_t count);
