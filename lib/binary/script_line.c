#include "binary/script_line.h"

/* An import puts each `{` and `};` on a line of its own. False if the script is not like that. */
static bool fold(dcl_arena *arena, dcl_text rest, dcl_buffer *line)
{
    while (rest.length > 0) {
        size_t length = dcl_text_starts(rest, DCL_TEXT("\r\n{\r\n"))    ? 1
                        : dcl_text_starts(rest, DCL_TEXT("\r\n};\r\n")) ? 2
                                                                        : 0;
        if (length > 0) {
            dcl_buffer_add(arena, line, dcl_text_slice(rest, 2, 2 + length));
            rest = dcl_text_from(rest, length + 4);
            continue;
        }
        char c = rest.bytes[0];
        if (dcl_is_line_break(c) || c == '{' || dcl_text_starts(rest, DCL_TEXT("};")))
            return false;
        DCL_PUSH(arena, *line, c);
        rest = dcl_text_from(rest, 1);
    }
    return true;
}

/* On one line, a comment would swallow the rest of the script. */
static dcl_text flatten(dcl_arena *arena, dcl_text script)
{
    dcl_buffer line = {0};
    bool is_in_string = false, is_in_comment = false, is_escaped = false;
    for (size_t i = 0; i < script.length; i++) {
        char c = script.bytes[i];
        if (dcl_is_line_break(c)) {
            is_in_string = is_in_comment = is_escaped = false;
            if (!dcl_is_line_break(dcl_text_at(script, i + 1)))
                DCL_PUSH(arena, line, '\t');
            continue;
        }
        is_in_comment |= !is_in_string && c == '/' && dcl_text_at(script, i + 1) == '/';
        is_in_string ^= c == '"' && !is_escaped;
        is_escaped = is_in_string && !is_escaped && c == '\\';
        if (!is_in_comment)
            DCL_PUSH(arena, line, c);
    }
    return dcl_text_trim(dcl_buffer_text(&line));
}

dcl_script_line dcl_script_on_one_line(dcl_arena *arena, dcl_text saved)
{
    dcl_buffer folded = {0};
    if (fold(arena, saved, &folded))
        return (dcl_script_line){dcl_buffer_text(&folded), true};
    return (dcl_script_line){flatten(arena, saved), false};
}

static dcl_text without_layout(dcl_arena *arena, dcl_text script)
{
    dcl_buffer kept = {0};
    for (size_t i = 0; i < script.length; i++)
        if (!dcl_is_line_break(script.bytes[i]) && script.bytes[i] != '\t' &&
            script.bytes[i] != '\v')
            DCL_PUSH(arena, kept, script.bytes[i]);
    return dcl_text_trim(dcl_buffer_text(&kept));
}

bool dcl_script_matches(dcl_arena *arena, dcl_text written, dcl_text saved)
{
    written = without_layout(arena, written);
    return dcl_text_equal(written, without_layout(arena, saved)) ||
           dcl_text_equal(written, without_layout(arena, flatten(arena, saved)));
}
