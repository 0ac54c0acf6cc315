#include "syntax/entry.h"

static bool is_filler(dcl_text text, size_t at)
{
    char c = text.bytes[at];
    return dcl_is_blank(c) || dcl_is_line_break(c) ||
           (c == '-' && at > 0 && dcl_is_line_break(text.bytes[at - 1]));
}

static dcl_text trim(dcl_text text)
{
    size_t start = 0, end = text.length;
    while (start < end && is_filler(text, start))
        start++;
    while (end > start && is_filler(text, end - 1))
        end--;
    return dcl_text_slice(text, start, end);
}

dcl_entry dcl_entry_read(const dcl_document *document, uint32_t line)
{
    dcl_text content = document->source.content;
    uint32_t last = line;
    while (last + 1 < document->line_count && content.bytes[document->line_starts[last + 1]] == '-')
        last++;
    dcl_text last_text = dcl_document_line_text(document, last);

    dcl_entry entry = {.line_count = last - line + 1};
    entry.whole = dcl_text_slice(content, document->line_starts[line],
                                 dcl_text_offset(content, last_text) + last_text.length);
    dcl_text rest = entry.whole;
    dcl_text key = dcl_text_take(&rest, '=');
    entry.has_equals = key.length < entry.whole.length;
    entry.key = trim(key);
    entry.value = trim(rest);
    return entry;
}

dcl_text dcl_entry_join(dcl_arena *arena, dcl_text text)
{
    if (!dcl_text_has(text, '\n') && !dcl_text_has(text, '\r'))
        return text;
    char *joined = dcl_arena_raw(arena, text.length, 1);
    size_t length = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (text.bytes[i] == '-' && i > 0 && dcl_is_line_break(text.bytes[i - 1])) {
            joined[length++] = '\r';
            joined[length++] = '\n';
        } else if (!dcl_is_line_break(text.bytes[i])) {
            joined[length++] = text.bytes[i];
        }
    }
    return (dcl_text){joined, length};
}

dcl_text dcl_entry_script_comment(dcl_text line)
{
    bool is_quoted = false;
    for (size_t at = 0; at < line.length; at++) {
        if (!is_quoted && dcl_text_starts(dcl_text_from(line, at), DCL_TEXT("//")))
            return dcl_text_from(line, at);
        is_quoted ^= line.bytes[at] == '"';
        at += is_quoted && line.bytes[at] == '\\';
    }
    return dcl_text_from(line, line.length);
}

char dcl_entry_closing_bracket(dcl_text key)
{
    switch (dcl_text_at(key, 0)) {
    case '[':
        return ']';
    case '(':
        return ')';
    case '<':
        return '>';
    default:
        return '\0';
    }
}

dcl_text dcl_entry_bare_key(dcl_text key)
{
    bool bracketed = key.length >= 2 && dcl_entry_closing_bracket(key);
    return bracketed ? dcl_text_slice(key, 1, key.length - 1) : key;
}
