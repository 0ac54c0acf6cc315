/* Paths by this system's rules: see base/path.h. Each new one is the caller's to free. */
#pragma once

#include "base/path.h"
#include "system/system.h"

char *path_join(const char *folder, const char *name);
const char *path_name(const char *path);
char *path_folder(const char *path);
bool path_is_separator(char c);
bool path_is_absolute(const char *path);

/* Absolute, with links resolved and `/` between the parts; NULL if it does not exist. */
char *path_real(const char *path);
