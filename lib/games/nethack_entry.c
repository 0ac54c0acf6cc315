/* The checks on one entry: how many values each macro has, and what stands in each slot. */
#include "nethack.h"

enum { DEEPEST_CALL = 2, MOST_FREQUENT = 7 };

static const nethack_constant *find_constant(const nethack_file *file, dcl_text name)
{
    uint32_t place = dcl_table_get(&file->constant_places, name);
    return place == DCL_NONE ? NULL : &file->constants.items[place];
}

static bool look_up(const void *file, c_token operand, int64_t *value)
{
    const nethack_constant *constant = find_constant(file, operand.text);
    if (!constant)
        return c_read_literal(operand, value);
    *value = constant->value;
    return constant->has_value;
}

bool nethack_evaluate(const nethack_file *file, c_tokens expression, int64_t *value)
{
    return c_evaluate(expression, look_up, file, value);
}

nethack_family nethack_family_in(const nethack_file *file, c_token token)
{
    if (token.type != C_NAME)
        return FAMILY_NONE;
    nethack_family family = nethack_family_of(token.text);
    const nethack_constant *constant = family ? NULL : find_constant(file, token.text);
    return constant ? constant->family : family;
}

nethack_call nethack_split_call(const nethack_file *file, c_tokens tokens)
{
    nethack_call call = {.tokens = tokens};
    const nethack_macro *macro = tokens.count > 2 && c_is(tokens.items[1], "(")
                                     ? nethack_macro_named(tokens.items[0].text)
                                     : NULL;
    for (size_t at = 2, start = 2, depth = 1; macro && at < tokens.count && depth > 0; at++) {
        depth += c_is(tokens.items[at], "(");
        depth -= c_is(tokens.items[at], ")");
        if (depth == 0 || (depth == 1 && c_is(tokens.items[at], ","))) {
            DCL_PUSH(file->reading->scratch, call.arguments, c_slice(tokens, start, at));
            start = at + 1;
        }
        if (depth == 0 && at + 1 == tokens.count)
            call.macro = macro;
    }
    return call;
}

static bool is_a_known_layout(const nethack_macro *macro, size_t count)
{
    return count >= macro->fewest && count <= macro->most;
}

static bool has_right_count(const nethack_file *file, const nethack_call *call)
{
    size_t declared = file->declared_counts[call->macro->family], count = call->arguments.count;
    return declared ? count == declared : is_a_known_layout(call->macro, count);
}

/* The comma or bracket that follows an empty argument, or NULL. */
static const c_token *find_gap(const nethack_call *call)
{
    for (size_t i = 0; i < call->arguments.count; i++)
        if (call->arguments.items[i].count == 0)
            return call->arguments.items[i].items;
    return NULL;
}

bool nethack_call_has_slots(const nethack_file *file, const nethack_call *call)
{
    return call->macro && has_right_count(file, call) && !find_gap(call) &&
           is_a_known_layout(call->macro, call->arguments.count);
}

static const nethack_slot *slot_of(const nethack_call *call, size_t index)
{
    return nethack_slot_at(call->macro, call->arguments.count, index);
}

static game_fault fault_at(const nethack_file *file, game_rule_id rule, dcl_text text)
{
    return (game_fault){rule, file->subject, .text = text};
}

static const char *describe_layout(const nethack_file *file, const nethack_macro *macro)
{
    size_t declared = file->declared_counts[macro->family],
           count = declared ? declared : macro->most;
    if (!is_a_known_layout(macro, count))
        return "the values that its `#define` lists";
    if (macro->family == FAMILY_A)
        return "six attacks, with `NO_ATTK` for each unused one";
    const char *list = "";
    for (size_t i = 0; i < count; i++) {
        const nethack_slot *slot = nethack_slot_at(macro, count, i);
        list = game_phrase(file->reading, "%s%s%s%s", list, i ? ", " : "", slot->noun,
                           slot->is_optional && !declared ? " (in some versions)" : "");
    }
    return list;
}

static void report_count(const nethack_file *file, const nethack_call *call)
{
    game_reading *reading = file->reading;
    const nethack_macro *macro = call->macro;
    unsigned declared = (unsigned)file->declared_counts[macro->family];
    const c_token *gap = find_gap(call);
    if (gap) {
        game_report(reading, fault_at(file, NETHACK_ARGUMENT_COUNT, gap->text),
                    "`%s` has no value before this `%c`, so the game will not compile\nfill one "
                    "in (0 for none), or delete the spare comma",
                    macro->name, gap->text.bytes[0]);
        return;
    }
    const char *wanted = game_phrase(reading, "%u", declared ? declared : (unsigned)macro->most);
    if (!declared && macro->fewest < macro->most)
        wanted = game_phrase(reading, "%u or %s", (unsigned)macro->fewest, wanted);
    game_report(reading, fault_at(file, NETHACK_ARGUMENT_COUNT, call->tokens.items[0].text),
                "`%s` has %u value%s here but takes %s, so the game will not compile\ngive it %s",
                macro->name, (unsigned)call->arguments.count, call->arguments.count == 1 ? "" : "s",
                wanted, describe_layout(file, macro));
}

/* A call counts as one thing, whatever is inside it. */
static c_tokens names_to_judge(c_tokens argument)
{
    bool is_call = argument.count > 1 && nethack_macro_named(argument.items[0].text);
    return is_call ? c_slice(argument, 0, 1) : argument;
}

static nethack_family family_of(const nethack_file *file, c_token token)
{
    const nethack_macro *macro = nethack_macro_named(token.text);
    return macro ? macro->family : nethack_family_in(file, token);
}

typedef struct {
    const c_token *stranger; /* the first name of another family than the slot's, or NULL */
    nethack_family family;   /* of that name */
    bool has_native;
} slot_content;

static slot_content look_into(const nethack_file *file, const nethack_call *call, size_t index)
{
    slot_content content = {0};
    c_tokens names = names_to_judge(call->arguments.items[index]);
    for (size_t i = 0; i < names.count; i++) {
        nethack_family family = family_of(file, names.items[i]);
        if (family && family == slot_of(call, index)->family)
            content.has_native = true;
        else if (family && !content.stranger)
            content = (slot_content){&names.items[i], family, content.has_native};
    }
    return content;
}

/* Whether the whole argument belongs in another slot of the same call. */
static bool is_displaced(const nethack_call *call, slot_content content)
{
    for (size_t i = 0; i < call->macro->most && content.stranger && !content.has_native; i++)
        if (call->macro->slots[i].family == content.family)
            return true;
    return false;
}

/* Several displaced arguments are one mistake: a swap, or a value left out or added above them. */
static bool check_order(const nethack_file *file, const nethack_call *call, bool is_explained)
{
    game_reading *reading = file->reading;
    slot_content found[2];
    const nethack_slot *slots[2];
    size_t count = 0;
    for (size_t i = 0; i < call->arguments.count; i++) {
        slot_content content = look_into(file, call, i);
        if (is_displaced(call, content) && count++ < DCL_COUNT(found)) {
            found[count - 1] = content;
            slots[count - 1] = slot_of(call, i);
        }
    }
    if (count < 2 || is_explained)
        return count >= 2;
    game_fault fault = fault_at(file, NETHACK_WRONG_FAMILY, found[0].stranger->text);
    const char *first = game_show(reading, fault.text);
    if (count == 2 && found[0].family == slots[1]->family && found[1].family == slots[0]->family) {
        game_report(reading, fault,
                    "`%s` and `%s` stand in each other's places, so the game misreads both\nput "
                    "the %s first, and then the %s",
                    first, game_show(reading, found[1].stranger->text), slots[0]->noun,
                    slots[1]->noun);
        return true;
    }
    /* With one value too many or too few, a call can pass for another version's. */
    if (!file->declared_counts[call->macro->family] && call->macro->fewest < call->macro->most)
        fault.rule = NETHACK_ARGUMENT_COUNT;
    game_report(reading, fault,
                "the values of `%s` are out of step from `%s` on, which stands in the place of the "
                "%s\nlook for a value that was left out or added: the order is %s",
                call->macro->name, first, slots[0]->noun, describe_layout(file, call->macro));
    return true;
}

static void report_stranger(const nethack_file *file, const nethack_slot *slot, c_token name,
                            nethack_family family)
{
    game_report(file->reading, fault_at(file, NETHACK_WRONG_FAMILY, name.text),
                "`%s` belongs in %s, not in the %s, where the game takes it for something "
                "else\nmove it there, and use only %s here",
                game_show(file->reading, name.text), nethack_family_home(family), slot->noun,
                nethack_family_form(slot->family));
}

/* Flags count for nothing here, whether they are named or written in hexadecimal. */
static bool look_up_frequency(const void *file, c_token operand, int64_t *value)
{
    enum { LOWEST_FLAG = 0x10 };
    if (nethack_family_in(file, operand) || !look_up(file, operand, value))
        *value = 0;
    const nethack_constant *constant = find_constant(file, operand.text);
    if (constant || dcl_text_starts_any_case(operand.text, DCL_TEXT("0x")))
        *value %= LOWEST_FLAG;
    return operand.type == C_NAME || operand.type == C_NUMBER;
}

static void check_frequency(const nethack_file *file, c_tokens argument)
{
    int64_t frequency = 0;
    if (!c_evaluate(argument, look_up_frequency, file, &frequency) ||
        (frequency >= 0 && frequency <= MOST_FREQUENT))
        return;
    dcl_text text = c_tokens_text(argument);
    for (size_t i = 0; i < argument.count; i++) {
        int64_t value = 0;
        if (look_up_frequency(file, argument.items[i], &value) && value == frequency)
            text = argument.items[i].text;
    }
    game_report(file->reading, fault_at(file, NETHACK_FREQUENCY, text),
                "the frequency %lld is not from 0 to %d, so the game reads it as %d and takes the "
                "rest for `G_` flags\nuse %d for the most common monsters",
                (long long)frequency, MOST_FREQUENT, (int)(frequency & MOST_FREQUENT),
                MOST_FREQUENT);
}

static void check_range(const nethack_file *file, const nethack_slot *slot, c_tokens argument)
{
    game_reading *reading = file->reading;
    int64_t value = 0;
    if (!nethack_evaluate(file, argument, &value) || (value >= slot->min && value <= slot->max))
        return;
    int64_t stored = ((value - slot->min) & (slot->max - slot->min)) + slot->min;
    dcl_text text = c_tokens_text(argument);
    game_report(reading, fault_at(file, NETHACK_NUMBER_RANGE, text),
                "the %s `%s` does not fit its field, so the game stores %s\nuse a number from %d "
                "to %d",
                slot->noun, game_show(reading, text),
                value > -C_LARGEST && value < C_LARGEST ? game_phrase(reading, "%d", (int)stored)
                                                        : "another number",
                (int)slot->min, (int)slot->max);
}

static void check_argument(const nethack_file *file, const nethack_slot *slot, c_tokens argument)
{
    c_tokens names = names_to_judge(argument);
    bool has_stranger = false;
    /* Neighbours of one family were put there together. */
    nethack_family reported = FAMILY_NONE;
    for (size_t i = 0; i < names.count; i++) {
        nethack_family family = family_of(file, names.items[i]);
        if (family && family != slot->family && family != reported) {
            report_stranger(file, slot, names.items[i], family);
            reported = family;
            has_stranger = true;
        }
    }
    if (slot->family == FAMILY_GENERATION)
        check_frequency(file, argument);
    else if (slot->max > 0 && !has_stranger)
        check_range(file, slot, argument);
}

/* Returns whether the counts are right. A misplaced bracket spoils two, and the inner is blamed. */
static bool check_call(const nethack_file *file, const nethack_call *call, unsigned depth)
{
    bool are_inner_right = true;
    for (size_t i = 0; i < call->arguments.count && depth < DEEPEST_CALL; i++) {
        nethack_call inner = nethack_split_call(file, call->arguments.items[i]);
        if (inner.macro && !check_call(file, &inner, depth + 1))
            are_inner_right = false;
    }
    if (!has_right_count(file, call) || find_gap(call)) {
        if (are_inner_right)
            report_count(file, call);
        return false;
    }
    if (nethack_call_has_slots(file, call) && !check_order(file, call, !are_inner_right))
        for (size_t i = 0; i < call->arguments.count; i++)
            check_argument(file, slot_of(call, i), call->arguments.items[i]);
    return are_inner_right;
}

void nethack_check_call(nethack_file *file, const nethack_call *call)
{
    check_call(file, call, 0);
}
