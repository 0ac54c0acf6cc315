/* The rules `script-syntax` and `script-limit`. */
#include "rules/scripts/syntax/syntax.h"

#include "script/role.h"

static const char *consequence(const dcl_script *script)
{
    switch (script->source.role) {
    case DCL_SCRIPT_ACTIVATE:
        return "the editor drops the script, and its effect never applies";
    case DCL_SCRIPT_MODIFY:
        return "the editor drops the script";
    case DCL_SCRIPT_TRIGGER:
        return "the event never happens";
    case DCL_SCRIPT_INPUT:
        return "this input is always empty";
    case DCL_SCRIPT_ACTION:
        return "this action does nothing";
    default:
        return "the game skips the whole script";
    }
}

/* What lies in the engine's wrapper is shown at the script's last character. */
static dcl_location place_of(const dcl_script *script, dcl_span span)
{
    uint32_t length = (uint32_t)script->mapped.text.length;
    dcl_location place = dcl_mapped_place(&script->mapped, span);
    place.span.start -= span.start >= length && length > 0;
    return place;
}

static dcl_text as_written(dcl_check *check, const dcl_script *script, const char *text)
{
    dcl_text rest = dcl_text_of(text);
    if (!dcl_text_has(rest, '\n'))
        return rest;
    dcl_text line = dcl_text_take(&rest, '\n');
    return dcl_text_of(dcl_phrase(check, "%.*s%s-%s", (int)line.length, line.bytes,
                                  dcl_document_newline(script->source.written.document),
                                  rest.bytes));
}

static const char *title_of(const dcl_diagnosis *d)
{
    dcl_script_change change = d->best.cure[0];
    dcl_text added = dcl_text_trim_space(dcl_text_of(change.text));
    dcl_text removed = dcl_text_trim_space(dcl_script_slice(d->script, change.span));
    if (d->best.cure[1].text || added.length + removed.length == 0)
        return d->best.advice;
    return dcl_phrase(d->check, "%s `%s`",
                      removed.length == 0 ? "add"
                      : added.length      ? "write"
                                          : "delete",
                      dcl_show(d->check, added.length ? added : removed));
}

static void offer_cure(const dcl_diagnosis *d, dcl_finding *finding)
{
    dcl_edit edits[DCL_MOST_SCRIPT_CHANGES];
    size_t count = 0;
    for (; count < DCL_MOST_SCRIPT_CHANGES && d->best.cure[count].text; count++)
        edits[count] = (dcl_edit){dcl_mapped_place(&d->script->mapped, d->best.cure[count].span),
                                  as_written(d->check, d->script, d->best.cure[count].text)};
    if (count > 0 && !d->best.is_unsure)
        dcl_offer_edits(d->check, finding, DCL_UNSAFE, title_of(d), edits, count);
}

static void report_syntax(const dcl_script_reading *reading)
{
    static void (*const families[])(dcl_diagnosis *) = {
        dcl_suspect_quotes, dcl_suspect_lines,    dcl_suspect_statements, dcl_suspect_names,
        dcl_suspect_signs,  dcl_suspect_brackets, dcl_suspect_blocks,     dcl_suspect_punctuation};
    dcl_check *check = reading->check;
    const dcl_script *script = reading->script;
    dcl_diagnosis d = dcl_diagnosis_begin(reading);
    for (size_t i = 0; i < DCL_COUNT(families) && d.to_beat != DCL_COMPILES; i++)
        families[i](&d);
    if (!d.best.problem)
        d.best = dcl_plain_theory(&d);

    dcl_location place = place_of(script, d.best.place);
    dcl_location stop = place_of(script, dcl_token_span(&d, d.at));
    dcl_finding *finding = dcl_report(check, DCL_RULE_SCRIPT_SYNTAX, place, "%s, so %s\n%s",
                                      d.best.problem, consequence(script), d.best.advice);
    if (dcl_document_line_at(stop.document, stop.span.start) !=
        dcl_document_line_at(place.document, place.span.start))
        dcl_relate(finding, stop, "the game gives up here");
    offer_cure(&d, finding);
}

void dcl_report_stop(const dcl_script_reading *reading)
{
    dcl_check *check = reading->check;
    const dcl_script *script = reading->script;
    const dcl_stop *stop = &reading->parse->stop;
    if (stop->reason == DCL_STOP_TOO_LONG)
        dcl_report(check, DCL_RULE_SCRIPT_LIMIT,
                   script->source.field
                       ? dcl_field_key_location(check->database, script->source.field)
                       : dcl_location_start(script->source.written),
                   "this script passes the script size limit of %d MiB, so dclint cannot check "
                   "it\nsplit it into several",
                   DCL_MAX_SCRIPT_SIZE >> 20);
    else if (stop->reason == DCL_STOP_TOO_DEEP)
        dcl_report(check, DCL_RULE_SCRIPT_LIMIT, dcl_script_place(script, stop->token, stop->token),
                   "the brackets and blocks pass the script nesting limit of %d, so dclint cannot "
                   "check this script\nuse fewer of them inside one another",
                   DCL_MAX_SCRIPT_NESTING);
    else if (dcl_is_on(check, DCL_RULE_SCRIPT_SYNTAX))
        report_syntax(reading);
}

static void report_flaw(const dcl_script_reading *reading, dcl_text flaw, const char *whose,
                        const char *advice, dcl_location cause)
{
    dcl_check *check = reading->check;
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_SCRIPT_SYNTAX,
        dcl_field_key_location(check->database, reading->script->source.field),
        "the game names this script after %s, and such a name cannot %s `%s`, so %s\n%s", whose,
        dcl_is_digit(flaw.bytes[0]) || flaw.bytes[0] == '@' ? "start with" : "hold",
        dcl_show(check, flaw), consequence(reading->script), advice);
    dcl_relate(finding, cause, "the name");
}

bool dcl_check_wrapper_name(const dcl_script_reading *reading)
{
    const dcl_database *database = reading->check->database;
    dcl_wrapper_flaw flaw =
        dcl_script_wrapper_flaw(database, reading->record, &reading->script->source);
    if (flaw.effect)
        report_flaw(reading, flaw.text, "its effect's attribute", "mend the attribute",
                    dcl_field_place(database, flaw.effect, flaw.text));
    else if (flaw.text.length > 0)
        report_flaw(reading, flaw.text, "its spell",
                    "use `dclint rename spell` to give it a name with " DCL_SPELL_NAME_RULE,
                    dcl_file_record_name_location(database, reading->record));
    return flaw.text.length > 0;
}
