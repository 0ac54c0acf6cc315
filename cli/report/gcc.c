/* `file:line:column: severity: message [rule]`, which most editors can jump to. */
#include "report/report.h"
#include "rules.h"

void print_gcc(const report *findings)
{
    for (size_t i = 0; i < findings->items.count; i++) {
        const report_item *item = &findings->items.items[i];
        char *message = report_message_with_record(item);
        say(stdout, "%s:%u:%u: %s: %s [%s]", item->place.file, (unsigned)item->place.line,
            (unsigned)item->place.column, severity_name(item->severity), message, item->rule->id);
        free(message);
    }
}
