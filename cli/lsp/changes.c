/*
 * Replace All sends thousands of edits, in order from the top or from the bottom. So the text is
 * held open at the line of the last edit, and each costs only the distance from there.
 */
#include "lsp/changes.h"

#include "lsp/message.h"

typedef struct {
    char *bytes;
    size_t size;       /* without the NUL that follows */
    size_t start, end; /* of the gap */
    size_t line;       /* the one that starts after the gap */
} gapped_text;

static dcl_text after_gap(const gapped_text *text)
{
    return (dcl_text){text->bytes + text->end, text->size - text->end};
}

static void move_gap_forward(gapped_text *text, size_t length)
{
    memmove(text->bytes + text->start, text->bytes + text->end, length);
    text->start += length;
    text->end += length;
}

/* Or to the last line, if there are too few. */
static void move_gap_to_line(gapped_text *text, size_t line)
{
    size_t start = text->start, passed = 0;
    for (; text->line > line; text->line--)
        start = position_previous_line((dcl_text){text->bytes, text->start}, start);
    text->end -= text->start - start;
    memmove(text->bytes + text->end, text->bytes + start, text->start - start);
    text->start = start;

    for (size_t at = 0; text->line < line && position_next_line(after_gap(text), &at); text->line++)
        passed = at;
    move_gap_forward(text, passed);
}

static void widen_gap(gapped_text *text, size_t wanted)
{
    if (text->end - text->start >= wanted)
        return;
    size_t more = wanted + text->size / 8;
    char *bytes = allocate(text->size + more + 1);
    memcpy(bytes, text->bytes, text->start);
    memcpy(bytes + text->end + more, text->bytes + text->end, text->size - text->end + 1);
    free(text->bytes);
    *text = (gapped_text){bytes, text->size + more, text->start, text->end + more, text->line};
}

static size_t find_after_gap(const gapped_text *text, position wanted, dcl_unit unit)
{
    wanted.line -= text->line;
    return position_find(after_gap(text), wanted, unit);
}

static void apply(gapped_text *text, const json_t *change, dcl_unit unit)
{
    dcl_text added = json_text(json_at(change, "text"));
    position first = {0}, last = {SIZE_MAX, 0};
    if (!added.bytes || (json_is_object(json_at(change, "range")) &&
                         !(position_read(json_at(change, "range.start"), &first) &&
                           position_read(json_at(change, "range.end"), &last))))
        return;
    move_gap_to_line(text, first.line < last.line ? first.line : last.line);
    size_t start = find_after_gap(text, first, unit), end = find_after_gap(text, last, unit);
    if (start > end)
        return;

    widen_gap(text, added.length);
    char *rest = text->bytes + text->end;
    memmove(rest + end - added.length - start, rest, start);
    memcpy(rest + end - added.length, added.bytes, added.length);
    text->end = text->end + end - added.length - start;
    /* A lone CR and an LF that now follows it end one line. */
    if (text->start > 0 && text->bytes[text->start - 1] == '\r' && text->bytes[text->end] == '\n')
        move_gap_forward(text, 1);
}

void changes_apply(file_content *text, const json_t *changes, dcl_unit unit)
{
    gapped_text gapped = {.bytes = text->bytes, .size = text->length};
    for (size_t i = 0; i < json_array_size(changes); i++)
        apply(&gapped, json_array_get(changes, i), unit);
    move_gap_forward(&gapped, after_gap(&gapped).length);
    gapped.bytes[gapped.start] = '\0';
    *text = (file_content){gapped.bytes, gapped.start};
}

void changes_replace(file_content *text, dcl_text whole)
{
    if (!whole.bytes)
        return;
    free(text->bytes);
    *text = (file_content){copy_bytes(whole.bytes, whole.length), whole.length};
}
