/* Telling the user where a rename leaves the old name standing. */
#pragma once

#include "project.h"

/* Adds a note for each line with a script's mention of the name, among those of a result. */
void mentions_note(const dcl_result *result, const char *old_name, string_list *notes);

/* The same for the names that the unsafe fixes are about to change. */
void mentions_note_for_fixes(project *opened, string_list *notes);
