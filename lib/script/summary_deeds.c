/* The part of a summary that says what a script's calls and comparisons do. */
#include "script/summarising.h"

static void add_use(dcl_summariser *s, uint32_t node, uint32_t use)
{
    uint32_t text = dcl_summariser_constant(s, node);
    if (text != DCL_NONE && s->outline->works)
        s->summary->texts.items[text].uses |= use;
}

/* The text of the script's own special ability, or DCL_NONE. */
static uint32_t own_ability(dcl_summariser *s)
{
    return s->outline->source.role == DCL_SCRIPT_HOOK
               ? dcl_summariser_text(s, s->outline->record->name)
               : DCL_NONE;
}

static void add_put(dcl_summariser *s, dcl_put put)
{
    put.script = s->summary->scripts.count - 1;
    if (s->outline->works && put.name != DCL_NONE)
        DCL_PUSH(s->summary->arena, s->summary->puts, put);
}

static void read_put(dcl_summariser *s, uint32_t call, const dcl_function *function)
{
    uint32_t index = function->arguments[0] == DCL_HOLDS_ACTOR;
    uint32_t name = dcl_tree_argument(s->tree, call, index);
    uint32_t lead = dcl_tree_first_part(s->tree, name);
    dcl_put put = {.type = DCL_PUT_NAMED,
                   .subject = (dcl_subject)function->subject,
                   .name = dcl_summariser_constant(s, lead),
                   .value =
                       dcl_summariser_constant(s, dcl_tree_argument(s->tree, call, index + 1))};
    if (dcl_tree_deed(s->tree, name) == DCL_DEED_OWN_NAME) {
        put.type = DCL_PUT_OWN;
        put.name = own_ability(s);
    }
    if (put.name == DCL_NONE || lead != name) {
        put.type = DCL_PUT_OPENING;
        put.name = put.name == DCL_NONE ? 0 : put.name;
    }
    add_put(s, put);
}

/* `tried` leads from the name of a special ability to the subjects that it was sought on. */
static void read_lookup(dcl_summariser *s, uint32_t call, dcl_subject subject, dcl_table *tried)
{
    uint32_t ability = dcl_summariser_constant(s, call - 1);
    if (ability == DCL_NONE)
        return;
    uint32_t *place = dcl_table_tally(s->tree->arena, tried, dcl_summary_text(s->summary, ability));
    dcl_subjects before = *place;
    *place = before | DCL_ONLY(subject);
    if (!(DCL_ONLY(subject) & DCL_CHARACTER_OR_COMBATANT))
        return;
    dcl_note *note = dcl_summariser_note(s, DCL_NOTE_LOOKUP, call);
    note->what = (uint8_t)subject;
    note->ability = ability;
    note->is_repeat = before & DCL_ONLY(subject);
}

static bool is_statement(const dcl_tree *tree, uint32_t call)
{
    const dcl_script_token *name = dcl_tree_token(tree, call);
    return name == tree->script->tokens.items || dcl_lex_ends_statement(name[-1].type) ||
           name[-1].type == DCL_LEX_COLON;
}

static void read_skill(dcl_summariser *s, uint32_t call)
{
    enum { SKILL = 1, TYPE = 3 };
    uint32_t skill = dcl_tree_argument(s->tree, call, SKILL);
    uint32_t type = dcl_tree_argument(s->tree, call, TYPE);
    uint32_t text = dcl_summariser_constant(s, type);
    if (text == DCL_NONE)
        add_use(s, skill,
                is_statement(s->tree, call) ? DCL_TEXT_SKILL_SHIFTED : DCL_TEXT_SKILL_READ);
    if (text == DCL_NONE || text == 0)
        return;
    char letter = dcl_summary_text(s->summary, text).bytes[0];
    bool reads = dcl_text_has(DCL_TEXT("FfABb"), letter);
    if (letter == '+' || letter == '-')
        add_use(s, skill, DCL_TEXT_SKILL_SHIFTED);
    if (reads && !is_statement(s->tree, call)) {
        add_use(s, skill, DCL_TEXT_SKILL_READ);
    } else if (!dcl_text_has(DCL_TEXT("+-%=*D"), letter)) {
        dcl_note *note =
            dcl_summariser_note(s, reads ? DCL_NOTE_SKILL_DROPPED : DCL_NOTE_SKILL_TYPE, call);
        note->text = text;
        note->part = dcl_summariser_inside(s, type);
    }
}

static uint16_t parameter_bits(const dcl_tree *tree, uint32_t call)
{
    uint32_t number = dcl_tree_parameter(tree, call);
    return (uint16_t)(number == DCL_NONE             ? UINT16_MAX
                      : number < DCL_HOOK_PARAMETERS ? 1U << number
                                                     : 0);
}

static void read_call(dcl_summariser *s, uint32_t call, dcl_table *tried)
{
    const dcl_function *function = dcl_tree_function(s->tree, call);
    dcl_script_outline *outline = s->outline;
    s->needs |= dcl_function_needs(function);
    outline->runs_others |=
        function->arguments[0] == DCL_HOLDS_SCRIPT || function->arguments[1] == DCL_HOLDS_SCRIPT;
    switch (function->deed) {
    case DCL_DEED_LOOK_IN_CONTEXT:
    case DCL_DEED_LOOK:
    case DCL_DEED_DELETE:
        read_lookup(s, call, (dcl_subject)function->subject, tried);
        break;
    case DCL_DEED_PUT:
        read_put(s, call, function);
        break;
    case DCL_DEED_SET_OWN_VALUE:
        add_put(s, (dcl_put){.type = DCL_PUT_NAMED, .name = own_ability(s), .value = DCL_NONE});
        break;
    case DCL_DEED_BRING_CONTEXT:
        /* An item brings its spell along. */
        s->brought |= DCL_ONLY(function->subject) | DCL_ONLY(DCL_KIND_SPELL);
        break;
    case DCL_DEED_CALL_AS_CALLER:
        add_use(s, call - 1, DCL_TEXT_CALLED_AS_CALLER);
        break;
    case DCL_DEED_CAST:
        outline->casts = true;
        break;
    case DCL_DEED_READ_PARAMETER:
        outline->reads |= parameter_bits(s->tree, call);
        break;
    case DCL_DEED_SET_PARAMETER:
        outline->sets |= parameter_bits(s->tree, call);
        break;
    case DCL_DEED_SKILL:
        read_skill(s, call);
        break;
    default:
        break;
    }
}

static void mark_compared(dcl_summariser *s, uint32_t node)
{
    const dcl_node *string = dcl_tree_node(s->tree, node);
    if (string->type != DCL_NODE_STRING)
        return;
    uint32_t holding = s->summary->texts.items[s->texts[string->token]].last_holding;
    s->summary->holdings.items[holding].is_compared = true;
}

static bool is_label(const dcl_tree *tree, uint32_t node)
{
    const dcl_script_token *token = dcl_tree_token(tree, node);
    while (token[-1].type == DCL_LEX_OPEN)
        token--;
    return token[-1].word == DCL_KEYWORD_CASE || token[-1].word == DCL_KEYWORD_GCASE;
}

/* Shorter words, and those with numbers, are too often one slip from another that is meant. */
static bool is_distinctive(dcl_text value)
{
    return value.length >= 4 && !dcl_text_has_digit(value) &&
           !dcl_text_equal(value, DCL_TEXT(DCL_ABSENT));
}

/* The special ability whose value a node gives, or DCL_NONE. */
static uint32_t ability_asked(dcl_summariser *s, uint32_t node)
{
    node = dcl_summariser_origin(s, node);
    const dcl_function *function = dcl_tree_function(s->tree, node);
    if (function && function->deed == DCL_DEED_OWN_VALUE)
        return own_ability(s);
    return function && function->result == DCL_HOLDS_PARAMETER
               ? dcl_summariser_constant(s, node - 1)
               : DCL_NONE;
}

static void read_comparison(dcl_summariser *s, uint32_t value, uint32_t literal)
{
    const dcl_tree *tree = s->tree;
    mark_compared(s, literal);
    uint32_t text = dcl_summariser_constant(s, literal), ability = DCL_NONE;
    if (text == DCL_NONE || text == 0)
        return;
    const dcl_function *function = dcl_tree_function(tree, value);
    dcl_text written = dcl_summary_text(s->summary, text);
    dcl_note *note = NULL;
    if (function && dcl_holds_kind(function->result) &&
        dcl_tree_node(tree, literal)->type == DCL_NODE_STRING) {
        note = dcl_summariser_note(s, DCL_NOTE_NAME, value);
        note->what = function->result;
    } else if ((dcl_tree_is(tree, value, DCL_LEX_OR) || dcl_tree_is(tree, value, DCL_LEX_AND)) &&
               !dcl_text_equal(written, DCL_TEXT("1"))) {
        note = dcl_summariser_note(s, DCL_NOTE_TRUTH, value);
        note->part = note->place;
    } else if (is_distinctive(written) && (ability = ability_asked(s, value)) != DCL_NONE) {
        note = dcl_summariser_note(s, DCL_NOTE_VALUE, value);
        note->ability = ability;
    } else {
        return;
    }
    note->text = text;
    note->place = dcl_summariser_inside(s, literal);
}

static void follow_variables(dcl_summariser *s)
{
    const dcl_parse *parse = s->tree->parse;
    s->variables = DCL_NEW(s->tree->arena, dcl_variable_use, parse->symbols.count);
    for (uint32_t i = 0; i < parse->nodes.count; i++) {
        const dcl_node *node = &parse->nodes.items[i];
        if (node->type == DCL_NODE_VARIABLE) {
            s->variables[node->symbol].is_read = true;
        } else if (node->type == DCL_NODE_ASSIGNMENT) {
            s->variables[node->symbol].assignments++;
            s->variables[node->symbol].value = i - 1;
        }
    }
}

void dcl_summarise_deeds(dcl_summariser *s)
{
    const dcl_tree *tree = s->tree;
    dcl_table tried = {0};
    follow_variables(s);
    for (uint32_t node = 0; node < tree->parse->nodes.count; node++) {
        dcl_node_type type = dcl_tree_node(tree, node)->type;
        if (type == DCL_NODE_CALL) {
            read_call(s, node, &tried);
        } else if (type == DCL_NODE_STRING && is_label(tree, node)) {
            mark_compared(s, node);
        } else if (dcl_tree_is(tree, node, DCL_LEX_EQUAL) ||
                   dcl_tree_is(tree, node, DCL_LEX_UNEQUAL)) {
            read_comparison(s, dcl_node_left(tree->parse, node), node - 1);
            read_comparison(s, node - 1, dcl_node_left(tree->parse, node));
        }
    }
    for (uint32_t i = s->outline->first_note; i < s->summary->notes.count; i++) {
        dcl_note *note = &s->summary->notes.items[i];
        if (note->type == DCL_NOTE_LOOKUP)
            note->also = dcl_table_get(&tried, dcl_summary_text(s->summary, note->ability));
    }
}
