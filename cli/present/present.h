/* Records, tables and answers on standard output. Whatever can fail here complains if it does. */
#pragma once

#include "encoding.h"
#include "options.h"

/* ---- For the commands ---- */

/* It fails for a format that is only for findings. */
bool answer_format(const options *chosen, const char *command, bool *is_json);

/* Prints it, and frees it. */
void answer_print_json(json_t *answer);
void answer_print_notices(const dcl_notice *const *notices, size_t count);

/* What a level names, by place; with `wanted`, that name alone. The JSON has idle names too. */
void print_level(encoding *code_page, const dcl_level_file *file, const char *wanted);
void print_level_json(encoding *code_page, const dcl_level_file *file);

/*
 * `show` and `dump`. With the `folder` of a fragment, they print all the records that are there.
 * `wanted` is a name in UTF-8, or NULL for all. As JSON, the first prints their sheets alone.
 */
bool print_records(encoding *code_page, dcl_linter *linter, const dcl_document *document,
                   const char *folder, const char *wanted, bool as_json);
bool print_records_json(encoding *code_page, dcl_linter *linter, const dcl_document *document,
                        const char *folder);

/* Which race can take which class, in the design that `folder` names. */
bool print_table(encoding *code_page, dcl_linter *linter, const char *folder, bool as_json);

/* ---- For one another ---- */

/* Says why the linter's last call failed, and returns false. */
bool in_play_complain(encoding *code_page, const dcl_linter *linter);

/* `document` and `folder` may be NULL. It must be closed, even if it fails. */
bool in_play_open(in_play *design, encoding *code_page, dcl_linter *linter,
                  const dcl_document *document, const char *folder);
void in_play_close(in_play *design);

typedef LIST(size_t) position_list;

/* A pair's level caps, such as "7/any"; or "-", or why it cannot be played. To free. */
char *in_play_cell(const in_play *design, size_t race, size_t class);

void print_class_in_play(const in_play *design, size_t class);
void print_race_in_play(const in_play *design, size_t race);
void print_baseclass_in_play(const in_play *design, size_t baseclass);
void print_sheet(encoding *code_page, const dcl_sheet *sheet);
void print_table_json(const in_play *design);
