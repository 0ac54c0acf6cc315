#include "play/roster.h"

#include <stdlib.h>

#include "binary/saved.h"
#include "play/hiding.h"
#include "play/unreliable.h"

static const dcl_scores usual_limits = {DCL_USUAL_MIN, DCL_USUAL_MAX};

size_t dcl_ability_index(dcl_text name)
{
    size_t index = 0;
    while (index < DCL_ABILITY_COUNT &&
           !dcl_text_equal(name, dcl_text_of(dcl_standard_abilities[index])))
        index++;
    return index;
}

static uint32_t stored_record(const dcl_database *database, dcl_text name)
{
    return database ? dcl_table_get(&database->stored, name) : DCL_NONE;
}

dcl_play_race *dcl_roster_race(const dcl_roster *roster, dcl_text name)
{
    uint32_t index = stored_record(roster->race_text, name);
    return index == DCL_NONE ? NULL : roster->races.items[index];
}

dcl_play_baseclass *dcl_roster_baseclass(const dcl_roster *roster, dcl_text name)
{
    uint32_t index = stored_record(roster->baseclass_text, name);
    return index == DCL_NONE ? NULL : roster->baseclasses.items[index];
}

static dcl_profile make_profile(const dcl_roster *roster, const dcl_database *database,
                                const dcl_file_record *record, const dcl_importer *importer)
{
    dcl_profile profile = {.database = database,
                           .record = record,
                           .index = (uint32_t)(record - database->records.items),
                           .stored = dcl_import_record(roster->arena, importer, record),
                           .unreliable = dcl_unreliable_parts_of(roster->design, database, record)};
    for (size_t i = 0; i < DCL_ABILITY_COUNT; i++) {
        const dcl_stored_value *line = profile.requirements[i] = dcl_stored_named(
            &profile.stored, DCL_USE_REQUIREMENT, dcl_text_of(dcl_standard_abilities[i]));
        dcl_scores *limits = &profile.limits[i];
        *limits = line ? (dcl_scores){line->numbers[DCL_MIN_SCORE], line->numbers[DCL_MAX_SCORE]}
                       : usual_limits;
        if (database->kind == DCL_KIND_BASECLASS) /* cut to 8 bits when they are used */
            *limits = (dcl_scores){(uint8_t)limits->min, (uint8_t)limits->max};
    }
    return profile;
}

static int listing_order(const void *left, const void *right)
{
    const dcl_listing *a = left, *b = right;
    if (a->record != b->record)
        return a->record < b->record ? -1 : 1;
    return (a->field > b->field) - (a->field < b->field);
}

static void list_classes(const dcl_roster *roster, dcl_play_race *race)
{
    const dcl_database *races = roster->race_text;
    bool is_sorted = true;
    uint32_t previous = 0;
    DCL_EACH_FIELD (field, races, race->profile.record) {
        uint32_t class = field->use == DCL_USE_ALLOWED_CLASS
                             ? stored_record(roster->class_text, dcl_field_value(field))
                             : DCL_NONE;
        if (class == DCL_NONE)
            continue;
        DCL_PUSH(roster->arena, race->classes,
                 (dcl_listing){class, (uint32_t)(field - races->fields.items)});
        roster->classes.items[class].is_listed |= !race->hidden_by;
        is_sorted &= previous <= class;
        previous = class;
    }

    dcl_listing *listings = race->classes.items;
    if (!is_sorted)
        qsort(listings, race->classes.count, sizeof *listings, listing_order);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < race->classes.count; i++)
        if (kept == 0 || listings[i].record != listings[kept - 1].record)
            listings[kept++] = listings[i];
    race->classes.count = kept;
}

static dcl_play_race *make_race(dcl_roster *roster, const dcl_file_record *record,
                                const dcl_importer *importer)
{
    const dcl_database *races = roster->race_text;
    dcl_play_race *race = DCL_NEW(roster->arena, dcl_play_race, 1);
    race->profile = make_profile(roster, races, record, importer);
    DCL_EACH_VALUE (ability, dcl_stored_values(&race->profile.stored, DCL_USE_SPECIAL_ABILITY))
        if (dcl_table_has(&roster->race_hiders, ability->name) &&
            (!race->hidden_by || ability->field > race->hidden_by))
            race->hidden_by = ability->field;
    race->takes_every_class = dcl_saved_takes_every_class(races, record);
    roster->offers_every_class |= race->takes_every_class && !race->hidden_by;
    list_classes(roster, race);
    return race;
}

static dcl_play_baseclass *make_baseclass(const dcl_roster *roster, const dcl_file_record *record,
                                          const dcl_importer *importer)
{
    const dcl_database *database = roster->baseclass_text;
    dcl_play_baseclass *baseclass = DCL_NEW(roster->arena, dcl_play_baseclass, 1);
    baseclass->profile = make_profile(roster, database, record, importer);
    const dcl_stored_record *stored = &baseclass->profile.stored;
    baseclass->alignments = (uint16_t)dcl_stored_number(stored, DCL_USE_ALIGNMENT);
    DCL_EACH_VALUE (line, dcl_stored_values(stored, DCL_USE_ALLOWED_RACE)) {
        dcl_play_race *race = dcl_roster_race(roster, line->name);
        if (!race)
            continue;
        baseclass->is_allowed |= !race->hidden_by;
        DCL_PUSH(roster->arena, race->baseclasses,
                 (dcl_listing){baseclass->profile.index,
                               (uint32_t)(line->field - database->fields.items)});
    }
    return baseclass;
}

static uint32_t record_count(const dcl_database *database)
{
    return database ? database->records.count : 0;
}

dcl_roster *dcl_roster_new(dcl_arena *arena, dcl_design *design)
{
    dcl_roster *roster = DCL_NEW(arena, dcl_roster, 1);
    *roster = (dcl_roster){.arena = arena,
                           .design = design,
                           .race_text = dcl_design_trusted(design, DCL_KIND_RACE),
                           .baseclass_text = dcl_design_trusted(design, DCL_KIND_BASECLASS),
                           .class_text = dcl_design_trusted(design, DCL_KIND_CLASS),
                           .race_hiders = dcl_hiders_of(arena, design, DCL_KIND_RACE),
                           .class_hiders = dcl_hiders_of(arena, design, DCL_KIND_CLASS)};
    roster->classes.count = record_count(roster->class_text);
    roster->classes.items = DCL_NEW(arena, dcl_play_class, roster->classes.count);
    dcl_importer *importer = roster->race_text ? dcl_importer_new(arena, roster->race_text) : NULL;
    if (importer) /* a race may list thousands, which list_classes() has to look up anyway */
        dcl_importer_skip(importer, DCL_USE_ALLOWED_CLASS);
    for (uint32_t i = 0; i < record_count(roster->race_text); i++) {
        const dcl_file_record *record = &roster->race_text->records.items[i];
        DCL_PUSH(arena, roster->races,
                 dcl_is_in_game(record) ? make_race(roster, record, importer) : NULL);
    }
    importer = roster->baseclass_text ? dcl_importer_new(arena, roster->baseclass_text) : NULL;
    for (uint32_t i = 0; i < record_count(roster->baseclass_text); i++) {
        const dcl_file_record *record = &roster->baseclass_text->records.items[i];
        DCL_PUSH(arena, roster->baseclasses,
                 dcl_is_in_game(record) ? make_baseclass(roster, record, importer) : NULL);
    }
    return roster;
}

static void add_to_mix(dcl_roster *roster, dcl_mix *mix, dcl_text name)
{
    dcl_play_baseclass *baseclass = dcl_roster_baseclass(roster, name);
    for (size_t i = 0; i < DCL_ABILITY_COUNT; i++) {
        dcl_scores limits = baseclass ? baseclass->profile.limits[i] : usual_limits;
        mix->limits[i] = mix->count ? dcl_scores_shared(mix->limits[i], limits) : limits;
    }
    mix->baseclasses[mix->count++] = baseclass;
    if (baseclass) {
        mix->alignments &= baseclass->alignments;
        DCL_PUSH(roster->arena, baseclass->mixes, mix);
    } else {
        mix->is_whole = false;
        mix->is_sure &= dcl_design_look_up(roster->design, DCL_KIND_BASECLASS, name) != DCL_MISSING;
    }
}

static dcl_mix *make_mix(dcl_roster *roster, const dcl_named_lines *lines, bool has_lost_line)
{
    dcl_mix *mix = DCL_NEW(roster->arena, dcl_mix, 1);
    *mix = (dcl_mix){.index = roster->mixes.count,
                     .names = dcl_named_lines_names(roster->arena, lines),
                     .baseclasses = DCL_NEW(roster->arena, dcl_play_baseclass *, lines->distinct),
                     .alignments = DCL_ANY_ALIGNMENT};
    mix->may_lack_one = has_lost_line || lines->count == 0;
    mix->is_sure = mix->is_whole = !mix->may_lack_one;
    for (size_t i = 0; i < DCL_ABILITY_COUNT; i++)
        mix->limits[i] = usual_limits;
    for (uint32_t i = 0; i < lines->distinct; i++)
        add_to_mix(roster, mix, mix->names[i]);
    if (mix->count == 1 && mix->baseclasses[0])
        mix->baseclasses[0]->alone[has_lost_line] = mix;
    DCL_PUSH(roster->arena, roster->mixes, mix);
    return mix;
}

static dcl_mix *mix_of(dcl_roster *roster, const dcl_class *class)
{
    const dcl_named_lines *lines = &class->baseclasses;
    bool has_lost_line = class->has_failed_baseclass || class->record->is_merged ||
                         dcl_is_cut_short(roster->class_text, class->record);
    dcl_buffer *key = &roster->mix_key;
    key->count = 0;
    DCL_PUSH(roster->arena, *key, (char)has_lost_line);
    for (uint32_t i = 0; i < lines->count; i++) {
        if (!lines->items[i].earlier) {
            dcl_buffer_add(roster->arena, key, lines->items[i].name);
            DCL_PUSH(roster->arena, *key, '\n');
        }
    }
    uint32_t known = dcl_table_get(&roster->mix_of, dcl_buffer_text(key));
    if (known != DCL_NONE)
        return roster->mixes.items[known];
    dcl_table_add(roster->arena, &roster->mix_of,
                  dcl_arena_copy(roster->arena, dcl_buffer_text(key)), roster->mixes.count);
    return make_mix(roster, lines, has_lost_line);
}

const dcl_play_class *dcl_roster_add_class(dcl_roster *roster, const dcl_class *class)
{
    dcl_play_class *added =
        &roster->classes.items[class->record - roster->class_text->records.items];
    if (added->mix)
        return added;
    dcl_mix *mix = mix_of(roster, class);
    added->record = class->record;
    added->mix = mix;
    added->hidden_by = dcl_hiding_line(&roster->class_hiders, &class->special_abilities);
    if (added->hidden_by)
        return added;

    for (uint32_t i = 0; i < mix->count && !mix->first_class; i++)
        if (mix->baseclasses[i])
            mix->baseclasses[i]->is_used = true;
    *(mix->first_class ? &mix->last_class->next : &mix->first_class) = added;
    mix->last_class = added;
    return added;
}

void dcl_roster_add_all_classes(dcl_roster *roster)
{
    dcl_arena *scratch = dcl_arena_new(dcl_arena_heap(roster->arena));
    for (uint32_t i = 0; i < roster->classes.count; i++) {
        const dcl_file_record *record = &roster->class_text->records.items[i];
        if (roster->classes.items[i].mix || !dcl_is_in_game(record))
            continue;
        dcl_class class = dcl_class_build(scratch, roster->class_text, record);
        dcl_roster_add_class(roster, &class);
        dcl_arena_reset(scratch);
    }
    dcl_arena_free(scratch);
}

static bool may_be_in_a_mix_of(const dcl_play_baseclass *owner, const dcl_play_baseclass *other)
{
    for (uint32_t i = 0; i < owner->mixes.count; i++) {
        const dcl_mix *mix = owner->mixes.items[i];
        for (uint32_t k = 0; k < mix->count; k++)
            if (mix->baseclasses[k] == other || !mix->is_sure)
                return true;
    }
    return false;
}

bool dcl_may_share_a_class(const dcl_play_baseclass *a, const dcl_play_baseclass *b)
{
    return may_be_in_a_mix_of(a, b) || may_be_in_a_mix_of(b, a);
}
