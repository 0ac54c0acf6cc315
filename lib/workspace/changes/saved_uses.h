/* The uses of a name that lie in files which dclint never writes. */
#pragma once

#include "workspace/project/project.h"

/* "Level001.lvl: level 1, square (9,1), Shop event 7 (items)", for a mention in a saved file. */
const char *dcl_saved_use_words(dcl_project *project, const dcl_mention *mention);

/*
 * For the rename that has just been planned: refuses it while there are such uses, or while a file
 * that may have one cannot be read. With the option `force`, the same list goes into `notices`.
 */
void dcl_saved_uses_refuse(dcl_project *project, dcl_kind kind, const char *old_name,
                           dcl_notice_list *notices);
