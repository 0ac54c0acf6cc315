/* The rules of the group "In play". */
#pragma once

#include "play/cap.h"
#include "play/pairs.h"
#include "play/who_can_use.h"
#include "rules/report.h"

/* ---- play.c ---- */

/* NULL if the whole group is off. */
struct dcl_play_check *dcl_play_check_of(dcl_check *check);

void dcl_check_class_in_play(dcl_check *check, const dcl_class *class);

/* The baseclasses or races of `check->database`. */
void dcl_check_in_play(dcl_check *check);

/* ---- context.c ---- */

typedef struct dcl_play_check {
    dcl_check *check;
    dcl_roster *roster;
    bool is_complete[DCL_KIND_COUNT], is_compared[DCL_KIND_COUNT]; /* see dcl_play_has_all() */
    struct dcl_near_offers *near_offers;
    dcl_armoury armoury;
    dcl_spellbook *spellbook;
    dcl_table empty_schools; /* for how many baseclasses each is reported as having no spells */
    bool *claims[DCL_RULE_COUNT]; /* for each field of the database being checked; made on need */
} dcl_play_check;

/* Notes that a rule could not decide, for want of a database's values. */
void dcl_play_skip(dcl_play_check *play, dcl_rule_id rule, dcl_kind kind);

/*
 * Whether the values of all of a kind's records are at hand, as a rule needs before it can say that
 * none of them does something. If not, the rule is skipped.
 */
bool dcl_play_has_all(dcl_play_check *play, dcl_rule_id rule, dcl_kind kind);

/*
 * Whether a rule may report on a line of a race or baseclass: it is being checked, has no fault of
 * its own, and is claimed for the first time, however many pairs it breaks.
 */
bool dcl_play_claim(dcl_play_check *play, dcl_rule_id rule, const dcl_database *database,
                    const dcl_field *field);

bool dcl_play_claim_name(dcl_play_check *play, dcl_rule_id rule, const dcl_profile *profile);

/* Whether the baseclass matters to a player, and its lines are all its own. */
bool dcl_play_uses(const dcl_play_check *play, const dcl_play_baseclass *baseclass);

static inline dcl_location dcl_profile_place(const dcl_profile *profile)
{
    return dcl_file_record_name_location(profile->database, profile->record);
}

static inline const char *dcl_profile_name(dcl_check *check, const dcl_profile *profile)
{
    return dcl_show(check, profile->record->name);
}

/* Such as "`Elf` `Ranger`". */
const char *dcl_pair_name(dcl_check *check, const dcl_play_race *race, const dcl_play_class *class);

/* ---- abilities.c ---- */

void dcl_check_requirements(dcl_play_check *play, const dcl_profile *profile);
void dcl_check_class_abilities(dcl_play_check *play, const dcl_class *class, const dcl_mix *mix);

/* The scores over 18 that each baseclass cuts, gathered from all pairs to be told at once. */
typedef struct dcl_cut_scores dcl_cut_scores;

dcl_cut_scores *dcl_cut_scores_new(dcl_play_check *play);
void dcl_check_pair_abilities(dcl_play_check *play, dcl_cut_scores *cut,
                              const dcl_offered_pair *pair);
void dcl_report_cut_scores(dcl_play_check *play, const dcl_cut_scores *cut);

/* ---- alignments.c ---- */

void dcl_check_alignments(dcl_play_check *play, const dcl_class *class, const dcl_mix *mix);

/* ---- caps.c ---- */

/* There is a memo for each record of the baseclasses. */
void dcl_check_caps(dcl_play_check *play, dcl_cap_memo *memos, const dcl_offered_pair *pair);

/* ---- casting.c ---- */

void dcl_check_casting(dcl_play_check *play, const dcl_play_baseclass *baseclass);
void dcl_check_prime_scores(dcl_play_check *play, const dcl_offered_pair *pair);

/* The school that another is reported as a misspelling of, or NULL. */
const dcl_stored_school *dcl_school_meant(const dcl_play_check *play,
                                          const dcl_play_baseclass *baseclass,
                                          const dcl_stored_school *school);

/* ---- equipment.c ---- */

void dcl_check_equipment(dcl_play_check *play, const dcl_class *class, const dcl_mix *mix);

/* ---- levels.c ---- */

void dcl_check_levels(dcl_play_check *play, const dcl_play_baseclass *baseclass);

/* ---- offered.c ---- */

void dcl_check_offered(dcl_play_check *play, const dcl_play_class *class);

/* ---- skill_bases.c ---- */

/* The lines of the database being checked that rely on another record for their skill's base. */
typedef struct dcl_needy_lines dcl_needy_lines;

dcl_needy_lines *dcl_needy_lines_new(dcl_play_check *play);
void dcl_check_skill_bases(dcl_play_check *play, dcl_needy_lines *needy,
                           const dcl_offered_pair *pair);

/* ---- skill_names.c ---- */

void dcl_check_skill_names(dcl_play_check *play, const dcl_profile *profile);
void dcl_check_baseclass_sources(dcl_play_check *play, const dcl_play_baseclass *baseclass);
void dcl_check_race_sources(dcl_play_check *play, const dcl_play_race *race);

/* ---- spell_rows.c ---- */

void dcl_check_spell_rows(dcl_play_check *play, const dcl_play_baseclass *baseclass);

/* ---- unlikely.c ---- */

void dcl_check_likely_skills(dcl_play_check *play, const dcl_profile *profile);
void dcl_check_likely_levels(dcl_play_check *play, const dcl_play_baseclass *baseclass);
void dcl_check_likely_bonuses(dcl_check *check, const dcl_class *class);
