#pragma once

#include "report/report.h"

/* One finding, as --format=json gives it. */
json_t *report_item_json(const report_item *item);
