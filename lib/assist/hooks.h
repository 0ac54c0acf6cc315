/* Help with a script's hook, which decides when the game runs it and what it is given. */
#pragma once

#include "assist/completion.h"
#include "assist/hover.h"
#include "script/hook.h"
#include "script/lexer.h"

/* `ending` goes after the closing bracket. */
void dcl_complete_hooks(dcl_menu *menu, const char *ending);

/* For a spot on an entry's key. Says nothing unless it is, or could be, a script's. */
void dcl_hover_hook(dcl_hover *hover, const dcl_spot *spot);

/* Adds the same for a key of a spell that holds a script, and nothing for any other. */
void dcl_hover_script_key(dcl_hover *hover, const dcl_key_info *key);

/* The rest are for a spot in a script. This is its hook, or NULL. */
const dcl_hook *dcl_spot_hook(const dcl_spot *spot);

/* As for dcl_completion: whether the hook, which may be NULL, sets the context that a call needs.
 */
int dcl_context_rank(const dcl_hook *hook, const dcl_function *function);

/* A sentence, after a space, if it never does; or else nothing. */
const char *dcl_context_help(dcl_arena *arena, const dcl_hook *hook, const dcl_function *function);

/* These say nothing unless the spot is where the number of a hook parameter goes. */
void dcl_complete_parameters(dcl_menu *menu);
void dcl_hover_parameter(dcl_hover *hover, const dcl_spot *spot);

/* ---- script_words.c: what completion and hover alike say of keywords and functions ---- */

typedef struct dcl_keyword_help {
    const char *form, *meaning;
} dcl_keyword_help;

const dcl_keyword_help *dcl_keyword_help_of(dcl_keyword keyword);

/* What it takes and gives, beyond what its signature shows, in a script whose hook may be NULL. */
const char *dcl_function_help(dcl_arena *arena, const dcl_function *function, const dcl_hook *hook);
