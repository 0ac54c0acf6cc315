/* What the rules of the group "In play" share. */
#include "rules/play/play.h"

void dcl_play_skip(dcl_play_check *play, dcl_rule_id rule, dcl_kind kind)
{
    dcl_check *check = play->check;
    if (check->undecided[rule] && check->skipped[kind])
        return;
    /* A host that lists names knows that it has given no values. */
    if (!dcl_design_trusted(check->design, kind) && !check->design->files[kind].listed_arena)
        dcl_skip(check, rule, kind);
    check->undecided[rule] = true;
}

static bool stores_all(const dcl_database *database, const dcl_name_set *names)
{
    for (uint32_t i = 0; i < names->list.count; i++)
        if (!dcl_table_has(&database->stored, names->list.items[i]))
            return false;
    return true;
}

bool dcl_play_has_all(dcl_play_check *play, dcl_rule_id rule, dcl_kind kind)
{
    if (!dcl_is_on(play->check, rule))
        return false;
    if (!play->is_compared[kind]) {
        const dcl_kind_files *files = &play->check->design->files[kind];
        const dcl_database *database = dcl_design_trusted(play->check->design, kind);
        play->is_complete[kind] =
            database && stores_all(database, files->saved ? &files->saved->saved : &files->listed);
        play->is_compared[kind] = true;
    }
    if (!play->is_complete[kind])
        dcl_play_skip(play, rule, kind);
    return play->is_complete[kind];
}

bool dcl_play_claim(dcl_play_check *play, dcl_rule_id rule, const dcl_database *database,
                    const dcl_field *field)
{
    if (database != play->check->database || field->fault != DCL_FAULT_NONE ||
        !dcl_is_on(play->check, rule))
        return false;
    if (!play->claims[rule])
        play->claims[rule] = DCL_NEW(play->check->work, bool, database->fields.count);
    bool *is_claimed = &play->claims[rule][field - database->fields.items];
    bool is_first = !*is_claimed;
    *is_claimed = true;
    return is_first;
}

bool dcl_play_claim_name(dcl_play_check *play, dcl_rule_id rule, const dcl_profile *profile)
{
    return dcl_play_claim(play, rule, profile->database,
                          &profile->database->fields.items[profile->record->name_field]);
}

bool dcl_play_uses(const dcl_play_check *play, const dcl_play_baseclass *baseclass)
{
    return (baseclass->is_used || !play->roster->class_text) &&
           !baseclass->profile.record->is_merged;
}

const char *dcl_pair_name(dcl_check *check, const dcl_play_race *race, const dcl_play_class *class)
{
    bool is_own = check->database->kind == DCL_KIND_RACE;
    return dcl_phrase(check, "`%s` `%s`",
                      is_own ? DCL_OWN_NAME : dcl_profile_name(check, &race->profile),
                      dcl_show(check, class->record->name));
}
