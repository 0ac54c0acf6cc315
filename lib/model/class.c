#include "model/class.h"

#include "model/number.h"

static void read_table(dcl_bonus_line *line)
{
    dcl_bonus *bonus = &line->bonus;
    dcl_text rest = line->numbers;
    dcl_slot slot = {.text = {rest.bytes, 0}};
    while (line->written < DCL_SCORE_COUNT && rest.length > 0 && !slot.is_bad) {
        slot = dcl_slot_take(&rest, slot.value);
        bonus->values[line->written++] = (int8_t)dcl_wrap(slot.value, INT8_MIN, INT8_MAX);
    }
    bonus->defined = (uint8_t)(slot.is_bad ? line->written : DCL_SCORE_COUNT);
    for (uint32_t i = line->written; i < bonus->defined; i++)
        bonus->values[i] = (int8_t)dcl_wrap(slot.value, INT8_MIN, INT8_MAX);
    line->surplus =
        dcl_text_from(line->numbers, dcl_text_offset(line->numbers, slot.text) + slot.text.length);
}

static void add_bonus(dcl_class *class, const dcl_field *field, dcl_key_use use)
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
    read_table(line);
}

static void add_named(dcl_arena *arena, dcl_named_lines *lines, const dcl_field *field,
                      dcl_text name, dcl_text rest)
{
    uint32_t *last = dcl_table_place(arena, &lines->last, name);
    lines->items[lines->count] =
        (dcl_named_line){name, rest, field, *last == DCL_NONE ? NULL : &lines->items[*last], false};
    *last = lines->count++;
}

static void add_split(dcl_arena *arena, dcl_named_lines *lines, const dcl_field *field)
{
    dcl_text rest = dcl_field_value(field);
    dcl_text name = dcl_text_take(&rest, ',');
    add_named(arena, lines, field, name, rest);
}

/* Every bonus so far that lacks a baseclass takes this one. `settled` of them have one. */
static void add_baseclass(dcl_arena *arena, dcl_class *class, const dcl_field *field,
                          uint32_t *settled)
{
    dcl_text name = dcl_text_unquote(dcl_field_value(field));
    add_named(arena, &class->baseclasses, field, name, DCL_TEXT(""));
    for (; name.length > 0 && *settled < class->bonus_count; ++*settled) {
        dcl_bonus_line *line = &class->bonuses[*settled];
        if (line->bonus.baseclass.length == 0) {
            line->bonus.baseclass = name;
            class->baseclasses.items[class->baseclasses.count - 1].lends_its_name = true;
        }
    }
}

dcl_class dcl_class_build(dcl_arena *arena, const dcl_database *database, const dcl_block *block)
{
    uint32_t counts[DCL_USE_SPECIAL_ABILITY + 1] = {0};
    DCL_EACH_FIELD (field, database, block)
        counts[dcl_field_use(database, field)]++;
    size_t size = sizeof(dcl_named_line);
    dcl_class class = {
        .block = block,
        .bonuses = dcl_arena_raw(arena, counts[DCL_USE_BONUS] + counts[DCL_USE_OLD_BONUS],
                                 sizeof(dcl_bonus_line)),
        .baseclasses.items = dcl_arena_raw(arena, counts[DCL_USE_BASECLASS], size),
        .equipment.items = dcl_arena_raw(arena, counts[DCL_USE_EQUIPMENT], size),
        .special_abilities.items = dcl_arena_raw(arena, counts[DCL_USE_SPECIAL_ABILITY], size),
    };

    uint32_t settled = 0;
    DCL_EACH_FIELD (field, database, block) {
        dcl_key_use use = dcl_field_use(database, field);
        if (dcl_field_is_spoilt(field) && field->key != DCL_NO_KEY)
            class.has_failed_baseclass |= dcl_field_key(database, field)->use == DCL_USE_BASECLASS;
        if (use == DCL_USE_BONUS || use == DCL_USE_OLD_BONUS)
            add_bonus(&class, field, use);
        else if (use == DCL_USE_BASECLASS)
            add_baseclass(arena, &class, field, &settled);
        else if (use == DCL_USE_SPECIAL_ABILITY)
            add_split(arena, &class.special_abilities, field);
        else if (use == DCL_USE_EQUIPMENT && field->length > 0)
            add_split(arena, &class.equipment, field);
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
