/* All that the editor has open, and the designs that those texts and folders belong to. */
#pragma once

#include <time.h>

#include "lsp/design.h"
#include "options.h"

/* A folder that the editor has open. */
typedef struct open_folder {
    char *uri, *path;
    design *home; /* NULL unless it is a design's */
} open_folder;

typedef enum { LOOK_NOT_NEEDED, LOOK_IF_CHEAP, LOOK_NOW } disk_look;

typedef struct session {
    const client *editor;
    dcl_workspace *workspace;
    buffer_list buffers; /* sorted by URI */
    LIST(open_folder) folders;
    LIST(design *) designs;

    /* What the next catching up must do. */
    bool is_behind;
    disk_look wanted_look;
    time_t last_look;
    buffer_list changed;
} session;

session session_new(const options *chosen, const client *editor);
void session_free(session *all);

/* NULL if it is not open. */
buffer *session_buffer(const session *all, const json_t *uri);

/* These only take note. The first is for the parameters of `initialize`. */
void session_note_folders(session *all, const json_t *params);
void session_note_change(session *all, buffer *open);
void session_look_at_disk(session *all, disk_look wanted);
void session_did_open(session *all, const json_t *params);
void session_did_change(session *all, const json_t *params);
void session_did_save(session *all, const json_t *params);
void session_did_close(session *all, const json_t *params);
void session_did_change_watched_files(session *all, const json_t *params);
void session_did_change_folders(session *all, const json_t *params);

/* Checks what has changed, and sends the diagnostics that are news or are waited for. */
void session_catch_up(session *all);
