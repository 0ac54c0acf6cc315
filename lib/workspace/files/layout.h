/* Finding designs, and the files that hold their databases. */
#pragma once

#include "workspace/files/view.h"

typedef struct dcl_database_files {
    dcl_folder_entry *text, *saved;    /* or NULL */
    dcl_folder_entry *doubled;         /* as in classes.txt.txt; or NULL */
    dcl_folder_entry *fragment_folder; /* or NULL */
    dcl_folder_entries fragments;
} dcl_database_files;

typedef struct dcl_design_files {
    bool has_any;
    dcl_database_files of[DCL_KIND_COUNT];
    dcl_folder_entries levels; /* with game.dat */
} dcl_design_files;

const dcl_design_files *dcl_layout_design(dcl_workspace *workspace, const char *folder);

/* The files that `copy FOLDER\*txt` would join. */
dcl_folder_entries dcl_layout_texts(dcl_workspace *workspace, const char *folder);

/* The kind whose fragments a folder holds, if any. */
dcl_kind dcl_layout_fragment_kind(dcl_workspace *workspace, const char *folder);

/* A database's place in its design. */
typedef struct dcl_place {
    dcl_kind kind; /* DCL_KIND_NONE for a level or game.dat, or if the path does not say */
    dcl_role role;
    const char *folder; /* of the design */
    bool is_in_design;  /* checking the design checks this file */
} dcl_place;

/* What a path says by its standard name or its fragment folder. The file need not exist. */
dcl_place dcl_layout_place(dcl_workspace *workspace, const char *path);

typedef DCL_VECTOR(const char *) dcl_path_list;

typedef struct dcl_search {
    dcl_path_list designs;
    dcl_path_list databases; /* whole ones, collected in a folder such as `classes` */
    dcl_path_list folders;   /* all but those of fragments, the root first */
} dcl_search;

/* All that is at or below a folder, each once. */
dcl_search dcl_layout_search(dcl_workspace *workspace, const char *root);

/* The folder that the option `design` means, or NULL. It fails if there is no such folder. */
const char *dcl_layout_chosen_design(dcl_workspace *workspace);
