/* Names that work only until their database's text is imported. */
#pragma once

#include "rules/report.h"

/* For a name that is found. */
void dcl_check_survives_import(dcl_check *check, dcl_kind kind, dcl_text name, dcl_location place);
