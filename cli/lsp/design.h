/* One design in a linter that stays alive, kept in step with the open buffers and the disk. */
#pragma once

#include "lsp/buffer.h"
#include "lsp/settings.h"

typedef struct design_file {
    project_file file;
    entry_status on_disk; /* when it was loaded */
    const buffer *open;   /* or NULL */
    uint64_t revision;    /* of the buffer, when it was loaded; 0 if it came from disk */
    storage stored;
    bool is_lossy;   /* the buffer has a character that the code page lacks */
    bool is_stale;   /* load it again, whatever the disk's times say */
    bool is_listed;  /* it was met in the current refresh */
    bool is_excused; /* the user has been told of its failure */
    char *decoded;   /* for the map of a file that is not open */
    text_map map;
} design_file;

typedef struct design {
    char *folder, *folder_uri; /* NULL for a text that is no file */
    /* A buffer that stands for its whole database, as a file named to the command does; or NULL. */
    const buffer *alone;
    dcl_unit unit;
    settings current;
    encoding utf8;
    LIST(design_file *) files; /* sorted by path */
    bool displaces;            /* `alone` stands in for files of the design */
    bool has_fragments[KIND_COUNT];
    const design_file *broken_fragment[KIND_COUNT]; /* it keeps its database out of the linter */

    dcl_result *result;                 /* NULL once anything has changed */
    LIST(const dcl_finding *) findings; /* those in `result` that the baseline does not accept */
    char *check_failure;
    bool is_needed; /* for the workspace */
} design;

design *design_new(const buffer *open, bool is_alone, dcl_unit unit);
void design_free(design *loaded);

/* Loads whatever has changed, and no more. No other call is safe between an edit and this one. */
void design_refresh(design *loaded, const options *chosen, const buffer_list *buffers);

/* Makes `findings` current. Returns whether that took a new check. */
bool design_check(design *loaded);

/* Takes back what dcl_linter_fix() did to the linter. */
void design_restore(design *loaded);

/* Has files of this name read again, for a change too quick to show in their times. */
void design_doubt(design *loaded, const char *name);

/* NULL if the buffer is no part of the design. */
design_file *design_file_of(const design *loaded, const buffer *open);
design_file *design_file_at(const design *loaded, const dcl_document *document);

/* NULL if the file is not in the linter. */
const dcl_document *design_document(const design *loaded, const design_file *file);

text_map *design_map(design *loaded, design_file *file);

/* The caller frees it. */
char *design_uri(const design *loaded, const design_file *file);

/* The protocol's Location. */
json_t *design_location(design *loaded, dcl_location where);

/* The library's text as a JSON string. */
json_t *design_string(design *loaded, dcl_text bytes);
