/* A design's code page. The linter's text is in it; all that the workspace says is UTF-8. */
#pragma once

#include "workspace/files/converter.h"
#include "workspace/state.h"

/* It lives as long as the workspace. */
dcl_code_page *dcl_code_page_named(dcl_workspace *workspace, const char *name);
void dcl_code_pages_release(dcl_workspace *workspace);

/* Both give terminated text. */
dcl_text dcl_code_page_decode(dcl_workspace *workspace, dcl_code_page *code_page, dcl_arena *arena,
                              dcl_text text);

/* NULL if the code page lacks one of the characters. */
const char *dcl_code_page_encode(dcl_workspace *workspace, dcl_code_page *code_page,
                                 dcl_arena *arena, const char *utf8);
