/* The documents of one design, and the databases read from them as they are needed. */
#pragma once

#include "base/near.h"
#include "dclint/changes.h"
#include "model/database.h"
#include "model/display.h"

typedef struct dcl_catalog dcl_catalog;

/* All that is at hand for one kind. */
typedef struct dcl_kind_files {
    const dcl_document *text, *saved;
    uint32_t fragment_count;
    dcl_arena *listed_arena; /* NULL until the host lists names */
    dcl_name_set listed;
    bool is_unreadable; /* the design has this database, but the host could not read it */
    bool awaits_join;   /* a trial has changed fragments, and the host will make `text` follow */

    dcl_database *exported; /* from `saved` once it is needed, and dropped only with that */

    const dcl_document *copied; /* what the fragments join into, once it is needed */

    /* Derived, and dropped when any of the above changes. */
    dcl_database *database, *names_database, *joined;
    dcl_catalog *catalog;
} dcl_kind_files;

/* What the host says that a special ability's parameters name. */
typedef struct dcl_stated_kind {
    dcl_text ability;
    dcl_kind kind;
} dcl_stated_kind;

typedef struct dcl_design {
    dcl_arena *arena;
    bool utf8;
    dcl_encode_function *encode; /* or NULL */
    void *encode_context;
    DCL_VECTOR(dcl_document *) documents; /* in name order */
    dcl_kind_files files[DCL_KIND_COUNT];
    dcl_display display;
    DCL_VECTOR(dcl_stated_kind) stated_kinds; /* the last for an ability counts */
} dcl_design;

typedef enum {
    DCL_FOUND,
    DCL_MISSING,
    DCL_UNKNOWN /* that database is not at hand */
} dcl_presence;

void dcl_design_release(dcl_design *design);

/* The copy shares all that it does not change. It lies in the arena, and is released with it. */
void dcl_design_copy(dcl_design *copy, const dcl_design *design, dcl_arena *arena);

/* Spares a design working out again what another with the very same files has. It cannot fail. */
void dcl_design_share_derived(dcl_design *design, const dcl_design *twin);

/* Takes over a document whose arena is still temporary. */
void dcl_design_add(dcl_design *design, dcl_document *document);
/* Adds one that another design has too. */
void dcl_design_share(dcl_design *design, dcl_document *document);
void dcl_design_remove(dcl_design *design, const char *name);
void dcl_design_list_names(dcl_design *design, dcl_kind kind, const char *const *names,
                           size_t count);
const dcl_document *dcl_design_document(const dcl_design *design, const char *name);

/* What `copy` makes of a kind's fragments, else its text file; NULL if it has neither. */
const dcl_document *dcl_design_source(dcl_design *design, dcl_kind kind);

/* What can be edited of a kind: its fragments, else its text file; NULL if it has neither. */
const dcl_database *dcl_design_text(dcl_design *design, dcl_kind kind);

/* The same, but it may hold names alone, and is NULL if the names cannot be trusted. */
const dcl_database *dcl_design_names(dcl_design *design, dcl_kind kind);

/*
 * A kind's text, else the export of its .dat file, whose document has DCL_ROLE_SAVED and must never
 * be edited. NULL if it has neither.
 */
const dcl_database *dcl_design_database(dcl_design *design, dcl_kind kind);

/* The same, but NULL if it is another kind's file, or no database at all. */
const dcl_database *dcl_design_trusted(dcl_design *design, dcl_kind kind);

/* The text file that stands beside a kind's fragments, or NULL. */
const dcl_database *dcl_design_joined(dcl_design *design, dcl_kind kind);

/* Whether there is one, with other bytes than the fragments give. */
bool dcl_design_joined_differs(dcl_design *design, dcl_kind kind);

/* Whichever of the above a document is part of. For a .dat file that is its export, or NULL. */
const dcl_database *dcl_design_database_of(dcl_design *design, const dcl_document *document);

/* Whether the design has a kind's database in any form, whether or not it can be read. */
bool dcl_design_has(const dcl_design *design, dcl_kind kind);

/* Whether any of dcl_design_database() is to be reported on. */
bool dcl_design_reports_on(const dcl_design *design, dcl_kind kind);

dcl_presence dcl_design_look_up(dcl_design *design, dcl_kind kind, dcl_text name);

/* Like looking its name up, except that dice have their own way with abilities. */
dcl_presence dcl_design_resolve(dcl_design *design, const dcl_database *database,
                                const dcl_reference *reference, dcl_text name);

/* Whether the import rejects a line, over its own fault or over a name that it cannot find. */
bool dcl_design_rejects(dcl_design *design, dcl_arena *scratch, const dcl_database *database,
                        const dcl_field *field);

/* Whether the import rejects a line when this reference is missing. */
bool dcl_reference_is_checked(const dcl_database *database, const dcl_reference *reference);
