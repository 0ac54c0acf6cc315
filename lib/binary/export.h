/* A saved database as text that imports to the same records. */
#pragma once

#include "binary/saved.h"

typedef struct dcl_export {
    dcl_text text;
    dcl_text_list inexact; /* the records with something that no text can say; a comment marks it */
    const char *first_loss; /* what that is, for the first of them */
} dcl_export;

dcl_export dcl_saved_export(dcl_arena *arena, const dcl_document *saved);
