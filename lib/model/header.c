/* What the top of a file says that it is, and whether the rest bears that out. */
#include "model/reader.h"

#include "syntax/foreign.h"

static dcl_text line_text(const dcl_database *database, uint32_t line)
{
    return dcl_location_text(dcl_database_line(database, line));
}

static bool is_header(const dcl_database *database, uint32_t line)
{
    return dcl_kind_of_line(line_text(database, line)) == database->kind;
}

static bool opens_fragment(const dcl_database *database, uint32_t line)
{
    return dcl_location_in_file(dcl_database_line(database, line)).span.start == 0;
}

static bool has_header_fragment(const dcl_database *database)
{
    for (uint32_t i = 1; i < database->document->piece_count; i++)
        if (dcl_kind_from_header(database->document->pieces[i].file->source.content))
            return true;
    return false;
}

/* Returns the first line to read. What stands above a misplaced header is that one fault's. */
static uint32_t find_header(dcl_database *database)
{
    enum { LINES_SEARCHED = 20 };
    database->header = DCL_HEADER_MISSING;
    const dcl_document *document = database->document;
    for (uint32_t i = 0; i < dcl_document_piece_count(document); i++) {
        dcl_piece piece = dcl_document_piece(document, i);
        if (dcl_text_is_utf16(piece.file->source.content)) {
            database->header = DCL_HEADER_UTF16;
            database->header_line = dcl_document_line_at(document, piece.span.start);
            return database->line_count;
        }
    }

    const dcl_foreign_format *format = dcl_foreign_format_of(document->source.content);
    if (format && !has_header_fragment(database)) {
        database->header = DCL_HEADER_FOREIGN;
        /* Without an opening it is read like any file with no header: see finding_in_database(). */
        return format->opening ? database->line_count : 0;
    }

    dcl_text first = line_text(database, 0);
    if (dcl_text_equal(first, dcl_text_of(dcl_kind_describe(database->kind)->header))) {
        database->header = DCL_HEADER_EXACT;
        return 1;
    }
    bool has_passed_a_record = false;
    for (uint32_t line = 0; line < database->line_count; line++) {
        if ((line < LINES_SEARCHED || opens_fragment(database, line)) &&
            is_header(database, line)) {
            database->header = DCL_HEADER_DAMAGED;
            database->header_line = line;
            return has_passed_a_record ? 0 : line + 1;
        }
        dcl_text text = line_text(database, line);
        has_passed_a_record |= dcl_line_classify(text) == DCL_LINE_BEGIN;
    }
    if (dcl_kind_of_line(first) == DCL_KIND_NONE)
        return 0;
    database->header = DCL_HEADER_OTHER_KIND;
    return 1;
}

/* Whether a line is one that a database of this kind might hold. */
static bool suits(dcl_kind kind, dcl_text line)
{
    dcl_pair pair = dcl_line_split(line);
    bool is_script = kind == DCL_KIND_SPECIAL_ABILITY && dcl_text_at(line, 0) == '[';
    return pair.has_equals &&
           (is_script || dcl_key_find_written(dcl_keys_of(kind), pair.key, 0) != DCL_NO_KEY);
}

/* Other languages have their `begin` and their `name =` too, but not much more in common. */
static bool looks_like_records(const dcl_database *database)
{
    int64_t lead = 0;
    for (uint32_t line = 0; line < database->line_count; line++) {
        dcl_text text = dcl_text_without_mark(line_text(database, line));
        if (dcl_text_search(text, DCL_TEXT("\\(")) < text.length &&
            dcl_line_meant_delimiter(text) != DCL_LINE_CONTENT)
            return true;
        /* A dash may as well open a line of a list as one of a script. */
        if (dcl_line_classify(text) == DCL_LINE_CONTENT && dcl_text_at(text, 0) != '-')
            lead += suits(database->kind, text) ? 1 : -1;
    }
    return lead > 0;
}

/* Whether it is the header that is wrong, and not the file's name. */
static bool is_of_its_own_kind(const dcl_database *database)
{
    dcl_kind other = dcl_kind_of_line(line_text(database, 0));
    int64_t lead = 0;
    for (uint32_t line = 1; line < database->line_count; line++) {
        dcl_text text = line_text(database, line);
        lead += suits(database->kind, text) - suits(other, text);
    }
    return lead >= 0;
}

static bool is_legible(const dcl_database *database)
{
    switch (database->header) {
    case DCL_HEADER_MISSING:
        return looks_like_records(database);
    case DCL_HEADER_OTHER_KIND:
        return is_of_its_own_kind(database);
    default:
        return database->header == DCL_HEADER_EXACT || database->header == DCL_HEADER_DAMAGED;
    }
}

uint32_t dcl_database_find_header(dcl_database *database)
{
    uint32_t first = find_header(database);
    database->is_legible = is_legible(database);
    return first;
}
