#pragma once

#include "encoding.h"

/* Prints a unified diff. Off a terminal it keeps the file's own bytes, so that `patch` can use it.
 */
void diff_print(const dcl_change *change, encoding *code_page, bool has_colour);

/* The same lines for a person, each group under its file's name and line number. */
void diff_show(const dcl_change *change, encoding *code_page, bool has_colour);

/* One line for a person, behind its mark: ' ', '-' or '+'. */
void diff_show_line(char mark, dcl_text utf8, bool has_colour);
