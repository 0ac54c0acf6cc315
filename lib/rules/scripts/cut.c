/* The rule `cut-script`: a line without its `-` ends a special ability's script too soon. */
#include "rules/scripts/scripts.h"

#include "syntax/entry.h"

static dcl_entry entry_of(const dcl_database *database, const dcl_field *field)
{
    return dcl_entry_read(database->document, field->line);
}

static bool is_declared(dcl_check *check, const dcl_script *script, dcl_text name)
{
    dcl_script_declaration_list declared = dcl_script_declarations(check->scratch, script);
    for (uint32_t i = 0; i < declared.count; i++)
        if (dcl_text_equal(dcl_script_text(script, declared.items[i].token), name))
            return true;
    return false;
}

/* Designers also keep real constants, and old scripts without brackets, below a script. */
static bool reads_as_statements(dcl_check *check, const dcl_script *script, const dcl_script *rest)
{
    dcl_text first = dcl_script_text(rest, 0);
    bool has_end = false;
    for (uint32_t i = 0; i < rest->own_tokens; i++)
        has_end |= dcl_lex_ends_statement(rest->tokens.items[i].type);
    return (has_end || rest->tokens.items[0].word) &&
           (dcl_text_has(DCL_TEXT("${}"), dcl_text_at(first, 0)) ||
            is_declared(check, script, first));
}

/* Whether the compiler runs out of script, and would go on well with this text. */
static bool is_finished_by(dcl_check *check, const dcl_script *script, const dcl_stop *stop,
                           const dcl_script *rest)
{
    if (stop->reason == DCL_STOP_NONE || stop->token < script->own_tokens || rest->own_tokens == 0)
        return false;
    uint32_t end = (uint32_t)script->mapped.text.length;
    dcl_buffer added = {0};
    DCL_PUSH(check->scratch, added, '\n');
    dcl_buffer_add(check->scratch, &added, rest->mapped.text);
    DCL_PUSH(check->scratch, added, '\0');
    dcl_script whole = dcl_script_change_copy(
        check->scratch, script,
        (dcl_script_change[DCL_MOST_SCRIPT_CHANGES]){{{end, end}, added.items}});
    stop = &dcl_script_parse(check->scratch, &whole)->stop;
    /* A name, an `=` and a value could as well be a constant. */
    return stop->reason == DCL_STOP_NONE || stop->token > script->own_tokens + 3;
}

/* A line such as `(a) == b` passes for a variable. */
static bool may_go_on(const dcl_field *field)
{
    return dcl_field_is_inert(field) || field->key == DCL_ENTRY_CONSTANT ||
           field->key == DCL_ENTRY_VARIABLE;
}

static bool goes_on_in(dcl_check *check, const dcl_script *script, const dcl_stop *stop,
                       const dcl_field *field)
{
    dcl_entry entry = entry_of(check->database, field);
    dcl_text text = dcl_text_trim_space(entry.whole);
    if (dcl_text_at(text, 0) == '-')
        return true;
    if (dcl_text_starts(text, DCL_TEXT("//")))
        return entry.line_count > 1 &&
               !dcl_entry_closing_bracket(dcl_text_trim(dcl_text_from(text, 2)));
    const dcl_document *document = check->database->document;
    dcl_script rest =
        dcl_script_read(check->scratch, script->lexicon,
                        (dcl_script_source){field, dcl_document_place(document, entry.whole),
                                            DCL_SCRIPT_HOOK, false});
    return reads_as_statements(check, script, &rest) || is_finished_by(check, script, stop, &rest);
}

bool dcl_is_rest_of_script(dcl_check *check, const dcl_file_record *record, const dcl_field *field)
{
    const dcl_database *database = check->database;
    if (database->kind != DCL_KIND_SPECIAL_ABILITY || !may_go_on(field) ||
        field == dcl_file_record_field(database, record, 0) || field[-1].key != DCL_ENTRY_SCRIPT)
        return false;
    dcl_script script = dcl_script_read(check->scratch, dcl_script_check_of(check)->lexicon,
                                        dcl_field_whole_script(database, &field[-1]));
    return goes_on_in(check, &script, &dcl_script_parse(check->scratch, &script)->stop, field);
}

static void report_cut(dcl_check *check, dcl_location line)
{
    dcl_text text = dcl_location_text(line), trimmed = dcl_text_trim(text);
    dcl_location mended = dcl_location_start(line);
    const char *cure = "start the line with `-`", *replacement = "-";
    if (trimmed.length == 0) {
        cure = "put a `-` on the empty line";
    } else if (text.bytes[0] == '-') {
        cure = "make the comment above a line of the script, starting `-//`";
        replacement = NULL;
    } else if (trimmed.bytes[0] == '-') {
        cure = "move the `-` to the very start of the line";
        mended.span.end += (uint32_t)dcl_text_offset(text, trimmed);
        replacement = "";
    }
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_CUT_SCRIPT, line,
        "the script above ends before this line, so the rest of it never runs\n%s", cure);
    if (replacement)
        dcl_offer(check, finding, DCL_UNSAFE, cure, mended, dcl_text_of(replacement));
}

bool dcl_check_cut(const dcl_script_reading *reading)
{
    dcl_check *check = reading->check;
    const dcl_script *script = reading->script;
    const dcl_stop *stop = &reading->parse->stop;
    const dcl_field *last =
        dcl_file_record_field(check->database, reading->record, reading->record->field_count - 1);
    if (script->source.role != DCL_SCRIPT_HOOK || script->source.field == last)
        return false;
    const dcl_field *next = script->source.field + 1;
    if (dcl_field_is_inert(next))
        return (stop->reason == DCL_STOP_NONE || stop->token >= script->own_tokens) &&
               !script->is_too_long && goes_on_in(check, script, stop, next);
    if (!may_go_on(next) || !goes_on_in(check, script, stop, next))
        return false;
    report_cut(check, dcl_database_line(check->database, next->line));
    return true;
}
