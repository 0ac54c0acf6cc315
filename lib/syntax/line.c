#include "syntax/line.h"

#include "base/near.h"
#include "syntax/kind.h"

dcl_line_type dcl_line_meant_delimiter(dcl_text line)
{
    enum { LONGEST = 16 };
    line = dcl_text_trim(dcl_text_without_mark(line));
    dcl_line_type type = dcl_line_classify(line);
    if (type == DCL_LINE_BEGIN || type == DCL_LINE_END)
        return type;
    if (type == DCL_LINE_COMMENT || line.length > LONGEST || dcl_text_has(line, '='))
        return DCL_LINE_CONTENT;

    /* A bare word must be spelt right to count; beside a bracket it may have a slip. */
    unsigned allowed = dcl_text_has(line, '(') || dcl_text_has(line, ')');
    if (dcl_near_distance(line, DCL_BEGIN) <= allowed ||
        dcl_text_search(line, DCL_TEXT("(BEGIN)")) < line.length)
        return DCL_LINE_BEGIN;
    return dcl_near_distance(line, DCL_END) <= allowed ? DCL_LINE_END : DCL_LINE_CONTENT;
}

dcl_pair dcl_line_split(dcl_text line)
{
    line = dcl_text_trim_start(line);
    dcl_pair pair = {.has_escapes = dcl_text_has(line, '\\')};
    size_t equals = line.length;
    if (pair.has_escapes) {
        size_t at = 0;
        for (; at < line.length; at += line.bytes[at] == '\\' ? 2 : 1)
            if (line.bytes[at] == '=' && equals == line.length)
                equals = at;
        pair.ends_in_escape = at > line.length;
    } else {
        equals = dcl_text_find(line, '=');
    }
    pair.has_equals = equals < line.length;
    pair.key = dcl_text_slice(line, 0, equals);
    pair.value = dcl_text_trim_start(dcl_text_from(line, equals + pair.has_equals));
    pair.key = dcl_text_trim_end(pair.key);
    pair.value = dcl_text_trim_end(pair.value);
    return pair;
}

dcl_text dcl_line_unescape(dcl_arena *arena, dcl_text text)
{
    if (!dcl_text_has(text, '\\'))
        return text;
    char *plain = dcl_arena_raw(arena, text.length, 1);
    size_t length = 0;
    for (size_t i = 0; i < text.length; i++) {
        i += text.bytes[i] == '\\';
        if (i < text.length)
            plain[length++] = text.bytes[i];
    }
    return dcl_text_trim_end((dcl_text){plain, length});
}

uint32_t dcl_line_cut_number(dcl_text *key)
{
    size_t at = key->length;
    while (at > 0 && key->bytes[at - 1] != ' ')
        at--;
    if (at < 3)
        return 0;

    dcl_text digits = dcl_text_trim_space(dcl_text_from(*key, at));
    uint32_t number = 0;
    for (size_t i = dcl_text_at(digits, 0) == '+'; dcl_is_digit(dcl_text_at(digits, i)); i++)
        if (number < INT32_MAX / 10)
            number = number * 10 + (uint32_t)(digits.bytes[i] - '0');
    if (number > 0)
        key->length = at - 1;
    return number;
}

size_t dcl_line_find_remark(dcl_text value)
{
    if (dcl_text_search(value, DCL_TEXT("//")) == value.length)
        return value.length;
    /* `Cleric//Ranger`, a web address and anything in quotes are meant as part of the value. */
    for (size_t at = 0; at < value.length; at++) {
        if (value.bytes[at] == '"') {
            dcl_text after = dcl_text_from(value, at + 1);
            size_t closing = dcl_text_find(after, '"');
            at += closing < after.length ? closing + 1 : 0;
        } else if (value.bytes[at] == '/' && dcl_text_at(value, at + 1) == '/' &&
                   (at == 0 || dcl_is_blank(value.bytes[at - 1]) ||
                    (value.bytes[at - 1] != ':' && dcl_is_lower(dcl_text_at(value, at + 2))) ||
                    dcl_is_blank(dcl_text_at(value, at + 2)))) {
            return at;
        }
    }
    return value.length;
}
