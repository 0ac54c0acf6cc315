#include "script/lexer.h"

static const char keywords[DCL_KEYWORD_COUNT][12] = {
    [DCL_KEYWORD_VAR] = "$VAR",
    [DCL_KEYWORD_IF] = "$IF",
    [DCL_KEYWORD_WHILE] = "$WHILE",
    [DCL_KEYWORD_SWITCH] = "$SWITCH",
    [DCL_KEYWORD_RESPOND] = "$RESPOND",
    [DCL_KEYWORD_RETURN] = "$RETURN",
    [DCL_KEYWORD_BREAK] = "$BREAK",
    [DCL_KEYWORD_CONTINUE] = "$CONTINUE",
    [DCL_KEYWORD_FUNC] = "$FUNC",
    [DCL_KEYWORD_PUBLIC] = "$PUBLIC",
    [DCL_KEYWORD_ELSE] = "$ELSE",
    [DCL_KEYWORD_CASE] = "$CASE",
    [DCL_KEYWORD_GCASE] = "$GCASE",
    [DCL_KEYWORD_DEFAULT] = "$DEFAULT",
    [DCL_KEYWORD_ENDSWITCH] = "$ENDSWITCH",
};

const char *const dcl_truth_words[] = {"true", "false", NULL};

/* What a byte can be. One that is a whole token by itself has its dcl_lex instead. */
enum { OTHER = 0, SPACE = 0x20, NAME_START = 0x40, NAME_PART = 0x80 };

struct dcl_lexicon {
    uint8_t bytes[UINT8_MAX + 1];
    dcl_table words;
};

const char *dcl_keyword_name(dcl_keyword keyword)
{
    return keywords[keyword];
}

bool dcl_lex_starts_name(char c)
{
    return dcl_is_letter(c) || c == '_' || c == '$';
}

bool dcl_lex_continues_name(char c)
{
    return dcl_lex_starts_name(c) || dcl_is_digit(c) || c == '@';
}

const dcl_lexicon *dcl_lexicon_new(dcl_arena *arena)
{
    dcl_lexicon *lexicon = DCL_NEW(arena, dcl_lexicon, 1);
    for (int c = ' '; c <= 'z'; c++)
        lexicon->bytes[c] = (uint8_t)((dcl_lex_starts_name((char)c) ? NAME_START : OTHER) |
                                      (dcl_lex_continues_name((char)c) ? NAME_PART : OTHER));
    for (const char *space = " \t\r\n\x10\x12"; *space; space++)
        lexicon->bytes[(size_t)*space] = SPACE;
    const char *marks = "(){},;:";
    for (size_t i = 0; marks[i]; i++)
        lexicon->bytes[(size_t)marks[i]] = (uint8_t)(DCL_LEX_OPEN + i);

    for (uint32_t word = DCL_KEYWORD_VAR; word < DCL_KEYWORD_COUNT; word++)
        dcl_table_add(arena, &lexicon->words, dcl_text_of(keywords[word]), word);
    const dcl_function *function = NULL;
    for (uint32_t i = 0; (function = dcl_function_at(i)); i++)
        dcl_table_add(arena, &lexicon->words, dcl_text_of(function->name), DCL_KEYWORD_COUNT + i);
    return lexicon;
}

uint16_t dcl_lexicon_word(const dcl_lexicon *lexicon, dcl_text name)
{
    uint32_t word = dcl_table_get(&lexicon->words, name);
    return word == DCL_NONE ? DCL_KEYWORD_NONE : (uint16_t)word;
}

/* Each of these takes the start of a token, sets its type, and returns its end. */

static const char *scan_integer(const char *at, dcl_script_token *token)
{
    token->type = DCL_LEX_INTEGER;
    bool is_hex = at[0] == '0' && dcl_to_upper(at[1]) == 'X';
    at += is_hex ? 2 : 1;
    while (dcl_is_digit(*at) || (is_hex && dcl_to_upper(*at) >= 'A' && dcl_to_upper(*at) <= 'F'))
        at++;
    return at;
}

static const char *before_line_break(const char *end)
{
    while (end[-1] == '\r')
        end--;
    return end;
}

static const char *scan_string(const char *at, const char *end, dcl_script_token *token)
{
    for (at++; at < end && *at != '\n'; at++) {
        if (*at == '"') {
            token->type = DCL_LEX_STRING;
            return at + 1;
        }
        at += *at == '\\' && at + 1 < end && at[1] != '\n';
    }
    token->type = DCL_LEX_UNCLOSED;
    return before_line_break(at);
}

static const char *scan_comment(const char *at, const char *end, dcl_script_token *token)
{
    token->type = DCL_LEX_COMMENT;
    return before_line_break(at + dcl_text_find((dcl_text){at, (size_t)(end - at)}, '\n'));
}

static const char *scan_hash(const char *at, dcl_script_token *token)
{
    token->type = dcl_lex_starts_name(*++at) ? DCL_LEX_PRAGMA : DCL_LEX_REFUSED;
    while (token->type == DCL_LEX_PRAGMA && dcl_lex_continues_name(*at))
        at++;
    return at;
}

/* An operator that ends at `end`, unless a `#` follows to make it the numeric one. */
static const char *either(const char *end, dcl_lex plain, dcl_lex numeric, dcl_script_token *token)
{
    token->is_numeric = *end == '#';
    token->type = (uint8_t)(token->is_numeric ? numeric : plain);
    return end + token->is_numeric;
}

static const char *scan_sign(const char *at, const char *end, dcl_script_token *token)
{
    bool is_doubled = at[1] == at[0], has_equals = at[1] == '=';
    switch (*at) {
    case '"':
        return scan_string(at, end, token);
    case '#':
        return scan_hash(at, token);
    case '=':
        return has_equals ? either(at + 2, DCL_LEX_EQUAL, DCL_LEX_EQUAL, token)
                          : either(at + 1, DCL_LEX_ASSIGN, DCL_LEX_ASSIGN, token);
    case '!':
        token->type = DCL_LEX_NOT;
        return has_equals ? either(at + 2, DCL_LEX_UNEQUAL, DCL_LEX_UNEQUAL, token) : at + 1;
    case '<':
    case '>':
        return either(at + 1 + has_equals, DCL_LEX_ORDER, DCL_LEX_ORDER, token);
    case '|':
        token->type = DCL_LEX_OR;
        return is_doubled ? at + 2 : either(at + 1, DCL_LEX_NOT, DCL_LEX_BIT_OR, token);
    case '&':
        token->type = DCL_LEX_AND;
        return is_doubled ? at + 2 : either(at + 1, DCL_LEX_STRAY, DCL_LEX_BIT_AND, token);
    case '^':
        return either(at + 1, DCL_LEX_STRAY, DCL_LEX_BIT_XOR, token);
    case '+':
        return either(at + 1, DCL_LEX_PLUS, DCL_LEX_PLUS, token);
    case '-':
        token->type = DCL_LEX_MINUS;
        token->is_numeric = true;
        return dcl_is_digit(at[1]) ? at + 1 : either(at + 1, DCL_LEX_REFUSED, DCL_LEX_MINUS, token);
    case '/':
    case '*':
    case '%':
        return *at == '/' && is_doubled ? scan_comment(at, end, token)
                                        : either(at + 1, DCL_LEX_REFUSED, DCL_LEX_PRODUCT, token);
    default:
        token->type = *at == '[' || *at == ']' ? DCL_LEX_REFUSED : DCL_LEX_STRAY;
        return dcl_is_digit(*at) ? scan_integer(at, token) : at + 1;
    }
}

void dcl_lex_text(dcl_arena *arena, const dcl_lexicon *lexicon, dcl_text text,
                  dcl_script_token_list *tokens, dcl_script_token_list *asides)
{
    enum { USUAL_TOKEN_LENGTH = 3 };
    const uint8_t *bytes = lexicon->bytes;
    const char *at = text.bytes, *end = at + text.length;
    dcl_script_token_list found = {0};
    DCL_RESERVE(arena, found, text.length / USUAL_TOKEN_LENGTH + 1);
    for (;;) {
        uint8_t sort = 0;
        while ((sort = bytes[(unsigned char)*at]) == SPACE)
            at++;
        DCL_RESERVE(arena, found, 1);
        dcl_script_token *token = &found.items[found.count++];
        const char *start = at;
        *token = (dcl_script_token){.span.start = (uint32_t)(at - text.bytes)};
        if (sort & NAME_START) {
            while (bytes[(unsigned char)*++at] & NAME_PART)
                continue;
            token->type = DCL_LEX_NAME;
            if (*start == '$')
                token->word = dcl_lexicon_word(lexicon, (dcl_text){start, (size_t)(at - start)});
        } else if (sort != OTHER && sort < SPACE) {
            token->type = sort;
            at++;
        } else if (at == end) {
            token->span.end = token->span.start;
            break;
        } else {
            at = scan_sign(at, end, token);
            if (token->type == DCL_LEX_COMMENT || token->type == DCL_LEX_PRAGMA) {
                DCL_PUSH(arena, *asides, found.items[--found.count]);
                token = &asides->items[asides->count - 1];
            }
        }
        token->span.end = (uint32_t)(at - text.bytes);
    }
    *tokens = found;
}
