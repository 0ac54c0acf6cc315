/*
 * What an item, a spell, a monster or a class comes to in play: who can ready or learn it, its
 * damage, hit points and experience. The figures are before strength, scripts and the design's own
 * percentages. The conventions are those of dclint.h.
 */
#ifndef DCLINT_SHEETS_H
#define DCLINT_SHEETS_H

#include "dclint.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { DCL_MAX_SHEET_NAMES = 200 };

typedef struct dcl_sheet_row {
    const char *id;    /**< for programs, such as "hit-points"; several rows may share one */
    const char *label; /**< "Hit points" */
    const char *text;  /**< in the design's code page; any names follow it */

    bool has_figure;
    int64_t least, most; /**< equal if it is one number; for "spells", the spell level */

    dcl_kind kind; /**< of the records that it names, or DCL_KIND_NONE */
    const dcl_text *const *names;
    size_t name_count;
    size_t unnamed_count; /**< how many more there are, past DCL_MAX_SHEET_NAMES */

    dcl_kind unseen; /**< a database that it needs and that is not at hand, or DCL_KIND_NONE */
} dcl_sheet_row;

typedef struct dcl_sheet {
    dcl_text name;
    dcl_location location;            /**< of the name */
    const dcl_sheet_row *const *rows; /**< none for `$$Help`, which is no part of the game */
    size_t row_count;
} dcl_sheet;

typedef struct dcl_sheets {
    const dcl_sheet *const *sheets; /**< in file order */
    size_t sheet_count;
} dcl_sheets;

/**
 * Gives the sheet of the stored record called `name`, if there is one, or of every stored record if
 * `name` is NULL. They are those of the database that one of the linter's documents is part of: its
 * text, all its fragments, or its .dat file. Records of the other four kinds have no sheets. See
 * dcl_result_sheets().
 */
DCL_API dcl_status dcl_linter_sheets(dcl_linter *linter, const dcl_document *document,
                                     const dcl_text *name, dcl_result **result);
DCL_API const dcl_sheets *dcl_result_sheets(const dcl_result *result);

#ifdef __cplusplus
}
#endif

#endif
