/* Findings for a person: the source line, carets, the cause and the cure. */
#include "report/report.h"
#include "rules.h"

/* For each rule. */
enum { SHOWN_IN_A_FLOOD = 10 };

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

static void print_source(const palette *paint, const report_place *place, const char *colour,
                         char caret)
{
    const excerpt *source = place->source;
    if (!source)
        return;
    int margin = printf("%6u", (unsigned)place->line);
    printf(" %s|%s ", paint->faint, paint->plain);
    size_t widths[COUNT(source->parts)];
    for (size_t i = 0; i < COUNT(source->parts); i++)
        widths[i] = print_safely(stdout, source->parts[i], source->lengths[i]);
    printf("\n%*s %s|%s %*s%s", margin, "", paint->faint, paint->plain, (int)widths[0], "", colour);
    for (size_t i = 0; i == 0 || i < widths[1]; i++)
        putchar(caret);
    printf("%s\n", paint->plain);
}

static void print_item(const palette *paint, const report_item *item)
{
    const char *colour = paint->severities[item->severity];
    fputs(paint->strong, stdout);
    print_position(&item->place);
    printf("%s%s:%s ", colour, severity_name(item->severity), paint->plain);
    printf_safely(stdout, "%s", item->problem);
    printf(" %s[%s]%s\n", paint->faint, item->rule->id, paint->plain);
    print_source(paint, &item->place, colour, '^');
    if (item->related.file) {
        fputs("  ", stdout);
        print_position(&item->related);
        puts(item->related_label);
        print_source(paint, &item->related, paint->faint, '-');
    }
    printf("  %sto mend:%s ", paint->cure, paint->plain);
    printf_safely(stdout, "%s", item->advice);
    if (item->has_fix)
        printf(" %s(or use --fix%s)%s", paint->faint, item->is_fix_safe ? "" : " --unsafe-fixes",
               paint->plain);
    puts("\n");
}

void print_pretty(const report *findings)
{
    const palette *paint = options_want_colour(findings->chosen, stdout) ? &colours : &no_colours;
    json_t *counts = json_object();
    size_t hidden = 0;
    for (size_t i = 0; i < findings->items.count; i++) {
        const report_item *item = &findings->items.items[i];
        json_int_t count = json_integer_value(json_object_get(counts, item->rule->id));
        if (!item->problem || (findings->items.count > REPORT_FLOOD && count == SHOWN_IN_A_FLOOD)) {
            hidden++;
            continue;
        }
        json_object_set_new(counts, item->rule->id, json_integer(count + 1));
        print_item(paint, item);
    }
    json_decref(counts);
    if (hidden > 0)
        printf("Only the first %d findings of each rule are shown. --format=gcc lists the other "
               "%zu too.\n\n",
               SHOWN_IN_A_FLOOD, hidden);
    print_summary(findings);
}
