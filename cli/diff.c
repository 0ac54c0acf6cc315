#include "diff.h"

enum { CONTEXT = 3, LOOK_AHEAD = 12 };

typedef LIST(dcl_text) line_list;

typedef struct {
    char mark; /* ' ', '-' or '+' */
    dcl_text line;
} step;

typedef LIST(step) step_list;

typedef struct {
    encoding *code_page; /* to decode for a terminal; otherwise NULL */
    bool is_file, has_colour;
    const char *path; /* to head each hunk with, for a person; otherwise NULL */
} destination;

static line_list split(dcl_text text)
{
    line_list lines = {0};
    for (size_t start = 0, end = 0; start < text.length; start = end) {
        const char *newline = memchr(text.bytes + start, '\n', text.length - start);
        end = newline ? (size_t)(newline - text.bytes) + 1 : text.length;
        APPEND(lines, (dcl_text){text.bytes + start, end - start});
    }
    return lines;
}

static bool meet(const line_list *old, size_t i, const line_list *new, size_t k)
{
    if (i >= old->count || k >= new->count)
        return i == old->count && k == new->count;
    return dcl_text_equal(old->items[i], new->items[k]);
}

/*
 * Fixes touch a few lines at a time, so the nearest place where the texts meet again is good
 * enough, and keeps the work linear. Failing that, one line counts as changed.
 */
static void find_meeting(const line_list *old, size_t *i, const line_list *new, size_t *k)
{
    for (size_t distance = 1; distance <= LOOK_AHEAD; distance++) {
        for (size_t removed = 0; removed <= distance; removed++) {
            if (meet(old, *i + removed, new, *k + distance - removed)) {
                *i += removed;
                *k += distance - removed;
                return;
            }
        }
    }
    *i += *i < old->count;
    *k += *k < new->count;
}

static step_list compare(const line_list *old, const line_list *new)
{
    step_list steps = {0};
    for (size_t i = 0, k = 0; i < old->count || k < new->count;) {
        size_t old_end = i, new_end = k;
        while (!meet(old, old_end, new, new_end))
            find_meeting(old, &old_end, new, &new_end);
        for (; i < old_end; i++)
            APPEND(steps, (step){'-', old->items[i]});
        for (; k < new_end; k++)
            APPEND(steps, (step){'+', new->items[k]});
        if (i < old->count) {
            APPEND(steps, (step){' ', old->items[i]});
            i++;
            k++;
        }
    }
    return steps;
}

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

static void print_step(step one, destination to)
{
    bool is_coloured = to.has_colour && one.mark != ' ';
    printf("%s%c", !is_coloured ? "" : one.mark == '-' ? "\033[31m" : "\033[32m", one.mark);
    if (to.code_page)
        print_for_terminal(one.line, to.code_page);
    else
        print_for_patch(one.line, to.is_file);
    puts(is_coloured ? "\033[0m" : "");
    if (!to.path && one.line.bytes[one.line.length - 1] != '\n')
        puts("\\ No newline at end of file");
}

/* The end of the hunk whose first change is at `start`. */
static size_t hunk_end(const step_list *steps, size_t start)
{
    size_t last_change = start;
    for (size_t i = start; i < steps->count && i <= last_change + (size_t)2 * CONTEXT + 1; i++)
        if (steps->items[i].mark != ' ')
            last_change = i;
    return last_change + CONTEXT + 1 < steps->count ? last_change + CONTEXT + 1 : steps->count;
}

static void print_hunks(const step_list *steps, destination to)
{
    size_t old_line = 0, new_line = 0;
    for (size_t at = 0; at < steps->count;) {
        if (steps->items[at].mark == ' ') {
            at++;
            old_line++;
            new_line++;
            continue;
        }
        size_t before = at < CONTEXT ? at : CONTEXT, end = hunk_end(steps, at);
        size_t old_count = 0, new_count = 0;
        for (size_t i = at - before; i < end; i++) {
            old_count += steps->items[i].mark != '+';
            new_count += steps->items[i].mark != '-';
        }
        if (to.path) {
            printf_safely(stdout, "%s, line %zu:", to.path, old_line + 1);
            putchar('\n');
        } else {
            printf("@@ -%zu,%zu +%zu,%zu @@\n", old_line - before + (old_count > 0), old_count,
                   new_line - before + (new_count > 0), new_count);
        }
        for (size_t i = at - before; i < end; i++)
            print_step(steps->items[i], to);
        old_line += old_count - before;
        new_line += new_count - before;
        at = end;
    }
}

static void print_changes(const file_change *change, destination to)
{
    line_list old = split(change->before), new = split(change->after);
    step_list steps = compare(&old, &new);
    print_hunks(&steps, to);
    free(steps.items);
    free(new.items);
    free(old.items);
}

void diff_print(const file_change *change, encoding *code_page, bool has_colour)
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

void diff_show(const file_change *change, encoding *code_page, bool has_colour)
{
    print_changes(
        change,
        (destination){.code_page = code_page, .has_colour = has_colour, .path = change->path});
}
