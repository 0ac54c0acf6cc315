/* Hover inside a script. */
#include "assist/hover.h"

#include "assist/hooks.h"

/* The script's own names hide the engine's. False if it declares no such name. */
static bool describe_own_name(dcl_hover *hover, const dcl_script *script, uint32_t token)
{
    dcl_text name = dcl_script_text(script, token);
    dcl_script_declaration_list declared = dcl_script_declarations(hover->arena, script);
    for (uint32_t i = declared.count; i-- > 0;) {
        uint32_t at = declared.items[i].token;
        if (at > token || !dcl_text_equal(dcl_script_text(script, at), name))
            continue;
        dcl_location place = dcl_location_in_file(dcl_script_place(script, at, at));
        dcl_hover_paragraph(hover, "%s ", declared.items[i].is_function ? "Function" : "Variable");
        dcl_hover_stress(hover, "%.*s", DCL_SPELT(name));
        dcl_hover_say(hover, " of this script, declared on line %lu.",
                      (unsigned long)dcl_document_line_at(place.document, place.span.start) + 1);
        return true;
    }
    return false;
}

static void describe_name(dcl_hover *hover, const dcl_spot *spot, uint32_t token)
{
    const dcl_script *script = spot->script;
    uint16_t word = dcl_script_token_at(script, token)->word;
    const dcl_function *function = dcl_word_function(word);
    if (describe_own_name(hover, script, token))
        return;
    if (function) {
        dcl_hover_explain(hover, dcl_function_signature(hover->arena, function),
                          dcl_function_help(hover->arena, function, dcl_spot_hook(spot)));
    } else if (word != DCL_KEYWORD_NONE) {
        const dcl_keyword_help *help = dcl_keyword_help_of((dcl_keyword)word);
        dcl_hover_explain(hover, help->form, help->meaning);
    }
}

static void describe_argument(dcl_hover *hover, const dcl_script_spot *at)
{
    dcl_hover_paragraph(hover, "In argument %lu of %s", (unsigned long)at->argument + 1,
                        dcl_function_signature(hover->arena, at->call));
    bool is_surplus = at->argument >= dcl_function_arity(at->call);
    dcl_hover_say(hover, is_surplus ? ", which does not take so many." : ".");
}

void dcl_hover_script(dcl_hover *hover, const dcl_spot *spot)
{
    const dcl_script_spot *at = &spot->in_script;
    if (at->token == DCL_NONE)
        return;
    if (dcl_script_token_at(spot->script, at->token)->type == DCL_LEX_NAME)
        describe_name(hover, spot, at->token);
    dcl_hover_parameter(hover, spot);
    if (at->call)
        describe_argument(hover, at);
}
