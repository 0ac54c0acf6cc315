#include "findings/finding.h"

#include "base/hash.h"
#include "syntax/document.h"
#include "syntax/kind.h"

#define MARKS DCL_OWN_NAME DCL_OWN_RECORD DCL_DETAIL_MARK

static void spell_out(dcl_arena *arena, dcl_finding *finding, const char *words)
{
    dcl_buffer message = {0};
    DCL_RESERVE(arena, message, strlen(words) + sizeof " ");
    bool is_problem = true;
    for (;; words++) {
        size_t plain = strcspn(words, is_problem ? MARKS "\n" : MARKS);
        dcl_buffer_add(arena, &message, (dcl_text){words, plain});
        words += plain;
        if (*words == '\0')
            break;
        if (*words == *DCL_DETAIL_MARK)
            continue;
        const char *filling = "; ";
        if (*words == '\n') {
            finding->problem_length = message.count;
            is_problem = false;
        } else {
            finding->names_record |= is_problem;
            filling = dcl_text_show(arena, finding->record_name);
        }
        if (*words == *DCL_OWN_RECORD)
            filling = dcl_arena_format(arena, "the %s `%s`", dcl_kind_noun(finding->kind), filling);
        dcl_buffer_add(arena, &message, dcl_text_of(filling));
    }
    DCL_PUSH(arena, message, '\0');
    finding->message = message.items;
    finding->advice = message.items + (is_problem ? 0 : finding->problem_length + strlen("; "));
}

dcl_finding dcl_finding_make(dcl_arena *arena, const dcl_rule *rule, dcl_location location,
                             dcl_text record_name, const char *words)
{
    dcl_finding finding = {.rule = rule,
                           .location = location,
                           .record_name = record_name.length ? record_name : DCL_TEXT(""),
                           .kind =
                               location.document ? location.document->source.kind : DCL_KIND_NONE};
    dcl_finding_set_severity(&finding, rule->severity);
    spell_out(arena, &finding, words);
    dcl_finding_set_cause(&finding, dcl_text_of(words));
    return finding;
}

void dcl_finding_set_cause(dcl_finding *finding, dcl_text cause)
{
    if (!finding)
        return;
    finding->mistake = dcl_hash(dcl_text_of(finding->rule->id));
    while (cause.length > 0) {
        finding->mistake = dcl_hash_more(finding->mistake, dcl_text_take(&cause, *DCL_DETAIL_MARK));
        dcl_text_take(&cause, *DCL_DETAIL_MARK);
    }
}

void dcl_finding_set_severity(dcl_finding *finding, dcl_severity severity)
{
    finding->severity = severity;
    finding->impact = DCL_IMPACT_SLIGHT;
    dcl_finding_raise_impact(finding,
                             finding->rule->impact ? finding->rule->impact : DCL_IMPACT_MISLEADS);
    if (severity == DCL_SEVERITY_ERROR)
        dcl_finding_raise_impact(finding, DCL_IMPACT_BREAKS);
}

void dcl_finding_raise_impact(dcl_finding *finding, dcl_impact impact)
{
    if (finding && finding->severity > DCL_SEVERITY_NOTE && impact > finding->impact)
        finding->impact = impact;
}
