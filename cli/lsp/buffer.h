/* A text that is open in the editor. */
#pragma once

#include <dclint/workspace.h>

#include "file.h"
#include "lsp/position.h"

/* How the editor will save a text, which the text itself does not tell. */
typedef struct storage {
    const char *mark; /* a byte-order mark that the editor hides, or "" */
    bool is_utf8;
} storage;

typedef struct buffer {
    char *uri;
    char *path; /* the URI again, for a text that is no file */
    bool is_file;
    file_content text; /* UTF-8, and terminated */
    json_int_t version;

    /* Set by buffer_lay(). */
    storage stored;  /* its `mark` is NULL until the file has been looked at */
    char *code_page; /* that the text was put into; NULL if it is all ASCII */
    bool is_lossy;   /* it has a character that the code page lacks */

    /* For the session. */
    struct design *home;  /* NULL if it is no database */
    struct design *alone; /* for a joined file, whose findings `home` gives to its fragments */
    bool is_changed;
} buffer;

typedef LIST(buffer *) buffer_list;

buffer *buffer_new(const char *uri);
void buffer_free(buffer *open);

/* Gives the workspace the bytes that saving would write, so that it finds what the command will. */
dcl_status buffer_lay(buffer *open, dcl_workspace *workspace);

/* Takes them away again. */
void buffer_lift(const buffer *open, dcl_workspace *workspace);

bool buffer_is_saved_as_utf8(const buffer *open);

/* Whether the settings now name another code page than the one that it was laid in. */
bool buffer_has_wrong_code_page(const buffer *open, dcl_workspace *workspace);

/* Judges by the file on disk. `shown` is the open text, or empty for a file that is not open. */
storage storage_of(dcl_text on_disk, const char *shown, encoding *code_page);
