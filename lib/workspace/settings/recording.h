/* A baseline in the making. */
#pragma once

#include "workspace/settings/baseline.h"
#include "workspace/settings/config.h"

typedef struct dcl_recording {
    dcl_arena *arena;
    bool is_on;
    uint64_t revision;
    const char *path, *folder; /* the folder is real */
    dcl_map files;
    const char *obstacle; /* why it must not be written, or NULL */
    const char *advice;   /* how to put it to use, or NULL */
    dcl_change change;
} dcl_recording;

/* NULL unless findings are being recorded. */
dcl_recording *dcl_recording_of(const dcl_workspace *workspace);

/* Notes whether later runs on the design in this folder will find the baseline. */
void dcl_recording_enter(dcl_workspace *workspace, const dcl_config *config, const char *folder);

/* To record a file's findings anew, forget the file and then add each one. */
void dcl_recording_forget(dcl_workspace *workspace, const dcl_folder_entry *file);
void dcl_recording_add(dcl_workspace *workspace, const dcl_folder_entry *file,
                       const dcl_finding *finding);

/* Does nothing unless findings are being recorded. */
void dcl_recording_obstruct(dcl_workspace *workspace, const char *static_reason);
void dcl_recording_overflow(dcl_workspace *workspace);

void dcl_recording_release(dcl_workspace *workspace);
