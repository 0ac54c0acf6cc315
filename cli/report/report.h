/* All the findings of a run, in UTF-8 and independent of any linter, and the formats that print
 * them. */
#pragma once

#include <other_games.h>

#include "encoding.h"
#include "options.h"

/* Part of one source line: what stands before the marked text, that text, and what follows. */
typedef struct excerpt {
    char *parts[3];
    size_t lengths[3];
} excerpt;

typedef struct report_place {
    const char *file; /* from report_file(); NULL where there is no place */
    uint32_t line, column, end_line, end_column;
    excerpt *source;  /* only for a format that shows it */
    game_bytes bytes; /* in a binary file, where a record counts as a line and a byte as a column */
} report_place;

/* The report frees the strings and excerpts. */
typedef struct report_item {
    const dcl_rule *rule;
    dcl_severity severity;
    bool has_fix, is_fix_safe;
    report_place place, related;
    const char *related_label;
    char *problem, *advice; /* NULL if it is only counted */
    char *fix_title;
    uint64_t fingerprint;
    size_t sequence;
} report_item;

typedef struct report {
    const options *chosen;
    LIST(report_item) items;
    json_t *files, *counts_by_rule;
    string_list notices; /* a line each, on what was left undone */
    bool skipped[KIND_COUNT], is_skip_explained[KIND_COUNT];
    bool is_incomplete; /* something has been complained of */
    size_t files_checked, accepted, fixed, files_fixed;

    /* The last column worked out, to go on from: a long line may have many findings. */
    struct {
        const char *file;
        uint32_t line_start, offset, column;
    } last;
} report;

/* More findings than this are a flood. */
enum { REPORT_FLOOD = 200 };

typedef struct report_format {
    const char *name;
    void (*print)(const report *findings);
    bool is_for_people; /* it shows the source and the notices, and only counts most of a flood */
} report_format;

/* NULL if there is none. */
const report_format *report_format_named(const char *name);

/* A copy of a path that lives as long as the report. */
const char *report_file(report *findings, const char *path);

/* Shows at most a screenful of `line` around `marked`, a span in it. */
excerpt *excerpt_new(encoding *page, dcl_text line, dcl_span marked);

void report_add_finding(report *findings, const dcl_finding *finding, encoding *page);
void report_add_game_finding(report *findings, const game_finding *finding, const char *path,
                             encoding *page);
bool report_reaches(const report *findings, dcl_severity severity);

/* Sorts and prints the findings. Notices go to standard error, unless the format shows them. */
void report_print(report *findings);
void report_print_notices(report *findings);
void report_free(report *findings);

/* The problem and the advice in one line, to free. */
char *report_message(const report_item *item);

/* Prints one element of an array on its own line, and frees it. Long arrays are never built whole.
 */
void print_json_element(json_t *element, size_t index);

void print_pretty(const report *findings);
void print_summary(const report *findings);
void print_gcc(const report *findings);
void print_json_report(const report *findings);
void print_sarif(const report *findings);
void print_github(const report *findings);
