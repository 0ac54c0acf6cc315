/* Files of the other games. Each stands alone, and is read only if it is named. */
#pragma once

#include <other_games.h>

#include "host.h"
#include "report/report.h"

/* By --kind or else the file's name; NULL for a folder, and for what may be Dungeon Craft's. */
const game_kind *game_kind_of_path(const options *chosen, const char *path);

/* Adds a file's findings and notices to a report, and counts it. It complains on failure. */
bool game_file_check(dcl_workspace *workspace, const char *path, report *findings);

/* `dclint dump` and `dclint show`. `wanted` is a record's name, or NULL for all. */
bool game_file_dump(const options *chosen, const char *path);
bool game_file_show(const options *chosen, const char *path, const char *wanted);
