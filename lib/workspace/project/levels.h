/* A project's levels and game.dat. */
#pragma once

#include "base/level_name.h"
#include "workspace/project/project.h"

/* Once the members are in the linter: says which are checked, and whether any names are unseen. */
void dcl_project_settle_levels(dcl_project *project);

/* Whether it is a level or game.dat of the design that could not be read. */
bool dcl_project_misses_level(const dcl_project *project, const dcl_file *file);

/* NULL if it was read, or is no part of the design. */
const char *dcl_project_why_level_is_unread(const dcl_project *project, const dcl_file *file);

/* One line for all that were skipped. */
void dcl_project_note_levels(dcl_project *project);

/* Makes a project of single files read them from now on, unless that would end pending changes. */
void dcl_project_want_levels(dcl_project *project);
