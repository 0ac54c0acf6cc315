/* The part of a summary that comes from tokens, which every script has. */
#include "script/summarising.h"

#include "script/role.h"

dcl_script_summary *dcl_summary_new(dcl_arena *arena)
{
    dcl_script_summary *summary = DCL_NEW(arena, dcl_script_summary, 1);
    summary->arena = arena;
    dcl_summariser_text(&(dcl_summariser){.summary = summary}, DCL_TEXT(""));
    return summary;
}

uint32_t dcl_summariser_text(dcl_summariser *s, dcl_text text)
{
    dcl_script_summary *summary = s->summary;
    uint32_t number = dcl_table_get(&summary->text_numbers, text);
    if (number != DCL_NONE)
        return number;
    text = dcl_arena_copy(summary->arena, text);
    dcl_table_add(summary->arena, &summary->text_numbers, text, summary->texts.count);
    DCL_PUSH(summary->arena, summary->texts, (dcl_script_text_use){text, 0, DCL_NONE});
    return summary->texts.count - 1;
}

uint32_t dcl_summariser_constant(dcl_summariser *s, uint32_t node)
{
    const dcl_node *value = dcl_tree_node(s->tree, node);
    if (value->type == DCL_NODE_STRING)
        return s->texts[value->token];
    dcl_text text = dcl_tree_constant(s->tree, node);
    return text.bytes ? dcl_summariser_text(s, text) : DCL_NONE;
}

dcl_note *dcl_summariser_note(dcl_summariser *s, dcl_note_type type, uint32_t node)
{
    DCL_PUSH(s->summary->arena, s->summary->notes,
             (dcl_note){.type = (uint8_t)type,
                        .word = dcl_tree_token(s->tree, node)->word,
                        .place = dcl_tree_place(s->tree, node).span});
    return &s->summary->notes.items[s->summary->notes.count - 1];
}

dcl_span dcl_summariser_inside(const dcl_summariser *s, uint32_t node)
{
    const dcl_node *value = dcl_tree_node(s->tree, node);
    return value->type == DCL_NODE_STRING
               ? dcl_script_string_place(s->tree->script, value->token).span
               : dcl_tree_place(s->tree, node).span;
}

uint32_t dcl_summariser_origin(const dcl_summariser *s, uint32_t node)
{
    const dcl_node *value = dcl_tree_node(s->tree, node);
    if (value->type != DCL_NODE_VARIABLE)
        return node;
    dcl_variable_use use = s->variables[value->symbol];
    bool is_parameter = s->tree->parse->symbols.items[value->symbol].type == DCL_SYMBOL_PARAMETER;
    return use.assignments == 1 && !is_parameter && dcl_tree_function(s->tree, use.value)
               ? use.value
               : node;
}

static void add_strings(dcl_summariser *s)
{
    const dcl_script *script = s->tree->script;
    dcl_script_summary *summary = s->summary;
    uint32_t number = summary->scripts.count - 1;
    for (uint32_t token = 0; token < script->tokens.count; token++) {
        if (script->tokens.items[token].type != DCL_LEX_STRING)
            continue;
        s->texts[token] = dcl_summariser_text(s, dcl_script_string(s->tree->arena, script, token));
        dcl_script_text_use *use = &summary->texts.items[s->texts[token]];
        use->uses |= DCL_TEXT_QUOTED | (s->outline->works ? DCL_TEXT_HELD : 0);
        if (use->last_holding != DCL_NONE &&
            summary->holdings.items[use->last_holding].script == number)
            continue;
        DCL_PUSH(summary->arena, summary->holdings,
                 (dcl_holding){number, false, use->last_holding});
        use->last_holding = summary->holdings.count - 1;
    }
}

static void add_names(dcl_summariser *s)
{
    const dcl_script *script = s->tree->script;
    dcl_script_summary *summary = s->summary;
    dcl_script_name_list names = dcl_script_names(s->tree->arena, script);
    for (uint32_t i = 0; i < names.count; i++) {
        dcl_script_name name = names.items[i];
        while (script->tokens.items[name.token].type == DCL_LEX_OPEN)
            name.token++;
        if (script->tokens.items[name.token].type != DCL_LEX_STRING)
            continue;
        uint32_t text = s->texts[name.token];
        if (name.holds == DCL_HOLDS_SCRIPT)
            summary->texts.items[text].uses |=
                name.is_literal ? DCL_TEXT_CALLED : DCL_TEXT_CALLED_OPENING;
        if (name.is_literal && text != 0)
            DCL_PUSH(summary->arena, summary->notes,
                     (dcl_note){.type = DCL_NOTE_NAME,
                                .what = (uint8_t)name.holds,
                                .text = text,
                                .place = dcl_script_string_place(script, name.token).span});
    }
}

/* Such a script will be mended, and its readers should not be blamed meanwhile. */
static void add_intended_puts(dcl_summariser *s)
{
    const dcl_script *script = s->tree->script;
    dcl_subject subject = DCL_SUBJECT_NONE;
    for (uint32_t i = 0; i < script->own_tokens; i++) {
        const dcl_script_token *token = &script->tokens.items[i];
        const dcl_function *function = dcl_word_function(token->word);
        if (function && function->deed == DCL_DEED_PUT)
            subject = (dcl_subject)function->subject;
        else if (dcl_lex_ends_statement(token->type))
            subject = DCL_SUBJECT_NONE;
        else if (subject != DCL_SUBJECT_NONE && token->type == DCL_LEX_STRING && s->texts[i] != 0)
            DCL_PUSH(s->summary->arena, s->summary->puts,
                     (dcl_put){token[1].type == DCL_LEX_PLUS ? DCL_PUT_OPENING : DCL_PUT_PERHAPS,
                               subject, s->summary->scripts.count - 1, s->texts[i], DCL_NONE});
    }
}

static dcl_script_outline outline_of(const dcl_database *database, const dcl_file_record *record,
                                     const dcl_tree *tree)
{
    const dcl_script_source *source = &tree->script->source;
    dcl_script_outline outline = {.source = *source,
                                  .record = record,
                                  .name = DCL_TEXT(""),
                                  .compiles = tree->parse->stop.reason == DCL_STOP_NONE,
                                  .is_idle = tree->parse->nodes.count == 0};
    if (record) {
        outline.name = dcl_script_entry_name(database, source);
        outline.hook = dcl_script_hook(database, record, source);
        outline.compiles &= dcl_script_wrapper_flaw(database, record, source).text.length == 0;
    }
    outline.works = outline.compiles && (!record || dcl_is_in_game(record));
    return outline;
}

void dcl_summary_add(dcl_script_summary *summary, const dcl_database *database,
                     const dcl_file_record *record, const dcl_tree *tree)
{
    DCL_PUSH(summary->arena, summary->scripts, outline_of(database, record, tree));
    dcl_summariser s = {
        .summary = summary,
        .outline = &summary->scripts.items[summary->scripts.count - 1],
        .tree = tree,
        .texts = dcl_arena_raw(tree->arena, tree->script->tokens.count, sizeof(uint32_t))};
    s.outline->first_note = summary->notes.count;
    add_strings(&s);
    add_names(&s);
    if (s.outline->compiles) {
        dcl_summarise_deeds(&s);
        dcl_summarise_breaches(&s);
    } else {
        add_intended_puts(&s);
    }
    s.outline->note_count = summary->notes.count - s.outline->first_note;
}
