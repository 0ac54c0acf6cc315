/* Line endings, NULs and encodings: what a text editor does not show. */
#pragma once

#include "rules/check.h"

void dcl_check_bytes(dcl_check *check);
