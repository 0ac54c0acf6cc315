/* What the editor shows of one file. */
#include "bridge.h"

#include <dclint/editing.h>
#include <dclint/saved.h>
#include <stdlib.h>

/* A type that the library gains later has no name here, and is drawn plainly. */
#define NAME_OF(names, type)                                                                       \
    ((size_t)(type) < sizeof(names) / sizeof *(names) ? (names)[type] : NULL)

typedef dcl_status cursor_question(dcl_linter *linter, const dcl_document *document,
                                   uint32_t offset, dcl_result **result);

/* A .dat file is shown as its export, which no project has, so a linter of its own reads that. */
static const dcl_document *shown_document(page *self, dcl_linter **linter)
{
    const dcl_document *document = asked_document(self);
    if (!document)
        return NULL;
    *linter = self->outcome->linter;
    const dcl_source *file = dcl_document_source(document);
    if (file->role != DCL_ROLE_SAVED)
        return document;
    dcl_result *exported = NULL;
    if (!linter_did(self, dcl_linter_export(*linter, document, &exported)))
        return NULL;
    dcl_source text = {.size = sizeof text,
                       .name = file->name,
                       .content = dcl_result_text(exported),
                       .kind = file->kind};
    *linter = self->export_linter = dcl_linter_new(NULL);
    if (!*linter)
        abort();
    if (dcl_linter_set_document(*linter, &text) != DCL_OK)
        refuse(self, "this file is too large to show as text");
    dcl_result_free(exported);
    return dcl_linter_document(*linter, 0);
}

static bool ask_at_cursor(page *self, cursor_question *ask)
{
    dcl_linter *linter = NULL;
    const dcl_document *document = shown_document(self, &linter);
    uint32_t offset = (uint32_t)asked_number(self, "offset");
    return document && linter_did(self, ask(linter, document, offset, &self->result));
}

json_t *ask_complete(page *self)
{
    if (!ask_at_cursor(self, dcl_linter_complete))
        return NULL;
    json_t *completions = json_array();
    const dcl_completion *one = NULL;
    for (size_t i = 0; (one = dcl_result_completion(self->result, i)); i++) {
        json_t *object =
            pack("{so so so so so si}", "label", words_json(self, one->label), "detail",
                 words_json(self, one->detail), "explanation", words_json(self, one->explanation),
                 "text", words_json(self, one->text), "filter", words_json(self, one->filter),
                 "rank", one->rank);
        append(completions, with_span(object, one->span));
    }
    return completions;
}

json_t *ask_hover(page *self)
{
    static const char *const types[] = {[DCL_HOVER_PARAGRAPH] = "paragraph",
                                        [DCL_HOVER_TABLE_HEAD] = "head",
                                        [DCL_HOVER_TABLE_ROW] = "row"};
    if (!ask_at_cursor(self, dcl_linter_hover))
        return NULL;
    json_t *lines = json_array();
    const dcl_hover_line *line = NULL;
    for (size_t i = 0; (line = dcl_result_hover_line(self->result, i)); i++) {
        json_t *pieces = json_array();
        for (size_t k = 0; k < line->piece_count; k++)
            append(pieces, pack("{so sb}", "text", words_json(self, line->pieces[k].text), "strong",
                                line->pieces[k].is_strong));
        append(lines, pack("{ss? so}", "type", NAME_OF(types, line->type), "pieces", pieces));
    }
    return with_span(pack("{so}", "lines", lines), dcl_result_hover_span(self->result));
}

json_t *ask_mention(page *self)
{
    if (!ask_at_cursor(self, dcl_linter_inspect))
        return NULL;
    const dcl_mention *mention = dcl_result_cursor(self->result)->mention;
    if (!mention)
        return json_null();
    const dcl_kind_info *kind = dcl_kind_describe(mention->kind);
    return pack("{so ss ss}", "name", words_json(self, mention->name), "kind", kind->id, "noun",
                kind->noun);
}

json_t *ask_exported(page *self)
{
    dcl_linter *linter = NULL;
    const dcl_document *document = shown_document(self, &linter);
    return document ? bytes_json(dcl_document_source(document)->content) : NULL;
}

/* The tokens between the question's `start` and `end`. */
json_t *ask_highlight(page *self)
{
    static const char *const types[] = {
        [DCL_TOKEN_COMMENT] = "comment",   [DCL_TOKEN_DELIMITER] = "delimiter",
        [DCL_TOKEN_KEY] = "key",           [DCL_TOKEN_EQUALS] = "equals",
        [DCL_TOKEN_NAME] = "name",         [DCL_TOKEN_REFERENCE] = "reference",
        [DCL_TOKEN_NUMBER] = "number",     [DCL_TOKEN_WORD] = "word",
        [DCL_TOKEN_TEXT] = "text",         [DCL_TOKEN_IGNORED] = "ignored",
        [DCL_TOKEN_INVALID] = "invalid",   [DCL_TOKEN_KEYWORD] = "keyword",
        [DCL_TOKEN_FUNCTION] = "function", [DCL_TOKEN_VARIABLE] = "variable",
        [DCL_TOKEN_OPERATOR] = "operator"};
    dcl_linter *linter = NULL;
    const dcl_document *document = shown_document(self, &linter);
    if (!document || !linter_did(self, dcl_linter_highlight(linter, document, &self->result)))
        return NULL;
    json_t *tokens = json_array();
    json_int_t start = asked_number(self, "start");
    json_int_t end = asked_number(self, "end");
    const dcl_token *token = NULL;
    for (size_t i = 0; (token = dcl_result_token(self->result, i)) && token->span.start < end; i++)
        if (token->span.end > start && NAME_OF(types, token->type))
            append(tokens, with_span(pack("{ss}", "type", types[token->type]), token->span));
    return tokens;
}
