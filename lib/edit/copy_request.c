/* Whether a copy can be made. */
#include "edit/copy.h"

#include "rules/classes/classes.h"
#include "rules/new_name.h"

void dcl_copying_refuse(const dcl_copying *c, const char *obstacle, dcl_location where)
{
    if (!obstacle)
        return;
    dcl_heap *heap = dcl_arena_heap(c->arena);
    heap->error.location = dcl_location_in_file(where);
    dcl_fail(heap, DCL_REFUSED, "cannot copy `%s` to `%s`: %s",
             dcl_text_show(c->arena, c->records[0].old_name),
             dcl_text_show(c->arena, c->records[0].new_name), obstacle);
}

static void refuse(const dcl_copying *c, const char *obstacle)
{
    dcl_copying_refuse(c, obstacle, (dcl_location){0});
}

static bool may_need_twins(dcl_kind from, dcl_kind kind)
{
    const dcl_key_table *table = dcl_keys_of(from);
    for (size_t i = 0; i < table->count; i++)
        if (dcl_line_gains_twin(table->keys[i].use) && dcl_key_refers_to(&table->keys[i], kind))
            return true;
    return false;
}

static void require_texts(const dcl_copying *c, dcl_kind kind, dcl_text name)
{
    bool lacks_text[DCL_KIND_COUNT] = {0};
    lacks_text[kind] = !dcl_design_source(c->design, kind) &&
                       dcl_design_look_up(c->design, kind, name) == DCL_FOUND;
    const dcl_uses *saved = dcl_saved_uses_collect(c->design, c->arena, kind);
    for (const dcl_use *use = dcl_uses_first(saved, name); use; use = dcl_uses_next(saved, use))
        if (dcl_use_gains_twin(use))
            lacks_text[use->database->kind] = true;

    const char *files = "";
    for (dcl_kind from = DCL_KIND_CLASS; from <= DCL_KIND_SPECIAL_ABILITY; from++) {
        const char *stem = dcl_kind_describe(from)->stem;
        if ((from == kind || may_need_twins(from, kind)) &&
            dcl_rename_misses(c->design, kind, from))
            refuse(c, dcl_arena_format(c->arena,
                                       "the %s database may need new lines, and cannot be read; "
                                       "`dclint` says what is wrong with it",
                                       dcl_kind_noun(from)));
        if (lacks_text[from])
            files = dcl_arena_format(c->arena, "%s%s%s.dat", files, *files ? ", " : "", stem);
    }
    if (*files)
        refuse(c, dcl_arena_format(c->arena,
                                   "there is no text for %s, where new lines must go; first get it "
                                   "with `dclint export FOLDER`",
                                   files));
}

static void find_original(const dcl_copying *c, dcl_copied *one)
{
    dcl_location where = {0};
    const char *obstacle = dcl_encoding_obstacle(c->design, one->old_name, &where);
    dcl_copying_refuse(c, obstacle, where);
    require_texts(c, one->kind, one->old_name);
    one->database = dcl_design_text(c->design, one->kind);
    uint32_t index =
        one->database ? dcl_table_get(&one->database->stored, one->old_name) : DCL_NONE;
    if (index != DCL_NONE) {
        one->record = &one->database->records.items[index];
        one->uses = dcl_uses_collect(c->design, c->arena, one->kind);
        return;
    }
    const dcl_kind_info *info = dcl_kind_describe(one->kind);
    const char *shown = dcl_text_show(c->arena, one->old_name);
    dcl_hint lost = dcl_catalog_mistake(dcl_design_catalog(c->design, one->kind), one->old_name);
    if (lost.type == DCL_HINT_DROPPED)
        dcl_copying_refuse(
            c,
            dcl_arena_format(
                c->arena,
                "the editor does not import the %s `%s`, so mend that first; `dclint` says how",
                info->noun, shown),
            lost.dropped);
    if (dcl_design_look_up(c->design, one->kind, one->old_name) == DCL_FOUND)
        refuse(c, dcl_arena_format(c->arena, "the %s `%s` is only in %s.dat, and not in the text",
                                   info->noun, shown, info->stem));
    dcl_fail(dcl_arena_heap(c->arena), DCL_REFUSED, "%s",
             dcl_describe_missing_name(c->design, c->arena, one->kind, one->old_name));
}

static dcl_text only_baseclass(const dcl_copying *c, const dcl_copied *original)
{
    if (original->kind != DCL_KIND_CLASS)
        refuse(c, "only a class has a baseclass to copy with it");
    dcl_class class = dcl_class_build(c->arena, original->database, original->record);
    if (class.baseclasses.distinct != 1)
        refuse(c, dcl_arena_format(c->arena,
                                   "it has %u baseclasses, and only a class with one can take that "
                                   "along; copy the class alone, and each baseclass by itself",
                                   (unsigned)class.baseclasses.distinct));
    return class.baseclasses.items[0].name;
}

static const char *collision(const dcl_copying *c, const dcl_copied *one)
{
    for (dcl_kind other = DCL_KIND_CLASS; other <= DCL_KIND_SPECIAL_ABILITY; other++) {
        bool is_new = one != c->records && other == c->records[0].kind &&
                      dcl_text_equal(one->new_name, c->records[0].new_name);
        bool may_collide = one->kind == DCL_KIND_CLASS
                               ? dcl_class_collides_with(other)
                               : other == DCL_KIND_CLASS && dcl_class_collides_with(one->kind);
        if (may_collide &&
            (is_new || dcl_design_look_up(c->design, other, one->new_name) == DCL_FOUND))
            return dcl_arena_format(c->arena,
                                    "the %s would be named exactly like the %s `%s`; a different "
                                    "capital letter is enough",
                                    dcl_kind_noun(one->kind), dcl_kind_noun(other),
                                    dcl_text_show(c->arena, one->new_name));
    }
    return NULL;
}

/* What a rename only warns of. */
static const char *flaw(const dcl_copying *c, const dcl_copied *one)
{
    dcl_use definition = {.database = one->database, .record = one->record};
    return dcl_new_name_flaw(c->design, c->arena, &definition, one->new_name);
}

static void require_fit_name(const dcl_copying *c, const dcl_copied *one)
{
    dcl_location where = {0};
    const char *obstacle = dcl_new_name_obstacle(c->design, one->uses, one->new_name, &where);
    if (obstacle && one != c->records)
        obstacle = dcl_arena_format(c->arena, "for the baseclass `%s`, %s",
                                    dcl_text_show(c->arena, one->new_name), obstacle);
    dcl_copying_refuse(c, obstacle, where);
    refuse(c, collision(c, one));
    refuse(c, flaw(c, one));
}

static void require_room(const dcl_copying *c, const dcl_database *database)
{
    if (database->stored.count >= dcl_database_record_limit(database))
        refuse(c,
               dcl_arena_format(c->arena, "the %s database is full: the editor keeps %u records",
                                dcl_kind_noun(database->kind), (unsigned)database->stored.count));
}

dcl_copying dcl_copying_begin(dcl_design *design, dcl_arena *arena, const dcl_copy *request)
{
    dcl_copying c = {.design = design, .arena = arena, .count = 1};
    c.records[0] = (dcl_copied){.kind = request->kind,
                                .old_name = dcl_text_of(request->old_name),
                                .new_name = dcl_text_of(request->new_name)};
    if (request->kind == DCL_KIND_ABILITY || request->kind == DCL_KIND_SPECIAL_ABILITY)
        refuse(&c, "only a class, baseclass, race, item, spell or monster can be copied");
    find_original(&c, &c.records[0]);
    if (request->baseclass) {
        c.records[c.count++] = (dcl_copied){.kind = DCL_KIND_BASECLASS,
                                            .old_name = only_baseclass(&c, &c.records[0]),
                                            .new_name = dcl_text_of(request->baseclass)};
        find_original(&c, &c.records[1]);
    }
    for (uint32_t i = 0; i < c.count; i++) {
        require_fit_name(&c, &c.records[i]);
        require_room(&c, c.records[i].database);
    }
    return c;
}
