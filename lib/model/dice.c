#include "model/dice.h"

#include "model/bounds.h"
#include "model/number.h"

enum { EVALUATION_STACK = 40, BRACKET_PRECEDENCE = 1 };

typedef struct {
    const char *text;
    dcl_operator operation;
    int precedence;
} operator_row;

/* Two-byte operators come first, as they are tried first. */
static const operator_row operators[] = {
    {"|<", DCL_OP_LARGER, 1},    {">|", DCL_OP_SMALLER, 1},    {"||", DCL_OP_OR, 2},
    {"^^", DCL_OP_XOR, 3},       {"&&", DCL_OP_AND, 4},        {"==", DCL_OP_EQUAL, 8},
    {"!=", DCL_OP_UNEQUAL, 8},   {"<=", DCL_OP_LESS_EQUAL, 9}, {">=", DCL_OP_GREATER_EQUAL, 9},
    {"|", DCL_OP_BIT_OR, 5},     {"^", DCL_OP_BIT_XOR, 6},     {"&", DCL_OP_BIT_AND, 7},
    {"<", DCL_OP_LESS, 9},       {">", DCL_OP_GREATER, 9},     {"+", DCL_OP_ADD, 10},
    {"-", DCL_OP_SUBTRACT, 10},  {"*", DCL_OP_MULTIPLY, 11},   {"/", DCL_OP_DIVIDE, 11},
    {"%", DCL_OP_REMAINDER, 11},
};

typedef enum { END, NUMBER, TERM, QUOTED, OPERATOR, OPEN, CLOSE, STRAY } token_type;

typedef struct {
    token_type type;
    size_t start, end;
    const operator_row *row;
} token;

typedef struct {
    dcl_arena *arena;
    dcl_text written, clean;
    const uint32_t *origins; /* where each clean byte was written; NULL if nothing was deleted */
    token next;
    size_t previous_end;
    unsigned nesting, waiting;
    bool has_variable, has_bracket_operator;
    dcl_dice dice;
} parser;

bool dcl_dice_is_in_name(char c)
{
    return dcl_is_letter(c) || dcl_is_digit(c) || c == '_' || c == '$' || c == '@';
}

static size_t skip_digits(dcl_text text, size_t at)
{
    while (dcl_is_digit(dcl_text_at(text, at)))
        at++;
    return at;
}

static token scan(dcl_text text, size_t at)
{
    if (at == text.length)
        return (token){END, at, at, NULL};
    char c = text.bytes[at];
    size_t end = at + 1;
    if (dcl_is_digit(c)) {
        end = skip_digits(text, at);
        if (dcl_to_upper(dcl_text_at(text, end)) != 'D')
            return (token){NUMBER, at, end, NULL};
        return (token){TERM, at, skip_digits(text, end + 1), NULL};
    }
    if (c != '@' && dcl_dice_is_in_name(c)) {
        while (dcl_dice_is_in_name(dcl_text_at(text, end)))
            end++;
        return (token){TERM, at, end, NULL};
    }
    if (c == '"') {
        end += dcl_text_find(dcl_text_from(text, end), '"');
        return (token){QUOTED, at, end + (end < text.length), NULL};
    }
    for (const operator_row *row = operators; row < operators + DCL_COUNT(operators); row++)
        if (row->text[0] == c && (!row->text[1] || row->text[1] == dcl_text_at(text, end)))
            return (token){OPERATOR, at, end + (row->text[1] != '\0'), row};
    return (token){c == '(' ? OPEN : c == ')' ? CLOSE : STRAY, at, end, NULL};
}

static token advance(parser *p)
{
    token taken = p->next;
    p->previous_end = taken.end;
    p->next = scan(p->clean, taken.end);
    return taken;
}

static bool take_operator(parser *p, dcl_operator operation)
{
    bool matches = p->next.type == OPERATOR && p->next.row->operation == operation;
    if (matches)
        advance(p);
    return matches;
}

static dcl_text as_written(const parser *p, size_t start, size_t end)
{
    if (!p->origins)
        return dcl_text_slice(p->written, start, end);
    return dcl_text_slice(p->written, p->origins[start],
                          end > start ? p->origins[end - 1] + 1 : p->origins[start]);
}

static void misread(parser *p, dcl_fault_code fault, size_t start, size_t end)
{
    if (p->dice.fault != DCL_FAULT_NONE)
        return;
    p->dice.fault = fault;
    p->dice.part = as_written(p, start, end);
}

/* Skips the rest of the text, so that every caller winds down by itself. */
static dcl_bounds reject(parser *p, dcl_fault_code fault, size_t start, size_t end)
{
    if (p->dice.is_valid)
        p->dice.fault = DCL_FAULT_NONE;
    p->dice.is_valid = false;
    misread(p, fault, start, end);
    p->next = scan(p->clean, p->clean.length);
    return DCL_ANY_VALUE;
}

/* Reads digits with an optional sign, up to `end`. */
static bool read_number(parser *p, size_t *at, size_t end, dcl_slot *number)
{
    dcl_text text = dcl_text_slice(p->clean, 0, end);
    size_t start = *at + (dcl_text_at(text, *at) == '+');
    size_t digits = start + (start == *at && dcl_text_at(text, start) == '-');
    *at = skip_digits(text, digits);
    if (*at == digits)
        return false;
    if (as_written(p, digits, *at).length > *at - digits)
        misread(p, DCL_FAULT_DICE_JOINED, digits, *at);
    dcl_text slot = dcl_text_slice(text, start, *at);
    *number = dcl_slot_take(&slot, 0);
    return true;
}

static bool read_dice(parser *p, size_t start, size_t end, dcl_bounds *bounds)
{
    size_t at = start;
    dcl_slot count = {0}, sides = {0};
    if (!read_number(p, &at, end, &count) || at == end ||
        dcl_to_upper(p->clean.bytes[at++]) != 'D' || !read_number(p, &at, end, &sides))
        return false;

    int32_t rolls = dcl_wrap(count.value, INT8_MIN, INT8_MAX);
    int32_t faces = dcl_wrap(sides.value, INT8_MIN, INT8_MAX);
    *bounds = rolls > 0 && faces > 0 ? dcl_bounds_between(rolls, (int64_t)rolls * faces)
                                     : dcl_bounds_between(0, 0);
    if (rolls != count.value || faces != sides.value || rolls < 0 || faces < 0 || count.overflows ||
        sides.overflows)
        misread(p, DCL_FAULT_DICE_WRAP, start, at);
    if (at < end)
        misread(p, DCL_FAULT_DICE_CUT, at, end);
    return true;
}

static bool is_name(dcl_text name)
{
    bool is_sideless_dice = dcl_to_upper(dcl_text_at(name, 0)) == 'D' && name.length > 1 &&
                            skip_digits(name, 1) == name.length;
    return name.length > 0 && !dcl_is_digit(name.bytes[0]) && !is_sideless_dice;
}

static dcl_bounds read_term(parser *p, token term)
{
    static const char *const sexes[] = {"Male", "Female", NULL};
    bool is_quoted = term.type == QUOTED;
    size_t start = term.start + is_quoted, end = term.end;
    end -= is_quoted && end > start && p->clean.bytes[end - 1] == '"';
    dcl_text name = dcl_text_slice(p->clean, start, end);

    dcl_bounds bounds = dcl_bounds_between(0, 0);
    if (read_dice(p, start, end, &bounds) || dcl_text_equal(name, DCL_TEXT("__const__")))
        return bounds;
    if (!is_name(name))
        return reject(p, DCL_FAULT_BAD_DICE, term.start, term.end);

    p->has_variable = true;
    dcl_kind kind = DCL_KIND_ABILITY;
    if (dcl_text_starts(name, DCL_TEXT("Race_")) || dcl_text_starts(name, DCL_TEXT("Class_"))) {
        kind = name.bytes[0] == 'R' ? DCL_KIND_RACE : DCL_KIND_CLASS;
        start += dcl_text_find(name, '_') + 1;
    }
    if (start == end)
        return reject(p, DCL_FAULT_BAD_DICE, term.start, term.end);
    if (dcl_text_among(name, sexes, true)) {
        if (!dcl_text_among(name, sexes, false))
            misread(p, DCL_FAULT_DICE_SEX, start, end);
    } else if (!dcl_text_equal_any_case(name, DCL_TEXT("level"))) {
        DCL_PUSH(p->arena, p->dice.names,
                 (dcl_dice_name){kind, as_written(p, start, end), is_quoted});
    }
    return DCL_ANY_VALUE;
}

static dcl_bounds apply(parser *p, dcl_operator operation, dcl_bounds a, dcl_bounds b, size_t start)
{
    dcl_bounds result = dcl_bounds_apply(operation, a, b);
    bool divides = operation == DCL_OP_DIVIDE || operation == DCL_OP_REMAINDER;
    bool by_zero = b.min == 0 && b.max == 0;
    bool is_fraction = operation == DCL_OP_DIVIDE && a.min == a.max && a.min != 0 &&
                       result.min == 0 && result.max == 0;
    if ((divides && by_zero) || is_fraction)
        misread(p, DCL_FAULT_DICE_DIVISION, start, p->previous_end);
    if (result.min >= INT32_MIN && result.max <= INT32_MAX)
        return result;
    if (result.is_exact)
        misread(p, DCL_FAULT_DICE_OVERFLOW, start, p->previous_end);
    return DCL_ANY_VALUE;
}

static dcl_bounds negate(parser *p, dcl_bounds bounds, size_t start)
{
    return apply(p, DCL_OP_SUBTRACT, dcl_bounds_between(0, 0), bounds, start);
}

static dcl_bounds read_expression(parser *p);

static dcl_bounds read_brackets(parser *p, token open)
{
    if (++p->nesting > DCL_MAX_DICE_NESTING)
        return reject(p, DCL_FAULT_DICE_TOO_DEEP, open.start, open.end);
    dcl_bounds bounds = read_expression(p);
    p->nesting--;
    if (p->next.type == END)
        return reject(p, DCL_FAULT_BAD_DICE, open.start, open.end);
    token close = advance(p);
    return close.type == CLOSE ? bounds : reject(p, DCL_FAULT_BAD_DICE, close.start, close.end);
}

static dcl_bounds read_operand(parser *p)
{
    bool is_negative = take_operator(p, DCL_OP_SUBTRACT);
    is_negative &= !take_operator(p, DCL_OP_ADD);
    token first = advance(p);
    if (p->waiting + 1 >= EVALUATION_STACK)
        misread(p, DCL_FAULT_DICE_CROWDED, first.start, first.end);

    dcl_bounds bounds = DCL_ANY_VALUE;
    if (first.type == NUMBER) {
        dcl_slot number = {0};
        size_t at = first.start;
        read_number(p, &at, first.end, &number);
        if (number.overflows)
            misread(p, DCL_FAULT_DICE_OVERFLOW, first.start, first.end);
        else
            bounds = dcl_bounds_between(number.value, number.value);
    } else if (first.type == TERM || first.type == QUOTED) {
        bounds = read_term(p, first);
    } else if (first.type == OPEN) {
        bounds = read_brackets(p, first);
    } else {
        reject(p, DCL_FAULT_BAD_DICE, first.start, first.end);
    }
    return is_negative ? negate(p, bounds, first.start) : bounds;
}

static int next_precedence(const parser *p)
{
    if (p->next.type == OPERATOR)
        return p->next.row->precedence;
    return p->next.type == OPEN ? BRACKET_PRECEDENCE : 0;
}

/* Applies the operators that bind tighter than `above` to `left`, which began at `start`. */
static dcl_bounds read_operators(parser *p, dcl_bounds left, size_t start, int above)
{
    for (int precedence = 0; (precedence = next_precedence(p)) > above;) {
        token sign = advance(p);
        if (sign.type == OPEN) {
            p->has_bracket_operator = true;
            misread(p, DCL_FAULT_DICE_BRACKET, sign.start, sign.end);
        }
        p->waiting++;
        dcl_bounds right = read_operators(p, read_operand(p), sign.end, precedence);
        p->waiting--;
        if (sign.type == OPERATOR)
            left = apply(p, sign.row->operation, left, right, start);
    }
    return left;
}

static dcl_bounds read_expression(parser *p)
{
    size_t start = p->next.start;
    bool is_negative = take_operator(p, DCL_OP_SUBTRACT);
    if (!is_negative && p->next.type == STRAY)
        misread(p, DCL_FAULT_DICE_SKIPPED, start, advance(p).end);
    dcl_bounds bounds = read_operand(p);
    bounds = read_operators(p, is_negative ? negate(p, bounds, start) : bounds, start, 0);

    token ending = p->next;
    if (ending.type != END && ending.type != CLOSE && ending.type != STRAY)
        return reject(p, DCL_FAULT_BAD_DICE, ending.start, ending.end);
    if (ending.type == STRAY || (ending.type == CLOSE && p->nesting == 0))
        misread(p, DCL_FAULT_DICE_CUT, ending.start, p->nesting ? ending.end : p->clean.length);
    if (ending.type == STRAY)
        advance(p);
    return bounds;
}

dcl_text dcl_dice_clean(dcl_arena *arena, dcl_text text)
{
    return dcl_text_squeeze(arena, dcl_text_trim_space(text));
}

dcl_dice dcl_dice_read(dcl_arena *arena, dcl_text text)
{
    parser p = {.arena = arena,
                .written = dcl_text_trim_space(text),
                .clean = dcl_dice_clean(arena, text),
                .dice.is_valid = true};
    if (p.clean.length < p.written.length) {
        uint32_t *origins = dcl_arena_raw(arena, p.clean.length + 1, sizeof *origins);
        p.origins = origins;
        for (uint32_t i = 0; i <= p.written.length; i++)
            if (!dcl_is_blank(dcl_text_at(p.written, i)))
                *origins++ = i;
    }
    p.next = scan(p.clean, 0);

    dcl_bounds bounds = read_expression(&p);
    if (p.has_bracket_operator)
        bounds = dcl_bounds_between(-1, -1);
    p.dice.has_range = p.dice.is_valid && !p.has_variable;
    p.dice.range = (dcl_range){(int32_t)bounds.min, (int32_t)bounds.max, bounds.is_exact};
    return p.dice;
}
