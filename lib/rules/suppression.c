#include "rules/suppression.h"

#include "rules/directives.h"
#include "rules/report.h"

static void report_mistake(dcl_check *check, const dcl_directive_mistake *mistake)
{
    const char *cause = mistake->fault == DCL_DIRECTIVE_UNKNOWN
                            ? "dclint does not understand this comment"
                            : "this comment names no rule";
    const char *cure = "write `dclint: ignore`, `ignore-record` or `ignore-file`, and then a rule "
                       "such as `colour-code`";
    if (mistake->fault == DCL_DIRECTIVE_UNKNOWN_RULE) {
        dcl_text word = dcl_location_text(mistake->place);
        const dcl_rule *near = dcl_rule_nearest(word);
        cause = dcl_phrase(check, "there is no rule named `%s`", dcl_show(check, word));
        cure = near ? dcl_phrase(check, "did you mean `%s`?", near->id)
                    : "`dclint explain` lists the rules";
    }
    dcl_report(check, DCL_RULE_UNUSED_SUPPRESSION, mistake->place, "%s, so it silences nothing\n%s",
               cause, cure);
}

static void report_if_unused(dcl_check *check, const dcl_directives *found,
                             const dcl_suppression *one)
{
    bool is_for_joined_file = dcl_rule_at(one->rule)->is_mended_by_joining;
    if (found->all.items[one->first_alike].is_used || !dcl_is_on(check, one->rule) ||
        is_for_joined_file || check->undecided[one->rule] ||
        one->rule == DCL_RULE_UNUSED_SUPPRESSION)
        return;
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_UNUSED_SUPPRESSION, one->place,
                   "there is no `%s` finding for this comment to silence\ndelete it, or move "
                   "it directly above the line that it is for",
                   dcl_rule_at(one->rule)->id);
    /* Not safe: it may be needed with other settings, or beside other databases. */
    if (one->removal.document)
        dcl_offer(check, finding, DCL_UNSAFE, "delete the comment", one->removal, DCL_TEXT(""));
}

void dcl_check_suppressions(dcl_check *check)
{
    if (check->database->directives.count == 0)
        return;
    const dcl_directives *found = dcl_directives_of(check, check->database);
    for (uint32_t i = 0; i < found->mistakes.count; i++) {
        report_mistake(check, &found->mistakes.items[i]);
        dcl_arena_reset(check->scratch);
    }
    for (uint32_t i = 0; i < found->all.count; i++) {
        report_if_unused(check, found, &found->all.items[i]);
        dcl_arena_reset(check->scratch);
    }
}
