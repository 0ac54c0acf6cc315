#include "design/unused.h"

#include "design/catalog.h"
#include "design/engine_names.h"
#include "design/mention.h"
#include "model/stored.h"

typedef struct {
    dcl_design *design;
    dcl_arena *scratch;
    const dcl_database *database;
    dcl_unnamed_list found;
    dcl_table by_name;  /* into `found` */
    dcl_table openings; /* each name as far as each of its words' ends */
    dcl_table joined;   /* from a script's text that more is joined to, into `joints` */
    DCL_VECTOR(dcl_location) joints;
} survey;

/* A record that only names itself is still of no use. `database` is NULL in a level. */
static bool lies_in(const survey *s, dcl_text name, const dcl_database *database,
                    dcl_location place)
{
    return database && database->kind == s->database->kind &&
           dcl_text_equal(name, dcl_record_name_at(database, place));
}

static bool is_named(const survey *s, const dcl_uses *uses, dcl_text name)
{
    for (const dcl_use *use = dcl_uses_first(uses, name); use; use = dcl_uses_next(uses, use))
        if (dcl_use_type(use) == DCL_MENTION_REFERENCE &&
            !lies_in(s, name, use->database, dcl_use_location(use)))
            return true;
    return false;
}

static void raise_doubt(const survey *s, dcl_text name, const char *doubt,
                        const dcl_database *database, dcl_location place)
{
    uint32_t index = dcl_table_get(&s->by_name, name);
    if (index == DCL_NONE || s->found.items[index].doubt || lies_in(s, name, database, place))
        return;
    s->found.items[index].doubt = doubt;
    s->found.items[index].doubt_location = dcl_location_in_file(place);
}

/* Mending a slip in a name would make it a use. */
static void doubt_by_uses(const survey *s, const dcl_uses *uses)
{
    size_t budget = DCL_HINT_BUDGET;
    dcl_table seen = {0};
    for (uint32_t i = uses->all.count; i-- > 0;) {
        const dcl_use *use = &uses->all.items[i];
        dcl_location place = dcl_use_location(use);
        if (dcl_use_type(use) == DCL_MENTION_POSSIBLE)
            raise_doubt(s, use->name, "may be named", use->database, place);
        if (dcl_use_type(use) != DCL_MENTION_REFERENCE ||
            dcl_table_has(&s->database->stored, use->name) ||
            dcl_table_add(s->scratch, &seen, use->name, 0) != DCL_NONE)
            continue;
        dcl_hint hint = dcl_design_hint(s->design, uses->kind, use->name, &budget);
        /* A special ability need not be defined, so an unknown one is mostly meant as it is. */
        if (hint.name.length > 0 &&
            (uses->kind != DCL_KIND_SPECIAL_ABILITY || dcl_hint_is_one_slip(hint)))
            raise_doubt(s, hint.name, "may be meant by a misspelt name", use->database, place);
    }
}

/* A monster has a class and a race even without those lines. */
static void doubt_by_defaults(const survey *s)
{
    dcl_kind kind = s->database->kind;
    const dcl_database *monsters = kind == DCL_KIND_CLASS || kind == DCL_KIND_RACE
                                       ? dcl_design_trusted(s->design, DCL_KIND_MONSTER)
                                       : NULL;
    if (!monsters)
        return;
    const dcl_importer *importer = dcl_importer_new(s->scratch, monsters);
    DCL_EACH_RECORD (record, monsters) {
        if (!dcl_is_in_game(record))
            continue;
        dcl_stored_record monster = dcl_import_record(s->scratch, importer, record);
        for (size_t row = 0; row < monsters->table->count; row++)
            DCL_EACH_VALUE (value, monster.lists[row])
                if (!value->field && dcl_key_term(value->key, 0) == kind)
                    raise_doubt(s, value->name, "is given to a monster that names none", monsters,
                                dcl_file_record_name_location(monsters, record));
    }
}

/* Looks for all the names at once: from each word on, for as long as some name starts so. */
static void search_text(void *context, const dcl_database *database, dcl_location place,
                        bool is_joined_to_more)
{
    survey *s = context;
    dcl_text text = dcl_location_text(place);
    if (is_joined_to_more &&
        dcl_table_add(s->scratch, &s->joined, text, s->joints.count) == DCL_NONE)
        DCL_PUSH(s->scratch, s->joints, place);
    for (size_t start = 0; start < text.length; start++) {
        if (!dcl_name_may_start(text, start))
            continue;
        for (size_t end = start + 1; end <= text.length; end++) {
            if (!dcl_name_may_end(text, end))
                continue;
            dcl_text words = dcl_text_slice(text, start, end);
            if (!dcl_table_has(&s->openings, words))
                break;
            raise_doubt(s, words, "is mentioned", database,
                        dcl_document_place(place.document, words));
        }
    }
}

static void doubt_by_mentions(survey *s)
{
    /* A shorter opening, such as an article, says nothing. */
    enum { SHORTEST_OPENING = 4 };
    for (uint32_t i = 0; i < s->found.count; i++) {
        dcl_text name = s->found.items[i].name;
        for (size_t end = 1; end <= name.length; end++)
            if (dcl_name_may_end(name, end))
                dcl_table_add(s->scratch, &s->openings, dcl_text_slice(name, 0, end), 0);
    }
    dcl_mentions_visit(s->design, s->scratch, s->database->kind, search_text, s);
    for (uint32_t i = 0; i < s->found.count; i++) {
        dcl_text name = s->found.items[i].name;
        for (size_t end = SHORTEST_OPENING; end < name.length; end++) {
            uint32_t joint = dcl_table_get(&s->joined, dcl_text_slice(name, 0, end));
            if (joint != DCL_NONE)
                raise_doubt(s, name, "may be put together by a script", NULL,
                            s->joints.items[joint]);
        }
    }
}

/* `spells` is NULL for any other database. */
static bool is_choosable(const survey *s, const dcl_importer *spells, const dcl_file_record *record)
{
    if (!spells)
        return s->database->kind == DCL_KIND_CLASS || s->database->kind == DCL_KIND_RACE;
    dcl_stored_record spell = dcl_import_record(s->scratch, spells, record);
    return dcl_stored_number(&spell, DCL_USE_ALLOW_SCRIBE) &&
           dcl_stored_values(&spell, DCL_USE_CAST_BY).count > 0;
}

dcl_unnamed_list dcl_unnamed_collect(dcl_design *design, dcl_arena *arena,
                                     const dcl_database *database)
{
    dcl_kind kind = database->kind;
    survey s = {design, dcl_arena_new(dcl_arena_heap(arena)), .database = database};
    const dcl_uses *in_text = dcl_uses_collect(design, s.scratch, kind);
    const dcl_uses *in_saved = dcl_saved_uses_collect(design, s.scratch, kind);
    const dcl_importer *spells =
        kind == DCL_KIND_SPELL ? dcl_importer_new(s.scratch, database) : NULL;
    DCL_EACH_RECORD (record, database) {
        dcl_text name = record->name;
        if (!dcl_is_in_game(record) || is_named(&s, in_text, name) ||
            is_named(&s, in_saved, name) || dcl_game_looks_up(kind, name))
            continue;
        dcl_table_add(s.scratch, &s.by_name, name, s.found.count);
        DCL_PUSH(arena, s.found,
                 (dcl_unnamed){
                     name, dcl_location_in_file(dcl_file_record_name_location(database, record)),
                     .is_choosable = is_choosable(&s, spells, record)});
    }
    if (s.found.count > 0) {
        doubt_by_uses(&s, in_text);
        doubt_by_uses(&s, in_saved);
        doubt_by_defaults(&s);
        doubt_by_mentions(&s);
    }
    dcl_arena_free(s.scratch);
    return s.found;
}
