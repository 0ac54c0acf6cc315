#include "assist/completion.h"

dcl_completion *dcl_menu_add(dcl_menu *menu, dcl_completion_type type, dcl_text label,
                             dcl_text text)
{
    DCL_PUSH(menu->spot->arena, menu->items,
             (dcl_completion){type, label, DCL_TEXT(""), DCL_TEXT(""), menu->span, text, text, 0});
    return &menu->items.items[menu->items.count - 1];
}

dcl_completion *dcl_menu_add_name(dcl_menu *menu, dcl_kind kind, dcl_text name, dcl_text text)
{
    dcl_arena *arena = menu->spot->arena;
    dcl_text id_name = dcl_id_name_of(menu->spot->design, kind, name);
    dcl_completion *item =
        dcl_menu_add(menu, DCL_COMPLETION_NAME, dcl_arena_copy(arena, name), text);
    if (kind != DCL_KIND_NONE)
        item->detail = id_name.length > 0 ? id_name : dcl_text_of(dcl_kind_describe(kind)->noun);
    /* Designers remember `Dagger +1`, and need `Dagger|2`. */
    if (id_name.length > 0 && !dcl_text_equal(id_name, name))
        item->filter =
            dcl_text_of(dcl_arena_format(arena, "%.*s %.*s", DCL_SPELT(text), DCL_SPELT(id_name)));
    return item;
}

dcl_text dcl_id_name_of(dcl_design *design, dcl_kind kind, dcl_text name)
{
    dcl_text id_name = DCL_TEXT("");
    const dcl_database *items = kind == DCL_KIND_ITEM ? dcl_design_database(design, kind) : NULL;
    const dcl_file_record *item = dcl_database_find(items, name);
    if (!item)
        return id_name;
    DCL_EACH_FIELD (field, items, item)
        if (field->use == DCL_USE_ID_NAME)
            id_name = dcl_text_unquote(dcl_field_value(field));
    return id_name;
}
