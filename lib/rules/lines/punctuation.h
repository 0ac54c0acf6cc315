/* Wrong punctuation, which is the cause of whatever else is wrong with its line. */
#pragma once

#include "rules/check.h"

/*
 * If the value has a word processor's quotes, or full stops for its commas, reports that under
 * the rule that would otherwise have described the effect, and returns true.
 */
bool dcl_report_punctuation(dcl_check *check, dcl_rule_id rule, const dcl_field *field);

/* The same for a line that may have a fault of its own, under which that is reported already. */
bool dcl_blame_punctuation(dcl_check *check, dcl_rule_id rule, const dcl_field *field);

/* Whether those would return true. */
bool dcl_is_mispunctuated(dcl_check *check, const dcl_field *field);

/* Curly quotes in the values that nothing else finds fault with. */
void dcl_check_quotes(dcl_check *check, const dcl_file_record *record);
