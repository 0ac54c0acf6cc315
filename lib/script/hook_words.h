/* A hook in words, for messages, editors and the manual alike. */
#pragma once

#include "script/hook.h"

/* Such as "5 (the to-hit roll), 6 (the roll needed)"; empty if there are none. */
const char *dcl_hook_list_parameters(dcl_arena *arena, const dcl_hook_parameters *parameters);

/* Such as "`$ItemContext()`, `$TargetContext()`": the calls that give these contexts. */
const char *dcl_hook_list_contexts(dcl_arena *arena, dcl_subjects contexts, const char *quote);

/* The texts are plain, and end without a full stop. */
typedef struct dcl_hook_fact {
    const char *label, *text;
} dcl_hook_fact;

typedef DCL_VECTOR(dcl_hook_fact) dcl_hook_facts;

/* When it runs, its owners, contexts, parameters and result. It must not be retired. */
dcl_hook_facts dcl_hook_describe(dcl_arena *arena, const dcl_hook *hook);
