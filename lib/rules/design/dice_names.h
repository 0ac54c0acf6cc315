/* Words in dice that name nothing, or nothing that counts. */
#pragma once

#include "rules/check.h"

/* For a bare word that the import does not take as an ability. */
void dcl_report_word_in_dice(dcl_check *check, const dcl_reference *reference, dcl_text name,
                             bool is_scaffolding);

/* Returns whether this missing name is the first part of one with a hyphen. */
bool dcl_report_unquoted_hyphen(dcl_check *check, const dcl_reference *reference);
