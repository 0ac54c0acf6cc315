/*
 * Whether a fix that makes a rejected line count should claim to be safe. lib/edit/ judges the
 * claim by its result. Here is what a result cannot show, and the one clash that is common enough
 * to foresee.
 */
#include "rules/lines/lines.h"

#include "syntax/entry.h"
#include "syntax/line.h"

/* No real record is longer, and searching one for each of its faults would be slow. */
enum { MOST_SEARCHED = 1000 };

static dcl_safety safe_if(bool is_safe)
{
    return is_safe ? DCL_SAFE : DCL_UNSAFE;
}

static bool has_rival(const dcl_database *database, const dcl_field *field)
{
    const dcl_file_record *record = dcl_database_record_at(database, field->line);
    if (record->field_count > MOST_SEARCHED)
        return true;
    DCL_EACH_FIELD (other, database, record)
        if (other != field && other->key != DCL_NO_KEY &&
            dcl_key_main_row(database->table, field->key) ==
                dcl_key_main_row(database->table, other->key))
            return true;
    return false;
}

static bool does_the_unexpected(const dcl_key *key, dcl_text value)
{
    static const char *const refusals[] = {"no", "false", NULL};
    switch (key->use) {
    case DCL_USE_ROLLS_HIT_DICE: /* it works backwards, and rejected it counts as `yes` */
        return !dcl_text_equal(value, DCL_TEXT("yes"));
    case DCL_USE_NON_LETHAL: /* the weapon would do no damage at all */
        return !dcl_text_among(value, refusals, true);
    case DCL_USE_ID_NAME:
        return dcl_text_equal_any_case(dcl_text_unquote(value), DCL_TEXT("template"));
    case DCL_USE_NAME:
    case DCL_USE_EFFECT: /* the scripts below would go to other effects */
    case DCL_USE_OLD_ATTACK:
        return true;
    default: /* a blank has its own meaning for many keys */
        return value.length == 0;
    }
}

dcl_safety dcl_safety_of_setting(const dcl_database *database, const dcl_field *field,
                                 dcl_text value)
{
    return safe_if(!does_the_unexpected(dcl_field_key(database, field), value) &&
                   !has_rival(database, field));
}

dcl_safety dcl_safety_of_restoring(const dcl_database *database, uint32_t line)
{
    if (line >= database->line_count)
        return DCL_SAFE;
    if (database->kind == DCL_KIND_SPECIAL_ABILITY)
        return DCL_UNSAFE;
    dcl_line_type type = dcl_line_classify(dcl_location_text(dcl_database_line(database, line)));
    if (type == DCL_LINE_BLANK || type == DCL_LINE_COMMENT)
        return DCL_SAFE;
    const dcl_field *field = dcl_database_field_before(database, line);
    /* dclint reads the line as it was meant, so no result shows what it does to the next record. */
    if (!field || field->line != line || dcl_field_is_inert(field) ||
        (dcl_field_key(database, field)->flags & DCL_KEY_CARRIES_OVER))
        return DCL_UNSAFE;
    return dcl_safety_of_setting(database, field, dcl_field_value(field));
}

dcl_safety dcl_safety_of_numbers(const dcl_database *database, const dcl_field *field,
                                 dcl_text part)
{
    /* Past its first term the line has its place already, and only gains numbers. */
    dcl_text value = dcl_field_value(field);
    bool has_its_place =
        dcl_text_offset(value, part) > dcl_text_find(value, ',') &&
        (dcl_field_key(database, field)->flags & (DCL_KEY_REPEATS | DCL_KEY_ONE_EACH));
    return safe_if(has_its_place || !has_rival(database, field));
}

/* Anything else may be the rest of a script, which would then run without it. */
static bool is_plain_entry(dcl_entry entry)
{
    dcl_text key = dcl_entry_bare_key(entry.key);
    bool is_bracketed = key.length < entry.key.length;
    return entry.has_equals && dcl_is_letter(dcl_text_at(key, 0)) &&
           (is_bracketed || !dcl_text_has(entry.value, ';'));
}

dcl_safety dcl_safety_of_reading_on(const dcl_database *database, const dcl_field *field)
{
    const dcl_file_record *record = dcl_database_record_at(database, field->line);
    if (record->fate == DCL_FATE_NAMELESS || record->last_line - record->first_line > MOST_SEARCHED)
        return DCL_UNSAFE;
    uint32_t end = record->last_line + !record->has_end;
    for (uint32_t line = field->line + 1; line < end;) {
        dcl_entry entry = dcl_entry_read(database->document, line);
        bool is_comment =
            entry.line_count == 1 &&
            (entry.whole.length == 0 || dcl_text_starts(entry.whole, DCL_ENTRY_COMMENT));
        if (!is_comment && !is_plain_entry(entry))
            return DCL_UNSAFE;
        line += entry.line_count;
    }
    return DCL_SAFE;
}
