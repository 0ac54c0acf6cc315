/* What the levels and game.dat of a design name, and the scripts in their events. */
#pragma once

#include "binary/level.h"
#include "design/design.h"
#include "script/source.h"

typedef struct dcl_levels {
    const dcl_level_file *game; /* NULL unless game.dat has been read */
    /* game.dat and the levels that it lists; without it, every level */
    DCL_VECTOR(const dcl_level_contents *) files;
    bool is_whole;    /* game.dat and each level that it lists were read: no event is unseen */
    bool hides_names; /* the design has a file that may hold names, and that was not read */
} dcl_levels;

/* It is quick, as each file is read when it is added. It lasts until a document changes. */
dcl_levels dcl_design_levels(const dcl_design *design, dcl_arena *arena);

typedef struct dcl_level_cursor {
    uint32_t file, entry;
} dcl_level_cursor;

/* The next name or script that is not idle, or NULL. The cursor starts zeroed. */
const dcl_level_entry *dcl_levels_next(const dcl_levels *levels, dcl_level_cursor *cursor);

/* For an entry of DCL_LEVEL_SCRIPT. */
dcl_script_source dcl_level_script(const dcl_level_entry *entry);
