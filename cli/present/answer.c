/* What the commands that answer a question about a design share. */
#include "present/present.h"
#include "report/report.h"

bool answer_format(const options *chosen, const char *command, bool *is_json)
{
    *is_json = chosen->format == report_format_named("json");
    return *is_json || chosen->format->is_for_people ||
           complain(
               "--format=%s is for a check, not for `%s`; leave it out, or write --format=json",
               chosen->format->name, command);
}

void answer_print_json(json_t *answer)
{
    json_dumpf(answer, stdout, JSON_INDENT(1) | JSON_ENSURE_ASCII);
    putchar('\n');
    json_decref(answer);
}

void answer_print_notices(const dcl_notice *const *notices, size_t count)
{
    for (size_t i = 0; i < count; i++)
        say_note(notices[i]->message);
}
