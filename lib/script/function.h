/* The functions that the engine gives to scripts. */
#pragma once

#include "syntax/kind.h"

/* What an argument or a result holds. The compiler tells only an actor from text. */
typedef enum {
    DCL_HOLDS_NOTHING,
    DCL_HOLDS_TEXT,
    DCL_HOLDS_ACTOR,
    DCL_HOLDS_INTEGER,
    DCL_HOLDS_DECIMAL,
    DCL_HOLDS_FLAG,      /* 0 or 1 */
    DCL_HOLDS_PARAMETER, /* of a special ability, or DCL_ABSENT */

    /* The rest are names. */
    DCL_HOLDS_CLASS,
    DCL_HOLDS_BASECLASS,
    DCL_HOLDS_RACE,
    DCL_HOLDS_ABILITY,
    DCL_HOLDS_ITEM,
    DCL_HOLDS_SPELL,
    DCL_HOLDS_MONSTER,
    DCL_HOLDS_SPECIAL_ABILITY,
    DCL_HOLDS_TAG,     /* a special ability that is looked for, and need not be defined */
    DCL_HOLDS_NEW_TAG, /* one that is attached */
    DCL_HOLDS_SKILL,
    DCL_HOLDS_SCRIPT,
    DCL_HOLDS_TABLE,

    DCL_HOLDS_FIRST_NAME = DCL_HOLDS_CLASS
} dcl_holds;

/* What a script gets for a special ability that is not attached. */
#define DCL_ABSENT "-?-?-"

enum { DCL_MOST_ARGUMENTS = 7 };

/* It has no pointers, so that the table costs nothing when the program starts. */
typedef struct dcl_function {
    char name[28];
    bool is_unfinished; /* it compiles, but shows an error box when it runs */
    uint8_t result;     /* a dcl_holds, as are the arguments */
    uint8_t arguments[DCL_MOST_ARGUMENTS + 1];
} dcl_function;

/* NULL after the last. */
const dcl_function *dcl_function_at(size_t index);

static inline uint32_t dcl_function_arity(const dcl_function *function)
{
    uint32_t count = 0;
    while (function->arguments[count] != DCL_HOLDS_NOTHING)
        count++;
    return count;
}

/* DCL_HOLDS_NOTHING past the last argument, and for a NULL function. */
static inline dcl_holds dcl_function_argument(const dcl_function *function, uint32_t index)
{
    return function && index < DCL_MOST_ARGUMENTS ? (dcl_holds)function->arguments[index]
                                                  : DCL_HOLDS_NOTHING;
}

/* Such as `$GIVE_CHAR_ITEM(actor, item)`. */
const char *dcl_function_signature(dcl_arena *arena, const dcl_function *function);

/* A word or two for it, such as "special ability". */
const char *dcl_holds_noun(dcl_holds holds);

/* The kind of record that it names, or DCL_KIND_NONE. */
dcl_kind dcl_holds_kind(dcl_holds holds);
