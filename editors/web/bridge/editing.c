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

static bool ask_at_cursor(page *self, cursor_question *ask)
{
    const dcl_document *document = asked_document(self);
    uint32_t offset = (uint32_t)asked_number(self, "offset");
    return document &&
           linter_did(self, ask(self->outcome->linter, document, offset, &self->result));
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

static bool export_document(page *self, const dcl_document *document)
{
    if (!dcl_document_level_file(document))
        return linter_did(self, dcl_linter_export(self->outcome->linter, document, &self->result));
    refuse(self, "This file has no text to show. Each finding says where to look in the Dungeon "
                 "Craft editor");
    return false;
}

json_t *ask_exported(page *self)
{
    const dcl_document *document = asked_document(self);
    if (!document || !export_document(self, document))
        return NULL;
    return bytes_json(dcl_result_text(self->result));
}

/* Those between the question's `start` and `end`. Colours are no loss, so a failure gives none. */
static json_t *tokens_json(const page *self, dcl_linter *linter, const dcl_document *document)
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
    json_t *tokens = json_array();
    dcl_result *result = NULL;
    if (!document || dcl_linter_highlight(linter, document, &result) != DCL_OK)
        return tokens;
    json_int_t start = asked_number(self, "start");
    json_int_t end = asked_number(self, "end");
    const dcl_token *token = NULL;
    for (size_t i = 0; (token = dcl_result_token(result, i)) && token->span.start < end; i++)
        if (token->span.end > start && NAME_OF(types, token->type))
            append(tokens, with_span(pack("{ss}", "type", types[token->type]), token->span));
    dcl_result_free(result);
    return tokens;
}

/* An export is not among the linter's documents, so it is read by a linter of its own. */
static json_t *exported_tokens_json(page *self, const dcl_document *saved)
{
    if (!export_document(self, saved))
        return NULL;
    dcl_linter *linter = dcl_linter_new(NULL);
    if (!linter)
        abort();
    dcl_linter_set_document(linter, &(dcl_source){.size = sizeof(dcl_source),
                                                  .name = "export",
                                                  .content = dcl_result_text(self->result),
                                                  .kind = dcl_document_source(saved)->kind,
                                                  .borrowed = true});
    json_t *tokens = tokens_json(self, linter, dcl_linter_document(linter, 0));
    dcl_linter_free(linter);
    return tokens;
}

json_t *ask_highlight(page *self)
{
    const dcl_document *document = asked_document(self);
    if (!document)
        return NULL;
    if (dcl_document_source(document)->role == DCL_ROLE_SAVED)
        return exported_tokens_json(self, document);
    return tokens_json(self, self->outcome->linter, document);
}
