/* A class's baseclasses, hit dice, strength, equipment and special abilities. */
#include "rules/classes/classes.h"

#include "rules/lines/lines.h"
#include "rules/report.h"

#include "base/words.h"
#include "model/dice.h"
#include "model/number.h"

/* No real class has more, and guessing among thousands would be slow. */
enum { MOST_GUESSED_FROM = 16 };

bool dcl_class_means_baseclass(dcl_check *check, const dcl_class *class, dcl_text name)
{
    if (dcl_named_lines_find(&class->baseclasses, name) || class->baseclasses.count == 0 ||
        class->has_failed_baseclass)
        return true;
    for (uint32_t i = 0; i < class->baseclasses.count && i < MOST_GUESSED_FROM; i++) {
        const dcl_named_line *line = &class->baseclasses.items[i];
        bool is_missing =
            dcl_design_look_up(check->design, DCL_KIND_BASECLASS, line->name) == DCL_MISSING;
        bool has_more_words =
            name.length > 0 && dcl_text_search(line->name, name) < line->name.length;
        if ((is_missing && (has_more_words || dcl_near_distance(line->name, name) != DCL_FAR)) ||
            dcl_text_has(line->name, '\0') ||
            (class->bonus_count > 0 &&
             dcl_is_explained_name(line->name, class->bonuses[0].bonus.baseclass)))
            return true;
    }
    return false;
}

dcl_text dcl_class_nearest_baseclass(const dcl_class *class, dcl_text name)
{
    dcl_nearest nearest = DCL_NEAREST(name);
    for (uint32_t i = 0; i < class->baseclasses.count && i < MOST_GUESSED_FROM; i++)
        dcl_nearest_offer_name(&nearest, class->baseclasses.items[i].name, i);
    return nearest.index == DCL_NONE ? DCL_TEXT("") : class->baseclasses.items[nearest.index].name;
}

static void check_baseclasses(dcl_check *check, const dcl_class *class)
{
    const dcl_database *database = check->database;
    if (class->baseclasses.count == 0 && !class->has_failed_baseclass &&
        class->record->fate == DCL_FATE_STORED)
        dcl_report(
            check, DCL_RULE_NO_BASECLASS, dcl_file_record_name_location(database, class->record),
            DCL_OWN_RECORD " has no baseclass, so the game divides by zero and crashes when such "
                           "a character gets experience\nadd a line such as `Baseclass = fighter`");

    unsigned distinct = 0;
    for (uint32_t i = 0; i < class->baseclasses.count && !class->record->is_merged; i++) {
        const dcl_named_line *line = &class->baseclasses.items[i];
        if (dcl_field_is_broken(line->field) || (!line->earlier && ++distinct <= 3))
            continue;
        dcl_location place = dcl_field_place(database, line->field, line->name);
        if (!line->earlier) {
            dcl_report(
                check, DCL_RULE_TOO_MANY_BASECLASSES, place,
                "`%s` is baseclass number %u: the game uses it, but the character sheet has room "
                "for only three, and the editor's NPC dialog wipes its experience\nkeep to three "
                "baseclasses",
                dcl_show(check, line->name), distinct);
            continue;
        }
        dcl_finding *finding =
            dcl_report(check, DCL_RULE_DUPLICATE_BASECLASS, place,
                       "the baseclass `%s` is already listed, so the editor ignores this "
                       "line\ndelete it, or name the baseclass that you meant",
                       dcl_show(check, line->name));
        dcl_relate(finding, dcl_field_location(database, line->earlier->field), "listed here");
        dcl_offer_deletion(check, finding, line->lends_its_name ? DCL_UNSAFE : DCL_SAFE,
                           line->field);
    }
}

#define NO_HIT_DICE ", so for spells and scripts its characters have 0 hit dice\n"

static void report_unrecognised_hit_dice(dcl_check *check, const dcl_class *class)
{
    const dcl_field *field = class->hit_dice_baseclass;
    if (dcl_report_punctuation(check, DCL_RULE_HIT_DICE_BASECLASS, field))
        return;
    const char *const *words = dcl_field_key(check->database, field)->info.words;
    dcl_text value = dcl_field_value(field), rest = value;
    dcl_location place = dcl_field_location(check->database, field);
    dcl_text first = dcl_text_take(&rest, ' ');
    if (dcl_is_prose(rest) &&
        (dcl_text_among(first, words, false) || dcl_named_lines_find(&class->baseclasses, first))) {
        dcl_finding *finding = dcl_report(
            check, DCL_RULE_HIT_DICE_BASECLASS, dcl_field_place(check->database, field, rest),
            "the words after `%s` become part of the value, which the game then does not "
            "know" NO_HIT_DICE
            "delete them, or move them to a line of their own that starts with `//`",
            dcl_show(check, first));
        if (dcl_text_among(first, words, false) || dcl_is_explanation(rest))
            dcl_offer_remark_move(check, finding, field, rest);
        return;
    }

    const char *word = value.length ? dcl_near_word(value, words) : words[0];
    dcl_text meant = word ? dcl_text_of(word) : dcl_class_nearest_baseclass(class, value);
    const char *cure = meant.length
                           ? dcl_phrase(check, "write exactly `%s`", dcl_show(check, meant))
                           : "write `*Average*`, `*Maximum*` or one of this class's baseclasses";
    dcl_finding *finding =
        value.length
            ? dcl_report(
                  check, DCL_RULE_HIT_DICE_BASECLASS, place,
                  "`%s` is not `*Average*`, `*Maximum*` or a baseclass of this class" NO_HIT_DICE
                  "%s",
                  dcl_show(check, value), cure)
            : dcl_report(check, DCL_RULE_HIT_DICE_BASECLASS,
                         dcl_database_line(check->database, field->line),
                         "this class's `HitDiceBaseclass` is blank" NO_HIT_DICE "%s", cure);
    if (!dcl_name_obstacle(meant) && !dcl_text_has(meant, '\\'))
        dcl_offer(check, finding, DCL_UNSAFE, cure, place, meant);
}

static void check_hit_dice(dcl_check *check, const dcl_class *class)
{
    const dcl_database *database = check->database;
    const dcl_field *field = class->hit_dice_baseclass;
    if (field) {
        dcl_text value = dcl_field_value(field);
        bool is_starred = dcl_text_at(value, 0) == '*' || value.length == 0;
        if (!dcl_field_is_broken(field) &&
            !dcl_text_among(value, dcl_field_key(database, field)->info.words, false) &&
            (is_starred || !dcl_class_means_baseclass(check, class, value)))
            report_unrecognised_hit_dice(check, class);
    } else if (class->record->fate == DCL_FATE_STORED &&
               !dcl_file_record_attempts(database, class->record, DCL_USE_HIT_DICE_BASECLASS)) {
        dcl_finding *finding = dcl_report(
            check, DCL_RULE_HIT_DICE_BASECLASS,
            dcl_file_record_name_location(database, class->record),
            DCL_OWN_RECORD " has no `HitDiceBaseclass`, and there is no default" NO_HIT_DICE
                           "add the line `HitDiceBaseclass = *Average*`");
        dcl_offer_line(check, finding, DCL_UNSAFE,
                       database->fields.items[class->record->name_field].line,
                       "HitDiceBaseclass = *Average*");
    }
}

static void check_strength(dcl_check *check, const dcl_field *field)
{
    if (!field || field->fault != DCL_FAULT_NONE || !field->leaves_percent)
        return;
    dcl_dice dice = dcl_dice_read(check->scratch, dcl_field_value(field));
    const char *range =
        dice.range.min == dice.range.max
            ? dcl_phrase(check, "%d", (int)dice.range.min)
            : dcl_phrase(check, "%d to %d", (int)dice.range.min, (int)dice.range.max);
    dcl_report(check, DCL_RULE_STRENGTH_BONUS_RANGE, dcl_field_location(check->database, field),
               "`%s` gives %s, but %s\nuse dice that stay from 0 to 100, such as `1d100`",
               dcl_show(check, dcl_field_value(field)), range,
               dice.range.max > 100
                   ? "the game treats a strength bonus over 100 as 100"
                   : "a strength bonus under 0 counts as none in combat, yet can give "
                     "the best carrying capacity");
}

static void check_quantity(dcl_check *check, const dcl_named_line *line)
{
    const dcl_database *database = check->database;
    dcl_rule_id rule = DCL_RULE_EQUIPMENT_QUANTITY;
    dcl_text rest = line->rest;
    if (line->field->fault != DCL_FAULT_NONE || (rest.length == 0 && !line->earlier))
        return;
    dcl_slot slot = dcl_slot_take(&rest, 0);
    if (!slot.is_bad && rest.length == 0 && (slot.value > 0 || (slot.value == 0 && !line->earlier)))
        return;

    dcl_location place = dcl_field_place(database, line->field, line->rest);
    const char *written = dcl_show(check, dcl_text_trim(line->rest));
    if (slot.is_bad) {
        /* Then the comma was meant as part of a name, which has its own finding. */
        if (dcl_is_prose(line->rest) &&
            dcl_design_look_up(check->design, DCL_KIND_ITEM, line->name) == DCL_MISSING)
            return;
        dcl_report(
            check, rule, place,
            "the quantity `%s` is not a plain number, so the character gets 1\nwrite only digits "
            "after the comma; an item's name cannot hold one, and a note needs a line of its own "
            "that starts with `//`",
            written);
    } else if (rest.length > 0) {
        dcl_report(check, rule, place,
                   "the editor reads the quantity `%s` only up to its comma, so the character gets "
                   "%d\nwrite one "
                   "number, without commas",
                   written, (int)slot.value);
    } else if (slot.value < 0) {
        dcl_report(
            check, rule, place,
            "the character really starts with %d of this item\nwrite a quantity of 1 or more",
            (int)slot.value);
    } else {
        dcl_finding *finding = dcl_report(
            check, rule, dcl_field_location(database, line->field),
            "`%s` is listed again without a quantity, which gives no second one and resets the "
            "first to 1\nwrite a quantity on each line, or the total on one, as in `%s,2`",
            dcl_show(check, line->name), dcl_show(check, line->name));
        dcl_relate(finding, dcl_field_location(database, line->earlier->field), "listed here");
    }
}

static void check_special_ability(dcl_check *check, const dcl_class *class,
                                  const dcl_named_line *line)
{
    static const char *const refusals[] = {"N", "no", "false", "F", "0", "off", NULL};
    const dcl_database *database = check->database;
    if (dcl_field_is_broken(line->field) || line->name.length == 0)
        return;
    if (line->earlier && !class->record->is_merged) {
        bool is_same = dcl_text_equal(line->rest, line->earlier->rest);
        dcl_finding *finding = dcl_report(
            check, DCL_RULE_DUPLICATE_SPECIAL_ABILITY,
            dcl_field_place(database, line->field, line->name),
            "the class already has `%s`, so %s\n%s", dcl_show(check, line->name),
            is_same ? "this line adds nothing"
                    : dcl_phrase(check, "the editor keeps this last value and forgets `%s`",
                                 dcl_show(check, line->earlier->rest)),
            is_same ? "delete it" : "keep one line, with the value that you want");
        dcl_relate(finding, dcl_field_location(database, line->earlier->field), "the earlier line");
        if (is_same)
            dcl_offer_deletion(check, finding, DCL_SAFE, line->field);
    }
    if (dcl_text_equal(line->name, DCL_CLASS_SUPPRESS) &&
        dcl_named_lines_find(&class->special_abilities, line->name) == line &&
        dcl_text_among(dcl_text_unquote(line->rest), refusals, true)) {
        dcl_finding *finding =
            dcl_report(check, DCL_RULE_CLASS_SUPPRESS_VALUE,
                       dcl_field_place(database, line->field, line->rest),
                       "the usual `class_ClassSuppress` script ignores its value, so `%s` hides "
                       "the class just as `\"Y\"` does\nto offer the class to players, delete the "
                       "line or put `//` in front",
                       dcl_show(check, line->rest));
        dcl_offer(check, finding, DCL_UNSAFE, "make the line a comment",
                  dcl_location_start(dcl_database_line(database, line->field->line)),
                  DCL_TEXT("// "));
    }
}

void dcl_check_class(dcl_check *check, const dcl_class *class)
{
    check_baseclasses(check, class);
    check_hit_dice(check, class);
    check_strength(check, class->strength_dice);
    for (uint32_t i = 0; i < class->equipment.count; i++)
        if (!class->equipment.items[i].earlier || !class->record->is_merged)
            check_quantity(check, &class->equipment.items[i]);
    for (uint32_t i = 0; i < class->special_abilities.count; i++)
        check_special_ability(check, class, &class->special_abilities.items[i]);
}
