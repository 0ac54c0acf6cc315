/* The rules of the group "Classes". */
#pragma once

#include "rules/check.h"

/* ---- name.c ---- */

void dcl_check_name(dcl_check *check, const dcl_file_record *record);

/* ---- class.c ---- */

/* Whether the class has this baseclass, or would have once another finding is mended. */
bool dcl_class_means_baseclass(dcl_check *check, const dcl_class *class, dcl_text name);

/* The class's own baseclass that a wrong name most likely means; an empty text if none. */
dcl_text dcl_class_nearest_baseclass(const dcl_class *class, dcl_text name);

void dcl_check_class(dcl_check *check, const dcl_class *class);

/* ---- bonuses.c ---- */

void dcl_check_bonuses(dcl_check *check, const dcl_class *class);
