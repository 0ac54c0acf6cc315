/* Whether a fix that makes a rejected line count can do harm. */
#include "rules/lines/lines.h"

#include "syntax/entry.h"
#include "syntax/line.h"

/* No real record is longer, and searching one for each of its faults would be slow. */
enum { MOST_SEARCHED = 1000 };

typedef bool clash_test(const dcl_database *database, const dcl_field *field,
                        const dcl_field *other);

static dcl_safety safe_if(bool is_safe)
{
    return is_safe ? DCL_SAFE : DCL_UNSAFE;
}

static bool clashes(const dcl_database *database, const dcl_file_record *record,
                    const dcl_field *field, clash_test *test)
{
    if (record->field_count > MOST_SEARCHED)
        return true;
    DCL_EACH_FIELD (other, database, record)
        if (other != field && other->key != DCL_NO_KEY && test(database, field, other))
            return true;
    return false;
}

static bool has_same_key(const dcl_database *database, const dcl_field *field,
                         const dcl_field *other)
{
    return dcl_key_main_row(database->table, field->key) ==
           dcl_key_main_row(database->table, other->key);
}

static dcl_text first_term(const dcl_field *field)
{
    dcl_text rest = dcl_field_value(field);
    return dcl_text_take(&rest, ',');
}

static bool has_same_subject(const dcl_database *database, const dcl_field *field,
                             const dcl_field *other)
{
    return has_same_key(database, field, other) &&
           dcl_text_equal(first_term(field), first_term(other));
}

/* A record without a line for such a key takes the value of the record above. */
static bool reaches_next_record(const dcl_database *database, const dcl_file_record *record,
                                const dcl_field *field)
{
    const dcl_key *key = dcl_field_key(database, field);
    const dcl_file_record *next = dcl_database_record_from(database, record->last_line + 1);
    if (!(key->flags & DCL_KEY_CARRIES_OVER) || !next)
        return false;
    DCL_EACH_FIELD (other, database, next)
        if (other->key == field->key && !other->rejected &&
            !dcl_key_means_none(key, dcl_field_value(other)))
            return false;
    return true;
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
    const dcl_file_record *record = dcl_database_record_at(database, field->line);
    return safe_if(!does_the_unexpected(dcl_field_key(database, field), value) &&
                   !clashes(database, record, field, has_same_key) &&
                   !reaches_next_record(database, record, field));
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
    if (!field || field->line != line || dcl_field_is_inert(field))
        return DCL_UNSAFE;
    return dcl_safety_of_setting(database, field, dcl_field_value(field));
}

dcl_safety dcl_safety_of_numbers(const dcl_database *database, const dcl_field *field,
                                 dcl_text part)
{
    /* Past its first term the line has its place already, and only gains numbers. */
    unsigned flags = dcl_field_key(database, field)->flags;
    bool has_its_place = dcl_text_offset(dcl_field_value(field), part) > first_term(field).length;
    if (has_its_place && (flags & DCL_KEY_REPEATS))
        return DCL_SAFE;
    bool is_one_of_many = has_its_place && (flags & DCL_KEY_ONE_EACH);
    return safe_if(!clashes(database, dcl_database_record_at(database, field->line), field,
                            is_one_of_many ? has_same_subject : has_same_key));
}

/* Bonuses for one baseclass and ability add up, and the older key's baseclass is left unsaid. */
static bool may_add_up(const dcl_database *database, const dcl_field *field, const dcl_field *other)
{
    (void)database;
    dcl_text rest = dcl_field_value(field), others = dcl_field_value(other);
    dcl_text baseclass = dcl_text_take(&rest, ','), ability = dcl_text_take(&rest, ',');
    dcl_text first = dcl_text_take(&others, ','), second = dcl_text_take(&others, ',');
    if (other->use != DCL_USE_BONUS && other->use != DCL_USE_OLD_BONUS)
        return false;
    return dcl_text_equal(first, ability) ||
           (dcl_text_equal(second, ability) &&
            (dcl_text_equal(first, baseclass) || first.length == 0 || baseclass.length == 0));
}

dcl_safety dcl_safety_of_bonus(const dcl_database *database, const dcl_field *field)
{
    return safe_if(
        !clashes(database, dcl_database_record_at(database, field->line), field, may_add_up));
}

static bool has_entry(const dcl_database *database, const dcl_file_record *record, dcl_text key)
{
    DCL_EACH_FIELD (field, database, record)
        if (dcl_text_equal(dcl_entry_bare_key(key), dcl_entry_bare_key(dcl_location_text(
                                                        dcl_field_key_location(database, field)))))
            return true;
    return false;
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
        if (!is_comment && (!is_plain_entry(entry) || has_entry(database, record, entry.key)))
            return DCL_UNSAFE;
        line += entry.line_count;
    }
    return DCL_SAFE;
}
