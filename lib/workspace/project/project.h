/* One design, or some files of one, kept in a linter and in step with the view. */
#pragma once

#include "base/place.h"
#include "workspace/project/members.h"
#include "workspace/project/words.h"
#include "workspace/settings/baseline.h"
#include "workspace/settings/config.h"

typedef DCL_VECTOR(const dcl_notice *) dcl_notice_list;

/* The state of one round of judging findings against the baseline. */
typedef struct dcl_verdicts {
    const dcl_baseline *baseline; /* or NULL */
    uint64_t revision;            /* of that, or of the recording; else 0 */
    dcl_table taken;
} dcl_verdicts;

/* All that loading takes. It starts zeroed. */
typedef struct dcl_loaded {
    const dcl_config *config;
    uint64_t config_revision;
    dcl_code_page *code_page;
    dcl_linter *linter;

    dcl_members members;
    const dcl_level_file *game; /* game.dat, if it has been read */
    uint64_t view_revision;     /* 0 if the members must be listed again */
    uint32_t touches_seen;
    bool is_settled; /* the linter holds the members as they were read, but for pending changes */

    bool has_pending, must_revert;
    dcl_arena *plan_arena, *preview_arena;
    dcl_result *rename;

    dcl_arena *outcome_arena; /* NULL while there is no outcome */
    dcl_outcome outcome;
    dcl_notice_list notices;
    dcl_verdicts verdicts;
    dcl_result *result;
    bool is_checked;
} dcl_loaded;

struct dcl_project {
    dcl_workspace *workspace;
    dcl_request request;
    dcl_loaded loaded;

    /* For a project of files that were named one by one. */
    dcl_project *next_in_folder;
    const char *first_named[DCL_KIND_COUNT][2]; /* a text, and a .dat file */
    bool names_fragments[DCL_KIND_COUNT];
};

/* Ends a call that has failed. Without memory, what was being built cannot be trusted. */
dcl_status dcl_call_abandon(dcl_workspace *workspace, dcl_project *project);

/* Reads what has changed. */
void dcl_project_update(dcl_project *project);

/* Both must come before the documents that they point into are freed. Neither can fail. */
void dcl_project_drop_outcome(dcl_project *project);
void dcl_project_drop_plan(dcl_project *project);

/* Puts text in the linter under a member's name, kind and role. */
dcl_status dcl_project_set_document(dcl_project *project, const dcl_member *member, dcl_text text);

/* Ends the call unless a call to the linter has succeeded. */
void dcl_project_require(dcl_project *project, dcl_status status);

/* `about` may be NULL. The message is copied. */
dcl_notice *dcl_notice_add(dcl_arena *arena, dcl_notice_list *notices, dcl_notice_type type,
                           const dcl_file *about, const char *message);

const dcl_member *dcl_project_member_at(const dcl_project *project, dcl_location place);
