/* What all the scripts of a design, taken together, call and attach. */
#pragma once

#include "design/script_names.h"
#include "rules/scripts/reading.h"

typedef struct dcl_survey {
    dcl_script_name_set scripts; /* those that are defined */
    bool *is_quoted;             /* for each of them: some script holds its name as a text */
    dcl_table called;            /* the texts that are a whole `script` argument */
    dcl_name_set attached;       /* the special abilities that scripts attach */
    dcl_table called_openings, attached_openings; /* how such arguments start, if they go on */
    bool has_read[DCL_KIND_COUNT];
} dcl_survey;

/* So far. Each script is added as it is checked, so that none is read twice without need. */
dcl_survey *dcl_survey_of(dcl_check *check);
void dcl_survey_script(dcl_check *check, const dcl_script *script,
                       const dcl_script_name_list *names);

/* With the scripts that have not been checked as well. */
const dcl_survey *dcl_survey_complete(dcl_check *check);

/* Whether a name starts with one of these openings. */
bool dcl_openings_cover(const dcl_table *openings, dcl_text name);
