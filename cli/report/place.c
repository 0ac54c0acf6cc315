#include "report/place.h"

static char *decode_part(encoding *code_page, dcl_text line, size_t start, size_t end,
                         size_t *length)
{
    return encoding_decode(code_page, (dcl_text){line.bytes + start, end - start}, length);
}

static void mark_cut(char **part, size_t *length, bool at_start)
{
    static const char dots[3] = "...";
    *part = reallocate(*part, *length + sizeof dots);
    if (at_start)
        memmove(*part + sizeof dots, *part, *length);
    memcpy(*part + (at_start ? 0 : *length), dots, sizeof dots);
    *length += sizeof dots;
}

/* Shows at most a screenful of `line` around `marked`, a span in it. */
static excerpt *excerpt_new(encoding *code_page, dcl_text line, dcl_span marked)
{
    enum { WHOLE = 130, BEFORE = 40 };
    size_t start = line.length > WHOLE && marked.start > WHOLE - BEFORE ? marked.start - BEFORE : 0;
    start = dcl_code_page_letter_start(code_page, line, start);
    size_t end = dcl_code_page_letter_start(code_page, line, start + WHOLE);
    size_t bounds[] = {start, marked.start, marked.end < end ? marked.end : end, end};
    excerpt *made = allocate(sizeof *made);
    for (size_t i = 0; i < COUNT(made->parts); i++)
        made->parts[i] = decode_part(code_page, line, bounds[i], bounds[i + 1], &made->lengths[i]);
    if (start > 0)
        mark_cut(&made->parts[0], &made->lengths[0], true);
    if (end < line.length)
        mark_cut(&made->parts[2], &made->lengths[2], false);
    return made;
}

void place_free(report_place *place)
{
    excerpt *source = place->source;
    for (size_t i = 0; source && i < COUNT(source->parts); i++)
        free(source->parts[i]);
    free(source);
}

static bool has_one_byte_characters(const encoding *code_page)
{
    return strcmp(code_page->name, DEFAULT_ENCODING) == 0 || strcmp(code_page->name, "cp437") == 0;
}

/* Columns count characters, and in some code pages a character takes two bytes. */
static dcl_position locate(column_memo *memo, const char *file, const dcl_document *document,
                           uint32_t offset, encoding *code_page)
{
    dcl_position position = dcl_document_locate(document, offset, DCL_UNIT_BYTE);
    if (has_one_byte_characters(code_page))
        return position;
    uint32_t line_start = offset - (position.column - 1);
    if (memo->file != file || memo->line_start != line_start || memo->offset > offset) {
        memo->file = file;
        memo->line_start = memo->offset = line_start;
        memo->column = 1;
    }
    dcl_text between = {dcl_document_source(document)->content.bytes + memo->offset,
                        offset - memo->offset};
    memo->column += (uint32_t)encoding_count_characters(code_page, between);
    memo->offset = offset;
    return (dcl_position){position.line, memo->column};
}

report_place place_of(column_memo *memo, const char *file, dcl_location location,
                      encoding *code_page, bool has_source)
{
    const dcl_source *source = dcl_document_source(location.document);
    dcl_position start = locate(memo, file, location.document, location.span.start, code_page);
    dcl_position end = locate(memo, file, location.document, location.span.end, code_page);
    report_place place = {file, start.line, start.column, end.line, .end_column = end.column};
    const dcl_level_reference *in_level = dcl_location_level_reference(location);
    if (in_level) {
        const dcl_site *site = in_level->site;
        place = (report_place){
            file, site->line, 1, site->line, 1, .event = *site, .listed_at = location.span.start};
        place.event.words = place.event.character.bytes = NULL;
    }
    if (has_source && (!in_level || in_level->sort == DCL_LEVEL_SCRIPT)) {
        dcl_span line = dcl_document_line(location.document, start.line);
        uint32_t first = location.span.start < line.end ? location.span.start : line.end;
        uint32_t last = location.span.end < line.end ? location.span.end : line.end;
        place.source = excerpt_new(
            code_page, (dcl_text){source->content.bytes + line.start, line.end - line.start},
            (dcl_span){first - line.start, last - line.start});
        uint32_t top = in_level ? in_level->location.span.start : 0;
        place.source->line =
            start.line + 1 - dcl_document_locate(location.document, top, DCL_UNIT_BYTE).line;
    }
    return place;
}

report_place place_of_bytes(const char *file, game_bytes bytes)
{
    uint32_t end_column = bytes.column + (bytes.span.end - bytes.span.start);
    return (report_place){file,         bytes.record, bytes.column,
                          bytes.record, end_column,   .bytes = bytes};
}
