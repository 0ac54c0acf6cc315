#include "c_number.h"

enum { DEEPEST = 64, UNARY = 7, WIDEST_SHIFT = 40 };

typedef struct {
    c_tokens rest;
    c_lookup *lookup;
    const void *context;
} evaluation;

static int64_t hold(int64_t value)
{
    return value > C_LARGEST ? C_LARGEST : value < -C_LARGEST ? -C_LARGEST : value;
}

bool c_read_literal(c_token token, int64_t *value)
{
    dcl_text text = token.text;
    if (token.type != C_NUMBER)
        return false;
    bool is_hex = dcl_text_starts_any_case(text, DCL_TEXT("0x"));
    dcl_text digits = {"0123456789ABCDEF", is_hex ? 16 : text.bytes[0] == '0' ? 8 : 10};
    size_t at = is_hex ? 2 : 0;
    for (*value = 0; at < text.length; at++) {
        size_t digit = dcl_text_find(digits, dcl_to_upper(text.bytes[at]));
        if (digit == digits.length)
            break;
        *value = hold(*value * (int64_t)digits.length + (int64_t)digit);
    }
    while (dcl_text_has(DCL_TEXT("uUlL"), dcl_text_at(text, at)))
        at++;
    return at == text.length;
}

/* 0 for anything but a binary operator. */
static int precedence(c_token token)
{
    static const char *const levels[] = {"|", "^", "&", "<>", "+-", "*/%"};
    bool is_comparison = c_is(token, "<") || c_is(token, ">");
    for (size_t i = 0; i < DCL_COUNT(levels) && !is_comparison; i++)
        if (dcl_text_has(dcl_text_of(levels[i]), token.text.bytes[0]))
            return (int)i + 1;
    return 0;
}

static int64_t multiply(int64_t a, int64_t b)
{
    double product = (double)a * (double)b, largest = (double)C_LARGEST;
    return product > largest ? C_LARGEST : product < -largest ? -C_LARGEST : a * b;
}

static bool apply(char sign, int64_t *left, int64_t right)
{
    if (((sign == '/' || sign == '%') && right == 0) ||
        ((sign == '<' || sign == '>') && (right < 0 || right > WIDEST_SHIFT)))
        return false;
    /* clang-format off */
    switch (sign) {
    case '|': *left |= right; break;
    case '^': *left ^= right; break;
    case '&': *left &= right; break;
    case '<': *left = multiply(*left, (int64_t)1 << right); break;
    case '>': *left >>= right; break;
    case '+': *left += right; break;
    case '-': *left -= right; break;
    case '*': *left = multiply(*left, right); break;
    case '/': *left /= right; break;
    default: *left %= right;
    }
    /* clang-format on */
    *left = hold(*left);
    return true;
}

static c_token take(evaluation *e)
{
    if (e->rest.count == 0)
        return (c_token){C_END, DCL_TEXT("")};
    e->rest.count--;
    return *e->rest.items++;
}

static bool evaluate(evaluation *e, int weakest, int depth, int64_t *value);

static bool evaluate_operand(evaluation *e, int depth, int64_t *value)
{
    c_token token = take(e);
    if (token.type != C_OTHER)
        return e->lookup(e->context, token, value);
    if (c_is(token, "("))
        return evaluate(e, 1, depth + 1, value) && c_is(take(e), ")");
    char sign = token.text.bytes[0];
    if (!dcl_text_has(DCL_TEXT("+-~"), sign) || !evaluate(e, UNARY, depth + 1, value))
        return false;
    *value = sign == '-' ? -*value : sign == '~' ? ~*value : *value;
    return true;
}

/* Takes an operand, and what follows it as long as the operators bind at least so tightly. */
static bool evaluate(evaluation *e, int weakest, int depth, int64_t *value)
{
    if (depth > DEEPEST || !evaluate_operand(e, depth, value))
        return false;
    while (e->rest.count > 0 && precedence(e->rest.items[0]) >= weakest) {
        c_token sign = take(e);
        int64_t right = 0;
        if (!evaluate(e, precedence(sign) + 1, depth + 1, &right) ||
            !apply(sign.text.bytes[0], value, right))
            return false;
    }
    return true;
}

bool c_evaluate(c_tokens expression, c_lookup *lookup, const void *context, int64_t *value)
{
    evaluation e = {expression, lookup, context};
    return evaluate(&e, 1, 0, value) && e.rest.count == 0;
}
