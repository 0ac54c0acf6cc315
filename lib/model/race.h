/* A race's lines, replayed in file order. */
#pragma once

#include "model/traits.h"

typedef struct dcl_race_number {
    int32_t value;
    const dcl_field *field; /* the line that set it, or NULL */
} dcl_race_number;

/*
 * The editor does not reset these between records, so a flag's line may lie in a record above.
 * Without a line it holds whatever the editor's last import left there, which counts as 0 here.
 */
typedef struct dcl_race_flags {
    dcl_race_number change_class, dwarf_resistance, gnome_resistance;
} dcl_race_flags;

typedef struct dcl_race {
    const dcl_file_record *record;
    dcl_traits traits;
    /* The dice lines that count, or NULL. What is stored is dcl_dice_clean() of the value. */
    const dcl_field *weight, *height, *age, *max_age, *movement;
    dcl_named_lines classes; /* the editor ignores those with an `earlier` */
    dcl_race_flags flags;
    dcl_race_number notice_door, search_door; /* `FindSecretDoor`, and the same when searching */
} dcl_race;

/*
 * `carried` starts zeroed, and must see every record of the database in order, stored or not:
 * here, or else in dcl_race_flags_carry().
 */
dcl_race dcl_race_build(dcl_arena *arena, const dcl_database *database,
                        const dcl_file_record *record, dcl_race_flags *carried);

void dcl_race_flags_carry(dcl_race_flags *carried, const dcl_database *database,
                          const dcl_file_record *record);
