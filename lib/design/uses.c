#include "design/uses.h"

#include "design/parameters.h"

typedef struct {
    dcl_arena *arena;
    dcl_script_reader reader;
    dcl_uses *uses;
    dcl_parameters *parameters; /* NULL if none can name this kind */
} collector;

/* Databases are visited backwards, so that each use can go in front of its list. */
static void add_use(const collector *c, dcl_text name, dcl_use use)
{
    uint32_t *first = dcl_table_place(c->arena, &c->uses->first, name);
    use.name = name;
    use.next = *first;
    *first = c->uses->all.count;
    DCL_PUSH(c->arena, c->uses->all, use);
}

/* `database` is NULL for the scripts of events. */
static void add_literals(const collector *c, const dcl_database *database,
                         const dcl_script_summary *summary)
{
    for (uint32_t i = summary->scripts.count; i-- > 0;) {
        const dcl_script_outline *script = &summary->scripts.items[i];
        for (uint32_t k = script->note_count; k-- > 0;) {
            const dcl_note *note = &summary->notes.items[script->first_note + k];
            if (note->type != DCL_NOTE_NAME || note->word ||
                dcl_holds_kind(note->what) != c->uses->kind)
                continue;
            dcl_literal *literal = DCL_NEW(c->arena, dcl_literal, 1);
            *literal =
                (dcl_literal){script->source, {script->source.written.document, note->place}};
            add_use(c, dcl_summary_text(summary, note->text),
                    (dcl_use){.database = database, .literal = literal});
        }
    }
}

static void add_parameters(const collector *c, const dcl_database *database)
{
    const dcl_parameter_words *words = dcl_database_parameters(database);
    for (uint32_t i = words->all.count; i-- > 0;) {
        if (!dcl_parameter_is_use(c->parameters, database, &words->all.items[i], c->uses->kind))
            continue;
        dcl_reference *reference = DCL_NEW(c->arena, dcl_reference, 1);
        *reference = dcl_parameter_reference(&words->all.items[i], c->uses->kind);
        add_use(c, dcl_reference_text(database, reference),
                (dcl_use){.database = database, .reference = reference});
    }
}

static void add_database(const collector *c, const dcl_database *database)
{
    if (!database)
        return;
    if (dcl_kind_has_scripts(database->kind))
        add_literals(c, database, dcl_database_scripts(database, &c->reader));
    if (c->parameters)
        add_parameters(c, database);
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

static void add_level(const collector *c, const dcl_level_contents *level)
{
    for (uint32_t i = level->entries.count; i-- > 0;) {
        const dcl_level_reference *reference = &level->entries.items[i].reference;
        if (reference->use != DCL_LEVEL_IDLE && reference->kind == c->uses->kind)
            add_use(c, reference->name, (dcl_use){.in_level = reference});
    }
}

static dcl_uses *collect(dcl_design *design, dcl_arena *arena, dcl_kind kind, bool is_in_text)
{
    collector c = {
        arena,
        {.lexicon = dcl_lexicon_new(arena), .scratch = dcl_arena_new(dcl_arena_heap(arena))},
        DCL_NEW(arena, dcl_uses, 1),
        dcl_parameters_may_name(kind) ? dcl_design_parameters(design, arena) : NULL};
    c.uses->kind = kind;
    dcl_levels levels = is_in_text ? (dcl_levels){0} : dcl_design_levels(design, arena);
    if (!is_in_text)
        add_literals(&c, NULL, dcl_design_event_scripts(design, arena, &c.reader));
    for (uint32_t i = levels.files.count; i-- > 0;)
        add_level(&c, levels.files.items[i]);
    for (dcl_kind from = DCL_KIND_SPECIAL_ABILITY; from > DCL_KIND_NONE; from--) {
        if (from != kind && !dcl_kind_may_use(from, kind))
            continue;
        if (is_in_text) {
            add_database(&c, dcl_design_joined(design, from));
            add_database(&c, dcl_design_text(design, from));
        } else if (!dcl_design_source(design, from)) {
            add_database(&c, dcl_design_database(design, from));
        }
    }
    dcl_arena_free(c.reader.scratch);
    return c.uses;
}

dcl_uses *dcl_uses_collect(dcl_design *design, dcl_arena *arena, dcl_kind kind)
{
    return collect(design, arena, kind, true);
}

dcl_uses *dcl_saved_uses_collect(dcl_design *design, dcl_arena *arena, dcl_kind kind)
{
    return collect(design, arena, kind, false);
}

bool dcl_kind_may_use(dcl_kind from, dcl_kind kind)
{
    return dcl_kind_refers_to(from, kind) || dcl_kind_has_scripts(from) ||
           (dcl_parameters_may_name(kind) && dcl_kind_refers_to(from, DCL_KIND_SPECIAL_ABILITY));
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

dcl_mention_type dcl_use_type(const dcl_use *use)
{
    if (use->record)
        return DCL_MENTION_DEFINITION;
    return use->in_level && use->in_level->use == DCL_LEVEL_MAYBE ? DCL_MENTION_POSSIBLE
                                                                  : DCL_MENTION_REFERENCE;
}

dcl_location dcl_use_location(const dcl_use *use)
{
    if (use->in_level)
        return use->in_level->location;
    if (use->literal)
        return use->literal->place;
    return use->record ? dcl_file_record_name_location(use->database, use->record)
                       : dcl_reference_location(use->database, use->reference);
}
