#include "c_source.h"

#include "syntax/kind.h"

static bool is_name_part(char c)
{
    return dcl_is_letter(c) || dcl_is_digit(c) || c == '_';
}

/* The length of a backslash and line ending at `at`, which join two lines; or 0. */
static size_t splice_length(dcl_text text, size_t at)
{
    if (dcl_text_at(text, at) != '\\')
        return 0;
    size_t end = at + 1;
    while (dcl_is_blank(dcl_text_at(text, end)))
        end++;
    size_t ending = end;
    while (dcl_text_at(text, end) == '\r')
        end++;
    end += dcl_text_at(text, end) == '\n';
    return end > ending ? end - at : 0;
}

/* The length of the white space or comment that starts `text`; 0 for a line ending. */
static size_t space_length(dcl_text text)
{
    if (dcl_text_starts(text, DCL_TEXT("/*"))) {
        size_t end = dcl_text_search(dcl_text_from(text, 2), DCL_TEXT("*/")) + 4;
        return end <= text.length ? end : 0;
    }
    if (dcl_text_starts(text, DCL_TEXT("//"))) {
        size_t end = 2;
        while (end < text.length && !dcl_is_line_break(text.bytes[end])) {
            size_t splice = splice_length(text, end);
            end += splice ? splice : 1;
        }
        return end;
    }
    char c = dcl_text_at(text, 0);
    return dcl_is_blank(c) || c == '\f' || c == '\v' ? 1 : splice_length(text, 0);
}

static c_token scan_quoted(dcl_text text)
{
    size_t end = 1;
    while (end < text.length && text.bytes[end] != text.bytes[0] &&
           !dcl_is_line_break(text.bytes[end])) {
        size_t splice = splice_length(text, end);
        end += splice ? splice : text.bytes[end] == '\\' && end + 1 < text.length ? 2 : 1;
    }
    if (dcl_text_at(text, end) != text.bytes[0])
        return (c_token){C_UNCLOSED, {text.bytes, end}};
    return (c_token){text.bytes[0] == '"' ? C_STRING : C_OTHER, {text.bytes, end + 1}};
}

static c_token scan_token(dcl_text text)
{
    char first = dcl_text_at(text, 0);
    if (text.length == 0)
        return (c_token){C_END, text};
    if (first == '"' || first == '\'')
        return scan_quoted(text);
    if (dcl_text_starts(text, DCL_TEXT("/*")))
        return (c_token){C_UNCLOSED, text};
    if (!is_name_part(first)) {
        bool is_shift = (first == '<' || first == '>') && dcl_text_at(text, 1) == first;
        return (c_token){C_OTHER, {text.bytes, is_shift ? 2 : 1}};
    }
    size_t end = 1;
    while (is_name_part(dcl_text_at(text, end)))
        end++;
    return (c_token){dcl_is_digit(first) ? C_NUMBER : C_NAME, {text.bytes, end}};
}

c_token c_take_token(dcl_text *rest)
{
    for (size_t length = 0; (length = space_length(*rest)) > 0;)
        *rest = dcl_text_from(*rest, length);
    c_token token = scan_token(*rest);
    *rest = dcl_text_from(*rest, token.text.length);
    return token;
}

dcl_text c_tokens_text(c_tokens tokens)
{
    dcl_text first = tokens.items[0].text, last = tokens.items[tokens.count - 1].text;
    return (dcl_text){first.bytes, dcl_text_offset(first, last) + last.length};
}

static bool is_unclosed_comment(c_token token)
{
    return token.type == C_UNCLOSED && token.text.bytes[0] == '/';
}

static dcl_text take_directive(dcl_text *rest)
{
    dcl_text line = {rest->bytes, 0}, ahead = *rest;
    for (;;) {
        c_token token = c_take_token(&ahead);
        if (token.type == C_END || dcl_is_line_break(token.text.bytes[0]) ||
            is_unclosed_comment(token))
            return line;
        *rest = ahead;
        line.length = dcl_text_offset(line, ahead);
    }
}

typedef struct {
    dcl_text subject; /* a name, a number, or else the whole expression */
    bool is_negated, is_constant;
} condition;

/* `#ifndef X`, `#if !X` and `#if !defined(X)` all count as the opposite of `#ifdef X`. */
static condition read_condition(dcl_text expression, bool is_negated)
{
    condition simple = {.is_negated = is_negated};
    dcl_text rest = expression;
    for (c_token token; (token = c_take_token(&rest)).type != C_END;) {
        if (c_is(token, "(") || c_is(token, ")") || c_is(token, "defined"))
            continue;
        if (simple.subject.bytes)
            return (condition){.subject = dcl_text_trim(expression)};
        if (c_is(token, "!"))
            simple.is_negated = !simple.is_negated;
        else
            simple = (condition){token.text, simple.is_negated, token.type == C_NUMBER};
    }
    return simple;
}

static void enter_arm(c_source *source, condition test)
{
    c_conditional *top = &source->open[source->depth];
    top->current = top->later;
    top->is_read = !top->is_settled;
    if (top->is_settled)
        return;
    if (test.is_constant || source->arms != C_EVERY_ARM) {
        bool holds = test.is_constant ? !dcl_text_equal(test.subject, DCL_TEXT("0"))
                                      : source->arms == C_ALL_DEFINED;
        top->is_read = top->is_settled = holds != test.is_negated;
        source->has_chosen |= !test.is_constant;
        return;
    }
    dcl_table *bits = source->condition_bits;
    dcl_table_add(source->arena, bits, test.subject, bits->count);
    uint64_t bit = (uint64_t)1 << dcl_table_get(bits, test.subject) % 64;
    top->current.must_be[!test.is_negated] |= bit;
    top->later.must_be[test.is_negated] |= bit;
}

static void open_conditional(c_source *source)
{
    if (source->depth == C_MOST_NESTING)
        dcl_fail(dcl_arena_heap(source->arena), DCL_OVER_LIMIT,
                 "its `#if` blocks are nested deeper than the limit of %d", C_MOST_NESTING);
    const c_conditional *outer = &source->open[source->depth++];
    source->open[source->depth] =
        (c_conditional){.is_settled = !outer->is_read, .later = outer->current};
}

/* False for any other directive. A snippet may close a conditional that it never opened. */
static bool obey_conditional(c_source *source, dcl_text line)
{
    c_token word = c_take_token(&line);
    bool is_else = c_is(word, "else");
    if (c_is(word, "if") || c_is(word, "ifdef") || c_is(word, "ifndef")) {
        open_conditional(source);
        enter_arm(source, read_condition(line, c_is(word, "ifndef")));
    } else if ((is_else || c_is(word, "elif")) && source->depth > 0) {
        /* When arms are chosen, the one that was being read is the choice. */
        c_conditional *top = &source->open[source->depth];
        top->is_settled |= top->is_read && source->arms != C_EVERY_ARM;
        enter_arm(source, read_condition(is_else ? DCL_TEXT("1") : line, false));
    } else if (c_is(word, "endif")) {
        source->depth -= source->depth > 0;
    } else {
        return false;
    }
    return true;
}

void c_source_start(c_source *source, dcl_arena *arena, dcl_text text)
{
    *source = (c_source){.rest = dcl_text_without_mark(text),
                         .arena = arena,
                         .condition_bits = DCL_NEW(arena, dcl_table, 1),
                         .open[0].is_read = true};
}

c_token c_source_next(c_source *source)
{
    for (;;) {
        c_token token = c_take_token(&source->rest);
        if (token.type == C_END || is_unclosed_comment(token))
            return token;
        bool starts_line = !source->is_mid_line;
        source->is_mid_line = !dcl_is_line_break(token.text.bytes[0]);
        if (starts_line && token.text.bytes[0] == '#') {
            token = (c_token){C_DIRECTIVE, take_directive(&source->rest)};
            if (obey_conditional(source, token.text))
                continue;
        }
        if (source->is_mid_line && source->open[source->depth].is_read)
            return token;
    }
}
