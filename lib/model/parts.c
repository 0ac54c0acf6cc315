#include "model/parts.h"

static bool take_after_blanks(dcl_text *rest, const char *any)
{
    *rest = dcl_text_trim_start(*rest);
    return dcl_take_one_of(rest, any);
}

/* An optional sign and digits, with blanks before each. */
static bool take_number(dcl_text *rest, dcl_text *number)
{
    dcl_text text = dcl_text_trim_start(*rest);
    bool has_sign = dcl_text_at(text, 0) == '+' || dcl_text_at(text, 0) == '-';
    dcl_text digits = dcl_text_trim_start(dcl_text_from(text, has_sign));
    size_t count = 0;
    while (dcl_is_digit(dcl_text_at(digits, count)))
        count++;
    *rest = dcl_text_from(digits, count);
    *number = dcl_text_slice(text, 0, text.length - rest->length);
    return count > 0;
}

/* `1d6+0` */
static bool split_damage(dcl_text *rest, dcl_text *terms)
{
    if (!take_number(rest, &terms[0]) || !take_after_blanks(rest, "dD*") ||
        !take_number(rest, &terms[1]))
        return false;
    char sign = dcl_text_at(dcl_text_trim_start(*rest), 0);
    return (sign == '+' || sign == '-') && take_number(rest, &terms[2]) && rest->length == 0;
}

/* A score, and the number in brackets that may follow it. */
static bool take_score(dcl_text *rest, dcl_text *terms)
{
    return take_number(rest, &terms[0]) &&
           (!take_after_blanks(rest, "(") ||
            (take_number(rest, &terms[1]) && take_after_blanks(rest, ")")));
}

/* `Strength 8/18(99)` */
static bool split_requirement(dcl_text *rest, dcl_text *terms)
{
    size_t length = 0;
    for (char c = 0;
         dcl_is_letter(c = dcl_text_at(*rest, length)) || c == '$' || (length && dcl_is_digit(c));)
        length++;
    /* Without a name, the editor takes the first character for one. */
    terms[0] = dcl_text_slice(*rest, 0, length ? length : rest->length > 0);
    *rest = dcl_text_from(*rest, terms[0].length);
    return take_score(rest, &terms[1]) && dcl_take_one_of(rest, "/") && take_score(rest, &terms[3]);
}

static void split_formula(const dcl_key *key, dcl_parts *parts)
{
    uint32_t count = (uint32_t)strlen(key->shape);
    for (uint32_t i = 0; i < count; i++)
        parts->terms[i] = dcl_text_from(parts->rest, parts->rest.length);
    if (key->type == DCL_VALUE_DAMAGE ? split_damage(&parts->rest, parts->terms)
                                      : split_requirement(&parts->rest, parts->terms))
        parts->count = count;
}

static inline void split_at_commas(const char *shape, dcl_text rest, dcl_parts *parts)
{
    uint32_t count = 0;
    for (dcl_text *term = parts->terms; *shape; shape++, term++) {
        count += rest.length > 0;
        if (*shape == '*' || *shape == '#') {
            *term = rest;
            rest = dcl_text_from(rest, rest.length);
            break;
        }
        *term = dcl_text_take(&rest, ',');
    }
    parts->count = count;
    parts->rest = rest;
}

static void split_other(const dcl_key *key, dcl_text value, dcl_parts *parts)
{
    parts->terms[0] = parts->rest = value;
    parts->count = 0;
    if (key->type == DCL_VALUE_TEXT) {
        parts->terms[0] = dcl_text_unquote(value);
    } else if (!key->shape || (key->type == DCL_VALUE_RAW && key->use != DCL_USE_ICON)) {
        return;
    } else if (key->type == DCL_VALUE_DAMAGE || key->type == DCL_VALUE_REQUIREMENT) {
        split_formula(key, parts);
    } else {
        /* In a picture, an attack or an effect, a comma at the very start does not open a term. */
        bool skips_comma = key->type != DCL_VALUE_LOOT && key->type != DCL_VALUE_MONEY;
        split_at_commas(key->shape,
                        dcl_text_from(value, skips_comma && dcl_text_at(value, 0) == ','), parts);
        if (key->type == DCL_VALUE_LOOT && parts->terms[0].length == value.length)
            parts->terms[0] = dcl_text_unquote(value);
    }
}

DCL_HOT void dcl_split_into(const dcl_key *key, dcl_text value, dcl_parts *parts)
{
    if (key->shape && key->type >= DCL_VALUE_ATTRIBUTE && key->type <= DCL_VALUE_EQUIPMENT)
        split_at_commas(key->shape, value, parts);
    else
        split_other(key, value, parts);
}

DCL_HOT dcl_text dcl_value_topic(const dcl_key *key, dcl_text value)
{
    if (key->type == DCL_VALUE_REQUIREMENT)
        return dcl_split(key, value).terms[0];
    dcl_text number = dcl_text_take(&value, ',');
    while (key->levels && number.length > 1 && (number.bytes[0] == '0' || number.bytes[0] == ' '))
        number = dcl_text_from(number, 1);
    return number;
}

uint32_t dcl_leading_level(const dcl_key *key, dcl_text value)
{
    dcl_slot level = dcl_slot_take(&value, 0);
    return !level.is_bad && level.value >= 1 && level.value <= key->levels ? (uint32_t)level.value
                                                                           : 0;
}

dcl_text dcl_dice_text_of(const dcl_key *key, dcl_text value)
{
    return key->type == DCL_VALUE_EFFECT ? dcl_split(key, value).terms[DCL_EFFECT_DICE] : value;
}

dcl_location dcl_field_number_place(const dcl_database *database, const dcl_field *field,
                                    uint32_t index)
{
    dcl_text list = dcl_field_parts(database, field).rest, number = dcl_text_take(&list, ',');
    for (; index > 0 && list.length > 0; index--)
        number = dcl_text_take(&list, ',');
    return dcl_field_place(database, field, dcl_text_trim(number));
}
