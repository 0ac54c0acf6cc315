/* The markers that git leaves where it could not merge two versions. */
#include "rules/lines/lines.h"

/* The first line from `line` on that starts with a marker, or `line_count`. */
static uint32_t find_marker(const dcl_document *document, uint32_t line, dcl_text marker)
{
    dcl_text content = document->source.content;
    for (size_t at = document->line_starts[line]; at < content.length; at++) {
        at += dcl_text_find(dcl_text_from(content, at), marker.bytes[0]);
        char before = dcl_text_at(content, at - 1),
             after = dcl_text_at(content, at + marker.length);
        if ((at == 0 || before == '\n' || before == '\r') && after != marker.bytes[0] &&
            dcl_text_starts(dcl_text_from(content, at), marker))
            return dcl_document_line_at(document, (uint32_t)at);
    }
    return document->line_count;
}

/* In a special ability a marker cuts the script above it, and the entries below. */
static dcl_span lines_affected(const dcl_database *database, uint32_t first, uint32_t last)
{
    const dcl_file_record *above = dcl_database_record_at(database, first),
                          *below = dcl_database_record_at(database, last);
    bool has_entries = database->kind == DCL_KIND_SPECIAL_ABILITY;
    return (dcl_span){has_entries && above ? above->first_line : first,
                      (has_entries && below ? below->last_line : last) + 1};
}

void dcl_check_conflicts(dcl_check *check)
{
    const dcl_database *database = check->database;
    const dcl_document *document = database->document;
    uint32_t none = document->line_count;
    if (!dcl_is_on(check, DCL_RULE_MERGE_CONFLICT))
        return;
    uint32_t opening = find_marker(document, 0, DCL_TEXT("<<<<<<<"));
    uint32_t closing = find_marker(document, 0, DCL_TEXT(">>>>>>>"));
    while (opening < none || closing < none) {
        uint32_t first = opening < closing ? opening : closing;
        if (opening == first)
            opening = find_marker(document, first + 1, DCL_TEXT("<<<<<<<"));
        uint32_t last = closing < opening ? closing : first;
        if (closing == last)
            closing = find_marker(document, last + 1, DCL_TEXT(">>>>>>>"));
        dcl_finding *finding = dcl_report(
            check, DCL_RULE_MERGE_CONFLICT, dcl_database_line(database, first), "%s",
            first == last
                ? "this marker is left over from an unfinished merge\ncheck that only one version "
                  "of the lines around it is left, and delete it"
                : "this is an unfinished merge, so the editor reads both versions of these lines\n"
                  "keep what you want from above and below the `=======`, and delete the three "
                  "marker lines");
        if (first != last)
            dcl_relate(finding, dcl_database_line(database, last), "it ends here");
        bool **holds_line = &check->conflicts[database->kind].holds_line;
        if (!*holds_line)
            *holds_line = DCL_NEW(check->work, bool, none + 1);
        check->conflicts[database->kind].database = database;
        dcl_span lines = lines_affected(database, first, last);
        for (uint32_t line = lines.end; line > lines.start && !(*holds_line)[line - 1];)
            (*holds_line)[--line] = true;
        dcl_arena_reset(check->scratch);
    }
}
