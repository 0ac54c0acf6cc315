/* The rule `script-result`: a spell's script that can never say yes. */
#include "rules/scripts/scripts.h"

bool dcl_field_is_effect(const dcl_database *database, const dcl_field *field)
{
    return field->use == DCL_USE_EFFECT &&
           !dcl_key_means_none(dcl_field_key(database, field), dcl_field_value(field));
}

static bool may_give_one(const dcl_script_reading *reading, uint32_t node)
{
    dcl_text text = dcl_reading_literal(reading, node);
    while (dcl_text_at(text, 0) == '0' || dcl_to_upper(dcl_text_at(text, 0)) == 'X')
        text = dcl_text_from(text, 1);
    return !text.bytes || dcl_text_equal(text, DCL_TEXT("1"));
}

/* What a begin script decides about, or NULL. */
static const char *stake_of(const dcl_script_reading *reading)
{
    const dcl_database *database = reading->check->database;
    bool has_effect = false, has_end = false;
    if (!dcl_script_check_spend(reading->check, reading->record->field_count))
        return NULL;
    DCL_EACH_FIELD (field, database, reading->record) {
        dcl_script_source sources[DCL_MOST_FIELD_SCRIPTS];
        has_effect |= dcl_field_is_effect(database, field);
        has_end |=
            dcl_field_scripts(database, field, sources) > 0 && sources[0].role == DCL_SCRIPT_END;
    }
    if (has_effect)
        return has_end ? "skips the spell's effects, and runs its end script at once"
                       : "skips the spell's effects";
    return has_end ? "runs the spell's end script at once" : NULL;
}

void dcl_check_result(const dcl_script_reading *reading)
{
    dcl_check *check = reading->check;
    const dcl_script_source *source = &reading->script->source;
    if (source->role != DCL_SCRIPT_ACTIVATE && source->role != DCL_SCRIPT_BEGIN)
        return;
    uint32_t value = DCL_NONE;
    for (uint32_t node = reading->parse->nodes.count; node-- > 0;) {
        if (dcl_reading_node(reading, node)->type != DCL_NODE_RETURN)
            continue;
        value = node - 1;
        if (may_give_one(reading, value))
            return;
    }
    const char *stake = source->role == DCL_SCRIPT_BEGIN ? stake_of(reading)
                        : value != DCL_NONE              ? "never applies its effect"
                                                         : NULL;
    if (stake)
        dcl_report(check, DCL_RULE_SCRIPT_RESULT,
                   value == DCL_NONE ? dcl_field_key_location(check->database, source->field)
                                     : dcl_reading_place(reading, value),
                   "this %s script never returns 1, so the game %s\nwrite `$RETURN 1;` where the "
                   "spell should go ahead",
                   source->role == DCL_SCRIPT_BEGIN ? "begin" : "activate", stake);
}
