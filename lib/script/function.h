/* The functions that the engine gives to scripts. */
#pragma once

#include "script/subject.h"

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

/* What a function does, to its subject if it has one. */
typedef enum {
    DCL_DEED_OTHER,
    DCL_DEED_CONTEXT,         /* gives it, if the hook has set it */
    DCL_DEED_LOOK_IN_CONTEXT, /* for a special ability, as do the next three */
    DCL_DEED_LOOK,
    DCL_DEED_DELETE,
    DCL_DEED_PUT,
    DCL_DEED_BRING_CONTEXT,  /* runs other scripts, and may leave it set */
    DCL_DEED_CALL_AS_CALLER, /* runs a script to which the caller's special ability is its own */
    DCL_DEED_CAST,
    DCL_DEED_READ_PARAMETER,
    DCL_DEED_SET_PARAMETER,
    DCL_DEED_OWN_NAME, /* of the special ability, as in the next three */
    DCL_DEED_OWN_VALUE,
    DCL_DEED_SET_OWN_VALUE,
    DCL_DEED_REMOVE_OWN,
    DCL_DEED_SKILL,
    DCL_DEED_NEGATION
} dcl_deed;

/* What a script gets for a special ability that is not attached. */
#define DCL_ABSENT "-?-?-"

enum { DCL_MOST_ARGUMENTS = 7 };

/* It has no pointers, so that the table costs nothing when the program starts. */
typedef struct dcl_function {
    char name[28];
    bool is_unfinished; /* it compiles, but shows an error box when it runs */
    uint8_t deed, subject;
    uint8_t result; /* a dcl_holds, as are the arguments */
    uint8_t arguments[DCL_MOST_ARGUMENTS + 1];
} dcl_function;

/* NULL after the last. */
const dcl_function *dcl_function_at(size_t index);

/* NULL if there is none. */
const dcl_function *dcl_function_for(dcl_deed deed, dcl_subject subject);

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

/* The contexts of which a call needs one; empty if it needs none. */
static inline dcl_subjects dcl_function_needs(const dcl_function *function)
{
    if (function->deed != DCL_DEED_CONTEXT && function->deed != DCL_DEED_LOOK_IN_CONTEXT)
        return 0;
    bool takes_either =
        function->deed == DCL_DEED_LOOK_IN_CONTEXT && function->subject == DCL_SUBJECT_CHARACTER;
    return takes_either ? DCL_CHARACTER_OR_COMBATANT : DCL_ONLY(function->subject);
}

/* Such as `$GIVE_CHAR_ITEM(actor, item)`. */
const char *dcl_function_signature(dcl_arena *arena, const dcl_function *function);

/* A word or two for it, such as "special ability". */
const char *dcl_holds_noun(dcl_holds holds);

/* The kind of record that it names, or DCL_KIND_NONE. */
dcl_kind dcl_holds_kind(dcl_holds holds);
