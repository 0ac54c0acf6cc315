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

/* NULL for a code that sets no colour. */
static const char *colour_of(char letter)
{
    static const char *const colours['Z' + 1] = {
        ['W'] = "white", ['Y'] = "yellow",  ['O'] = "orange", ['T'] = "bright orange",
        ['R'] = "red",   ['G'] = "green",   ['B'] = "blue",   ['V'] = "cyan",
        ['K'] = "black", ['M'] = "magenta", ['S'] = "silver", ['C'] = "custom",
    };
    return colours[(unsigned char)letter];
}

const char *dcl_display_code_meaning(dcl_arena *arena, dcl_text code)
{
    char letter = dcl_to_upper(code.bytes[1]);
    switch (letter) {
    case 'C':
        return "a custom colour";
    case 'H':
        return "highlighting";
    case 'N':
        return "a pause in a box";
    case '#':
        return "hiding the next code";
    default:
        return colour_of(letter) ? dcl_arena_format(arena, "%s text", colour_of(letter))
                                 : "another font";
    }
}

void dcl_display_draw(dcl_display *display, dcl_kind kind, dcl_text name, dcl_draw_run *draw,
                      void *context)
{
    if (kind == DCL_KIND_RACE || kind == DCL_KIND_ITEM || kind == DCL_KIND_SPELL ||
        kind == DCL_KIND_MONSTER)
        name.length = dcl_text_find(name, '|');

    dcl_name_run run = {0};
    char letter = '\0'; /* of the code before the run */
    for (size_t at = 0; at < name.length;) {
        dcl_span code = {0};
        bool is_hidden = letter == '#';
        if (is_hidden)
            code.start = (uint32_t)(at + dcl_text_find(dcl_text_from(name, at), '/'));
        else if (kind == DCL_KIND_SPECIAL_ABILITY ||
                 !dcl_display_find_code(display, name, at, &code))
            code.start = (uint32_t)name.length;
        run.text = dcl_text_slice(name, at, code.start);
        if (run.text.length > 0)
            draw(context, &run);

        letter = (char)(is_hidden ? '\0' : dcl_to_upper(dcl_text_at(name, code.start + 1)));
        at = code.start + (dcl_is_digit(letter) ? 3 : 2);
        run.highlighted |= letter == 'H';
        if (colour_of(letter))
            run.colour = colour_of(letter);
    }
}

typedef struct {
    dcl_arena *arena;
    dcl_text first;
    dcl_buffer joined; /* only if there are more runs, since most names have just one */
} drawing;

static void add_run(void *context, const dcl_name_run *run)
{
    drawing *drawn = context;
    if (drawn->first.length == 0) {
        drawn->first = run->text;
        return;
    }
    if (drawn->joined.count == 0)
        dcl_buffer_add(drawn->arena, &drawn->joined, drawn->first);
    dcl_buffer_add(drawn->arena, &drawn->joined, run->text);
}

dcl_text dcl_display_name(dcl_display *display, dcl_arena *arena, dcl_kind kind, dcl_text name)
{
    drawing drawn = {.arena = arena, .first = DCL_TEXT("")};
    dcl_display_draw(display, kind, name, add_run, &drawn);
    return drawn.joined.count ? dcl_buffer_text(&drawn.joined) : drawn.first;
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
