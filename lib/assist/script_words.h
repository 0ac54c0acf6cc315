/* What is said of a script's keywords and functions, in completion and hover alike. */
#pragma once

#include "script/hook.h"
#include "script/lexer.h"

typedef struct dcl_keyword_help {
    const char *form, *meaning;
} dcl_keyword_help;

const dcl_keyword_help *dcl_keyword_help_of(dcl_keyword keyword);

/* What it takes and gives, beyond what its signature shows, in a script whose hook may be NULL. */
const char *dcl_function_help(dcl_arena *arena, const dcl_function *function, const dcl_hook *hook);
