/* Theories about `{` and `}`. Only the indents can tell which of several lacks its partner. */
#include "rules/scripts/syntax/syntax.h"

typedef struct {
    uint32_t brace;
    uint32_t keyword_indent, indent; /* of its `$IF` or the like; the deeper of that and its own */
    bool is_on_one_line;             /* so far, and with a statement after the brace */
    bool has_deeper_line;
    uint32_t first_outside; /* the first token that is not indented as part of it, or DCL_NONE */
} block;

/* The first sign of each mistake. */
typedef struct {
    block unclosed; /* its brace is DCL_NONE if there is none */
    uint32_t surplus;
} layout;

static dcl_span blanks_before(const dcl_diagnosis *d, uint32_t token)
{
    uint32_t end = dcl_token_span(d, token).start, start = end;
    while (start > 0 && dcl_is_blank(d->script->mapped.text.bytes[start - 1]))
        start--;
    return (dcl_span){start, end};
}

static uint32_t indent_of(const dcl_diagnosis *d, uint32_t token)
{
    enum { TAB = 4 };
    dcl_text blanks = dcl_script_slice(d->script, blanks_before(d, token));
    uint32_t width = 0;
    for (size_t i = 0; i < blanks.length; i++)
        width += blanks.bytes[i] == '\t' ? TAB - width % TAB : 1;
    return width;
}

static void follow_line(const dcl_diagnosis *d, block *inner, uint32_t token, uint32_t indent)
{
    uint16_t word = dcl_token_word(d, token);
    if (inner->first_outside != DCL_NONE ||
        (word >= DCL_KEYWORD_CASE && word <= DCL_KEYWORD_DEFAULT))
        return;
    if (indent > inner->indent) {
        inner->has_deeper_line = true;
        inner->is_on_one_line = false;
    } else if (inner->has_deeper_line || inner->is_on_one_line) {
        inner->first_outside = token;
    }
}

static void follow_closing(const dcl_diagnosis *d, layout *found, block closed, uint32_t token,
                           uint32_t indent)
{
    bool starts_line = dcl_token_starts_line(d, token);
    if (starts_line && indent < closed.keyword_indent && found->unclosed.brace == DCL_NONE)
        found->unclosed = closed;
    uint32_t next = token + 2;
    bool is_early = starts_line
                        ? indent > closed.indent
                        : closed.has_deeper_line && dcl_token_lex(d, next) != DCL_LEX_END &&
                              dcl_token_starts_line(d, next) &&
                              indent_of(d, next) + (dcl_token_lex(d, next) == DCL_LEX_CLOSE_BLOCK) >
                                  closed.indent;
    if (is_early && found->surplus == DCL_NONE)
        found->surplus = token;
}

static layout read_layout(const dcl_diagnosis *d)
{
    layout found = {.unclosed.brace = DCL_NONE, .surplus = DCL_NONE};
    DCL_VECTOR(block) open = {0};
    uint32_t indent = 0, keyword_indent = 0;
    for (uint32_t token = 0; token < d->at && token < d->script->own_tokens; token++) {
        if (dcl_token_starts_line(d, token)) {
            indent = indent_of(d, token);
            if (open.count > 0)
                follow_line(d, &open.items[open.count - 1], token, indent);
        }
        dcl_lex type = dcl_token_lex(d, token);
        uint16_t word = dcl_token_word(d, token);
        if (word != DCL_KEYWORD_NONE && word < DCL_KEYWORD_COUNT)
            keyword_indent = indent;
        if (type == DCL_LEX_OPEN_BLOCK)
            DCL_PUSH(d->check->scratch, open,
                     (block){.brace = token,
                             .keyword_indent = keyword_indent,
                             .indent = indent > keyword_indent ? indent : keyword_indent,
                             .is_on_one_line = !dcl_script_is_a_spells(d->script->source.role) &&
                                               !dcl_token_starts_line(d, token + 1),
                             .first_outside = DCL_NONE});
        else if (type == DCL_LEX_CLOSE_BLOCK && open.count > 0)
            follow_closing(d, &found, open.items[--open.count], token, indent);
    }
    if (found.unclosed.brace == DCL_NONE && open.count > 0)
        found.unclosed = open.items[open.count - 1];
    return found;
}

/* A `};` that is laid out like its `{`. */
static dcl_script_change closing_for(const dcl_diagnosis *d, const block *unclosed)
{
    bool is_at_end = unclosed->first_outside == DCL_NONE;
    if (unclosed->is_on_one_line)
        return dcl_add_after(d, (is_at_end ? d->script->own_tokens : unclosed->first_outside) - 1,
                             "};");
    uint32_t first = unclosed->brace;
    while (!dcl_token_starts_line(d, first))
        first--;
    dcl_text indent = dcl_script_slice(d->script, blanks_before(d, first));
    const char *blanks = dcl_arena_copy(d->check->scratch, indent).bytes;
    return is_at_end ? dcl_add_at((uint32_t)d->script->mapped.text.length,
                                  dcl_phrase(d->check, "\n%s};", blanks))
                     : dcl_add_at(blanks_before(d, unclosed->first_outside).start,
                                  dcl_phrase(d->check, "%s};\n", blanks));
}

static void suspect_unclosed(dcl_diagnosis *d)
{
    block unclosed = read_layout(d).unclosed;
    if (unclosed.brace == DCL_NONE)
        return;
    dcl_theory theory = {.place = dcl_token_span(d, unclosed.brace),
                         .problem = "this `{` is never closed",
                         .advice = "add `};` where its block should end"};
    if (!unclosed.has_deeper_line && !unclosed.is_on_one_line) {
        theory.problem = "this `{`, or one inside it, is never closed";
        dcl_theory_conclude(d, theory);
        return;
    }
    /* With two left open, closing one gets the compiler no further. */
    theory.cure[0] = closing_for(d, &unclosed);
    theory.is_unsure = dcl_theory_reach(d, &theory) < dcl_token_span(d, d->at).start;
    dcl_theory_conclude(d, theory);
}

static void suspect_surplus(dcl_diagnosis *d, uint32_t token)
{
    uint32_t last = token + (dcl_token_lex(d, token + 1) == DCL_LEX_SEMICOLON &&
                             dcl_token_lex(d, token - 1) != DCL_LEX_CLOSE_BLOCK);
    dcl_theory theory = {.place = dcl_token_span(d, token),
                         .problem = "this `}` is one too many",
                         .advice = "delete it, or add the `{` that it should close",
                         .cure = {{dcl_tokens_span(d, token, last), ""}}};
    if (!dcl_theory_try(d, theory) && token == d->stop->script_end)
        dcl_theory_assume(d, theory);
}

static int64_t count_unclosed(const dcl_diagnosis *d)
{
    int64_t count = 0;
    for (uint32_t token = 0; token < d->script->own_tokens; token++)
        count += (dcl_token_lex(d, token) == DCL_LEX_OPEN_BLOCK) -
                 (dcl_token_lex(d, token) == DCL_LEX_CLOSE_BLOCK);
    return count;
}

/* The `;` or `$ELSE` that follows a block is there, and the block's end is not. */
static void suspect_lost_closing(dcl_diagnosis *d)
{
    uint16_t word = dcl_token_word(d, d->at);
    if (d->stop->bracket == DCL_NONE || d->at != d->start ||
        (dcl_token_lex(d, d->at) != DCL_LEX_SEMICOLON && word != DCL_KEYWORD_ELSE &&
         word != DCL_KEYWORD_ENDSWITCH))
        return;
    dcl_theory_try(d,
                   (dcl_theory){.place = dcl_token_span(d, d->at),
                                .problem = dcl_phrase(d->check, "a `}` is missing before this %s",
                                                      dcl_token_words(d, d->at)),
                                .advice = "add it, to close the block",
                                .cure = {dcl_add_before(d, d->at, "}")}});
}

static void suspect_lost_opening(dcl_diagnosis *d, bool has_closing)
{
    if (!has_closing && dcl_token_lex(d, d->end) != DCL_LEX_SEMICOLON)
        return;
    dcl_theory theory = {.place = dcl_token_span(d, d->at - 1),
                         .problem = dcl_phrase(d->check, "a `{` is missing after this %s",
                                               dcl_token_words(d, d->at - 1)),
                         .advice = "add it, to open the block",
                         .cure = {dcl_add_after(d, d->at - 1, " {")}};
    if (!has_closing) {
        theory.place = dcl_token_span(d, d->at);
        theory.problem = "even a single statement needs `{` and `};` around it here";
        theory.advice = "write it as in `$IF (a) {$RETURN;};`";
        theory.cure[0] = dcl_add_before(d, d->at, "{");
        theory.cure[1] = dcl_add_after(
            d, d->end, dcl_token_word(d, d->end + 1) == DCL_KEYWORD_ELSE ? "}" : "};");
    }
    dcl_theory_try(d, theory);
}

void dcl_suspect_blocks(dcl_diagnosis *d)
{
    uint32_t own = d->script->own_tokens;
    int64_t unclosed = count_unclosed(d);
    if (dcl_stop_wants(d, DCL_LEX_OPEN_BLOCK))
        suspect_lost_opening(d, unclosed < 0);
    if (unclosed > 0 && d->at > own && d->stop->script_end == DCL_NONE)
        suspect_unclosed(d);
    else if (unclosed > 0)
        suspect_lost_closing(d);
    if (unclosed >= 0)
        return;
    if (d->stop->script_end < own) {
        uint32_t surplus = read_layout(d).surplus;
        if (surplus != DCL_NONE)
            suspect_surplus(d, surplus);
        suspect_surplus(d, d->stop->script_end);
    } else if (dcl_token_lex(d, d->at) == DCL_LEX_CLOSE_BLOCK) {
        suspect_surplus(d, d->at);
    }
}
