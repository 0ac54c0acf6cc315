/* Paths as text. By the rules of Windows they may have drives, shares and backslashes. */
#pragma once

#include "base/text.h"

static inline bool dcl_path_is_separator(char c, bool is_windows)
{
    return c == '/' || (c == '\\' && is_windows);
}

typedef struct dcl_path_parts {
    size_t root_length; /* of a start such as `/`, `C:`, `C:/` or `//server/share/`; or 0 */
    dcl_text folder;    /* `.` for a bare name */
    const char *name;
} dcl_path_parts;

dcl_path_parts dcl_path_split(const char *path, bool is_windows);

/*
 * `out` needs room for both and two bytes more, and is given back. A name in the folder `.` stays
 * bare, and one that has a root stays as it is.
 */
char *dcl_path_write_joined(char *out, const char *folder, const char *name, bool is_windows);

/* Whether it is more than "", `.` or `..`. */
bool dcl_path_is_plain_name(const char *name);

bool dcl_path_ends(const char *path, const char *ending_in_any_case);

/* Of two real paths: what follows the folder, or NULL if the path is not below it. */
const char *dcl_path_below(const char *folder, const char *path);
