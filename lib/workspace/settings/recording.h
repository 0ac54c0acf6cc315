/* A baseline in the making. */
#pragma once

#include "workspace/project/members.h"
#include "workspace/settings/baseline.h"

typedef struct dcl_recording {
    dcl_arena *arena;
    bool is_on;
    uint64_t revision;
    const char *path, *folder; /* the folder is real */
    dcl_map files;
    const dcl_folder *only_design; /* if it is for one design, which may share the baseline */
    size_t replaced_count;         /* of the earlier findings, once it has been written */
    const char *obstacle;          /* why it must not be written, or NULL */
    const char *advice;            /* how to put it to use, or NULL */
    dcl_change change;
} dcl_recording;

/* NULL unless findings are being recorded. */
dcl_recording *dcl_recording_of(const dcl_workspace *workspace);

/* Notes whether later runs on the design in this folder will find the baseline. */
void dcl_recording_enter(dcl_workspace *workspace, const dcl_config *config, const char *folder);

/* One that lives in `arena`. It fails if the file is there, and is no baseline. */
dcl_recording dcl_recording_make(dcl_workspace *workspace, dcl_arena *arena, const char *path);

/* What the file holds so far; NULL if there is none. */
const dcl_baseline *dcl_recording_earlier(dcl_workspace *workspace, const char *path);

/* To record a file's findings anew, forget the file and then add each one. */
void dcl_recording_forget(dcl_recording *recording, const dcl_folder_entry *file);
void dcl_recording_forget_checked(dcl_recording *recording, const dcl_member_list *members);
void dcl_recording_add(dcl_workspace *workspace, dcl_recording *recording, const dcl_mark *mark);

/* The file to write. */
dcl_change dcl_recording_write(dcl_workspace *workspace, dcl_recording *recording);

/* Does nothing unless findings are being recorded. */
void dcl_recording_obstruct(dcl_workspace *workspace, const char *static_reason);
void dcl_recording_overflow(dcl_workspace *workspace);

void dcl_recording_release(dcl_workspace *workspace);
