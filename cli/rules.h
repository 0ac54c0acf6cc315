/* The rules and severities that the command knows by name. */
#pragma once

#include "support.h"

/* Dungeon Craft's, then those of the other games; NULL past the last. */
const dcl_rule *rules_at(size_t index);

/* If there is no such rule, it complains with a suggestion and gives NULL. */
const dcl_rule *rules_require(const char *id);

bool severity_named(const char *name, dcl_severity *severity);
