/* The rules for what levels and game.dat name. */
#pragma once

#include "design/levels.h"
#include "rules/report.h"

/* ---- levels.c ---- */

/* Their names, and the scripts of their events. */
void dcl_check_level_files(dcl_check *check);

/* ---- consequence.c ---- */

bool dcl_level_crashes_without(const dcl_level_entry *entry);

/* What the editor or the game does when a name that it acts on is missing. */
const char *dcl_level_consequence(dcl_check *check, const dcl_level_entry *entry);
