/* The line that a report gives for a location. */
#pragma once

#include "dclint/levels.h"

/* In a level, that is the event's number. */
static inline uint32_t dcl_location_line(dcl_location place)
{
    const dcl_level_reference *in_level = dcl_location_level_reference(place);
    return in_level ? in_level->site->line
                    : dcl_document_locate(place.document, place.span.start, DCL_UNIT_BYTE).line;
}
