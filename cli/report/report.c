#include "report/report.h"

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

const char *report_file(report *findings, const char *path)
{
    if (!findings->files)
        findings->files = json_object();
    if (!json_object_get(findings->files, path))
        json_object_set_new_nocheck(findings->files, path, json_true());
    return json_object_iter_key(json_object_iter_at(findings->files, path));
}

static char *decode_part(encoding *page, dcl_text line, size_t start, size_t end, size_t *length)
{
    return encoding_decode(page, (dcl_text){line.bytes + start, end - start}, length);
}

static void mark_cut(char **part, size_t *length, bool at_start)
{
    static const char dots[3] = "...";
    *part = reallocate(*part, *length + sizeof dots);
    if (at_start)
        memmove(*part + sizeof dots, *part, *length);
    memcpy(*part + (at_start ? 0 : *length), dots, sizeof dots);
    *length += sizeof dots;
}

excerpt *excerpt_new(encoding *page, dcl_text line, dcl_span marked)
{
    enum { WHOLE = 130, BEFORE = 40 };
    size_t start = line.length > WHOLE && marked.start > WHOLE - BEFORE ? marked.start - BEFORE : 0;
    size_t end = line.length - start > WHOLE ? start + WHOLE : line.length;
    size_t bounds[] = {start, marked.start, marked.end < end ? marked.end : end, end};
    excerpt *made = allocate(sizeof *made);
    for (size_t i = 0; i < COUNT(made->parts); i++)
        made->parts[i] = decode_part(page, line, bounds[i], bounds[i + 1], &made->lengths[i]);
    if (start > 0)
        mark_cut(&made->parts[0], &made->lengths[0], true);
    if (end < line.length)
        mark_cut(&made->parts[2], &made->lengths[2], false);
    return made;
}

static void excerpt_free(excerpt *source)
{
    for (size_t i = 0; source && i < COUNT(source->parts); i++)
        free(source->parts[i]);
    free(source);
}

static bool has_one_byte_characters(const encoding *page)
{
    return strcmp(page->name, DEFAULT_ENCODING) == 0 || strcmp(page->name, "cp437") == 0;
}

/* Columns count characters, and in some code pages a character takes two bytes. */
static dcl_position locate(report *findings, const char *file, const dcl_document *document,
                           uint32_t offset, encoding *page)
{
    dcl_position position = dcl_document_locate(document, offset, DCL_UNIT_BYTE);
    if (has_one_byte_characters(page))
        return position;
    uint32_t line_start = offset - (position.column - 1);
    if (findings->last.file != file || findings->last.line_start != line_start ||
        findings->last.offset > offset) {
        findings->last.file = file;
        findings->last.line_start = findings->last.offset = line_start;
        findings->last.column = 1;
    }
    dcl_text between = {dcl_document_source(document)->content.bytes + findings->last.offset,
                        offset - findings->last.offset};
    findings->last.column += (uint32_t)encoding_count_characters(page, between);
    findings->last.offset = offset;
    return (dcl_position){position.line, findings->last.column};
}

static report_place place_of(report *findings, dcl_location location, encoding *page,
                             bool has_source)
{
    if (!location.document)
        return (report_place){0};
    const dcl_source *source = dcl_document_source(location.document);
    const char *file = report_file(findings, source->name);
    dcl_position start = locate(findings, file, location.document, location.span.start, page);
    dcl_position end = locate(findings, file, location.document, location.span.end, page);
    report_place place = {file, start.line, start.column, end.line, .end_column = end.column};
    if (has_source) {
        dcl_span line = dcl_document_line(location.document, start.line);
        uint32_t first = location.span.start < line.end ? location.span.start : line.end;
        uint32_t last = location.span.end < line.end ? location.span.end : line.end;
        place.source =
            excerpt_new(page, (dcl_text){source->content.bytes + line.start, line.end - line.start},
                        (dcl_span){first - line.start, last - line.start});
    }
    return place;
}

static void report_add(report *findings, report_item item)
{
    item.sequence = findings->items.count;
    APPEND(findings->items, item);
}

static bool is_only_counted(report *findings, const dcl_rule *rule)
{
    if (!findings->counts_by_rule)
        findings->counts_by_rule = json_object();
    json_int_t count = json_integer_value(json_object_get(findings->counts_by_rule, rule->id));
    if (count < REPORT_FLOOD)
        json_object_set_new(findings->counts_by_rule, rule->id, json_integer(count + 1));
    return count == REPORT_FLOOD;
}

static report_item item_of(report *findings, const dcl_finding *finding, encoding *page)
{
    bool is_for_people = findings->chosen->format->is_for_people;
    bool has_words = !is_for_people || !is_only_counted(findings, finding->rule);
    report_item item = {.rule = finding->rule,
                        .severity = finding->severity,
                        .has_fix = finding->fix != NULL,
                        .is_fix_safe = finding->fix && finding->fix->safe,
                        .place =
                            place_of(findings, finding->location, page, is_for_people && has_words),
                        .fingerprint = finding->fingerprint};
    if (!has_words)
        return item;
    item.related = place_of(findings, finding->related, page, is_for_people);
    item.related_label = finding->related_label;
    item.problem =
        encoding_decode(page, (dcl_text){finding->message, finding->problem_length}, NULL);
    item.advice = encoding_decode_string(page, finding->advice);
    item.fix_title = finding->fix ? encoding_decode_string(page, finding->fix->title) : NULL;
    return item;
}

void report_add_finding(report *findings, const dcl_finding *finding, encoding *page)
{
    report_add(findings, item_of(findings, finding, page));
}

static report_place place_of_bytes(report *findings, const char *path, game_bytes bytes)
{
    return (report_place){report_file(findings, path),
                          bytes.record,
                          bytes.column,
                          bytes.record,
                          bytes.column + (bytes.span.end - bytes.span.start),
                          .bytes = bytes};
}

void report_add_game_finding(report *findings, const game_finding *finding, const char *path,
                             encoding *page)
{
    report_item item = item_of(findings, &finding->common, page);
    if (finding->bytes.record)
        item.place = place_of_bytes(findings, path, finding->bytes);
    if (finding->related_bytes.record)
        item.related = place_of_bytes(findings, path, finding->related_bytes);
    report_add(findings, item);
}

bool report_reaches(const report *findings, dcl_severity severity)
{
    for (size_t i = 0; i < findings->items.count; i++)
        if (findings->items.items[i].severity >= severity)
            return true;
    return false;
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
    return order ? order : compare(a->place.column, b->place.column);
}

static int item_order(const void *left, const void *right)
{
    const report_item *a = left, *b = right;
    int order = place_order(a, b);
    return order ? order : compare(a->sequence, b->sequence);
}

static void item_free(report_item *item)
{
    excerpt_free(item->place.source);
    excerpt_free(item->related.source);
    free(item->problem);
    free(item->advice);
    free(item->fix_title);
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
            is_repeat |= items[k].rule == items[i].rule &&
                         items[k].fingerprint == items[i].fingerprint &&
                         (!items[k].problem || !items[i].problem ||
                          strcmp(items[k].problem, items[i].problem) == 0);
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
    EACH_KIND (kind) {
        if (findings->skipped[kind] && !findings->is_skip_explained[kind]) {
            char *longer = format("%s%s%s.txt", files ? files : "", files ? ", " : "",
                                  dcl_kind_describe(kind)->stem);
            free(files);
            files = longer;
            count++;
        }
    }
    if (files)
        APPEND(findings->notices, format("skipped the checks against %s: no readable copy of %s is "
                                         "in the design's folder (see --design)",
                                         files, count == 1 ? "it" : "them"));
    free(files);
}

void report_print_notices(report *findings)
{
    add_skipped_notice(findings);
    for (size_t i = 0; i < findings->notices.count; i++)
        complain("%s", findings->notices.items[i]);
}

void report_print(report *findings)
{
    const report_format *chosen = findings->chosen->format;
    sort_items(findings);
    if (chosen->is_for_people)
        add_skipped_notice(findings);
    chosen->print(findings);
    if (!chosen->is_for_people)
        report_print_notices(findings);
}

void report_free(report *findings)
{
    for (size_t i = 0; i < findings->items.count; i++)
        item_free(&findings->items.items[i]);
    free(findings->items.items);
    json_decref(findings->files);
    json_decref(findings->counts_by_rule);
    string_list_free(&findings->notices);
}

char *report_message(const report_item *item)
{
    return format("%s; %s", item->problem, item->advice);
}

void print_json_element(json_t *element, size_t index)
{
    /* ASCII survives any console and any code page that a script may assume. */
    char *text = json_dumps(element, JSON_ENSURE_ASCII);
    printf("%s\n %s", index ? "," : "", text);
    free(text);
    json_decref(element);
}
