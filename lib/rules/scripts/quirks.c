/* The rules `script-dead-code` and `script-misuse`: what the compiler lets pass. */
#include "rules/scripts/scripts.h"

static const char *show_token(const dcl_script_reading *reading, uint32_t token)
{
    return dcl_show(reading->check,
                    dcl_location_text(dcl_script_place(reading->script, token, token)));
}

static void report_stray(const dcl_script_reading *reading, uint32_t token, dcl_location place)
{
    dcl_check *check = reading->check;
    const dcl_script_token *stray = &reading->script->tokens.items[token];
    dcl_text text = dcl_script_text(reading->script, token);
    if (stray->type == DCL_LEX_UNCLOSED)
        dcl_report(check, DCL_RULE_SCRIPT_DEAD_CODE, place,
                   "this quote is never closed, so the game skips the rest of its line\nclose the "
                   "text, or delete the quote");
    else if (dcl_text_is_invisible(text, 0))
        dcl_offer(check,
                  dcl_report(check, DCL_RULE_SCRIPT_DEAD_CODE, place,
                             "there is an invisible %s here, which the game skips, though a second "
                             "would stop the script\ntype a plain space in its place",
                             dcl_invisible_name(check, text.bytes[0])),
                  DCL_UNSAFE, "write a space", place, DCL_TEXT(" "));
    else if (text.bytes[0] == '.' && stray[1].type == DCL_LEX_INTEGER)
        dcl_report(check, DCL_RULE_SCRIPT_DEAD_CODE, place,
                   "the game skips this point, so the number is %s\na script has only whole "
                   "numbers: multiply and then divide, as in `n *# 3 /# 2`",
                   show_token(reading, token + 1));
    else
        dcl_report(check, DCL_RULE_SCRIPT_DEAD_CODE, place,
                   "`%s` means nothing in a script, so the game skips it\ndelete it; a comment "
                   "starts with `//`",
                   show_token(reading, token));
}

static void report_quirk(const dcl_script_reading *reading, dcl_quirk quirk)
{
    dcl_check *check = reading->check;
    dcl_location place = dcl_script_place(reading->script, quirk.token, quirk.token);
    switch (quirk.type) {
    case DCL_QUIRK_STRAY:
        report_stray(reading, quirk.token, place);
        break;
    case DCL_QUIRK_EARLY_END:
        dcl_report(check, DCL_RULE_SCRIPT_DEAD_CODE, place,
                   "this `}` ends the script, so nothing after it runs\ndelete it, with the name "
                   "and `;` after it");
        break;
    case DCL_QUIRK_UNREACHED:
        dcl_report(
            check, DCL_RULE_SCRIPT_DEAD_CODE, place,
            "this statement comes directly after `%s`, so it never runs\nput it before that, "
            "or delete it",
            show_token(reading, quirk.cause));
        break;
    case DCL_QUIRK_REPEATED_CASE:
        dcl_relate(dcl_report(check, DCL_RULE_SCRIPT_DEAD_CODE, place,
                              "an earlier `$CASE` is for `%s` too, so this one is never "
                              "chosen\nchange its value, or join the two",
                              show_token(reading, quirk.token)),
                   dcl_script_place(reading->script, quirk.cause, quirk.cause), "the earlier one");
        break;
    case DCL_QUIRK_NO_LOOP:
        dcl_report(check, DCL_RULE_SCRIPT_MISUSE, place,
                   "this `%s` is in no loop, so the game shows an error box when it gets "
                   "here\nto leave the script, write `$RETURN;`",
                   show_token(reading, quirk.token));
        break;
    case DCL_QUIRK_OUTER_VARIABLE:
        dcl_report(check, DCL_RULE_SCRIPT_VARIABLE, place,
                   "`%s` is declared outside this function, so the game uses some other value in "
                   "its place\npass it in as a parameter, and pass a result out with `$RETURN`",
                   show_token(reading, quirk.token));
        break;
    }
}

static void check_call(const dcl_script_reading *reading, uint32_t node)
{
    const dcl_function *function = dcl_tree_function(reading->tree, node);
    if (function->is_unfinished)
        dcl_report(reading->check, DCL_RULE_SCRIPT_MISUSE, dcl_tree_place(reading->tree, node),
                   "`%s` was never finished, so the game shows an error box when it gets "
                   "here\ndo without it",
                   function->name);
    if (function->deed != DCL_DEED_READ_PARAMETER && function->deed != DCL_DEED_SET_PARAMETER)
        return;
    uint32_t number = dcl_tree_parameter(reading->tree, node),
             first = dcl_tree_argument(reading->tree, node, 0);
    if (number != DCL_NONE && number >= DCL_HOOK_PARAMETERS)
        dcl_report(reading->check, DCL_RULE_SCRIPT_MISUSE, dcl_tree_place(reading->tree, first),
                   "there is no hook parameter %s\nuse a number from 0 to %d",
                   dcl_show(reading->check, dcl_tree_literal(reading->tree, first)),
                   DCL_HOOK_PARAMETERS - 1);
}

void dcl_check_quirks(const dcl_script_reading *reading)
{
    const dcl_script *script = reading->script;
    const dcl_parse *parse = reading->parse;
    for (uint32_t i = 0; i < parse->quirks.count; i++)
        report_quirk(reading, parse->quirks.items[i]);
    for (uint32_t i = 0; i < script->asides.count; i++) {
        dcl_span span = script->asides.items[i].span;
        if (script->asides.items[i].type == DCL_LEX_PRAGMA)
            dcl_report(reading->check, DCL_RULE_SCRIPT_DEAD_CODE,
                       dcl_mapped_place(&script->mapped, span),
                       "the game skips `%s`, as it does any word with `#` in front\ndelete it, or "
                       "write the `#` directly after its operator; a comment starts with `//`",
                       dcl_show(reading->check, dcl_script_slice(script, span)));
    }
    for (uint32_t node = 0; node < parse->nodes.count; node++)
        if (parse->nodes.items[node].type == DCL_NODE_CALL)
            check_call(reading, node);
}

void dcl_judge_skill_call(dcl_judging *j, const dcl_note *note)
{
    dcl_text type = dcl_summary_text(j->summary, note->text);
    const char *shown = dcl_show(j->check, type);
    if (note->type == DCL_NOTE_SKILL_DROPPED) {
        dcl_judging_report(
            j, DCL_RULE_SCRIPT_MISUSE, note->place,
            "with the type `%s`, `$SkillAdj` only reads the skill, so this statement "
            "changes nothing\nuse the type `=`, `+` or `-` to change it",
            shown);
        return;
    }
    dcl_finding *finding =
        dcl_judging_report(j, DCL_RULE_SCRIPT_MISUSE, note->place,
                           "`$SkillAdj` has no type `%s`, so this call changes nothing\nuse `+`, "
                           "`-`, `%%`, `*` or `=` "
                           "to change the skill, `D` to take a change back, or `F` to read it",
                           shown);
    if (type.bytes[0] == 'd')
        dcl_judging_offer_text(j, finding, note->part, DCL_TEXT("D"));
}
