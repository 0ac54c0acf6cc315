/* Paths as text. Each new one is the caller's to free. */
#pragma once

#include "system/system.h"

/* A name in the folder `.` stays bare, and an absolute one stays as it is. */
char *path_join(const char *folder, const char *name);
const char *path_name(const char *path);

/* `.` for a bare name. */
char *path_folder(const char *path);

/* The folder above a folder, which may be `.` or `..`. */
char *path_parent(const char *folder);

/* The way from a folder to a file, with `/` between the parts. */
char *path_relative(const char *folder, const char *path);
