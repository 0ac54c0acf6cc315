#include "lsp/edits.h"

#include "lsp/message.h"

/* In a file that is wrongly UTF-8, new text may come from the file or from the rest of the design.
 */
static json_t *decode(design *loaded, const text_map *map, dcl_text bytes)
{
    json_t *as_utf8 = encoding_is_utf8(map->page) ? json_stringn(bytes.bytes, bytes.length) : NULL;
    return as_utf8 ? as_utf8 : design_string(loaded, bytes);
}

/* Takes characters off `rest` up to one that the linter saw as `?`, and gives that, or nothing. */
static dcl_text take_question_mark(encoding *page, dcl_text *rest)
{
    while (rest->length > 0) {
        dcl_text character = {rest->bytes, character_length(rest->bytes)};
        *rest = (dcl_text){rest->bytes + character.length, rest->length - character.length};
        bool is_whole = character.bytes[0] != '?';
        if (character.length > 1)
            free(encoding_encode(page, character, NULL, &is_whole));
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
        dcl_text character = replacement.bytes[i] == '?' ? take_question_mark(map->page, &old)
                                                         : (dcl_text){replacement.bytes + i, 1};
        memcpy(restored + length, character.bytes, character.length);
        length += character.length;
        do_match = character.length > 0;
    }
    do_match = do_match && take_question_mark(map->page, &old).length == 0;
    json_t *string = do_match ? json_stringn(restored, length) : NULL;
    free(restored);
    return string;
}

static json_t *text_edit_of(design *loaded, design_file *file, const dcl_edit *edit)
{
    text_map *map = design_map(loaded, file);
    dcl_span span = edit->location.span;
    if (span.start < map->hidden)
        return NULL;
    json_t *text = decode(loaded, map, edit->replacement);
    if (file->is_lossy && memchr(json_string_value(text), '?', json_string_length(text))) {
        json_t *restored = restore_lost_characters(map, span, json_text(text));
        json_decref(text);
        text = restored;
    }
    return text ? json_pack("{soso}", "range", text_map_range(map, span), "newText", text) : NULL;
}

json_t *workspace_edit_of(design *loaded, const dcl_edit *edits, size_t count)
{
    json_t *changes = json_object();
    for (size_t i = 0; i < count; i++) {
        design_file *file = design_file_at(loaded, edits[i].location.document);
        json_t *edit = text_edit_of(loaded, file, &edits[i]);
        if (!edit) {
            json_decref(changes);
            return NULL;
        }
        char *uri = design_uri(loaded, file);
        if (!json_object_get(changes, uri))
            json_object_set_new(changes, uri, json_array());
        json_array_append_new(json_object_get(changes, uri), edit);
        free(uri);
    }
    return json_pack("{so}", "changes", changes);
}
