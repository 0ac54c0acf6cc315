/* What an outcome says besides its findings. */
#pragma once

#include "workspace/project/project.h"

/* Adds one to the project's outcome. `about` may be NULL. */
void dcl_notices_add(dcl_project *project, dcl_notice_type type, const dcl_file *about,
                     const char *message);

void dcl_notices_after_loading(dcl_project *project);

/* The check must have given a result. */
void dcl_notices_after_checking(dcl_project *project);
