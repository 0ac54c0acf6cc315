/* Each takes the words after its name, and returns the exit status. */
#pragma once

#include "options.h"

int command_check(const options *chosen, char **words, size_t count);
int command_drop(const options *chosen, char **words, size_t count);
int command_help(const options *chosen, char **words, size_t count);
int command_dump(const options *chosen, char **words, size_t count);
int command_show(const options *chosen, char **words, size_t count);
int command_table(const options *chosen, char **words, size_t count);
int command_uses(const options *chosen, char **words, size_t count);
int command_unused(const options *chosen, char **words, size_t count);
int command_compare(const options *chosen, char **words, size_t count);
int command_explain(const options *chosen, char **words, size_t count);
int command_rename(const options *chosen, char **words, size_t count);
int command_copy(const options *chosen, char **words, size_t count);
int command_accept(const options *chosen, char **words, size_t count);
int command_join(const options *chosen, char **words, size_t count);
int command_undo(const options *chosen, char **words, size_t count);
int command_export(const options *chosen, char **words, size_t count);
int command_hook(const options *chosen, char **words, size_t count);
int command_lsp(const options *chosen, char **words, size_t count);
