/* Questions about the nodes of a parsed script. */
#pragma once

#include "script/parser.h"

typedef struct dcl_tree {
    dcl_arena *arena; /* for texts that lose their escapes */
    const dcl_script *script;
    const dcl_parse *parse;
} dcl_tree;

static inline const dcl_node *dcl_tree_node(const dcl_tree *tree, uint32_t node)
{
    return &tree->parse->nodes.items[node];
}

/* A node's own token: its operator, its function's name, or all of it. */
static inline const dcl_script_token *dcl_tree_token(const dcl_tree *tree, uint32_t node)
{
    return &tree->script->tokens.items[dcl_tree_node(tree, node)->token];
}

static inline dcl_location dcl_tree_place(const dcl_tree *tree, uint32_t node)
{
    uint32_t token = dcl_tree_node(tree, node)->token;
    return dcl_script_place(tree->script, token, token);
}

/* NULL unless it is a call of one of the engine's functions. */
static inline const dcl_function *dcl_tree_function(const dcl_tree *tree, uint32_t node)
{
    return dcl_tree_node(tree, node)->type == DCL_NODE_CALL
               ? dcl_word_function(dcl_tree_token(tree, node)->word)
               : NULL;
}

static inline dcl_deed dcl_tree_deed(const dcl_tree *tree, uint32_t node)
{
    const dcl_function *function = dcl_tree_function(tree, node);
    return function ? (dcl_deed)function->deed : DCL_DEED_OTHER;
}

/* Whether it is this operator between two values, without a `#`. */
static inline bool dcl_tree_is(const dcl_tree *tree, uint32_t node, dcl_lex sign)
{
    return dcl_tree_node(tree, node)->type == DCL_NODE_BINARY &&
           dcl_tree_token(tree, node)->type == sign && !dcl_tree_token(tree, node)->is_numeric;
}

/* What a string or an integer stands for. Its bytes are NULL for any other node. */
dcl_text dcl_tree_literal(const dcl_tree *tree, uint32_t node);

/* The same, without the `0` or `0x` in front of a number. */
dcl_text dcl_tree_significant(const dcl_tree *tree, uint32_t node);

/* The same, with `true` as 1 and `false` as empty. */
dcl_text dcl_tree_constant(const dcl_tree *tree, uint32_t node);

/* The node of an argument, counted from 0, of a call of one of the engine's functions. */
uint32_t dcl_tree_argument(const dcl_tree *tree, uint32_t call, uint32_t index);

/* The first part of `a + b + c`, or the node itself. */
uint32_t dcl_tree_first_part(const dcl_tree *tree, uint32_t node);

/* The hook parameter that a call reads or sets, or DCL_NONE if that is computed. It may be above 9.
 */
uint32_t dcl_tree_parameter(const dcl_tree *tree, uint32_t call);
