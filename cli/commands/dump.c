/* `dclint dump FILE`: the records as the editor would store them, as JSON. */
#include "commands/commands.h"
#include "commands/records.h"
#include "games.h"
#include "report/report.h"

static json_t *bonuses_json(encoding *page, const dcl_record *class)
{
    json_t *list = json_array();
    const dcl_bonus *bonus = NULL;
    for (size_t i = 0; (bonus = dcl_class_bonus(class, i)); i++) {
        json_t *values = json_array();
        for (size_t k = 0; k < DCL_SCORE_COUNT; k++)
            json_array_append_new(values, k < bonus->defined ? json_integer(bonus->values[k])
                                                             : json_null());
        json_array_append_new(
            list, json_pack("{so so so}", "baseclass", encoding_json(page, bonus->baseclass),
                            "ability", encoding_json(page, bonus->ability), "values", values));
    }
    return list;
}

static json_t *class_json(encoding *page, const dcl_record *class)
{
    json_t *equipment = json_array(), *baseclasses = json_array(), *specials = json_array();
    const dcl_equipment *item = NULL;
    for (size_t i = 0; (item = dcl_class_equipment(class, i)); i++)
        json_array_append_new(equipment,
                              json_pack("{so si}", "item", encoding_json(page, item->item),
                                        "quantity", (int)item->quantity));
    const dcl_text *baseclass = NULL;
    for (size_t i = 0; (baseclass = dcl_class_baseclass(class, i)); i++)
        json_array_append_new(baseclasses, encoding_json(page, *baseclass));
    const dcl_special_ability *special = NULL;
    for (size_t i = 0; (special = dcl_class_special_ability(class, i)); i++)
        json_array_append_new(specials,
                              json_pack("{so so}", "name", encoding_json(page, special->name),
                                        "parameter", encoding_json(page, special->parameter)));

    const dcl_range *range = dcl_class_strength_range(class);
    return json_pack("{so so so so so so so}", "hit_dice_bonuses", bonuses_json(page, class),
                     "hit_dice_baseclass", encoding_json(page, dcl_class_hit_dice_baseclass(class)),
                     "strength_bonus_dice", encoding_json(page, dcl_class_strength_dice(class)),
                     "strength_bonus_range",
                     range ? json_pack("{si si sb}", "min", (int)range->min, "max", (int)range->max,
                                       "exact", range->exact)
                           : json_null(),
                     "starting_equipment", equipment, "baseclasses", baseclasses,
                     "special_abilities", specials);
}

static json_t *fields_json(encoding *page, const dcl_record *record)
{
    json_t *fields = json_array();
    const dcl_field_info *field = NULL;
    for (size_t i = 0; (field = dcl_record_field(record, i)); i++) {
        uint32_t line = line_of(field->location);
        json_array_append_new(
            fields, json_pack("{so so si}", "key", encoding_json(page, field->key), "value",
                              encoding_json(page, field->value), "line", (int)line));
    }
    return json_pack("{so}", "fields", fields);
}

static json_t *record_json(records *read, const dcl_record *record)
{
    encoding *page = &read->opened.page;
    json_t *object = json_pack("{so}", "name", encoding_json(page, dcl_record_name(record)));
    if (read->file->role != DCL_ROLE_SAVED) {
        json_object_set_new(object, "line", json_integer(record_line(record)));
        json_object_update_new(object, read->file->kind == DCL_KIND_CLASS
                                           ? class_json(page, record)
                                           : fields_json(page, record));
    }
    return object;
}

static void print_dump(records *read)
{
    static const char *const statuses[] = {"ok", "errors", "wrong-file"};
    size_t count = 0;
    const uint32_t *lines = dcl_result_error_lines(read->result, &count);
    printf("{\"kind\": \"%s\", \"status\": \"%s\", \"error_lines\": [",
           dcl_kind_describe(read->file->kind)->id, statuses[dcl_result_import(read->result)]);
    for (size_t i = 0; i < count; i++)
        printf("%s%u", i ? ", " : "", (unsigned)lines[i]);

    fputs("], \"records\": [", stdout);
    const dcl_record *record = NULL;
    for (size_t i = 0, printed = 0; (record = dcl_result_record(read->result, i)); i++)
        if (dcl_record_is_stored(record))
            print_json_element(record_json(read, record), printed++);
    puts("\n]}");
}

int command_dump(const options *chosen, char **words, size_t count)
{
    (void)count;
    if (game_kind_of_path(chosen, words[0]))
        return game_file_dump(chosen, words[0]) ? EXIT_CLEAN : EXIT_TROUBLE;
    records read;
    bool is_open = records_open(&read, chosen, words[0]);
    if (is_open)
        print_dump(&read);
    records_close(&read);
    return is_open ? EXIT_CLEAN : EXIT_TROUBLE;
}
