/* Tests in a row that cannot come out both ways, such as `x != "a" || x != "b"`. */
#include "rules/scripts/scripts.h"

/* Only so many tests on each side are compared, and only of values that are so small. */
enum { MOST_TESTS = 8, MOST_NODES = 32 };

typedef struct {
    uint32_t sign, subject, literal;
} test;

typedef struct {
    dcl_lex joint, comparison;
    unsigned seen, count;
    test tests[MOST_TESTS];
} side;

static bool is_literal(const dcl_script_reading *reading, uint32_t node, bool is_numeric)
{
    dcl_node_type type = dcl_tree_node(reading->tree, node)->type;
    return type == DCL_NODE_INTEGER || (type == DCL_NODE_STRING && !is_numeric);
}

static void collect(const dcl_script_reading *reading, uint32_t node, side *found)
{
    if (found->seen++ >= 2 * MOST_TESTS ||
        dcl_tree_node(reading->tree, node)->type != DCL_NODE_BINARY)
        return;
    const dcl_script_token *sign = dcl_tree_token(reading->tree, node);
    uint32_t left = dcl_node_left(reading->parse, node), right = node - 1;
    if (sign->type == found->joint) {
        collect(reading, right, found);
        collect(reading, left, found);
    } else if (sign->type == found->comparison && found->count < MOST_TESTS) {
        if (is_literal(reading, right, sign->is_numeric))
            found->tests[found->count++] = (test){node, left, right};
        else if (is_literal(reading, left, sign->is_numeric))
            found->tests[found->count++] = (test){node, right, left};
    }
}

static bool have_one_value(const dcl_script_reading *reading, uint32_t a, uint32_t b)
{
    uint32_t size = a - dcl_tree_node(reading->tree, a)->first;
    if (size >= MOST_NODES || size != b - dcl_tree_node(reading->tree, b)->first)
        return false;
    for (uint32_t i = 0; i <= size; i++) {
        dcl_text text = dcl_reading_text(reading, a - i);
        dcl_node_type type = dcl_tree_node(reading->tree, a - i)->type;
        if (!dcl_text_equal(text, dcl_reading_text(reading, b - i)) || type == DCL_NODE_OWN_CALL ||
            type == DCL_NODE_JOINED_STRINGS || dcl_text_equal(text, DCL_TEXT("$RANDOM")))
            return false;
    }
    return true;
}

/* As numbers, `01` and `1` are the same. */
static dcl_text value_tested(const dcl_script_reading *reading, test one)
{
    dcl_text value = dcl_tree_literal(reading->tree, one.literal);
    while (dcl_tree_token(reading->tree, one.sign)->is_numeric && dcl_text_at(value, 0) == '0')
        value = dcl_text_from(value, 1);
    return value;
}

static bool exclude_each_other(const dcl_script_reading *reading, test a, test b)
{
    return dcl_tree_token(reading->tree, a.sign)->is_numeric ==
               dcl_tree_token(reading->tree, b.sign)->is_numeric &&
           have_one_value(reading, a.subject, b.subject) &&
           !dcl_text_equal(value_tested(reading, a), value_tested(reading, b));
}

bool dcl_check_chain(const dcl_script_reading *reading, uint32_t node)
{
    bool is_or = dcl_tree_token(reading->tree, node)->type == DCL_LEX_OR;
    side left = {.joint = is_or ? DCL_LEX_OR : DCL_LEX_AND,
                 .comparison = is_or ? DCL_LEX_UNEQUAL : DCL_LEX_EQUAL};
    side right = left;
    collect(reading, node - 1, &right);
    if (right.count > 0)
        collect(reading, dcl_node_left(reading->parse, node), &left);
    for (unsigned i = 0; i < left.count * right.count; i++) {
        test a = left.tests[i % left.count], b = right.tests[i / left.count];
        if (!exclude_each_other(reading, a, b))
            continue;
        dcl_report(reading->check, DCL_RULE_SCRIPT_CONDITION, dcl_tree_place(reading->tree, node),
                   "no value is both " DCL_DETAIL(
                       "`%s` and `%s`") ", so this test is always %s\nto test for %s, join "
                                        "them with `%s`",
                   dcl_reading_show(reading, a.literal), dcl_reading_show(reading, b.literal),
                   is_or ? "true" : "false", is_or ? "neither" : "either", is_or ? "&&" : "||");
        return true;
    }
    return false;
}
