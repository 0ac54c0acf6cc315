/* What the game makes of a design, as JSON. */
#pragma once

#include "present/in_play.h"

/* An array of names. */
json_t *alignments_json(unsigned alignments);
json_t *names_json(encoding *code_page, const dcl_text *names, size_t count);

/* Prints every race with every class. */
void print_table_json(const in_play *design);

/* For `dump`: a class's races, a race's classes, or a baseclass's levels. */
json_t *playable_json(const in_play *design, dcl_kind kind, size_t position);
