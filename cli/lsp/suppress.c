#include "lsp/suppress.h"

#include "lsp/edits.h"

static bool line_starts(const request *asked, uint32_t line, const char *start)
{
    return starts_with(request_text(asked, dcl_document_line(asked->document, line)), start);
}

static bool has_entries(const request *asked)
{
    return asked->file->file.kind == DCL_KIND_SPECIAL_ABILITY;
}

static bool is_continuation(const request *asked, uint32_t line)
{
    return has_entries(asked) && line > 1 && line_starts(asked, line, "-");
}

/* Whether a line put above this one would lie in a record. */
static bool is_in_record(const request *asked, uint32_t line)
{
    while (--line > 0 && !line_starts(asked, line, "\\(END)"))
        if (line_starts(asked, line, "\\(BEGIN)"))
            return true;
    return false;
}

static bool is_blank(const request *asked, uint32_t line)
{
    dcl_text text = request_text(asked, dcl_document_line(asked->document, line));
    while (text.length > 0 && (text.bytes[0] == ' ' || text.bytes[0] == '\t'))
        text = (dcl_text){text.bytes + 1, text.length - 1};
    return text.length == 0;
}

/* Nothing may go above a header, nor above the place where one is missing. */
static bool must_keep_first_line(const request *asked)
{
    return asked->file->file.role == DCL_ROLE_TEXT || dcl_kind_from_header(asked->map->bytes);
}

extent suppression_extent(const request *asked, const dcl_finding *finding)
{
    uint32_t line = line_of(finding->location);
    if (line == 1 && must_keep_first_line(asked))
        return EXTENT_FILE;
    /* `ignore` passes over comments and blank lines, and may not split a continued entry. */
    bool is_out_of_reach = is_continuation(asked, line) || is_blank(asked, line) ||
                           line_starts(asked, line, "//") ||
                           (has_entries(asked) && line_starts(asked, line, "\\\\"));
    return !is_out_of_reach ? EXTENT_LINE : is_in_record(asked, line) ? EXTENT_RECORD : EXTENT_FILE;
}

static uint32_t line_below_comment(const request *asked, const dcl_finding *finding, extent covered)
{
    uint32_t line = covered != EXTENT_FILE        ? line_of(finding->location)
                    : must_keep_first_line(asked) ? 2
                                                  : 1;
    while (is_continuation(asked, line))
        line = covered == EXTENT_FILE ? line + 1 : line - 1;
    return line;
}

json_t *suppression_edit(const request *asked, const dcl_finding *finding, extent covered)
{
    static const char *const commands[] = {"ignore", "ignore-record", "ignore-file"};
    dcl_text content = asked->map->bytes;
    dcl_span first = dcl_document_line(asked->document, 1);
    const char *newline =
        first.end < content.length && content.bytes[first.end] == '\n' ? "\n" : "\r\n";

    uint32_t line = line_below_comment(asked, finding, covered);
    uint32_t at = dcl_document_line(asked->document, line).start;
    bool is_after_unended_line =
        line > 1 && dcl_document_line(asked->document, line - 1).end == content.length;
    char *comment = format("%s%s dclint: %s %s%s", is_after_unended_line ? newline : "",
                           has_entries(asked) && is_in_record(asked, line) ? "\\\\" : "//",
                           commands[covered], finding->rule->id, newline);
    json_t *edit = workspace_edit_of(asked->home,
                                     &(dcl_edit){{asked->document, {at, at}}, text_of(comment)}, 1);
    free(comment);
    return edit;
}
