/* The part of a summary that says where a script goes against its hook. */
#include "script/summarising.h"

/* `seen` has a bit for each `what` that has had such a note. */
static dcl_note *note_each(dcl_summariser *s, dcl_note_type type, uint32_t node, uint32_t what,
                           uint32_t *seen)
{
    dcl_note *note = dcl_summariser_note(s, type, node);
    note->what = (uint8_t)what;
    note->is_repeat = *seen & (1U << what);
    *seen |= 1U << what;
    return note;
}

/* ---- Contexts and parameters ---- */

static void check_contexts(dcl_summariser *s)
{
    /* Where a hook does not set `$Myself`, it is inherited. */
    const dcl_hook *hook = s->outline->hook;
    dcl_subjects set = hook->contexts | hook->maybe | s->brought | DCL_ONLY(DCL_SUBJECT_MYSELF);
    uint32_t seen = 0;
    for (uint32_t node = 0; (s->needs & ~set) && node < s->tree->parse->nodes.count; node++) {
        const dcl_function *function = dcl_tree_function(s->tree, node);
        dcl_subjects needs = function ? dcl_function_needs(function) : 0;
        if (needs && !(needs & set))
            note_each(s, DCL_NOTE_CONTEXT, node, function->subject, &seen);
    }
}

static bool fills_unread_variable(const dcl_summariser *s, uint32_t call)
{
    const dcl_node *next = dcl_tree_node(s->tree, call + 1);
    return call + 1 < s->tree->parse->nodes.count && next->type == DCL_NODE_ASSIGNMENT &&
           !s->variables[next->symbol].is_read;
}

static void check_parameters(dcl_summariser *s, dcl_deed deed, const dcl_hook_parameters *known)
{
    bool reads = deed == DCL_DEED_READ_PARAMETER;
    uint32_t strange = reads ? s->outline->reads : s->outline->sets, seen = 0;
    for (uint32_t i = 0; i < DCL_HOOK_PARAMETERS; i++)
        strange &= i == 0 || known->holds[i] || known->is_unknown ? ~(1U << i) : UINT32_MAX;
    for (uint32_t node = 0; strange && node < s->tree->parse->nodes.count; node++) {
        uint32_t number =
            dcl_tree_deed(s->tree, node) == deed ? dcl_tree_parameter(s->tree, node) : DCL_NONE;
        if (number < DCL_HOOK_PARAMETERS && (strange & (1U << number)) &&
            !(reads && fills_unread_variable(s, node)))
            note_each(s, reads ? DCL_NOTE_NOT_GIVEN : DCL_NOTE_NOT_READ, node, number, &seen);
    }
}

/* ---- Results ---- */

/* Whether a value is returned for its own sake, and not just as the outcome of a deed. */
static bool is_meant_as_answer(const dcl_summariser *s, uint32_t value)
{
    value = dcl_summariser_origin(s, value);
    const dcl_function *function = dcl_tree_function(s->tree, value);
    if (!function) {
        dcl_text text = dcl_tree_constant(s->tree, value);
        return !text.bytes || text.length > 0;
    }
    if (function->deed == DCL_DEED_READ_PARAMETER)
        return dcl_tree_parameter(s->tree, value) != s->outline->hook->answer;
    dcl_text name = dcl_text_of(function->name);
    return function->deed != DCL_DEED_REMOVE_OWN && !dcl_text_starts(name, DCL_TEXT("$SET_")) &&
           !dcl_text_starts(name, DCL_TEXT("$DELETE_"));
}

static void note_ignored(dcl_summariser *s, uint32_t node, uint32_t *seen)
{
    const dcl_script *script = s->tree->script;
    uint32_t first = dcl_tree_node(s->tree, node)->token + 1, end = first;
    while (script->tokens.items[end].type != DCL_LEX_SEMICOLON)
        end++;
    /* `$RETURN 1;` is a habit, and `$RETURN "N";` is no amount. */
    uint32_t text = dcl_summariser_constant(s, node - 1);
    dcl_text value = dcl_summary_text(s->summary, text == DCL_NONE ? 0 : text);
    bool is_amount =
        text == DCL_NONE || (dcl_text_has_digit(value) && !dcl_text_equal(value, DCL_TEXT("1")));
    dcl_note *note = note_each(s, DCL_NOTE_IGNORED, node, 0, seen);
    note->text = is_amount ? 0 : text;
    note->part = dcl_script_place(script, first, end - 1).span;
}

static bool is_wrong_word(const dcl_hook *hook, dcl_text text)
{
    if (hook->result == DCL_RESULT_NUMBER || hook->result == DCL_RESULT_BOUNDS)
        return !dcl_text_has_digit(text);
    if (hook->result < DCL_RESULT_FIRST)
        return false;
    dcl_text meant = dcl_hook_word_meant(hook, text);
    if (meant.length == 0)
        return false;
    if (hook->result == DCL_RESULT_EQUALS)
        return !dcl_text_equal(text, meant);
    size_t tested = hook->result == DCL_RESULT_FIRST ? 1 : text.length;
    return !dcl_text_has(dcl_text_slice(text, 0, tested), meant.bytes[0]);
}

/* The literal in a returned `a + b + c` that the game never gets past, or DCL_NONE. */
static uint32_t find_hang(const dcl_summariser *s, uint32_t value)
{
    const dcl_tree *tree = s->tree;
    dcl_hook_result result = s->outline->hook->result;
    if (result == DCL_RESULT_BOUNDS) {
        value = dcl_tree_first_part(tree, value);
        return dcl_text_at(dcl_tree_literal(tree, value), 0) == '=' ? value : DCL_NONE;
    }
    if (result != DCL_RESULT_ACTION)
        return DCL_NONE;
    /* Going backwards, each operand comes directly after its `+`, or after the other operand. */
    for (uint32_t next = value + 1; next > dcl_tree_node(tree, value)->first;) {
        uint32_t part = next - 1;
        if (dcl_text_has(dcl_tree_literal(tree, part), ','))
            return part;
        next = dcl_tree_is(tree, part, DCL_LEX_PLUS) ? part : dcl_tree_node(tree, part)->first;
    }
    return DCL_NONE;
}

static void note_literal(dcl_summariser *s, dcl_note_type type, uint32_t node, uint32_t literal)
{
    uint32_t text = dcl_summariser_constant(s, literal);
    dcl_note *note = dcl_summariser_note(s, type, node);
    note->text = text;
    note->part = dcl_tree_place(s->tree, literal).span;
}

static bool may_give_one(const dcl_tree *tree, uint32_t node)
{
    dcl_text text = dcl_tree_significant(tree, node);
    return !text.bytes || dcl_text_equal(text, DCL_TEXT("1"));
}

static void check_gives_one(dcl_summariser *s)
{
    uint32_t first_value = DCL_NONE;
    for (uint32_t node = s->tree->parse->nodes.count; node-- > 0;) {
        if (dcl_tree_node(s->tree, node)->type != DCL_NODE_RETURN)
            continue;
        first_value = node - 1;
        if (may_give_one(s->tree, first_value))
            return;
    }
    if (first_value != DCL_NONE)
        dcl_summariser_note(s, DCL_NOTE_NEVER_ONE, first_value)->what = 1;
    else
        DCL_PUSH(s->summary->arena, s->summary->notes, (dcl_note){.type = DCL_NOTE_NEVER_ONE});
}

static void check_returns(dcl_summariser *s)
{
    const dcl_tree *tree = s->tree;
    const dcl_hook *hook = s->outline->hook;
    bool lacks_answer =
        hook->answer && !(s->outline->sets & (1U << hook->answer)) && !s->outline->runs_others;
    if (hook->word && strcmp(hook->word, "1") == 0)
        check_gives_one(s);
    uint32_t ignored = 0, bonuses = 0;
    for (uint32_t node = 0; node < tree->parse->nodes.count; node++) {
        if (dcl_tree_node(tree, node)->type != DCL_NODE_RETURN)
            continue;
        uint32_t value = node - 1, hang = find_hang(s, value);
        dcl_text text = dcl_tree_constant(tree, value);
        if (lacks_answer && is_meant_as_answer(s, value))
            note_ignored(s, node, &ignored);
        if (hang != DCL_NONE)
            note_literal(s, DCL_NOTE_HANGS, node, hang);
        else if (text.length > 0 && is_wrong_word(hook, text))
            note_literal(s, DCL_NOTE_WORD, node, value);
        if (hook->trait == DCL_HOOK_ADDS_TO_SAVE &&
            (!text.bytes || (text.length > 0 && !dcl_text_equal(text, DCL_TEXT("0")))))
            note_each(s, DCL_NOTE_SAVE_BONUS, node, 0, &bonuses);
    }
}

void dcl_summarise_breaches(dcl_summariser *s)
{
    const dcl_hook *hook = s->outline->hook;
    if (s->outline->source.role == DCL_SCRIPT_TRIGGER)
        check_gives_one(s);
    if (!hook)
        return;
    check_contexts(s);
    /* A spell that it casts runs its own scripts on these parameters. */
    if (!s->outline->casts) {
        check_parameters(s, DCL_DEED_READ_PARAMETER, &hook->given);
        check_parameters(s, DCL_DEED_SET_PARAMETER, &hook->read_back);
    }
    check_returns(s);
}
