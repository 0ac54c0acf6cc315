#include "syntax/document.h"

/* Notes the unusual bytes and counts the lines. It has no branches, so that compilers vectorise it.
 */
static uint32_t survey(dcl_document *document)
{
    enum { STRETCH = 240 }; /* short enough for a count to fit in a byte */
    const unsigned char *bytes = (const unsigned char *)document->source.content.bytes;
    size_t length = document->source.content.length;
    if (length == 0)
        return 0;

    unsigned char last = bytes[length - 1];
    unsigned char lone_cr = last == '\r', lowest = last, highest = last;
    uint32_t lines = 1;
    for (size_t start = 0; start < length - 1; start += STRETCH) {
        size_t end = start + STRETCH < length - 1 ? start + STRETCH : length - 1;
        unsigned char endings = 0;
        for (size_t i = start; i < end; i++) {
            unsigned char lone = (bytes[i] == '\r') & (bytes[i + 1] != '\n');
            endings = (unsigned char)(endings + ((bytes[i] == '\n') | lone));
            lone_cr |= lone;
            lowest = bytes[i] < lowest ? bytes[i] : lowest;
            highest = bytes[i] > highest ? bytes[i] : highest;
        }
        lines += endings;
    }
    document->has_lone_cr = lone_cr;
    document->has_nul = lowest == 0;
    document->has_non_ascii = highest >= 0x80;
    return lines;
}

static void add_line(dcl_document *document, size_t end)
{
    document->line_starts[++document->line_count] = (uint32_t)end;
    if (end - document->line_starts[document->line_count - 1] > DCL_MAX_LINE_LENGTH &&
        dcl_document_line_text(document, document->line_count - 1).length > DCL_MAX_LINE_LENGTH)
        dcl_fail(dcl_arena_heap(document->arena), DCL_OVER_LIMIT,
                 "line %u is longer than the line length limit of %d MiB",
                 (unsigned)document->line_count, DCL_MAX_LINE_LENGTH >> 20);
}

/* The editor garbles a lone CR. Here it ends a line, as it was meant to, and a rule reports it. */
static void split_at_lone_crs(dcl_document *document, size_t start, size_t end)
{
    const char *bytes = document->source.content.bytes;
    size_t content_end = end - 1;
    while (bytes[end - 1] == '\n' && content_end > start && bytes[content_end - 1] == '\r')
        content_end--;
    for (size_t i = start; i < content_end; i++)
        if (bytes[i] == '\r')
            add_line(document, i + 1);
}

static void split_lines(dcl_document *document)
{
    dcl_text content = document->source.content;
    document->line_starts =
        dcl_arena_raw(document->arena, (size_t)survey(document) + 1, sizeof(uint32_t));
    document->line_starts[0] = 0;
    for (size_t start = 0, end = 0; start < content.length; start = end) {
        end = start + dcl_text_find(dcl_text_from(content, start), '\n');
        end += end < content.length;
        if (document->has_lone_cr)
            split_at_lone_crs(document, start, end);
        add_line(document, end);
    }
}

dcl_document *dcl_document_new(dcl_heap *heap, const dcl_source *source, bool utf8)
{
    if (source->content.length > DCL_MAX_FILE_SIZE)
        dcl_fail(heap, DCL_OVER_LIMIT, "it is larger than the file size limit of %d MiB",
                 DCL_MAX_FILE_SIZE >> 20);
    dcl_arena *arena = dcl_arena_new(heap);
    dcl_document *document = DCL_NEW(arena, dcl_document, 1);
    *document = (dcl_document){.arena = arena, .source = *source, .utf8 = utf8};
    document->source.name = dcl_arena_copy(arena, dcl_text_of(source->name)).bytes;
    if (!source->borrowed || source->content.length == 0)
        document->source.content = dcl_arena_copy(arena, source->content);
    if (source->role == DCL_ROLE_SAVED)
        document->line_starts = DCL_NEW(arena, uint32_t, 1);
    else
        split_lines(document);
    return document;
}

void dcl_name_set_add(dcl_arena *arena, dcl_name_set *set, dcl_text name)
{
    if (dcl_table_add(arena, &set->table, name, set->list.count) == DCL_NONE)
        DCL_PUSH(arena, set->list, name);
}

const dcl_source *dcl_document_source(const dcl_document *document)
{
    return &document->source;
}

uint32_t dcl_document_line_at(const dcl_document *document, uint32_t offset)
{
    uint32_t low = 0, high = document->line_count;
    if (high > 0) {
        char last = document->source.content.bytes[document->source.content.length - 1];
        high -= last != '\n' && last != '\r';
    }
    while (low < high) {
        uint32_t middle = low + (high - low + 1) / 2;
        if (document->line_starts[middle] <= offset)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

dcl_position dcl_document_locate(const dcl_document *document, uint32_t offset, dcl_unit unit)
{
    dcl_text content = document->source.content;
    if (offset > content.length)
        offset = (uint32_t)content.length;
    uint32_t line = dcl_document_line_at(document, offset);
    uint32_t start = document->line_starts[line];
    if (unit == DCL_UNIT_BYTE || !document->utf8)
        return (dcl_position){line + 1, offset - start + 1};

    uint32_t column = 1;
    for (size_t at = start; at < offset; column++) {
        size_t length = dcl_text_utf8_length(dcl_text_from(content, at));
        column += unit == DCL_UNIT_UTF16 && length == 4;
        at += length ? length : 1;
    }
    return (dcl_position){line + 1, column};
}

dcl_span dcl_document_line(const dcl_document *document, uint32_t line)
{
    uint32_t end = (uint32_t)document->source.content.length;
    if (line == 0 || line > document->line_count)
        return (dcl_span){end, end};
    return dcl_document_place(document, dcl_document_line_text(document, line - 1)).span;
}

dcl_location dcl_document_place(const dcl_document *document, dcl_text part)
{
    uint32_t start = (uint32_t)dcl_text_offset(document->source.content, part);
    return (dcl_location){document, {start, start + (uint32_t)part.length}};
}

dcl_text dcl_location_text(dcl_location location)
{
    return dcl_text_slice(location.document->source.content, location.span.start,
                          location.span.end);
}

dcl_location dcl_location_whole_line(dcl_location location)
{
    const dcl_document *document = location.document;
    uint32_t line = dcl_document_line_at(document, location.span.start);
    uint32_t next = line + (line < document->line_count);
    return (dcl_location){document, {document->line_starts[line], document->line_starts[next]}};
}

int dcl_document_name_order(const char *a, const char *b)
{
    size_t i = 0;
    while (a[i] && dcl_to_upper(a[i]) == dcl_to_upper(b[i]))
        i++;
    int order = (unsigned char)dcl_to_upper(a[i]) - (unsigned char)dcl_to_upper(b[i]);
    return order ? order : strcmp(a, b);
}

int dcl_location_order(dcl_location a, dcl_location b)
{
    if (a.document != b.document)
        return dcl_document_name_order(a.document->source.name, b.document->source.name);
    return (a.span.start > b.span.start) - (a.span.start < b.span.start);
}

const char *dcl_document_newline(const dcl_document *document)
{
    dcl_text content = document->source.content;
    if (document->line_count == 0)
        return "\r\n";
    dcl_text first = dcl_document_line_text(document, 0);
    return dcl_text_at(content, first.length) == '\n' ? "\n" : "\r\n";
}
