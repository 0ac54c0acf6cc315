/*
 * What a baseline knows a finding by: its rule, its record's name and some text that stays the
 * same when the record moves. Baselines store these, so none may ever change.
 */
#pragma once

#include "base/text.h"

/* For Dungeon Craft: the whole line, however it is spaced. */
uint64_t dcl_fingerprint_line(const dcl_finding *finding, dcl_text line);

/* For the other games: the marked text exactly, or a binary field's name. */
uint64_t dcl_fingerprint_value(const dcl_finding *finding, dcl_text value);

/*
 * A finding's `identity`. `words` are as dcl_finding_make() takes them, and count only by what
 * their problem has in backticks or in figures. In `where` and `what`, case and spacing do not
 * count.
 */
uint64_t dcl_identity(const dcl_finding *finding, const char *words, dcl_text where, dcl_text what);
