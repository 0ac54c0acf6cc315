/* Blank values that change more than they seem to. */
#include "rules/lines/lines.h"

#include "rules/report.h"

typedef enum { BLANK = 1, FILLED = 2, EITHER = BLANK | FILLED } line_sort;

/* The last line of a use and a sort that the editor can read, or NULL. */
static const dcl_field *last_line(const dcl_check *check, const dcl_file_record *record,
                                  dcl_key_use use, line_sort sort)
{
    const dcl_field *last = NULL;
    DCL_EACH_FIELD (field, check->database, record)
        if (field->use == use && !dcl_field_is_broken(field) &&
            sort & (field->length ? FILLED : BLANK))
            last = field;
    return last;
}

/* NULL also if another line has a value, since `repeated-key` speaks then. */
static const dcl_field *lone_blank(const dcl_check *check, const dcl_file_record *record,
                                   dcl_key_use use)
{
    return last_line(check, record, use, FILLED) ? NULL : last_line(check, record, use, BLANK);
}

static dcl_location line_of(const dcl_check *check, const dcl_field *field)
{
    return dcl_database_line(check->database, field->line);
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

static void check_item_users(dcl_check *check, const dcl_file_record *record)
{
    const dcl_field *user = NULL, *last_user = last_line(check, record, DCL_USE_READIED_BY, FILLED);
    DCL_EACH_FIELD (field, check->database, record) {
        if (field->use != DCL_USE_READIED_BY || dcl_field_is_broken(field))
            continue;
        if (field->length == 0 && user)
            report_cleared_users(check, field, user, last_user < field || says(last_user, "any"));
        user = field->length == 0 || says(field, "any") ? NULL : field;
    }
}

static void check_harmless_weapon(dcl_check *check, const dcl_file_record *record)
{
    const dcl_field *blank = lone_blank(check, record, DCL_USE_NON_LETHAL);
    const dcl_field *type = blank ? last_line(check, record, DCL_USE_WEAPON_TYPE, EITHER) : NULL;
    if (!type || type->length == 0 || says(type, "not weapon"))
        return;
    dcl_report(check, DCL_RULE_VALUE_MISREAD, line_of(check, blank),
               "a blank `non lethal` means `yes`, so this weapon does no damage\nwrite `no`, or "
               "`yes` if that is what you want");
}

static void check_monster(dcl_check *check, const dcl_file_record *record)
{
    const dcl_field *dice = last_line(check, record, DCL_USE_MONSTER_HIT_DICE, EITHER);
    const dcl_field *rolls = lone_blank(check, record, DCL_USE_ROLLS_HIT_DICE);
    if (lone_blank(check, record, DCL_USE_MONSTER_HIT_DICE))
        dcl_report(check, DCL_RULE_VALUE_MISREAD, line_of(check, dice),
                   "a blank `hit dice` gives the monster 2.71828 hit dice\nwrite the number that "
                   "you mean, such as `1`");
    else if (rolls && dice && dice->length > 0)
        dcl_report(check, DCL_RULE_VALUE_MISREAD, line_of(check, rolls),
                   "this key works backwards, so a blank makes `hit dice` the monster's hit "
                   "points\nwrite `yes` to roll a d8 for each hit die, or `no` if you do mean hit "
                   "points");

    const dcl_field *form = last_line(check, record, DCL_USE_FORM, EITHER);
    const dcl_field *blank = last_line(check, record, DCL_USE_IMMUNITY, BLANK);
    if (!blank || !form || blank < form || form->length == 0 || says(form, "mammal"))
        return;
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_VALUE_MISREAD, line_of(check, blank),
                   "a blank `immunity` changes the monster's form from `%s` to `mammal`\ndelete "
                   "this line, or write `immunity = none`",
                   dcl_show(check, dcl_field_value(form)));
    dcl_relate(finding, dcl_field_location(check->database, form), "the form that is lost");
    dcl_offer_deletion(check, finding, DCL_UNSAFE, blank);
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
    if (kind == DCL_KIND_MONSTER) {
        check_monster(check, record);
    } else {
        check_item_users(check, record);
        check_harmless_weapon(check, record);
    }
}
