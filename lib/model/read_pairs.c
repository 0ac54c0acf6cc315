/* Reads the seven databases that are made of `key = value` lines. */
#include "model/decoder.h"
#include "syntax/line.h"

static uint8_t find_key(dcl_reader *reader, dcl_text key)
{
    uint8_t row = dcl_key_find_written(reader->database->table, key, reader->last_key);
    if (row != DCL_NO_KEY && row != reader->last_key)
        reader->last_key = reader->spellings[reader->last_key].successor = row;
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

/* One search serves all the lines up to the byte that it finds. */
static bool holds_byte(const dcl_reader *reader, const char **next, dcl_text text, char byte)
{
    if (!*next || *next < text.bytes) {
        dcl_text content = reader->document->source.content;
        *next = text.bytes +
                dcl_text_find(dcl_text_from(content, dcl_text_offset(content, text)), byte);
    }
    return *next < text.bytes + text.length;
}

static void add_value(dcl_reader *reader, dcl_text value, uint8_t row)
{
    dcl_field *field = dcl_reader_add_field(reader, value, row);
    if (holds_byte(reader, &reader->next_backslash, value, '\\'))
        unescape(reader, field);
    if (field->use == DCL_USE_NAME)
        dcl_reader_set_name(reader, dcl_text_unquote(dcl_field_value(field)));
    if (field->use == DCL_USE_ID_NAME)
        reader->has_template_id =
            dcl_text_equal_any_case(dcl_text_unquote(dcl_field_value(field)), DCL_TEXT("template"));
    if (reader->state == DCL_IN_RECORD)
        dcl_decode(reader, field, holds_byte(reader, &reader->next_slash, value, '/'));
}

static bool opens_with(dcl_text text, dcl_text opening)
{
    return opening.length > 0 && opening.bytes[0] == text.bytes[0] &&
           dcl_text_starts(text, opening);
}

/* Records look alike, so most lines open exactly as an earlier one did, and need no splitting. */
static bool read_as_spelt_before(dcl_reader *reader, dcl_text text)
{
    uint8_t row = reader->spellings[reader->last_key].successor;
    if (!opens_with(text, reader->spellings[row].opening)) {
        row = reader->last_key;
        if (!opens_with(text, reader->spellings[row].opening))
            return false;
    }
    dcl_text opening = reader->spellings[row].opening;
    dcl_text value = dcl_text_trim(dcl_text_from(text, opening.length));
    if (dcl_text_at(value, value.length - 1) == '\\')
        return false;
    reader->last_key = row;
    add_value(reader, value, row);
    return true;
}

/* Only `name` and `id name` are wanted, and a backslash could hide either's first letter. */
static bool may_hold_a_name(dcl_text text)
{
    char first = dcl_to_upper(dcl_text_at(dcl_text_trim_start(text), 0));
    return first == 'N' || first == 'I' || first == '\\';
}

static void read_content(dcl_reader *reader, dcl_text text)
{
    if (reader->names_only ? !may_hold_a_name(text) : read_as_spelt_before(reader, text))
        return;
    const dcl_key_table *table = reader->database->table;
    dcl_pair pair = dcl_line_split(text);
    if (!pair.has_equals) {
        dcl_reader_add_inert(reader, text, DCL_FAULT_NO_EQUALS, dcl_key_opening(table, pair.key));
        return;
    }

    dcl_text key = pair.has_escapes ? dcl_line_unescape(reader->scratch, pair.key) : pair.key;
    uint8_t row = find_key(reader, key);
    if (pair.ends_in_escape) {
        dcl_reader_add_inert(reader, text, DCL_FAULT_BAD_ESCAPE, row);
    } else if (row != DCL_NO_KEY) {
        dcl_key_use use = table->keys[row].use;
        reader->spellings[row].opening = dcl_text_slice(text, 0, dcl_text_offset(text, pair.value));
        if (!reader->names_only || use == DCL_USE_NAME || use == DCL_USE_ID_NAME)
            add_value(reader, pair.value, row);
    } else if (key.length > 0) {
        dcl_line_cut_number(&key);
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
    uint8_t row = pair.has_equals ? find_key(reader, pair.key) : DCL_NO_KEY;
    if (row == DCL_NO_KEY)
        return;
    if (reader->state == DCL_BETWEEN_RECORDS)
        dcl_reader_open(reader, true, false);
    if (reader->database->table->keys[row].use == DCL_USE_NAME && reader->record.name.length == 0)
        add_value(reader, pair.value, row);
    reader->record.last_line = reader->line;
}

uint32_t dcl_reader_read_pair(dcl_reader *reader, uint32_t line)
{
    dcl_text text = dcl_reader_line_text(reader, line);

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
