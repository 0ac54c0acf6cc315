/* A class's hit point bonus tables. */
#include "rules/classes/classes.h"

#include <stdlib.h>

#include "model/number.h"
#include "play/roster.h"
#include "rules/design/design.h"
#include "rules/lines/lines.h"
#include "rules/report.h"

#define STRAY_BONUS ", so the game reads a wrong or stray number as the hit point bonus\n"

/* Returns false if the whole line is out of step, so that nothing else in it can be judged. */
static bool report_ability(dcl_check *check, const dcl_class *class, const dcl_bonus_line *line)
{
    const dcl_database *database = check->database;
    dcl_rule_id rule = DCL_RULE_BONUS_ABILITY;
    if (dcl_blame_punctuation(check, rule, line->field))
        return false;
    dcl_text ability = line->bonus.ability;
    dcl_location place = ability.length ? dcl_field_place(database, line->field, ability)
                                        : dcl_database_line(database, line->field->line);
    const char *meant = dcl_near_word(ability, dcl_standard_abilities);
    size_t length = meant ? strlen(meant) : 0;
    if (meant && dcl_text_starts(ability, dcl_text_of(meant)) &&
        dcl_is_plain_number(dcl_text_trim(dcl_text_from(ability, length)))) {
        dcl_finding *finding = dcl_report(
            check, rule, place, "the comma after `%s` is missing" STRAY_BONUS "add it", meant);
        dcl_offer(check, finding, DCL_UNSAFE, "add the comma",
                  dcl_location_end(
                      dcl_field_place(database, line->field, dcl_text_slice(ability, 0, length))),
                  DCL_TEXT(","));
        return false;
    }
    if (!meant && ability.length > 0 && line->numbers.length == 0) {
        bool is_exported = dcl_text_equal(ability, class->record->name);
        dcl_finding *finding =
            dcl_report(check, rule, place, "`%s` is not an ability%s" STRAY_BONUS "delete the line",
                       dcl_show(check, ability),
                       is_exported ? " (the editor's export writes this line by mistake)" : "");
        dcl_offer_deletion(check, finding, DCL_UNSAFE, line->field);
        return false;
    }
    if (ability.length == 0 || dcl_is_plain_number(dcl_text_trim(ability))) {
        dcl_report(
            check, rule, place,
            "the ability is not where the editor looks for it" STRAY_BONUS "write %s",
            line->field->use == DCL_USE_BONUS
                ? "the baseclass, the ability and 25 numbers, as in `fighter,Constitution,0,0,...`"
                : "the ability and 25 numbers, as in `Constitution,0,0,...`");
        return false;
    }

    for (const char *const *name = dcl_standard_abilities; *name && !meant; name++)
        if (ability.length >= 3 && dcl_text_starts_any_case(dcl_text_of(*name), ability))
            meant = *name;
    const char *cure =
        meant
            ? dcl_phrase(check, "write exactly `%s`%s", meant,
                         dcl_text_has(ability, ' ') ? ", with no space beside the commas" : "")
            : "use `Strength`, `Intelligence`, `Wisdom`, `Dexterity`, `Constitution` or `Charisma`";
    dcl_finding *finding = dcl_report(
        check, rule, place, "`%s` is not exactly one of the six abilities" STRAY_BONUS "%s",
        dcl_show(check, ability), cure);
    if (meant)
        dcl_offer_text(check, finding, place, meant);
    return true;
}

static void check_baseclass(dcl_check *check, const dcl_class *class, const dcl_bonus_line *line)
{
    const dcl_database *database = check->database;
    dcl_text name = line->bonus.baseclass;
    if (dcl_class_means_baseclass(check, class, name))
        return;
    if (name.length == 0) {
        dcl_report(check, DCL_RULE_BONUS_BASECLASS, dcl_database_line(database, line->field->line),
                   "this bonus names no baseclass, so it never applies\nwrite one of the class's "
                   "baseclasses before the first comma");
        return;
    }

    dcl_reference reference = {(uint32_t)(line->field - database->fields.items),
                               {0, (uint32_t)name.length},
                               DCL_KIND_BASECLASS,
                               DCL_FORM_TERM};
    if (dcl_is_on(check, DCL_RULE_UNKNOWN_BASECLASS) &&
        dcl_design_look_up(check->design, DCL_KIND_BASECLASS, name) == DCL_MISSING) {
        if (!dcl_blame_punctuation(check, DCL_RULE_UNKNOWN_BASECLASS, line->field))
            dcl_report_missing(check, &reference, name);
        return;
    }
    if (dcl_blame_punctuation(check, DCL_RULE_BONUS_BASECLASS, line->field))
        return;
    dcl_text meant = dcl_class_nearest_baseclass(class, name);
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_BONUS_BASECLASS, dcl_reference_location(database, &reference),
        "the class has no baseclass `%s`, so this bonus never applies\n%s", dcl_show(check, name),
        meant.length ? dcl_phrase(check, "write exactly `%s`, as in its `Baseclass` line",
                                  dcl_show(check, meant))
                     : "name one exactly as its `Baseclass` line does, or delete the line");
    if (meant.length > 0 && !dcl_reference_obstacle(database, &reference, meant)) {
        dcl_edit edit = dcl_reference_respell(check->scratch, database, &reference, meant);
        dcl_offer_edits(check, finding, DCL_UNSAFE,
                        dcl_phrase(check, "write `%s`", dcl_show(check, meant)), &edit, 1);
    }
}

static void report_duplicate(dcl_check *check, const dcl_bonus_line *earlier,
                             const dcl_bonus_line *line)
{
    const dcl_database *database = check->database;
    bool earlier_is_old = earlier->field->use == DCL_USE_OLD_BONUS;
    bool has_old = earlier_is_old || line->field->use == DCL_USE_OLD_BONUS;
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_DUPLICATE_BONUS, dcl_field_key_location(database, line->field),
        "this is a second %s bonus for `%s`, and the game adds the two together\ndelete %s",
        dcl_show(check, line->bonus.ability), dcl_show(check, line->bonus.baseclass),
        has_old ? "the older `HitDiceBonus` line, which is for the first baseclass"
                : "one of the lines");
    dcl_relate(finding, dcl_field_key_location(database, earlier->field), "the first bonus");
    if (memcmp(earlier->bonus.values, line->bonus.values, sizeof line->bonus.values) == 0)
        dcl_offer_deletion(check, finding, DCL_UNSAFE,
                           earlier_is_old ? earlier->field : line->field);
}

static int value_of(dcl_text digits)
{
    return dcl_slot_take(&digits, 0).value;
}

/* Where a number is likelier two that have lost their comma: `00`, or `22` between 1 and 2. Or 0.
 */
static size_t find_lost_comma(dcl_text number, int before, int after)
{
    if (!dcl_is_plain_number(number))
        return 0;
    int whole = value_of(number), least_jumps = abs(before - whole) + abs(whole - after);
    size_t best = 0;
    for (size_t cut = 1 + (number.bytes[0] == '-'); cut < number.length; cut++) {
        int first = value_of(dcl_text_slice(number, 0, cut));
        int second = value_of(dcl_text_from(number, cut));
        int jumps =
            first == 0 ? -1 : abs(before - first) + abs(first - second) + abs(second - after);
        if (jumps < least_jumps) {
            least_jumps = jumps;
            best = cut;
        }
    }
    return best;
}

/* Padding the table would take away the only sign of that. */
static bool report_lost_comma(dcl_check *check, const dcl_bonus_line *line)
{
    const int8_t *values = line->bonus.values;
    dcl_text rest = line->numbers;
    for (unsigned i = 0; i < line->written && line->written > 1; i++) {
        dcl_text number = dcl_text_trim(dcl_text_take(&rest, ','));
        size_t cut = find_lost_comma(number, values[i > 0 ? i - 1 : 1],
                                     values[i + 1 < line->written ? i + 1 : i - 1]);
        if (cut == 0)
            continue;
        const char *mended = dcl_phrase(check, "%.*s,%s", (int)cut, number.bytes,
                                        dcl_show(check, dcl_text_from(number, cut)));
        dcl_location place = dcl_field_place(check->database, line->field, number);
        dcl_finding *finding = dcl_report(
            check, DCL_RULE_BONUS_COUNT, place,
            "there are %u numbers instead of 25, and `%s` looks like two that have lost their "
            "comma, so a score of %u gets %d\nif you mean `%s`, add the comma",
            (unsigned)line->written, dcl_show(check, number), i + 1, values[i], mended);
        dcl_offer_text(check, finding, place, mended);
        return true;
    }
    return false;
}

static void report_short(dcl_check *check, const dcl_bonus_line *line)
{
    if (line->field->fault == DCL_FAULT_NONE && report_lost_comma(check, line))
        return;
    unsigned count = line->written;
    int repeated = (int)line->bonus.values[DCL_SCORE_COUNT - 1];
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_BONUS_COUNT,
                   dcl_field_place(check->database, line->field,
                                   count ? line->numbers : dcl_field_value(line->field)),
                   "there %s %u number%s instead of 25, so %s %s %d\nwrite one number for each "
                   "ability score from 1 to 25",
                   count == 1 ? "is" : "are", count, count == 1 ? "" : "s",
                   count == DCL_SCORE_COUNT - 1 ? "a score of 25"
                                                : dcl_phrase(check, "scores %u to 25", count + 1),
                   count == DCL_SCORE_COUNT - 1 ? "gets" : "all get", repeated);

    /* Copies of a misread number would stay behind once it is mended. */
    if (line->field->fault != DCL_FAULT_NONE)
        return;
    const char *padding = "";
    bool ends_in_comma = line->field->bytes[line->field->length - 1] == ',';
    for (unsigned i = count; i < DCL_SCORE_COUNT; i++)
        padding = dcl_phrase(check, "%s,%d", padding, repeated);
    dcl_offer(check, finding, DCL_SAFE, dcl_phrase(check, "fill the table up with %d", repeated),
              dcl_location_end(dcl_field_location(check->database, line->field)),
              dcl_text_of(padding + ends_in_comma));
}

static void report_long(dcl_check *check, const dcl_bonus_line *line)
{
    dcl_text extra = dcl_text_from(line->surplus, 1);
    unsigned count = DCL_SCORE_COUNT;
    bool are_numbers = true;
    for (dcl_text rest = extra; rest.length > 0; count++)
        are_numbers &= dcl_is_plain_number(dcl_text_trim(dcl_text_take(&rest, ',')));
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_BONUS_COUNT, dcl_field_place(check->database, line->field, extra),
        "there are %u values instead of 25, so the editor ignores `%s`\nwrite one number for each "
        "ability score from 1 to 25; the first is for a score of 1, not 0",
        count, dcl_show(check, extra));
    /* The number too many may stand anywhere, and then shifts all that follow it. */
    if (are_numbers)
        dcl_offer(check, finding, DCL_UNSAFE, "remove the numbers past the 25th",
                  dcl_field_place(check->database, line->field, line->surplus), DCL_TEXT(""));
}

static void check_table(dcl_check *check, const dcl_class *class, const dcl_bonus_line *line)
{
    const dcl_field *first = dcl_file_record_field(check->database, class->record, 0);
    const dcl_field *next =
        dcl_file_record_field(check->database, class->record, (uint32_t)(line->field - first) + 1);
    if (next && dcl_is_wrapped_list(check->database, next))
        return;

    unsigned kept = DCL_SCORE_COUNT;
    while (kept > 0 && line->bonus.values[kept - 1] == 0)
        kept--;
    if (line->written < DCL_SCORE_COUNT)
        report_short(check, line);
    else if (line->surplus.length > 1)
        report_long(check, line);
    else if (kept > 0 && kept < DCL_SCORE_COUNT)
        dcl_report(
            check, DCL_RULE_BONUS_EXPORT_LOSS,
            dcl_field_place(check->database, line->field, line->numbers),
            "the editor's export leaves out the zeros at the end, so after an export and an import "
            "scores from %u up would get %d\nkeep this file as your master copy, and do not export "
            "over it",
            kept + 1, line->bonus.values[kept - 1]);
}

void dcl_check_bonuses(dcl_check *check, const dcl_class *class)
{
    dcl_table by_ability[DCL_ABILITY_COUNT] = {0};
    for (uint32_t i = 0; i < class->bonus_count; i++) {
        const dcl_bonus_line *line = &class->bonuses[i];
        if (dcl_field_is_broken(line->field))
            continue;
        size_t ability = dcl_ability_index(line->bonus.ability);
        if (ability == DCL_COUNT(by_ability) && !report_ability(check, class, line))
            continue;
        check_baseclass(check, class, line);
        check_table(check, class, line);
        if (ability == DCL_COUNT(by_ability) || class->bonus_count == 1 || class->record->is_merged)
            continue;
        uint32_t earlier =
            dcl_table_add(check->scratch, &by_ability[ability], line->bonus.baseclass, i);
        if (earlier != DCL_NONE)
            report_duplicate(check, &class->bonuses[earlier], line);
    }
}
