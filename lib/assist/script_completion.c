/* Completion inside a script. */
#include "assist/completion.h"

#include "assist/hooks.h"
#include "design/catalog.h"
#include "design/script_names.h"

/* ---- Names between quotes ---- */

static dcl_text_list names_for(const dcl_spot *spot, dcl_holds holds)
{
    if (holds < DCL_HOLDS_FIRST_NAME)
        return (dcl_text_list){0};
    if (dcl_holds_kind(holds))
        return dcl_design_catalog(spot->design, dcl_holds_kind(holds))->names.list;
    return dcl_design_script_names(spot->design, spot->arena, holds).names.list;
}

/* `opening` and `closing` are the quotes that are not there yet. */
static void add_names(dcl_menu *menu, dcl_holds holds, const char *opening, const char *closing)
{
    const dcl_spot *spot = menu->spot;
    const dcl_script_source *source = &spot->script->source;
    dcl_text_list names = names_for(spot, holds);
    for (uint32_t i = 0; i < names.count; i++) {
        dcl_text name = names.items[i];
        if (name.length == 0 || dcl_text_has(name, '\n') ||
            dcl_script_string_obstacle(source, name))
            continue;
        dcl_completion *item =
            dcl_menu_add_name(menu, dcl_holds_kind(holds), name,
                              dcl_script_string_spelling(spot->arena, source, name));
        item->text = dcl_text_of(
            dcl_arena_format(spot->arena, "%s%.*s%s", opening, DCL_SPELT(item->text), closing));
        if (!dcl_holds_kind(holds))
            item->detail = dcl_text_of(dcl_holds_noun(holds));
    }
}

static void complete_string(dcl_menu *menu, dcl_holds holds)
{
    const dcl_spot *spot = menu->spot;
    uint32_t token = spot->in_script.token;
    bool is_closed = dcl_script_token_at(spot->script, token)->type == DCL_LEX_STRING;
    dcl_span inside = dcl_script_string_place(spot->script, token).span;
    /* An unclosed string takes in the rest of its line, which must stay. */
    menu->span = is_closed ? inside : (dcl_span){inside.start, spot->offset};
    if (dcl_span_touches(menu->span, spot->offset))
        add_names(menu, holds, "", is_closed ? "" : "\"");
}

/* ---- Words ---- */

static dcl_completion *add_word(dcl_menu *menu, dcl_completion_type type, dcl_text word,
                                const char *detail, const char *explanation)
{
    dcl_completion *item = dcl_menu_add(menu, type, word, word);
    item->detail = dcl_text_of(detail);
    item->explanation = dcl_text_of(explanation);
    return item;
}

/* An actor argument takes nothing but a call that gives one, and no other argument takes that. */
static void add_functions(dcl_menu *menu, dcl_holds wanted, int rank)
{
    dcl_arena *arena = menu->spot->arena;
    const dcl_hook *hook = dcl_spot_hook(menu->spot);
    const dcl_function *function = NULL;
    for (size_t i = 0; (function = dcl_function_at(i)); i++) {
        bool fits = wanted == DCL_HOLDS_NOTHING ||
                    (wanted == DCL_HOLDS_ACTOR) == (function->result == DCL_HOLDS_ACTOR);
        if (!fits || dcl_context_rank(hook, function) != rank)
            continue;
        dcl_completion *item = add_word(menu, DCL_COMPLETION_FUNCTION, dcl_text_of(function->name),
                                        dcl_function_signature(arena, function),
                                        dcl_function_help(arena, function, hook));
        item->rank = rank;
    }
}

static void add_keywords(dcl_menu *menu)
{
    for (dcl_keyword keyword = DCL_KEYWORD_VAR; keyword < DCL_KEYWORD_COUNT; keyword++)
        add_word(menu, DCL_COMPLETION_KEYWORD, dcl_text_of(dcl_keyword_name(keyword)),
                 dcl_keyword_help_of(keyword)->form, dcl_keyword_help_of(keyword)->meaning);
}

/* A name must be declared above its use. */
static void add_own_names(dcl_menu *menu)
{
    const dcl_spot *spot = menu->spot;
    dcl_script_declaration_list declared = dcl_script_declarations(spot->arena, spot->script);
    dcl_table seen = {0};
    for (uint32_t i = 0; i < declared.count; i++) {
        uint32_t token = declared.items[i].token;
        dcl_text name = dcl_script_text(spot->script, token);
        if (dcl_script_place(spot->script, token, token).span.end >= spot->offset ||
            dcl_table_add(spot->arena, &seen, name, i) != DCL_NONE)
            continue;
        if (declared.items[i].is_function)
            add_word(menu, DCL_COMPLETION_FUNCTION, name, "function of this script", "");
        else
            add_word(menu, DCL_COMPLETION_VARIABLE, name, "variable", "");
    }
}

/* The last token that ends at or before the start of what is being typed. */
static const dcl_script_token *token_before(const dcl_menu *menu)
{
    const dcl_script *script = menu->spot->script;
    uint32_t start = dcl_mapped_offset(&script->mapped, menu->span.start), count = 0;
    while (count < script->own_tokens && script->tokens.items[count].span.end <= start)
        count++;
    return dcl_script_token_at(script, count > 0 ? count - 1 : DCL_NONE);
}

static void complete_word(dcl_menu *menu, dcl_holds wanted)
{
    const dcl_script_token *before = token_before(menu);
    if (before->word == DCL_KEYWORD_VAR || before->word == DCL_KEYWORD_FUNC)
        return;
    if (before->type == DCL_LEX_OPEN)
        dcl_complete_parameters(menu);
    if (before->type == DCL_LEX_OPEN || before->type == DCL_LEX_COMMA)
        add_names(menu, wanted, "\"", "\"");
    /* What this very argument asks for is likelier than any context. */
    for (uint32_t i = 0; i < menu->items.count; i++)
        menu->items.items[i].rank = 2;
    add_functions(menu, wanted, 1);
    if (wanted != DCL_HOLDS_ACTOR) {
        add_own_names(menu);
        for (const char *const *word = dcl_truth_words; *word; word++)
            add_word(menu, DCL_COMPLETION_KEYWORD, dcl_text_of(*word), "", "");
    }
    if (!menu->spot->in_script.call)
        add_keywords(menu);
    add_functions(menu, wanted, 0);
    add_functions(menu, wanted, -1);
}

void dcl_complete_script(dcl_menu *menu)
{
    const dcl_script_spot *at = &menu->spot->in_script;
    if (at->is_in_comment)
        return;
    dcl_holds wanted = dcl_function_argument(at->call, at->argument);
    dcl_lex touched = dcl_script_token_at(menu->spot->script, at->token)->type;
    if (touched == DCL_LEX_STRING || touched == DCL_LEX_UNCLOSED)
        complete_string(menu, wanted);
    else if (touched != DCL_LEX_INTEGER)
        complete_word(menu, wanted);
}
