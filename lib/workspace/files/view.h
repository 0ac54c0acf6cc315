/*
 * The host's files with the buffers laid over them. The host is asked each thing once, until the
 * view is forgotten; entries and folders last that long.
 */
#pragma once

#include "workspace/files/path.h"

typedef struct dcl_folder_entry dcl_folder_entry;
typedef DCL_VECTOR(dcl_folder_entry *) dcl_folder_entries;

/* A folder, however it is reached. It need not exist. */
typedef struct dcl_folder {
    const char *path; /* as it was first spelt */
    const char *real;
    const char *key; /* the same for every spelling */
    bool is_listed;
    dcl_folder_entries entries;

    /* For other files to remember their answers in. */
    struct dcl_design_files *design;
    struct dcl_pieces *pieces;
    bool is_searched_for_settings;
    dcl_folder_entry *settings;
} dcl_folder;

/* How a file starts. */
typedef struct dcl_opening {
    dcl_kind header;
    bool has_records; /* but no header */
} dcl_opening;

/* A name in a folder. It need not exist. */
struct dcl_folder_entry {
    const char *path; /* as it was first spelt */
    const char *name;
    const char *key; /* the same for every spelling */
    dcl_folder *folder;
    struct dcl_overlay *overlay;
    bool is_listed, has_status, has_opening;
    dcl_entry_status on_disk;
    dcl_opening opening;
};

/* It changes whenever a file's content may have. */
typedef struct dcl_stamp {
    dcl_entry_type type;
    uint64_t size, modified, revision;
} dcl_stamp;

dcl_folder *dcl_view_folder(dcl_workspace *workspace, const char *path);

/* NULL above the root. */
dcl_folder *dcl_view_above(dcl_workspace *workspace, const dcl_folder *folder);

dcl_folder_entry *dcl_view_entry(dcl_workspace *workspace, const char *path);
dcl_folder_entry *dcl_view_entry_in(dcl_workspace *workspace, dcl_folder *folder, const char *name);
const char *dcl_view_real_path(dcl_workspace *workspace, const dcl_folder_entry *entry);

dcl_entry_type dcl_view_type(dcl_workspace *workspace, dcl_folder_entry *entry);
dcl_stamp dcl_view_stamp(dcl_workspace *workspace, dcl_folder_entry *entry);
bool dcl_stamp_equal(dcl_stamp a, dcl_stamp b);

/* In the byte order of their names. */
dcl_folder_entries dcl_view_list(dcl_workspace *workspace, dcl_folder *folder);

/* The file that has this name in any letter case, or NULL. The exact one comes first. */
dcl_folder_entry *dcl_view_find(dcl_workspace *workspace, dcl_folder *folder, const char *name);

/* Both give NULL, or a static reason that can follow "cannot read FILE: ". */
const char *dcl_view_obstacle(dcl_workspace *workspace, dcl_folder_entry *entry);
const char *dcl_view_read(dcl_workspace *workspace, dcl_folder_entry *entry, dcl_arena *arena,
                          dcl_text *content);

dcl_opening dcl_view_opening(dcl_workspace *workspace, dcl_folder_entry *entry);

/* How some files would start if they were joined. */
dcl_opening dcl_view_joined_opening(dcl_workspace *workspace, dcl_folder_entry *const *entries,
                                    uint32_t count);

/* NULL bytes take the buffer away. */
void dcl_view_set_buffer(dcl_workspace *workspace, const char *path, dcl_text content);

/* Changes a file's stamp, whatever the disk says. */
void dcl_view_mark_changed(dcl_workspace *workspace, const char *path);

/* It cannot fail. */
void dcl_view_forget(dcl_workspace *workspace);
void dcl_view_release(dcl_workspace *workspace);
