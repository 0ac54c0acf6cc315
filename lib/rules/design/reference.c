#include "rules/design/reference.h"

#include "model/dice.h"
#include "model/number.h"
#include "rules/lines/remark.h"
#include "rules/report.h"

static const dcl_rule_id rule_for[DCL_KIND_COUNT] = {
    [DCL_KIND_CLASS] = DCL_RULE_UNKNOWN_CLASS,
    [DCL_KIND_BASECLASS] = DCL_RULE_UNKNOWN_BASECLASS,
    [DCL_KIND_RACE] = DCL_RULE_UNKNOWN_RACE,
    [DCL_KIND_ABILITY] = DCL_RULE_UNKNOWN_ABILITY,
    [DCL_KIND_ITEM] = DCL_RULE_UNKNOWN_ITEM,
    [DCL_KIND_SPELL] = DCL_RULE_UNKNOWN_SPELL,
    [DCL_KIND_SPECIAL_ABILITY] = DCL_RULE_UNKNOWN_SPECIAL_ABILITY,
};

static bool lacks_only_its_capital(dcl_text name, dcl_hint hint)
{
    return hint.type == DCL_HINT_CASE && dcl_is_lower(name.bytes[0]) &&
           dcl_text_equal(dcl_text_from(name, 1), dcl_text_from(hint.name, 1));
}

static const char *consequence(dcl_check *check, const dcl_reference *reference, dcl_text name,
                               dcl_hint hint)
{
    const dcl_database *database = check->database;
    if (dcl_reference_is_checked(database, reference))
        return "the editor rejects the line";
    if (dcl_reference_is_in_dice(reference))
        return "it always counts as 0 in these dice";
    switch (dcl_reference_field(database, reference)->use) {
    case DCL_USE_EQUIPMENT:
        return "new characters start without it";
    case DCL_USE_BASECLASS:
        if (lacks_only_its_capital(name, hint))
            return "loading the design shows a message box, and adds a second baseclass under this "
                   "name";
        return "characters get no levels or hit points from it, yet it takes a share of their "
               "experience";
    case DCL_USE_BONUS:
        return "this bonus never applies";
    case DCL_USE_ALLOWED_CLASS:
    case DCL_USE_ALLOWED_RACE:
        return "this line allows nothing";
    default:
        break;
    }
    if (database->kind == DCL_KIND_ITEM)
        return "this line lets nobody use the item";
    if (database->kind != DCL_KIND_MONSTER)
        return "this line does not work as written";
    return reference->kind == DCL_KIND_SPELL
               ? "the attack casts nothing"
               : dcl_phrase(check, "the monster is left without a real %s",
                            dcl_kind_noun(reference->kind));
}

static const char *advice_for(dcl_check *check, dcl_kind kind, dcl_hint hint)
{
    const char *name = dcl_show(check, hint.name);
    switch (hint.type) {
    case DCL_HINT_DROPPED:
        return "mend its record, which the editor does not store under that name";
    case DCL_HINT_TEMPLATE:
        return "give that item another `id name`: the editor drops one whose id name is `template`";
    case DCL_HINT_QUOTES:
        return dcl_phrase(check, "write `%s` without quotes, which count as part of the name here",
                          name);
    case DCL_HINT_BLANKS:
        return dcl_phrase(check, "write `%s` with no space beside the comma", name);
    case DCL_HINT_CASE:
        return dcl_phrase(check, "write `%s`, with exactly those capitals", name);
    case DCL_HINT_ID_NAME:
        return dcl_phrase(
            check, "write `%s`: that is the item's `name`, and this is only its `id name`", name);
    case DCL_HINT_NEAR:
        return dcl_phrase(check, "did you mean `%s`?", name);
    case DCL_HINT_LIST:
        return dcl_phrase(check, "give `%s` and each of the others a line of its own", name);
    case DCL_HINT_WORDS:
        return dcl_phrase(check,
                          "write just `%s`, and move any explanation to a line of its own that "
                          "starts with `//`",
                          name);
    default:
        return dcl_phrase(check,
                          "write the exact `name` of one in the %s database, or add it there",
                          dcl_kind_noun(kind));
    }
}

static void offer_hint(dcl_check *check, dcl_finding *finding, const dcl_reference *reference,
                       dcl_hint hint)
{
    const dcl_database *database = check->database;
    const dcl_field *field = dcl_reference_field(database, reference);
    if (hint.dropped.document)
        dcl_relate(finding, hint.dropped, "its record");
    if (hint.type == DCL_HINT_WORDS && !dcl_reference_is_in_dice(reference) &&
        reference->part.end == field->length)
        dcl_offer_remark_move(check, finding, field,
                              dcl_text_trim(dcl_text_from(dcl_reference_text(database, reference),
                                                          hint.name.length)));
    if (hint.type < DCL_HINT_QUOTES || hint.type > DCL_HINT_NEAR ||
        dcl_reference_obstacle(database, reference, hint.name))
        return;
    dcl_edit edit = dcl_reference_respell(check->scratch, database, reference, hint.name);
    dcl_offer_edits(check, finding, DCL_UNSAFE,
                    dcl_phrase(check, "write `%s`", dcl_show(check, hint.name)), &edit, 1);
}

void dcl_report_missing(dcl_check *check, const dcl_reference *reference, dcl_text name)
{
    const dcl_database *database = check->database;
    dcl_kind kind = reference->kind;
    dcl_hint hint = dcl_design_hint(check->design, kind, name, &check->suggestion_budget);
    dcl_location place = dcl_reference_location(database, reference);

    /* Where another finding names the cause, this one is needed only for a rejected line. */
    bool is_explained =
        (hint.type == DCL_HINT_DROPPED && !hint.dropped.document->source.reference_only) ||
        (!check->design->utf8 && dcl_text_find_utf8(name).bytes);
    if (is_explained && !dcl_reference_is_checked(database, reference))
        return;

    const char *advice = advice_for(check, kind, hint);
    if (hint.type == DCL_HINT_NONE && dcl_is_plain_number(name))
        advice = "a number stands where the name belongs, so check the commas before it";
    if (hint.type == DCL_HINT_NONE && dcl_find_prose(name).length > 0)
        advice = dcl_phrase(
            check, "%s; an explanation needs a line of its own that starts with `//`", advice);
    if (dcl_reference_is_in_dice(reference) && hint.type == DCL_HINT_NEAR &&
        dcl_text_has(hint.name, ' '))
        advice = dcl_phrase(check,
                            "the editor deletes spaces in dice, so `%s` can be used here only if "
                            "you rename it without any",
                            dcl_show(check, hint.name));
    dcl_finding *finding = dcl_report(
        check, rule_for[kind], place, "there is no %s named `%s`, so %s\n%s", dcl_kind_noun(kind),
        dcl_show(check, name), consequence(check, reference, name, hint), advice);
    offer_hint(check, finding, reference, hint);
}

static bool has_same_digits(dcl_text a, dcl_text b)
{
    for (size_t i = 0, k = 0;; i++, k++) {
        while (i < a.length && !dcl_is_digit(a.bytes[i]))
            i++;
        while (k < b.length && !dcl_is_digit(b.bytes[k]))
            k++;
        if (i == a.length || k == b.length || a.bytes[i] != b.bytes[k])
            return i == a.length && k == b.length;
    }
}

/* Made-up names are legal and often numbered, so only a single slip of the pen is suspect. */
static void check_special_ability(dcl_check *check, const dcl_reference *reference, dcl_text name)
{
    size_t no_scan = 0;
    dcl_hint hint = dcl_design_hint(check->design, DCL_KIND_SPECIAL_ABILITY, name, &no_scan);
    if (hint.type < DCL_HINT_QUOTES || hint.type > DCL_HINT_NEAR || hint.slips > 1 ||
        !has_same_digits(name, hint.name))
        return;
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_UNKNOWN_SPECIAL_ABILITY, dcl_reference_location(check->database, reference),
        "no special ability `%s` is defined, so no script runs for it\n%s", dcl_show(check, name),
        advice_for(check, DCL_KIND_SPECIAL_ABILITY, hint));
    offer_hint(check, finding, reference, hint);
}

/* Any bare word in dice has to be an ability, but most such words were never meant as one. */
static void report_word_in_dice(dcl_check *check, const dcl_reference *reference, dcl_text name,
                                bool is_scaffolding)
{
    const dcl_database *database = check->database;
    const dcl_field *field = dcl_reference_field(database, reference);
    dcl_text written = dcl_reference_text(database, reference);
    dcl_location place = dcl_reference_location(database, reference);
    dcl_presence presence = dcl_design_look_up(check->design, DCL_KIND_ABILITY, name);
    bool is_none = dcl_text_equal_any_case(name, DCL_TEXT("none"));
    bool is_ability_like =
        written.length == name.length && !is_none && !dcl_text_has(name, '_') &&
        (dcl_is_upper(name.bytes[0]) || dcl_near_word(name, dcl_standard_abilities));
    const char *prefix =
        dcl_design_look_up(check->design, DCL_KIND_RACE, name) == DCL_FOUND    ? "Race_"
        : dcl_design_look_up(check->design, DCL_KIND_CLASS, name) == DCL_FOUND ? "Class_"
                                                                               : NULL;
    if (presence != DCL_FOUND && prefix) {
        dcl_finding *finding =
            dcl_report(check, DCL_RULE_BAD_VALUE, place,
                       "in dice, `%s` needs `%s` in front" DCL_REJECTED "write `%s%s`",
                       dcl_show(check, name), prefix, prefix, dcl_show(check, name));
        dcl_offer(check, finding, DCL_UNSAFE, dcl_phrase(check, "add `%s`", prefix),
                  dcl_location_start(place), dcl_text_of(prefix));
    } else if (presence == DCL_FOUND) {
        dcl_report(
            check, is_scaffolding ? DCL_RULE_BAD_VALUE : DCL_RULE_UNKNOWN_ABILITY, place,
            "a roll knows only the abilities above it, and `%s` is not one, so the editor rejects "
            "the line\ntake it out of the dice, where an ability counts as 0 anyway",
            dcl_show(check, name));
    } else if (presence == DCL_MISSING && is_ability_like && !is_scaffolding) {
        dcl_report_missing(check, reference, name);
    } else if (dcl_near_word(name, dcl_standard_abilities)) {
        dcl_report(check, DCL_RULE_BAD_VALUE, place,
                   "`%s` is not a name that dice know, so the editor rejects the line\nit would "
                   "accept `%s`, but an ability always counts as 0, so take it out",
                   dcl_show(check, written), dcl_near_word(name, dcl_standard_abilities));
    } else {
        bool is_whole = written.length == field->length;
        bool may_be_blank = is_whole && !(dcl_field_key(database, field)->flags & DCL_KEY_REQUIRED);
        dcl_report(check, DCL_RULE_BAD_VALUE, place,
                   "`%s` is not dice, a number or a name that dice know, so the editor rejects the "
                   "line\n%s",
                   dcl_show(check, written),
                   may_be_blank
                       ? "write dice such as `1d100`, or leave the value blank; a note needs a "
                         "line of its own that starts with `//`"
                       : "use numbers, dice such as `2d6`, `level`, `Male`, `Female`, `Race_Name` "
                         "or `Class_Name`, with quotes around a name that has a `-`");
    }
}

static bool is_ability_in_dice(const dcl_reference *reference)
{
    return reference->kind == DCL_KIND_ABILITY && dcl_reference_is_in_dice(reference);
}

/* In `Race_Half-Orc` the hyphen is a minus, which makes two wrong names of one right one. */
static bool report_unquoted_hyphen(dcl_check *check, const dcl_reference *reference)
{
    const dcl_database *database = check->database;
    dcl_text value = dcl_field_value(dcl_reference_field(database, reference));
    dcl_reference whole = *reference;
    for (unsigned parts = 1;
         parts < 4 && reference->form == DCL_FORM_DICE && dcl_text_at(value, whole.part.end) == '-';
         parts++) {
        do
            whole.part.end++;
        while (dcl_dice_is_in_name(dcl_text_at(value, whole.part.end)));
        dcl_text name = dcl_reference_text(database, &whole);
        if (dcl_design_look_up(check->design, whole.kind, name) != DCL_FOUND)
            continue;
        dcl_edit edit = dcl_reference_respell(check->scratch, database, &whole, name);
        const char *cure =
            dcl_phrase(check, "write `%s`, with the quotes", dcl_show(check, edit.replacement));
        dcl_finding *finding = dcl_report(check, DCL_RULE_BAD_VALUE, edit.location,
                                          "without quotes the `-` in `%s` is a minus sign, so the "
                                          "editor does not find the name\n%s",
                                          dcl_show(check, name), cure);
        dcl_offer_edits(check, finding, DCL_UNSAFE, cure, &edit, 1);
        return true;
    }
    return false;
}

/* Returns whether the rest of the line is still worth looking at. */
static bool check_reference(dcl_check *check, const dcl_reference *reference, bool is_scaffolding)
{
    const dcl_database *database = check->database;
    const dcl_field *field = dcl_reference_field(database, reference);
    if (dcl_field_is_spoilt(field) ||
        (dcl_field_key(database, field)->flags & DCL_KEY_CLASS_RULE) ||
        (is_scaffolding && !dcl_reference_is_checked(database, reference)))
        return true;

    dcl_text name = dcl_reference_name(check->scratch, database, reference);
    dcl_presence presence = dcl_design_resolve(check->design, database, reference, name);
    if (presence == DCL_UNKNOWN) {
        dcl_skip(check, rule_for[reference->kind], reference->kind);
        check->is_out_of_reach[reference->kind] = true;
    } else if (is_ability_in_dice(reference) && presence == DCL_MISSING) {
        report_word_in_dice(check, reference, name, is_scaffolding);
        return false;
    } else if (is_ability_in_dice(reference) && field->fault == DCL_FAULT_NONE) {
        dcl_report(
            check, DCL_RULE_DICE_MISREAD, dcl_reference_location(database, reference),
            "the editor accepts `%s` in dice, but the game always counts it as 0\ntake it out; "
            "only a script can use an ability's score",
            dcl_show(check, name));
    } else if (presence == DCL_MISSING && reference->kind == DCL_KIND_SPECIAL_ABILITY) {
        check_special_ability(check, reference, name);
    } else if (presence == DCL_MISSING) {
        if (report_unquoted_hyphen(check, reference))
            return false;
        dcl_report_missing(check, reference, name);
    }
    return true;
}

/* Nearly every reference is a plain name that the text holds, or that cannot be looked up. */
static bool needs_no_more(dcl_check *check, const dcl_reference *reference)
{
    static const dcl_table no_names;
    dcl_kind kind = reference->kind;
    if (dcl_reference_is_in_dice(reference))
        return false;
    if (check->is_out_of_reach[kind])
        return true;
    if (!check->stored[kind]) {
        const dcl_database *names = dcl_design_names(check->design, kind);
        check->stored[kind] = names ? &names->stored : &no_names;
    }
    return dcl_table_has(check->stored[kind], dcl_reference_text(check->database, reference));
}

void dcl_check_references(dcl_check *check, const dcl_file_record *record)
{
    bool is_scaffolding = dcl_file_record_is_scaffolding(record);
    uint32_t finished_field = DCL_NONE;
    for (uint32_t i = 0; i < record->reference_count; i++) {
        const dcl_reference *reference =
            &check->database->references.items[record->first_reference + i];
        if (!needs_no_more(check, reference) && reference->field != finished_field &&
            !check_reference(check, reference, is_scaffolding))
            finished_field = reference->field;
    }
}
