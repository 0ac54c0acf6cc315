#include "assist/hooks.h"

#include "script/hook.h"
#include "syntax/entry.h"

static const char *where_it_counts(dcl_arena *arena, const dcl_hook *hook)
{
    const char *owners = dcl_subjects_list(arena, hook->owners, ", ");
    if (!hook->global)
        return dcl_arena_format(arena, "among the special abilities of: %s", owners);
    if (!hook->owners)
        return dcl_arena_format(arena, "only in the special ability named %s", hook->global);
    return dcl_arena_format(arena, "in the special ability named %s, and among those of: %s",
                            hook->global, owners);
}

static const char *help_of(dcl_arena *arena, const dcl_hook *hook)
{
    if (hook->type == DCL_HOOK_RETIRED)
        return "The game knows this name, but never runs a script that has it.";
    return dcl_arena_format(arena, "When it runs: %s. The game looks for it %s.", hook->when,
                            where_it_counts(arena, hook));
}

void dcl_complete_hooks(dcl_menu *menu, const char *ending)
{
    const dcl_spot *spot = menu->spot;
    /* Editors match what is typed from the start of the span, so a typed bracket stays outside. */
    bool is_open = menu->span.start < spot->offset &&
                   spot->document->source.content.bytes[menu->span.start] == '[';
    const dcl_hook *hook = NULL;
    for (size_t i = 0; (hook = dcl_hook_at(i)); i++) {
        if (hook->type != DCL_HOOK_EXACT)
            continue;
        const char *text =
            dcl_arena_format(spot->arena, "%s%s]%s", is_open ? "" : "[", hook->name, ending);
        dcl_completion *item =
            dcl_menu_add(menu, DCL_COMPLETION_HOOK, dcl_text_of(hook->name), dcl_text_of(text));
        item->span.start += is_open;
        item->filter = item->label;
        item->detail = dcl_text_of(hook->owners ? dcl_subjects_list(spot->arena, hook->owners, ", ")
                                                : hook->global);
        item->explanation = dcl_text_of(help_of(spot->arena, hook));
    }
}

void dcl_hover_hook(dcl_hover *hover, const dcl_spot *spot)
{
    dcl_text key = dcl_location_text(dcl_field_key_location(spot->database, spot->field));
    dcl_text name = dcl_entry_bare_key(key);
    const dcl_hook *hook = dcl_hook_find(spot->record->name, name);
    bool is_script = spot->field->key == DCL_ENTRY_SCRIPT;
    if (!is_script && (!hook || hook->type != DCL_HOOK_EXACT))
        return;
    dcl_hover_start(hover, DCL_HOVER_PARAGRAPH);
    dcl_hover_say(hover, hook ? "Hook " : "Script ");
    dcl_hover_stress(hover, "%.*s", DCL_SPELT(name));
    dcl_hover_start(hover, DCL_HOVER_PARAGRAPH);
    dcl_hover_say(hover, "%s",
                  hook ? help_of(hover->arena, hook)
                       : "No hook has this name, so it runs only when a script or an event asks "
                         "for it by name.");
    if (!is_script)
        dcl_hover_say(hover, " Without square brackets, this entry is no script and does not run.");
}
