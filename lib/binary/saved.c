#include "binary/saved.h"

/* The other kinds open with a version stamp. */
static const char *const file_tags[DCL_KIND_COUNT] = {
    [DCL_KIND_CLASS] = "ClassV1",
    [DCL_KIND_BASECLASS] = "BaseclassV1",
    [DCL_KIND_RACE] = "RaceV3",
    [DCL_KIND_ABILITY] = "AbilityV2",
    [DCL_KIND_SPECIAL_ABILITY] = "SpecAbVer01",
};

static bool is_new_name(const dcl_document *document, const dcl_stream *stream, dcl_text name)
{
    enum { LONGEST = 4096 };
    if (name.length > LONGEST)
        dcl_stream_damaged(stream);
    return name.length > 0 && !dcl_table_has(&document->saved.table, name);
}

/* What other records need to know of it, without reading it again. */
static void note_record(dcl_arena *arena, dcl_saved *saved, const dcl_stored_record *record)
{
    if (record->takes_every_class)
        dcl_table_add(arena, &saved->open_races, record->name, 0);
    if (saved->layout.kind == DCL_KIND_ITEM && dcl_stored_number(record, DCL_USE_BUNDLE) > 1) {
        uint8_t can_join = dcl_key_find(record->index->table, DCL_TEXT("CanHalveJoin"), 0);
        dcl_table_add(arena, &saved->bundles, record->name,
                      (uint32_t)record->lists[can_join].items->numbers[0]);
    }
}

void dcl_saved_read(dcl_document *document)
{
    dcl_saved *saved = DCL_NEW(document->arena, dcl_saved, 1);
    dcl_arena *arena = document->arena, *scratch = dcl_arena_new(dcl_arena_heap(arena));
    dcl_kind kind = document->source.kind;
    dcl_stream *stream = &saved->stream;
    *stream = dcl_stream_open(arena, document->source.content, file_tags[kind]);
    saved->layout = dcl_record_layout_of(kind);
    size_t text_size = 0;
    for (uint32_t left = dcl_stream_count(stream); left > 0; left--) {
        dcl_text start = stream->rest;
        dcl_stored_record record = dcl_record_read(scratch, stream, &saved->layout, &text_size);
        if (is_new_name(document, stream, record.name)) {
            dcl_name_set_add(arena, &document->saved, record.name);
            DCL_PUSH(arena, saved->records, start);
            note_record(arena, saved, &record);
        } else if (record.name.length > 0) {
            dcl_table_add(arena, &saved->repeated, record.name, 0);
        }
        dcl_arena_reset(scratch);
    }
    if (kind == DCL_KIND_ITEM) /* the types of ammunition */
        dcl_stream_skip_strings(stream, dcl_stream_count(stream));
    if (stream->rest.length > 0)
        dcl_stream_damaged(stream);
    stream->is_rereading = true;
    dcl_arena_free(scratch);
    document->contents = saved;
}

dcl_stored_record dcl_saved_record(dcl_arena *arena, const dcl_document *document, uint32_t index)
{
    dcl_stream stream = document->contents->stream;
    stream.rest = document->contents->records.items[index];
    dcl_stored_record record =
        dcl_record_read(arena, &stream, &document->contents->layout, &(size_t){0});
    record.is_saved = true;
    return record;
}

bool dcl_saved_takes_every_class(const dcl_database *database, const dcl_file_record *race)
{
    const dcl_saved *saved = database->document->contents;
    return saved && dcl_table_has(&saved->open_races, race->name);
}
