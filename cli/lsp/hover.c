/* The library's hover text as Markdown, or as plain text. */
#include <ctype.h>
#include <dclint/editing.h>

#include "lsp/request.h"

typedef struct {
    const request *asked;
    bool is_markdown;
    LIST(char) text;
} note;

static void add_words(note *written, const char *words)
{
    for (; *words; words++)
        APPEND(written->text, *words);
}

/* Its text must never become a link, a picture or a table. */
static void add_piece(note *written, const dcl_hover_piece *piece)
{
    const char *mark = written->is_markdown && piece->is_strong ? "**" : "";
    json_t *string = design_string(written->asked->home, piece->text);
    add_words(written, mark);
    for (const char *at = json_string_value(string); *at; at++) {
        bool could_link = (*at == '.' || *at == ':') && isgraph((unsigned char)at[1]);
        if (written->is_markdown && (strchr("\\`*_[]<>|~&#!$@", *at) || could_link))
            APPEND(written->text, '\\');
        APPEND(written->text, *at);
    }
    add_words(written, mark);
    json_decref(string);
}

static void add_line(note *written, const dcl_hover_line *line)
{
    bool has_cells = line->type != DCL_HOVER_PARAGRAPH;
    if (written->text.count > 0)
        add_words(written, line->type == DCL_HOVER_TABLE_ROW ? "\n" : "\n\n");
    add_words(written, has_cells ? "|" : "");
    for (size_t i = 0; i < line->piece_count; i++) {
        add_words(written, has_cells ? " " : "");
        add_piece(written, &line->pieces[i]);
        add_words(written, has_cells ? " |" : "");
    }
    if (written->is_markdown && line->type == DCL_HOVER_TABLE_HEAD)
        for (size_t i = 0; i < line->piece_count; i++)
            add_words(written, i == 0 ? "\n|---|" : "--:|");
}

/* The client lists them in the order that it prefers. */
static bool prefers_markdown(const json_t *formats)
{
    for (size_t i = 0; i < json_array_size(formats); i++) {
        if (json_equals_string(json_array_get(formats, i), "markdown"))
            return true;
        if (json_equals_string(json_array_get(formats, i), "plaintext"))
            return false;
    }
    return false;
}

json_t *answer_hover(request *asked)
{
    dcl_result *result = NULL;
    if (!request_survives(
            asked, dcl_linter_hover(asked->linter, asked->document, asked->span.start, &result)))
        return NULL;
    note written = {.asked = asked,
                    .is_markdown = prefers_markdown(
                        json_at(asked->editor->capabilities, "textDocument.hover.contentFormat"))};
    const dcl_hover_line *line = NULL;
    for (size_t i = 0; (line = dcl_result_hover_line(result, i)); i++)
        add_line(&written, line);
    json_t *hover = NULL;
    if (written.text.count > 0)
        hover = json_pack("{s{ssss%}so}", "contents", "kind",
                          written.is_markdown ? "markdown" : "plaintext", "value",
                          written.text.items, written.text.count, "range",
                          text_map_range(asked->map, dcl_result_hover_span(result)));
    free(written.text.items);
    dcl_result_free(result);
    return hover;
}
