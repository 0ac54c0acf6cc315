/* The findings of a run, in UTF-8 and apart from any linter, and the formats that print them. */
#pragma once

#include <dclint/omissions.h>

#include "options.h"
#include "report/json_stream.h"
#include "report/place.h"

/* With more than this many, a report is put in order of urgency and summed up. */
enum { LONG_REPORT = 5 };

typedef struct report_item {
    const dcl_rule *rule;
    dcl_severity severity;
    dcl_impact impact;
    bool has_fix, is_fix_safe;
    bool is_on_name_line; /* its source line shows the record's name */
    bool names_record;    /* its problem says which record it is in */
    report_place place, related;
    const char *related_label;
    const char *record_name, *record_noun; /* either may be NULL */
    char *problem, *advice, *fix_title;    /* NULL in a repeat, and in what is only counted */
    uint64_t fingerprint;
    size_t sequence;
    size_t mistake; /* the `sequence` of the item that this one repeats, or else its own */
} report_item;

typedef struct rule_count {
    const dcl_rule *rule;
    size_t items, worded;
} rule_count;

typedef struct report {
    const options *chosen;
    LIST(report_item) items;
    LIST(dcl_omission) omissions; /* the findings past the limit */
    string_list notices;          /* a line each, on what was left undone */

    /* These are the caller's to set. */
    bool skipped[DCL_KIND_COUNT], is_skip_explained[DCL_KIND_COUNT];
    bool is_incomplete; /* something has been complained of */
    size_t files_checked, accepted, fixed, files_fixed, left_out;
    bool offers_fixes;      /* the fixes are about to be offered, so --fix needs no mention */
    const char *design;     /* the folder to name after `dclint accept`, or NULL */
    const char *last_words; /* the summary's last line, or NULL */

    bool needs_export; /* a finding lies in a database that has no text */
    LIST(rule_count) counts;
    json_t *kept;     /* strings that live as long as the report, each only once */
    json_t *mistakes; /* from a mistake's words to its first item */
    column_memo last_column;
} report;

typedef struct report_format {
    const char *name;
    void (*print)(const report *findings);
    bool is_for_people; /* it shows the source and the notices, and a repeated mistake only once */
} report_format;

/* NULL if there is none. */
const report_format *report_format_named(const char *name);

/* These copy a finding, or past DCL_MAX_FINDINGS only count it. */
void report_add_finding(report *findings, const dcl_finding *finding, encoding *code_page);
void report_add_game_finding(report *findings, const game_finding *finding, const char *path,
                             encoding *code_page);
void report_add_omission(report *findings, const dcl_omission *omission);

/* In lower case and without a full stop. A notice is given only once. */
void report_add_notice(report *findings, const char *pattern, ...) PRINTF(2, 3);

bool report_reaches(const report *findings, dcl_severity severity);
size_t report_count_omitted(const report *findings);

/* The notice about the findings past the limit, to free; NULL if there are none. */
char *report_describe_omitted(const report *findings);

/* Sorts and prints the findings. Notices go to standard error, unless the format shows them. */
void report_print(report *findings);
void report_print_notices(report *findings);
void report_free(report *findings);

/* The problem and the advice in one line, to free. */
char *report_message(const report_item *item);

/* The record's name up to any line break or other control character, to free. It must have one. */
char *report_short_record_name(const report_item *item);

/* "in the class `Warden`", to free; NULL if there is no record, or if the problem names it. */
char *report_describe_record(const report_item *item);

/* The message with that after it, for a format that has no other place for the record. */
char *report_message_with_record(const report_item *item);

/* One finding, as --format=json gives it. */
json_t *report_item_json(const report_item *item);

void print_pretty(const report *findings);
void print_summary(const report *findings);
void print_gcc(const report *findings);
void print_json_report(const report *findings);
void print_sarif(const report *findings);
void print_github(const report *findings);
