/* Values that the editor rejects, or that cannot be what was meant. */
#include "rules/lines/lines.h"

#include "base/words.h"
#include "model/number.h"

static dcl_finding *reject(const dcl_bad_value *value, const char *cause, const char *cure)
{
    return dcl_report(value->check, DCL_RULE_BAD_VALUE, value->place, "%s" DCL_REJECTED "%s", cause,
                      cure);
}

static dcl_safety safety_of(const dcl_bad_value *value, dcl_text mended)
{
    return dcl_safety_of_setting(value->check->database, value->field, mended);
}

/* A number without the blanks and the `+` that the editor cannot read. */
static dcl_text tidy_number(dcl_text text)
{
    text = dcl_text_trim(text);
    bool has_plus = dcl_text_at(text, 0) == '+' && dcl_is_digit(dcl_text_at(text, 1));
    return dcl_text_from(text, has_plus);
}

/* Offers the rest of a list with every number tidied, if that is all that it needs. */
static void offer_tidy_list(const dcl_bad_value *value, dcl_finding *finding)
{
    dcl_check *check = value->check;
    dcl_edit_list edits = {0};
    for (dcl_text rest = value->part; rest.length > 0;) {
        dcl_text slot = dcl_text_take(&rest, ','), tidy = tidy_number(slot);
        if (dcl_is_plain_number(slot))
            continue;
        dcl_text unread = slot;
        if (!dcl_slot_take(&unread, 0).is_bad)
            continue;
        if (!dcl_is_plain_number(tidy))
            break;
        DCL_PUSH(check->scratch, edits,
                 (dcl_edit){dcl_field_place(check->database, value->field, slot), tidy});
    }
    if (edits.count > 0)
        dcl_offer_edits(check, finding,
                        dcl_safety_of_numbers(check->database, value->field, value->part),
                        "write plain numbers", edits.items, edits.count);
}

static void report_bad_slot(dcl_bad_value *value)
{
    dcl_check *check = value->check;
    dcl_text from_bad = value->part, rest = value->part;
    dcl_slot start = dcl_slot_take(&from_bad, 0);
    dcl_text slot = dcl_text_take(&rest, ','), tidy = tidy_number(slot);
    value->place = dcl_field_place(check->database, value->field, slot);
    const char *shown = dcl_show(check, dcl_text_trim(slot));

    bool has_words = start.has_digits && dcl_is_blank(from_bad.bytes[0]) && dcl_is_prose(from_bad);
    dcl_text next = rest;
    if (has_words && dcl_is_plain_number(dcl_text_trim(dcl_text_take(&next, ',')))) {
        reject(value, dcl_phrase(check, "`%s` holds words as well as a number", shown),
               "add the comma that is missing, or delete the words");
    } else if (has_words) {
        from_bad = dcl_text_trim(from_bad);
        value->place = dcl_field_place(check->database, value->field, from_bad);
        dcl_offer_remark_move(check,
                              reject(value, "words follow the numbers",
                                     "delete them, or move them to a line of their own that starts "
                                     "with `//`"),
                              value->field, from_bad);
    } else if (!dcl_is_plain_number(tidy)) {
        reject(value, dcl_phrase(check, "`%s` is not a whole number", shown),
               "use only digits and the keyboard's `-`, with a comma between numbers");
    } else {
        const char *cause = dcl_text_has(slot, '+')    ? "has a `+` sign"
                            : dcl_text_has(slot, '\t') ? "has a tab beside it"
                                                       : "has a space after it";
        offer_tidy_list(value, reject(value, dcl_phrase(check, "the number `%s` %s", shown, cause),
                                      dcl_phrase(check, "write just `%s`", dcl_show(check, tidy))));
    }
}

static void report_not_integer(const dcl_bad_value *value)
{
    dcl_check *check = value->check;
    dcl_text tidy = tidy_number(dcl_text_unquote(value->part));
    if (!dcl_is_plain_number(tidy)) {
        reject(value,
               dcl_phrase(check, "`%s` needs a whole number, and `%s` is not one",
                          value->key->info.name, value->shown),
               dcl_text_has(tidy, '-')
                   ? "use only digits, with any `-` right before them, as in `-1`"
                   : "use only digits, with no point, comma or words");
        return;
    }
    const char *cure = dcl_phrase(check, "write just `%s`", dcl_show(check, tidy));
    const char *cause = dcl_phrase(check, "the number `%s` has %s", value->shown,
                                   value->part.bytes[0] == '"' ? "quotes" : "a `+` sign");
    dcl_offer(check, reject(value, cause, cure), safety_of(value, tidy), cure, value->place, tidy);
}

static bool fits_a_byte(dcl_text text)
{
    if (!dcl_is_plain_number(text))
        return false;
    dcl_slot number = dcl_slot_take(&text, 0);
    return !number.overflows && number.value >= 0 && number.value <= UINT8_MAX;
}

static void report_not_decimal(const dcl_bad_value *value)
{
    dcl_check *check = value->check;
    const char *cure = "write it like `2` or `0.5`, with a point and not a comma or a fraction";
    /* The rule books write a monster's hit dice as `4+1`. */
    dcl_text rest = value->part, dice = dcl_text_trim(dcl_text_take(&rest, '+'));
    dcl_text bonus = dcl_text_trim(rest);
    if (value->key->use == DCL_USE_MONSTER_HIT_DICE && fits_a_byte(dice) && fits_a_byte(bonus))
        cure = dcl_phrase(check, "write `%s` here, and add the line `hit dice bonus = %s`",
                          dcl_show(check, dice), dcl_show(check, bonus));
    else if (value->key->use == DCL_USE_MONSTER_HIT_DICE &&
             dcl_text_ends_any_case(dice, DCL_TEXT("d8")))
        cure = "write only how many dice, since each is a d8; a bonus goes in `hit dice bonus`";
    reject(value, dcl_phrase(check, "`%s` is not a single number", value->shown), cure);
}

static const char *meant_word(const dcl_bad_value *value)
{
    const char *const *words = value->key->info.words;
    const char *any = dcl_text_among(DCL_TEXT("any"), words, false);
    return any && dcl_means_everyone(dcl_text_unquote(value->part))
               ? any
               : dcl_near_word(value->part, words);
}

static void report_not_a_word(const dcl_bad_value *value)
{
    dcl_check *check = value->check;
    const char *const *words = value->key->info.words;
    const char *cause = dcl_phrase(check, "`%s` is not one of the words for `%s`", value->shown,
                                   value->key->info.name);
    const char *near = meant_word(value);
    if (near) {
        bool is_certain =
            dcl_text_equal_any_case(dcl_text_unquote(value->part), dcl_text_of(near)) &&
            value->key->type != DCL_VALUE_MONEY;
        const char *cure = dcl_phrase(check, "write exactly `%s`", near);
        dcl_offer(check, reject(value, cause, cure),
                  is_certain ? safety_of(value, dcl_text_of(near)) : DCL_UNSAFE, cure, value->place,
                  dcl_text_of(near));
        return;
    }
    const char *how =
        value->key->type == DCL_VALUE_FLAGS ? "join any of these with `+`:" : "use one of";
    reject(value, cause, dcl_phrase(check, "%s %s", how, dcl_list_words(check, words)));
}

static const char *shape_of(const dcl_key *key)
{
    switch (key->type) {
    case DCL_VALUE_DAMAGE:
        return "a count and sides from 0 to 255, and then always a bonus, even if it is `+0`";
    case DCL_VALUE_REQUIREMENT:
        return "an ability, a space, and the lowest and highest score with a `/` between them";
    case DCL_VALUE_SPRITE:
        return "`none`, or a file name and 10 numbers with commas between them";
    case DCL_VALUE_ATTRIBUTE:
        return "a key, a value, and flags that start with `0x`";
    case DCL_VALUE_RACE_SKILL:
        return "a skill, a race, one character for the type with no space before it, and a number";
    case DCL_VALUE_MONEY:
        return "a coin, a comma and an amount";
    case DCL_VALUE_ATTACK:
        return "at least four parts: sides, number of dice, bonus and message";
    default:
        return "at least five parts: attribute, dice, unit, whom it affects, and yes or no";
    }
}

static void report_bad_shape(const dcl_bad_value *value)
{
    dcl_check *check = value->check;
    const dcl_key *key = value->key;
    dcl_finding *finding =
        reject(value, dcl_phrase(check, "`%s` needs %s", key->info.name, shape_of(key)),
               dcl_phrase(check, "write it like `%s`", key->example));

    dcl_text rest = value->part;
    dcl_text count = dcl_text_take(&rest, dcl_text_has(rest, 'D') ? 'D' : 'd');
    if (key->type == DCL_VALUE_DAMAGE && fits_a_byte(count) && fits_a_byte(rest))
        dcl_offer(check, finding, safety_of(value, value->part), "add `+0`",
                  dcl_location_end(value->place), DCL_TEXT("+0"));
}

static void report_blank(dcl_bad_value *value)
{
    dcl_check *check = value->check;
    const dcl_key *key = value->key;
    const char *cure =
        key->example ? dcl_phrase(check, "write it like `%s`, or delete the line", key->example)
                     : "fill it in, or delete the line";
    value->place = dcl_database_line(check->database, value->field->line);
    if (value->field->rejected)
        reject(value, dcl_phrase(check, "`%s` cannot be blank", key->info.name), cure);
    else
        dcl_report(check, DCL_RULE_BAD_VALUE, value->place,
                   "the name is missing from this `%s` line, so it refers to nothing\n%s",
                   key->info.name, cure);
}

static void report_tutorial_bonus(dcl_bad_value *value)
{
    value->place = dcl_field_key_location(value->check->database, value->field);
    dcl_finding *finding =
        reject(value, "`HitDiceBonus` takes no baseclass, whatever the tutorial says",
               "change the key to `HitDiceLevelBonus`, which does");
    dcl_offer(value->check, finding, DCL_SAFE, "write `HitDiceLevelBonus`", value->place,
              DCL_TEXT("HitDiceLevelBonus"));
}

static void report_remark(const dcl_bad_value *value)
{
    dcl_check *check = value->check;
    bool is_name = value->key->use == DCL_USE_NAME;
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_TRAILING_COMMENT, value->place,
        "%s, so this one becomes part of the %s%s\nmove it to a line of its own%s",
        value->part.bytes[0] == '/' ? "`//` starts a comment only at the start of a line"
                                    : "only `//` at the start of a line makes a comment",
        is_name ? "name" : "value",
        value->field->rejected ? " and the editor rejects the line" : "",
        check->database->kind == DCL_KIND_SPECIAL_ABILITY ? " that starts with two backslashes"
                                                          : "");
    /* With no space on either side, as in `Cleric//ranger`, it may be part of the name. */
    dcl_text before = dcl_text_slice(dcl_field_value(value->field), 0,
                                     dcl_text_offset(dcl_field_value(value->field), value->part));
    bool is_inside_name = (is_name || dcl_key_has_name(value->key)) &&
                          dcl_is_letter(dcl_text_at(before, before.length - 1)) &&
                          dcl_is_letter(dcl_text_at(value->part, 2));
    if (!is_inside_name)
        dcl_offer_remark_move(check, finding, value->field, value->part);
}

static dcl_safety safety_of_deleting(const dcl_bad_value *value)
{
    dcl_text whole = dcl_field_value(value->field);
    dcl_text rest =
        dcl_text_trim(value->part.bytes == whole.bytes
                          ? dcl_text_from(whole, value->part.length)
                          : dcl_text_slice(whole, 0, whole.length - value->part.length));
    if (!value->field->rejected || rest.length == 0)
        return DCL_UNSAFE;
    if (value->key->slots > 0)
        return dcl_safety_of_numbers(value->check->database, value->field, value->part);
    return dcl_key_is_strict(value->key) ? safety_of(value, rest) : DCL_UNSAFE;
}

static void report_invisible(const dcl_bad_value *value)
{
    dcl_finding *finding =
        dcl_report(value->check, DCL_RULE_INVISIBLE_CHARACTER, value->place,
                   "there is an invisible %s here, %s\ndelete it",
                   dcl_invisible_name(value->check, value->part.bytes[0]),
                   value->field->rejected ? "so the editor rejects the line"
                                          : "and the editor takes it as part of the value");
    dcl_offer(value->check, finding, safety_of_deleting(value), "delete it", value->place,
              DCL_TEXT(""));
}

void dcl_check_value_fault(dcl_check *check, const dcl_fault *fault)
{
    const dcl_field *field = &check->database->fields.items[fault->field];
    dcl_bad_value value = {.check = check,
                           .field = field,
                           .key = dcl_field_key(check->database, field),
                           .part = dcl_field_slice(field, fault->part),
                           .number = fault->number};
    value.shown = dcl_show(check, value.part);
    value.place = dcl_field_place(check->database, field, value.part);

    switch (field->fault) {
    case DCL_FAULT_REMARK:
        report_remark(&value);
        break;
    case DCL_FAULT_INVISIBLE:
        report_invisible(&value);
        break;
    case DCL_FAULT_BLANK:
        report_blank(&value);
        break;
    case DCL_FAULT_NOT_INTEGER:
        report_not_integer(&value);
        break;
    case DCL_FAULT_OUT_OF_RANGE:
        reject(&value, dcl_phrase(check, "`%s` cannot be %s", value.key->info.name, value.shown),
               dcl_phrase(check, "use a number from %d to %d", (int)value.key->min,
                          (int)value.key->max));
        break;
    case DCL_FAULT_BAD_LEVEL:
        reject(&value, dcl_phrase(check, "the first number cannot be `%s`", value.shown),
               dcl_phrase(check, "start with a number from 1 to %d, as in `%s`", value.number,
                          value.key->example));
        break;
    case DCL_FAULT_NOT_DECIMAL:
        report_not_decimal(&value);
        break;
    case DCL_FAULT_NOT_A_WORD:
        report_not_a_word(&value);
        break;
    case DCL_FAULT_BAD_SHAPE:
        report_bad_shape(&value);
        break;
    case DCL_FAULT_BAD_SLOT:
        report_bad_slot(&value);
        break;
    case DCL_FAULT_TUTORIAL_BONUS:
        report_tutorial_bonus(&value);
        break;
    default:
        dcl_report_misreading(&value);
    }
}
