/* What the game makes of a design, as JSON. */
#pragma once

#include "present/game.h"

/* An array of names. */
json_t *alignments_json(unsigned alignments);
json_t *names_json(encoding *page, const dcl_text *names, size_t count);

/* Prints every race with every class. */
void print_table_json(const game *design);

/* For `dump`: a class's races, a race's classes, or a baseclass's levels. */
json_t *playable_json(const game *design, dcl_kind kind, size_t position);
