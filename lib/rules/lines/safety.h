/* Whether a fix that makes a rejected line count can do harm. */
#pragma once

#include "rules/report.h"

/*
 * For a fix after which `field`, which has a meant key, sets that key to `value`. It is safe only
 * if that leaves every other line and record as it was, and does what the line appears to say.
 */
dcl_safety dcl_safety_of_setting(const dcl_database *database, const dcl_field *field,
                                 dcl_text value);

/* For a fix after which the editor reads a line that a bad line ending had lost or garbled. */
dcl_safety dcl_safety_of_restoring(const dcl_database *database, uint32_t line);

/* For a fix that changes a list of numbers from `part` of its value on. */
dcl_safety dcl_safety_of_numbers(const dcl_database *database, const dcl_field *field,
                                 dcl_text part);

/* For a fix that turns the tutorial's `HitDiceBonus` into a `HitDiceLevelBonus`. */
dcl_safety dcl_safety_of_bonus(const dcl_database *database, const dcl_field *field);

/* For a fix that makes a comment of a special ability's bad entry, so that the rest is read. */
dcl_safety dcl_safety_of_reading_on(const dcl_database *database, const dcl_field *field);
