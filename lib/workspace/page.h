/* A design's code page. The linter's text is in it; all that the workspace says is UTF-8. */
#pragma once

#include "workspace/state.h"

/* It is opened on first use, which a check of ASCII text never makes. */
typedef struct dcl_page {
    const char *name;
    bool is_utf8;
    void *opened;
} dcl_page;

/* It lives as long as the workspace. */
dcl_page *dcl_page_named(dcl_workspace *workspace, const char *name);
void dcl_pages_release(dcl_workspace *workspace);

bool dcl_page_is_ascii(dcl_text text);

/* Both give terminated text. */
dcl_text dcl_page_decode(dcl_workspace *workspace, dcl_page *page, dcl_arena *arena, dcl_text text);

/* NULL if the code page lacks one of the characters. */
const char *dcl_page_encode(dcl_workspace *workspace, dcl_page *page, dcl_arena *arena,
                            const char *utf8);
