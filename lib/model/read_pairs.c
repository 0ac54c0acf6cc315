/* Reads the seven databases that are made of `key = value` lines. */
#include "model/decoder.h"
#include "syntax/line.h"

static uint8_t find_key(dcl_reader *reader, dcl_text *key)
{
    const dcl_key_table *table = reader->database->table;
    uint8_t row = dcl_key_find(table, *key, reader->last_key);
    if (row == DCL_NO_KEY && dcl_line_cut_number(key) > 0)
        row = dcl_key_find(table, *key, reader->last_key);
    if (row != DCL_NO_KEY)
        reader->last_key = row;
    return row;
}

static void unescape(dcl_reader *reader, dcl_field *field)
{
    dcl_database *database = reader->database;
    dcl_text written = dcl_field_value(field);
    uint32_t dropped = 0;
    for (uint32_t i = 0; i < written.length; i++) {
        if (written.bytes[i] == '\\') {
            DCL_PUSH(database->arena, database->escapes,
                     (dcl_escape){database->fields.count - 1, i - dropped});
            dropped++;
            i++;
        }
    }
    dcl_text plain = dcl_line_unescape(database->arena, written);
    field->bytes = plain.bytes;
    field->length = (uint32_t)plain.length;
    field->has_escapes = dropped > 0;
}

static void add_value(dcl_reader *reader, dcl_pair pair, uint8_t row)
{
    dcl_field *field = dcl_reader_add_field(reader, pair.value, row);
    if (pair.has_escapes)
        unescape(reader, field);
    dcl_key_use use = dcl_field_use(reader->database, field);
    if (use == DCL_USE_NAME)
        dcl_reader_set_name(reader, dcl_text_unquote(dcl_field_value(field)));
    if (use == DCL_USE_ID_NAME)
        reader->has_template_id =
            dcl_text_equal_any_case(dcl_text_unquote(dcl_field_value(field)), DCL_TEXT("template"));
    if (reader->state == DCL_IN_RECORD)
        dcl_decode(reader, field);
}

/* Only `name` and `id name` are wanted, and a backslash could hide either's first letter. */
static bool may_hold_a_name(dcl_text text)
{
    char first = dcl_to_upper(dcl_text_at(dcl_text_trim_start(text), 0));
    return first == 'N' || first == 'I' || first == '\\';
}

static void read_content(dcl_reader *reader, dcl_text text)
{
    if (reader->names_only && !may_hold_a_name(text))
        return;
    const dcl_key_table *table = reader->database->table;
    dcl_pair pair = dcl_line_split(text);
    if (!pair.has_equals) {
        dcl_reader_add_inert(reader, text, DCL_FAULT_NO_EQUALS, dcl_key_opening(table, pair.key));
        return;
    }

    dcl_text key = pair.has_escapes ? dcl_line_unescape(reader->scratch, pair.key) : pair.key;
    uint8_t row = find_key(reader, &key);
    if (pair.ends_in_escape) {
        dcl_reader_add_inert(reader, text, DCL_FAULT_BAD_ESCAPE, row);
    } else if (row != DCL_NO_KEY) {
        dcl_key_use use = table->keys[row].use;
        if (!reader->names_only || use == DCL_USE_NAME || use == DCL_USE_ID_NAME)
            add_value(reader, pair, row);
    } else if (key.length > 0) {
        bool is_comment = dcl_line_classify(key) == DCL_LINE_COMMENT || key.bytes[0] == '#' ||
                          key.bytes[0] == ';';
        dcl_reader_add_inert(reader, text, DCL_FAULT_UNKNOWN_KEY,
                             is_comment ? DCL_NO_KEY : dcl_key_guess(table, key));
    }
}

/* The editor skips this line. If it has a known key, a record is being lost. */
static void read_skipped(dcl_reader *reader, dcl_text text)
{
    dcl_line_type meant = dcl_line_meant_delimiter(text);
    if (meant == DCL_LINE_BEGIN)
        dcl_reader_open(reader, true, true);
    if (meant == DCL_LINE_END)
        dcl_reader_finish(reader, true);

    dcl_pair pair = dcl_line_split(text);
    uint8_t row = pair.has_equals ? find_key(reader, &pair.key) : DCL_NO_KEY;
    if (row == DCL_NO_KEY)
        return;
    if (reader->state == DCL_BETWEEN_RECORDS)
        dcl_reader_open(reader, true, false);
    if (reader->database->table->keys[row].use == DCL_USE_NAME && reader->block.name.length == 0)
        add_value(reader, pair, row);
    reader->block.last_line = reader->line;
}

uint32_t dcl_reader_read_pair(dcl_reader *reader, uint32_t line)
{
    dcl_text text = dcl_document_line_text(reader->document, line);
    if (reader->line == 0 && dcl_text_starts(text, DCL_BYTE_ORDER_MARK))
        text = dcl_text_from(text, DCL_BYTE_ORDER_MARK.length);

    switch (dcl_line_classify(text)) {
    case DCL_LINE_BEGIN:
        dcl_reader_open(reader, false, true);
        break;
    case DCL_LINE_END:
        dcl_reader_finish(reader, true);
        if (dcl_text_search(text, DCL_BEGIN) < text.length)
            dcl_reader_open(reader, true, true);
        break;
    case DCL_LINE_COMMENT:
        dcl_reader_add_comment(reader, text);
        break;
    case DCL_LINE_CONTENT:
        if (reader->state == DCL_IN_RECORD)
            read_content(reader, text);
        else
            read_skipped(reader, text);
        break;
    case DCL_LINE_BLANK:
        break;
    }
    return 1;
}
