#include "rules/new_name.h"

#include "findings/finding.h"

static const char *display_warning(dcl_design *design, dcl_arena *arena, dcl_kind kind,
                                   dcl_text name, const char *advice)
{
    dcl_span span;
    if (kind == DCL_KIND_SPECIAL_ABILITY ||
        !dcl_display_find_code(&design->display, name, 0, &span))
        return NULL;
    bool hides_qualifier = kind != DCL_KIND_CLASS && kind != DCL_KIND_BASECLASS;
    if (hides_qualifier && dcl_text_find(name, '|') < span.start)
        return NULL;
    dcl_text code = dcl_text_slice(name, span.start, span.end);
    return dcl_arena_format(
        arena,
        "in the new name, `%s` is the game's code for %s, so players will see `%s`%s with "
        "spaces around the slash, like `%s`",
        dcl_text_show(arena, code), dcl_display_code_meaning(arena, code),
        dcl_text_show(arena, dcl_display_name(&design->display, arena, kind, name)), advice,
        dcl_text_show(arena, dcl_display_cure(arena, name, DCL_TEXT(" / "))));
}

static bool has_script(const dcl_database *database, const dcl_file_record *record)
{
    dcl_script_source sources[DCL_MOST_FIELD_SCRIPTS];
    DCL_EACH_FIELD (field, database, record) {
        if (dcl_field_scripts(database, field, sources) > 0)
            return true;
    }
    return false;
}

static const char *script_warning(dcl_arena *arena, const dcl_use *definition, dcl_text name,
                                  const char *advice)
{
    dcl_text flaw = dcl_script_name_flaw(name, true);
    if (definition->database->kind != DCL_KIND_SPELL || flaw.length == 0 ||
        !has_script(definition->database, definition->record))
        return NULL;
    return dcl_arena_format(arena,
                            "the game names a spell's scripts after the spell, so the `%s` in the "
                            "new name will stop them all%s with " DCL_SPELL_NAME_RULE,
                            dcl_text_show(arena, flaw), advice);
}

const char *dcl_new_name_flaw(dcl_design *design, dcl_arena *arena, const dcl_use *definition,
                              dcl_text name)
{
    static const char advice[] = "; choose one";
    const char *flaw = display_warning(design, arena, definition->database->kind, name, advice);
    return flaw ? flaw : script_warning(arena, definition, name, advice);
}

dcl_finding_list dcl_check_new_name(dcl_design *design, const dcl_settings *settings,
                                    dcl_arena *arena, const dcl_use *definition, dcl_text name)
{
    const struct {
        dcl_rule_id rule;
        const char *words;
    } warnings[] = {
        {DCL_RULE_COLOUR_CODE, display_warning(design, arena, definition->database->kind, name,
                                               "\nunless you mean that, rename it again")},
        {DCL_RULE_SCRIPT_SYNTAX, script_warning(arena, definition, name, "\nrename it again,")}};
    dcl_finding_list findings = {0};
    for (size_t i = 0; i < DCL_COUNT(warnings); i++) {
        if (!warnings[i].words || settings->severities[warnings[i].rule] == DCL_SEVERITY_OFF)
            continue;
        dcl_finding *finding = DCL_NEW(arena, dcl_finding, 1);
        *finding =
            dcl_finding_make(arena, dcl_rule_at(warnings[i].rule), dcl_use_location(definition),
                             definition->record->name, warnings[i].words);
        dcl_finding_set_severity(finding, DCL_SEVERITY_WARNING);
        DCL_PUSH(arena, findings, finding);
    }
    return findings;
}
