/* The words in one database's parameters. */
#include "design/parameters.h"

#include "model/parts.h"

static bool has_letter(dcl_text text)
{
    for (size_t i = 0; i < text.length; i++)
        if (dcl_is_letter(text.bytes[i]))
            return true;
    return false;
}

/* Of a record's lines for one ability, only the last counts. */
static bool is_overridden(const dcl_database *database, const dcl_reference *ability,
                          const dcl_reference *end, dcl_arena *scratch, dcl_table *last)
{
    enum { MOST_SEARCHED = 8 };
    dcl_text name = dcl_reference_text(database, ability);
    if (end - ability <= MOST_SEARCHED) {
        while (--end > ability)
            if (end->kind == ability->kind &&
                dcl_text_equal(dcl_reference_text(database, end), name))
                break;
        return end->field != ability->field;
    }
    for (const dcl_reference *later = last->count ? end : ability; later < end; later++)
        if (later->kind == DCL_KIND_SPECIAL_ABILITY)
            *dcl_table_place(scratch, last, dcl_reference_text(database, later)) = later->field;
    return dcl_table_get(last, name) != ability->field;
}

static void add_record(dcl_parameter_words *words, const dcl_database *database,
                       const dcl_file_record *record, dcl_arena *scratch)
{
    dcl_arena *arena = database->arena;
    const dcl_reference *ability = &database->references.items[record->first_reference];
    dcl_table last = {0};
    for (const dcl_reference *end = ability + record->reference_count; ability < end; ability++) {
        if (ability->kind != DCL_KIND_SPECIAL_ABILITY)
            continue;
        const dcl_field *field = dcl_reference_field(database, ability);
        dcl_text rest = dcl_field_parts(database, field).terms[1];
        if (!has_letter(rest) || is_overridden(database, ability, end, scratch, &last))
            continue;
        uint32_t number =
            dcl_name_set_add(arena, &words->abilities, dcl_reference_text(database, ability));
        /* No value holds a line break, so any other parameter is taken whole. */
        for (char separator = dcl_parameter_is_list(rest) ? '$' : '\n'; rest.length > 0;) {
            dcl_text part = dcl_text_take(&rest, separator);
            if (!has_letter(part))
                continue;
            uint32_t start = (uint32_t)dcl_text_offset(dcl_field_value(field), part);
            DCL_PUSH(arena, words->all,
                     (dcl_parameter_word){ability->field,
                                          {start, start + (uint32_t)part.length},
                                          number,
                                          dcl_name_set_add(arena, &words->spellings, part)});
        }
    }
    if (last.count > 0)
        dcl_arena_reset(scratch);
}

const dcl_parameter_words *dcl_database_parameters(const dcl_database *database)
{
    if (database->parameters)
        return database->parameters;
    dcl_parameter_words *words = DCL_NEW(database->arena, dcl_parameter_words, 1);
    dcl_arena *scratch = dcl_arena_new(dcl_arena_heap(database->arena));
    DCL_EACH_RECORD (record, database)
        if (record->reference_count > 0 && !dcl_file_record_is_scaffolding(record))
            add_record(words, database, record, scratch);
    dcl_arena_free(scratch);
    /* It is derived from the database, and so is no change to it. */
    return ((dcl_database *)database)->parameters = words;
}

const dcl_parameter_word *dcl_field_parameter_words(const dcl_database *database,
                                                    const dcl_field *field, uint32_t *count)
{
    const dcl_parameter_words *words = dcl_database_parameters(database);
    uint32_t index = (uint32_t)(field - database->fields.items);
    DCL_BISECT(first, words->all.count, words->all.items[first].field < index);
    for (*count = 0;
         first + *count < words->all.count && words->all.items[first + *count].field == index;)
        ++*count;
    return *count ? &words->all.items[first] : NULL;
}
