/* One of the workspace's projects, with its files as the editor names and shows them. */
#pragma once

#include "lsp/buffer.h"
#include "lsp/client.h"

typedef struct design_file {
    char *path;
    const dcl_file *file; /* in the design's outcome, as are the findings */
    LIST(const dcl_finding *) findings;
    const buffer *open; /* or NULL */
    char *uri;          /* made on first need */

    text_map map;          /* likewise */
    char *bytes, *decoded; /* what the map borrows, so that it outlives an outcome */

    json_t *published; /* the diagnostics that the editor has, or NULL */
    bool is_touched;   /* they may be out of date */
    bool is_owed;      /* the editor waits for them, even if they are the same */
} design_file;

typedef struct design {
    const client *editor;
    dcl_workspace *workspace;
    dcl_project *project;
    const dcl_outcome *outcome;
    uint64_t revision; /* of the outcome */
    char *failure;     /* why that is empty, or NULL */
    char *code_page_name;
    encoding code_page, utf8;

    LIST(design_file *) files; /* sorted by path */
    LIST(design_file *) touched;
    char *known_uri, *known_path; /* show how the editor spells the design's folder */

    json_t *shown_notices; /* as keys */
    bool has_new_notices;
    size_t users; /* the session's buffers and folders that keep it loaded */
} design;

design *design_new(const client *editor, dcl_workspace *workspace, dcl_project *project);

/* Makes a user of one design a user of another. Either may be NULL. */
void design_hold(design **held, design *wanted);

/* Files that are not open get URIs in the spelling of the first pair that it is given. */
void design_learn_spelling(design *loaded, const char *uri, const char *path);

/* Takes its diagnostics out of the editor. */
void design_withdraw(design *loaded);
void design_free(design *loaded);

/*
 * Checks the project. Files that are new to it are looked for among `buffers`. This must follow any
 * change to the workspace, before the outcome is read.
 */
void design_update(design *loaded, const buffer_list *buffers);

/* For a buffer that is new or changed, or about to close. It may be of another design. */
void design_attach(design *loaded, const buffer *open);
void design_detach(design *loaded, const buffer *open);

void design_touch(design *loaded, design_file *held);

/* Takes over the diagnostics, and sends them if they are news or are owed. */
void design_publish(design *loaded, design_file *held, json_t *diagnostics);

/* NULL if it is no part of the design. */
design_file *design_file_named(const design *loaded, const char *path);
design_file *design_file_of(const design *loaded, const buffer *open);
design_file *design_file_at(const design *loaded, const dcl_document *document);

text_map *design_map(design *loaded, design_file *held);
const char *design_uri(const design *loaded, design_file *held);

/* The protocol's Range and Location. All that lies in a .dat file is at its top. */
json_t *design_range(design *loaded, dcl_location where);
json_t *design_location(design *loaded, dcl_location where);

/* The library's text as a JSON string. */
json_t *design_string(design *loaded, dcl_text bytes);
