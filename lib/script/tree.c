#include "script/tree.h"

#include "script/hook.h"

dcl_text dcl_tree_literal(const dcl_tree *tree, uint32_t node)
{
    const dcl_node *literal = dcl_tree_node(tree, node);
    if (literal->type == DCL_NODE_STRING)
        return dcl_script_string(tree->arena, tree->script, literal->token);
    return literal->type == DCL_NODE_INTEGER ? dcl_script_text(tree->script, literal->token)
                                             : (dcl_text){0};
}

dcl_text dcl_tree_significant(const dcl_tree *tree, uint32_t node)
{
    dcl_text text = dcl_tree_literal(tree, node);
    while (dcl_text_at(text, 0) == '0' || dcl_to_upper(dcl_text_at(text, 0)) == 'X')
        text = dcl_text_from(text, 1);
    return text;
}

dcl_text dcl_tree_constant(const dcl_tree *tree, uint32_t node)
{
    const dcl_node *value = dcl_tree_node(tree, node);
    if (value->type != DCL_NODE_BOOLEAN)
        return dcl_tree_literal(tree, node);
    return dcl_script_text(tree->script, value->token).bytes[0] == 't' ? DCL_TEXT("1")
                                                                       : DCL_TEXT("");
}

uint32_t dcl_tree_argument(const dcl_tree *tree, uint32_t call, uint32_t index)
{
    uint32_t node = call - 1;
    for (uint32_t last = dcl_function_arity(dcl_tree_function(tree, call)) - 1; last > index;
         last--)
        node = dcl_tree_node(tree, node)->first - 1;
    return node;
}

uint32_t dcl_tree_first_part(const dcl_tree *tree, uint32_t node)
{
    while (dcl_tree_is(tree, node, DCL_LEX_PLUS))
        node = dcl_node_left(tree->parse, node);
    return node;
}

uint32_t dcl_tree_parameter(const dcl_tree *tree, uint32_t call)
{
    dcl_text digits = dcl_tree_constant(tree, dcl_tree_argument(tree, call, 0));
    return digits.bytes ? dcl_hook_parameter_number(digits) : DCL_NONE;
}
