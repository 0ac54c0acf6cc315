/* A class's baseclasses, hit dice, strength, equipment and special abilities. */
#pragma once

#include "rules/check.h"

/* Whether the class has this baseclass, or would have once another finding is mended. */
bool dcl_class_means_baseclass(dcl_check *check, const dcl_class *class, dcl_text name);

/* The class's own baseclass that a wrong name most likely means; an empty text if none. */
dcl_text dcl_class_nearest_baseclass(const dcl_class *class, dcl_text name);

void dcl_check_class(dcl_check *check, const dcl_class *class);
