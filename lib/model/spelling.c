/* A stored value as the line that would set it. */
#include "model/value.h"

typedef struct {
    dcl_arena *arena;
    dcl_buffer text;
} speller;

static void add(speller *s, dcl_text text)
{
    dcl_buffer_add(s->arena, &s->text, text);
}

static void add_string(speller *s, const char *string)
{
    add(s, dcl_text_of(string));
}

static void add_number(speller *s, int32_t number, char after)
{
    char digits[sizeof "-2147483648"], *end = digits + sizeof digits - 1, *first = end;
    *end = after;
    for (int64_t rest = number < 0 ? -(int64_t)number : number; first == end || rest > 0;
         rest /= 10)
        *--first = (char)('0' + rest % 10);
    if (number < 0)
        *--first = '-';
    add(s, (dcl_text){first, (size_t)(end - first) + (after != '\0')});
}

static void add_score(speller *s, const char *before, const int32_t *numbers)
{
    add_string(s, before);
    add_number(s, numbers[0], numbers[1] ? '(' : '\0');
    if (numbers[1])
        add_number(s, numbers[1], ')');
}

static void add_flags(speller *s, int32_t flags, const char *const *words, const char *between)
{
    for (size_t bit = 0; words[bit]; bit++) {
        if (flags >> bit & 1) {
            add_string(s, s->text.count ? between : "");
            add_string(s, words[bit]);
        }
    }
}

static void add_decimal(speller *s, const int32_t *numbers)
{
    add_string(s, numbers[0] == 0 && numbers[1] < 0 ? "-" : "");
    add_number(s, numbers[0], numbers[1] ? '.' : '\0');
    int32_t rest = numbers[1] < 0 ? -numbers[1] : numbers[1];
    for (int32_t unit = DCL_MILLION / 10; rest > 0; rest %= unit, unit /= 10)
        add_number(s, rest / unit, '\0');
}

static void add_effect(speller *s, const dcl_stored_value *value)
{
    const int32_t *numbers = value->numbers;
    for (size_t i = 0; i < 2; i++) {
        add(s, value->words[i]);
        add_string(s, ",");
    }
    for (size_t i = 0; i < value->number_count; i++) {
        add_string(s, i > 0 ? "," : "");
        add_string(s, dcl_effect_words(DCL_EFFECT_UNIT + i)[numbers[i]]);
    }
    add_string(s, value->words[2].length > 0 ? ",,," : "");
    add(s, value->words[2]);
}

static void add_numbers(speller *s, const dcl_stored_value *value)
{
    for (size_t i = 0; i < value->number_count; i++)
        add_number(s, value->numbers[i], ',');
}

static void add_terms(speller *s, const dcl_stored_value *value)
{
    dcl_value_type type = value->key->type;
    if (value->level > 0)
        add_number(s, (int32_t)value->level, ',');
    if (type == DCL_VALUE_ATTACK)
        add_numbers(s, value);
    for (size_t i = 0; i < value->word_count; i++) {
        add(s, value->words[i]);
        add_string(s, ",");
    }
    if (type == DCL_VALUE_ATTRIBUTE)
        add_string(s, dcl_arena_format(s->arena, "0x%02X,", (unsigned)value->numbers[0]));
    else if (type != DCL_VALUE_ATTACK)
        add_numbers(s, value);
    s->text.count -= s->text.count > 0;
}

/* Whether the first word says it all. A blank at its end needs a comma to protect it. */
static bool is_bare_name(const dcl_stored_value *value)
{
    dcl_value_type type = value->key->type;
    bool lacks_rest = type == DCL_VALUE_EQUIPMENT
                          ? value->numbers[0] == 0 && value->name.length > 0
                          : type == DCL_VALUE_SPECIAL_ABILITY && value->words[1].length == 0;
    return type == DCL_VALUE_WORD || type == DCL_VALUE_SCRIPT ||
           (lacks_rest && !dcl_is_blank(dcl_text_at(value->name, value->name.length - 1)));
}

dcl_text dcl_value_spelling(dcl_arena *arena, const dcl_stored_value *value)
{
    const dcl_key *key = value->key;
    const int32_t *numbers = value->numbers;
    if (key->joins == DCL_USE_ENTRY)
        return value->words[1];
    if ((key->flags & DCL_KEY_FILE) && value->name.length == 0)
        return DCL_TEXT("none");
    if (is_bare_name(value))
        return value->name;

    speller s = {.arena = arena};
    switch (key->type) {
    case DCL_VALUE_BOOLEAN:
        return numbers[0] ? DCL_TEXT("yes") : DCL_TEXT("no");
    case DCL_VALUE_ALIGNMENT:
        if (numbers[0] == DCL_ANY_ALIGNMENT)
            return DCL_TEXT("any");
        add_flags(&s, numbers[0], key->info.words + 1, ", ");
        break;
    case DCL_VALUE_FLAGS:
        if (numbers[0] == 0)
            return DCL_TEXT("none");
        add_flags(&s, numbers[0], key->info.words, "+");
        break;
    case DCL_VALUE_DECIMAL:
        add_decimal(&s, numbers);
        break;
    case DCL_VALUE_DAMAGE:
        add_number(&s, numbers[DCL_DICE_COUNT], 'd');
        add_number(&s, numbers[DCL_DICE_SIDES], numbers[DCL_DICE_BONUS] < 0 ? '\0' : '+');
        add_number(&s, numbers[DCL_DICE_BONUS], '\0');
        break;
    case DCL_VALUE_REQUIREMENT:
        add(&s, value->name);
        add_score(&s, " ", numbers + DCL_MIN_SCORE);
        add_score(&s, "/", numbers + DCL_MAX_SCORE);
        break;
    case DCL_VALUE_EFFECT:
        add_effect(&s, value);
        break;
    default:
        add_terms(&s, value);
    }
    return dcl_buffer_text(&s.text);
}

dcl_text dcl_value_key_spelling(dcl_arena *arena, const dcl_stored_value *value)
{
    const dcl_key *key = value->key;
    dcl_text name = {key->info.name, key->length};
    if (key->use == DCL_USE_EFFECT_SCRIPT)
        return dcl_text_of(dcl_arena_format(arena, "%s %u", name.bytes, (unsigned)value->level));
    if (key->joins != DCL_USE_ENTRY)
        return name;
    if (dcl_is_letter(name.bytes[0])) /* a constant: the other sorts show their brackets */
        return value->name;
    speller s = {.arena = arena};
    add(&s, dcl_text_slice(name, 0, 1));
    add(&s, value->name);
    add(&s, dcl_text_from(name, name.length - 1));
    return dcl_buffer_text(&s.text);
}
