/* A linter and a baseline that follow dclint.json as it changes. */
#pragma once

#include "baseline.h"
#include "lsp/text.h"
#include "project.h"

typedef struct settings {
    project opened; /* without files, and with the defaults if dclint.json is at fault */
    config seen;    /* dclint.json as it was last read, sound or not */
    char *read_failure, *rule_failure;

    baseline accepted; /* `files` is NULL if there is none that can be used */
    entry_status baseline_status;
    char *baseline_failure;
} settings;

/* Returns whether it made a new, empty linter. `folder` is NULL for a text that is no file. */
bool settings_refresh(settings *current, const options *chosen, const char *folder);

/* Returns whether the baseline changed. */
bool settings_refresh_baseline(settings *current, const options *chosen);

void settings_free(settings *current);

bool same_status(entry_status a, entry_status b);
