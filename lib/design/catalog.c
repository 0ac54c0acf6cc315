#include "design/catalog.h"

#include "syntax/line.h"

static void add_mistake(dcl_catalog *catalog, dcl_text mistake, dcl_hint hint)
{
    if (mistake.length > 0 && dcl_table_add(catalog->arena, &catalog->known_mistakes, mistake,
                                            catalog->hints.count) == DCL_NONE)
        DCL_PUSH(catalog->arena, catalog->hints, hint);
}

/* A record without a name may have a rejected line that was meant to give it one. */
static void add_attempted_names(dcl_catalog *catalog, const dcl_database *database,
                                const dcl_file_record *record)
{
    DCL_EACH_FIELD (field, database, record) {
        if (dcl_field_attempts(database, field, DCL_USE_NAME))
            add_mistake(catalog, dcl_text_unquote(dcl_field_meant_value(database, field)),
                        (dcl_hint){.type = DCL_HINT_DROPPED,
                                   .dropped = dcl_field_location(database, field)});
    }
}

static void add_file_record(dcl_catalog *catalog, const dcl_database *database,
                            const dcl_file_record *record)
{
    dcl_text name = record->name;
    size_t end = dcl_line_find_remark(name);
    if (database->kind == DCL_KIND_RACE && end == name.length)
        end = dcl_text_find(name, '|');
    if (record->fate == DCL_FATE_STORED)
        dcl_name_set_add(catalog->arena, &catalog->names, name);
    if (record->fate == DCL_FATE_NAMELESS)
        add_attempted_names(catalog, database, record);
    if (record->fate == DCL_FATE_TEMPLATE && database->kind == DCL_KIND_ITEM)
        add_mistake(catalog, name,
                    (dcl_hint){.type = DCL_HINT_TEMPLATE,
                               .dropped = dcl_file_record_name_location(database, record)});
    else if (record->fate == DCL_FATE_LOST || record->fate == DCL_FATE_SURPLUS || end < name.length)
        add_mistake(catalog, dcl_text_unquote(dcl_text_slice(name, 0, end)),
                    (dcl_hint){.type = DCL_HINT_DROPPED,
                               .dropped = dcl_file_record_name_location(database, record)});
    if (record->fate != DCL_FATE_STORED || (database->kind != DCL_KIND_ITEM && !record->is_merged))
        return;

    DCL_EACH_FIELD (field, database, record) {
        dcl_text value = dcl_text_unquote(dcl_field_value(field));
        if (field->use == DCL_USE_ID_NAME)
            add_mistake(catalog, value, (dcl_hint){.type = DCL_HINT_ID_NAME, .name = name});
        else if (field->use == DCL_USE_NAME && !dcl_text_equal(value, name))
            add_mistake(catalog, value,
                        (dcl_hint){.type = DCL_HINT_DROPPED,
                                   .dropped = dcl_field_location(database, field)});
    }
}

static void add_names(dcl_catalog *catalog, const dcl_text_list *names)
{
    for (uint32_t i = 0; i < names->count; i++)
        dcl_name_set_add(catalog->arena, &catalog->names, names->items[i]);
}

const dcl_catalog *dcl_design_catalog(dcl_design *design, dcl_kind kind)
{
    dcl_kind_files *files = &design->files[kind];
    if (files->catalog)
        return files->catalog;

    dcl_arena *arena = dcl_arena_new(dcl_arena_heap(design->arena));
    dcl_catalog *catalog = DCL_NEW(arena, dcl_catalog, 1);
    catalog->arena = arena;
    const dcl_database *database = dcl_design_names(design, kind);
    if (database)
        DCL_EACH_RECORD(record, database)
    add_file_record(catalog, database, record);
    if (files->saved)
        add_names(catalog, &files->saved->saved.list);
    add_names(catalog, &files->listed.list);

    const dcl_text_list *names = &catalog->names.list;
    for (uint32_t i = 0; i < names->count; i++) {
        dcl_text name = names->items[i];
        if (dcl_text_has(name, '|'))
            add_mistake(catalog, dcl_text_slice(name, 0, dcl_text_find(name, '|')),
                        (dcl_hint){.type = DCL_HINT_NEAR, .name = name, .slips = DCL_FAR});
    }
    catalog->near = dcl_near_index_new(arena, names->items, names->count);
    dcl_arena_keep(arena);
    return files->catalog = catalog;
}

/* The longest known name that opens `name` and ends where a word does. */
static dcl_hint hint_from_opening(const dcl_catalog *catalog, dcl_text name)
{
    enum { LONGEST = 64 };
    for (size_t end = name.length < LONGEST ? name.length : LONGEST; end-- > 1;) {
        dcl_text opening = dcl_text_slice(name, 0, end);
        char next = dcl_text_at(dcl_text_trim_start(dcl_text_from(name, end)), 0);
        bool is_list =
            next == ',' || next == '+' || (next == '/' && dcl_text_at(name, end + 1) != '/');
        if ((is_list || dcl_is_blank(name.bytes[end])) &&
            dcl_table_has(&catalog->names.table, opening)) {
            dcl_text rest = dcl_text_trim(dcl_text_from(name, end));
            if (is_list && !dcl_is_digit(dcl_text_at(dcl_text_trim(dcl_text_from(rest, 1)), 0)))
                return (dcl_hint){.type = DCL_HINT_LIST, .name = opening};
            return (dcl_hint){.type = dcl_is_lower(next) || next == '(' || dcl_text_has(rest, ' ')
                                          ? DCL_HINT_WORDS
                                          : DCL_HINT_NEAR,
                              .name = opening,
                              .slips = DCL_FAR};
        }
    }
    return (dcl_hint){.type = DCL_HINT_NONE};
}

dcl_hint dcl_design_hint(dcl_design *design, dcl_kind kind, dcl_text name, size_t *budget)
{
    const dcl_catalog *catalog = dcl_design_catalog(design, kind);
    dcl_text bare = dcl_text_unquote(name);
    if (dcl_table_has(&catalog->names.table, bare))
        return (dcl_hint){.type = dcl_text_has(name, '"') ? DCL_HINT_QUOTES : DCL_HINT_BLANKS,
                          .name = bare};
    uint32_t known = dcl_table_get(&catalog->known_mistakes, bare);
    if (known != DCL_NONE)
        return catalog->hints.items[known];

    dcl_nearest nearest = dcl_near_index_find(catalog->near, name, budget);
    if (nearest.index == DCL_NONE)
        return hint_from_opening(catalog, name);
    dcl_text near = catalog->names.list.items[nearest.index];
    return (dcl_hint){.type = dcl_text_equal_any_case(near, name) ? DCL_HINT_CASE : DCL_HINT_NEAR,
                      .name = near,
                      .slips = nearest.distance};
}
