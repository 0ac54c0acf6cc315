#include "model/class.h"

#include "model/parts.h"

static void add_bonus(dcl_class *class, const dcl_database *database, const dcl_field *field)
{
    const dcl_score_table *table =
        &database->tables.items[class->record->first_table + class->bonus_count];
    dcl_bonus_line *line = &class->bonuses[class->bonus_count++];
    dcl_parts parts = dcl_field_parts(database, field);
    bool names_baseclass = field->use == DCL_USE_BONUS;
    line->field = field;
    line->numbers = parts.rest;
    line->bonus.ability = parts.terms[names_baseclass];
    line->bonus.baseclass = names_baseclass                ? parts.terms[0]
                            : class->baseclasses.count > 0 ? class->baseclasses.items[0].name
                                                           : DCL_TEXT("");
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

static void add_named(dcl_arena *arena, dcl_named_lines *lines, const dcl_database *database,
                      const dcl_field *field)
{
    dcl_parts parts = dcl_field_parts(database, field);
    dcl_named_lines_add(arena, lines, field, parts.terms[0], parts.terms[1]);
}

dcl_class dcl_class_build(dcl_arena *arena, const dcl_database *database,
                          const dcl_file_record *record)
{
    uint32_t bonuses = 0, baseclasses = 0, items = 0, special_abilities = 0;
    DCL_EACH_FIELD (field, database, record) {
        if (field->use == DCL_USE_EQUIPMENT)
            items++;
        else if (field->use == DCL_USE_SPECIAL_ABILITY)
            special_abilities++;
        else if (field->use == DCL_USE_BASECLASS)
            baseclasses++;
        else
            bonuses += field->use == DCL_USE_BONUS || field->use == DCL_USE_OLD_BONUS;
    }
    size_t size = sizeof(dcl_named_line);
    dcl_class class = {
        .record = record,
        .bonuses = dcl_arena_raw(arena, bonuses, sizeof(dcl_bonus_line)),
        .baseclasses.items = dcl_arena_raw(arena, baseclasses, size),
        .equipment.items = dcl_arena_raw(arena, items, size),
        .special_abilities.items = dcl_arena_raw(arena, special_abilities, size),
    };

    uint32_t settled = 0;
    DCL_EACH_FIELD (field, database, record) {
        dcl_key_use use = field->use;
        if (dcl_field_is_broken(field) && field->key != DCL_NO_KEY)
            class.has_failed_baseclass |= dcl_field_key(database, field)->use == DCL_USE_BASECLASS;
        if (use == DCL_USE_BONUS || use == DCL_USE_OLD_BONUS)
            add_bonus(&class, database, field);
        else if (use == DCL_USE_BASECLASS)
            add_baseclass(arena, &class, field, &settled);
        else if (use == DCL_USE_SPECIAL_ABILITY)
            add_named(arena, &class.special_abilities, database, field);
        else if (use == DCL_USE_EQUIPMENT && field->length > 0)
            add_named(arena, &class.equipment, database, field);
        else if (use == DCL_USE_STRENGTH_DICE && field->length > 0)
            class.strength_dice = field;
        else if (use == DCL_USE_HIT_DICE_BASECLASS)
            class.hit_dice_baseclass = field;
    }
    return class;
}
