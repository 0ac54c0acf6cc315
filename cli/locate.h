/* Finding designs, and the files that hold their databases. */
#pragma once

#include "path.h"

/* By its id, its noun or its file's stem, in any case; DCL_KIND_NONE if unknown. */
dcl_kind kind_named(const char *name);

/* The ids, for a message. */
const char *kind_choices(void);

/* A database's place in its design. */
typedef struct location {
    dcl_kind kind; /* DCL_KIND_NONE if the path does not say */
    dcl_role role;
    char *folder; /* of the design; the caller frees it */
} location;

/* What a path says by its standard name or its fragment folder. The file need not exist. */
location locate_file(const char *path);

/* The kind whose fragments a folder holds, if any. */
dcl_kind locate_fragment_folder(const char *folder);

/* Adds the paths of the files that `copy FOLDER\*txt` would join. */
void locate_fragments(const char *folder, string_list *paths);

typedef struct database_files {
    char *text, *saved; /* or NULL */
    string_list fragments;
} database_files;

typedef struct design_files {
    database_files of[KIND_COUNT];
} design_files;

/* Returns whether the folder holds any database. `files` must be freed either way. */
bool locate_design(const char *folder, design_files *files);
void design_files_free(design_files *files);

/* Adds every folder at or below `root` that holds a database, each once. */
void locate_designs(const char *root, string_list *folders);
