#include "binary/level.h"

#include "binary/level_walk.h"

static const struct {
    char id[17], label[18];
} fields[] = {
    {"", ""},
#define FIELD(constant, id, label) {id, label},
#include "binary/level_fields.def"
#undef FIELD
};

/* Returns whether there are names to read. */
static bool open_payload(dcl_level_walk *walk)
{
    static const double first_with_names = 0.998101, oldest_level = 1.021, oldest_game = 5.24,
                        newest = 5.29, rounding = 1e-7;
    dcl_level_file *file = walk->file;
    bool is_game_dat = file->level == DCL_GAME_DAT;
    double version = file->version = dcl_stream_version(&walk->stream);
    double oldest = is_game_dat ? oldest_game : oldest_level;
    if (!(version > 0 && version < 100))
        dcl_stream_damaged(&walk->stream);
    file->predates_names = version < first_with_names - rounding;
    if (file->predates_names)
        return false;
    if (version < oldest - rounding || version > newest + rounding)
        dcl_fail(dcl_arena_heap(walk->stream.arena), DCL_UNREADABLE,
                 "it was saved by version %g, and dclint reads %g to %g", version, oldest, newest);
    walk->variables[DCL_VAR_VERSION] = (int32_t)((version + rounding) * 100);
    walk->has_plain_strings = !is_game_dat;
    if (is_game_dat)
        dcl_stream_unpack(&walk->stream);
    return true;
}

static const char *describe_event(dcl_arena *arena, const dcl_site *site)
{
    int number = site->number;
    if (site->level == DCL_GAME_DAT)
        return dcl_arena_format(arena, "global events, %s event %d", site->event_type, number);
    if (site->x < 0 || site->y < 0)
        return dcl_arena_format(arena, "level %u, chained %s event %d", (unsigned)site->level,
                                site->event_type, number);
    return dcl_arena_format(arena, "level %u, square (%d,%d), %s event %d", (unsigned)site->level,
                            (int)site->x, (int)site->y, site->event_type, number);
}

static const char *describe(dcl_arena *arena, const dcl_site *site)
{
    unsigned level = site->level, counted = (unsigned)site->number + 1;
    switch (site->type) {
    case DCL_SITE_EVENT:
        return describe_event(arena, site);
    case DCL_SITE_CHARACTER:
        return dcl_arena_format(arena, "the NPC `%s`", dcl_text_show(arena, site->character));
    case DCL_SITE_ZONE:
        return dcl_arena_format(arena, "level %u, zone %u", level, counted);
    case DCL_SITE_WALL_SET:
        return dcl_arena_format(arena, "level %u, wall set %d", level, (int)site->number);
    default:
        return dcl_arena_format(arena, "level %u", counted);
    }
}

typedef struct {
    dcl_arena *arena, *scratch;
    dcl_level_contents *contents;
    dcl_buffer listing;
    size_t size; /* of all that is kept: game.dat can repeat a long string for four bytes */
} builder;

static void spend(builder *b, dcl_text text)
{
    b->size += text.length + 1;
    if (b->size > DCL_MAX_LISTING_SIZE)
        dcl_fail(dcl_arena_heap(b->arena), DCL_OVER_LIMIT,
                 "its names and scripts pass the size limit of %d MiB", DCL_MAX_LISTING_SIZE >> 20);
}

static dcl_span add_line(builder *b, dcl_text text)
{
    spend(b, text);
    dcl_span span = {b->listing.count, b->listing.count + (uint32_t)text.length};
    dcl_buffer_add(b->scratch, &b->listing, text);
    DCL_PUSH(b->scratch, b->listing, '\n');
    return span;
}

static void add_entry(builder *b, const dcl_level_string *string, const dcl_site *site,
                      dcl_text name)
{
    if (b->contents->entries.count == DCL_MAX_LEVEL_REFERENCES)
        dcl_level_fail_too_many(b->arena);
    dcl_level_meaning meaning = string->meaning;
    dcl_level_entry entry = {{site, fields[string->field].id, fields[string->field].label,
                              meaning.sort, meaning.kind, meaning.use,
                              .location.span = add_line(b, name)},
                             string->field,
                             .is_negated = meaning.is_negated};
    if (string->parameter.length > 0)
        entry.parameter.span = add_line(b, string->parameter);
    DCL_PUSH(b->arena, b->contents->entries, entry);
}

static void add_entries(builder *b, const dcl_level_walk *walk)
{
    static const dcl_site fix_spells = {DCL_SITE_FIX_SPELLS,
                                        .line = 1,
                                        .x = -1,
                                        .y = -1,
                                        .character = {"", 0},
                                        .words = "the camp's Fix command"};
    dcl_site *sites = DCL_NEW(b->arena, dcl_site, walk->sites.count);
    for (uint32_t i = 0; i < walk->sites.count; i++) {
        sites[i] = walk->sites.items[i];
        spend(b, sites[i].character);
        sites[i].character = dcl_arena_copy(b->arena, sites[i].character);
        sites[i].words = describe(b->arena, &sites[i]);
    }
    DCL_RESERVE(b->arena, b->contents->entries, walk->strings.count);
    for (uint32_t i = 0; i < walk->strings.count; i++) {
        const dcl_level_string *string = &walk->strings.items[i];
        const dcl_site *site = string->site == DCL_NONE ? &fix_spells : &sites[string->site];
        if (string->field != DCL_FIELD_KNOWABLE_SPELLS) {
            add_entry(b, string, site, string->text);
            continue;
        }
        spend(b, string->text);
        for (dcl_text rest = string->text; rest.length > 0;) {
            dcl_text name = dcl_text_take(&rest, '?');
            if (name.length > 0)
                add_entry(b, string, site, name);
        }
    }
}

void dcl_level_read(dcl_document *document)
{
    dcl_arena *arena = document->arena, *scratch = dcl_arena_new(dcl_arena_heap(arena));
    dcl_level_contents *contents = DCL_NEW(arena, dcl_level_contents, 1);
    contents->file.level = (uint32_t)dcl_level_of_path(document->source.name);
    dcl_level_walk walk = {.stream = {.arena = scratch, .rest = document->source.content},
                           .file = &contents->file};
    if (open_payload(&walk))
        dcl_level_walk_all(&walk);
    builder b = {arena, scratch, .contents = contents};
    add_entries(&b, &walk);

    dcl_document *listing =
        dcl_document_derive(arena, document, dcl_arena_copy(arena, dcl_buffer_text(&b.listing)));
    const dcl_level_reference **references =
        DCL_NEW(arena, const dcl_level_reference *, contents->entries.count);
    for (uint32_t i = 0; i < contents->entries.count; i++) {
        dcl_level_entry *entry = &contents->entries.items[i];
        entry->parameter.document = entry->reference.location.document = listing;
        entry->reference.name = dcl_location_text(entry->reference.location);
        references[i] = &entry->reference;
    }
    contents->file.references = references;
    contents->file.reference_count = contents->entries.count;
    contents->listing = listing;
    listing->level_file = document->level_file = &contents->file;
    dcl_arena_free(scratch);
}

const dcl_level_file *dcl_document_level_file(const dcl_document *document)
{
    return document->level_file;
}

const dcl_level_reference *dcl_location_level_reference(dcl_location location)
{
    const dcl_level_file *file = location.document ? location.document->level_file : NULL;
    if (!file || file->reference_count == 0)
        return NULL;
    DCL_BISECT(at, file->reference_count - 1,
               file->references[at + 1]->location.span.start <= location.span.start);
    return file->references[at];
}
