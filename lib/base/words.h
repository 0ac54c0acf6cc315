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

/* Whether it is a short, everyday word, and so no slip for another. */
bool dcl_is_common_word(dcl_text word);

/* Whether it is `all`, `any class` or the like. */
bool dcl_means_everyone(dcl_text word);

/* Whether some of the words are such as explanations have, and names do not. */
bool dcl_holds_explanation(dcl_text text);

/* Whether it starts with one of those too, so that none of it can be the end of a name. */
bool dcl_is_explanation(dcl_text text);
