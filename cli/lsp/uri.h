/* `file:` URIs. Each result is the caller's to free. */
#pragma once

#include "system/system.h"

/* NULL if it names no file, as `untitled:1` does not. */
char *uri_to_path(const char *uri);

/* Adds a relative path to a folder's URI. */
char *uri_join(const char *folder, const char *path);

/* The URI of `path`, in the editor's own spelling as far as it runs along with a known pair. */
char *uri_beside(const char *known_uri, const char *known_path, const char *path);
