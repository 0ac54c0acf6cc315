/* The public handles. */
#pragma once

#include "design/changes.h"
#include "design/unused.h"
#include "rules/run.h"

struct dcl_linter {
    dcl_heap heap;
    dcl_design design;
    dcl_settings settings;
    dcl_left_out left_out;
    dcl_arena *left_out_arena;
};

struct dcl_result {
    dcl_arena *arena;
    dcl_finding_list findings;
    dcl_omission_list omissions;
    bool skipped[DCL_KIND_COUNT];
    dcl_import import;
    DCL_VECTOR(uint32_t) error_lines;
    DCL_VECTOR(dcl_record *) records;
    dcl_text_list names;
    dcl_mention_list mentions;
    dcl_unnamed_list unnamed;
    dcl_record_changes changes;
    DCL_VECTOR(dcl_token) tokens;
    const dcl_fix *fix;
    const dcl_cursor *cursor;
    struct dcl_play_answer *play;
    struct dcl_assistance *assistance;
    const struct dcl_join *join;
    const struct dcl_sheets *sheets;
    dcl_text text;
};

/* A result is temporary until it is handed over, which ends the public call. */
dcl_result *dcl_result_new(dcl_linter *linter);
dcl_status dcl_result_hand_over(dcl_result *result, dcl_result **out);

/* These fail with DCL_BAD_ARGUMENT. */
void dcl_require_kind(dcl_linter *linter, dcl_kind kind);
const dcl_database *dcl_require_text(dcl_linter *linter, const dcl_document *document);

#define DCL_ITEM(vector, index) ((index) < (vector).count ? &(vector).items[index] : NULL)
