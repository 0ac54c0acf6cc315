/* Which places name a record, and which records nothing names. */
#ifndef DCLINT_USES_H
#define DCLINT_USES_H

#include "levels.h"
#include "workspace.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A record that no other record, level or script names, and that the game does not look up. */
typedef struct dcl_unnamed {
    dcl_text name;
    dcl_location location; /**< of its name */
    /** Why it may be needed all the same, in static words that can follow its name; or NULL. */
    const char *doubt;
    dcl_location doubt_location; /**< the first place that raises the doubt */
    bool is_choosable;           /**< the game may offer it to players without its being named */
} dcl_unnamed;

/* ---- In libdclint ---- */

/**
 * As dcl_linter_find(), without the definitions and what a joined file repeats of its fragments.
 * If no record has the name, or the game looks it up by itself, dcl_result_name() has a sentence
 * that says so. DCL_REFUSED if no record is known to have it and nothing refers to it either.
 * dcl_result_skipped() tells which databases may name such a record and were not read.
 */
DCL_API dcl_status dcl_linter_uses(dcl_linter *linter, dcl_kind kind, dcl_text name,
                                   dcl_result **result);

/**
 * See dcl_result_unnamed(), in the database's order, and dcl_result_skipped(), as above.
 * DCL_REFUSED if that database is not at hand.
 */
DCL_API dcl_status dcl_linter_unused(dcl_linter *linter, dcl_kind kind, dcl_result **result);
DCL_API const dcl_unnamed *dcl_result_unnamed(const dcl_result *result, size_t index);

/*
 * ---- In libdclint-workspace ----
 *
 * Both calls load the project, and give all text in UTF-8. An answer lasts until the project's
 * outcome ends, or until the workspace next gives one of these or a comparison. DCL_UNREADABLE if a
 * text database cannot be read. The notices say what else was not seen.
 */

typedef struct dcl_place_of_use {
    dcl_location location;
    const char *path;
    uint32_t line;           /**< in an event, its number */
    dcl_kind kind;           /**< of the database; DCL_KIND_NONE in a level or game.dat */
    const char *record_name; /**< of the record or NPC that it lies in; may be empty */
    const char *text;        /**< the line; in a level, the place and the field */
    bool is_certain;         /**< otherwise it is a mere mention, which may mean something else */
} dcl_place_of_use;

typedef struct dcl_usage {
    const dcl_place_of_use *const *uses; /**< the certain ones first; by file and line */
    size_t use_count;
    const dcl_notice *const *notices;
    size_t notice_count;
} dcl_usage;

/** What `dclint uses` lists. DCL_REFUSED, with a suggestion, for a name that is unknown. */
DCL_WORKSPACE_API dcl_status dcl_project_uses(dcl_project *project, dcl_kind kind, const char *name,
                                              const dcl_usage **usage);

typedef struct dcl_unused {
    const dcl_unnamed *const *records;
    size_t record_count;
    const dcl_notice *const *notices;
    size_t notice_count;
} dcl_unused;

/** What `dclint unused` lists. */
DCL_WORKSPACE_API dcl_status dcl_project_unused(dcl_project *project, dcl_kind kind,
                                                const dcl_unused **unused);

#ifdef __cplusplus
}
#endif

#endif
