#include "design/catalog.h"

#include "base/words.h"
#include "design/encoding.h"
#include "syntax/line.h"
#include "syntax/quotes.h"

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
    dcl_quotes quotes = dcl_find_curly_quotes(name, dcl_text_find_utf8(name).bytes);
    if (quotes.opening.length > 0 &&
        quotes.opening.length + quotes.inside.length + quotes.closing.length == name.length)
        add_mistake(catalog, quotes.inside,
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

/* The lines that have such a name in the design's code page are right, and its own file is not. */
static void add_garbled_name(dcl_catalog *catalog, const dcl_design *design,
                             const dcl_database *database, const dcl_file_record *record)
{
    if (dcl_is_garbled(design, record->name))
        add_mistake(catalog, dcl_design_encode(design, catalog->arena, record->name),
                    (dcl_hint){.type = DCL_HINT_DROPPED,
                               .dropped = dcl_file_record_name_location(database, record)});
}

static void add_names(dcl_catalog *catalog, const dcl_text_list *names)
{
    for (uint32_t i = 0; i < names->count; i++)
        dcl_name_set_add(catalog->arena, &catalog->names, names->items[i]);
}

static dcl_text without_qualifier(dcl_text name)
{
    return dcl_text_trim_end(dcl_text_take(&name, '|'));
}

static void add_to_family(dcl_catalog *catalog, dcl_text name)
{
    if (!dcl_text_has(name, '|'))
        return;
    uint32_t first = dcl_table_add(catalog->arena, &catalog->families, without_qualifier(name),
                                   catalog->hints.count);
    if (first == DCL_NONE)
        DCL_PUSH(catalog->arena, catalog->hints,
                 (dcl_hint){.type = DCL_HINT_QUALIFIER, .name = name});
    else
        catalog->hints.items[first].rivals++;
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
        DCL_EACH_RECORD (record, database) {
            add_file_record(catalog, database, record);
            add_garbled_name(catalog, design, database, record);
        }
    if (files->saved)
        add_names(catalog, &files->saved->saved.list);
    add_names(catalog, &files->listed.list);

    const dcl_text_list *names = &catalog->names.list;
    for (uint32_t i = 0; i < names->count; i++)
        add_to_family(catalog, names->items[i]);
    catalog->near = dcl_near_index_new(arena, names->items, names->count);
    dcl_arena_keep(arena);
    return files->catalog = catalog;
}

static dcl_hint hint_from_family(const dcl_catalog *catalog, dcl_text name)
{
    dcl_text plain = without_qualifier(name);
    uint32_t family = dcl_table_get(&catalog->families, plain);
    dcl_hint hint = family == DCL_NONE ? (dcl_hint){0} : catalog->hints.items[family];
    if (!dcl_table_has(&catalog->names.table, plain))
        return hint;
    return (dcl_hint){.type = DCL_HINT_QUALIFIER,
                      .name = plain,
                      .rivals = family == DCL_NONE ? 0 : hint.rivals + 1};
}

/* A known name may open a list or an explanation. Before other words, it is only part of a name. */
static dcl_hint hint_from_opening(const dcl_catalog *catalog, dcl_kind kind, dcl_text name)
{
    enum { LONGEST = 64 };
    for (size_t end = name.length < LONGEST ? name.length : LONGEST; end-- > 1;) {
        dcl_text opening = dcl_text_slice(name, 0, end);
        if (!dcl_table_has(&catalog->names.table, opening))
            continue;
        dcl_text rest = dcl_text_trim(dcl_text_from(name, end));
        char joint = dcl_text_at(rest, 0);
        bool is_list = joint == ',' || joint == '+' || (joint == '/' && kind != DCL_KIND_CLASS);
        if (is_list && dcl_is_letter(dcl_text_at(dcl_text_trim(dcl_text_from(rest, 1)), 0)))
            return (dcl_hint){.type = DCL_HINT_LIST, .name = opening};
        if (dcl_is_blank(name.bytes[end]) && dcl_is_explanation(rest))
            return (dcl_hint){.type = DCL_HINT_WORDS, .name = opening};
    }
    return (dcl_hint){.type = DCL_HINT_NONE};
}

static dcl_hint hint_from_slips(const dcl_catalog *catalog, dcl_text name, size_t *budget)
{
    dcl_nearest nearest = dcl_near_index_find(catalog->near, name, budget);
    if (nearest.index == DCL_NONE)
        return (dcl_hint){.type = DCL_HINT_NONE, .name = DCL_TEXT("")};
    dcl_text near = catalog->names.list.items[nearest.index];
    return (dcl_hint){.type = dcl_text_equal_any_case(near, name) ? DCL_HINT_CASE : DCL_HINT_NEAR,
                      .name = near,
                      .slips = nearest.distance};
}

dcl_hint dcl_catalog_mistake(const dcl_catalog *catalog, dcl_text name)
{
    uint32_t known = dcl_table_get(&catalog->known_mistakes, name);
    return known == DCL_NONE ? (dcl_hint){0} : catalog->hints.items[known];
}

static dcl_hint find_hint(const dcl_catalog *catalog, dcl_kind kind, dcl_text name, size_t *budget)
{
    dcl_text bare = dcl_text_unquote(name);
    if (dcl_table_has(&catalog->names.table, bare))
        return (dcl_hint){.type = dcl_text_has(name, '"') ? DCL_HINT_QUOTES : DCL_HINT_BLANKS,
                          .name = bare};
    dcl_hint known = dcl_catalog_mistake(catalog, bare);
    if (known.type != DCL_HINT_NONE)
        return known;

    /* A slip in a name that is spelt right somewhere is the least likely reading. */
    dcl_hint near = hint_from_slips(catalog, name, budget),
             family = hint_from_family(catalog, bare);
    bool is_in_family = dcl_text_has(bare, '|') &&
                        dcl_text_equal(without_qualifier(near.name), without_qualifier(bare));
    if (near.type != DCL_HINT_NONE && (near.slips == 0 || is_in_family))
        return near;
    dcl_hint opening = hint_from_opening(catalog, kind, name);
    if (family.type != DCL_HINT_NONE)
        return opening.type == DCL_HINT_NONE ? family : opening;
    uint32_t shuffled = dcl_near_index_find_shuffled(catalog->near, name);
    if (shuffled != DCL_NONE && (near.type == DCL_HINT_NONE ||
                                 !dcl_text_equal(near.name, catalog->names.list.items[shuffled])))
        return (dcl_hint){.type = DCL_HINT_SHUFFLED, .name = catalog->names.list.items[shuffled]};
    return near.type == DCL_HINT_NONE ? opening : near;
}

dcl_hint dcl_design_hint(dcl_design *design, dcl_kind kind, dcl_text name, size_t *budget)
{
    dcl_hint hint = find_hint(dcl_design_catalog(design, kind), kind, name, budget);
    bool would_garble = dcl_is_garbled(design, hint.name) && !dcl_is_garbled(design, name);
    return would_garble ? (dcl_hint){.type = DCL_HINT_NONE, .name = DCL_TEXT("")} : hint;
}

const char *dcl_describe_missing_name(dcl_design *design, dcl_arena *arena, dcl_kind kind,
                                      dcl_text name)
{
    dcl_text meant = dcl_design_hint(design, kind, name, &(size_t){SIZE_MAX}).name;
    return dcl_describe_mistyped_name(arena, kind, name, meant);
}

const char *dcl_describe_mistyped_name(dcl_arena *arena, dcl_kind kind, dcl_text name,
                                       dcl_text meant)
{
    return dcl_arena_format(
        arena, "there is no %s named `%s`%s", dcl_kind_describe(kind)->noun,
        dcl_text_show(arena, name),
        meant.length ? dcl_arena_format(arena, "; did you mean `%s`?", dcl_text_show(arena, meant))
                     : "");
}
