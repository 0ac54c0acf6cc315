/* Theories about the quotes around a text. */
#include "rules/scripts/syntax/syntax.h"

/* The length of the quote, of any sort, that starts a text; or 0. */
static uint32_t quote_length(dcl_text text)
{
    if (dcl_text_starts(text, DCL_TEXT("\xE2\x80")) &&
        dcl_text_has(DCL_TEXT("\x98\x99\x9C\x9D\x9E"), dcl_text_at(text, 2)))
        return 3;
    return dcl_text_has(DCL_TEXT("\"'`\x84\x91\x92\x93\x94"), dcl_text_at(text, 0));
}

/* A pair of quotes that opens at an offset, of which one at least is of the wrong sort. */
static void suspect_pair(dcl_diagnosis *d, uint32_t start)
{
    enum { MOST_TRIED = 4 };
    dcl_text text = d->script->mapped.text;
    uint32_t length = quote_length(dcl_text_from(text, start)), tried = 0;
    dcl_span opening = {start, start + length};
    for (uint32_t at = opening.end;
         length > 0 && tried < MOST_TRIED && at < text.length && text.bytes[at] != '\n'; at++) {
        dcl_span closing = {at, at + quote_length(dcl_text_from(text, at))};
        dcl_span wrong = text.bytes[start] == '"' ? closing : opening;
        char sort = text.bytes[wrong.start];
        if (closing.end == at || sort == '"' || (text.bytes[start] == '"' && dcl_is_ascii(sort)))
            continue;
        dcl_theory theory = {
            .place = wrong,
            .problem =
                dcl_is_ascii(sort)
                    ? "a text needs double quotes, and these are single"
                    : "this is a curly quote, as a word processor makes, and not a plain one",
            .advice = "put the text between two plain `\"`",
            .cure = {{opening, "\""}, {closing, "\""}}};
        if (!dcl_theory_try(d, theory))
            dcl_theory_assume(d, theory);
        tried++;
        at = closing.end - 1;
    }
}

static void suspect_lost_closing(dcl_diagnosis *d, uint32_t token)
{
    enum { MOST_TRIED = 8 };
    dcl_span span = dcl_token_span(d, token);
    dcl_text text = d->script->mapped.text;
    for (uint32_t at = span.start + 1, tried = 0;
         at < span.end && at < text.length && tried < MOST_TRIED; at++) {
        if (!dcl_text_has(DCL_TEXT("),;:+&|"), text.bytes[at]))
            continue;
        uint32_t end = at;
        while (dcl_is_blank(text.bytes[end - 1]))
            end--;
        tried++;
        /* A blank before a `+` may belong inside the text. */
        dcl_theory_try(d, (dcl_theory){.place = {span.start, end},
                                       .problem = "this text has no closing quote",
                                       .advice = "add `\"` at its end",
                                       .cure = {dcl_add_at(end, "\"")},
                                       .is_unsure = end < at && text.bytes[at] == '+'});
    }
}

static void suspect_lost_opening(dcl_diagnosis *d, uint32_t quote)
{
    enum { MOST_TOKENS = 12 };
    for (uint32_t first = quote; first > d->start && quote - first < MOST_TOKENS; first--) {
        dcl_lex before = dcl_token_lex(d, first - 1);
        bool may_open = before == DCL_LEX_OPEN || before == DCL_LEX_COMMA ||
                        before >= DCL_LEX_ASSIGN || dcl_token_word(d, first - 1);
        /* A blank after a `+` may belong inside the text. */
        bool is_unsure = before == DCL_LEX_PLUS &&
                         dcl_token_span(d, first - 1).end < dcl_token_span(d, first).start;
        if (may_open)
            dcl_theory_try(d, (dcl_theory){.place = {dcl_token_span(d, first).start,
                                                     dcl_token_span(d, quote).start + 1},
                                           .problem = "this text has no opening quote",
                                           .advice = "add `\"` at its start",
                                           .cure = {dcl_add_before(d, first, "\"")},
                                           .is_unsure = is_unsure});
    }
}

/* What the import does to a spell's script can break a text that looks whole. */
static void suspect_import(dcl_diagnosis *d, uint32_t token)
{
    dcl_span span = dcl_token_span(d, token);
    dcl_lex next = dcl_token_lex(d, token + 1);
    dcl_text written = dcl_location_text(dcl_script_place(d->script, token, token));
    dcl_text rest = dcl_text_from(d->script->mapped.text, span.start);
    if (dcl_token_lex(d, token) == DCL_LEX_UNCLOSED && !d->script->source.is_inline &&
        (next == DCL_LEX_OPEN_BLOCK || next == DCL_LEX_CLOSE_BLOCK) && dcl_text_has(rest, '"'))
        dcl_theory_assume(
            d,
            (dcl_theory){.place = dcl_token_span(d, token + 1),
                         .problem = "the editor starts a new line at each `{` and `};` of a "
                                    "spell's script, even inside a text",
                         .advice = "keep them out of the text, and check that its quotes pair up"});
    else if (dcl_text_search(written, DCL_TEXT("\\\"")) < written.length)
        dcl_theory_assume(
            d,
            (dcl_theory){.place = span,
                         .problem = "the import takes one backslash away, which changes where "
                                    "this text ends",
                         .advice = "inside a text of a spell's script, write a quote as `\\\\\"` "
                                   "and a backslash as `\\\\\\\\`"});
}

/* A lost quote turns the rest of its line inside out, and leaves the line's last quote open. */
static uint32_t find_unclosed(const dcl_diagnosis *d)
{
    for (uint32_t token = d->start; token < d->script->own_tokens; token++) {
        if (token > d->at && dcl_token_starts_line(d, token))
            break;
        if (dcl_token_lex(d, token) == DCL_LEX_UNCLOSED)
            return token;
    }
    return DCL_NONE;
}

void dcl_suspect_quotes(dcl_diagnosis *d)
{
    enum { MOST_TOKENS = 64 };
    uint32_t unclosed = find_unclosed(d), last = d->at + 1;
    uint32_t first = d->at - d->start > MOST_TOKENS ? d->at - MOST_TOKENS : d->start;
    for (uint32_t token = first; token <= last; token++) {
        dcl_lex type = dcl_token_lex(d, token);
        bool is_text = type == DCL_LEX_STRING || type == DCL_LEX_UNCLOSED;
        if (type == DCL_LEX_STRAY || (is_text && unclosed != DCL_NONE))
            suspect_pair(d, dcl_token_span(d, token).start);
        if (is_text && dcl_script_is_a_spells(d->script->source.role))
            suspect_import(d, token);
    }
    if (unclosed == DCL_NONE)
        return;

    /* Such a stop may come some words before the quote that lacks its partner. */
    bool wants_next_quote = true;
    for (uint32_t token = first; token <= unclosed && (token <= last || wants_next_quote);
         token++) {
        dcl_lex type = dcl_token_lex(d, token);
        if (type != DCL_LEX_STRING && type != DCL_LEX_UNCLOSED)
            continue;
        suspect_lost_closing(d, token);
        suspect_lost_opening(d, token);
        wants_next_quote = token < d->at;
    }
    dcl_theory_assume(d, (dcl_theory){.place = dcl_token_span(d, unclosed),
                                      .problem = "the quotes on this line do not pair up",
                                      .advice = "open and close each text with `\"`, on one line"});
}
