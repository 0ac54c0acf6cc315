/* Schools whose spells nobody, or some race, gets to cast. */
#include "rules/play/play.h"

#include "play/levels.h"

static bool gives_spells(const dcl_play_baseclass *baseclass, const dcl_stored_school *school)
{
    for (uint32_t i = 0; i < school->rows.count; i++) {
        const dcl_stored_value *row = school->rows.items[i];
        if (row->level > baseclass->sure_top || row->field->fault != DCL_FAULT_NONE)
            continue;
        for (size_t spell_level = 0; spell_level < DCL_SPELL_LEVEL_COUNT; spell_level++)
            if (dcl_row_count(row, spell_level) > 0)
                return true;
    }
    return false;
}

static bool claim_school(dcl_play_check *play, const dcl_stored_school *school)
{
    return dcl_play_claim(play, DCL_RULE_CANNOT_CAST, play->roster->baseclass_text,
                          school->rows.items[0]->field);
}

/* The school's name in its first row. */
static dcl_location school_place(const dcl_check *check, const dcl_stored_school *school)
{
    const dcl_stored_value *first = school->rows.items[0];
    return dcl_field_place(check->database, first->field, first->name);
}

/* A school of the same baseclass that has a prime line, and nearly this one's name; or NULL. */
static const dcl_stored_school *twin_of(const dcl_stored_record *baseclass,
                                        const dcl_stored_school *school)
{
    enum { MOST_TRIED = 16 };
    dcl_nearest nearest = DCL_NEAREST(school->name);
    for (uint32_t i = 0; i < baseclass->school_count && i < MOST_TRIED; i++)
        if (baseclass->schools[i].prime)
            dcl_nearest_offer_name(&nearest, baseclass->schools[i].name, i);
    return nearest.index == DCL_NONE ? NULL : &baseclass->schools[nearest.index];
}

const dcl_stored_school *dcl_school_meant(const dcl_play_check *play,
                                          const dcl_play_baseclass *baseclass,
                                          const dcl_stored_school *school)
{
    if (school->prime || baseclass->profile.unreliable.prime_lines ||
        !dcl_is_on(play->check, DCL_RULE_CANNOT_CAST) || !gives_spells(baseclass, school))
        return NULL;
    const dcl_stored_school *twin = twin_of(&baseclass->profile.stored, school);
    return twin && twin->rows.count > 0 ? twin : NULL;
}

static void report_no_prime_line(dcl_check *check, const dcl_play_baseclass *baseclass,
                                 const dcl_stored_school *school)
{
    const char *name = dcl_show(check, school->name);
    const dcl_stored_school *twin = twin_of(&baseclass->profile.stored, school);
    const char *cure =
        twin ? dcl_phrase(check, "spell the school alike on every line: that one has `%s`",
                          dcl_show(check, twin->name))
             : dcl_phrase(check,
                          "add one with the highest spell level for each score, such as "
                          "`MaxSpellLevelByPrime = %s,%s,0,0,0,0,0,0,0,0,9`",
                          name,
                          school->ability.length ? dcl_show(check, school->ability) : "Wisdom");
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_CANNOT_CAST, school_place(check, school),
                   "the school `%s` has no `MaxSpellLevelByPrime` line, so a `%s` can learn and "
                   "memorise none of its spells\n%s",
                   name, DCL_OWN_NAME, cure);
    if (!twin)
        return;
    dcl_relate(finding, dcl_field_location(check->database, twin->prime->field),
               "another spelling");
    if (school->rows.count == 1 && twin->rows.count > 0 && !school->most_spells)
        dcl_offer_word(check, finding, twin->name);
}

static void report_no_spells(dcl_play_check *play, const dcl_stored_school *school,
                             const dcl_mix *mix, dcl_spell_access access)
{
    dcl_check *check = play->check;
    const char *name = dcl_show(check, school->name);
    const char *cause = NULL, *cure = NULL;
    if (access == DCL_SPELLS_NONE) {
        dcl_text meant = dcl_spellbook_nearest_school(play->spellbook, school->name);
        cause = dcl_phrase(check, "no spell has `school = %s`", name);
        cure = meant.length ? dcl_phrase(check,
                                         "write `%s`, as the spells do, on each of the "
                                         "school's lines",
                                         dcl_show(check, meant))
                            : "add spells of this school, or name one that the spells have";
    } else if (access == DCL_SPELLS_FOR_OTHERS) {
        cause =
            dcl_phrase(check, "no spell of the school `%s` is cast by `%s`", name, DCL_OWN_NAME);
        cure =
            dcl_phrase(check, "add `cast by = %s` to each spell that it should have", DCL_OWN_NAME);
    } else {
        cause = dcl_phrase(check, "none of its spells of the school `%s` may be scribed", name);
        cure = "give them `allow scribe = yes`";
    }
    if (dcl_report(check, DCL_RULE_CANNOT_CAST, school_place(check, school),
                   "%s, so creation and training offer a `%s` nothing to learn\n%s", cause,
                   dcl_show(check, mix->first_class->record->name), cure))
        ++*dcl_table_tally(check->work, &play->empty_schools, school->name);
}

static void check_spell_access(dcl_play_check *play, const dcl_play_baseclass *baseclass,
                               const dcl_stored_school *school)
{
    dcl_check *check = play->check;
    if (!play->roster->class_text || !dcl_play_has_all(play, DCL_RULE_CANNOT_CAST, DCL_KIND_SPELL))
        return;
    if (!play->spellbook)
        play->spellbook = dcl_spellbook_new(check->work, check->design,
                                            dcl_design_trusted(check->design, DCL_KIND_SPELL));
    /* What the baseclass is offered itself, all its classes are. */
    if (dcl_spellbook_access(play->spellbook, school->name, &baseclass->profile.record->name, 1) >=
        DCL_SPELLS_UNRELIABLE)
        return;
    for (uint32_t i = 0; i < baseclass->mixes.count; i++) {
        const dcl_mix *mix = baseclass->mixes.items[i];
        if (!mix->first_class || !mix->is_sure || mix->count > DCL_MOST_MIXED)
            continue;
        dcl_spell_access access =
            dcl_spellbook_access(play->spellbook, school->name, mix->names, mix->count);
        if (access < DCL_SPELLS_UNRELIABLE) {
            if (claim_school(play, school))
                report_no_spells(play, school, mix, access);
            return;
        }
    }
}

void dcl_check_casting(dcl_play_check *play, const dcl_play_baseclass *baseclass)
{
    for (uint32_t i = 0; i < baseclass->profile.stored.school_count; i++) {
        const dcl_stored_school *school = &baseclass->profile.stored.schools[i];
        if (!gives_spells(baseclass, school))
            continue;
        if (school->prime)
            check_spell_access(play, baseclass, school);
        else if (!baseclass->profile.unreliable.prime_lines && claim_school(play, school))
            report_no_prime_line(play->check, baseclass, school);
        dcl_arena_reset(play->check->scratch);
    }
}

static void report_low_scores(dcl_check *check, const dcl_offered_pair *pair,
                              const dcl_stored_school *school, size_t ability)
{
    dcl_report(check, DCL_RULE_CANNOT_CAST,
               dcl_field_location(check->database, school->prime->field),
               "the highest spell level is 0 for %s %d to %d, which is all that a new %s can have, "
               "so it never casts a spell of the school `%s`\nallow spells at one of those scores "
               "(the list starts at score 1), or do not offer the race this class",
               dcl_standard_abilities[ability], (int)pair->scores[ability].min,
               (int)pair->scores[ability].max, dcl_pair_name(check, pair->race, pair->class),
               dcl_show(check, school->name));
}

void dcl_check_prime_scores(dcl_play_check *play, const dcl_offered_pair *pair)
{
    const dcl_mix *mix = pair->class->mix;
    const dcl_database *database = play->roster->baseclass_text;
    for (uint32_t i = 0; i < mix->count && database == play->check->database; i++) {
        const dcl_play_baseclass *baseclass = mix->baseclasses[i];
        for (uint32_t k = 0; k < baseclass->profile.stored.school_count; k++) {
            const dcl_stored_school *school = &baseclass->profile.stored.schools[k];
            size_t ability = dcl_ability_index(school->ability);
            if (school->prime && ability < DCL_ABILITY_COUNT &&
                dcl_highest_spell_level(school->prime->numbers, pair->scores[ability]) == 0 &&
                !baseclass->profile.unreliable.prime_lines &&
                dcl_pair_has_sound_limits(pair, ability) && gives_spells(baseclass, school) &&
                dcl_play_claim(play, DCL_RULE_CANNOT_CAST, database, school->prime->field))
                report_low_scores(play->check, pair, school, ability);
        }
    }
}
