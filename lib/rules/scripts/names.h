/* The rule `script-unknown-name`. */
#pragma once

#include "rules/scripts/reading.h"

/* The arguments that name something, and the texts that a record's name is compared with. */
void dcl_check_script_names(const dcl_script_reading *reading, const dcl_script_name_list *names);

/* The special abilities that the scripts so far look for, which only all of them can judge. */
void dcl_check_doubtful_tags(dcl_check *check);
