#include "base/text.h"

#include "base/utf8.h"

size_t dcl_text_search(dcl_text text, dcl_text wanted)
{
    for (size_t at = 0; at < text.length; at++) {
        at += dcl_text_find(dcl_text_from(text, at), wanted.bytes[0]);
        if (dcl_text_starts(dcl_text_from(text, at), wanted))
            return at;
    }
    return text.length;
}

bool dcl_text_equal_any_case(dcl_text a, dcl_text b)
{
    if (a.length != b.length)
        return false;
    for (size_t i = 0; i < a.length; i++)
        if (a.bytes[i] != b.bytes[i] && dcl_to_upper(a.bytes[i]) != dcl_to_upper(b.bytes[i]))
            return false;
    return true;
}

bool dcl_text_is_word(dcl_text text, const char *word_in_any_case)
{
    return dcl_text_equal_any_case(text, dcl_text_of(word_in_any_case));
}

bool dcl_text_starts_any_case(dcl_text text, dcl_text prefix)
{
    return text.length >= prefix.length &&
           dcl_text_equal_any_case(dcl_text_slice(text, 0, prefix.length), prefix);
}

bool dcl_text_ends_any_case(dcl_text text, dcl_text ending)
{
    return text.length >= ending.length &&
           dcl_text_equal_any_case(dcl_text_from(text, text.length - ending.length), ending);
}

int dcl_text_compare(dcl_text a, dcl_text b)
{
    size_t shared = a.length < b.length ? a.length : b.length;
    int order = shared ? memcmp(a.bytes, b.bytes, shared) : 0;
    return order ? order : (a.length > b.length) - (a.length < b.length);
}

const char *dcl_text_among(dcl_text text, const char *const *words, bool any_case)
{
    char initial = dcl_to_upper(dcl_text_at(text, 0));
    for (; words && *words; words++) {
        if (dcl_to_upper(**words) != initial)
            continue;
        dcl_text word = dcl_text_of(*words);
        if (any_case ? dcl_text_equal_any_case(text, word) : dcl_text_equal(text, word))
            return *words;
    }
    return NULL;
}

static bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

dcl_text dcl_text_trim_space(dcl_text text)
{
    while (text.length > 0 && is_space(text.bytes[0]))
        text = dcl_text_from(text, 1);
    while (text.length > 0 && is_space(text.bytes[text.length - 1]))
        text.length--;
    return text;
}

dcl_text dcl_text_unquote(dcl_text text)
{
    text = dcl_text_trim_space(text);
    if (text.length >= 2 && text.bytes[0] == '"' && text.bytes[text.length - 1] == '"')
        return dcl_text_slice(text, 1, text.length - 1);
    return text;
}

dcl_text dcl_text_squeeze(dcl_arena *arena, dcl_text text)
{
    if (!dcl_text_has(text, ' ') && !dcl_text_has(text, '\t'))
        return text;
    char *squeezed = dcl_arena_raw(arena, text.length, 1);
    size_t length = 0;
    for (size_t i = 0; i < text.length; i++)
        if (!dcl_is_blank(text.bytes[i]))
            squeezed[length++] = text.bytes[i];
    return (dcl_text){squeezed, length};
}

dcl_text dcl_text_replace(dcl_arena *arena, dcl_text text, char old, dcl_text new)
{
    if (!dcl_text_has(text, old))
        return text;
    dcl_buffer made = {0};
    for (size_t at = 0; (at = dcl_text_find(text, old)) < text.length;
         text = dcl_text_from(text, at + 1)) {
        dcl_buffer_add(arena, &made, dcl_text_slice(text, 0, at));
        dcl_buffer_add(arena, &made, new);
    }
    dcl_buffer_add(arena, &made, text);
    return dcl_buffer_text(&made);
}

size_t dcl_text_leading_ascii(dcl_text text)
{
    size_t count = 0;
    for (uint64_t eight = 0; count + sizeof eight <= text.length; count += sizeof eight) {
        memcpy(&eight, text.bytes + count, sizeof eight);
        if (eight & UINT64_C(0x8080808080808080))
            break;
    }
    while (count < text.length && dcl_is_ascii(text.bytes[count]))
        count++;
    return count;
}

dcl_text dcl_text_find_utf8(dcl_text text)
{
    dcl_text first = {0};
    for (size_t at = 0; at < text.length; at++) {
        if (dcl_is_ascii(text.bytes[at]))
            continue;
        size_t length = dcl_utf8_first(dcl_text_from(text, at)).length;
        if (length == 1)
            return (dcl_text){0};
        if (!first.bytes)
            first = dcl_text_slice(text, at, at + length);
        at += length - 1;
    }
    return first;
}

dcl_text dcl_text_invisible_edge(dcl_text text)
{
    size_t start = text.length, end = 0;
    while (dcl_text_is_invisible(text, end))
        end++;
    while (end == 0 && dcl_text_is_invisible(text, start - 1))
        start--;
    return end > 0 ? dcl_text_slice(text, 0, end) : dcl_text_from(text, start);
}

static const char *spell_invisible(char c)
{
    return c == '\t'     ? "<tab>"
           : c == '\xA0' ? "<no-break space>"
           : c == '\x1A' ? "<Ctrl-Z>"
                         : "<invisible character>";
}

const char *dcl_text_show(dcl_arena *arena, dcl_text text)
{
    enum { MOST = 80 };
    dcl_buffer shown = {0};
    DCL_RESERVE(arena, shown, (text.length < MOST ? text.length : MOST) + sizeof "...");
    size_t at = 0;
    while (at < text.length && shown.count < MOST && !dcl_is_line_break(text.bytes[at])) {
        /* A letter of several bytes goes in whole, so that the cut never halves it. */
        dcl_text letter = dcl_utf8_first(dcl_text_from(text, at));
        dcl_buffer_add(arena, &shown,
                       dcl_text_is_invisible(text, at)
                           ? dcl_text_of(spell_invisible(text.bytes[at]))
                           : letter);
        at += letter.length;
    }
    if (at < text.length)
        dcl_buffer_add(arena, &shown, DCL_TEXT("..."));
    DCL_PUSH(arena, shown, '\0');
    return shown.items;
}

bool dcl_text_has_digit(dcl_text text)
{
    for (size_t i = 0; i < text.length; i++)
        if (dcl_is_digit(text.bytes[i]))
            return true;
    return false;
}

const char *dcl_list_with(dcl_arena *arena, const char *list, const char *member)
{
    return *list ? dcl_arena_format(arena, "%s, %s", list, member) : member;
}

const char *dcl_list_set(dcl_arena *arena, uint32_t set, const char *(*name_of)(size_t index),
                         const char *quote, const char *last_joint)
{
    const char *list = "";
    for (size_t i = 0; set; i++, set >>= 1) {
        const char *joint = !*list ? "" : set > 1 ? ", " : last_joint;
        if (set & 1)
            list = dcl_arena_format(arena, "%s%s%s%s%s", list, joint, quote, name_of(i), quote);
    }
    return list;
}

void dcl_buffer_add(dcl_arena *arena, dcl_buffer *buffer, dcl_text text)
{
    if (text.length == 0)
        return;
    DCL_RESERVE(arena, *buffer, text.length);
    memcpy(buffer->items + buffer->count, text.bytes, text.length);
    buffer->count += (uint32_t)text.length;
}
