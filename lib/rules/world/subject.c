/* Reading one item, spell or monster, and reporting on its lines. */
#include "rules/world/world.h"

#include "play/unreliable.h"

bool dcl_is_faulty(const dcl_world_record *subject, const dcl_field *line)
{
    if (dcl_field_is_broken(line))
        return true;
    dcl_value_type type = dcl_field_key(subject->database, line)->type;
    return (type == DCL_VALUE_DICE || type == DCL_VALUE_EFFECT) &&
           dcl_design_rejects(subject->check->design, subject->check->scratch, subject->database,
                              line);
}

static uint64_t unreliable_keys(const dcl_world_record *subject)
{
    const dcl_database *database = subject->database;
    if (subject->record->is_merged || dcl_is_cut_short(database, subject->record))
        return UINT64_MAX;
    uint64_t unreliable = 0;
    bool has_stray_key = false;
    DCL_EACH_FIELD (field, database, subject->record) {
        if (!dcl_is_faulty(subject, field))
            continue;
        has_stray_key |= dcl_is_stray_key(field);
        if (field->key == DCL_NO_KEY)
            continue;
        uint8_t row = subject->stored.index->of_row[field->key];
        dcl_stored_list list = subject->stored.lists[row];
        bool is_overruled = dcl_key_has_one_value(&database->table->keys[row]) && list.count > 0 &&
                            list.items->field && list.items->field > field;
        unreliable |= (uint64_t)!is_overruled << row;
    }
    for (size_t row = 0; row < database->table->count && has_stray_key; row++) {
        dcl_stored_list list = subject->stored.lists[row];
        unreliable |= (uint64_t)(list.count == 0 || !list.items->field) << row;
    }
    return unreliable;
}

dcl_world_record dcl_world_record_of(dcl_world_check *world, const dcl_database *database,
                                     const dcl_file_record *record, dcl_stored_record stored)
{
    dcl_world_record subject = {.world = world,
                                .check = world->check,
                                .database = database,
                                .record = record,
                                .stored = stored};
    subject.unreliable = unreliable_keys(&subject);
    return subject;
}

const dcl_field *dcl_either_line(dcl_world_record *subject, dcl_key_use first, dcl_key_use second)
{
    const dcl_field *line = dcl_line_of(subject, first);
    return line ? line : dcl_line_of(subject, second);
}

dcl_finding *dcl_world_report(dcl_world_record *subject, dcl_rule_id rule, const dcl_field *line,
                              const char *format, ...)
{
    const dcl_database *database = subject->database;
    dcl_location place =
        !line ? dcl_file_record_name_location(database, subject->record)
        : line->length > 0 && dcl_field_key(database, line)->type != DCL_VALUE_SCRIPT
            ? dcl_field_location(database, line)
            : dcl_field_key_location(database, line);
    va_list arguments;
    va_start(arguments, format);
    dcl_finding *finding = dcl_vreport_once(subject->check, rule, place, format, arguments);
    va_end(arguments);
    return finding;
}

void dcl_offer_value(dcl_world_record *subject, dcl_finding *finding, dcl_key_use use,
                     const char *value)
{
    if (!finding)
        return;
    dcl_check *check = subject->check;
    const dcl_stored_value *old = DCL_VALUE(subject, use);
    const char *line = dcl_phrase(check, "%s = %s", old->key->info.name, value);
    if (old->field)
        dcl_offer(check, finding, DCL_UNSAFE, dcl_phrase(check, "write `%s`", line),
                  dcl_field_location(subject->database, old->field), dcl_text_of(value));
    else
        dcl_offer_line(check, finding, DCL_UNSAFE,
                       dcl_database_line_at(subject->database, finding->location), line);
}

bool dcl_is_plain_nothing(dcl_text dice)
{
    return dcl_is_plain_number(dice) && dcl_leading_integer(dice, 0) <= 0;
}
