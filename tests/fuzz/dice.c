/*
 * Dice. The input is read twice: as text, which may be anything, and as the choices that build a
 * valid expression. That one is rolled as it is built, so no second parser is needed to know the
 * truth.
 */
#include "model/dice.h"

#include "fuzz.h"

enum { ROLLS = 32, DEEPEST = 4 };

typedef struct {
    const uint8_t *choices;
    size_t left;
    uint64_t luck;
    dcl_arena *arena;
    dcl_buffer text;
} builder;

static const struct {
    const char *sign;
    int precedence;
} operators[] = {{"|<", 1}, {">|", 1}, {"||", 2}, {"^^", 3}, {"&&", 4}, {"|", 5}, {"^", 6},
                 {"&", 7},  {"==", 8}, {"!=", 8}, {"<", 9},  {"<=", 9}, {">", 9}, {">=", 9},
                 {"+", 10}, {"-", 10}, {"*", 11}, {"/", 11}, {"%", 11}};

static unsigned choose(builder *b)
{
    if (b->left == 0)
        return 0;
    b->left--;
    return *b->choices++;
}

static void add(builder *b, const char *text)
{
    dcl_buffer_add(b->arena, &b->text, dcl_text_of(text));
}

static int32_t calculate(size_t row, int64_t a, int64_t b)
{
    const int64_t results[] = {a > b ? a : b, a < b ? a : b, a || b,        !a != !b,     a && b,
                               a | b,         a ^ b,         a & b,         a == b,       a != b,
                               (a < b),       a <= b,        (a > b),       a >= b,       a + b,
                               a - b,         a * b,         b ? a / b : 0, b ? a % b : 0};
    return (int32_t)(uint32_t)results[row];
}

/* The ends of a die come up often, since that is where a range goes wrong. */
static int32_t build_dice(builder *b)
{
    unsigned count = choose(b) % 4, sides = choose(b);
    add(b, dcl_arena_format(b->arena, "%ud%u", count, sides));
    uint64_t luck = next_random(&b->luck);
    if (count == 0 || sides == 0 || sides > 127)
        return 0;
    unsigned spread = count * (sides - 1);
    return (int32_t)(count + (luck % 3 == 0   ? 0
                              : luck % 3 == 1 ? spread
                                              : (luck >> 8) % (spread + 1)));
}

static int32_t build(builder *b, int above, unsigned depth)
{
    unsigned choice = choose(b);
    if (depth == DEEPEST || choice % 4 < 2) {
        bool is_negative = choice & 16;
        add(b, is_negative ? " -" : " ");
        unsigned number = choice % 2 ? 0 : choose(b) << (choice >> 5);
        if (choice % 2 == 0)
            add(b, dcl_arena_format(b->arena, "%u", number));
        int32_t value = choice % 2 ? build_dice(b) : (int32_t)number;
        return is_negative ? -value : value;
    }
    size_t row = choose(b) % DCL_COUNT(operators);
    int precedence = operators[row].precedence;
    add(b, precedence > above ? "" : "(");
    int32_t left = build(b, precedence - 1, depth + 1);
    add(b, operators[row].sign);
    int32_t right = build(b, precedence, depth + 1);
    add(b, precedence > above ? "" : ")");
    return calculate(row, left, right);
}

static bool lies_in(dcl_text part, dcl_text whole)
{
    return part.bytes >= whole.bytes && part.bytes + part.length <= whole.bytes + whole.length;
}

static dcl_status check(dcl_heap *heap, const uint8_t *bytes, size_t length)
{
    DCL_ENTER(heap);
    dcl_arena *arena = dcl_arena_new(heap);
    dcl_text text = dcl_arena_copy(arena, (dcl_text){(const char *)bytes, length});
    dcl_dice dice = dcl_dice_read(arena, text);
    PROMISE(dice.is_valid || dice.fault != DCL_FAULT_NONE);
    PROMISE(dice.fault == DCL_FAULT_NONE || lies_in(dice.part, text));
    PROMISE(!dice.has_range || dice.range.min <= dice.range.max);
    for (uint32_t i = 0; i < dice.names.count; i++)
        PROMISE(lies_in(dice.names.items[i].text, text));

    for (uint64_t roll = 0; roll < ROLLS; roll++) {
        builder b = {.choices = bytes, .left = length, .luck = roll * 1000, .arena = arena};
        int32_t rolled = build(&b, 0, 0);
        if (roll == 0)
            dice = dcl_dice_read(arena, dcl_buffer_text(&b.text));
        PROMISE(dice.has_range && dice.range.min <= rolled && rolled <= dice.range.max);
    }
    return dcl_heap_leave(heap);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    dcl_heap heap = {.allocator = dcl_allocator_or_default(NULL)};
    PROMISE(check(&heap, bytes, length) == DCL_OK);
    return 0;
}
