/* Text between a code page and UTF-8. It needs no workspace, so the command and the page use it. */
#pragma once

#include "base/utf8.h"
#include "dclint/workspace.h"

/* It is opened on first use, which a check of ASCII text never makes. */
typedef struct dcl_code_page {
    const char *name;
    const dcl_codec *codec; /* NULL for the system's */
    void *opened;
} dcl_code_page;

#define DCL_UNKNOWN_CODE_PAGE "this system cannot convert from the encoding `%s`"

bool dcl_code_page_is_utf8(const dcl_code_page *code_page);
void dcl_code_page_close(dcl_code_page *code_page);

/*
 * As dcl_codec's `convert`. The result is `text` itself if that is ASCII, and otherwise lies in
 * `out`. Its bytes are NULL if the code page cannot be opened.
 */
dcl_text dcl_code_page_convert(dcl_code_page *code_page, bool from_utf8, dcl_text text, char *out,
                               bool *is_whole);

/* Where the character that holds the byte `at` starts, so that a cut there halves none. */
size_t dcl_code_page_letter_start(dcl_code_page *code_page, dcl_text text, size_t at);
