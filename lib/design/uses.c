#include "design/uses.h"

typedef struct {
    dcl_arena *arena, *scratch;
    const dcl_lexicon *lexicon;
    dcl_uses *uses;
} collector;

/* Databases are visited backwards, so that each use can go in front of its list. */
static void add_use(const collector *c, dcl_text name, dcl_use use)
{
    uint32_t *first = dcl_table_place(c->arena, &c->uses->first, name);
    use.next = *first;
    *first = c->uses->all.count;
    DCL_PUSH(c->arena, c->uses->all, use);
}

static void add_script(const collector *c, const dcl_database *database, dcl_script_source source)
{
    dcl_script script = dcl_script_read(c->scratch, c->lexicon, source);
    dcl_script_name_list names = dcl_script_names(c->scratch, &script);
    for (uint32_t i = names.count; i-- > 0;) {
        dcl_script_name name = names.items[i];
        if (!name.is_literal || dcl_holds_kind(name.holds) != c->uses->kind)
            continue;
        dcl_literal *literal = DCL_NEW(c->arena, dcl_literal, 1);
        *literal = (dcl_literal){source, dcl_script_string_place(&script, name.token)};
        add_use(c, dcl_arena_copy(c->arena, dcl_script_string(c->scratch, &script, name.token)),
                (dcl_use){.database = database, .literal = literal});
    }
    dcl_arena_reset(c->scratch);
}

static void add_literals(const collector *c, const dcl_database *database)
{
    for (uint32_t i = database->fields.count; i-- > 0;) {
        dcl_script_source sources[DCL_MOST_FIELD_SCRIPTS];
        for (size_t k = dcl_field_scripts(database, &database->fields.items[i], sources); k-- > 0;)
            if (dcl_text_has(dcl_location_text(sources[k].written), '"'))
                add_script(c, database, sources[k]);
    }
}

static void add_database(const collector *c, const dcl_database *database)
{
    if (!database)
        return;
    if (dcl_kind_has_scripts(database->kind))
        add_literals(c, database);
    for (uint32_t i = database->references.count; i-- > 0;) {
        const dcl_reference *reference = &database->references.items[i];
        if (reference->kind == c->uses->kind)
            add_use(c, dcl_reference_name(c->arena, database, reference),
                    (dcl_use){.database = database, .reference = reference});
    }
    for (uint32_t i = database->kind == c->uses->kind ? database->records.count : 0; i-- > 0;) {
        const dcl_file_record *record = &database->records.items[i];
        if (record->name.length > 0)
            add_use(c, record->name, (dcl_use){.database = database, .record = record});
    }
}

dcl_uses *dcl_uses_collect(dcl_design *design, dcl_arena *arena, dcl_kind kind)
{
    collector c = {arena, dcl_arena_new(dcl_arena_heap(arena)), dcl_lexicon_new(arena),
                   DCL_NEW(arena, dcl_uses, 1)};
    c.uses->kind = kind;
    for (dcl_kind from = DCL_KIND_SPECIAL_ABILITY; from > DCL_KIND_NONE; from--) {
        if (from == kind || dcl_kind_refers_to(from, kind) || dcl_kind_has_scripts(from)) {
            add_database(&c, dcl_design_joined(design, from));
            add_database(&c, dcl_design_text(design, from));
        }
    }
    dcl_arena_free(c.scratch);
    return c.uses;
}

static const dcl_use *use_at(const dcl_uses *uses, uint32_t index)
{
    return index == DCL_NONE ? NULL : &uses->all.items[index];
}

const dcl_use *dcl_uses_first(const dcl_uses *uses, dcl_text name)
{
    return use_at(uses, dcl_table_get(&uses->first, name));
}

const dcl_use *dcl_uses_next(const dcl_uses *uses, const dcl_use *use)
{
    return use_at(uses, use->next);
}

dcl_location dcl_use_location(const dcl_use *use)
{
    if (use->literal)
        return use->literal->place;
    return use->record ? dcl_file_record_name_location(use->database, use->record)
                       : dcl_reference_location(use->database, use->reference);
}
