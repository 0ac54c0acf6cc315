#include "model/race.h"

#include "model/number.h"

static void set_flag(dcl_race_number *flag, const dcl_field *field)
{
    static const char *const yes[] = {"yes", "true", NULL};
    if (!field->rejected)
        *flag = (dcl_race_number){dcl_text_among(dcl_field_value(field), yes, true) != NULL, field};
}

static void set_number(dcl_race_number *number, const dcl_field *field)
{
    dcl_text value = dcl_field_value(field);
    if (!field->rejected)
        *number = (dcl_race_number){dcl_slot_take(&value, 0).value, field};
}

void dcl_race_flags_carry(dcl_race_flags *carried, const dcl_database *database,
                          const dcl_file_record *record)
{
    DCL_EACH_FIELD (field, database, record) {
        if (field->use == DCL_USE_CHANGE_CLASS)
            set_flag(&carried->change_class, field);
        else if (field->use == DCL_USE_DWARF_RESISTANCE)
            set_flag(&carried->dwarf_resistance, field);
        else if (field->use == DCL_USE_GNOME_RESISTANCE)
            set_flag(&carried->gnome_resistance, field);
    }
}

dcl_race dcl_race_build(dcl_arena *arena, const dcl_database *database,
                        const dcl_file_record *record, dcl_race_flags *carried)
{
    dcl_race_flags_carry(carried, database, record);
    dcl_race race = {.record = record,
                     .traits = dcl_traits_build(arena, database, record),
                     .classes = dcl_named_lines_of(arena, database, record, DCL_USE_ALLOWED_CLASS),
                     .flags = *carried,
                     .notice_door.value = 1,
                     .search_door.value = 2};
    DCL_EACH_FIELD (field, database, record) {
        dcl_key_use use = field->use;
        if (use == DCL_USE_WEIGHT)
            race.weight = field;
        else if (use == DCL_USE_HEIGHT)
            race.height = field;
        else if (use == DCL_USE_AGE)
            race.age = field;
        else if (use == DCL_USE_MAX_AGE)
            race.max_age = field;
        else if (use == DCL_USE_MOVEMENT)
            race.movement = field;
        else if (use == DCL_USE_NOTICE_DOOR)
            set_number(&race.notice_door, field);
        else if (use == DCL_USE_SEARCH_DOOR)
            set_number(&race.search_door, field);
    }
    return race;
}
