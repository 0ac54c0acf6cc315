/* The command line. */
#pragma once

#include <dclint/workspace.h>

#include "support.h"

typedef enum { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER } colour_choice;

typedef struct options {
    const struct report_format *format;
    colour_choice colour;
    dcl_severity fail_on;
    LIST(dcl_rule_switch) switches; /* in the order given, so the last one wins */
    LIST(const char *) selected;
    dcl_kind kind;
    const struct game_kind *game; /* --kind sets this or `kind` */
    const char *design, *config, *encoding, *stdin_filename, *baseline, *write_baseline, *from;
    const char *with_baseclass;
    bool whole_design, fix, unsafe_fixes, interactive, diff, list, force, no_baseline, help,
        version;
    char **words; /* what is not an option: a command, if any, and its arguments */
    size_t word_count;
} options;

/* It complains on failure. The options must be freed either way. */
bool options_read(int count, char **arguments, options *read);
void options_free(options *read);

/* They point into `chosen`. */
dcl_workspace_options options_for_workspace(const options *chosen);

bool options_want_colour(const options *chosen, FILE *stream);
