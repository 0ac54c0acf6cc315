/* The curly quotes that a word processor puts in place of the keyboard's. */
#pragma once

#include "base/text.h"

/* Slices of a text. `opening.length` is 0 if it has no such pair. */
typedef struct dcl_quotes {
    dcl_text opening, inside, closing;
} dcl_quotes;

/* The first pair of which at least one is curly. `Ogre's` has none, however it is typed. */
dcl_quotes dcl_find_curly_quotes(dcl_text text, bool is_utf8);

/* The length of the curly quote that starts the text, or 0. */
size_t dcl_curly_quote_length(dcl_text text, bool is_utf8);
