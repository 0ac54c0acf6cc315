/* GitHub Actions annotations. */
#include "report/report.h"

static void print_escaped(const char *text, const char *special)
{
    while (*text) {
        size_t plain = strcspn(text, special);
        print_safely(stdout, text, plain);
        text += plain;
        if (*text)
            printf("%%%02X", (unsigned char)*text++);
    }
}

void print_github(const report *findings)
{
    static const char *const commands[] = {[DCL_SEVERITY_NOTE] = "notice",
                                           [DCL_SEVERITY_WARNING] = "warning",
                                           [DCL_SEVERITY_ERROR] = "error"};
    /* First, since GitHub shows only the first few annotations. */
    char *omitted = report_describe_omitted(findings);
    if (omitted)
        printf("::warning title=dclint::%s\n", omitted);
    free(omitted);
    for (size_t i = 0; i < findings->items.count; i++) {
        const report_item *item = &findings->items.items[i];
        const report_place *place = &item->place;
        printf("::%s file=", commands[item->severity]);
        print_escaped(place->file, "%\r\n:,");
        printf(",line=%u,endLine=%u", (unsigned)place->line, (unsigned)place->end_line);
        /* GitHub takes columns only within one line. */
        if (place->line == place->end_line)
            printf(",col=%u,endColumn=%u", (unsigned)place->column, (unsigned)place->end_column);
        printf(",title=%s::", item->rule->id);
        char *message = report_message_with_record(item);
        print_escaped(message, "%\r\n");
        free(message);
        putchar('\n');
    }
}
