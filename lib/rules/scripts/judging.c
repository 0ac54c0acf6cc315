/* How the rules that work from a summary report. */
#include "rules/scripts/scripts.h"

bool dcl_judging_is_whole(dcl_judging *j)
{
    const dcl_file_record *record = j->script->record;
    if (!j->has_looked_below && record) {
        const dcl_field *field = j->script->source.field;
        j->is_cut =
            field != dcl_file_record_field(j->check->database, record, record->field_count - 1) &&
            dcl_is_rest_of_script(j->check, record, field + 1);
    }
    j->has_looked_below = true;
    return !j->is_cut;
}

typedef struct {
    const dcl_rule *rule;
    const char *line;
} saying;

static saying saying_at(const dcl_rule *rule, dcl_location place)
{
    return (saying){rule, dcl_location_text(dcl_location_whole_line(place)).bytes};
}

static bool has_finding_on_line(dcl_check *check, dcl_rule_id rule, dcl_location place)
{
    dcl_script_check *scripts = check->scripts;
    for (; scripts->findings_seen < check->findings.count; scripts->findings_seen++) {
        const dcl_finding *finding = check->findings.items[scripts->findings_seen];
        saying *said = DCL_NEW(check->work, saying, 1);
        *said = saying_at(finding->rule, finding->location);
        dcl_table_add(check->work, &scripts->said, (dcl_text){(const char *)said, sizeof *said}, 0);
    }
    saying wanted = saying_at(dcl_rule_at(rule), place);
    return dcl_table_has(&scripts->said, (dcl_text){(const char *)&wanted, sizeof wanted});
}

dcl_finding *dcl_judging_report(dcl_judging *j, dcl_rule_id rule, dcl_span span, const char *format,
                                ...)
{
    dcl_location place = dcl_judging_place(j, span);
    if (!dcl_is_on(j->check, rule) || !dcl_judging_is_whole(j) ||
        has_finding_on_line(j->check, rule, place))
        return NULL;
    va_list arguments;
    va_start(arguments, format);
    const char *words = dcl_arena_vformat(j->check->scratch, format, arguments);
    va_end(arguments);
    return dcl_report(j->check, rule, place, "%s", words);
}

void dcl_judging_offer_text(const dcl_judging *j, dcl_finding *finding, dcl_span span,
                            dcl_text text)
{
    dcl_check *check = j->check;
    if (text.length > 0 && !dcl_text_has(text, '\n') && !dcl_text_has(text, '\r') &&
        !dcl_script_string_obstacle(&j->script->source, text))
        dcl_offer(check, finding, DCL_UNSAFE,
                  dcl_phrase(check, "write `%s`", dcl_show(check, text)),
                  dcl_judging_place(j, span),
                  dcl_script_string_spelling(check->scratch, &j->script->source, text));
}

void dcl_judging_offer_functions(const dcl_judging *j, dcl_finding *finding, const dcl_note *first,
                                 dcl_subject subject, dcl_subjects contexts)
{
    dcl_check *check = j->check;
    DCL_VECTOR(dcl_edit) edits = {0};
    if (!finding || !dcl_script_check_spend(check, j->script->note_count))
        return;
    DCL_EACH_NOTE(note, j->summary, j->script)
    {
        if (note->type != first->type || note->what != first->what ||
            note->ability != first->ability)
            continue;
        const dcl_function *other = dcl_function_for(dcl_word_function(note->word)->deed, subject);
        if (dcl_function_needs(other) && !(dcl_function_needs(other) & contexts))
            return;
        DCL_PUSH(check->scratch, edits,
                 (dcl_edit){dcl_judging_place(j, note->place), dcl_text_of(other->name)});
    }
    const dcl_function *named = dcl_function_for(dcl_word_function(first->word)->deed, subject);
    dcl_offer_edits(check, finding, DCL_UNSAFE, dcl_phrase(check, "write `%s`", named->name),
                    edits.items, edits.count);
}
