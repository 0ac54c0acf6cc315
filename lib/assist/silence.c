#include "assist/silence.h"

#include "syntax/entry.h"
#include "syntax/foreign.h"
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
    return document->piece_count != 1 || dcl_kind_from_header(document->source.content);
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
    while (is_continuation(document, line))
        line = covered == EXTENT_FILE ? line + 1 : line - 1;
    return line;
}

/* A comment of the file would cut a script in two, but the script may hold one of its own. */
static bool is_code_of_script(const dcl_document *document, uint32_t line)
{
    if (!is_continuation(document, line) || !is_in_record(document, line))
        return false;
    dcl_text code = dcl_text_trim(dcl_text_from(line_text(document, line), 1));
    dcl_text opening = line_text(document, line_below_comment(document, line, EXTENT_LINE));
    return dcl_line_classify(code) == DCL_LINE_CONTENT && dcl_text_has(opening, '=') &&
           dcl_text_at(dcl_text_trim_start(opening), 0) == '[';
}

typedef struct {
    dcl_arena *arena;
    const dcl_finding *finding;
    const dcl_document *document; /* that of its database */
    dcl_piece piece;              /* the file where its line starts */
    dcl_fix_list fixes;
} offers;

static dcl_fix *offer(offers *made, uint32_t line, const char *mark, extent covered)
{
    static const char *const commands[] = {"ignore", "ignore-record", "ignore-file"};
    static const char *const places[] = {"on this line", "in this record", "in this file"};
    const dcl_document *document = made->document;
    const char *newline = dcl_document_newline(document), *rule = made->finding->rule->id;

    uint32_t at = dcl_document_line(document, line + 1).start;
    bool is_after_unended_line = line > 0 && dcl_document_line(document, line).end == at;
    const char *comment =
        dcl_arena_format(made->arena, "%s%s dclint: %s %s%s", is_after_unended_line ? newline : "",
                         mark, commands[covered], rule, newline);
    dcl_edit *edit = DCL_NEW(made->arena, dcl_edit, 1);
    *edit = (dcl_edit){{document, {at, at}}, dcl_text_of(comment)};
    const char *title = dcl_arena_format(made->arena, "suppress %s %s", rule, places[covered]);
    DCL_PUSH(made->arena, made->fixes,
             dcl_fix_in_files(made->arena, (dcl_fix){title, true, 1, edit}));
    return &made->fixes.items[made->fixes.count - 1];
}

static void offer_file_comment(offers *made, uint32_t line, extent covered)
{
    const dcl_document *document = made->document;
    if (covered == EXTENT_FILE) {
        line = dcl_document_line_at(document, made->piece.span.start);
        line += document->line_starts[line] < made->piece.span.start ||
                (line == 0 && must_keep_first_line(document));
    }
    line = line_below_comment(document, line, covered);
    if (covered == EXTENT_FILE && made->piece.span.end < document->source.content.length &&
        dcl_document_line(document, line + 1).start >= made->piece.span.end)
        return;
    bool is_among_entries = has_entries(document) && is_in_record(document, line);
    offer(made, line, is_among_entries ? "\\\\" : "//", covered);
}

static bool takes_comments(const dcl_source *source)
{
    return source->role != DCL_ROLE_SAVED && !dcl_foreign_format_of(source->content);
}

dcl_fix_list dcl_silencers_of(dcl_design *design, dcl_arena *arena, const dcl_finding *finding)
{
    offers made = {.arena = arena, .finding = finding};
    const dcl_document *document = finding->location.document;
    if (!document || !takes_comments(&document->source))
        return made.fixes;
    if (finding->rule->is_mended_by_comment)
        return made.fixes;
    if (document->source.role == DCL_ROLE_FRAGMENT &&
        dcl_design_document(design, document->source.name) == document)
        document = dcl_design_source(design, document->source.kind);
    made.document = document;
    uint32_t line = dcl_document_line_at(
        document, dcl_location_in_whole(document, finding->location).span.start);
    dcl_location whole_line = {document, dcl_document_line(document, line + 1)};
    made.piece = dcl_document_piece(document, dcl_location_piece(whole_line));
    /* The editor stores this comment with the script. */
    if (is_code_of_script(document, line))
        offer(&made, line, "-//", EXTENT_LINE)->safe = false;
    extent narrowest = narrowest_extent(document, line);
    offer_file_comment(&made, line, narrowest);
    if (narrowest != EXTENT_FILE)
        offer_file_comment(&made, line, EXTENT_FILE);
    return made.fixes;
}
