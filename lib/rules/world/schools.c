/* Spells that may be scribed, but that creation and training offer to nobody. */
#include "rules/world/world.h"

#include "play/levels.h"
#include "play/skill_names.h"

#define HOLDS(condition) DCL_HOLDS(spell, condition)
#define LINE(use) dcl_line_of(spell, DCL_USE_##use)
#define REPORT(...) dcl_world_report(spell, DCL_RULE_SPELL_UNCASTABLE, __VA_ARGS__)

/* What some baseclasses have of a school. */
typedef struct {
    bool is_known, is_unsure;
    int32_t highest_level;
} reach;

typedef struct dcl_taught_schools {
    dcl_name_set names;
    dcl_table teachers; /* how many baseclasses have each */
    bool is_unsure;     /* a prime line has gone wrong */
    dcl_table reach_of; /* from a school and a baseclass to that of all who share a class with it */
    DCL_VECTOR(reach) reaches;
} dcl_taught_schools;

static dcl_taught_schools *schools_of(dcl_world_check *world)
{
    if (world->schools)
        return world->schools;
    dcl_taught_schools *taught = world->schools =
        DCL_NEW(world->check->work, dcl_taught_schools, 1);
    DCL_EACH_PRESENT (const dcl_play_baseclass, baseclass, world->play->roster->baseclasses) {
        const dcl_stored_record *stored = &baseclass->profile.stored;
        taught->is_unsure |= baseclass->profile.unreliable.prime_lines;
        for (uint32_t i = 0; i < stored->school_count; i++) {
            if (!stored->schools[i].prime)
                continue;
            dcl_text name = stored->schools[i].name;
            dcl_name_set_add(world->check->work, &taught->names, name);
            ++*dcl_table_tally(world->check->work, &taught->teachers, name);
        }
    }
    return taught;
}

bool dcl_school_is_taught(dcl_world_check *world, dcl_text school)
{
    return dcl_table_has(&schools_of(world)->names.table, school);
}

static void widen(reach *total, reach part)
{
    total->is_known |= part.is_known;
    total->is_unsure |= part.is_unsure;
    if (part.highest_level > total->highest_level)
        total->highest_level = part.highest_level;
}

static reach own_reach(const dcl_play_baseclass *baseclass, dcl_text name)
{
    if (!baseclass)
        return (reach){.is_unsure = true};
    const dcl_profile *profile = &baseclass->profile;
    const dcl_stored_school *school = dcl_school_of(baseclass, name);
    return (reach){.is_known = school && (school->prime || school->rows.count > 0),
                   .is_unsure = profile->unreliable.prime_lines || profile->unreliable.spell_rows,
                   .highest_level = school ? dcl_school_top(school) : 0};
}

/* A multi-class learns a spell that one of its baseclasses casts and another has the school of. */
static reach shared_reach(dcl_world_check *world, dcl_text caster, dcl_text school)
{
    dcl_check *check = world->check;
    dcl_taught_schools *taught = world->schools;
    const dcl_play_baseclass *baseclass = dcl_roster_baseclass(world->play->roster, caster);
    if (!baseclass)
        return own_reach(NULL, school);
    dcl_text key = dcl_text_of(dcl_arena_format(check->work, "%u %u", baseclass->profile.index,
                                                dcl_table_get(&taught->names.table, school)));
    uint32_t known = dcl_table_add(check->work, &taught->reach_of, key, taught->reaches.count);
    if (known != DCL_NONE)
        return taught->reaches.items[known];
    reach shared = own_reach(baseclass, school);
    for (uint32_t i = 0; i < baseclass->mixes.count; i++) {
        const dcl_mix *mix = baseclass->mixes.items[i];
        shared.is_unsure |= !mix->is_sure;
        for (uint32_t k = 0; k < mix->count; k++)
            widen(&shared, own_reach(mix->baseclasses[k], school));
    }
    DCL_PUSH(check->work, taught->reaches, shared);
    return shared;
}

/* If `cannot-cast` has said so of all who have the school, its spells need not repeat it. */
static bool is_reported_empty(const dcl_world_check *world, dcl_text school)
{
    return dcl_table_get(&world->play->empty_schools, school) ==
           dcl_table_get(&world->schools->teachers, school);
}

static void check_readers(dcl_world_record *spell, dcl_text school)
{
    dcl_world_check *world = spell->world;
    int32_t level = dcl_number(spell, DCL_USE_SPELL_LEVEL);
    dcl_stored_list casters = DCL_VALUES(spell, DCL_USE_CAST_BY);
    DCL_EACH_VALUE (caster, casters) {
        reach own = own_reach(dcl_roster_baseclass(world->play->roster, caster->name), school);
        if (own.is_unsure || (own.is_known && level <= own.highest_level))
            return;
    }
    dcl_world_add_classes(world);
    reach readers = {0};
    DCL_EACH_VALUE (caster, casters)
        widen(&readers, shared_reach(world, caster->name, school));

    const char *name = dcl_show(spell->check, school);
    if (HOLDS(dcl_reading(spell, DCL_USE_CAST_BY) && !readers.is_unsure && !readers.is_known &&
              !is_reported_empty(world, school)))
        REPORT(LINE(SCHOOL),
               "nobody who may cast this spell has the school `%s`, so creation and training never "
               "offer it\nchange its `school` or its `cast by`",
               name);
    if (HOLDS(dcl_reading(spell, DCL_USE_CAST_BY) && !readers.is_unsure &&
              readers.highest_level > 0 &&
              dcl_number(spell, DCL_USE_SPELL_LEVEL) > readers.highest_level))
        REPORT(LINE(SPELL_LEVEL),
               "those who may cast this spell learn spells of the school `%s` only up to level %d, "
               "so creation and training never offer it\nlower its level, or raise their "
               "`MaxSpellLevelByPrime`",
               name, (int)readers.highest_level);
}

/* A school that is no slip for a taught one, such as `Monster`, keeps a spell from players. */
static void check_untaught(dcl_world_record *spell, dcl_text school)
{
    const dcl_taught_schools *taught = spell->world->schools;
    const dcl_text *meant = taught->is_unsure ? NULL : dcl_near_among(school, &taught->names.list);
    if (school.length == 0)
        REPORT(LINE(SCHOOL), "this spell has no school, so creation and training never offer it\n"
                             "give it a `school` that a baseclass has spells of");
    else if (meant && !is_reported_empty(spell->world, *meant))
        dcl_offer_word(spell->check,
                       REPORT(LINE(SCHOOL),
                              "no baseclass has the school `%s`, so creation and training never "
                              "offer this spell\nwrite `%s`, as the baseclass does",
                              dcl_show(spell->check, school), dcl_show(spell->check, *meant)),
                       *meant);
}

void dcl_check_learning(dcl_world_record *spell)
{
    dcl_world_check *world = spell->world;
    if (!HOLDS(dcl_number(spell, DCL_USE_ALLOW_SCRIBE) && dcl_reading(spell, DCL_USE_SCHOOL)) ||
        !dcl_world_needs(world, DCL_RULE_SPELL_UNCASTABLE, DCL_KIND_BASECLASS))
        return;
    dcl_text school = dcl_word(spell, DCL_USE_SCHOOL);
    if (!dcl_school_is_taught(world, school))
        check_untaught(spell, school);
    else if (DCL_VALUES(spell, DCL_USE_CAST_BY).count > 0)
        check_readers(spell, school);
    else if (HOLDS(dcl_reading(spell, DCL_USE_CAST_BY) && !is_reported_empty(world, school)))
        REPORT(LINE(ALLOW_SCRIBE),
               "this spell has no `cast by` line, so creation and training offer it to "
               "nobody\nadd one for each baseclass that may learn it");
}
