/* Follows a layout through the payload of a level or game.dat, and picks out what it names. */
#pragma once

#include "binary/level_layout.h"
#include "binary/stream.h"

typedef struct dcl_level_string {
    dcl_level_field field;
    dcl_text text, parameter;
    bool has_meaning;
    dcl_level_meaning meaning;
    uint32_t site; /* DCL_NONE for the Fix spells, which lie in none */
} dcl_level_string;

typedef struct dcl_level_walk {
    dcl_stream stream;
    bool has_plain_strings; /* each with its length, where game.dat numbers them */
    int32_t variables[DCL_VARS];
    dcl_text site_name;
    dcl_level_file *file;

    /* In the stream's arena. The sites are those that hold a string, and have no `words` yet. */
    DCL_VECTOR(dcl_level_string) strings;
    DCL_VECTOR(dcl_site) sites;
} dcl_level_walk;

/* Uses up the stream exactly, or fails. Fills in the file's `lists`. */
void dcl_level_walk_all(dcl_level_walk *walk);

_Noreturn void dcl_level_fail_too_many(dcl_arena *arena);
