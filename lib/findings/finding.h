/* A finding and its message, for Dungeon Craft's rules and the other games' alike. */
#pragma once

#include "base/text.h"

/*
 * In a finding's words, these stand for the record that it lies in: its bare name, and "the class
 * `Druid`". Findings whose words differ in nothing else are one mistake.
 */
#define DCL_OWN_NAME "\001"
#define DCL_OWN_RECORD "\002"

/* Words that may differ too, since one lesson and one cure cover them all. */
#define DCL_DETAIL_MARK "\003"
#define DCL_DETAIL(words) DCL_DETAIL_MARK words DCL_DETAIL_MARK

/*
 * `words` holds the problem, a newline and the advice, and is copied into `arena`. The finding has
 * its rule's own severity, and no fingerprint yet.
 */
dcl_finding dcl_finding_make(dcl_arena *arena, const dcl_rule *rule, dcl_location location,
                             dcl_text record_name, const char *words);

/* Makes it one mistake with its rule's other findings of this cause, whatever their words. */
void dcl_finding_set_cause(dcl_finding *finding, dcl_text cause);

/* The impact follows. Whatever its rule does, a note is slight and an error at least breaks. */
void dcl_finding_set_severity(dcl_finding *finding, dcl_severity severity);

/* For one that does more harm than most of its rule's. It may be NULL. */
void dcl_finding_raise_impact(dcl_finding *finding, dcl_impact impact);
