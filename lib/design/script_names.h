/* What a script can name besides records: skills, and special abilities' scripts and tables. */
#pragma once

#include "design/design.h"
#include "script/function.h"

typedef struct dcl_script_name_set {
    dcl_name_set names; /* borrowed from the databases */
    dcl_table shifted;  /* the skills that a line adds to or takes from, with or without a base */
    dcl_kind lacking;   /* a database that may hold more but is not at hand, or DCL_KIND_NONE */
} dcl_script_name_set;

/* `holds` is DCL_HOLDS_SKILL, DCL_HOLDS_SCRIPT or DCL_HOLDS_TABLE. */
dcl_script_name_set dcl_design_script_names(dcl_design *design, dcl_arena *arena, dcl_holds holds);
