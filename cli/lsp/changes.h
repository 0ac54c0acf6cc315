/* What the editor says has changed in a text. The text is UTF-8, and stays terminated. */
#pragma once

#include "file.h"
#include "lsp/position.h"

/* Nothing happens if `whole` has no bytes. */
void changes_replace(file_content *text, dcl_text whole);

/* Applies a list of TextDocumentContentChangeEvent. One that is malformed changes nothing. */
void changes_apply(file_content *text, const json_t *changes, dcl_unit unit);
