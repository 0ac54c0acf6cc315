/* Paths as text, by the rules of the workspace's files. A new one lasts until the call ends. */
#pragma once

#include "workspace/state.h"

/* Of the start that has nothing above it, such as `/`, `C:`, `C:/` or `//server/share/`; or 0. */
size_t dcl_path_root_length(const dcl_workspace *workspace, const char *path);

/* A name in the folder `.` stays bare, and an absolute one stays as it is. */
const char *dcl_path_join(dcl_workspace *workspace, const char *folder, const char *name);
const char *dcl_path_name(const dcl_workspace *workspace, const char *path);

/* `.` for a bare name. */
const char *dcl_path_folder(dcl_workspace *workspace, const char *path);

/* The folder above a folder, which may be `.` or `..`. */
const char *dcl_path_parent(dcl_workspace *workspace, const char *folder);

/* Whether it is more than "", `.` or `..`. */
bool dcl_path_is_plain_name(const char *name);

bool dcl_path_ends(const char *path, const char *ending_in_any_case);

/* Users write either separator, and the same settings must work on every system. */
char *dcl_path_with_slashes(dcl_workspace *workspace, const char *path);

/* These take real paths. What follows the folder, or NULL if the path is not below it. */
const char *dcl_path_below(const char *folder, const char *path);
const char *dcl_path_relative(dcl_workspace *workspace, const char *folder, const char *path);

/*
 * A path may be any bytes, and JSON may not. Each byte that is no part of a UTF-8 character becomes
 * U+FFFD and two hexadecimal digits, so that different paths stay different.
 */
const char *dcl_path_as_utf8(dcl_workspace *workspace, const char *path);
const char *dcl_path_from_utf8(dcl_workspace *workspace, const char *utf8);
