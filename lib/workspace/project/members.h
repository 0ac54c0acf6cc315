/* Which files a project reads, and what each is to it. */
#pragma once

#include "workspace/settings/config.h"

/* A file that was asked for by name. */
typedef struct dcl_target {
    const char *path;
    dcl_kind kind;
    dcl_role role;
} dcl_target;

/* What a project was asked for. It lives in the workspace's arena. */
typedef struct dcl_request {
    dcl_scope scope; /* DCL_SCOPE_DESIGN, or what its targets were added with */
    const char *folder, *settings_folder, *home;
    DCL_VECTOR(dcl_target) targets;
    bool wants_levels; /* although checking its targets does not need them */
} dcl_request;

typedef struct dcl_member {
    dcl_file file;
    const char *key;
    dcl_folder_entry *entry; /* of the view in which it was listed */
    bool stands_in;          /* for other files of its kind in the design, which are not loaded */
    bool only_lends;         /* its names: it is not reported on, or is a .dat file beside a text */

    dcl_arena *content_arena; /* NULL until it has been read */
    dcl_stamp stamp;
} dcl_member;

typedef DCL_VECTOR(dcl_member) dcl_member_list;

typedef struct dcl_members {
    dcl_arena *arena;
    dcl_member_list files;
    uint32_t listed_count; /* the files after these are new in a pending change, and not on disk */
    dcl_member_list misnamed; /* databases that the editor will not find, which are not read */
    dcl_table by_path, by_key;
    bool leaves_levels_out;
} dcl_members;

/* A level or game.dat. */
static inline bool dcl_file_is_level(const dcl_file *file)
{
    return file->kind == DCL_KIND_NONE;
}

/* Their arena is temporary, and none has been read. */
dcl_members dcl_members_list(dcl_workspace *workspace, const dcl_request *request,
                             const dcl_config *config);

/* Adds a file that a pending change makes. Other members may move. */
dcl_member *dcl_members_add_new(dcl_workspace *workspace, dcl_members *members, dcl_file file);

/* Whether they are the same file in the same part. */
bool dcl_member_equal(const dcl_member *a, const dcl_member *b);

/* The new files of `a` do not count. */
bool dcl_members_equal(const dcl_members *a, const dcl_members *b);

/* NULL if there is none. */
dcl_member *dcl_members_by_path(const dcl_members *members, const char *path);
dcl_member *dcl_members_by_key(const dcl_members *members, const char *key);
