/* Findings for a person: the source line, carets, the cause and the cure. */
#include "path.h"
#include "report/report.h"
#include "rules.h"
#include "json/impact.h"

/* With more different mistakes than this, only the first few of each rule are shown. */
enum { FLOOD = DCL_MIN_FINDINGS_OF_A_RULE - 1, SHOWN_IN_A_FLOOD = 10 };

/* Of the other places of one mistake: how many are listed, and how many get a record's name. */
enum { MOST_LISTED = 100, MOST_NAMED = 30 };

typedef LIST(const report_item *) repeat_list;

typedef struct {
    const char *strong, *faint, *plain, *cure;
    const char *severities[DCL_SEVERITY_ERROR + 1];
} palette;

static const palette colours = {"\033[1m",
                                "\033[2m",
                                "\033[0m",
                                "\033[1;32m",
                                {"\033[2m", "\033[1;36m", "\033[1;33m", "\033[1;31m"}};
static const palette no_colours = {"", "", "", "", {"", "", "", ""}};

static void print_position(const report_place *place)
{
    printf_safely(stdout, "%s:%u:%u: ", place->file, (unsigned)place->line,
                  (unsigned)place->column);
}

/* Leaves the line of carets open. */
static void print_source(const palette *paint, const report_place *place, const char *colour,
                         char caret)
{
    const excerpt *source = place->source;
    int margin = printf("%6u", (unsigned)source->line);
    printf(" %s|%s ", paint->faint, paint->plain);
    size_t widths[COUNT(source->parts)];
    for (size_t i = 0; i < COUNT(source->parts); i++)
        widths[i] = print_safely(stdout, source->parts[i], source->lengths[i]);
    printf("\n%*s %s|%s %*s%s", margin, "", paint->faint, paint->plain, (int)widths[0], "", colour);
    for (size_t i = 0; i == 0 || i < widths[1]; i++)
        putchar(caret);
    fputs(paint->plain, stdout);
}

static void print_record(const palette *paint, const report_item *item)
{
    char *record = item->is_on_name_line ? NULL : report_describe_record(item);
    if (record) {
        printf(" %s", paint->faint);
        printf_safely(stdout, "%s", record);
        fputs(paint->plain, stdout);
    }
    free(record);
}

/* Without its folder, if that is the folder of the place before. */
static const char *short_path(const char *path, const char *before)
{
    const char *name = path_name(path);
    bool is_beside =
        name - path == path_name(before) - before && !strncmp(path, before, (size_t)(name - path));
    return is_beside ? name : path;
}

/* `file:line`, or as little of it as tells it from the place before. */
static char *describe_repeat(const report_item *item, const report_item *before, bool is_first,
                             bool is_named)
{
    const report_place *place = &item->place;
    bool is_new_file = is_first || before->place.file != place->file;
    const char *file = short_path(place->file, before->place.file);
    const dcl_site *event = &place->event;
    if (event->event_type && is_named && event->x >= 0)
        return format("%s:%u (%s at %d,%d)", file, (unsigned)place->line, event->event_type,
                      (int)event->x, (int)event->y);
    if (event->event_type && is_named)
        return format("%s:%u (%s)", file, (unsigned)place->line, event->event_type);
    if (!is_new_file && before->place.line == place->line)
        return format("%u:%u", (unsigned)place->line, (unsigned)place->column);
    is_named &= item->record_name && (is_new_file || before->record_name != item->record_name);
    char *line = is_new_file ? format("%s:%u", file, (unsigned)place->line)
                             : format("%u", (unsigned)place->line);
    if (!is_named)
        return line;
    char *name = report_short_record_name(item), *named = format("%s (%s)", line, name);
    free(name);
    free(line);
    return named;
}

static void print_repeats(const palette *paint, const report_item *item, const repeat_list *repeats)
{
    enum { WIDTH = 118 }; /* a console on Windows has 120 */
    size_t count = repeats->count, listed = count < MOST_LISTED ? count : MOST_LISTED;
    char *label = format("  also in %zu more place%s:", count, plural(count));
    printf("%s%s%s", paint->strong, label, paint->plain);
    size_t column = strlen(label);
    free(label);
    for (size_t i = 0; i < listed; i++) {
        char *place = describe_repeat(repeats->items[i], i ? repeats->items[i - 1] : item, i == 0,
                                      count <= MOST_NAMED);
        if (column + strlen(place) + strlen(" ,") > WIDTH)
            column = (size_t)printf("\n   ") - 1;
        putchar(' ');
        column += print_safely(stdout, place, strlen(place)) + strlen(" ,");
        putchar(i + 1 < count ? ',' : '\n');
        free(place);
    }
    if (listed < count)
        printf("\n    and %zu others, which --format=gcc lists\n", count - listed);
}

static void print_fix_offer(const palette *paint, const report_item *item,
                            const repeat_list *repeats)
{
    size_t fixes = item->has_fix, safe = item->is_fix_safe;
    for (size_t i = 0; i < repeats->count; i++) {
        fixes += repeats->items[i]->has_fix;
        safe += repeats->items[i]->is_fix_safe;
    }
    if (fixes == 0)
        return;
    printf(" %s(or use --fix%s", paint->faint, safe == fixes ? "" : " --unsafe-fixes");
    if (fixes <= repeats->count)
        printf(", for %zu of the %zu places", fixes, repeats->count + 1);
    printf(")%s", paint->plain);
}

static void print_item(const palette *paint, const report_item *item, const repeat_list *repeats)
{
    const char *colour = paint->severities[item->severity];
    fputs(paint->strong, stdout);
    print_position(&item->place);
    printf("%s%s:%s ", colour, severity_name(item->severity), paint->plain);
    printf_safely(stdout, "%s", item->problem);
    printf(" %s[%s]%s\n", paint->faint, item->rule->id, paint->plain);
    if (item->place.source) {
        print_source(paint, &item->place, colour, '^');
        print_record(paint, item);
        putchar('\n');
    }
    if (item->related.file) {
        fputs("  ", stdout);
        print_position(&item->related);
        say(stdout, "%s", item->related_label);
    }
    if (item->related.source) {
        print_source(paint, &item->related, paint->faint, '-');
        putchar('\n');
    }
    printf("  %sto mend:%s ", paint->cure, paint->plain);
    printf_safely(stdout, "%s", item->advice);
    print_fix_offer(paint, item, repeats);
    putchar('\n');
    if (repeats->count > 0)
        print_repeats(paint, item, repeats);
    putchar('\n');
}

/* Gives a list for each `sequence` up to `*count`, the repeats of that item. */
static repeat_list *collect_repeats(const report *findings, size_t *count)
{
    const report_item *items = findings->items.items;
    *count = 0;
    for (size_t i = 0; i < findings->items.count; i++)
        if (items[i].problem && items[i].sequence >= *count)
            *count = items[i].sequence + 1;
    repeat_list *lists = memset(allocate(*count * sizeof *lists), 0, *count * sizeof *lists);
    for (size_t i = 0; i < findings->items.count; i++)
        if (items[i].mistake != items[i].sequence && items[i].mistake < *count)
            APPEND(lists[items[i].mistake], &items[i]);
    return lists;
}

/* Among equals, a rule's entries stand together in the order of their places. */
static int worst_first(const void *left, const void *right)
{
    const report_item *a = *(const report_item *const *)left,
                      *b = *(const report_item *const *)right;
    if (a->impact != b->impact)
        return a->impact > b->impact ? -1 : 1;
    if (a->severity != b->severity)
        return a->severity > b->severity ? -1 : 1;
    return a->rule != b->rule ? strcmp(a->rule->id, b->rule->id) : (a > b) - (a < b);
}

void print_pretty(const report *findings)
{
    const palette *paint = options_want_colour(findings->chosen, stdout) ? &colours : &no_colours;
    bool is_flood = json_object_size(findings->mistakes) > FLOOD;
    size_t list_count = 0, hidden = findings->items.count;
    repeat_list *repeats = collect_repeats(findings, &list_count), entries = {0};
    for (size_t i = 0; i < findings->items.count; i++)
        if (findings->items.items[i].problem)
            APPEND(entries, &findings->items.items[i]);
    bool is_long = entries.count > LONG_REPORT;
    if (is_long)
        qsort(entries.items, entries.count, sizeof(const report_item *), worst_first);
    json_t *counts = json_object();
    const report_item *above = NULL;
    for (size_t i = 0; i < entries.count; i++) {
        const report_item *item = entries.items[i];
        json_int_t count = json_integer_value(json_object_get(counts, item->rule->id));
        if (is_flood && count == SHOWN_IN_A_FLOOD)
            continue;
        json_object_set_new(counts, item->rule->id, json_integer(count + 1));
        if (is_long && (!above || above->impact != item->impact))
            printf("%s==== %s ====%s\n\n", paint->strong, impact_heading(item->impact),
                   paint->plain);
        above = item;
        print_item(paint, item, &repeats[item->sequence]);
        hidden -= 1 + repeats[item->sequence].count;
    }
    free(entries.items);
    json_decref(counts);
    for (size_t i = 0; i < list_count; i++)
        free(repeats[i].items);
    free(repeats);
    if (hidden > 0)
        printf("Only the first %d mistakes of each rule are shown. --format=gcc lists the other "
               "%zu too.\n\n",
               SHOWN_IN_A_FLOOD, hidden);
    print_summary(findings);
}
