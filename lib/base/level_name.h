/* What the name of a level's file, or of game.dat, says. */
#pragma once

#include "base/text.h"
#include "dclint/levels.h"

enum { DCL_NOT_A_LEVEL = -1, DCL_GAME_DAT = 0 };

/* The NNN of a path that ends in `LevelNNN.lvl`, or one of the above. Case does not count. */
static inline int dcl_level_of_path(const char *path)
{
    dcl_text name = dcl_text_of(path);
    size_t start = name.length;
    while (start > 0 && path[start - 1] != '/' && path[start - 1] != '\\' && path[start - 1] != ':')
        start--;
    name = dcl_text_from(name, start);
    if (dcl_text_equal_any_case(name, DCL_TEXT("game.dat")))
        return DCL_GAME_DAT;
    if (name.length != DCL_TEXT("LevelNNN.lvl").length ||
        !dcl_text_starts_any_case(name, DCL_TEXT("Level")) ||
        !dcl_text_equal_any_case(dcl_text_from(name, 8), DCL_TEXT(".lvl")))
        return DCL_NOT_A_LEVEL;
    int level = 0;
    for (size_t at = 5; at < 8; at++) {
        if (!dcl_is_digit(name.bytes[at]))
            return DCL_NOT_A_LEVEL;
        level = level * 10 + (name.bytes[at] - '0');
    }
    return level >= 1 && level <= DCL_MAX_LEVELS ? level : DCL_NOT_A_LEVEL;
}
