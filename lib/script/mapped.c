#include "script/mapped.h"

/* The text keeps its length, so it needs no anchors. */
static void break_at_dashes(dcl_buffer *text, dcl_text written)
{
    dcl_text copy = dcl_buffer_text(text);
    for (size_t at = 1; at < copy.length; at++) {
        at += dcl_text_find(dcl_text_from(copy, at), '-');
        if (at < copy.length && dcl_is_line_break(written.bytes[at - 1]))
            text->items[at] = '\n';
    }
}

typedef struct {
    dcl_arena *arena;
    dcl_mapped_text *mapped;
    dcl_buffer text;
} builder;

static void add_anchor(builder *b, size_t written)
{
    DCL_PUSH(b->arena, b->mapped->anchors,
             (dcl_anchor){b->text.count, b->mapped->written.span.start + (uint32_t)written});
}

static void add_break(builder *b, size_t written)
{
    DCL_PUSH(b->arena, b->text, '\n');
    add_anchor(b, written);
}

static void rewrite(builder *b, dcl_text written, bool breaks_braces)
{
    bool closes_block = false;
    for (size_t at = 0; at < written.length; at++) {
        size_t start = at;
        at += written.bytes[at] == '\\' && at + 1 < written.length;
        char c = written.bytes[at];
        bool ends_line = breaks_braces && (c == '{' || closes_block);
        closes_block = breaks_braces && c == '}' &&
                       dcl_text_at(written, at + 1 + (dcl_text_at(written, at + 1) == '\\')) == ';';
        if (closes_block || (breaks_braces && c == '{'))
            add_break(b, start);
        DCL_PUSH(b->arena, b->text, c);
        if (at > start)
            add_anchor(b, at + 1);
        if (ends_line)
            add_break(b, at + 1);
    }
}

dcl_mapped_text dcl_mapped_new(dcl_arena *arena, dcl_location written, unsigned changes,
                               dcl_text ending)
{
    enum { ROOM_FOR_BREAKS = 32 };
    dcl_mapped_text mapped = {.written = written};
    builder b = {arena, &mapped, {0}};
    dcl_text text = dcl_location_text(written);
    DCL_RESERVE(arena, b.text, text.length + ending.length + ROOM_FOR_BREAKS);
    bool breaks_braces =
        (changes & DCL_MAP_BRACES) && (dcl_text_has(text, '{') || dcl_text_has(text, '}'));
    if (breaks_braces || ((changes & DCL_MAP_ESCAPES) && dcl_text_has(text, '\\')))
        rewrite(&b, text, breaks_braces);
    else
        dcl_buffer_add(arena, &b.text, text);
    if (changes & DCL_MAP_DASHES)
        break_at_dashes(&b.text, text);

    size_t length = b.text.count;
    dcl_buffer_add(arena, &b.text, ending);
    DCL_PUSH(arena, b.text, '\0');
    mapped.text = (dcl_text){b.text.items, length};
    return mapped;
}

/* The last anchor at or before an offset of the text, or of the document. */
static dcl_anchor anchor_before(const dcl_mapped_text *mapped, uint32_t wanted, bool is_written)
{
    const dcl_anchor *all = mapped->anchors.items;
    DCL_BISECT(at, mapped->anchors.count,
               (is_written ? all[at].written : all[at].offset) <= wanted);
    return at ? all[at - 1] : (dcl_anchor){0, mapped->written.span.start};
}

static uint32_t written_at(const dcl_mapped_text *mapped, uint32_t offset)
{
    if (offset >= mapped->text.length)
        return mapped->written.span.end;
    dcl_anchor anchor = anchor_before(mapped, offset, false);
    return anchor.written + (offset - anchor.offset);
}

dcl_location dcl_mapped_place(const dcl_mapped_text *mapped, dcl_span span)
{
    return (dcl_location){mapped->written.document,
                          {written_at(mapped, span.start), written_at(mapped, span.end)}};
}

uint32_t dcl_mapped_offset(const dcl_mapped_text *mapped, uint32_t written)
{
    if (written < mapped->written.span.start)
        return 0;
    if (written > mapped->written.span.end)
        return (uint32_t)mapped->text.length + 1;
    dcl_anchor anchor = anchor_before(mapped, written, true);
    return anchor.offset + (written - anchor.written);
}
