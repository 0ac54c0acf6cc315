#include "design/design.h"

#include "binary/export.h"
#include "design/catalog.h"

static dcl_heap *heap_of(const dcl_design *design)
{
    return dcl_arena_heap(design->arena);
}

static void drop_database(dcl_database **database)
{
    if (*database)
        dcl_arena_free((*database)->arena);
    *database = NULL;
}

static void forget_derived(dcl_kind_files *files)
{
    drop_database(&files->database);
    drop_database(&files->names_database);
    drop_database(&files->joined);
    if (files->catalog)
        dcl_arena_free(files->catalog->arena);
    files->catalog = NULL;
}

static void drop_copied(dcl_kind_files *files)
{
    dcl_arena_free(files->copied ? files->copied->arena : NULL);
    files->copied = NULL;
}

static void drop_export(dcl_kind_files *files)
{
    dcl_arena *text = files->exported ? files->exported->document->arena : NULL;
    drop_database(&files->exported);
    dcl_arena_free(text);
}

void dcl_design_release(dcl_design *design)
{
    for (size_t kind = 0; kind < DCL_KIND_COUNT; kind++) {
        forget_derived(&design->files[kind]);
        drop_copied(&design->files[kind]);
        drop_export(&design->files[kind]);
        dcl_arena_free(design->files[kind].listed_arena);
    }
    for (uint32_t i = 0; i < design->documents.count; i++)
        dcl_arena_free(design->documents.items[i]->arena);
    dcl_pattern_free(design->display.code);
}

/* Where a document of this name is, or would go. */
static uint32_t position_of(const dcl_design *design, const char *name)
{
    DCL_BISECT(at, design->documents.count,
               dcl_document_name_order(design->documents.items[at]->source.name, name) < 0);
    return at;
}

const dcl_document *dcl_design_document(const dcl_design *design, const char *name)
{
    uint32_t at = position_of(design, name);
    if (at == design->documents.count ||
        strcmp(design->documents.items[at]->source.name, name) != 0)
        return NULL;
    return design->documents.items[at];
}

/* NULL for a fragment or a level, of which there may be many. */
static const dcl_document **place_among(dcl_kind_files *files, const dcl_document *document)
{
    dcl_role role = document->level_file ? DCL_ROLE_FRAGMENT : document->source.role;
    return role == DCL_ROLE_TEXT ? &files->text : role == DCL_ROLE_SAVED ? &files->saved : NULL;
}

/* Tells a document's kind that it has come or gone. */
static void enlist(dcl_design *design, const dcl_document *document, bool is_there)
{
    dcl_kind_files *files = &design->files[document->source.kind];
    const dcl_document **place = place_among(files, document);
    if (place) {
        *place = is_there ? document : NULL;
    } else {
        files->fragment_count = is_there ? files->fragment_count + 1 : files->fragment_count - 1;
        drop_copied(files);
    }
    if (place == &files->saved)
        drop_export(files);
    forget_derived(files);
}

void dcl_design_remove(dcl_design *design, const char *name)
{
    const dcl_document *document = dcl_design_document(design, name);
    if (!document)
        return;
    enlist(design, document, false);
    uint32_t at = position_of(design, name);
    dcl_document **documents = design->documents.items;
    memmove(documents + at, documents + at + 1,
            (--design->documents.count - at) * sizeof(dcl_document *));
    dcl_arena_free(document->arena);
}

void dcl_design_add(dcl_design *design, dcl_document *document)
{
    DCL_RESERVE(design->arena, design->documents, 1);
    dcl_arena_keep(document->arena);
    const dcl_document **place = place_among(&design->files[document->source.kind], document);
    if (place && *place)
        dcl_design_remove(design, (*place)->source.name);

    /* A namesake is replaced where it is, so that a change to every fragment stays linear. */
    uint32_t at = position_of(design, document->source.name);
    dcl_document **documents = design->documents.items;
    if (at < design->documents.count &&
        strcmp(documents[at]->source.name, document->source.name) == 0) {
        enlist(design, documents[at], false);
        dcl_arena_free(documents[at]->arena);
    } else {
        memmove(documents + at + 1, documents + at,
                (design->documents.count++ - at) * sizeof(dcl_document *));
    }
    documents[at] = document;
    enlist(design, document, true);
}

void dcl_design_share(dcl_design *design, dcl_document *document)
{
    DCL_RESERVE(design->arena, design->documents, 1);
    dcl_arena_share(document->arena);
    dcl_design_add(design, document);
}

static dcl_database *share_database(dcl_database *database)
{
    dcl_arena_share(database ? database->arena : NULL);
    return database;
}

void dcl_design_share_derived(dcl_design *design, const dcl_design *twin)
{
    for (size_t kind = 0; kind < DCL_KIND_COUNT; kind++) {
        const dcl_kind_files *from = &twin->files[kind];
        dcl_kind_files *to = &design->files[kind];
        forget_derived(to);
        drop_copied(to);
        drop_export(to);
        to->database = share_database(from->database);
        to->names_database = share_database(from->names_database);
        to->joined = share_database(from->joined);
        if ((to->exported = share_database(from->exported)))
            dcl_arena_share(to->exported->document->arena);
        if ((to->copied = from->copied))
            dcl_arena_share(to->copied->arena);
        if ((to->catalog = from->catalog))
            dcl_arena_share(to->catalog->arena);
    }
}

static void release(void *design)
{
    dcl_design_release(design);
}

void dcl_design_copy(dcl_design *copy, const dcl_design *design, dcl_arena *arena)
{
    *copy = (dcl_design){.arena = arena,
                         .utf8 = design->utf8,
                         .encode = design->encode,
                         .encode_context = design->encode_context,
                         .display.arena = arena,
                         .stated_kinds = design->stated_kinds};
    dcl_arena_on_free(arena, release, copy);
    for (uint32_t i = 0; i < design->documents.count; i++)
        dcl_design_share(copy, design->documents.items[i]);
    for (size_t kind = 0; kind < DCL_KIND_COUNT; kind++) {
        const dcl_kind_files *from = &design->files[kind];
        dcl_kind_files *to = &copy->files[kind];
        to->awaits_join = from->awaits_join;
        to->is_unreadable = from->is_unreadable;
        to->listed = from->listed;
        dcl_arena_share(to->listed_arena = from->listed_arena);
    }
    dcl_design_share_derived(copy, design);
}

void dcl_design_list_names(dcl_design *design, dcl_kind kind, const char *const *names,
                           size_t count)
{
    dcl_arena *arena = dcl_arena_new(heap_of(design));
    dcl_name_set listed = {0};
    for (size_t i = 0; i < count; i++)
        dcl_name_set_add(arena, &listed, dcl_arena_copy(arena, dcl_text_of(names[i])));

    dcl_kind_files *files = &design->files[kind];
    dcl_arena_keep(arena);
    forget_derived(files);
    dcl_arena_free(files->listed_arena);
    files->listed_arena = arena;
    files->listed = listed;
}

static bool has_text(const dcl_kind_files *files)
{
    return files->text || files->fragment_count > 0;
}

bool dcl_design_has(const dcl_design *design, dcl_kind kind)
{
    const dcl_kind_files *files = &design->files[kind];
    return has_text(files) || files->saved || files->is_unreadable;
}

static bool is_source(const dcl_design *design, const dcl_document *document, dcl_kind kind)
{
    dcl_role role = design->files[kind].fragment_count ? DCL_ROLE_FRAGMENT : DCL_ROLE_TEXT;
    return document->source.kind == kind && document->source.role == role;
}

const dcl_document *dcl_design_source(dcl_design *design, dcl_kind kind)
{
    dcl_kind_files *files = &design->files[kind];
    if (files->fragment_count == 0)
        return files->text;
    if (files->copied)
        return files->copied;
    dcl_arena *arena = dcl_arena_new(heap_of(design));
    const dcl_document **fragments = DCL_NEW(arena, const dcl_document *, files->fragment_count);
    for (uint32_t i = 0, count = 0; i < design->documents.count; i++)
        if (is_source(design, design->documents.items[i], kind))
            fragments[count++] = design->documents.items[i];
    files->copied = dcl_fragments_join(arena, fragments, files->fragment_count);
    dcl_arena_keep(arena);
    return files->copied;
}

static dcl_database *read_source(dcl_design *design, dcl_kind kind, bool names_only)
{
    const dcl_document *source = dcl_design_source(design, kind);
    if (!source)
        return NULL;
    dcl_database *database = dcl_database_read(heap_of(design), source, names_only);
    dcl_arena_keep(database->arena);
    return database;
}

const dcl_database *dcl_design_text(dcl_design *design, dcl_kind kind)
{
    dcl_kind_files *files = &design->files[kind];
    if (!files->database)
        files->database = read_source(design, kind, false);
    return files->database;
}

static const dcl_database *export_of(dcl_design *design, dcl_kind kind)
{
    dcl_kind_files *files = &design->files[kind];
    if (files->exported || !files->saved)
        return files->exported;
    dcl_arena *arena = dcl_arena_new(heap_of(design));
    const dcl_document *text =
        dcl_document_derive(arena, files->saved, dcl_saved_export(arena, files->saved).text);
    files->exported = dcl_database_read(heap_of(design), text, false);
    dcl_arena_keep(arena);
    dcl_arena_keep(files->exported->arena);
    return files->exported;
}

const dcl_database *dcl_design_database(dcl_design *design, dcl_kind kind)
{
    return has_text(&design->files[kind]) ? dcl_design_text(design, kind) : export_of(design, kind);
}

static const dcl_database *if_trusted(const dcl_database *database)
{
    bool is_trusted = database && database->header != DCL_HEADER_OTHER_KIND && database->is_legible;
    return is_trusted ? database : NULL;
}

const dcl_database *dcl_design_trusted(dcl_design *design, dcl_kind kind)
{
    return if_trusted(dcl_design_database(design, kind));
}

const dcl_database *dcl_design_names(dcl_design *design, dcl_kind kind)
{
    dcl_kind_files *files = &design->files[kind];
    if (!files->database && !files->names_database)
        files->names_database = read_source(design, kind, true);
    return if_trusted(files->database ? files->database : files->names_database);
}

bool dcl_design_joined_differs(dcl_design *design, dcl_kind kind)
{
    const dcl_kind_files *files = &design->files[kind];
    if (!files->text || files->fragment_count == 0)
        return false;
    /* `copy` may end it with a Ctrl-Z. */
    dcl_text joined = files->text->source.content;
    joined.length -= dcl_text_at(joined, joined.length - 1) == DCL_CTRL_Z;
    return !dcl_text_equal(joined, dcl_design_source(design, kind)->source.content);
}

const dcl_database *dcl_design_joined(dcl_design *design, dcl_kind kind)
{
    dcl_kind_files *files = &design->files[kind];
    if (!files->joined && files->text && files->fragment_count > 0) {
        files->joined = dcl_database_read(heap_of(design), files->text, false);
        dcl_arena_keep(files->joined->arena);
    }
    return files->joined;
}

const dcl_database *dcl_design_database_of(dcl_design *design, const dcl_document *document)
{
    dcl_kind kind = document->source.kind;
    if (document->source.role == DCL_ROLE_SAVED)
        return export_of(design, kind);
    return is_source(design, document, kind) ? dcl_design_text(design, kind)
                                             : dcl_design_joined(design, kind);
}

bool dcl_design_reports_on(const dcl_design *design, dcl_kind kind)
{
    const dcl_kind_files *files = &design->files[kind];
    if (!has_text(files))
        return files->saved && !files->saved->source.reference_only;
    for (uint32_t i = 0; i < design->documents.count; i++) {
        const dcl_document *document = design->documents.items[i];
        if (is_source(design, document, kind) && !document->source.reference_only)
            return true;
    }
    return false;
}

dcl_presence dcl_design_look_up(dcl_design *design, dcl_kind kind, dcl_text name)
{
    const dcl_kind_files *files = &design->files[kind];
    const dcl_database *text = dcl_design_names(design, kind);
    if ((text && dcl_table_has(&text->stored, name)) ||
        (files->saved && dcl_table_has(&files->saved->saved.table, name)) ||
        (files->listed_arena && dcl_table_has(&files->listed.table, name)))
        return DCL_FOUND;
    return text || files->saved || files->listed_arena ? DCL_MISSING : DCL_UNKNOWN;
}

dcl_presence dcl_design_resolve(dcl_design *design, const dcl_database *database,
                                const dcl_reference *reference, dcl_text name)
{
    if (reference->kind != DCL_KIND_ABILITY || !dcl_reference_is_in_dice(reference))
        return dcl_design_look_up(design, reference->kind, name);

    /* The ability import empties its database first, so a roll knows only the abilities above. */
    if (database->kind == DCL_KIND_ABILITY) {
        uint32_t stored = dcl_table_get(&database->stored, name);
        bool is_above = stored != DCL_NONE && database->records.items[stored].last_line <
                                                  dcl_reference_field(database, reference)->line;
        return is_above ? DCL_FOUND : DCL_MISSING;
    }
    dcl_presence presence = dcl_design_look_up(design, DCL_KIND_ABILITY, name);
    if (presence != DCL_UNKNOWN)
        return presence;
    return dcl_text_among(name, dcl_standard_abilities, false) ? DCL_FOUND : DCL_MISSING;
}

bool dcl_reference_is_checked(const dcl_database *database, const dcl_reference *reference)
{
    if (dcl_reference_is_in_dice(reference))
        return reference->kind == DCL_KIND_ABILITY;
    return dcl_field_key(database, dcl_reference_field(database, reference))->flags &
           DCL_KEY_CHECKED;
}

bool dcl_design_rejects(dcl_design *design, dcl_arena *scratch, const dcl_database *database,
                        const dcl_field *field)
{
    DCL_EACH_REFERENCE (reference, database, field) {
        if (dcl_reference_is_checked(database, reference) &&
            dcl_design_resolve(design, database, reference,
                               dcl_reference_name(scratch, database, reference)) == DCL_MISSING)
            return true;
    }
    return field->rejected;
}
