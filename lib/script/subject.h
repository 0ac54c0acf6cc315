/* What a hook can tell its script about, and what can have special abilities. */
#pragma once

#include "base/text.h"
#include "syntax/kind.h"

/* The first few are records, and have the number of their dcl_kind. */
typedef enum {
    DCL_SUBJECT_NONE = DCL_KIND_NONE,
    DCL_SUBJECT_CHARACTER = DCL_KIND_COUNT,
    DCL_SUBJECT_COMBATANT,
    DCL_SUBJECT_AURA,
    DCL_SUBJECT_EVENT,
    DCL_SUBJECT_ATTACKER,
    DCL_SUBJECT_TARGET,
    DCL_SUBJECT_ROLL, /* to hit */
    DCL_SUBJECT_MYSELF,
    DCL_SUBJECT_COUNT
} dcl_subject;

/* A set of them. */
typedef uint32_t dcl_subjects;

#define DCL_ONLY(subject) ((dcl_subjects)1 << (subject))

/* One person has both, each with a list of special abilities of its own. */
#define DCL_CHARACTER_OR_COMBATANT                                                                 \
    (DCL_ONLY(DCL_SUBJECT_CHARACTER) | DCL_ONLY(DCL_SUBJECT_COMBATANT))

/* The special ability that each combatant starts with. */
#define DCL_ON_EVERY_COMBATANT "Competing"

const char *dcl_subject_noun(dcl_subject subject);

/* Such as "an item, monster or combatant". */
const char *dcl_subjects_any(dcl_arena *arena, dcl_subjects subjects);

/* Such as "item, monster or combatant", if `last_joint` is " or ". */
const char *dcl_subjects_list(dcl_arena *arena, dcl_subjects subjects, const char *last_joint);
