/* A text that is open in the editor. */
#pragma once

#include "file.h"
#include "locate.h"
#include "lsp/position.h"

typedef struct buffer {
    char *uri;
    file_content text; /* UTF-8, and terminated */
    json_int_t version;
    uint64_t revision; /* tells this text from every other that the server has held */

    /* Set by buffer_locate(). */
    location where; /* no kind if it is no database; no folder if it is no file */
    char *path, *folder_uri;
    bool is_in_place; /* it is the file that the design's folder has for its kind, or a fragment */

    json_t *published; /* the diagnostics that the editor has; NULL if it is owed some */
} buffer;

typedef LIST(buffer *) buffer_list;

buffer *buffer_new(const char *uri);
void buffer_free(buffer *open);

/* Applies a TextDocumentContentChangeEvent. One that is malformed changes nothing. */
void buffer_change(buffer *open, const json_t *change, dcl_unit unit);

/* Works out which database it is, and of which design. */
void buffer_locate(buffer *open);

/* How the editor will save a text, which the text itself does not tell. */
typedef struct storage {
    const char *mark; /* a byte-order mark that the editor hides, or "" */
    bool is_utf8;
} storage;

#define UTF8_MARK "\xEF\xBB\xBF"

/* Judges by the file on disk. `shown` is the open text, or empty for a file that is not open. */
storage storage_of(dcl_text on_disk, const char *shown, encoding *page);
