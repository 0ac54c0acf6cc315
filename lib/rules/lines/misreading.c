/* Values that the editor accepts, but that do not do what they say. */
#include "rules/lines/lines.h"

#include "model/parts.h"
#include "rules/report.h"

static void report_number(const dcl_bad_value *value)
{
    dcl_check *check = value->check;
    dcl_rule_id rule = DCL_RULE_NUMBER_MISREAD;
    const dcl_key *key = value->key;
    if (value->field->fault == DCL_FAULT_NUMBER_WRAPS)
        dcl_report(
            check, rule, value->place, "`%s` does not fit, so it becomes %d\n%s", value->shown,
            value->number,
            key->max ? dcl_phrase(check, "use a number from %d to %d", (int)key->min, (int)key->max)
                     : "use a smaller number");
    else if (value->field->fault == DCL_FAULT_NUMBER_MINUS)
        dcl_report(
            check, rule, value->place,
            "the editor reads `%s` as the one number %d\nwrite a `-` only once, in front, and "
            "a comma between numbers",
            value->shown, value->number);
    else if (value->field->fault == DCL_FAULT_NUMBER_LEFT_OUT && key->use == DCL_USE_SKILL &&
             !dcl_text_has(dcl_field_value(value->field), ','))
        dcl_report(check, rule, dcl_field_location(check->database, value->field),
                   "there is no comma, so the number becomes part of the skill's name, and its "
                   "value is 0\nwrite it like `Climb,80`");
    else if (value->field->fault == DCL_FAULT_NUMBER_LEFT_OUT)
        dcl_report(
            check, rule, value->place,
            "a number is left out here, so the editor fills in %d\nwrite the number that you "
            "mean, even if it is 0",
            value->number);
    else if (!dcl_design_rejects(check->design, check->scratch, check->database, value->field))
        dcl_report(check, rule, value->place,
                   "the editor accepts the line, but does not read `%s` as a number\n%s",
                   value->shown,
                   key->example ? dcl_phrase(check, "write it like `%s`", key->example)
                                : "use only digits there");
}

static void report_lost_backslash(const dcl_bad_value *value)
{
    dcl_text rest = dcl_field_value(value->field);
    dcl_finding *finding =
        dcl_report(value->check, DCL_RULE_VALUE_MISREAD, value->place,
                   "the editor drops a single backslash, so the game looks for the file `%s`\n"
                   "write each backslash twice",
                   dcl_show(value->check, dcl_text_take(&rest, ',')));
    dcl_offer(value->check, finding, DCL_UNSAFE, "double the backslash",
              dcl_location_start(value->place), DCL_TEXT("\\"));
}

/* An effect's last two words count as `target` and `yes` whatever they are, so no other is offered.
 */
static void report_effect_word(const dcl_bad_value *value)
{
    dcl_check *check = value->check;
    const char *const *words = dcl_effect_words((size_t)value->number);
    const char *taken = value->number == DCL_EFFECT_ADDS_UP ? "yes" : words[0];
    const char *near = dcl_near_word(value->part, words);
    if (near && value->number != DCL_EFFECT_UNIT && strcmp(near, taken) != 0)
        near = NULL;
    const char *cure =
        near                               ? dcl_phrase(check, "write `%s`", near)
        : value->number == DCL_EFFECT_WHOM ? "write `target`: only a script can change anyone else"
        : value->number == DCL_EFFECT_ADDS_UP
            ? "write `yes`: only the spell's `cumulative` line keeps castings from adding up"
            : dcl_phrase(check, "use one of %s", dcl_list_words(check, words));
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_VALUE_MISREAD, value->place,
                   "the editor does not know the word `%s` here, and takes it as `%s`\n%s",
                   value->shown, taken, cure);
    if (near)
        dcl_offer(check, finding, DCL_UNSAFE, cure, value->place, dcl_text_of(near));
}

static void report_adjustment_sign(const dcl_bad_value *value)
{
    const char *signs = "";
    for (const char *sign = value->key->signs; *sign; sign++)
        signs =
            dcl_list_with(value->check->scratch, signs, dcl_phrase(value->check, "`%c`", *sign));
    dcl_report(value->check, DCL_RULE_VALUE_MISREAD, value->place,
               "`%s` stands where the kind of adjustment belongs, so the game shows an error box "
               "during play\nwrite one of %s straight after the second comma",
               value->shown, signs);
}

void dcl_report_misreading(const dcl_bad_value *value)
{
    switch (value->field->fault) {
    case DCL_FAULT_LOST_BACKSLASH:
        report_lost_backslash(value);
        break;
    case DCL_FAULT_EFFECT_WORD:
        report_effect_word(value);
        break;
    case DCL_FAULT_ADJUSTMENT_SIGN:
        report_adjustment_sign(value);
        break;
    case DCL_FAULT_SPELL_LEVEL:
        dcl_report(value->check, DCL_RULE_VALUE_MISREAD, value->place,
                   "there is no spell level %s, so %s\nafter the score, write how many spells and "
                   "then their level, from 1 to 9",
                   value->shown,
                   value->number > 0 ? "the game skips these bonus spells"
                                     : "the game adds these bonus spells to something else");
        break;
    case DCL_FAULT_RACE_QUALIFIER:
        dcl_report(value->check, DCL_RULE_VALUE_MISREAD, value->place,
                   "the game cuts `%s` off a race's name, so lines that use the whole name do not "
                   "find it\ngive the race a name without `|`, with `dclint rename`",
                   value->shown);
        break;
    default:
        report_number(value);
    }
}
