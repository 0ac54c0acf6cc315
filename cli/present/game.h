/* The design in play, as `table`, `show` and `dump` see it. */
#pragma once

#include <dclint/play.h>

#include "encoding.h"

typedef struct game {
    encoding *page;
    dcl_result *play; /* NULL for a file of other records than classes, baseclasses and races */
    const dcl_source *file; /* the one whose records are wanted, if any */
    dcl_result *records;
} game;

/* `document` may be NULL. It complains on failure. The game must be closed either way. */
bool game_open(game *design, encoding *page, dcl_linter *linter, const dcl_document *document);
void game_close(game *design);

typedef LIST(size_t) position_list;

static inline const dcl_playable *game_playable(const game *design, dcl_kind kind, size_t position)
{
    return dcl_result_playable(design->play, kind, position);
}

dcl_pairing game_pairing(const game *design, size_t race, size_t class);

/* The first of the three databases that is not at hand, or DCL_KIND_NONE. */
dcl_kind game_lacks(const game *design);

/* Where the game has this very record, or SIZE_MAX. */
size_t game_find(const game *design, const dcl_record *record);

/* A pair's level caps, such as "7/any", to free. */
char *game_caps(const game *design, size_t race, size_t class);

/* What a cap of 0 is shown as. */
#define BROKEN_CAP "broken"
