#pragma once

#include "options.h"

/* `dclint export FOLDER`. It says how to undo that only to one who has a command line. */
int export_design(const options *chosen, const char *folder, bool has_command_line);

/* How many files that would write. It says nothing, whatever is wrong. */
size_t export_count(const options *chosen, const char *folder);
