/* The design in play, as its presenters see it. */
#pragma once

#include "base/place.h"
#include "dclint/play.h"
#include "workspace/files/converter.h"

typedef struct in_play {
    dcl_code_page *code_page;
    dcl_result *play; /* NULL for a file of other records than classes, baseclasses and races */
    const dcl_source *file; /* the one whose records are wanted, if any */
    const char *folder;     /* where they are those of all its fellow fragments too */
    dcl_result *records;
} in_play;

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

/* The line on which a location starts, from 1. */
static inline uint32_t line_of(dcl_location place)
{
    return dcl_location_line(place);
}
