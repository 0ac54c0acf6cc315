/* The names under which the engine looks for a special ability's scripts. */
#pragma once

#include "base/text.h"

typedef enum {
    DCL_HOOK_EXACT,
    DCL_HOOK_PATTERN, /* for `global` alone; `#` stands for a digit, and `*` for the rest */
    DCL_HOOK_RETIRED  /* the engine defines the name, but never runs it */
} dcl_hook_type;

typedef struct dcl_hook {
    dcl_hook_type type;
    char name[32];
    char owners[56]; /* whose special abilities are searched, such as "item, character"; or "" */
    char global[32]; /* the special ability that is searched whoever has it, or "" */
    char when[88];   /* the occasion, such as "a fight starts" or "drawing the clock" */
} dcl_hook;

/* NULL after the last. */
const dcl_hook *dcl_hook_at(size_t index);

/* The hook, perhaps a retired one, that a script of this special ability answers; or NULL. */
const dcl_hook *dcl_hook_find(dcl_text special_ability, dcl_text name);

/* The same among the patterns alone. */
const dcl_hook *dcl_hook_find_pattern(dcl_text special_ability, dcl_text name);
