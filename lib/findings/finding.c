#include "findings/finding.h"

void dcl_finding_set_words(dcl_arena *arena, dcl_finding *finding, const char *words)
{
    static const char joint[] = {';', ' '};
    dcl_text advice = dcl_text_of(words);
    dcl_text problem = dcl_text_take(&advice, '\n');
    size_t advice_start = problem.length + sizeof joint;
    char *message = dcl_arena_raw(arena, advice_start + advice.length + 1, 1);
    memcpy(message, problem.bytes, problem.length);
    memcpy(message + problem.length, joint, sizeof joint);
    memcpy(message + advice_start, advice.bytes, advice.length + 1);
    finding->message = message;
    finding->problem_length = problem.length;
    finding->advice = message + advice_start;
}

dcl_finding dcl_finding_make(dcl_arena *arena, const dcl_rule *rule, dcl_location location,
                             dcl_text record_name, const char *words)
{
    dcl_finding finding = {.rule = rule,
                           .severity = rule->severity,
                           .location = location,
                           .record_name = record_name.length ? record_name : DCL_TEXT("")};
    dcl_finding_set_words(arena, &finding, words);
    return finding;
}
