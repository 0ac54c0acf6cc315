/* What the parts of dcl_summary_add() share. */
#pragma once

#include "script/summary.h"

typedef struct dcl_variable_use {
    uint32_t assignments;
    uint32_t value; /* the node that it was last given */
    bool is_read;
} dcl_variable_use;

typedef struct dcl_summariser {
    dcl_script_summary *summary;
    dcl_script_outline *outline;
    const dcl_tree *tree;
    uint32_t *texts;             /* of each token that is a string */
    dcl_variable_use *variables; /* one for each symbol */
    dcl_subjects needs, brought; /* the contexts that its calls use, and that they may set */
} dcl_summariser;

/* The number of a text, which is added if it is new. */
uint32_t dcl_summariser_text(dcl_summariser *s, dcl_text text);

/* The same for what a node stands for, or DCL_NONE if that is computed. */
uint32_t dcl_summariser_constant(dcl_summariser *s, uint32_t node);

/* A note at a node's token. It may be changed until the next is added. */
dcl_note *dcl_summariser_note(dcl_summariser *s, dcl_note_type type, uint32_t node);

/* Where a constant was written, without its quotes. */
dcl_span dcl_summariser_inside(const dcl_summariser *s, uint32_t node);

/* The call that is all that a variable is ever given, or else the node itself. */
uint32_t dcl_summariser_origin(const dcl_summariser *s, uint32_t node);

/* For a script that compiles: what its calls and comparisons do. */
void dcl_summarise_deeds(dcl_summariser *s);

/* After that: where it goes against its hook. */
void dcl_summarise_breaches(dcl_summariser *s);
