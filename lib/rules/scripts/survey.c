/* What all the scripts of a design, taken together, call and attach. */
#include "rules/scripts/scripts.h"

dcl_survey *dcl_survey_of(dcl_check *check)
{
    dcl_script_check *scripts = dcl_script_check_of(check);
    if (!scripts->survey) {
        dcl_survey *survey = DCL_NEW(check->work, dcl_survey, 1);
        survey->scripts = dcl_design_script_names(check->design, check->work, DCL_HOLDS_SCRIPT);
        survey->is_quoted = DCL_NEW(check->work, bool, survey->scripts.names.list.count);
        scripts->survey = survey;
    }
    return scripts->survey;
}

static void add_copy(dcl_check *check, dcl_table *table, dcl_text text)
{
    if (!dcl_table_has(table, text))
        dcl_table_add(check->work, table, dcl_arena_copy(check->work, text), 0);
}

void dcl_survey_script(dcl_check *check, const dcl_script *script,
                       const dcl_script_name_list *names)
{
    dcl_survey *survey = dcl_survey_of(check);
    const dcl_script_token *tokens = script->tokens.items;
    for (uint32_t token = 0; token < script->own_tokens; token++) {
        if (tokens[token].type != DCL_LEX_STRING)
            continue;
        uint32_t index = dcl_table_get(&survey->scripts.names.table,
                                       dcl_script_string(check->scratch, script, token));
        if (index != DCL_NONE)
            survey->is_quoted[index] = true;
    }
    for (uint32_t i = 0; i < names->count; i++) {
        dcl_script_name name = names->items[i];
        bool is_call = name.holds == DCL_HOLDS_SCRIPT;
        if (!is_call && name.holds != DCL_HOLDS_NEW_TAG)
            continue;
        while (tokens[name.token].type == DCL_LEX_OPEN)
            name.token++;
        if (tokens[name.token].type != DCL_LEX_STRING)
            continue;
        dcl_text text = dcl_script_string(check->scratch, script, name.token);
        if (!name.is_literal)
            add_copy(check, is_call ? &survey->called_openings : &survey->attached_openings, text);
        else if (is_call)
            add_copy(check, &survey->called, text);
        else if (!dcl_table_has(&survey->attached.table, text))
            dcl_name_set_add(check->work, &survey->attached, dcl_arena_copy(check->work, text));
    }
}

static void survey_database(dcl_check *check, const dcl_database *database)
{
    for (uint32_t i = 0; database && i < database->fields.count; i++) {
        dcl_script_source sources[DCL_MOST_FIELD_SCRIPTS];
        size_t count = dcl_field_scripts(database, &database->fields.items[i], sources);
        for (size_t k = 0; k < count; k++) {
            dcl_script script =
                dcl_script_read(check->scratch, check->scripts->lexicon, sources[k]);
            dcl_script_name_list names = dcl_script_names(check->scratch, &script);
            dcl_survey_script(check, &script, &names);
            dcl_arena_reset(check->scratch);
        }
    }
}

const dcl_survey *dcl_survey_complete(dcl_check *check)
{
    dcl_survey *survey = dcl_survey_of(check);
    for (dcl_kind kind = DCL_KIND_CLASS; kind <= DCL_KIND_SPECIAL_ABILITY; kind++) {
        if (dcl_kind_has_scripts(kind) && !survey->has_read[kind])
            survey_database(check, dcl_design_trusted(check->design, kind));
        survey->has_read[kind] = true;
    }
    return survey;
}

bool dcl_openings_cover(const dcl_table *openings, dcl_text name)
{
    enum { LONGEST = 256 };
    for (size_t end = 1; end <= name.length && end <= LONGEST; end++)
        if (dcl_table_has(openings, dcl_text_slice(name, 0, end)))
            return true;
    return false;
}
