/* Classes that no race can take. */
#include "rules/play/play.h"

#include "play/unreliable.h"

/* The classes that a race was meant to list, on a line that has a finding of its own. */
typedef struct dcl_near_offers {
    dcl_table classes;
    bool has_races;
} dcl_near_offers;

/* A cause that the user is not told of is no reason to keep quiet. */
static bool is_reported(const dcl_database *database, uint32_t line)
{
    return dcl_location_is_reported(dcl_database_line(database, line));
}

static void add_near_offer(dcl_check *check, dcl_near_offers *offers, dcl_text name)
{
    if (dcl_design_look_up(check->design, DCL_KIND_CLASS, name) != DCL_FOUND)
        name = dcl_design_hint(check->design, DCL_KIND_CLASS, name, &check->suggestion_budget).name;
    if (name.length > 0)
        dcl_table_add(check->work, &offers->classes, name, 0);
}

static dcl_near_offers *collect_near_offers(dcl_play_check *play)
{
    dcl_check *check = play->check;
    const dcl_database *races = play->roster->race_text;
    dcl_near_offers *offers = DCL_NEW(check->work, dcl_near_offers, 1);
    DCL_EACH_RECORD (record, races) {
        const dcl_play_race *race = play->roster->races.items[record - races->records.items];
        offers->has_races |= race != NULL;
        if (dcl_file_record_is_scaffolding(record) || !is_reported(races, record->first_line))
            continue;
        if (!race) {
            dcl_add_unreliable_values(check->work, &offers->classes, races, record);
            continue;
        }
        DCL_EACH_FIELD (field, races, record) {
            bool may_list = field->use == DCL_USE_ALLOWED_CLASS ||
                            dcl_field_attempts(races, field, DCL_USE_ALLOWED_CLASS) ||
                            (dcl_field_is_inert(field) && field->key == DCL_NO_KEY);
            if (may_list && dcl_field_is_unreliable(check->design, races, field))
                add_near_offer(check, offers, dcl_field_intended_value(races, field));
        }
    }
    return offers;
}

static bool may_be_allowed(dcl_play_check *play, const dcl_play_baseclass *baseclass)
{
    if (!baseclass) {
        dcl_play_skip(play, DCL_RULE_CLASS_NOT_OFFERED, DCL_KIND_BASECLASS);
        return true;
    }
    const dcl_profile *profile = &baseclass->profile;
    return profile->unreliable.races && is_reported(profile->database, profile->record->first_line);
}

void dcl_check_offered(dcl_play_check *play, const dcl_play_class *class)
{
    dcl_check *check = play->check;
    const dcl_database *database = check->database;
    const dcl_file_record *record = class->record;
    const dcl_mix *mix = class->mix;
    if (dcl_class_is_offered(play->roster, class) || mix->may_lack_one ||
        dcl_field_is_broken(&database->fields.items[record->name_field]) ||
        !dcl_play_has_all(play, DCL_RULE_CLASS_NOT_OFFERED, DCL_KIND_RACE) ||
        (mix->count == 1 && may_be_allowed(play, mix->baseclasses[0])))
        return;
    if (!play->near_offers)
        play->near_offers = collect_near_offers(play);
    /* A design with no races yet has a plainer problem than this. */
    if (!play->near_offers->has_races || dcl_table_has(&play->near_offers->classes, record->name))
        return;

    dcl_report(check, DCL_RULE_CLASS_NOT_OFFERED, dcl_file_record_name_location(database, record),
               "no race can take " DCL_OWN_RECORD ", so players are never offered it\nadd "
               "`AllowedMultiClass = " DCL_OWN_NAME "` to a race that is not hidden%s",
               mix->count > 1
                   ? ""
                   : dcl_phrase(check, ", or an `Allowed Race` line to the baseclass `%s`",
                                dcl_show(check, mix->names[0])));
}
