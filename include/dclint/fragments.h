/*
 * A database that is kept as a folder of fragments. It is read as the bytes that `copy` makes of
 * them: each up to its first Ctrl-Z, in name order. Every location that the library gives lies in a
 * fragment, and one that spans two ends with the first.
 */
#ifndef DCLINT_FRAGMENTS_H
#define DCLINT_FRAGMENTS_H

#include "dclint.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * As dcl_linter_read(), for all of a kind's fragments together, or else for its text. The error
 * lines count on through the fragments. DCL_BAD_ARGUMENT if the kind has neither.
 */
DCL_API dcl_status dcl_linter_read_database(dcl_linter *linter, dcl_kind kind, dcl_result **result);

typedef struct dcl_join_loss {
    dcl_text name;         /**< of the record; empty where the editor would refuse them all */
    dcl_location location; /**< what to mend in a fragment, or else the record in the joined file */
    const char *cause;     /**< words that follow the name, such as "is in no fragment" */
} dcl_join_loss;

typedef struct dcl_join {
    bool is_current; /**< the joined file has the fragments' records already: no `stale-build` */
    const dcl_join_loss *const *losses; /**< the records that joining would drop */
    size_t loss_count;
} dcl_join;

/**
 * What it would do to replace a joined file, which may be NULL, with some fragments of one kind.
 * There is at least one, and they are in name order. None need be a document of the linter, which
 * does not change. The result borrows their contents. See dcl_result_join().
 */
DCL_API dcl_status dcl_linter_try_join(dcl_linter *linter, const dcl_source *const *fragments,
                                       size_t count, const dcl_source *joined, dcl_result **result);
DCL_API const dcl_join *dcl_result_join(const dcl_result *result);

#ifdef __cplusplus
}
#endif

#endif
