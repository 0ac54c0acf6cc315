/* Names in dice that the editor has spoilt, as in `Race_Race_Elf`. */
#pragma once

#include "rules/check.h"

/* Reports a missing name under `rule` if that is its cause, and says whether it is. */
bool dcl_report_grown_name(dcl_check *check, dcl_rule_id rule, const dcl_reference *reference,
                           dcl_text name);
