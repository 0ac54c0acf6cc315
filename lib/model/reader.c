/* Replays the import: finds the header, feeds the lines to a dialect, and settles each record. */
#include "model/reader.h"

static dcl_fate fate_of(dcl_reader *reader, dcl_file_record *record)
{
    dcl_database *database = reader->database;
    bool last_wins = database->kind == DCL_KIND_SPECIAL_ABILITY;
    bool is_template =
        database->kind == DCL_KIND_ITEM
            ? reader->has_template_id
            : !last_wins && dcl_text_equal_any_case(record->name, DCL_TEXT("template"));
    if (reader->state == DCL_IN_LOST_RECORD)
        return DCL_FATE_LOST;
    if (is_template)
        return DCL_FATE_TEMPLATE;
    if (record->name.length == 0)
        return DCL_FATE_NAMELESS;

    record->namesake = dcl_table_get(&database->stored, record->name);
    if (record->namesake != DCL_NONE && !last_wins)
        return DCL_FATE_DUPLICATE;
    if (record->namesake != DCL_NONE)
        database->records.items[record->namesake].fate = DCL_FATE_DUPLICATE;
    else if (database->stored.count >= dcl_database_record_limit(database))
        return DCL_FATE_SURPLUS;
    *dcl_table_place(database->arena, &database->stored, record->name) = database->records.count;
    return DCL_FATE_STORED;
}

void dcl_reader_finish(dcl_reader *reader, bool has_end)
{
    dcl_database *database = reader->database;
    dcl_file_record *record = &reader->record;
    if (reader->state == DCL_BETWEEN_RECORDS)
        return;

    record->field_count = database->fields.count - record->first_field;
    record->reference_count = database->references.count - record->first_reference;
    record->has_end = has_end;
    bool has_content = record->last_line != DCL_NONE;
    if (has_content || (record->has_begin && reader->state == DCL_IN_RECORD)) {
        if (has_end || !has_content)
            record->last_line = has_end ? reader->line : record->first_line;
        record->fate = fate_of(reader, record);
        DCL_PUSH(database->arena, database->records, *record);
    }
    reader->state = DCL_BETWEEN_RECORDS;
}

void dcl_reader_open(dcl_reader *reader, bool is_lost, bool has_begin)
{
    dcl_reader_finish(reader, false);
    reader->state = is_lost ? DCL_IN_LOST_RECORD : DCL_IN_RECORD;
    reader->has_template_id = false;
    reader->record = (dcl_file_record){.name = DCL_TEXT(""),
                                       .first_line = reader->line,
                                       .last_line = DCL_NONE,
                                       .first_field = reader->database->fields.count,
                                       .first_reference = reader->database->references.count,
                                       .first_table = reader->database->tables.count,
                                       .name_field = DCL_NONE,
                                       .namesake = DCL_NONE,
                                       .has_begin = has_begin};
    /* All that the record has may stand on the line of its damaged `\(BEGIN)`. */
    if (is_lost && has_begin && dcl_text_has(dcl_reader_line_text(reader, reader->line), '='))
        reader->record.last_line = reader->line;
}

DCL_HOT dcl_field *dcl_reader_add_field(dcl_reader *reader, dcl_text written, uint8_t key)
{
    dcl_database *database = reader->database;
    if (!reader->record.has_begin && reader->record.last_line == DCL_NONE)
        reader->record.first_line = reader->line;
    reader->record.last_line = reader->line;
    DCL_PUSH(
        database->arena, database->fields,
        (dcl_field){.bytes = written.bytes,
                    .length = (uint32_t)written.length,
                    .line = reader->line,
                    .start = (uint32_t)dcl_text_offset(reader->document->source.content, written),
                    .key = key,
                    .use = key == DCL_NO_KEY ? DCL_USE_NONE
                                             : (uint8_t)database->table->keys[key].use});
    return &database->fields.items[database->fields.count - 1];
}

void dcl_reader_add_fault(dcl_reader *reader, dcl_fault_code fault, dcl_text part, int32_t number)
{
    dcl_database *database = reader->database;
    uint32_t index = database->fields.count - 1;
    dcl_field *field = &database->fields.items[index];
    uint32_t start = (uint32_t)dcl_text_offset(dcl_field_value(field), part);
    field->fault = (uint8_t)fault;
    DCL_PUSH(database->arena, database->faults,
             (dcl_fault){index, {start, start + (uint32_t)part.length}, number});
}

void dcl_reader_add_inert(dcl_reader *reader, dcl_text line, dcl_fault_code fault, uint8_t meant)
{
    dcl_field *field = dcl_reader_add_field(reader, line, DCL_NO_KEY);
    field->key = meant;
    field->rejected = true;
    dcl_reader_add_fault(reader, fault, line, 0);
}

void dcl_reader_set_name(dcl_reader *reader, dcl_text name)
{
    dcl_file_record *record = &reader->record;
    record->is_merged |= record->name.length > 0 && !dcl_text_equal(record->name, name);
    record->name = name;
    record->name_field = reader->database->fields.count - 1;
}

void dcl_reader_add_comment(dcl_reader *reader, dcl_text comment)
{
    if (dcl_comment_directive(comment).bytes)
        DCL_PUSH(reader->database->arena, reader->database->directives, reader->line);
}

/* How many more to expect after `count` in the first lines: a little over, but one a line at most.
 */
static uint32_t still_to_come(const dcl_reader *reader, uint32_t count)
{
    uint64_t lines = reader->database->line_count - reader->line;
    uint64_t expected = count * lines / reader->line * 9 / 8;
    return (uint32_t)(expected < lines ? expected : lines);
}

/* Lists that grow side by side keep moving past each other, and leave holes as large as they are.
 */
static void make_room_for_the_rest(const dcl_reader *reader)
{
    dcl_database *all = reader->database;
    DCL_RESERVE(all->arena, all->records, still_to_come(reader, all->records.count));
    DCL_RESERVE(all->arena, all->tables, still_to_come(reader, all->tables.count));
    DCL_RESERVE(all->arena, all->references, still_to_come(reader, all->references.count));
    DCL_RESERVE(all->arena, all->fields, still_to_come(reader, all->fields.count));
}

dcl_database *dcl_database_read(dcl_heap *heap, const dcl_document *document, bool names_only)
{
    dcl_arena *arena = dcl_arena_new(heap);
    dcl_database *database = DCL_NEW(arena, dcl_database, 1);
    database->arena = arena;
    database->kind = document->source.kind;
    database->table = dcl_keys_of(database->kind);
    database->document = document;
    database->line_count = document->line_count;

    dcl_reader reader = {.database = database,
                         .scratch = dcl_arena_new(heap),
                         .names_only = names_only,
                         .document = document,
                         .line = dcl_database_find_header(database)};
    bool has_entries = database->kind == DCL_KIND_SPECIAL_ABILITY;
    if (!has_entries)
        dcl_reader_open(&reader, false, false);
    uint32_t sample_end = database->line_count / 16 + 256;
    while (reader.line < database->line_count) {
        uint32_t used = has_entries ? dcl_reader_read_entry(&reader, reader.line)
                                    : dcl_reader_read_pair(&reader, reader.line);
        reader.line += used;
        if (reader.line >= sample_end) {
            make_room_for_the_rest(&reader);
            sample_end = UINT32_MAX;
        }
    }
    dcl_reader_finish(&reader, false);
    dcl_arena_free(reader.scratch);
    return database;
}
