#include "assist/hooks.h"

#include "script/hook_words.h"
#include "script/role.h"
#include "syntax/entry.h"

const dcl_hook *dcl_spot_hook(const dcl_spot *spot)
{
    return spot->record ? dcl_script_hook(spot->database, spot->record, &spot->script->source)
                        : NULL;
}

static const char *owners_in_short(dcl_arena *arena, const dcl_hook *hook)
{
    return hook->owners ? dcl_subjects_list(arena, hook->owners, ", ") : hook->global;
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
        item->detail = dcl_text_of(owners_in_short(spot->arena, hook));
        item->explanation =
            dcl_text_of(dcl_arena_format(spot->arena, "When it runs: %s. Its result: %s.",
                                         hook->when, hook->meaning ? hook->meaning : "not used"));
    }
}

static void describe(dcl_hover *hover, const dcl_hook *hook)
{
    dcl_hook_facts facts = dcl_hook_describe(hover->arena, hook);
    for (uint32_t i = 0; i < facts.count; i++) {
        dcl_hover_start(hover, DCL_HOVER_PARAGRAPH);
        dcl_hover_stress(hover, "%s:", facts.items[i].label);
        dcl_hover_say(hover, " %s.", facts.items[i].text);
    }
}

void dcl_hover_script_key(dcl_hover *hover, const dcl_key_info *key)
{
    const dcl_hook *hook = dcl_hook_find_spell_key(key->name);
    if (hook)
        describe(hover, hook);
}

void dcl_hover_hook(dcl_hover *hover, const dcl_spot *spot)
{
    dcl_text key = dcl_location_text(dcl_field_key_location(spot->database, spot->field));
    dcl_text name = dcl_entry_bare_key(key);
    const dcl_hook *hook = dcl_hook_find(spot->record->name, name);
    bool is_script = spot->field->key == DCL_ENTRY_SCRIPT;
    if (!is_script && (!hook || hook->type != DCL_HOOK_EXACT))
        return;
    dcl_hover_paragraph(hover, hook ? "Hook " : "Script ");
    dcl_hover_stress(hover, "%.*s", DCL_SPELT(name));
    const char *caveat = NULL;
    if (!hook)
        caveat =
            "No hook has this name, so it runs only when a script or an event asks for it by name.";
    else if (hook->type == DCL_HOOK_RETIRED)
        caveat = "The game knows this name, but never runs a script that has it.";
    else if (!is_script)
        caveat = "Without square brackets, this entry is no script and does not run.";
    if (caveat)
        dcl_hover_paragraph(hover, "%s", caveat);
    if (hook && hook->type != DCL_HOOK_RETIRED)
        describe(hover, hook);
}

/* ---- Inside a hook's script ---- */

int dcl_context_rank(const dcl_hook *hook, const dcl_function *function)
{
    dcl_subjects needs = dcl_function_needs(function);
    if (!hook || !needs)
        return 0;
    if (needs & hook->contexts)
        return 1;
    return needs & (hook->maybe | DCL_ONLY(DCL_SUBJECT_MYSELF)) ? 0 : -1;
}

const char *dcl_context_help(dcl_arena *arena, const dcl_hook *hook, const dcl_function *function)
{
    if (dcl_context_rank(hook, function) >= 0)
        return "";
    return dcl_arena_format(arena, " It does not work here, as the game sets no %s for %s.",
                            dcl_subjects_list(arena, dcl_function_needs(function), " or "),
                            hook->name);
}

static bool is_on_parameter_number(const dcl_script_spot *at)
{
    return at->call && at->argument == 0 &&
           (at->call->deed == DCL_DEED_READ_PARAMETER || at->call->deed == DCL_DEED_SET_PARAMETER);
}

void dcl_complete_parameters(dcl_menu *menu)
{
    const dcl_spot *spot = menu->spot;
    const dcl_hook *hook = is_on_parameter_number(&spot->in_script) ? dcl_spot_hook(spot) : NULL;
    for (unsigned i = 0; hook && i < DCL_HOOK_PARAMETERS; i++) {
        bool reads = spot->in_script.call->deed == DCL_DEED_READ_PARAMETER;
        const char *holds = (reads ? &hook->given : &hook->read_back)->holds[i];
        if (!holds)
            continue;
        dcl_text number = dcl_text_of(dcl_arena_format(spot->arena, "%u", i));
        dcl_menu_add(menu, DCL_COMPLETION_WORD, number, number)->detail = dcl_text_of(holds);
    }
}

static const char *what_is_given(const dcl_hook *hook, uint32_t number)
{
    if (hook->given.holds[number])
        return hook->given.holds[number];
    if (number == 0)
        return "the result of the script before this one";
    return hook->given.is_unknown ? "not known" : "empty, unless a script has set it";
}

void dcl_hover_parameter(dcl_hover *hover, const dcl_spot *spot)
{
    const dcl_script_spot *at = &spot->in_script;
    const dcl_script_token *token = dcl_script_token_at(spot->script, at->token);
    const dcl_hook *hook = is_on_parameter_number(at) ? dcl_spot_hook(spot) : NULL;
    if (!hook || (token->type != DCL_LEX_INTEGER && token->type != DCL_LEX_STRING) ||
        token[-1].type != DCL_LEX_OPEN || token[1].type >= DCL_LEX_FIRST_OPERATOR)
        return;
    uint32_t number = dcl_hook_parameter_number(
        token->type == DCL_LEX_STRING ? dcl_script_string(hover->arena, spot->script, at->token)
                                      : dcl_script_text(spot->script, at->token));
    if (number >= DCL_HOOK_PARAMETERS)
        return;
    dcl_hover_paragraph(hover, "Parameter %lu of %s: ", (unsigned long)number, hook->name);
    dcl_hover_stress(hover, "%s", what_is_given(hook, number));
    if (hook->read_back.holds[number])
        dcl_hover_say(hover, ". The game reads it back: %s.", hook->read_back.holds[number]);
    else
        dcl_hover_say(hover,
                      hook->read_back.is_unknown ? "." : ". The game does not read it back.");
}
