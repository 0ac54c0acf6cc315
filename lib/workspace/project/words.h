/* Names and lines, between a project's code page and its host. Each lasts until the call ends. */
#pragma once

#include "workspace/state.h"

/* Fails with DCL_REFUSED if the code page lacks one of the characters. */
const char *dcl_project_encode(dcl_project *project, const char *name);

/* As UTF-8; the second as dcl_text_show() has it. */
const char *dcl_project_decode(dcl_project *project, dcl_text text);
const char *dcl_project_show(dcl_project *project, dcl_text text);

/* "items.txt:7" */
const char *dcl_project_place(dcl_project *project, dcl_location place);

/* With its place; the second for the linter's last failure. */
const char *dcl_project_error_words(dcl_project *project, const dcl_error *error);
const char *dcl_project_linter_error(dcl_project *project);

/* As UTF-8. Of a long line, only the part around the place. */
const char *dcl_project_line_text(dcl_project *project, dcl_location place);
