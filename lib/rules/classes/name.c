/* The names of classes and baseclasses. */
#include "rules/classes/classes.h"
#include "rules/new_name.h"

#include "rules/report.h"
#include "rules/unreached.h"

/* The first spelling without a code that can stand everywhere that the name does, if any. */
static dcl_text find_cure(dcl_check *check, dcl_text name)
{
    if (!check->uses)
        check->uses = dcl_uses_collect(check->design, check->work, check->database->kind);
    const dcl_text joints[] = {DCL_TEXT(" / "), DCL_TEXT("-")};
    for (size_t i = 0; i < DCL_COUNT(joints); i++) {
        dcl_text cure = dcl_display_cure(check->scratch, name, joints[i]);
        dcl_location where = {0};
        if (!dcl_rename_obstacle(check->design, check->uses, name, cure, &where) &&
            !dcl_table_has(&check->planned_names, cure)) {
            dcl_table_add(check->work, &check->planned_names, dcl_arena_copy(check->work, cure), 0);
            return cure;
        }
        /* A name that is taken suggests a duplicate, which another spelling would only hide. */
        if (dcl_design_look_up(check->design, check->database->kind, cure) == DCL_FOUND)
            break;
    }
    return DCL_TEXT("");
}

static void check_display_codes(dcl_check *check, const dcl_file_record *record,
                                const dcl_field *field)
{
    const dcl_database *database = check->database;
    dcl_display *display = &check->design->display;
    dcl_span span;
    if (!dcl_is_on(check, DCL_RULE_COLOUR_CODE) ||
        !dcl_display_find_code(display, record->name, 0, &span))
        return;

    dcl_text code = dcl_text_slice(record->name, span.start, span.end);
    dcl_text cure = record->fate == DCL_FATE_STORED ? find_cure(check, record->name) : DCL_TEXT("");
    dcl_text usual = dcl_display_cure(check->scratch, record->name, DCL_TEXT(" / "));
    const char *unreached =
        cure.length ? dcl_rename_hindrance(check, DCL_RULE_COLOUR_CODE, record->name) : "";
    const char *advice =
        cure.length
            ? dcl_phrase(check, "rename it `%s`, here and wherever it is used%s",
                         dcl_show(check, cure), unreached)
            : dcl_phrase(check, "give it a free name with spaces around the slash, like `%s`",
                         dcl_show(check, usual));
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_COLOUR_CODE, dcl_field_place(database, field, code),
        "`%s` is the game's code for %s, so players see `%s`\n%s", dcl_show(check, code),
        dcl_display_code_meaning(check->scratch, code),
        dcl_show(check, dcl_display_name(display, check->scratch, database->kind, record->name)),
        advice);
    if (cure.length > 0 && !*unreached)
        dcl_offer_rename(check, finding, cure);
}

static bool check_collision(dcl_check *check, const dcl_file_record *record)
{
    for (dcl_kind kind = DCL_KIND_CLASS; kind <= DCL_KIND_SPECIAL_ABILITY; kind++) {
        if (!dcl_class_collides_with(kind) || !dcl_is_on(check, DCL_RULE_NAME_COLLISION))
            continue;
        dcl_presence presence = dcl_design_look_up(check->design, kind, record->name);
        if (presence == DCL_UNKNOWN)
            dcl_skip(check, DCL_RULE_NAME_COLLISION, kind);
        if (presence != DCL_FOUND)
            continue;
        dcl_finding *finding = dcl_report(
            check, DCL_RULE_NAME_COLLISION, dcl_file_record_name_location(check->database, record),
            DCL_OWN_RECORD
            " is named exactly like the %s, which the tutorial forbids, though "
            "version 5.29 keeps the two apart\nrename one of them with `dclint rename`; a "
            "different capital letter is enough",
            dcl_kind_noun(kind));
        const dcl_database *other = dcl_design_names(check->design, kind);
        uint32_t namesake = other ? dcl_table_get(&other->stored, record->name) : DCL_NONE;
        if (namesake != DCL_NONE)
            dcl_relate(finding,
                       dcl_file_record_name_location(other, &other->records.items[namesake]),
                       "the same name");
        return true;
    }
    return false;
}

void dcl_check_name(dcl_check *check, const dcl_file_record *record)
{
    const dcl_database *database = check->database;
    if (record->name.length == 0 ||
        dcl_field_is_broken(&database->fields.items[record->name_field]))
        return;
    check_display_codes(check, record, &database->fields.items[record->name_field]);

    bool is_class = database->kind == DCL_KIND_CLASS;
    if (record->fate != DCL_FATE_STORED || (is_class && check_collision(check, record)))
        return;
    if (is_class ? dcl_is_lower(record->name.bytes[0]) : dcl_is_upper(record->name.bytes[0]))
        dcl_report(check, DCL_RULE_NAME_CASE, dcl_file_record_name_location(database, record),
                   "by convention a %s starts with a %s letter, though the game does not mind\n"
                   "`dclint rename` can change `" DCL_OWN_NAME "` wherever it is used",
                   dcl_kind_noun(database->kind), is_class ? "capital" : "small");
}
