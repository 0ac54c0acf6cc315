/* Labels, wrapped lists and grids on standard output. Strings are UTF-8, and are printed safely. */
#pragma once

#include "encoding.h"

/* Where the text beside a label starts. */
enum { LABEL_WIDTH = 21 };

/* COLUMNS, if it is set and sensible; otherwise 80. */
size_t line_width(void);

/* Starts a line. Only the first of a run of lines, with `index` 0, shows the label. */
void print_label(const char *label, size_t index);

void print_text(encoding *code_page, const char *before, dcl_text text, const char *after);

/* Prints a label and a list with commas, which wraps between its members. It frees the list. */
void print_list(const char *label, string_list *members, const char *if_empty);

/* The same for a sentence, which wraps between its words. */
void print_sentence(const char *label, const char *sentence);

/* Row 0 holds the headings, and column 0 the names of the rows. */
typedef struct grid {
    size_t rows, columns, indent;
    size_t figure_columns; /* how many, from the first, have their cells at the right */
    char *(*cell)(const void *context, size_t row, size_t column); /* a string to free */
    const void *context;
} grid;

/* Columns that do not fit the line go into further grids below. */
void print_grid(const grid *table);
