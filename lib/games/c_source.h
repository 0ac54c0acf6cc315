/* C source as tokens, with as much of the preprocessor as can be known without the headers. */
#pragma once

#include "base/table.h"

typedef enum { C_END, C_NAME, C_NUMBER, C_STRING, C_OTHER, C_UNCLOSED, C_DIRECTIVE } c_token_type;

/* The text of a directive is its whole line, after the `#`. */
typedef struct c_token {
    c_token_type type;
    dcl_text text;
} c_token;

typedef struct c_tokens {
    const c_token *items;
    size_t count;
} c_tokens;

typedef DCL_VECTOR(c_token) c_token_list;

static inline c_tokens c_tokens_of(const c_token_list *list)
{
    return (c_tokens){list->items, list->count};
}

/* Takes the next token off the front of `rest`. A line ending is a token; a comment is not. */
c_token c_take_token(dcl_text *rest);

static inline bool c_is(c_token token, const char *spelling)
{
    return dcl_text_equal(token.text, dcl_text_of(spelling));
}

static inline c_tokens c_slice(c_tokens tokens, size_t start, size_t end)
{
    return (c_tokens){tokens.items + start, end - start};
}

/* The source from the first token to the last; there must be one. */
dcl_text c_tokens_text(c_tokens tokens);

/*
 * The conditions that must be false, and true, for some text to be compiled: a bit for each. Past
 * 64 conditions bits are shared, which can only make more texts seem to exclude each other.
 */
typedef struct c_conditions {
    uint64_t must_be[2];
} c_conditions;

static inline bool c_exclude_each_other(c_conditions a, c_conditions b)
{
    return (a.must_be[false] & b.must_be[true]) || (a.must_be[true] & b.must_be[false]);
}

/* Which arms are read of a conditional whose outcome depends on the build. */
typedef enum { C_EVERY_ARM, C_ALL_DEFINED, C_NONE_DEFINED } c_arms;

enum { C_MOST_NESTING = 64 };

typedef struct c_conditional {
    bool is_read;    /* the current arm */
    bool is_settled; /* no later arm is read */
    c_conditions current, later;
} c_conditional;

/* A copy can be read on from the same place. */
typedef struct c_source {
    dcl_text rest;
    dcl_arena *arena;
    dcl_table *condition_bits;
    c_arms arms;
    bool has_chosen; /* set when `arms` decides a conditional */
    bool is_mid_line;
    unsigned depth;
    c_conditional open[C_MOST_NESTING + 1]; /* the first is the file itself */
} c_source;

void c_source_start(c_source *source, dcl_arena *arena, dcl_text text);

/* The next token that is compiled. Conditionals are obeyed, and other directives handed on. */
c_token c_source_next(c_source *source);

static inline c_conditions c_source_conditions(const c_source *source)
{
    return source->open[source->depth].current;
}
