/* The colours of one script. */
#pragma once

#include "assist/tokens.h"
#include "script/script.h"

/* In order, and with gaps for its blanks and punctuation. */
dcl_token_list dcl_script_tokens_of(dcl_arena *arena, const dcl_script *script);
