/* What is wrong with the name that a rename would give. */
#pragma once

#include "rules/check.h"

/* Each finding stands at the record's present name. */
dcl_finding_list dcl_check_new_name(dcl_design *design, const dcl_settings *settings,
                                    dcl_arena *arena, const dcl_use *definition, dcl_text name);
