/* What is wrong with the name that a rename or a copy would give. */
#pragma once

#include "rules/check.h"

/* Each finding stands at the record's present name. */
dcl_finding_list dcl_check_new_name(dcl_design *design, const dcl_settings *settings,
                                    dcl_arena *arena, const dcl_use *definition, dcl_text name);

/* The first of those as a reason to refuse, whatever the settings; or NULL. */
const char *dcl_new_name_flaw(dcl_design *design, dcl_arena *arena, const dcl_use *definition,
                              dcl_text name);

/* Whether the tutorial forbids a class to have the name of such a record. */
static inline bool dcl_class_collides_with(dcl_kind kind)
{
    return kind == DCL_KIND_BASECLASS || kind == DCL_KIND_RACE || kind == DCL_KIND_ABILITY ||
           kind == DCL_KIND_ITEM || kind == DCL_KIND_SPELL;
}
