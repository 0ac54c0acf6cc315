/* Where a finding is, in a form that outlives its document. */
#pragma once

#include <dclint/levels.h>
#include <other_games.h>

#include "encoding.h"

/* Part of one source line: what stands before the marked text, that text, and what follows. */
typedef struct excerpt {
    char *parts[3];
    size_t lengths[3];
    uint32_t line; /* for its margin */
} excerpt;

typedef struct report_place {
    const char *file; /* one copy for all its places; NULL where there is no place */
    uint32_t line, column, end_line, end_column;
    excerpt *source;  /* only for a format that shows it */
    game_bytes bytes; /* in a binary file, where a record counts as a line and a byte as a column */
    dcl_site event;   /* without its `words` and `character`; `event_type` is NULL in no event */
    uint32_t listed_at; /* in a level's listing, which tells apart the places of one line */
} report_place;

/* The last column worked out, to go on from: a long line may have many findings. */
typedef struct column_memo {
    const char *file;
    uint32_t line_start, offset, column;
} column_memo;

report_place place_of(column_memo *memo, const char *file, dcl_location location,
                      encoding *code_page, bool has_source);
report_place place_of_bytes(const char *file, game_bytes bytes);
void place_free(report_place *place);
