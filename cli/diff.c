#include "diff.h"

#include "base/diff.h"

enum { CONTEXT = 3 };

typedef struct {
    encoding *code_page; /* to decode for a terminal; otherwise NULL */
    bool is_file, has_colour;
    const char *path; /* to head each hunk with, for a person; otherwise NULL */
} destination;

static void print_for_terminal(dcl_text line, encoding *code_page)
{
    while (line.length > 0 &&
           (line.bytes[line.length - 1] == '\n' || line.bytes[line.length - 1] == '\r'))
        line.length--;
    encoding_print(code_page, line);
}

/* A pipe may still end at a terminal, so the controls that one would obey are spelt out. */
static void print_for_patch(dcl_text line, bool is_file)
{
    for (size_t i = 0; i < line.length && line.bytes[i] != '\n'; i++) {
        unsigned char c = (unsigned char)line.bytes[i];
        if (is_file || c >= ' ' || c == '\t' || c == '\r' || c == '\f' || c == 0x1A)
            putchar(c);
        else
            printf("<%02X>", c);
    }
}

static const char *colour_of(char mark, bool has_colour)
{
    return !has_colour || mark == ' ' ? "" : mark == '-' ? "\033[31m" : "\033[32m";
}

static void print_line(dcl_diff_line one, destination to)
{
    const char *colour = colour_of(one.mark, to.has_colour);
    printf("%s%c", colour, one.mark);
    if (to.code_page)
        print_for_terminal(one.text, to.code_page);
    else
        print_for_patch(one.text, to.is_file);
    puts(colour[0] ? "\033[0m" : "");
    if (!to.path && one.text.bytes[one.text.length - 1] != '\n')
        puts("\\ No newline at end of file");
}

/* The end of the hunk whose first change is at `start`. */
static size_t hunk_end(const dcl_diff_lines *lines, size_t start)
{
    size_t last_change = start;
    for (size_t i = start; i < lines->count && i <= last_change + (size_t)2 * CONTEXT + 1; i++)
        if (lines->items[i].mark != ' ')
            last_change = i;
    return last_change + CONTEXT + 1 < lines->count ? last_change + CONTEXT + 1 : lines->count;
}

static void print_hunks(const dcl_diff_lines *lines, destination to)
{
    size_t old_line = 0, new_line = 0;
    for (size_t at = 0; at < lines->count;) {
        if (lines->items[at].mark == ' ') {
            at++;
            old_line++;
            new_line++;
            continue;
        }
        size_t before = at < CONTEXT ? at : CONTEXT, end = hunk_end(lines, at);
        size_t old_count = 0, new_count = 0;
        for (size_t i = at - before; i < end; i++) {
            old_count += lines->items[i].mark != '+';
            new_count += lines->items[i].mark != '-';
        }
        if (to.path)
            say(stdout, "%s, line %zu:", to.path, old_line + 1);
        else
            printf("@@ -%zu,%zu +%zu,%zu @@\n", old_line - before + (old_count > 0), old_count,
                   new_line - before + (new_count > 0), new_count);
        for (size_t i = at - before; i < end; i++)
            print_line(lines->items[i], to);
        old_line += old_count - before;
        new_line += new_count - before;
        at = end;
    }
}

static void print_changes(const dcl_change *change, destination to)
{
    dcl_heap heap = {.allocator = dcl_allocator_or_default(NULL)};
    if (setjmp(heap.escape))
        out_of_memory();
    dcl_diff_lines lines = dcl_diff(dcl_arena_new(&heap), change->before, change->after);
    print_hunks(&lines, to);
    dcl_heap_leave(&heap);
}

void diff_print(const dcl_change *change, encoding *code_page, bool has_colour)
{
    /* The tab tells `patch` where a name with spaces ends. */
    const char *ending = strchr(change->path, ' ') ? "\t" : "";
    printf_safely(stdout, "--- %s", change->path);
    puts(ending);
    printf_safely(stdout, "+++ %s", change->path);
    puts(ending);
    print_changes(change, (destination){.code_page = system_is_terminal(stdout) ? code_page : NULL,
                                        .is_file = system_is_file(stdout),
                                        .has_colour = has_colour});
}

void diff_show_line(char mark, dcl_text utf8, bool has_colour)
{
    printf("%s%c ", colour_of(mark, has_colour), mark);
    print_safely(stdout, utf8.bytes, utf8.length);
    puts(colour_of(mark, has_colour)[0] ? "\033[0m" : "");
}

void diff_show(const dcl_change *change, encoding *code_page, bool has_colour)
{
    print_changes(
        change,
        (destination){.code_page = code_page, .has_colour = has_colour, .path = change->path});
}
