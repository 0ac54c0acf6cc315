/* What the rules of the group "In play" share. */
#pragma once

#include "play/pairs.h"
#include "play/supplies.h"
#include "rules/report.h"

typedef struct dcl_play_check {
    dcl_check *check;
    dcl_roster *roster;
    bool is_complete[DCL_KIND_COUNT], is_compared[DCL_KIND_COUNT]; /* see dcl_play_has_all() */
    struct dcl_near_offers *near_offers;
    dcl_armoury armoury;
    dcl_spellbook *spellbook;
    uint16_t *claims; /* for each field of the database being checked, a bit for each rule */
} dcl_play_check;

/* In the registry, the group's rules stand together from this one. */
#define DCL_FIRST_PLAY_RULE DCL_RULE_NO_ALIGNMENT
#define DCL_LAST_PLAY_RULE DCL_RULE_UNUSABLE_EQUIPMENT

/* Notes that a rule could not decide, for want of a database's values. */
void dcl_play_skip(dcl_play_check *play, dcl_rule_id rule, dcl_kind kind);

/*
 * Whether the values of all of a kind's records are at hand, as a rule needs before it can say that
 * none of them does something. If not, the rule is skipped.
 */
bool dcl_play_has_all(dcl_play_check *play, dcl_rule_id rule, dcl_kind kind);

/*
 * Whether a rule may report on a line of a race or baseclass: it is being checked, has no fault of
 * its own, and is claimed for the first time, however many pairs it spoils.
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

/* The members of a set that has a bit for each name, as "a, b or c". */
const char *dcl_name_some(dcl_check *check, uint32_t set, const char *(*name_of)(size_t index),
                          const char *quote, const char *last_joint);

/* Offers to write another word of a list at the finding's place, unless it needs escaping. */
void dcl_offer_word(dcl_check *check, dcl_finding *finding, dcl_text word);
