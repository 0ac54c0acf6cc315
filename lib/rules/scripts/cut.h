/* The rule `cut-script`: a line without its `-` ends a special ability's script too soon. */
#pragma once

#include "rules/scripts/reading.h"

/* Whether an entry, perhaps one that the editor rejects, is really the rest of the script above it.
 */
bool dcl_is_rest_of_script(dcl_check *check, const dcl_file_record *record, const dcl_field *field);

/*
 * Reports a script that is cut. Returns whether it is, or is unfinished because of a line below
 * that has a finding of its own; then there is no more to say about it.
 */
bool dcl_check_cut(const dcl_script_reading *reading);
