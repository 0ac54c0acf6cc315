/* Going through the fixes one by one, with answers from standard input. */
#pragma once

#include "host.h"

/*
 * Prints a question and gives one of the letters in `answers`, asking again after anything else.
 * An empty line gives `usual`, unless that is 0; the end of the input gives 0.
 */
char ask(const char *question, const char *answers, char usual);

/* What has been answered for all the designs that are still to come. It starts zeroed. */
typedef struct dialogue {
    bool has_begun, takes_the_rest, has_stopped;
} dialogue;

/*
 * Makes the fixes that are agreed to pending in a loaded project. `*plan` is NULL if there are
 * none. It complains on failure.
 */
bool ask_about_fixes(dialogue *talk, const options *chosen, opened_project *opened,
                     const dcl_plan **plan, size_t *fix_count);
