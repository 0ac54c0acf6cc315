/* The scripts that the engine runs: what each is given, and what becomes of its result. */
#pragma once

#include "script/function.h"

typedef enum {
    DCL_HOOK_EXACT,
    DCL_HOOK_PATTERN,   /* many names, in the `global` special ability alone */
    DCL_HOOK_SPELL_KEY, /* a key of spells.txt */
    DCL_HOOK_RETIRED    /* the engine defines the name, but never runs it */
} dcl_hook_type;

typedef enum {
    DCL_RESULT_IGNORED,
    DCL_RESULT_NUMBER,
    DCL_RESULT_BOUNDS, /* a number, `<n` or `>n` */
    DCL_RESULT_ACTION,
    DCL_RESULT_TEXT,
    DCL_RESULT_NONEMPTY,
    DCL_RESULT_TRUTH,
    /* The rest are tests against the hook's `word`. */
    DCL_RESULT_FIRST, /* it starts with one of those letters */
    DCL_RESULT_HAS,   /* it holds one */
    DCL_RESULT_EQUALS
} dcl_hook_result;

/* Whose result counts when several scripts answer. */
typedef enum {
    DCL_SEVERAL_NONE,
    DCL_SEVERAL_LAST,
    DCL_SEVERAL_FIRST_PASSING,
    DCL_SEVERAL_FIRST_OWNER,
    DCL_SEVERAL_LAST_OWNER,
    DCL_SEVERAL_FIRST_SCRIPT,
    DCL_SEVERAL_ALL
} dcl_hook_several;

/* What one hook alone is known for. */
typedef enum {
    DCL_HOOK_ORDINARY,
    DCL_HOOK_ADDS_TO_SAVE,  /* but only for one `save result` */
    DCL_HOOK_FOLLOWS_BEGIN, /* it runs only if the spell's begin script returns 1 */
    DCL_HOOK_RUNS_AT_EXPIRY,
    DCL_HOOK_REPLACES_SPELL, /* with another, which is cast in its place */
    DCL_HOOK_HIDES_CLASS,
    DCL_HOOK_HIDES_RACE,
    DCL_HOOK_PRECEDES_COMBATANT, /* for a monster that joins late, its character leads to another */
    DCL_HOOK_MEETS_EVERY_COMBATANT /* even one that joins late, once it has its place */
} dcl_hook_trait;

enum { DCL_HOOK_PARAMETERS = 10 };

typedef struct dcl_hook_parameters {
    const char *holds[DCL_HOOK_PARAMETERS]; /* NULL for one that is not among them */
    bool is_unknown;
} dcl_hook_parameters;

#define DCL_UNKNOWN_CONTEXTS UINT32_MAX

/* A text that does not apply is NULL. */
typedef struct dcl_hook {
    dcl_hook_type type;
    const char *name;
    const char *when;  /* the occasion, such as "a fight starts" or "drawing the clock" */
    const char *shape; /* `#` is a digit, `%` a number, `!` anything but `$`, and `*` the rest */

    const char *global;   /* the special ability that is searched whoever has it */
    dcl_subjects owners;  /* whose special abilities are searched */
    const char *searched; /* the same in words, where it matters whose item or class that is */

    dcl_subjects contexts, maybe; /* always set; sometimes set, or DCL_UNKNOWN_CONTEXTS */
    dcl_hook_parameters given, read_back;
    const char *shares_with; /* an earlier hook that uses the same parameters */

    dcl_hook_result result;
    const char *word;
    bool takes_number_too;
    uint8_t answer; /* the parameter that holds what one would expect to return, or 0 */
    dcl_hook_several several;
    const char *meaning; /* of the result */
    dcl_hook_trait trait;
} dcl_hook;

/* NULL after the last. */
const dcl_hook *dcl_hook_at(size_t index);

/* The hook, perhaps a retired one, that a script of this special ability answers; or NULL. */
const dcl_hook *dcl_hook_find(dcl_text special_ability, dcl_text name);

const dcl_hook *dcl_hook_with(dcl_hook_trait trait);

/* The hook of a script key of spells.txt, in any of its spellings; or NULL. */
const dcl_hook *dcl_hook_find_spell_key(const char *key);

/* Whether the game ever looks for the hook in this special ability. */
bool dcl_hook_is_sought_in(const dcl_hook *hook, dcl_text special_ability);

enum { DCL_MOST_HOOKS = 128 };

/* Hooks that use the same parameters have the same number, which is below DCL_MOST_HOOKS. */
size_t dcl_hook_family(const dcl_hook *hook);

/* The parameter that a text stands for: its leading digits, read until they are too many. */
uint32_t dcl_hook_parameter_number(dcl_text text);

/* The word of the hook's test that a result such as `yes` or `n` is meant to be; or empty. */
dcl_text dcl_hook_word_meant(const dcl_hook *hook, dcl_text result);
