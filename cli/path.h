/* Paths by this system's rules: see base/path.h. Each new one is the caller's to free. */
#pragma once

#include "base/path.h"
#include "system/system.h"

char *path_join(const char *folder, const char *name);
const char *path_name(const char *path);
char *path_folder(const char *path);
bool path_is_separator(char c);
bool path_is_absolute(const char *path);

/* With `/` between its parts, and `%FF` for what a URI cannot hold. `plain` has more that it can.
 */
char *path_escape(const char *path, const char *plain);

/* A command for the user to type, in backticks, with the folder unless that is `.`. */
char *path_in_command(const char *command, const char *folder);

/* Absolute, with links resolved and `/` between the parts; NULL if it does not exist. */
char *path_real(const char *path);
