/* Names and lines, between a project's code page and its host. Each lasts until the call ends. */
#pragma once

#include "workspace/project/project.h"

/* Fails with DCL_REFUSED if the code page lacks one of the characters. */
const char *dcl_project_encode(dcl_project *project, const char *name);

/* As UTF-8. Of a long line, only the part around the place. */
const char *dcl_project_line_text(dcl_project *project, dcl_location place);
