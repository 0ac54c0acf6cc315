/* Paths by the rules of the workspace's files: see base/path.h. A new one lasts until the call
 * ends. */
#pragma once

#include "base/path.h"
#include "workspace/state.h"

size_t dcl_path_root_length(const dcl_workspace *workspace, const char *path);
const char *dcl_path_join(dcl_workspace *workspace, const char *folder, const char *name);
const char *dcl_path_name(const dcl_workspace *workspace, const char *path);
const char *dcl_path_folder(dcl_workspace *workspace, const char *path);

/* The folder above a folder, which may be `.` or `..`. */
const char *dcl_path_parent(dcl_workspace *workspace, const char *folder);

/* Users write either separator, and the same settings must work on every system. */
char *dcl_path_with_slashes(dcl_workspace *workspace, const char *path);

/* The way from one real path to another. */
const char *dcl_path_relative(dcl_workspace *workspace, const char *folder, const char *path);

/*
 * A path may be any bytes, and JSON may not. Each byte that is no part of a UTF-8 character becomes
 * U+FFFD and two hexadecimal digits, so that different paths stay different.
 */
const char *dcl_path_as_utf8(dcl_workspace *workspace, const char *path);
const char *dcl_path_from_utf8(dcl_workspace *workspace, const char *utf8);
