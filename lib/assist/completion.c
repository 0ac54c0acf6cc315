#include "assist/completion.h"

#include "assist/hooks.h"
#include "design/catalog.h"
#include "design/rename.h"
#include "model/dice.h"

static void add_key(dcl_menu *menu, const dcl_key_info *key, const char *ending)
{
    const char *text = dcl_arena_format(menu->spot->arena, "%s%s", key->name, ending);
    dcl_completion *item =
        dcl_menu_add(menu, DCL_COMPLETION_KEY, dcl_text_of(key->name), dcl_text_of(text));
    item->filter = item->label;
    item->explanation = dcl_text_of(key->meaning);
}

/* Then a new line is being typed in front of another, whose key must stay. */
static bool is_before_a_key(const dcl_spot *spot, dcl_span word)
{
    if (spot->offset < word.start || spot->offset >= word.end)
        return false;
    dcl_text rest = dcl_spot_text(spot, (dcl_span){spot->offset, word.end});
    const dcl_key_info *key = NULL;
    bool is_inside = spot->cursor.key && spot->offset > word.start;
    for (size_t i = 0; !is_inside && (key = dcl_kind_key(spot->database->kind, i)); i++)
        if (dcl_text_equal_any_case(rest, dcl_text_of(key->name)))
            return true;
    return rest.bytes[0] == '[';
}

static void add_keys(dcl_menu *menu)
{
    const dcl_spot *spot = menu->spot;
    dcl_kind kind = spot->database->kind;
    dcl_location line = dcl_location_whole_line((dcl_location){spot->document, menu->span});
    const char *ending = dcl_text_has(dcl_location_text(line), '=') ? "" : " = ";
    if (is_before_a_key(spot, menu->span)) {
        menu->span.end = spot->offset;
        ending = " = ";
    }
    if (kind != DCL_KIND_SPECIAL_ABILITY) {
        for (size_t i = 0; dcl_kind_key(kind, i); i++)
            add_key(menu, dcl_kind_key(kind, i), ending);
    } else if (dcl_text_at(dcl_location_text(line), 0) != '-') {
        /* Its other keys are the designer's own. */
        add_key(menu, dcl_kind_key(kind, DCL_ENTRY_NAME), ending);
        dcl_complete_hooks(menu, ending);
    }
}

static void add_words(dcl_menu *menu, const char *const *words)
{
    for (; *words; words++)
        dcl_menu_add(menu, DCL_COMPLETION_WORD, dcl_text_of(*words), dcl_text_of(*words));
}

static bool is_bare_in_dice(dcl_text name)
{
    for (size_t i = 0; i < name.length; i++)
        if (!dcl_dice_is_in_name(name.bytes[i]))
            return false;
    return true;
}

/* `Race_Half-Elf` would be a subtraction, so such a name goes in quotes with its prefix. */
static void quote_for_dice(const dcl_spot *spot, dcl_completion *item)
{
    const char *prefix = spot->cursor.names == DCL_KIND_RACE ? "Race_" : "Class_";
    uint32_t start = item->span.start - (uint32_t)strlen(prefix);
    if (spot->document->source.content.bytes[start - 1] == '"')
        return;
    const char *whole = dcl_arena_format(spot->arena, "%s%.*s", prefix, DCL_SPELT(item->text));
    item->span.start = start;
    item->filter = dcl_text_of(whole);
    item->text = dcl_text_of(dcl_arena_format(spot->arena, "\"%s\"", whole));
}

static dcl_form form_at(const dcl_spot *spot)
{
    if (spot->cursor.in_dice)
        return DCL_FORM_QUOTED_DICE;
    if (spot->parameters && spot->part > 0)
        return DCL_FORM_PARAMETER;
    return spot->key->type == DCL_VALUE_TEXT  ? DCL_FORM_TEXT
           : spot->key->type == DCL_VALUE_RAW ? DCL_FORM_RAW
                                              : DCL_FORM_TERM;
}

/* A name is offered if a rename could write it here, and is spelt as a rename would spell it. */
static void add_names(dcl_menu *menu, dcl_kind kind)
{
    const dcl_spot *spot = menu->spot;
    dcl_reference place = {.field = (uint32_t)(spot->field - spot->database->fields.items),
                           .kind = (uint8_t)kind,
                           .form = (uint8_t)form_at(spot)};
    const dcl_text_list *names = &dcl_design_catalog(spot->design, kind)->names.list;
    for (uint32_t i = 0; i < names->count; i++) {
        dcl_text name = names->items[i];
        if (dcl_reference_obstacle(spot->database, &place, name))
            continue;
        dcl_edit spelt = dcl_reference_respell(spot->arena, spot->database, &place, name);
        dcl_completion *item = dcl_menu_add_name(menu, kind, name, spelt.replacement);
        if (spot->cursor.in_dice && !is_bare_in_dice(name))
            quote_for_dice(spot, item);
    }
}

dcl_completion_list dcl_completions_at(const dcl_spot *spot)
{
    const dcl_cursor *cursor = &spot->cursor;
    dcl_menu menu = {.spot = spot, .span = cursor->word};
    if (spot->script)
        dcl_complete_script(&menu);
    if (cursor->in_key)
        add_keys(&menu);
    if (cursor->words)
        add_words(&menu, cursor->words);
    if (cursor->names)
        add_names(&menu, cursor->names);
    return menu.items;
}
