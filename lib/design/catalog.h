/* Every name of one kind, and what a name that is not among them may have meant. */
#pragma once

#include "design/design.h"

typedef enum {
    DCL_HINT_NONE,
    DCL_HINT_DROPPED,   /* its record is there, but the editor drops it or misreads its name */
    DCL_HINT_TEMPLATE,  /* its item is there, with the id name of a template */
    DCL_HINT_QUOTES,    /* `name`, but for its quotes */
    DCL_HINT_BLANKS,    /* `name`, but for blanks around it */
    DCL_HINT_CASE,      /* `name`, but for letter case */
    DCL_HINT_ID_NAME,   /* the id name of the item `name` */
    DCL_HINT_NEAR,      /* nearly `name` */
    DCL_HINT_SHUFFLED,  /* the words of `name`, in another order */
    DCL_HINT_QUALIFIER, /* `name`, but for the part from `|` on */
    DCL_HINT_LIST,      /* `name`, and then more names */
    DCL_HINT_WORDS      /* `name`, and then an explanation */
} dcl_hint_type;

typedef struct dcl_hint {
    dcl_hint_type type;
    dcl_text name;
    dcl_location dropped;
    unsigned slips;  /* for DCL_HINT_NEAR */
    uint32_t rivals; /* for DCL_HINT_QUALIFIER: how many other names fit as well */
} dcl_hint;

/* Where any name is legal, only one that is a single slip of the pen away is suspect. */
static inline bool dcl_hint_is_one_slip(dcl_hint hint)
{
    return hint.type >= DCL_HINT_QUOTES && hint.type <= DCL_HINT_NEAR && hint.slips <= 1;
}

/* Whether it offers one name and nothing else. */
static inline bool dcl_hint_is_one_name(dcl_hint hint)
{
    return hint.type >= DCL_HINT_QUOTES && hint.type <= DCL_HINT_QUALIFIER && hint.rivals == 0;
}

/* Whether the name's record is there, with a finding that names the cause. */
static inline bool dcl_hint_is_explained(dcl_hint hint)
{
    return hint.type == DCL_HINT_DROPPED && dcl_location_is_reported(hint.dropped);
}

struct dcl_catalog {
    dcl_arena *arena;
    dcl_name_set names;
    dcl_near_index *near;
    DCL_VECTOR(dcl_hint) hints;
    dcl_table known_mistakes; /* from a wrong name to its hint */
    dcl_table families;       /* from a name without its `|` part to a hint */
};

const dcl_catalog *dcl_design_catalog(dcl_design *design, dcl_kind kind);

/* What is known of a wrong name without a search. */
dcl_hint dcl_catalog_mistake(const dcl_catalog *catalog, dcl_text name);

/* How many names one call may scan for hints that no index finds: some tens of milliseconds. */
enum { DCL_HINT_BUDGET = 10 * 1000 * 1000 };

/* `budget` is as for dcl_near_index_find(). */
dcl_hint dcl_design_hint(dcl_design *design, dcl_kind kind, dcl_text name, size_t *budget);

/* "there is no item named `Speer`; did you mean `Spear`?" */
const char *dcl_describe_missing_name(dcl_design *design, dcl_arena *arena, dcl_kind kind,
                                      dcl_text name);
const char *dcl_describe_mistyped_name(dcl_arena *arena, dcl_kind kind, dcl_text name,
                                       dcl_text meant);
