#include "present/layout.h"

enum { GAP = 2 };

size_t line_width(void)
{
    enum { NARROWEST = 40, USUAL = 80, WIDEST = 10000 };
    const char *setting = getenv("COLUMNS");
    long width = setting ? strtol(setting, NULL, 10) : 0;
    /* The Windows console wraps a line that fills it. */
    return (size_t)(width >= NARROWEST && width <= WIDEST ? width : USUAL) - 1;
}

void print_label(const char *label, size_t index)
{
    printf("  %-*s", LABEL_WIDTH - 2, index == 0 ? label : "");
}

void print_text(encoding *code_page, const char *before, dcl_text text, const char *after)
{
    fputs(before, stdout);
    encoding_print(code_page, text);
    fputs(after, stdout);
}

static size_t width_of(const char *string)
{
    return print_safely(NULL, string, strlen(string));
}

static void print_wrapped(const char *label, const string_list *members, const char *separator)
{
    print_label(label, 0);
    size_t used = LABEL_WIDTH, room = line_width();
    for (size_t i = 0; i < members->count; i++) {
        const char *comma = i + 1 < members->count ? separator : "";
        size_t width = width_of(members->items[i]) + strlen(comma);
        if (i > 0 && used + 1 + width > room) {
            printf("\n%*s", LABEL_WIDTH, "");
            used = LABEL_WIDTH;
        } else if (i > 0) {
            putchar(' ');
            used++;
        }
        printf_safely(stdout, "%s%s", members->items[i], comma);
        used += width;
    }
}

void print_list(const char *label, string_list *members, const char *if_empty)
{
    print_wrapped(label, members, ",");
    puts(members->count ? "" : if_empty);
    string_list_free(members);
}

void print_sentence(const char *label, const char *sentence)
{
    string_list words = {0};
    for (dcl_text rest = dcl_text_of(sentence); rest.length > 0;) {
        dcl_text word = dcl_text_take(&rest, ' ');
        APPEND(words, copy_bytes(word.bytes, word.length));
    }
    print_wrapped(label, &words, "");
    putchar('\n');
    string_list_free(&words);
}

/* Of the widest cell that is no wider than `most`. */
static size_t column_width(const grid *table, size_t column, size_t most)
{
    size_t widest = 0;
    for (size_t row = 0; row < table->rows; row++) {
        char *cell = table->cell(table->context, row, column);
        size_t width = width_of(cell);
        widest = width > widest && width <= most ? width : widest;
        free(cell);
    }
    return widest;
}

static void print_row(const grid *table, size_t row, const size_t *widths, size_t first, size_t end)
{
    /* Blanks are owed until something follows them, so that no line ends in one. */
    size_t owed = table->indent;
    for (size_t column = 0; column < end; column = column ? column + 1 : first) {
        char *cell = table->cell(table->context, row, column);
        size_t width = width_of(cell), spare = width < widths[column] ? widths[column] - width : 0;
        bool is_figure = column < table->figure_columns;
        owed += is_figure ? spare : 0;
        if (*cell) {
            printf("%*s", (int)owed, "");
            print_safely(stdout, cell, strlen(cell));
            owed = 0;
        }
        owed += GAP + (is_figure ? 0 : spare);
        if (column == 0 && width > widths[0]) {
            putchar('\n');
            owed = table->indent + widths[0] + GAP;
        }
        free(cell);
    }
    putchar('\n');
}

void print_grid(const grid *table)
{
    size_t room = line_width();
    size_t *widths = allocate(table->columns * sizeof *widths);
    size_t needed = table->indent;
    for (size_t column = 1; column < table->columns; column++) {
        widths[column] = column_width(table, column, room);
        needed += GAP + widths[column];
    }
    /* A long name gets a line to itself, more readily if that keeps the grid in one piece. */
    widths[0] = column_width(table, 0, needed + room / 4 <= room ? room - needed : room / 2);

    for (size_t first = 1, end = 1; first < table->columns; first = end) {
        size_t used = table->indent + widths[0];
        while (end < table->columns && (end == first || used + GAP + widths[end] <= room))
            used += GAP + widths[end++];
        if (first > 1)
            putchar('\n');
        for (size_t row = 0; row < table->rows; row++)
            print_row(table, row, widths, first, end);
    }
    free(widths);
}
