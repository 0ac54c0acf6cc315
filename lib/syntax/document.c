#include "syntax/document.h"

#include "base/utf8.h"

typedef struct {
    size_t carriage_returns;
    bool has_unusual_bytes; /* a NUL, or one that is not ASCII */
} survey;

/* It has no branches, so that compilers make it look at many bytes at once. */
static survey survey_of(dcl_text content)
{
    enum { STRETCH = 224 }; /* short enough for a count to fit in a byte */
    survey found = {0};
    unsigned char highest = 0;
    for (size_t start = 0; start < content.length; start += STRETCH) {
        const unsigned char *bytes = (const unsigned char *)content.bytes + start;
        size_t length = content.length - start < STRETCH ? content.length - start : STRETCH;
        unsigned char count = 0;
        for (size_t i = 0; i < length; i++) {
            unsigned char lowered = (unsigned char)(bytes[i] - 1);
            count = (unsigned char)(count + (bytes[i] == '\r'));
            highest = lowered > highest ? lowered : highest;
        }
        found.carriage_returns += count;
    }
    found.has_unusual_bytes = highest >= 0x7F;
    return found;
}

typedef DCL_VECTOR(uint32_t) offset_list;

/* The editor garbles a lone CR. Here it ends a line, as it was meant to, and a rule reports it. */
static void split_at_lone_crs(dcl_arena *arena, offset_list *starts, dcl_text content, size_t end)
{
    size_t start = starts->items[starts->count - 1], content_end = end - 1;
    while (content.bytes[end - 1] == '\n' && content_end > start &&
           content.bytes[content_end - 1] == '\r')
        content_end--;
    for (size_t i = start; i < content_end; i++)
        if (content.bytes[i] == '\r')
            DCL_PUSH(arena, *starts, (uint32_t)i + 1);
}

static void refuse_long_lines(const dcl_document *document)
{
    for (uint32_t line = 0; line < document->line_count; line++)
        if (document->line_starts[line + 1] - document->line_starts[line] > DCL_MAX_LINE_LENGTH &&
            dcl_document_line_text(document, line).length > DCL_MAX_LINE_LENGTH)
            dcl_fail(dcl_arena_heap(document->arena), DCL_OVER_LIMIT,
                     "line %u is longer than the line length limit of %d MiB", (unsigned)line + 1,
                     DCL_MAX_LINE_LENGTH >> 20);
}

/* Returns how many lines end in CR LF. */
static size_t split_lines(dcl_document *document)
{
    dcl_text content = document->source.content;
    offset_list starts = {0};
    DCL_PUSH(document->arena, starts, 0);
    size_t pairs = 0;
    for (size_t start = 0, end = 0; start < content.length; start = end) {
        const char *newline = memchr(content.bytes + start, '\n', content.length - start);
        end = newline ? (size_t)(newline - content.bytes) + 1 : content.length;
        pairs += newline && end - start > 1 && newline[-1] == '\r';
        if (document->has_lone_cr)
            split_at_lone_crs(document->arena, &starts, content, end);
        DCL_PUSH(document->arena, starts, (uint32_t)end);
    }
    document->line_starts = starts.items;
    document->line_count = starts.count - 1;
    return pairs;
}

static void note_encodings(dcl_document *document)
{
    for (uint32_t line = 0; line < document->line_count; line++) {
        dcl_text text = dcl_document_line_text(document, line);
        if (!dcl_text_is_ascii(text))
            *(dcl_text_find_utf8(text).bytes ? &document->has_utf8_lines
                                             : &document->has_code_page_lines) = true;
    }
}

static void read_lines(dcl_document *document)
{
    dcl_text content = document->source.content;
    survey found = survey_of(content);
    document->has_unusual_bytes = found.has_unusual_bytes;
    document->has_nul = found.has_unusual_bytes && dcl_text_has(content, '\0');
    if (split_lines(document) < found.carriage_returns) {
        document->has_lone_cr = true;
        split_lines(document);
    }
    refuse_long_lines(document);
    if (found.has_unusual_bytes)
        note_encodings(document);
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
        read_lines(document);
    return document;
}

dcl_document *dcl_document_derive(dcl_arena *arena, const dcl_document *from, dcl_text text)
{
    dcl_document *document = DCL_NEW(arena, dcl_document, 1);
    *document = (dcl_document){
        .arena = arena, .source = from->source, .utf8 = from->utf8, .contents = from->contents};
    document->source.content = text;
    read_lines(document);
    return document;
}

uint32_t dcl_name_set_add(dcl_arena *arena, dcl_name_set *set, dcl_text name)
{
    uint32_t known = dcl_table_add(arena, &set->table, name, set->list.count);
    if (known != DCL_NONE)
        return known;
    DCL_PUSH(arena, set->list, name);
    return set->list.count - 1;
}

const dcl_source *dcl_document_source(const dcl_document *document)
{
    return &document->source;
}

uint32_t dcl_document_line_at(const dcl_document *document, uint32_t offset)
{
    uint32_t last_line = document->line_count;
    if (last_line > 0) {
        char last = document->source.content.bytes[document->source.content.length - 1];
        last_line -= last != '\n' && last != '\r';
    }
    DCL_BISECT(line, last_line, document->line_starts[line + 1] <= offset);
    return line;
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
        size_t length = dcl_utf8_first(dcl_text_from(content, at)).length;
        column += unit == DCL_UNIT_UTF16 && length == 4;
        at += length;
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
    while (a[i] && (a[i] == b[i] || dcl_to_upper(a[i]) == dcl_to_upper(b[i])))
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
