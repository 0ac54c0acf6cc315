#include "model/class.h"

#include "model/number.h"

static void add_bonus(dcl_class *class, const dcl_field *field, dcl_key_use use,
                      const dcl_score_table *table)
{
    dcl_bonus_line *line = &class->bonuses[class->bonus_count++];
    *line = (dcl_bonus_line){.bonus.baseclass = DCL_TEXT(""), .field = field};
    line->numbers = dcl_field_value(field);
    if (use == DCL_USE_BONUS) {
        line->bonus.baseclass = dcl_text_take(&line->numbers, ',');
    } else if (class->baseclasses.count > 0) {
        line->bonus.baseclass = class->baseclasses.items[0].name;
    }
    line->bonus.ability = dcl_text_take(&line->numbers, ',');
    memcpy(line->bonus.values, table->values, sizeof table->values);
    line->bonus.defined = field->rejected ? table->written : DCL_SCORE_COUNT;
    line->written = table->written;
    line->surplus = dcl_text_from(dcl_field_value(field), table->end);
}

/* Every bonus so far that lacks a baseclass takes this one. `settled` of them have one. */
static void add_baseclass(dcl_arena *arena, dcl_class *class, const dcl_field *field,
                          uint32_t *settled)
{
    dcl_text name = dcl_text_unquote(dcl_field_value(field));
    dcl_named_lines_add(arena, &class->baseclasses, field, name, DCL_TEXT(""));
    for (; name.length > 0 && *settled < class->bonus_count; ++*settled) {
        dcl_bonus_line *line = &class->bonuses[*settled];
        if (line->bonus.baseclass.length == 0) {
            line->bonus.baseclass = name;
            class->baseclasses.items[class->baseclasses.count - 1].lends_its_name = true;
        }
    }
}

dcl_class dcl_class_build(dcl_arena *arena, const dcl_database *database,
                          const dcl_file_record *record)
{
    uint32_t counts[DCL_USE_SPECIAL_ABILITY + 1] = {0};
    DCL_EACH_FIELD (field, database, record)
        counts[field->use]++;
    size_t size = sizeof(dcl_named_line);
    dcl_class class = {
        .record = record,
        .bonuses = dcl_arena_raw(arena, counts[DCL_USE_BONUS] + counts[DCL_USE_OLD_BONUS],
                                 sizeof(dcl_bonus_line)),
        .baseclasses.items = dcl_arena_raw(arena, counts[DCL_USE_BASECLASS], size),
        .equipment.items = dcl_arena_raw(arena, counts[DCL_USE_EQUIPMENT], size),
        .special_abilities.items = dcl_arena_raw(arena, counts[DCL_USE_SPECIAL_ABILITY], size),
    };

    uint32_t settled = 0;
    DCL_EACH_FIELD (field, database, record) {
        dcl_key_use use = field->use;
        if (dcl_field_is_broken(field) && field->key != DCL_NO_KEY)
            class.has_failed_baseclass |= dcl_field_key(database, field)->use == DCL_USE_BASECLASS;
        if (use == DCL_USE_BONUS || use == DCL_USE_OLD_BONUS)
            add_bonus(&class, field, use,
                      &database->tables.items[record->first_table + class.bonus_count]);
        else if (use == DCL_USE_BASECLASS)
            add_baseclass(arena, &class, field, &settled);
        else if (use == DCL_USE_SPECIAL_ABILITY)
            dcl_named_lines_add_split(arena, &class.special_abilities, field);
        else if (use == DCL_USE_EQUIPMENT && field->length > 0)
            dcl_named_lines_add_split(arena, &class.equipment, field);
        else if (use == DCL_USE_STRENGTH_DICE && field->length > 0)
            class.strength_dice = field;
        else if (use == DCL_USE_HIT_DICE_BASECLASS)
            class.hit_dice_baseclass = field;
    }
    return class;
}

int32_t dcl_equipment_quantity(const dcl_named_line *line)
{
    dcl_text rest = line->rest;
    dcl_slot slot = dcl_slot_take(&rest, 0);
    return slot.is_bad ? 1 : slot.value;
}
