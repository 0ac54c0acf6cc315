/* All that the editor has open, and the designs that those texts belong to. */
#pragma once

#include "lsp/design.h"

typedef struct workspace {
    const options *chosen;
    FILE *output;
    dcl_unit unit;
    buffer_list buffers;
    LIST(design *) designs;
    uint64_t revisions;
} workspace;

void workspace_free(workspace *all);

/* NULL if it is not open. */
buffer *workspace_buffer(const workspace *all, const json_t *uri);

/* The design that answers questions about a buffer; NULL if it is no database. */
design *workspace_design(const workspace *all, const buffer *open);

/* Catches up with the buffers and the disk, and sends the diagnostics that have changed. */
void workspace_refresh(workspace *all);

/* The notifications of these names. A refresh must follow each. */
void workspace_did_open(workspace *all, const json_t *params);
void workspace_did_change(workspace *all, const json_t *params);
void workspace_did_save(workspace *all, const json_t *params);
void workspace_did_close(workspace *all, const json_t *params);
void workspace_did_change_watched_files(workspace *all, const json_t *params);
