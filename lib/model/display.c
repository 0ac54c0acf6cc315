#include "model/display.h"

bool dcl_display_find_code(dcl_display *display, dcl_text name, size_t from, dcl_span *code)
{
    /* Most names have no slash, or the usual space after it, and need no pattern at all. */
    from += dcl_text_find(dcl_text_from(name, from), '/');
    while (dcl_text_at(name, from + 1) == ' ')
        from += 1 + dcl_text_find(dcl_text_from(name, from + 1), '/');
    if (from == name.length)
        return false;
    if (!display->code)
        display->code = dcl_pattern_new(display->arena, "(?i)/(?:[WYOTRGBVKMSCHN#]|\\d\\d)", false);
    return dcl_pattern_match(display->code, name, from, code) == DCL_MATCH_YES;
}

const char *dcl_display_code_meaning(dcl_text code)
{
    static const char *const meanings['Z' + 1] = {
        ['W'] = "white text",   ['Y'] = "yellow text",      ['O'] = "orange text",
        ['R'] = "red text",     ['G'] = "green text",       ['T'] = "bright orange text",
        ['B'] = "blue text",    ['V'] = "cyan text",        ['K'] = "black text",
        ['M'] = "magenta text", ['S'] = "silver text",      ['C'] = "a custom colour",
        ['H'] = "highlighting", ['N'] = "a pause in a box", ['#'] = "hiding the next code",
    };
    const char *meaning = meanings[(unsigned char)dcl_to_upper(code.bytes[1])];
    return meaning ? meaning : "another font";
}

dcl_text dcl_display_name(dcl_display *display, dcl_arena *arena, dcl_kind kind, dcl_text name)
{
    if (kind == DCL_KIND_SPECIAL_ABILITY)
        return name;
    if (kind != DCL_KIND_CLASS && kind != DCL_KIND_BASECLASS && kind != DCL_KIND_ABILITY)
        name.length = dcl_text_find(name, '|');

    dcl_buffer shown = {0};
    size_t at = 0;
    for (dcl_span code; dcl_display_find_code(display, name, at, &code);) {
        dcl_buffer_add(arena, &shown, dcl_text_slice(name, at, code.start));
        at = code.end;
        if (name.bytes[code.start + 1] == '#') {
            size_t slash = at + dcl_text_find(dcl_text_from(name, at), '/');
            dcl_buffer_add(arena, &shown, dcl_text_slice(name, at, slash));
            at = slash + 2 < name.length ? slash + 2 : name.length;
        }
    }
    if (at == 0)
        return name;
    dcl_buffer_add(arena, &shown, dcl_text_from(name, at));
    return dcl_buffer_text(&shown);
}

dcl_text dcl_display_cure(dcl_arena *arena, dcl_text name, dcl_text joint)
{
    dcl_buffer cure = {0};
    dcl_text rest = name;
    for (bool follows_slash = false, follows_gap = false; rest.length > 0; follows_slash = true) {
        dcl_text word = dcl_text_take(&rest, '/');
        /* These were written as codes on purpose: `/#`, `//00`, and `/RRed` at the very start. */
        char first = dcl_text_at(word, 0), second = dcl_text_at(word, 1);
        bool opens_with_colour = cure.count == 0 && dcl_is_letter(first) && dcl_is_upper(second);
        if (follows_slash && (first == '#' || opens_with_colour))
            word = dcl_text_from(word, 1);
        else if (follows_gap && dcl_is_digit(first) && dcl_is_digit(second))
            word = dcl_text_from(word, 2);

        word = dcl_text_trim(word);
        follows_gap = word.length == 0;
        if (cure.count > 0 && word.length > 0)
            dcl_buffer_add(arena, &cure, joint);
        dcl_buffer_add(arena, &cure, word);
    }
    return dcl_buffer_text(&cure);
}
