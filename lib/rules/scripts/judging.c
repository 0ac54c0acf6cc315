/* What the rules for scripts share, and how those that work from a summary report. */
#include "rules/scripts/scripts.h"

/* About a quarter of a second. Past it, a mistake is only described as the compiler meets it. */
enum { EFFORT = 32 * 1024 * 1024 };

dcl_script_check *dcl_script_check_of(dcl_check *check)
{
    if (!check->scripts) {
        dcl_script_check *made = DCL_NEW(check->work, dcl_script_check, 1);
        made->lexicon = dcl_lexicon_new(check->work);
        made->effort = EFFORT;
        check->scripts = made;
    }
    return check->scripts;
}

bool dcl_script_check_spend(dcl_check *check, size_t effort)
{
    bool is_affordable = check->scripts->effort >= effort;
    check->scripts->effort -= is_affordable ? effort : 0;
    return is_affordable;
}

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

dcl_finding *dcl_judging_report(dcl_judging *j, dcl_rule_id rule, dcl_span span, const char *format,
                                ...)
{
    if (!dcl_is_on(j->check, rule) || !dcl_judging_is_whole(j))
        return NULL;
    va_list arguments;
    va_start(arguments, format);
    dcl_finding *finding =
        dcl_vreport_once(j->check, rule, dcl_judging_place(j, span), format, arguments);
    va_end(arguments);
    return finding;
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
    DCL_EACH_NOTE (note, j->summary, j->script) {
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
