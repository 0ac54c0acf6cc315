/* Semantic tokens, which colour a database in an editor that has no grammar for it. */
#include <dclint/editing.h>

#include "lsp/request.h"

static const char *const legend[] = {"comment", "keyword",  "property", "operator",
                                     "class",   "type",     "number",   "enumMember",
                                     "string",  "function", "variable"};

/* The other types get no colour. */
static const char *const type_names[] = {
    [DCL_TOKEN_COMMENT] = "comment",   [DCL_TOKEN_DELIMITER] = "keyword",
    [DCL_TOKEN_KEY] = "property",      [DCL_TOKEN_EQUALS] = "operator",
    [DCL_TOKEN_NAME] = "class",        [DCL_TOKEN_REFERENCE] = "type",
    [DCL_TOKEN_NUMBER] = "number",     [DCL_TOKEN_WORD] = "enumMember",
    [DCL_TOKEN_TEXT] = "string",       [DCL_TOKEN_KEYWORD] = "keyword",
    [DCL_TOKEN_FUNCTION] = "function", [DCL_TOKEN_VARIABLE] = "variable",
    [DCL_TOKEN_OPERATOR] = "operator",
};

json_t *semantic_tokens_legend(void)
{
    json_t *types = json_array();
    for (size_t i = 0; i < COUNT(legend); i++)
        json_array_append_new(types, json_string(legend[i]));
    return json_pack("{sos[]}", "tokenTypes", types, "tokenModifiers");
}

static size_t place_in_legend(dcl_token_type type)
{
    size_t at = 0;
    while (strcmp(legend[at], type_names[type]) != 0)
        at++;
    return at;
}

typedef struct {
    text_map *map;
    json_t *numbers;
    position last; /* each token is placed from the start of the one before */
} painter;

static void add_piece(painter *paint, dcl_token_type type, size_t from, size_t to)
{
    position start = text_map_position(paint->map, from), end = text_map_position(paint->map, to);
    if (end.column == start.column)
        return;
    size_t lines = start.line - paint->last.line;
    size_t numbers[] = {lines, start.column - (lines ? 0 : paint->last.column),
                        end.column - start.column, place_in_legend(type), 0};
    for (size_t i = 0; i < COUNT(numbers); i++)
        json_array_append_new(paint->numbers, json_integer((json_int_t)numbers[i]));
    paint->last = start;
}

/* Few editors take a token of several lines. */
static void add_token(painter *paint, const dcl_token *token)
{
    const char *bytes = paint->map->bytes.bytes;
    for (size_t start = token->span.start, end = start; end < token->span.end; start = ++end) {
        while (end < token->span.end && bytes[end] != '\r' && bytes[end] != '\n')
            end++;
        add_piece(paint, token->type, start, end);
    }
}

json_t *answer_semantic_tokens(request *asked)
{
    dcl_result *tokens = NULL;
    if (!request_survives(asked, dcl_linter_highlight(asked->linter, asked->document, &tokens)))
        return NULL;
    painter paint = {.map = asked->map, .numbers = json_array()};
    const dcl_token *token = NULL;
    for (size_t i = 0; (token = dcl_result_token(tokens, i)); i++)
        if (token->type < COUNT(type_names) && type_names[token->type])
            add_token(&paint, token);
    dcl_result_free(tokens);
    return json_pack("{so}", "data", paint.numbers);
}
