/* Copies of a database that have drifted apart: a joined file, and a .dat file. */
#pragma once

#include "rules/check.h"

void dcl_check_imported(dcl_check *check);

void dcl_check_joined(dcl_check *check);
