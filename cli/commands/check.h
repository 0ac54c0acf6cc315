#pragma once

#include "options.h"

/* What a check leaves for a person to decide. */
typedef struct check_sequel {
    size_t finding_count, fix_count;
    string_list homes; /* of the designs */
} check_sequel;

/*
 * `dclint PATH...`. With a `sequel` to fill in, the report does not speak of options, as whoever
 * reads it has no command line.
 */
int check_paths(const options *chosen, char **paths, size_t count, check_sequel *sequel);
