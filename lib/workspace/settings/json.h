/* Reading the JSON files that designers edit. */
#pragma once

#include "workspace/files/view.h"

/*
 * Puts the object that a file holds in `workspace->json`. Gives NULL, or a line that names the file
 * as `path`, the place and the cure.
 */
const char *dcl_json_read(dcl_workspace *workspace, dcl_folder_entry *file, const char *path);

/* NULL, or a line on a `version` that is not this one. */
const char *dcl_json_check_version(dcl_workspace *workspace, const char *path, json_int_t version);

/* `workspace->json` as terminated text, in a style of Jansson's. */
dcl_text dcl_json_print(dcl_workspace *workspace, size_t style, dcl_arena *arena);
