/*
 * The rules `script-condition`, `script-number` and `script-variable`. Every value is a text, so an
 * operator takes whatever it is given.
 */
#include "rules/scripts/scripts.h"

typedef struct {
    bool is_set, may_be_text, is_reported;
    bool may_be_zero; /* without that it is a flag, which starts empty and so works as a test */
} variable;

typedef struct {
    const dcl_script_reading *reading;
    dcl_check *check;
    variable *variables; /* one for each symbol */
    uint32_t last_chain; /* the last `&&` or `||` that has a finding, or DCL_NONE */
} walk;

static dcl_holds result_of(const walk *w, uint32_t node)
{
    const dcl_function *function = dcl_tree_function(w->reading->tree, node);
    return function ? function->result : DCL_HOLDS_NOTHING;
}

static bool is_number(const walk *w, uint32_t node)
{
    const dcl_node *value = dcl_tree_node(w->reading->tree, node);
    const dcl_script_token *token = dcl_tree_token(w->reading->tree, node);
    switch (value->type) {
    case DCL_NODE_INTEGER:
        return true;
    case DCL_NODE_VARIABLE:
        return w->variables[value->symbol].is_set && !w->variables[value->symbol].may_be_text;
    case DCL_NODE_CALL:
        return result_of(w, node) == DCL_HOLDS_INTEGER || result_of(w, node) == DCL_HOLDS_FLAG;
    case DCL_NODE_UNARY:
    case DCL_NODE_BINARY:
        return token->is_numeric && (token->type < DCL_LEX_EQUAL || token->type > DCL_LEX_ORDER);
    default:
        return false;
    }
}

/* `n = n + 1` is meant to count, so it is no sign that `n` holds a text. */
static bool counts_up(const walk *w, uint32_t assignment)
{
    const dcl_node *sum = dcl_tree_node(w->reading->tree, assignment - 1);
    return sum->type == DCL_NODE_BINARY &&
           dcl_tree_token(w->reading->tree, assignment - 1)->type == DCL_LEX_PLUS &&
           sum[-1].type == DCL_NODE_INTEGER && sum[-2].type == DCL_NODE_VARIABLE &&
           sum[-2].symbol == sum[1].symbol;
}

static bool is_other_than_zero(const walk *w, uint32_t node)
{
    const dcl_tree *tree = w->reading->tree;
    node -=
        dcl_tree_node(tree, node)->type == DCL_NODE_UNARY && dcl_tree_token(tree, node)->is_numeric;
    return dcl_tree_significant(tree, node).length > 0;
}

static bool is_flag(const walk *w, uint32_t node)
{
    const dcl_node *value = dcl_tree_node(w->reading->tree, node);
    return value->type == DCL_NODE_VARIABLE && !w->variables[value->symbol].may_be_zero;
}

/* A variable is a number until something else is seen to reach it, perhaps through others. */
static void follow_variables(walk *w)
{
    enum { MOST_ROUNDS = 8 };
    const dcl_parse *parse = w->reading->parse;
    for (uint32_t i = 0; i < parse->symbols.count; i++)
        if (parse->symbols.items[i].type == DCL_SYMBOL_PARAMETER)
            w->variables[i] = (variable){.is_set = true, .may_be_text = true};
    DCL_VECTOR(uint32_t) copies = {0};
    for (uint32_t node = 0; node < parse->nodes.count; node++) {
        const dcl_node *setting = &parse->nodes.items[node];
        if (setting->type != DCL_NODE_ASSIGNMENT)
            continue;
        variable *set = &w->variables[setting->symbol];
        set->is_set = true;
        set->may_be_zero |= !is_other_than_zero(w, node - 1);
        if (dcl_tree_token(w->reading->tree, node)[1].is_numeric || counts_up(w, node))
            continue;
        if (setting[-1].type == DCL_NODE_VARIABLE)
            DCL_PUSH(w->check->scratch, copies, node);
        else
            set->may_be_text |= !is_number(w, node - 1);
    }
    for (unsigned round = 0, changes = 1; changes > 0; round++) {
        changes = 0;
        for (uint32_t i = 0; i < copies.count; i++) {
            variable *set = &w->variables[parse->nodes.items[copies.items[i]].symbol];
            if (!set->may_be_text && (round == MOST_ROUNDS || !is_number(w, copies.items[i] - 1))) {
                set->may_be_text = true;
                changes++;
            }
        }
    }
}

static void check_variable(const walk *w, uint32_t node)
{
    variable *read = &w->variables[dcl_tree_node(w->reading->tree, node)->symbol];
    if (read->is_set || read->is_reported)
        return;
    read->is_reported = true;
    dcl_report(
        w->check, DCL_RULE_SCRIPT_VARIABLE, dcl_tree_place(w->reading->tree, node),
        DCL_DETAIL(
            "`%s`") " is never given a value, so it is always empty\nset it first, or use the "
                    "variable that you meant",
        dcl_reading_show(w->reading, node));
}

/* Returns whether it has a finding. */
static bool check_truth(const walk *w, uint32_t logic, uint32_t operand)
{
    const dcl_script_reading *reading = w->reading;
    bool is_chain = dcl_tree_node(reading->tree, logic)->type == DCL_NODE_BINARY;
    bool is_parameter = result_of(w, operand) == DCL_HOLDS_PARAMETER;
    if (is_chain && dcl_tree_literal(reading->tree, operand).bytes)
        dcl_report(w->check, DCL_RULE_SCRIPT_CONDITION, dcl_tree_place(reading->tree, operand),
                   "`%s` joins whole tests, and " DCL_DETAIL(
                       "`%s`") " by itself is always %s\nwrite each test in "
                               "full, as in `x == \"a\" || x == \"b\"`",
                   dcl_reading_show(reading, logic), dcl_reading_show(reading, operand),
                   dcl_tree_literal(reading->tree, operand).length ? "true" : "false");
    else if (is_parameter)
        dcl_report(w->check, DCL_RULE_SCRIPT_CONDITION, dcl_tree_place(reading->tree, operand),
                   "for a special ability that is absent this gives `" DCL_ABSENT
                   "`, which `%s` takes as true\ncompare it, as in `... != \"" DCL_ABSENT "\"`",
                   dcl_reading_show(reading, logic));
    else if (is_number(w, operand) && !is_flag(w, operand))
        dcl_report(w->check, DCL_RULE_SCRIPT_CONDITION, dcl_tree_place(reading->tree, operand),
                   "this is a number, and " DCL_DETAIL(
                       "`%s`") " takes any number as true, even 0\ncompare it, as in "
                               "`... " DCL_DETAIL("%s") " 0`",
                   dcl_reading_show(reading, logic), is_chain ? "!=#" : "==#");
    else
        return false;
    return true;
}

static void check_logic(walk *w, uint32_t node, uint32_t left)
{
    /* One finding is enough for `x == ("a" || "b" || "c")`. */
    bool goes_on = (w->last_chain == left || w->last_chain == node - 1) &&
                   dcl_tree_token(w->reading->tree, w->last_chain)->type ==
                       dcl_tree_token(w->reading->tree, node)->type;
    if (goes_on || check_truth(w, node, left) || check_truth(w, node, node - 1) ||
        dcl_check_chain(w->reading, node))
        w->last_chain = node;
}

static void check_absent_mark(const walk *w, uint32_t node)
{
    const dcl_node *string = dcl_tree_node(w->reading->tree, node);
    if (string->type != DCL_NODE_STRING)
        return;
    dcl_text text = dcl_tree_literal(w->reading->tree, node);
    for (size_t i = 0; i < text.length; i++)
        if (text.bytes[i] != '-' && text.bytes[i] != '?')
            return;
    if (text.length < 2 || !dcl_text_has(text, '?') || !dcl_text_has(text, '-') ||
        dcl_text_equal(text, DCL_TEXT(DCL_ABSENT)))
        return;
    dcl_location place = dcl_script_string_place(w->reading->script, string->token);
    dcl_finding *finding =
        dcl_report(w->check, DCL_RULE_SCRIPT_CONDITION, place,
                   "an absent special ability gives `" DCL_ABSENT "`, which never equals `%s`\n"
                   "write `" DCL_ABSENT "`",
                   dcl_show(w->check, text));
    dcl_offer_text(w->check, finding, place, DCL_ABSENT);
}

static void offer_hash(const walk *w, uint32_t node, const char *problem)
{
    dcl_location place = dcl_tree_place(w->reading->tree, node);
    const char *cure = dcl_phrase(w->check, "write `%s#`", dcl_reading_show(w->reading, node));
    dcl_finding *finding =
        dcl_report(w->check, DCL_RULE_SCRIPT_NUMBER, place, "without a `#`, `%s` %s\n%s",
                   dcl_reading_show(w->reading, node), problem, cure);
    dcl_offer(w->check, finding, DCL_UNSAFE, cure, dcl_location_end(place), DCL_TEXT("#"));
}

static bool is_zero(const walk *w, uint32_t node)
{
    return dcl_text_equal(dcl_tree_literal(w->reading->tree, node), DCL_TEXT("0"));
}

static void check_numeric_operand(const walk *w, uint32_t sum, uint32_t operand)
{
    if (dcl_tree_node(w->reading->tree, operand)->type != DCL_NODE_STRING)
        return;
    dcl_text text = dcl_text_trim(dcl_tree_literal(w->reading->tree, operand));
    bool has_sign = dcl_text_has(DCL_TEXT("+-."), dcl_text_at(text, 0));
    if (text.length == 0 || dcl_is_digit(dcl_text_at(text, has_sign)))
        return;
    bool compares = !is_number(w, sum);
    dcl_report(w->check, DCL_RULE_SCRIPT_NUMBER, dcl_tree_place(w->reading->tree, operand),
               "`%s` works on numbers, so it takes `%s` as 0\n%s",
               dcl_reading_show(w->reading, sum), dcl_reading_show(w->reading, operand),
               compares ? "leave out the `#` to compare texts"
                        : "use a number, or a variable's name without quotes; `+` joins texts");
}

static void check_binary(walk *w, uint32_t node)
{
    const dcl_script_token *sign = dcl_tree_token(w->reading->tree, node);
    uint32_t left = dcl_node_left(w->reading->parse, node), right = node - 1;
    if (sign->is_numeric) {
        check_numeric_operand(w, node, left);
        check_numeric_operand(w, node, right);
    } else if (sign->type == DCL_LEX_OR || sign->type == DCL_LEX_AND) {
        check_logic(w, node, left);
    } else if (sign->type == DCL_LEX_ORDER) {
        if ((is_number(w, left) || is_number(w, right)) && !is_zero(w, left) && !is_zero(w, right))
            offer_hash(w, node, "compares letter by letter, so that 9 counts as more than 10");
    } else if (sign->type == DCL_LEX_PLUS) {
        if (is_number(w, left) && is_number(w, right))
            offer_hash(w, node, "joins its numbers like texts, so that 1 and 2 make 12");
    } else {
        check_absent_mark(w, left);
        check_absent_mark(w, right);
    }
}

static void check_negation(const walk *w, uint32_t node)
{
    if (dcl_script_text(w->reading->script, dcl_tree_node(w->reading->tree, node)->token)
            .bytes[0] == '|')
        dcl_report(w->check, DCL_RULE_SCRIPT_CONDITION, dcl_tree_place(w->reading->tree, node),
                   "the game reads a lone `|` as `!`, which turns the test round\nwrite `!` if you "
                   "mean that, or delete it");
    else
        check_truth(w, node, node - 1);
}

void dcl_check_values(const dcl_script_reading *reading)
{
    dcl_check *check = reading->check;
    walk w = {reading, check, DCL_NEW(check->scratch, variable, reading->parse->symbols.count),
              DCL_NONE};
    follow_variables(&w);
    for (uint32_t node = 0; node < reading->parse->nodes.count; node++) {
        dcl_node_type type = dcl_tree_node(reading->tree, node)->type;
        if (type == DCL_NODE_VARIABLE)
            check_variable(&w, node);
        else if (type == DCL_NODE_BINARY)
            check_binary(&w, node);
        else if ((type == DCL_NODE_UNARY &&
                  dcl_tree_token(reading->tree, node)->type == DCL_LEX_NOT) ||
                 dcl_tree_deed(reading->tree, node) == DCL_DEED_NEGATION)
            check_negation(&w, node);
    }
}

void dcl_judge_truth(dcl_judging *j, const dcl_note *note)
{
    dcl_check *check = j->check;
    const char *sign = dcl_show(check, dcl_location_text(dcl_judging_place(j, note->part)));
    const char *text = dcl_show(check, dcl_summary_text(j->summary, note->text));
    dcl_judging_report(j, DCL_RULE_SCRIPT_CONDITION, note->place,
                       "`%s` gives only 1 or an empty text, which never equals `%s`\ncompare each "
                       "side by itself, as in `a == \"%s\" %s b == \"%s\"`",
                       sign, text, text, sign, text);
}
