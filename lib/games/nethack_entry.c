/* The checks on one entry: how many values each macro has, and what stands in each slot. */
#include "nethack.h"

enum { DEEPEST_CALL = 2, MOST_FREQUENT = 7 };

static const nethack_slot *slot_of(const nethack_call *call, size_t index)
{
    return nethack_slot_at(call->macro, call->arguments.count, index);
}

static const char *describe_layout(const nethack_file *file, const nethack_call *call)
{
    const nethack_macro *macro = call->macro;
    size_t declared = nethack_declared_count(file, call);
    if (!macro || file->variant || (declared && !nethack_macro_takes(macro, declared)))
        return "the values that its `#define` lists";
    size_t count = declared ? declared : macro->most;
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

/* Returns whether the count is right, or not known. `is_explained` keeps a wrong one quiet. */
static bool check_count(nethack_file *file, const nethack_call *call, bool is_explained)
{
    game_reading *reading = file->reading;
    size_t fewest = nethack_declared_count(file, call), most = fewest,
           count = call->arguments.count;
    if (!fewest && call->macro && !file->variant) {
        fewest = call->macro->fewest;
        most = call->macro->most;
        if (!nethack_macro_takes(call->macro, count))
            nethack_note_misfit(file, call, NETHACK_WRONG_COUNT);
    }
    /* A helper may do without a value. */
    const c_token *gap = call->macro ? nethack_call_gap(call) : NULL;
    bool is_right = !fewest || (!gap && count >= fewest && count <= most);
    if (is_right || is_explained)
        return is_right;

    dcl_text name = call->tokens.items[0].text;
    if (gap)
        game_report(reading, nethack_fault(file, NETHACK_ARGUMENT_COUNT, gap->text),
                    "`%s` has no value before this `%c`, so the game will not compile\nfill one "
                    "in (0 for none), or delete the spare comma",
                    call->macro->name, gap->text.bytes[0]);
    else
        game_report(
            reading, nethack_fault(file, NETHACK_ARGUMENT_COUNT, name),
            "`%s` has %u value%s here but takes %s%u, so the game will not compile\ngive it %s",
            game_show(reading, name), (unsigned)count, count == 1 ? "" : "s",
            fewest < most ? game_phrase(reading, "%u or ", (unsigned)fewest) : "", (unsigned)most,
            describe_layout(file, call));
    return false;
}

/*
 * The token to judge after this one. A call counts as one thing, since a helper may put its
 * values anywhere; but `C(...)` only wraps a colour.
 */
static size_t next_to_judge(c_tokens argument, size_t at)
{
    bool is_call = argument.items[at].type == C_NAME && !c_is(argument.items[at], "C") &&
                   at + 1 < argument.count && c_is(argument.items[at + 1], "(");
    for (size_t depth = 0; is_call && ++at < argument.count; is_call = depth != 0) {
        depth += c_is(argument.items[at], "(");
        depth -= c_is(argument.items[at], ")");
    }
    return at + 1;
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
    c_tokens names = call->arguments.items[index];
    for (size_t i = 0; i < names.count; i = next_to_judge(names, i)) {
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
static bool check_order(nethack_file *file, const nethack_call *call, bool is_explained)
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
            nethack_note_misfit(file, call, i);
        }
    }
    if (count < 2 || is_explained)
        return count >= 2;
    game_fault fault = nethack_fault(file, NETHACK_WRONG_FAMILY, found[0].stranger->text);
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
    if (!nethack_declared_count(file, call) && call->macro->fewest < call->macro->most)
        fault.rule = NETHACK_ARGUMENT_COUNT;
    game_report(reading, fault,
                "the values of `%s` are out of step from `%s` on, which stands in the place of the "
                "%s\nlook for a value that was left out or added: the order is %s",
                call->macro->name, first, slots[0]->noun, describe_layout(file, call));
    return true;
}

/* Returns whether any name is of another family than `native`. `place` is for the message. */
static bool report_strangers(const nethack_file *file, c_tokens names, nethack_family native,
                             const char *place)
{
    /* Neighbours of one family were put there together. */
    nethack_family reported = FAMILY_NONE;
    for (size_t i = 0; i < names.count; i = next_to_judge(names, i)) {
        nethack_family family = family_of(file, names.items[i]);
        if (!family || family == native || family == reported)
            continue;
        reported = family;
        game_report(file->reading, nethack_fault(file, NETHACK_WRONG_FAMILY, names.items[i].text),
                    "`%s` belongs in %s, not in %s, where the game takes it for something "
                    "else\nmove it there, and use only %s here",
                    game_show(file->reading, names.items[i].text), nethack_family_home(family),
                    place, nethack_family_form(native));
    }
    return reported != FAMILY_NONE;
}

/* Flags count for nothing here, whether they are named or written in hexadecimal. */
static bool look_up_frequency(const void *file, c_token operand, int64_t *value)
{
    enum { LOWEST_FLAG = 0x10 };
    if (nethack_family_in(file, operand) || !nethack_look_up(file, operand, value))
        *value = 0;
    const nethack_constant *constant = nethack_find_constant(file, operand.text);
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
    game_report(file->reading, nethack_fault(file, NETHACK_FREQUENCY, text),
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
    game_report(
        reading, nethack_fault(file, NETHACK_NUMBER_RANGE, text),
        "the %s `%s` does not fit its field, so the game takes it as %s\nuse a number from %d "
        "to %d",
        slot->noun, game_show(reading, text),
        value > -C_LARGEST && value < C_LARGEST ? game_phrase(reading, "%d", (int)stored)
                                                : "another number",
        (int)slot->min, (int)slot->max);
}

static void check_argument(const nethack_file *file, const nethack_slot *slot, c_tokens argument)
{
    bool has_stranger = report_strangers(file, argument, slot->family,
                                         game_phrase(file->reading, "the %s", slot->noun));
    if (slot->family == FAMILY_GENERATION)
        check_frequency(file, argument);
    else if (slot->max > 0 && !has_stranger)
        check_range(file, slot, argument);
}

/*
 * Whatever the layout, flags that are joined by `|` share one field. Its family is the one that
 * earlier entries had there, if any name is of that, or else the commonest.
 */
static void check_group(nethack_file *file, const nethack_call *call, size_t index)
{
    c_tokens group = call->arguments.items[index];
    size_t counts[FAMILY_COLOUR + 1] = {0};
    nethack_family native = FAMILY_NONE;
    bool is_joined = false;
    for (size_t i = 0; i < group.count; i = next_to_judge(group, i)) {
        nethack_family family = nethack_family_in(file, group.items[i]);
        is_joined |= c_is(group.items[i], "|");
        if (family && ++counts[family] > counts[native])
            native = family;
    }
    if (native && call->macro == nethack_macro_of(FAMILY_MON) && index < NETHACK_COLUMNS)
        native = file->columns[index] =
            counts[file->columns[index]] ? file->columns[index] : native;
    if (native && is_joined)
        report_strangers(file, group, native, nethack_family_home(native));
}

/* Returns whether the counts are right. A misplaced bracket spoils two, and the inner is blamed. */
static bool check_call(nethack_file *file, const nethack_call *call, unsigned depth)
{
    bool are_inner_right = true;
    for (size_t i = 0; i < call->arguments.count && depth < DEEPEST_CALL; i++) {
        nethack_call inner = nethack_split_call(file, call->arguments.items[i]);
        if (inner.is_whole && !c_is(inner.tokens.items[0], "C") &&
            !check_call(file, &inner, depth + 1))
            are_inner_right = false;
    }
    if (!check_count(file, call, !are_inner_right))
        return false;
    if (file->variant || !nethack_call_has_slots(file, call)) {
        for (size_t i = 0; i < call->arguments.count; i++)
            check_group(file, call, i);
    } else if (!check_order(file, call, !are_inner_right)) {
        for (size_t i = 0; i < call->arguments.count; i++)
            check_argument(file, slot_of(call, i), call->arguments.items[i]);
    }
    return are_inner_right;
}

void nethack_check_call(nethack_file *file, const nethack_call *call)
{
    check_call(file, call, 0);
}
