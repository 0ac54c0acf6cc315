/* A slip in the name of one of the six abilities. */
#include "rules/design/design.h"

#include "rules/unreached.h"

/* The standard ability that the database lacks and that this name is a slip for, or NULL. */
static const char *standard_ability_meant(const dcl_database *abilities, dcl_text name)
{
    const char *meant = dcl_near_word(name, dcl_standard_abilities);
    return meant && !dcl_table_has(&abilities->stored, dcl_text_of(meant)) ? meant : NULL;
}

void dcl_check_ability_name(dcl_check *check, const dcl_file_record *record)
{
    const dcl_database *database = check->database;
    const char *meant = standard_ability_meant(database, record->name);
    if (!meant || record->fate != DCL_FATE_STORED ||
        dcl_field_is_broken(&database->fields.items[record->name_field]))
        return;
    const char *hindrance = dcl_rename_hindrance(check, DCL_RULE_UNKNOWN_ABILITY, record->name);
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_UNKNOWN_ABILITY, dcl_file_record_name_location(database, record),
        "the game knows no ability `%s`, so this record does not count as its `%s`\nwrite `%s`%s",
        dcl_show(check, record->name), meant, meant, hindrance);
    if (*hindrance)
        return;
    if (dcl_encoding_obstacle(check->design, record->name, &(dcl_location){0}))
        return;
    dcl_edit_list edits = {0};
    dcl_rename_edits(check->scratch,
                     dcl_uses_collect(check->design, check->scratch, DCL_KIND_ABILITY),
                     record->name, dcl_text_of(meant), &edits);
    dcl_offer_edits(check, finding, DCL_UNSAFE,
                    dcl_phrase(check, "rename to `%s` everywhere", meant), edits.items,
                    edits.count);
}
