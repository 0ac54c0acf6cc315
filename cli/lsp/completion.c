/* Completion of keys, fixed words and the design's own names. */
#include <ctype.h>

#include "lsp/request.h"

/* The protocol's CompletionItemKind. */
typedef enum { ITEM_KEY = 10, ITEM_NAME = 18, ITEM_WORD = 20 } item_kind;

typedef struct {
    request *asked;
    json_t *items;
    json_t *range; /* of the word that an item replaces */
} menu;

/* Takes over the label and the text. */
static json_t *add_item(const menu *offered, item_kind kind, json_t *label, json_t *text)
{
    json_t *item = json_pack("{sosis{sOso}}", "label", label, "kind", kind, "textEdit", "range",
                             offered->range, "newText", text);
    json_array_append_new(offered->items, item);
    return item;
}

static void add_keys(const menu *offered)
{
    const request *asked = offered->asked;
    uint32_t line = dcl_document_locate(asked->document, asked->span.start, DCL_UNIT_BYTE).line;
    dcl_text text = request_text(asked, dcl_document_line(asked->document, line));
    const char *ending = memchr(text.bytes, '=', text.length) ? "" : " = ";
    const dcl_key_info *key = NULL;
    for (size_t i = 0; (key = dcl_kind_key(asked->file->file.kind, i)); i++) {
        json_t *item = add_item(offered, ITEM_KEY, json_string(key->name),
                                json_sprintf("%s%s", key->name, ending));
        json_object_set_new(item, "documentation", json_string(key->meaning));
    }
}

static void add_words(const menu *offered, const char *const *words)
{
    for (; *words; words++)
        add_item(offered, ITEM_WORD, json_string(*words), json_string(*words));
}

/* A name as a database must spell it. The caller frees it. */
static char *with_escapes(dcl_text name)
{
    char *escaped = allocate(name.length * 2 + 1), *to = escaped;
    for (size_t i = 0; i < name.length; i++) {
        if (name.bytes[i] == '\\')
            *to++ = '\\';
        *to++ = name.bytes[i];
    }
    *to = '\0';
    return escaped;
}

static bool is_bare_in_dice(const char *name)
{
    while (isalnum((unsigned char)*name) || *name == '_' || *name == '$')
        name++;
    return *name == '\0';
}

/* `Race_Half-Elf` would be a subtraction, so such a name goes in quotes with its prefix. */
static void quote_for_dice(const request *asked, json_t *item, dcl_kind kind)
{
    const char *prefix = kind == DCL_KIND_RACE ? "Race_" : "Class_";
    dcl_span word = asked->cursor->word;
    word.start -= (uint32_t)strlen(prefix);
    if (word.start > 0 && asked->map->bytes.bytes[word.start - 1] == '"')
        return;
    json_t *edit = json_at(item, "textEdit");
    const char *name = json_string_value(json_at(edit, "newText"));
    json_object_set_new(item, "filterText", json_sprintf("%s%s", prefix, name));
    json_object_set_new(edit, "newText", json_sprintf("\"%s%s\"", prefix, name));
    json_object_set_new(edit, "range", text_map_range(asked->map, word));
}

static void add_name(const menu *offered, dcl_kind kind, dcl_text name)
{
    const request *asked = offered->asked;
    char *spelling = with_escapes(name);
    bool is_in_dice = asked->cursor->in_dice;
    if (!is_in_dice || !strpbrk(spelling, " \"")) {
        json_t *item = add_item(offered, ITEM_NAME, design_string(asked->home, name),
                                design_string(asked->home, text_of(spelling)));
        json_object_set_new(item, "detail", json_string(dcl_kind_describe(kind)->noun));
        if (is_in_dice && !is_bare_in_dice(spelling))
            quote_for_dice(asked, item, kind);
    }
    free(spelling);
}

static void add_names(const menu *offered, dcl_kind kind)
{
    dcl_result *names = NULL;
    if (!request_survives(offered->asked, dcl_linter_names(offered->asked->linter, kind, &names)))
        return;
    const dcl_text *name = NULL;
    for (size_t i = 0; (name = dcl_result_name(names, i)); i++)
        add_name(offered, kind, *name);
    dcl_result_free(names);
}

json_t *answer_completion(request *asked)
{
    const dcl_cursor *cursor = asked->cursor;
    menu offered = {asked, json_array(), text_map_range(asked->map, cursor->word)};
    if (cursor->in_key)
        add_keys(&offered);
    if (cursor->words)
        add_words(&offered, cursor->words);
    if (cursor->names)
        add_names(&offered, cursor->names);
    json_decref(offered.range);
    return offered.items;
}
