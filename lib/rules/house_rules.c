#include "rules/house_rules.h"

#include "rules/report.h"

static void report_breach(dcl_check *check, const dcl_compiled_house_rule *rule, dcl_text value,
                          dcl_location place)
{
    const dcl_file_record *record =
        dcl_database_record_at(check->database, dcl_database_line_at(check->database, place));
    bool is_own_name = rule->key == DCL_NO_KEY && record && dcl_text_equal(value, record->name);
    const char *shown = is_own_name ? DCL_OWN_NAME : dcl_show(check, value);
    const char *problem = dcl_phrase(check, "`%s` %s the pattern `%s`", shown,
                                     rule->forbidden ? "matches" : "does not match",
                                     dcl_show(check, dcl_text_of(rule->source)));
    if (rule->key == DCL_NO_KEY)
        dcl_report(check, DCL_RULE_NAMING_CONVENTION, place,
                   "%s, which is this design's naming convention\n%s", problem,
                   rule->message ? rule->message
                                 : "`dclint rename` can change it wherever it is used");
    else
        dcl_report(check, DCL_RULE_HOUSE_RULE, place,
                   "%s, which breaks a house rule of this design\n%s", problem,
                   rule->message ? rule->message : "change the value");
    dcl_arena_reset(check->scratch);
}

/* Returns false once the pattern has run away. */
static bool check_field(dcl_check *check, const dcl_compiled_house_rule *rule,
                        const dcl_field *field)
{
    const dcl_database *database = check->database;
    dcl_text value = dcl_field_value(field);
    if (dcl_field_key(database, field)->type == DCL_VALUE_TEXT)
        value = dcl_text_unquote(value);
    dcl_location place = dcl_field_place(database, field, value);
    if (!dcl_location_is_reported(place))
        return true;
    dcl_span span;
    dcl_match match = dcl_pattern_match(rule->pattern, value, 0, &span);
    if (match == DCL_MATCH_GAVE_UP)
        dcl_report(check, DCL_RULE_PATTERN_LIMIT, place,
                   "the pattern `%s` hit the match limit on this value, so the values below were "
                   "not tried against it\nmake the pattern simpler: it should not repeat a repeat, "
                   "as `(a+)+` does",
                   dcl_show(check, dcl_text_of(rule->source)));
    else if ((match == DCL_MATCH_YES) == rule->forbidden)
        report_breach(check, rule, value, place);
    return match != DCL_MATCH_GAVE_UP;
}

static void check_rule(dcl_check *check, const dcl_compiled_house_rule *rule)
{
    const dcl_database *database = check->database;
    DCL_EACH_RECORD (record, database) {
        if (record->fate == DCL_FATE_LOST || dcl_file_record_is_scaffolding(record))
            continue;
        DCL_EACH_FIELD (field, database, record) {
            bool applies =
                rule->key == DCL_NO_KEY ? field->use == DCL_USE_NAME : field->key == rule->key;
            if (applies && !dcl_field_is_broken(field) && !check_field(check, rule, field))
                return;
        }
    }
}

void dcl_check_house_rules(dcl_check *check)
{
    check->undecided[DCL_RULE_NAMING_CONVENTION] = check->undecided[DCL_RULE_HOUSE_RULE] = true;
    for (uint32_t i = 0; i < check->settings->house_rules.count; i++) {
        const dcl_compiled_house_rule *rule = &check->settings->house_rules.items[i];
        dcl_rule_id id = rule->key == DCL_NO_KEY ? DCL_RULE_NAMING_CONVENTION : DCL_RULE_HOUSE_RULE;
        if (rule->kind == check->database->kind && dcl_is_on(check, id)) {
            check->undecided[id] = false;
            check_rule(check, rule);
        }
    }
}
