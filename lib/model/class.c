#include "model/class.h"

/* Takes a term off `rest`. Each is a name, so the decoder has noted its end unless it is blank. */
static inline dcl_text take_name(const dcl_database *database, const dcl_field *field,
                                 uint32_t *reference, dcl_text *rest)
{
    const dcl_reference *all = database->references.items;
    uint32_t index = (uint32_t)(field - database->fields.items), at = *reference;
    while (at < database->references.count && all[at].field < index)
        at++;
    dcl_text name = {rest->bytes, 0};
    if (dcl_text_at(*rest, 0) != ',' && rest->length > 0)
        name = dcl_field_slice(field, all[at++].part);
    *reference = at;
    *rest = dcl_text_from(*rest, name.length + (name.length < rest->length));
    return name;
}

static void add_bonus(dcl_class *class, const dcl_database *database, const dcl_field *field,
                      uint32_t *reference)
{
    const dcl_score_table *table =
        &database->tables.items[class->record->first_table + class->bonus_count];
    dcl_bonus_line *line = &class->bonuses[class->bonus_count++];
    line->field = field;
    line->numbers = dcl_field_value(field);
    if (field->use == DCL_USE_BONUS)
        line->bonus.baseclass = take_name(database, field, reference, &line->numbers);
    else
        line->bonus.baseclass =
            class->baseclasses.count > 0 ? class->baseclasses.items[0].name : DCL_TEXT("");
    line->bonus.ability = take_name(database, field, reference, &line->numbers);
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

static inline void add_named(dcl_arena *arena, dcl_named_lines *lines, const dcl_database *database,
                             const dcl_field *field, uint32_t *reference)
{
    dcl_text rest = dcl_field_value(field), name = take_name(database, field, reference, &rest);
    dcl_named_lines_add(arena, lines, field, name, rest);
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

    uint32_t settled = 0, reference = record->first_reference;
    DCL_EACH_FIELD (field, database, record) {
        dcl_key_use use = field->use;
        if (dcl_field_is_broken(field) && field->key != DCL_NO_KEY)
            class.has_failed_baseclass |= dcl_field_key(database, field)->use == DCL_USE_BASECLASS;
        if (use == DCL_USE_BONUS || use == DCL_USE_OLD_BONUS)
            add_bonus(&class, database, field, &reference);
        else if (use == DCL_USE_BASECLASS)
            add_baseclass(arena, &class, field, &settled);
        else if (use == DCL_USE_SPECIAL_ABILITY)
            add_named(arena, &class.special_abilities, database, field, &reference);
        else if (use == DCL_USE_EQUIPMENT && field->length > 0)
            add_named(arena, &class.equipment, database, field, &reference);
        else if (use == DCL_USE_STRENGTH_DICE && field->length > 0)
            class.strength_dice = field;
        else if (use == DCL_USE_HIT_DICE_BASECLASS)
            class.hit_dice_baseclass = field;
    }
    return class;
}
