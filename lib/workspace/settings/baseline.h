/* Findings that a design has accepted, known by fingerprint or by identity, and never by line. */
#pragma once

#include "workspace/files/view.h"
#include "workspace/project/matching.h"

enum { DCL_BASELINE_VERSION = 1 };

/* A baseline lists each finding in both ways, under these members. Older ones have the first. */
typedef enum { DCL_BY_FINGERPRINT, DCL_BY_IDENTITY, DCL_WAYS } dcl_way;
#define DCL_WAY_MEMBER(way) ((way) == DCL_BY_FINGERPRINT ? "accepted" : "identities")

typedef struct dcl_acceptance {
    const char *file, *rule, *hash;
    uint32_t count;
    dcl_way way;
} dcl_acceptance;

/* It lives as long as the workspace, but for its entries, which last while `revision` stays. */
typedef struct dcl_baseline {
    const char *folder; /* real */
    dcl_stamp stamp;
    uint64_t revision;
    dcl_arena *arena;
    const char *failure; /* then it accepts nothing */
    DCL_VECTOR(dcl_acceptance) entries;
    dcl_table counts;
} dcl_baseline;

const dcl_baseline *dcl_baseline_at(dcl_workspace *workspace, const char *path);
void dcl_baselines_release(dcl_workspace *workspace);

/* A file's path from the baseline's folder, so that the two can move together. */
const char *dcl_baseline_file_name(dcl_workspace *workspace, const char *real_folder,
                                   const dcl_folder_entry *file);

const char *dcl_baseline_hash(dcl_arena *arena, uint64_t hash);

/* A finding as a baseline knows it. It lasts until the call ends. */
typedef struct dcl_mark {
    const dcl_folder_entry *file;
    const char *file_name, *rule;
    uint64_t hashes[DCL_WAYS]; /* a host's own finding has 0 for its identity */
} dcl_mark;

dcl_mark *dcl_baseline_marks(dcl_workspace *workspace, const char *real_folder,
                             dcl_findings findings);

/* Which of them are accepted. `taken` counts what has been, so that each entry serves once. */
bool *dcl_baseline_take(dcl_workspace *workspace, const dcl_baseline *baseline,
                        const dcl_mark *marks, size_t count, dcl_arena *arena, dcl_table *taken);
