/* Words of explanation that stand after a value, as they do all through the tutorial's examples. */
#pragma once

#include "rules/check.h"

/* Explanations pasted after a class's values, among the findings from `first` on. */
void dcl_check_pasted_prose(dcl_check *check, const dcl_class *class, uint32_t first);

/* Offers to move the end of a value, from `remark` on, to a comment line above. */
void dcl_offer_remark_move(dcl_check *check, dcl_finding *finding, const dcl_field *field,
                           dcl_text remark);

/* What follows the first word of a value, from where it reads like a sentence; may be empty. */
dcl_text dcl_find_prose(dcl_text value);

/* Whether a value is this name and then prose. */
bool dcl_is_explained_name(dcl_text value, dcl_text name);

/* Whether text starts like a word, where a number or nothing was due. */
bool dcl_is_prose(dcl_text text);
