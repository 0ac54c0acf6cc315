/* The words that a name is made of. */
#pragma once

#include "base/text.h"

enum { DCL_MOST_WORDS = 16 };

typedef struct dcl_words {
    unsigned count; /* 0 if there are too many */
    dcl_text items[DCL_MOST_WORDS];
} dcl_words;

/* A word ends at punctuation, at a capital after a small letter, and where digits start or end. */
dcl_words dcl_words_of(dcl_text name);

/* Letter case does not count. */
uint32_t dcl_word_hash(dcl_text word);

/* Whether they are the same words, in any order and letter case. */
bool dcl_words_are_shuffled(const dcl_words *a, const dcl_words *b);
