#include "lsp/edits.h"

#include "lsp/message.h"

/* In a file that is wrongly UTF-8, new text may come from it or from the rest of the design. */
static json_t *decode(design *loaded, const text_map *map, dcl_text bytes)
{
    json_t *as_utf8 =
        dcl_code_page_is_utf8(map->code_page) ? json_stringn(bytes.bytes, bytes.length) : NULL;
    return as_utf8 ? as_utf8 : design_string(loaded, bytes);
}

/* Takes characters off `rest` up to one that the linter saw as `?`, and gives that, or nothing. */
static dcl_text take_question_mark(encoding *code_page, dcl_text *rest)
{
    while (rest->length > 0) {
        dcl_text character = dcl_utf8_first(*rest);
        *rest = (dcl_text){rest->bytes + character.length, rest->length - character.length};
        bool is_whole = character.bytes[0] != '?';
        if (character.length > 1)
            free(encoding_encode(code_page, character, NULL, &is_whole));
        if (!is_whole)
            return character;
    }
    return *rest;
}

/*
 * The linter saw `?` for each character that the code page lacks. Those that an edit carries over
 * are put back in their order. NULL if the edit has more or fewer than the text that it replaces.
 */
static json_t *restore_lost_characters(text_map *map, dcl_span span, dcl_text replacement)
{
    dcl_text old = text_map_shown(map, span);
    char *restored = allocate(replacement.length + old.length);
    size_t length = 0;
    bool do_match = true;
    for (size_t i = 0; i < replacement.length && do_match; i++) {
        dcl_text character = replacement.bytes[i] == '?' ? take_question_mark(map->code_page, &old)
                                                         : (dcl_text){replacement.bytes + i, 1};
        memcpy(restored + length, character.bytes, character.length);
        length += character.length;
        do_match = character.length > 0;
    }
    do_match = do_match && take_question_mark(map->code_page, &old).length == 0;
    json_t *string = do_match ? json_stringn(restored, length) : NULL;
    free(restored);
    return string;
}

static json_t *text_edit_of(design *loaded, design_file *held, dcl_span span, dcl_text replacement)
{
    text_map *map = design_map(loaded, held);
    if (span.start < map->hidden)
        return NULL;
    json_t *text = decode(loaded, map, replacement);
    /* An edit cannot tell an editor to save the same letters in another encoding. */
    if (dcl_text_equal(json_text(text), text_map_shown(map, span)) &&
        !dcl_text_equal(replacement, dcl_text_slice(map->bytes, span.start, span.end))) {
        json_decref(text);
        return NULL;
    }
    if (held->open && held->open->is_lossy &&
        memchr(json_string_value(text), '?', json_string_length(text))) {
        json_t *restored = restore_lost_characters(map, span, json_text(text));
        json_decref(text);
        text = restored;
    }
    return text ? json_pack("{soso}", "range", text_map_range(map, span), "newText", text) : NULL;
}

static bool is_line_start(dcl_text text, size_t at)
{
    return at == 0 || text.bytes[at - 1] == '\n';
}

/* The one edit, of whole lines, that turns a file into `after`. False if it needs none. */
static bool find_difference(const text_map *map, dcl_text after, dcl_span *span,
                            dcl_text *replacement)
{
    size_t hidden = map->hidden;
    /* The editor keeps its hidden mark whether or not a fix removed it. */
    bool has_mark = after.length >= hidden && memcmp(after.bytes, map->bytes.bytes, hidden) == 0;
    dcl_text before = {map->bytes.bytes + hidden, map->bytes.length - hidden};
    if (has_mark)
        after = (dcl_text){after.bytes + hidden, after.length - hidden};

    size_t shorter = before.length < after.length ? before.length : after.length;
    size_t head = 0, tail = 0;
    while (head < shorter && before.bytes[head] == after.bytes[head])
        head++;
    while (!is_line_start(before, head))
        head--;
    while (tail < shorter - head &&
           before.bytes[before.length - 1 - tail] == after.bytes[after.length - 1 - tail])
        tail++;
    while (tail > 0 && !is_line_start(before, before.length - tail))
        tail--;
    *span = (dcl_span){(uint32_t)(hidden + head), (uint32_t)(hidden + before.length - tail)};
    *replacement = (dcl_text){after.bytes + head, after.length - tail - head};
    return !dcl_text_equal(before, after);
}

static bool add_edit(json_t *changes, design *loaded, design_file *held, dcl_span span,
                     dcl_text replacement)
{
    const char *uri = design_uri(loaded, held);
    if (!json_object_get(changes, uri))
        json_object_set_new(changes, uri, json_array());
    return json_array_append_new(json_object_get(changes, uri),
                                 text_edit_of(loaded, held, span, replacement)) == 0;
}

static bool add_change(json_t *changes, design *loaded, const dcl_change *change)
{
    design_file *held = design_file_named(loaded, change->path);
    dcl_span span;
    dcl_text replacement;
    return held &&
           (json_object_get(changes, design_uri(loaded, held)) ||
            !find_difference(design_map(loaded, held), change->after, &span, &replacement) ||
            add_edit(changes, loaded, held, span, replacement));
}

json_t *workspace_edit_of(design *loaded, const dcl_fix *fix, const dcl_plan *plan)
{
    json_t *changes = json_object();
    bool is_possible = true;
    for (size_t i = 0; fix && i < fix->edit_count && is_possible; i++) {
        const dcl_edit *edit = &fix->edits[i];
        is_possible = add_edit(changes, loaded, design_file_at(loaded, edit->location.document),
                               edit->location.span, edit->replacement);
    }
    for (size_t i = 0; plan && i < plan->change_count && is_possible; i++)
        is_possible = add_change(changes, loaded, plan->changes[i]);
    if (is_possible && json_object_size(changes) > 0)
        return json_pack("{so}", "changes", changes);
    json_decref(changes);
    return NULL;
}
