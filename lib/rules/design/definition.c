/* Slips in a record's own name, which must not be copied to the lines that spell it right. */
#include "rules/design/design.h"

#include "rules/directives.h"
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

static bool is_reported(dcl_check *check, dcl_rule_id rule, const dcl_database *database,
                        dcl_location place)
{
    return dcl_is_on(check, rule) && dcl_location_is_reported(place) &&
           !dcl_directives_silence(dcl_directives_of(check, database), rule,
                                   dcl_database_line_at(database, place));
}

/* For each name of a kind, how many lines of the design refer to it. */
static const dcl_table *spellings_of(dcl_check *check, dcl_kind kind)
{
    if (check->spellings[kind])
        return check->spellings[kind];
    dcl_table *counts = check->spellings[kind] = DCL_NEW(check->work, dcl_table, 1);
    for (dcl_kind from = DCL_KIND_CLASS; from <= DCL_KIND_SPECIAL_ABILITY; from++) {
        const dcl_database *database =
            dcl_kind_refers_to(from, kind) ? dcl_design_trusted(check->design, from) : NULL;
        for (uint32_t i = 0; database && i < database->references.count; i++) {
            const dcl_reference *reference = &database->references.items[i];
            if (reference->kind == kind)
                ++*dcl_table_tally(check->work, counts, dcl_reference_text(database, reference));
        }
    }
    return counts;
}

/* No line has the record's spelling, and two agree on another. An item's id name counts as one. */
static bool is_outvoted(dcl_check *check, dcl_kind kind, dcl_text name, dcl_hint hint)
{
    unsigned slips =
        hint.type == DCL_HINT_ID_NAME ? dcl_near_distance(name, hint.name) : hint.slips;
    if (slips == 0 || slips == DCL_FAR || dcl_text_has(hint.name, '|') != dcl_text_has(name, '|'))
        return false;
    const dcl_table *counts = spellings_of(check, kind);
    uint32_t votes = dcl_table_get(counts, name);
    return !dcl_table_has(counts, hint.name) && votes != DCL_NONE &&
           votes + (hint.type == DCL_HINT_ID_NAME) >= 2;
}

dcl_blamed_name dcl_blame_definition(dcl_check *check, dcl_kind kind, dcl_text name, dcl_hint hint)
{
    const dcl_database *names = dcl_design_names(check->design, kind);
    if (!names)
        names = dcl_design_trusted(check->design, kind);
    const dcl_file_record *record = dcl_database_find(names, hint.name);
    if (!record || hint.type < DCL_HINT_CASE || hint.type > DCL_HINT_NEAR)
        return (dcl_blamed_name){0};
    dcl_location place = dcl_file_record_name_location(names, record);

    if (kind == DCL_KIND_ABILITY && dcl_text_among(name, dcl_standard_abilities, false))
        return (dcl_blamed_name){place, is_reported(check, DCL_RULE_UNKNOWN_ABILITY, names, place)};
    dcl_span code;
    if ((kind == DCL_KIND_CLASS || kind == DCL_KIND_BASECLASS) &&
        dcl_display_find_code(&check->design->display, hint.name, 0, &code) &&
        dcl_text_equal(name, dcl_display_cure(check->scratch, hint.name, DCL_TEXT(" / "))))
        return (dcl_blamed_name){place, is_reported(check, DCL_RULE_COLOUR_CODE, names, place)};
    return is_outvoted(check, kind, name, hint) ? (dcl_blamed_name){place, false}
                                                : (dcl_blamed_name){0};
}
