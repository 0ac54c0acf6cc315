#include "assist/silence.h"

#include "syntax/entry.h"
#include "syntax/line.h"

typedef enum { EXTENT_LINE, EXTENT_RECORD, EXTENT_FILE } extent;

/* Lines count from 0, and are empty past the last. */
static dcl_text line_text(const dcl_document *document, uint32_t line)
{
    return line < document->line_count ? dcl_document_line_text(document, line) : DCL_TEXT("");
}

static bool has_entries(const dcl_document *document)
{
    return document->source.kind == DCL_KIND_SPECIAL_ABILITY;
}

static bool is_continuation(const dcl_document *document, uint32_t line)
{
    return has_entries(document) && line > 0 && dcl_text_at(line_text(document, line), 0) == '-';
}

/* Whether a line put above this one would lie in a record. */
static bool is_in_record(const dcl_document *document, uint32_t line)
{
    while (line-- > 0) {
        dcl_line_type type = dcl_line_classify(line_text(document, line));
        if (type == DCL_LINE_BEGIN || type == DCL_LINE_END)
            return type == DCL_LINE_BEGIN;
    }
    return false;
}

/* Nothing may go above a header, nor above the place where one is missing. */
static bool must_keep_first_line(const dcl_document *document)
{
    return document->source.role == DCL_ROLE_TEXT || dcl_kind_from_header(document->source.content);
}

static extent narrowest_extent(const dcl_document *document, uint32_t line)
{
    if (line == 0 && must_keep_first_line(document))
        return EXTENT_FILE;
    /* `ignore` passes over comments and blank lines, and may not split a continued entry. */
    dcl_text text = line_text(document, line);
    dcl_line_type type = dcl_line_classify(text);
    if (type != DCL_LINE_BLANK && type != DCL_LINE_COMMENT && !is_continuation(document, line) &&
        !(has_entries(document) && dcl_text_starts(text, DCL_ENTRY_COMMENT)))
        return EXTENT_LINE;
    return is_in_record(document, line) ? EXTENT_RECORD : EXTENT_FILE;
}

static uint32_t line_below_comment(const dcl_document *document, uint32_t line, extent covered)
{
    if (covered == EXTENT_FILE)
        line = must_keep_first_line(document);
    while (is_continuation(document, line))
        line = covered == EXTENT_FILE ? line + 1 : line - 1;
    return line;
}

static dcl_fix silencer(dcl_arena *arena, const dcl_finding *finding, uint32_t line, extent covered)
{
    static const char *const commands[] = {"ignore", "ignore-record", "ignore-file"};
    static const char *const places[] = {"on this line", "in this record", "in this file"};
    const dcl_document *document = finding->location.document;
    const char *newline = dcl_document_newline(document);

    line = line_below_comment(document, line, covered);
    uint32_t at = dcl_document_line(document, line + 1).start;
    bool is_after_unended_line = line > 0 && dcl_document_line(document, line).end == at;
    const char *comment =
        dcl_arena_format(arena, "%s%s dclint: %s %s%s", is_after_unended_line ? newline : "",
                         has_entries(document) && is_in_record(document, line) ? "\\\\" : "//",
                         commands[covered], finding->rule->id, newline);
    dcl_edit *edit = DCL_NEW(arena, dcl_edit, 1);
    *edit = (dcl_edit){{document, {at, at}}, dcl_text_of(comment)};
    return (dcl_fix){dcl_arena_format(arena, "suppress %s %s", finding->rule->id, places[covered]),
                     true, 1, edit};
}

dcl_fix_list dcl_silencers_of(dcl_arena *arena, const dcl_finding *finding)
{
    dcl_fix_list fixes = {0};
    const dcl_document *document = finding->location.document;
    /* Any comment mends `begin-after-header`, and would then silence nothing. */
    if (!document || document->source.role == DCL_ROLE_SAVED ||
        strcmp(finding->rule->id, "begin-after-header") == 0)
        return fixes;
    uint32_t line = dcl_document_line_at(document, finding->location.span.start);
    extent narrowest = narrowest_extent(document, line);
    DCL_PUSH(arena, fixes, silencer(arena, finding, line, narrowest));
    if (narrowest != EXTENT_FILE)
        DCL_PUSH(arena, fixes, silencer(arena, finding, line, EXTENT_FILE));
    return fixes;
}
