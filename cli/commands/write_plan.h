/* What the commands that change a design do with a plan. Whatever fails here complains. */
#pragma once

#include "host.h"
#include "system/change.h"

/* Writes the plan's files in this turn, or shows them for --diff. */
bool plan_carry_out(const options *chosen, design_change *turn, const dcl_plan *plan,
                    encoding *code_page);

/* A sentence to free, on how to take back what was written to the designs in this folder. */
char *plan_undo_hint(const char *folder);

/* Notices as lines for a person, which outlive their plan. Printing them frees them. */
string_list plan_notes(const dcl_notice *const *notices, size_t count);
void plan_print_notes(FILE *stream, string_list notes);

/* A command that makes one plan for one design. */
typedef struct changing {
    const options *chosen;
    opened_project opened;
    design_change *turn;
    const dcl_plan *plan; /* the command's own to fill in */
    FILE *stream;         /* for its words, which must stay out of a diff */
    bool is_done, omits_undo_hint;
} changing;

/* Finds the design, waits for the turn to write, and loads it. It must be ended, even if not. */
bool changing_begin(changing *c, const options *chosen, const char *path);

/* Carries out `c->plan`, if this status of the call that made it allows. */
bool changing_carry_out(changing *c, dcl_status planned);

/* Says how to undo what was written, and gives the exit status. */
int changing_end(changing *c);
