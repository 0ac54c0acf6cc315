/* The design in play, as `table`, `show` and `dump` see it. */
#pragma once

#include <dclint/play.h>

#include "encoding.h"

typedef struct in_play {
    encoding *code_page;
    dcl_result *play; /* NULL for a file of other records than classes, baseclasses and races */
    const dcl_source *file; /* the one whose records are wanted, if any */
    const char *folder;     /* where they are those of all its fellow fragments too */
    dcl_result *records;
} in_play;

/* `document` and `folder` may be NULL. It complains on failure. The game must be closed either way.
 */
bool in_play_open(in_play *design, encoding *code_page, dcl_linter *linter,
                  const dcl_document *document, const char *folder);
void in_play_close(in_play *design);

typedef LIST(size_t) position_list;

static inline const dcl_playable *in_play_playable(const in_play *design, dcl_kind kind,
                                                   size_t position)
{
    return dcl_result_playable(design->play, kind, position);
}

dcl_pairing in_play_pairing(const in_play *design, size_t race, size_t class);

/* The first of the three databases that is not at hand, or DCL_KIND_NONE. */
dcl_kind in_play_lacks(const in_play *design);

/* Where the game has this very record, or SIZE_MAX. */
size_t in_play_find(const in_play *design, const dcl_record *record);

/* A pair's level caps, such as "7/any"; or "-", or why it cannot be played. To free. */
char *in_play_cell(const in_play *design, size_t race, size_t class);
