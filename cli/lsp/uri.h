/* `file:` URIs. Each result is the caller's to free. */
#pragma once

#include "system/system.h"

/* NULL if it names no file, as `untitled:1` does not. */
char *uri_to_path(const char *uri);

/* Without its last part. */
char *uri_folder(const char *uri);

/* Adds a relative path to a folder's URI, which keeps the editor's own spelling. */
char *uri_join(const char *folder, const char *path);
