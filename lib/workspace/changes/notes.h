/* Telling the designer what a change leaves undone, or why it is refused. */
#pragma once

#include "workspace/changes/planning.h"

/* `about` may be NULL. */
dcl_notice *dcl_planning_note(dcl_planning *p, dcl_notice_type type, const dcl_file *about,
                              const char *message);

/* Places, each on a line of its own and each once. It starts zeroed, and lasts for the call. */
typedef struct dcl_places {
    dcl_notice_list lines;
    dcl_table listed;
} dcl_places;

void dcl_places_add(dcl_planning *p, dcl_places *places, const dcl_file *about, const char *line);
void dcl_places_add_mention(dcl_planning *p, dcl_places *places, const dcl_mention *mention);

/* Notes the heading and the places, if there are any. */
void dcl_places_note(dcl_planning *p, const dcl_places *places, const char *heading);

/* Fails with the places between two texts, if there are any and the option `force` is not set. */
void dcl_places_refuse(dcl_planning *p, const dcl_places *places, const char *cause,
                       const char *advice);

/* The lines that a rename leaves with the old name, of those that `found` mentions. */
void dcl_planning_note_old_name(dcl_planning *p, const dcl_result *found, const char *old_name);
