/* A level or game.dat, as the names and scripts that it holds. */
#pragma once

#include "base/level_name.h"
#include "syntax/document.h"

typedef enum {
    DCL_FIELD_NONE,
#define FIELD(constant, id, label) DCL_FIELD_##constant,
#include "binary/level_fields.def"
#undef FIELD
} dcl_level_field;

typedef struct dcl_level_entry {
    dcl_level_reference reference;
    dcl_level_field field;
    bool is_negated;        /* a trigger that asks for the party not to have it */
    dcl_location parameter; /* of a character's special ability; empty for the rest */
} dcl_level_entry;

/* A document's `level_file` points at the start of one. */
typedef struct dcl_level_contents {
    dcl_level_file file;
    const dcl_document *listing;
    DCL_VECTOR(dcl_level_entry) entries; /* in file order */
} dcl_level_contents;

/* Sets `level_file`, visiting every byte. Fails with DCL_UNREADABLE or DCL_OVER_LIMIT. */
void dcl_level_read(dcl_document *document);

/* NULL for any other document. */
static inline const dcl_level_contents *dcl_level_contents_of(const dcl_document *document)
{
    return (const dcl_level_contents *)document->level_file;
}
