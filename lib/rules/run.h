/* Runs every family of rules over each database that is reported on. */
#pragma once

#include "rules/check.h"

/* The findings end up sorted, in `arena`. */
dcl_check dcl_check_design(dcl_design *design, const dcl_settings *settings, dcl_arena *arena);
