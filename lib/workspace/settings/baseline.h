/* Findings that a design has accepted, known by file, rule and fingerprint, and never by line. */
#pragma once

#include "workspace/files/view.h"

enum { DCL_BASELINE_VERSION = 1 };

typedef struct dcl_acceptance {
    const char *file, *rule, *fingerprint;
    uint32_t count;
} dcl_acceptance;

/* It lives as long as the workspace, but for its entries, which last while `revision` stays. */
typedef struct dcl_baseline {
    const char *folder; /* real */
    dcl_stamp stamp;
    uint64_t revision;
    dcl_arena *arena;
    const char *failure; /* then it accepts nothing */
    DCL_VECTOR(dcl_acceptance) entries;
    dcl_table index;
} dcl_baseline;

const dcl_baseline *dcl_baseline_at(dcl_workspace *workspace, const char *path);
void dcl_baselines_release(dcl_workspace *workspace);

/* A file's path from the baseline's folder, so that the two can move together. */
const char *dcl_baseline_file_name(dcl_workspace *workspace, const char *real_folder,
                                   const dcl_folder_entry *file);

const char *dcl_baseline_fingerprint(dcl_arena *arena, uint64_t fingerprint);

/* Whether a finding is accepted. `taken` counts what has been, so that each entry serves once. */
bool dcl_baseline_take(dcl_workspace *workspace, const dcl_baseline *baseline,
                       const char *file_name, const dcl_finding *finding, dcl_arena *arena,
                       dcl_table *taken);
