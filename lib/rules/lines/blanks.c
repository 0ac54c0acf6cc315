/* Blank values that change more than they seem to. */
#include "rules/lines/lines.h"

#include "rules/report.h"

/* The lines of one record that count so far, or NULL. */
typedef struct {
    const dcl_field *user;                    /* an item's last `baseclass` that is not blank */
    const dcl_field *non_lethal, *weapon;     /* of an item */
    const dcl_field *hit_dice, *rolls, *form; /* of a monster */
    const dcl_field *immunity_below_form;     /* a blank one */
    bool repeats_non_lethal, repeats_hit_dice, repeats_rolls; /* then `repeated-key` speaks */
} counting_lines;

static dcl_location line_of(const dcl_check *check, const dcl_field *field)
{
    return dcl_database_line(check->database, field->line);
}

static bool is_blank(const dcl_field *field)
{
    return field && field->length == 0;
}

static bool says(const dcl_field *field, const char *word)
{
    return dcl_text_equal_any_case(dcl_field_value(field), dcl_text_of(word));
}

static void report_cleared_users(dcl_check *check, const dcl_field *blank, const dcl_field *user,
                                 bool is_last)
{
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_VALUE_MISREAD, line_of(check, blank),
        "a blank `baseclass` clears `%s` and any others above it, so %s can use the item\n"
        "delete this line",
        dcl_show(check, dcl_field_value(user)), is_last ? "everyone" : "only those below");
    dcl_relate(finding, dcl_field_location(check->database, user), "cleared");
    dcl_offer_deletion(check, finding, DCL_UNSAFE, blank);
}

static void check_item_users(dcl_check *check, const dcl_file_record *record,
                             const dcl_field *last_user)
{
    const dcl_field *user = NULL;
    DCL_EACH_FIELD (field, check->database, record) {
        if (field->use != DCL_USE_READIED_BY || dcl_field_is_broken(field))
            continue;
        if (field->length == 0 && user)
            report_cleared_users(check, field, user, last_user < field || says(last_user, "any"));
        user = field->length == 0 || says(field, "any") ? NULL : field;
    }
}

static void check_harmless_weapon(dcl_check *check, const counting_lines *lines)
{
    if (!is_blank(lines->non_lethal) || lines->repeats_non_lethal || !lines->weapon ||
        is_blank(lines->weapon) || says(lines->weapon, "not weapon"))
        return;
    dcl_report(check, DCL_RULE_VALUE_MISREAD, line_of(check, lines->non_lethal),
               "a blank `non lethal` means `yes`, so this weapon does no damage\nwrite `no`, or "
               "`yes` if that is what you want");
}

static void check_monster(dcl_check *check, const counting_lines *lines)
{
    if (is_blank(lines->hit_dice) && !lines->repeats_hit_dice)
        dcl_report(check, DCL_RULE_VALUE_MISREAD, line_of(check, lines->hit_dice),
                   "a blank `hit dice` gives the monster 2.71828 hit dice\nwrite the number that "
                   "you mean, such as `1`");
    else if (is_blank(lines->rolls) && !lines->repeats_rolls && lines->hit_dice &&
             !is_blank(lines->hit_dice))
        dcl_report(check, DCL_RULE_VALUE_MISREAD, line_of(check, lines->rolls),
                   "this key works backwards, so a blank makes `hit dice` the monster's hit "
                   "points\nwrite `yes` to roll a d8 for each hit die, or `no` if you do mean hit "
                   "points");

    const dcl_field *blank = lines->immunity_below_form;
    if (!blank || is_blank(lines->form) || says(lines->form, "mammal"))
        return;
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_VALUE_MISREAD, line_of(check, blank),
                   "a blank `immunity` changes the monster's form from `%s` to `mammal`\ndelete "
                   "this line, or write `immunity = none`",
                   dcl_show(check, dcl_field_value(lines->form)));
    dcl_relate(finding, dcl_field_location(check->database, lines->form), "the form that is lost");
    dcl_offer_deletion(check, finding, DCL_UNSAFE, blank);
}

static counting_lines find_counting_lines(const dcl_database *database,
                                          const dcl_file_record *record)
{
    counting_lines lines = {0};
    DCL_EACH_FIELD (field, database, record) {
        if (field->use == DCL_USE_NONE || dcl_field_is_broken(field))
            continue;
        if (field->use == DCL_USE_READIED_BY && !is_blank(field)) {
            lines.user = field;
        } else if (field->use == DCL_USE_NON_LETHAL) {
            lines.repeats_non_lethal |= lines.non_lethal && !is_blank(lines.non_lethal);
            lines.non_lethal = field;
        } else if (field->use == DCL_USE_WEAPON_TYPE) {
            lines.weapon = field;
        } else if (field->use == DCL_USE_MONSTER_HIT_DICE) {
            lines.repeats_hit_dice |= lines.hit_dice && !is_blank(lines.hit_dice);
            lines.hit_dice = field;
        } else if (field->use == DCL_USE_ROLLS_HIT_DICE) {
            lines.repeats_rolls |= lines.rolls && !is_blank(lines.rolls);
            lines.rolls = field;
        } else if (field->use == DCL_USE_FORM) {
            lines.form = field;
            lines.immunity_below_form = NULL;
        } else if (field->use == DCL_USE_IMMUNITY && is_blank(field) && lines.form) {
            lines.immunity_below_form = field;
        }
    }
    return lines;
}

static bool has_telling_blank(const dcl_database *database, const dcl_file_record *record)
{
    DCL_EACH_FIELD (field, database, record)
        if (field->length == 0 && field->use != DCL_USE_NONE)
            return true;
    return false;
}

void dcl_check_blanks(dcl_check *check, const dcl_file_record *record)
{
    dcl_kind kind = check->database->kind;
    if ((kind != DCL_KIND_ITEM && kind != DCL_KIND_MONSTER) || record->is_merged ||
        dcl_file_record_is_scaffolding(record) || !has_telling_blank(check->database, record))
        return;
    counting_lines lines = find_counting_lines(check->database, record);
    if (lines.user)
        check_item_users(check, record, lines.user);
    check_harmless_weapon(check, &lines);
    check_monster(check, &lines);
}
