/* What the commands that answer a question about a design share. */
#pragma once

#include "options.h"

/* Complains of a format that is only for findings. */
bool answer_format(const options *chosen, const char *command, bool *is_json);

/* Prints it, and frees it. */
void answer_print_json(json_t *answer);

void answer_print_notices(const dcl_notice *const *notices, size_t count);
