/* A name that its database lacks, and what that does to the game. */
#pragma once

#include "rules/check.h"

dcl_rule_id dcl_rule_for_missing(dcl_kind kind);

/* Reports it, with whatever it may have meant. */
void dcl_report_missing(dcl_check *check, const dcl_reference *reference, dcl_text name);
