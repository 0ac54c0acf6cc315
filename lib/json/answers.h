/* Uses, unused records and comparisons as JSON, for the command and the page alike. */
#pragma once

#include <dclint/compare.h>
#include <dclint/uses.h>

#include "json/json.h"

json_t *usage_json(const dcl_usage *usage);
json_t *unused_json(const dcl_unused *unused);

/* "added", "removed" or "changed". */
const char *record_change_name(dcl_record_change_type type);

/* It takes the two arrays of findings, whose places each host gives in its own way. */
json_t *comparison_json(const dcl_comparison *comparison, json_t *added, json_t *removed);
