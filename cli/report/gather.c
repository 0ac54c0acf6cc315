/* Takes findings into a report. */
#include "report/report.h"

#include <inttypes.h>

static const char *keep(report *findings, const char *string)
{
    if (!findings->kept)
        findings->kept = json_object();
    if (!json_object_get(findings->kept, string))
        json_object_set_new_nocheck(findings->kept, string, json_true());
    return json_object_iter_key(json_object_iter_at(findings->kept, string));
}

static rule_count *count_of(report *findings, const dcl_rule *rule)
{
    size_t i = 0;
    while (i < findings->counts.count && findings->counts.items[i].rule != rule)
        i++;
    if (i == findings->counts.count)
        APPEND(findings->counts, (rule_count){.rule = rule});
    return &findings->counts.items[i];
}

/* `code_page` is NULL for the findings of a project, whose words are UTF-8 already. */
static char *decode_words(encoding *code_page, dcl_text words)
{
    return code_page ? encoding_decode(code_page, words, NULL)
                     : copy_bytes(words.bytes, words.length);
}

/* Cut short, since every finding in a record repeats its name. NULL if there are none. */
static const char *keep_words(report *findings, dcl_text words, encoding *code_page)
{
    enum { LONGEST = 256 };
    if (words.length == 0)
        return NULL;
    size_t length = code_page ? dcl_code_page_letter_start(code_page, words, LONGEST)
                              : dcl_utf8_shorten(words, LONGEST).length;
    char *start = decode_words(code_page, (dcl_text){words.bytes, length});
    char *shown = format("%s%s", start, length < words.length ? "..." : "");
    const char *kept = keep(findings, shown);
    free(shown);
    free(start);
    return kept;
}

static dcl_text text_in(const dcl_document *document, dcl_span span)
{
    return (dcl_text){dcl_document_source(document)->content.bytes + span.start,
                      span.end - span.start};
}

/* Empty in a binary file. */
static dcl_text line_at(dcl_location place)
{
    if (!place.document)
        return dcl_text_of("");
    uint32_t number = dcl_document_locate(place.document, place.span.start, DCL_UNIT_BYTE).line;
    return text_in(place.document, dcl_document_line(place.document, number));
}

static bool is_name_line(dcl_text line)
{
    enum { REACH = 32 };
    char key[REACH + 1] = "";
    for (size_t at = 0, length = 0; at < line.length && at < REACH && line.bytes[at] != '='; at++)
        if (line.bytes[at] != ' ' && line.bytes[at] != '\t')
            key[length++] = line.bytes[at];
    return dcl_text_equal_any_case(dcl_text_of(key), DCL_TEXT("name"));
}

/* Whether a person is to be shown this finding in full. If it is a repeat, it learns of what. */
static bool is_new_mistake(report *findings, report_item *item, const dcl_finding *finding,
                           rule_count *count)
{
    if (!findings->mistakes)
        findings->mistakes = json_object();
    /* Designs may differ in their settings, and an entry shows one severity. */
    char *words = format("%" PRIx64 " %d", finding->mistake, (int)item->severity);
    json_t *first = json_object_get(findings->mistakes, words);
    bool is_new = !first && count->worded < DCL_MIN_FINDINGS_OF_A_RULE;
    if (first)
        item->mistake = (size_t)json_integer_value(first);
    else if (is_new)
        json_object_set_new_nocheck(findings->mistakes, words,
                                    json_integer((json_int_t)item->sequence));
    count->worded += is_new;
    free(words);
    return is_new;
}

static report_place keep_place(report *findings, dcl_location location, encoding *code_page,
                               bool has_source)
{
    if (!location.document)
        return (report_place){0};
    const char *file = keep(findings, dcl_document_source(location.document)->name);
    return place_of(&findings->last_column, file, location, code_page, has_source);
}

/* NULL if it is only counted. */
static report_item *add_item(report *findings, const dcl_finding *finding, encoding *code_page,
                             encoding *of_words)
{
    rule_count *count = count_of(findings, finding->rule);
    size_t sequence = findings->items.count;
    if (!dcl_limit_keeps(sequence, count->items)) {
        report_add_omission(findings, &(dcl_omission){finding->rule, finding->severity, 1});
        return NULL;
    }
    count->items++;
    const dcl_kind_info *kind = dcl_kind_describe(finding->kind);
    /* A fix that --fix has just left out is not advised again. */
    bool has_fix = finding->fix && !(findings->left_out > 0 &&
                                     (finding->fix->safe || findings->chosen->unsafe_fixes));
    APPEND(findings->items,
           (report_item){.rule = finding->rule,
                         .severity = finding->severity,
                         .impact = finding->impact,
                         .has_fix = has_fix,
                         .is_fix_safe = has_fix && finding->fix->safe,
                         .is_on_name_line = is_name_line(line_at(finding->location)),
                         .record_name = keep_words(findings, finding->record_name, of_words),
                         .record_noun = kind ? kind->noun : NULL,
                         .fingerprint = finding->fingerprint,
                         .sequence = sequence,
                         .mistake = sequence});

    report_item *item = &findings->items.items[sequence];
    bool is_for_people = findings->chosen->format->is_for_people;
    bool has_words = !is_for_people || is_new_mistake(findings, item, finding, count);
    item->place = keep_place(findings, finding->location, code_page, is_for_people && has_words);
    if (!has_words)
        return item;
    item->names_record = finding->names_record;
    item->related = keep_place(findings, finding->related, code_page, is_for_people);
    if (finding->related_label)
        item->related_label = keep_words(findings, dcl_text_of(finding->related_label), of_words);
    item->problem = decode_words(of_words, (dcl_text){finding->message, finding->problem_length});
    item->advice = decode_words(of_words, dcl_text_of(finding->advice));
    if (finding->fix)
        item->fix_title = decode_words(of_words, dcl_text_of(finding->fix->title));
    return item;
}

void report_add_finding(report *findings, const dcl_finding *finding, encoding *code_page)
{
    const dcl_source *source = dcl_document_source(finding->location.document);
    findings->needs_export |= source->role == DCL_ROLE_SAVED && source->kind != DCL_KIND_NONE;
    add_item(findings, finding, code_page, NULL);
}

void report_add_game_finding(report *findings, const game_finding *finding, const char *path,
                             encoding *code_page)
{
    report_item *item = add_item(findings, &finding->common, code_page, code_page);
    if (item && finding->bytes.record)
        item->place = place_of_bytes(keep(findings, path), finding->bytes);
    if (item && finding->related_bytes.record)
        item->related = place_of_bytes(keep(findings, path), finding->related_bytes);
}

void report_add_omission(report *findings, const dcl_omission *omission)
{
    for (size_t i = 0; i < findings->omissions.count; i++) {
        dcl_omission *known = &findings->omissions.items[i];
        if (known->rule == omission->rule && known->severity == omission->severity) {
            known->count += omission->count;
            return;
        }
    }
    APPEND(findings->omissions, *omission);
}

void report_add_notice(report *findings, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *notice = vformat(pattern, arguments);
    va_end(arguments);
    if (json_object_get(findings->kept, notice)) {
        free(notice);
        return;
    }
    keep(findings, notice);
    APPEND(findings->notices, notice);
}
