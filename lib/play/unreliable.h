/*
 * A line that is rejected, is misread or names something unknown has a finding of its own. What it
 * was meant to set is then unknown, and no conclusion may rest on that.
 */
#pragma once

#include "play/roster.h"

/* For a race or a baseclass. Misspelt skills are added when the skills are indexed. */
dcl_unreliable_parts dcl_unreliable_parts_of(dcl_design *design, const dcl_database *database,
                                             const dcl_file_record *record);

/* Whether the line has a fault, or a name that is known to be missing. */
bool dcl_field_is_unreliable(dcl_design *design, const dcl_database *database,
                             const dcl_field *field);

/* A key that resembles none, as opposed to a remark, could have been meant as any. */
bool dcl_is_stray_key(const dcl_field *field);

/* Whether an early `\(END)` or a stray `\(BEGIN)` has cut off the rest of its lines. */
bool dcl_is_cut_short(const dcl_database *database, const dcl_file_record *record);

/* The use and the value that a line has, or was meant to have. */
dcl_key_use dcl_field_meant_use(const dcl_database *database, const dcl_field *field);
dcl_text dcl_field_intended_value(const dcl_database *database, const dcl_field *field);

/* Adds every value of a record that went wrong to a set, since any of them may have mattered. */
void dcl_add_unreliable_values(dcl_arena *arena, dcl_table *values, const dcl_database *database,
                               const dcl_file_record *record);
