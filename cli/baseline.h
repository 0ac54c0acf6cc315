/* Findings that a design has accepted, known by file, rule and fingerprint, and never by line. */
#pragma once

#include "file.h"

typedef struct baseline {
    char *path, *folder;
    json_t *files; /* file -> rule -> fingerprint -> how many */
    json_t *taken; /* "file rule fingerprint" -> how many have been matched */
    char *last_path, *last_key;
} baseline;

/* It complains on failure. With `may_be_new`, an absent or empty file is an empty baseline. */
bool baseline_read(const char *path, bool may_be_new, baseline *read);
void baseline_free(baseline *read);

/* Whether a finding is accepted. Each entry accepts one finding, until baseline_rewind(). */
bool baseline_take(baseline *accepted, const char *path, const char *rule, uint64_t fingerprint);
void baseline_rewind(baseline *accepted);

/* To record a file's findings anew, forget the file and then add each one. */
void baseline_forget(baseline *accepted, const char *path);
void baseline_add(baseline *accepted, const char *path, const char *rule, uint64_t fingerprint);

/* Leaves out files that no longer exist. It complains on failure. */
bool baseline_write(baseline *accepted);
