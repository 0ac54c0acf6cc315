/* Whether a script compiles, as the engine's compiler would judge it, and what is in it. */
#pragma once

#include "script/script.h"

/* Why the compiler stops. Most say what it wanted instead of the token that it met. */
typedef enum {
    DCL_STOP_NONE,
    DCL_STOP_TOO_LONG, /* these two are dclint's limits, and not the compiler's */
    DCL_STOP_TOO_DEEP,
    DCL_STOP_STATEMENT,
    DCL_STOP_VALUE,
    DCL_STOP_TOKEN, /* the one of the type `wanted` */
    DCL_STOP_NEW_NAME,
    DCL_STOP_UNKNOWN_NAME,
    DCL_STOP_LATE_VARIABLE,
    DCL_STOP_TOO_FEW,
    DCL_STOP_TOO_MANY,
    DCL_STOP_ACTOR_WANTED,
    DCL_STOP_ACTOR_UNWANTED,
    DCL_STOP_BEFORE_CASE,
    DCL_STOP_AFTER_DEFAULT,
    DCL_STOP_ENDSWITCH,
    DCL_STOP_FUNC, /* after `$PUBLIC` */
    DCL_STOP_NAME_TAKEN,
    DCL_STOP_PARAMETER,
    DCL_STOP_CLOSING_NAME,
    DCL_STOP_AFTER_END,
    DCL_STOP_GLOBAL_SET /* which crashes the compiler */
} dcl_stop_reason;

/* All but the counts are tokens, or DCL_NONE. */
typedef struct dcl_stop {
    dcl_stop_reason reason;
    dcl_lex wanted;
    uint32_t token;
    uint32_t statement;       /* the start of the innermost */
    uint32_t bracket;         /* the innermost `(` or `{` that is open */
    uint32_t callee;          /* the innermost call's name */
    uint32_t argument, arity; /* of that call */
    uint32_t function, body;  /* the name and first statement of the innermost `$FUNC` */
    uint32_t script_end;      /* the `}` that closed the engine's wrapper */
} dcl_stop;

typedef enum {
    DCL_NODE_STRING,
    DCL_NODE_JOINED_STRINGS,
    DCL_NODE_INTEGER,
    DCL_NODE_BOOLEAN,
    DCL_NODE_VARIABLE,
    DCL_NODE_CALL,     /* of one of the engine's functions */
    DCL_NODE_OWN_CALL, /* of a `$FUNC` */
    DCL_NODE_UNARY,
    DCL_NODE_BINARY,
    DCL_NODE_ASSIGNMENT,
    DCL_NODE_RETURN /* of a value, from the script itself */
} dcl_node_type;

/* Nodes follow their operands, so that they can be walked without recursion. Brackets have none. */
typedef struct dcl_node {
    dcl_node_type type;
    uint32_t token;
    uint32_t first;  /* the earliest node of its operands, or itself */
    uint32_t symbol; /* of a variable or an assignment */
} dcl_node;

typedef struct dcl_symbol {
    enum { DCL_SYMBOL_VARIABLE, DCL_SYMBOL_PARAMETER, DCL_SYMBOL_FUNCTION } type;
    uint32_t scope; /* in which it is declared */
    uint32_t inner; /* a function's own scope */
    uint32_t arity;
} dcl_symbol;

/* What the compiler lets pass. */
typedef enum {
    DCL_QUIRK_STRAY,
    DCL_QUIRK_EARLY_END,
    DCL_QUIRK_UNREACHED,
    DCL_QUIRK_REPEATED_CASE,
    DCL_QUIRK_NO_LOOP,
    DCL_QUIRK_OUTER_VARIABLE
} dcl_quirk_type;

typedef struct dcl_quirk {
    dcl_quirk_type type;
    uint32_t token;
    uint32_t cause; /* the token of the jump or the earlier `$CASE`; or the variable's symbol */
} dcl_quirk;

/* The lists end where the compiler stops. */
typedef struct dcl_parse {
    dcl_stop stop;
    DCL_VECTOR(dcl_node) nodes;
    DCL_VECTOR(dcl_symbol) symbols;
    DCL_VECTOR(dcl_quirk) quirks;
} dcl_parse;

const dcl_parse *dcl_script_parse(dcl_arena *arena, const dcl_script *script);

/* The last operand of a node is the one before it. This is the one before that. */
static inline uint32_t dcl_node_left(const dcl_parse *parse, uint32_t node)
{
    return parse->nodes.items[node - 1].first - 1;
}
