/* The long JSON documents, printed an element at a time. */
#pragma once

#include "present/in_play.h"

/* Every race with every class. */
void print_table_json(const in_play *design);

/* With the `folder` of a fragment, it prints all that are there. It complains on failure. */
bool print_records_json(encoding *code_page, dcl_linter *linter, const dcl_document *document,
                        const char *folder);
