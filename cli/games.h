/* Files of the other games. Each stands alone, and is read only if it is named. */
#pragma once

#include <other_games.h>

#include "config.h"
#include "file.h"
#include "report/report.h"

/* By --kind or else the file's name; NULL for a folder, and for what may be Dungeon Craft's. */
const game_kind *game_kind_of_path(const options *chosen, const char *path);

typedef struct game_file {
    const game_kind *kind;
    const char *path;
    file_content content;
    config settings;
    encoding page;
    size_t record_count; /* once it has been read */
    game_outcome outcome;
} game_file;

/* Both complain on failure. The file must be closed either way. */
bool game_file_open(game_file *opened, const options *chosen, const char *path);
bool game_file_read(game_file *opened, game_listener listener);
void game_file_close(game_file *opened);

/* What a file is called in a report, and by which its settings are found. */
const char *game_file_name(const options *chosen, const char *path);

typedef struct game_policy {
    /* Sets a finding's severity. False if its rule is off, or if a baseline takes it. */
    bool (*keeps)(void *context, const char *path, dcl_finding *finding);
    void *context;
} game_policy;

/* Adds a file's findings and notices to a report, and counts it. It complains on failure. */
bool game_file_check(const options *chosen, const char *path, const game_policy *policy,
                     report *findings);

/* `dclint dump` and `dclint show`. `wanted` is a record's name, or NULL for all. */
bool game_file_dump(const options *chosen, const char *path);
bool game_file_show(const options *chosen, const char *path, const char *wanted);
