/* The design in play, as `table`, `show` and `dump` see it. */
#pragma once

#include "encoding.h"

/* Says why the linter's last call failed, and returns false. */
bool in_play_complain(encoding *code_page, const dcl_linter *linter);

/* `document` and `folder` may be NULL. It complains on failure. The game must be closed either way.
 */
bool in_play_open(in_play *design, encoding *code_page, dcl_linter *linter,
                  const dcl_document *document, const char *folder);
void in_play_close(in_play *design);

typedef LIST(size_t) position_list;

/* A pair's level caps, such as "7/any"; or "-", or why it cannot be played. To free. */
char *in_play_cell(const in_play *design, size_t race, size_t class);
