/* Reads the special-ability database, where one bad entry discards the rest of its record. */
#include "model/reader.h"
#include "syntax/entry.h"
#include "syntax/line.h"

static uint8_t sort_of(dcl_text key)
{
    char closing = dcl_entry_closing_bracket(key);
    if (key.length == 0 || (closing && (key.length < 3 || key.bytes[key.length - 1] != closing)))
        return DCL_NO_KEY;
    if (dcl_text_equal(dcl_entry_bare_key(key), DCL_TEXT("name")))
        return DCL_ENTRY_NAME;
    return closing == ']'   ? DCL_ENTRY_SCRIPT
           : closing == ')' ? DCL_ENTRY_VARIABLE
           : closing == '>' ? DCL_ENTRY_TABLE
                            : DCL_ENTRY_CONSTANT;
}

static bool has_failed(const dcl_reader *reader)
{
    const dcl_database *database = reader->database;
    return database->fields.count > reader->record.first_field &&
           database->fields.items[database->fields.count - 1].rejected;
}

static void add_name(dcl_reader *reader, dcl_entry entry)
{
    dcl_reader_add_field(reader, entry.value, DCL_ENTRY_NAME);
    dcl_reader_set_name(reader, dcl_entry_join(reader->database->arena, entry.value));
}

/* The rest of a script that has lost a `-` passes for a constant if it happens to hold an `=`. */
static bool may_go_on_script(const dcl_reader *reader, dcl_entry entry)
{
    const dcl_database *database = reader->database;
    return database->fields.count - reader->record.first_field > 1 &&
           database->fields.items[database->fields.count - 2].key == DCL_ENTRY_SCRIPT &&
           dcl_text_has(DCL_TEXT("-${}"), entry.key.bytes[0]);
}

static void read_entry(dcl_reader *reader, dcl_entry entry)
{
    uint8_t sort = sort_of(entry.key);
    if (!entry.has_equals || sort == DCL_NO_KEY) {
        dcl_reader_add_inert(reader, entry.whole,
                             entry.has_equals ? DCL_FAULT_BAD_ENTRY_KEY : DCL_FAULT_NO_EQUALS,
                             DCL_NO_KEY);
        return;
    }
    if (sort == DCL_ENTRY_NAME)
        add_name(reader, entry);
    else
        dcl_reader_add_field(reader, entry.value, sort);

    /* In a script `//` is a real comment, and designers park old scripts in constants. */
    bool is_script = sort == DCL_ENTRY_SCRIPT || entry.line_count > 1 ||
                     may_go_on_script(reader, entry) ||
                     (sort != DCL_ENTRY_NAME && dcl_text_has(entry.value, ';'));
    size_t remark = is_script ? entry.value.length : dcl_line_find_remark(entry.value);
    dcl_text invisible = dcl_text_invisible_edge(entry.value);
    if (remark < entry.value.length)
        dcl_reader_add_fault(reader, DCL_FAULT_REMARK, dcl_text_from(entry.value, remark), 0);
    else if (sort == DCL_ENTRY_NAME && !is_script && invisible.length > 0)
        dcl_reader_add_fault(reader, DCL_FAULT_INVISIBLE, invisible, 0);
}

/* A comment of the file would cut a script, so inside one dclint reads the script's own. */
static void read_script_comments(dcl_reader *reader, dcl_entry entry, uint32_t first)
{
    if (dcl_text_at(entry.key, 0) != '[' || !dcl_text_has(entry.value, ':'))
        return;
    for (uint32_t i = 0; i < entry.line_count; i++) {
        dcl_text line = dcl_document_line_text(reader->document, first + i);
        dcl_text comment = dcl_text_has(line, ':') ? dcl_entry_script_comment(line) : DCL_TEXT("");
        if (comment.length > 0 && dcl_comment_directive(comment).bytes)
            DCL_PUSH(reader->database->arena, reader->database->directives, reader->line + i);
    }
}

static void read_skipped(dcl_reader *reader, dcl_text text, dcl_entry entry)
{
    if (dcl_line_classify(text) == DCL_LINE_COMMENT) {
        dcl_reader_add_comment(reader, text);
    } else if (dcl_line_meant_delimiter(text) == DCL_LINE_BEGIN) {
        dcl_reader_open(reader, true, true);
    } else if (entry.has_equals && sort_of(entry.key) == DCL_ENTRY_NAME) {
        if (reader->state == DCL_BETWEEN_RECORDS)
            dcl_reader_open(reader, true, false);
        if (reader->record.name.length == 0)
            add_name(reader, entry);
    }
}

uint32_t dcl_reader_read_entry(dcl_reader *reader, uint32_t line)
{
    dcl_text text = dcl_reader_line_text(reader, line);
    if (dcl_line_classify(text) == DCL_LINE_BEGIN) {
        bool is_exact = text.length == DCL_BEGIN.length && dcl_text_starts(text, DCL_BEGIN);
        dcl_reader_open(reader, !is_exact, true);
        if (!is_exact)
            dcl_reader_add_inert(reader, text, DCL_FAULT_BAD_BEGIN, DCL_NO_KEY);
        return 1;
    }
    if (dcl_text_starts(text, DCL_ENTRY_COMMENT)) {
        dcl_reader_add_comment(reader, text);
        return 1;
    }

    dcl_entry entry = dcl_entry_read(reader->document, line);
    if (dcl_text_starts(text, DCL_END)) {
        dcl_reader_finish(reader, true);
        if (dcl_text_search(text, DCL_BEGIN) < text.length)
            dcl_reader_open(reader, true, true);
    } else if (reader->state != DCL_IN_RECORD) {
        read_skipped(reader, text, entry);
    } else if (entry.whole.length > 0) {
        if (!has_failed(reader))
            read_entry(reader, entry);
        read_script_comments(reader, entry, line);
        reader->record.last_line = reader->line + entry.line_count - 1;
    }
    return entry.line_count;
}
