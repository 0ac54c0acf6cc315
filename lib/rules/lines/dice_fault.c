/* Dice that the editor rejects, or rolls as something else. */
#include "rules/lines/lines.h"

#include "base/words.h"
#include "model/dice.h"
#include "model/parts.h"
#include "rules/report.h"

static dcl_text dice_of(const dcl_check *check, const dcl_field *field)
{
    return dcl_dice_text_of(dcl_field_key(check->database, field), dcl_field_value(field));
}

/* Where words start that follow good dice, as in `1d6 rounds`; otherwise an empty text. */
static dcl_text words_after_dice(dcl_check *check, dcl_text dice, dcl_text part)
{
    dcl_text head = dcl_text_slice(dice, 0, dcl_text_offset(dice, part));
    if (head.length == 0 || !dcl_is_blank(head.bytes[head.length - 1]) ||
        !dcl_is_letter(dcl_text_at(part, 0)) || !dcl_dice_read(check->scratch, head).is_valid)
        return DCL_TEXT("");
    return dcl_text_from(dice, head.length);
}

/* As in `1d6 per level`, `2d6 x 3` or `1d6 Race_Elf`. */
static bool is_more_arithmetic(dcl_text text)
{
    static const char *const variables[] = {"level", "Male", "Female", "Race", "Class", NULL};
    dcl_words words = dcl_words_of(text);
    for (unsigned i = 0; i < words.count; i++)
        if (dcl_is_digit(words.items[i].bytes[0]) ||
            dcl_text_among(words.items[i], variables, true))
            return !dcl_holds_explanation(dcl_text_from(text, dcl_text_find(text, ' ')));
    return false;
}

static void report_invalid(dcl_check *check, const dcl_field *field, dcl_text part)
{
    const dcl_database *database = check->database;
    dcl_text dice = dice_of(check, field), words = words_after_dice(check, dice, part);
    if (dcl_text_trim_space(dice).length == 0) {
        dcl_report(check, DCL_RULE_BAD_VALUE, dcl_field_place(database, field, dice),
                   "the dice are left out" DCL_REJECTED
                   "write dice or a number here, even if it is 0");
        return;
    }
    const char *cause = dcl_phrase(check, "`%s` does not belong there", dcl_show(check, part));
    const char *cure = "write dice like `1d100` or `2d6+3`, with `*` for times";
    char first = dcl_text_at(part, 0);
    dcl_text before = dcl_text_trim(dcl_text_slice(dice, 0, dcl_text_offset(dice, part)));
    bool lacks_count =
        dcl_to_upper(first) == 'D' && dcl_is_digit(dcl_text_at(part, 1)) &&
        (before.length == 0 || dcl_text_has(DCL_TEXT("+-*/(<|"), before.bytes[before.length - 1]));
    if (is_more_arithmetic(words)) {
        part = words;
        words.length = 0;
        cause = dcl_phrase(check, "a sign is missing before `%s`", dcl_show(check, part));
        cure = "join the parts with `+`, or with `*` for times, as in `1d6*level`";
    } else if (words.length > 0) {
        part = words;
        cause = "words follow the dice";
        cure = "delete them, or move them to a line of their own that starts with `//`";
    } else if (part.length == 0) {
        cause = "a number is missing at the end";
    } else if (first == '(') {
        cause = "this `(` is never closed";
        cure = "add a `)`";
    } else if (lacks_count) {
        cause = "the number of dice is missing";
        cure = dcl_phrase(check, "write `1%s`", dcl_show(check, part));
    } else if (dcl_is_digit(first) && dcl_to_upper(part.bytes[part.length - 1]) == 'D') {
        cause = "the number of sides is missing";
    }

    dcl_location place = dcl_field_place(database, field, part);
    dcl_finding *finding = dcl_report(check, DCL_RULE_BAD_VALUE, place,
                                      "in the dice `%s`, %s, so the editor rejects the line\n%s",
                                      dcl_show(check, dice), cause, cure);
    if (words.length > 0 && dice.length == field->length)
        dcl_offer_remark_move(check, finding, field, words);
    else if (words.length == 0 && lacks_count)
        dcl_offer(check, finding, DCL_UNSAFE, cure, dcl_location_start(place), DCL_TEXT("1"));
}

static const char *outcome(dcl_check *check, dcl_text text)
{
    dcl_range range = dcl_dice_read(check->scratch, text).range;
    return range.min == range.max
               ? dcl_phrase(check, "always gives %d", (int)range.min)
               : dcl_phrase(check, "gives %d to %d", (int)range.min, (int)range.max);
}

static const char *misreading(dcl_check *check, const dcl_field *field, dcl_text part)
{
    const char *shown = dcl_show(check, part);
    dcl_text dice = dice_of(check, field);
    dcl_text after = dcl_text_from(dice, dcl_text_offset(dice, part) + part.length);
    const char *fraction = "dice have no fractions: divide instead, as in `level/2` or `level*3/2`";
    switch (field->fault) {
    case DCL_FAULT_DICE_WRAP:
        return dcl_phrase(
            check,
            "the editor can hold only 1 to 127 dice of 1 to 127 sides, so `%s` %s\nuse "
            "smaller dice, and add or multiply them",
            shown, outcome(check, dcl_text_of(dcl_phrase(check, "\"%s\"", shown))));
    case DCL_FAULT_DICE_JOINED:
        return dcl_phrase(
            check,
            "the editor deletes spaces in dice, so it reads `%s` as `%s`\nput a `+` or "
            "another sign between the numbers",
            shown, dcl_show(check, dcl_text_squeeze(check->scratch, part)));
    case DCL_FAULT_DICE_SKIPPED:
        return dcl_phrase(check, "the editor skips the `%s`, and reads `%s`\n%s", shown,
                          dcl_show(check, after), part.bytes[0] == '.' ? fraction : "delete it");
    case DCL_FAULT_DICE_CUT:
        return dcl_phrase(
            check, "the editor stops reading the dice here, and ignores `%s`\n%s", shown,
            part.bytes[0] == '.'
                ? fraction
                : "use only `+ - * /` and paired brackets, with no quotes around dice; "
                  "a note needs a line of its own");
    case DCL_FAULT_DICE_BRACKET:
        return "a `(` with no sign before it makes the whole result -1\nwrite `*(` to multiply, or "
               "delete the part in brackets";
    case DCL_FAULT_DICE_DIVISION:
        return dcl_phrase(
            check, "`%s` is a division in whole numbers, which always gives 0\n%s", shown,
            field->use == DCL_USE_STRENGTH_DICE && dcl_text_starts(part, DCL_TEXT("18"))
                ? "write only the part after `18/`, such as `1d100`, or `100` for 18/00"
                : "multiply first and divide last, as in `level*1/2`, and never by 0");
    case DCL_FAULT_DICE_OVERFLOW:
        return dcl_phrase(
            check,
            "`%s` can pass 2147483647, where the game's numbers wrap round\nuse smaller "
            "numbers",
            shown);
    default:
        return "40 numbers are waiting to be combined here, which overruns the game's memory when "
               "it rolls them\nuse fewer brackets inside brackets";
    }
}

static void report_sex(dcl_check *check, dcl_location place, dcl_text word)
{
    const char *meant = dcl_to_upper(word.bytes[0]) == 'M' ? "Male" : "Female";
    dcl_finding *finding = dcl_report(check, DCL_RULE_DICE_MISREAD, place,
                                      "with these capitals, `%s` always counts as 0\nwrite `%s`",
                                      dcl_show(check, word), meant);
    dcl_offer_text(check, finding, place, meant);
}

static void report_too_deep(dcl_check *check, dcl_location place)
{
    dcl_report(check, DCL_RULE_DICE_LIMIT, place,
               "the brackets pass the dice nesting limit of %d, so dclint cannot check these "
               "dice\nuse fewer brackets inside brackets",
               DCL_MAX_DICE_NESTING);
}

void dcl_check_dice_fault(dcl_check *check, const dcl_fault *fault)
{
    const dcl_field *field = &check->database->fields.items[fault->field];
    dcl_text part = dcl_field_slice(field, fault->part);
    dcl_location place = dcl_field_place(check->database, field, part);
    if (field->fault == DCL_FAULT_BAD_DICE)
        report_invalid(check, field, part);
    else if (field->fault == DCL_FAULT_DICE_TOO_DEEP)
        report_too_deep(check, place);
    else if (dcl_design_rejects(check->design, check->scratch, check->database, field))
        return;
    else if (field->fault == DCL_FAULT_DICE_SEX)
        report_sex(check, place, part);
    else
        dcl_report(check, DCL_RULE_DICE_MISREAD, place, "%s", misreading(check, field, part));
}
