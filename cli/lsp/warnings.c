#include "lsp/warnings.h"

#include "encoding.h"

json_t *warnings_of(const dcl_plan *plan)
{
    json_t *warnings = json_array(), *last = NULL;
    for (size_t i = 0; i < plan->notice_count; i++) {
        if (!last || plan->notices[i]->type != DCL_NOTICE_MENTION)
            json_array_append_new(warnings, last = json_array());
        json_array_append_new(last, json_path(plan->notices[i]->message));
    }
    return warnings;
}

static const char *line_at(const json_t *warning, size_t index)
{
    const char *line = json_string_value(json_array_get(warning, index));
    return line ? line : "";
}

/* The box has room for a few lines, and the log for all. */
static void show(FILE *output, const json_t *warning)
{
    enum { MOST_LINES = 4 };
    size_t count = json_array_size(warning);
    char *shown = copy_string(line_at(warning, 0));
    for (size_t i = 1; i < count && i < MOST_LINES; i++) {
        char *longer = format("%s\n%s", shown, line_at(warning, i));
        free(shown);
        shown = longer;
    }
    for (size_t i = 0; count > 1 && i < count; i++)
        message_notify(
            output, "window/logMessage",
            json_pack("{siss}", "type", MESSAGE_INFORMATION, "message", line_at(warning, i)));
    message_show(output, MESSAGE_WARNING, "dclint: %s%s", shown,
                 count > MOST_LINES ? "\nThe editor's log for dclint lists them all." : "");
    free(shown);
}

void warnings_show(FILE *output, const json_t *warnings)
{
    for (size_t i = 0; i < json_array_size(warnings); i++)
        show(output, json_array_get(warnings, i));
}
