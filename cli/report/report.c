#include "report/report.h"

#include <ctype.h>

static const report_format formats[] = {
    {"pretty", print_pretty, true},     {"gcc", print_gcc, false},
    {"json", print_json_report, false}, {"sarif", print_sarif, false},
    {"github", print_github, false},
};

const report_format *report_format_named(const char *name)
{
    for (size_t i = 0; i < COUNT(formats); i++)
        if (strcmp(formats[i].name, name) == 0)
            return &formats[i];
    return NULL;
}

bool report_reaches(const report *findings, dcl_severity severity)
{
    for (size_t i = 0; i < findings->items.count; i++)
        if (findings->items.items[i].severity >= severity)
            return true;
    for (size_t i = 0; i < findings->omissions.count; i++)
        if (findings->omissions.items[i].severity >= severity)
            return true;
    return false;
}

size_t report_count_omitted(const report *findings)
{
    size_t count = 0;
    for (size_t i = 0; i < findings->omissions.count; i++)
        count += findings->omissions.items[i].count;
    return count;
}

static int compare(size_t a, size_t b)
{
    return (a > b) - (a < b);
}

static int place_order(const report_item *a, const report_item *b)
{
    int order = a->place.file == b->place.file ? 0 : strcmp(a->place.file, b->place.file);
    if (order == 0)
        order = compare(a->place.line, b->place.line);
    if (order == 0)
        order = compare(a->place.column, b->place.column);
    return order ? order : compare(a->place.listed_at, b->place.listed_at);
}

static int item_order(const void *left, const void *right)
{
    const report_item *a = left, *b = right;
    int order = place_order(a, b);
    return order ? order : compare(a->sequence, b->sequence);
}

static void item_free(report_item *item)
{
    place_free(&item->place);
    place_free(&item->related);
    free(item->problem);
    free(item->advice);
    free(item->fix_title);
}

/* Of two findings at one place. */
static bool is_copy(const report_item *first, const report_item *later)
{
    if (first->rule != later->rule || first->fingerprint != later->fingerprint)
        return false;
    if (later->problem)
        return first->problem && strcmp(first->problem, later->problem) == 0;
    return later->mistake == first->mistake || later->mistake == later->sequence;
}

/* A file that is named beside its own folder is checked twice, and reported once. */
static void sort_items(report *findings)
{
    report_item *items = findings->items.items;
    if (findings->items.count < 2)
        return;
    qsort(items, findings->items.count, sizeof *items, item_order);
    size_t kept = 1;
    for (size_t i = 1; i < findings->items.count; i++) {
        bool is_repeat = false;
        for (size_t k = kept; k-- > 0 && place_order(&items[k], &items[i]) == 0;)
            is_repeat |= is_copy(&items[k], &items[i]);
        if (is_repeat)
            item_free(&items[i]);
        else
            items[kept++] = items[i];
    }
    findings->items.count = kept;
}

static void add_skipped_notice(report *findings)
{
    char *files = NULL;
    size_t count = 0;
    DCL_EACH_KIND (kind) {
        if (findings->skipped[kind] && !findings->is_skip_explained[kind]) {
            char *longer = format("%s%s%s.txt", files ? files : "", files ? ", " : "",
                                  dcl_kind_describe(kind)->stem);
            free(files);
            files = longer;
            count++;
        }
    }
    if (files)
        report_add_notice(findings,
                          "skipped the checks against %s: no readable copy of %s is in the "
                          "design's folder (see --design)",
                          files, count == 1 ? "it" : "them");
    free(files);
}

char *report_describe_omitted(const report *findings)
{
    size_t omitted = report_count_omitted(findings);
    if (omitted == 0)
        return NULL;
    return format(
        "past the limit of %d findings, %zu more %s only counted%s; mend some, and check again",
        DCL_MAX_FINDINGS, omitted, omitted == 1 ? "was" : "were",
        findings->accepted ? ", whether the baseline accepts them or not" : "");
}

static void add_last_notices(report *findings)
{
    add_skipped_notice(findings);
    char *omitted = report_describe_omitted(findings);
    if (omitted)
        report_add_notice(findings, "%s", omitted);
    free(omitted);
}

void report_print_notices(report *findings)
{
    add_last_notices(findings);
    for (size_t i = 0; i < findings->notices.count; i++)
        complain("%s", findings->notices.items[i]);
}

void report_print(report *findings)
{
    const report_format *chosen = findings->chosen->format;
    sort_items(findings);
    add_last_notices(findings);
    chosen->print(findings);
    if (!chosen->is_for_people)
        report_print_notices(findings);
}

void report_free(report *findings)
{
    for (size_t i = 0; i < findings->items.count; i++)
        item_free(&findings->items.items[i]);
    free(findings->items.items);
    free(findings->omissions.items);
    free(findings->counts.items);
    json_decref(findings->kept);
    json_decref(findings->mistakes);
    string_list_free(&findings->notices);
}

char *report_message(const report_item *item)
{
    return format("%s; %s", item->problem, item->advice);
}

char *report_short_record_name(const report_item *item)
{
    const char *name = item->record_name;
    int length = 0;
    while (name[length] == '\t' || !iscntrl((unsigned char)name[length]))
        length++;
    return format("%.*s%s", length, name, name[length] ? "..." : "");
}

char *report_describe_record(const report_item *item)
{
    if (!item->record_name || item->names_record)
        return NULL;
    char *name = report_short_record_name(item);
    char *words = item->record_noun ? format("in the %s `%s`", item->record_noun, name)
                                    : format("in `%s`", name);
    free(name);
    return words;
}

char *report_message_with_record(const report_item *item)
{
    char *record = report_describe_record(item);
    char *message =
        record ? format("%s; %s (%s)", item->problem, item->advice, record) : report_message(item);
    free(record);
    return message;
}
