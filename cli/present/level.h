/* What a level or game.dat names. */
#pragma once

#include <dclint/levels.h>

#include "encoding.h"

/* For a person: what the game acts on, by place. With `wanted`, that name alone. */
void print_level(encoding *code_page, const dcl_level_file *file, const char *wanted);

/* All of it, idle names too. */
void print_level_json(encoding *code_page, const dcl_level_file *file);
