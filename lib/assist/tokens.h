/* Tokens for highlighting. They come from the model, so they show what the editor really reads. */
#pragma once

#include "script/script.h"

typedef DCL_VECTOR(dcl_token) dcl_token_list;

dcl_token_list dcl_tokens_of(dcl_arena *arena, const dcl_database *database,
                             const dcl_document *document, bool splits_scripts);

/* Those of one script, in order and with gaps for its blanks and punctuation. */
dcl_token_list dcl_script_tokens_of(dcl_arena *arena, const dcl_script *script);
