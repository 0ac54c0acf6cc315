/* Uses, unused records and comparisons as JSON, for the command and the page alike. */
#pragma once

#include <dclint/uses.h>

#include "json/json.h"

json_t *usage_json(const dcl_usage *usage);
json_t *unused_json(const dcl_unused *unused);
