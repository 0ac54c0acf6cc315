/* Where one fragment ends and the next begins in the middle of a line. */
#pragma once

#include "model/database.h"

typedef struct dcl_seam {
    uint32_t line;
    dcl_location place;     /* empty; in its file, that is the end of the first fragment */
    dcl_text before, after; /* the line's two sides */
} dcl_seam;

/* False unless this piece ends inside a line. */
bool dcl_seam_after(const dcl_database *database, uint32_t piece, dcl_seam *seam);

/* Whether the next fragment opens with a `\(BEGIN)`, which the line then swallows. */
bool dcl_seam_swallows_begin(const dcl_seam *seam);

/* False unless the record is lost because a seam swallows its `\(BEGIN)`. */
bool dcl_seam_that_loses(const dcl_database *database, const dcl_file_record *record,
                         dcl_seam *seam);

/* The Ctrl-Z where `copy` stops reading a fragment, with all that follows. It may be empty. */
dcl_location dcl_piece_left_out(dcl_piece piece);

/* The names of the records that begin in some text, such as that. */
dcl_text_list dcl_names_in_text(dcl_arena *arena, dcl_location text);
