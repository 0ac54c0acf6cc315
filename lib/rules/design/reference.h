/* Names that refer to nothing. */
#pragma once

#include "rules/check.h"

void dcl_check_references(dcl_check *check, const dcl_file_record *record);

/* Reports a name that its database lacks, with whatever it may have meant. */
void dcl_report_missing(dcl_check *check, const dcl_reference *reference, dcl_text name);
