/*
 * A change is judged by its result: it is made on a copy, which is read again. No fix or rename
 * loses a record, drops text that it is not about, or mixes two encodings in a file. A safe fix
 * also revives no record, changes no value that worked, and brings no new error or warning.
 */
#ifndef DCLINT_CHANGES_H
#define DCLINT_CHANGES_H

#include "dclint.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct dcl_left_out {
    const dcl_error *const *fixes; /**< why each was left out, and where its finding is */
    size_t count;
} dcl_left_out;

/** What the last dcl_linter_fix() or _fix_some() left out. Read it before a document changes. */
DCL_API const dcl_left_out *dcl_linter_left_out(const dcl_linter *linter);

/**
 * Judges the fix of one of the findings of `checked`, and changes nothing. DCL_REFUSED if it would
 * do harm. Pass a copy with `safe` cleared to judge it as an unsafe one. A host's own edits always
 * pass.
 */
DCL_API dcl_status dcl_linter_try_fix(dcl_linter *linter, const dcl_result *checked,
                                      const dcl_fix *fix);

enum { DCL_MAX_ENCODED_CHARACTER = 16 };

/**
 * Writes one UTF-8 character in the design's code page, and gives the length; 0 if the code page
 * lacks it. `out` has room for DCL_MAX_ENCODED_CHARACTER bytes. It must not call the linter.
 */
typedef size_t dcl_encode_function(void *context, dcl_text character, char *out);

/** Lets a linter mend files that were wrongly saved as UTF-8. Call it before adding documents. */
DCL_API void dcl_linter_set_encoder(dcl_linter *linter, dcl_encode_function *encode, void *context);

#ifdef __cplusplus
}
#endif

#endif
