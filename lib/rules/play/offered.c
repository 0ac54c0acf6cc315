#include "rules/play/offered.h"

#include "rules/classes/class.h"
#include "rules/report.h"

/* What the races allow, worked out once. */
typedef struct dcl_offers {
    dcl_kind lacking; /* a database without which nothing can be said, if any */
    bool offers_every_class;
    dcl_table classes;     /* named by a race */
    dcl_table baseclasses; /* that allow a race which exists */
    bool knows_baseclasses;
} dcl_offers;

/* NULL unless the text holds all of the kind's records, since only text shows their lines. */
static const dcl_database *complete_text(dcl_design *design, dcl_kind kind)
{
    const dcl_kind_files *files = &design->files[kind];
    const dcl_database *database = dcl_design_database(design, kind);
    if (!database || !dcl_design_names(design, kind))
        return NULL;
    const dcl_text_list *names = files->saved ? &files->saved->saved.list : &files->listed.list;
    for (uint32_t i = 0; i < names->count; i++)
        if (!dcl_table_has(&database->stored, names->items[i]))
            return NULL;
    return database;
}

/* A line that misses its mark has its own finding, so it counts for what it meant. */
static dcl_text meant_name(dcl_check *check, const dcl_database *database, const dcl_field *field,
                           dcl_kind kind)
{
    dcl_text name = dcl_field_value(field);
    if (dcl_design_look_up(check->design, kind, name) == DCL_FOUND ||
        dcl_database_part(database, field->line)->document->source.reference_only)
        return name;
    dcl_hint hint = dcl_design_hint(check->design, kind, name, &check->suggestion_budget);
    return hint.name.length ? hint.name : name;
}

static void add_race(dcl_check *check, dcl_offers *offers, const dcl_database *races,
                     const dcl_file_record *race)
{
    bool has_list = false;
    DCL_EACH_FIELD (field, races, race) {
        if (field->use == DCL_USE_ALLOWED_CLASS && field->length > 0) {
            has_list = true;
            dcl_table_add(check->work, &offers->classes,
                          meant_name(check, races, field, DCL_KIND_CLASS), 0);
        }
    }
    offers->offers_every_class |= !has_list;
}

static void add_baseclass(dcl_check *check, dcl_offers *offers, const dcl_database *baseclasses,
                          const dcl_file_record *baseclass)
{
    DCL_EACH_FIELD (field, baseclasses, baseclass) {
        if (field->use != DCL_USE_ALLOWED_RACE)
            continue;
        dcl_text race = dcl_text_unquote(meant_name(check, baseclasses, field, DCL_KIND_RACE));
        if (dcl_design_look_up(check->design, DCL_KIND_RACE, race) == DCL_FOUND)
            dcl_table_add(check->work, &offers->baseclasses, baseclass->name, 0);
    }
}

static dcl_offers *collect_offers(dcl_check *check)
{
    dcl_offers *offers = DCL_NEW(check->work, dcl_offers, 1);
    const dcl_database *races = complete_text(check->design, DCL_KIND_RACE);
    if (!races) {
        offers->lacking = DCL_KIND_RACE;
        return offers;
    }
    unsigned race_count = 0;
    DCL_EACH_RECORD(race, races)
    {
        if (race->fate == DCL_FATE_STORED && !dcl_file_record_is_scaffolding(race)) {
            add_race(check, offers, races, race);
            race_count++;
        }
    }
    /* A design with no races yet has a plainer problem than this. */
    offers->offers_every_class |= race_count == 0;

    const dcl_database *baseclasses =
        offers->offers_every_class ? NULL : complete_text(check->design, DCL_KIND_BASECLASS);
    offers->knows_baseclasses = baseclasses != NULL;
    if (baseclasses)
        DCL_EACH_RECORD(baseclass, baseclasses)
    if (baseclass->fate == DCL_FATE_STORED)
        add_baseclass(check, offers, baseclasses, baseclass);
    return offers;
}

static void skip(dcl_check *check, dcl_kind kind)
{
    /* A database whose names are at hand is not called skipped: its references were checked. */
    if (dcl_design_look_up(check->design, kind, DCL_TEXT("")) == DCL_UNKNOWN)
        dcl_skip(check, DCL_RULE_CLASS_NOT_OFFERED, kind);
    check->undecided[DCL_RULE_CLASS_NOT_OFFERED] = true;
}

void dcl_check_offered(dcl_check *check, const dcl_class *class)
{
    const dcl_database *database = check->database;
    const dcl_file_record *record = class->record;
    if (!dcl_is_on(check, DCL_RULE_CLASS_NOT_OFFERED) || record->fate != DCL_FATE_STORED ||
        record->is_merged || dcl_field_is_spoilt(&database->fields.items[record->name_field]) ||
        class->baseclasses.count == 0 || class->has_failed_baseclass ||
        dcl_named_lines_find(&class->special_abilities, DCL_CLASS_SUPPRESS))
        return;
    if (!check->offers)
        check->offers = collect_offers(check);
    const dcl_offers *offers = check->offers;
    if (offers->lacking != DCL_KIND_NONE) {
        skip(check, offers->lacking);
        return;
    }
    if (offers->offers_every_class || dcl_table_has(&offers->classes, record->name))
        return;

    dcl_text baseclass = class->baseclasses.items[0].name;
    bool is_single = class->baseclasses.distinct == 1;
    if (is_single && !offers->knows_baseclasses) {
        skip(check, DCL_KIND_BASECLASS);
        return;
    }
    if (is_single &&
        (dcl_table_has(&offers->baseclasses, baseclass) ||
         dcl_design_look_up(check->design, DCL_KIND_BASECLASS, baseclass) == DCL_MISSING))
        return;
    const char *name = dcl_show(check, record->name);
    dcl_report(check, DCL_RULE_CLASS_NOT_OFFERED, dcl_file_record_name_location(database, record),
               "no race can take the class `%s`, so players are never offered it\nadd "
               "`AllowedMultiClass = %s` to a race%s",
               name, name, is_single ? ", or an `Allowed Race` line to its baseclass" : "");
}
