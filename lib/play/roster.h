/* The races, baseclasses and classes that a design's game has. */
#pragma once

#include "design/design.h"
#include "model/class.h"
#include "model/school.h"

/* The limits of an ability that has no `AbilityRequirement`. */
enum { DCL_USUAL_MIN = 3, DCL_USUAL_MAX = 18 };

#define DCL_ALL_SCORES ((dcl_scores){1, DCL_SCORE_COUNT})

/* What a line with a fault of its own may have been meant to change. See unreliable.h. */
typedef struct dcl_unreliable_parts {
    bool abilities, alignments, races, experience, thac0, hit_dice, spell_rows, prime_lines, cap;
    uint32_t bases; /* a bit for each skill of the engine, and one for all others */
} dcl_unreliable_parts;

/* What a race and a baseclass have in common. */
typedef struct dcl_profile {
    const dcl_database *database;
    const dcl_file_record *record;
    uint32_t index; /* of the record */
    dcl_stored_record stored;
    const dcl_stored_value *requirements[DCL_ABILITY_COUNT]; /* NULL for the usual 3/18 */
    dcl_scores limits[DCL_ABILITY_COUNT];
    dcl_unreliable_parts unreliable;

    /* From dcl_roster_index_skills(). */
    DCL_VECTOR(struct dcl_skill_entry) skills;
    uint32_t bases; /* a bit for each skill of the engine that has a `Skill` line */
} dcl_profile;

/* A line by which a race names a class, or a baseclass names a race. */
typedef struct dcl_listing {
    uint32_t record; /* of the class, or of the baseclass */
    uint32_t field;
} dcl_listing;

typedef struct dcl_play_race {
    dcl_profile profile;
    const dcl_field *hidden_by; /* or NULL */
    bool takes_every_class;
    DCL_VECTOR(dcl_listing) classes;     /* sorted by class, each once */
    DCL_VECTOR(dcl_listing) baseclasses; /* that allow it: sorted likewise */
} dcl_play_race;

typedef struct dcl_play_baseclass {
    dcl_profile profile;
    uint16_t alignments; /* a bit for each */
    bool is_allowed;     /* to a race that is not hidden */

    /* From dcl_roster_add_all_classes(). */
    bool is_used;                       /* by a class that is not hidden */
    DCL_VECTOR(struct dcl_mix *) mixes; /* that it is part of */
    struct dcl_mix *alone[2]; /* those that have no other, without and with a lost line; or NULL */

    /* From dcl_roster_find_tops(). The second leaves out every cap that is unreliable. */
    uint32_t top, sure_top;
} dcl_play_baseclass;

/* A list of baseclasses. All the classes that have the same list share what follows from it. */
typedef struct dcl_mix {
    uint32_t index, count;
    dcl_text *names;
    dcl_play_baseclass **baseclasses; /* NULL for one that does not exist */
    bool may_lack_one; /* it has none, or a line that was meant to name one is lost */
    bool is_sure;      /* it lacks none, and no name is known to be wrong */
    bool is_whole;     /* it is sure, and they are all at hand */
    uint16_t alignments;
    dcl_scores limits[DCL_ABILITY_COUNT];
    struct dcl_play_class *first_class, *last_class; /* of those that are not hidden */
} dcl_mix;

typedef struct dcl_play_class {
    const dcl_file_record *record;
    dcl_mix *mix;                /* NULL until it is added, and for a record that is no class */
    const dcl_field *hidden_by;  /* or NULL */
    struct dcl_play_class *next; /* of its mix */
    bool is_listed;              /* by a race that is not hidden */
} dcl_play_class;

/*
 * The three lists have a place for each record of their database, which is NULL if it is not at
 * hand. A record that is dropped, or is `$$Help`, leaves its place empty.
 */
typedef struct dcl_roster {
    dcl_arena *arena;
    dcl_design *design;
    const dcl_database *race_text, *baseclass_text, *class_text;
    DCL_VECTOR(dcl_play_race *) races;
    DCL_VECTOR(dcl_play_baseclass *) baseclasses;
    DCL_VECTOR(dcl_play_class) classes;
    bool offers_every_class;             /* one race does, and is not hidden */
    dcl_table race_hiders, class_hiders; /* the special abilities that hide one */

    DCL_VECTOR(dcl_mix *) mixes;
    dcl_table mix_of;
    dcl_buffer mix_key;
    struct dcl_skill_names *skill_names;
} dcl_roster;

/* Reads the races and baseclasses. Classes, which may be thousands, are added as they are met. */
dcl_roster *dcl_roster_new(dcl_arena *arena, dcl_design *design);

/* The class must be in the game. Adding it again does nothing. */
const dcl_play_class *dcl_roster_add_class(dcl_roster *roster, const dcl_class *class);
void dcl_roster_add_all_classes(dcl_roster *roster);

/* NULL if the game has none of this name. */
dcl_play_race *dcl_roster_race(const dcl_roster *roster, dcl_text name);
dcl_play_baseclass *dcl_roster_baseclass(const dcl_roster *roster, dcl_text name);

/* Steps through the races or the baseclasses that the game has. */
#define DCL_EACH_PRESENT(type, name, list)                                                         \
    for (uint32_t name##_at = 0; name##_at < (list).count; name##_at++)                            \
        for (type *name = (list).items[name##_at]; name; name = NULL)

/* Which of the six it is, or DCL_ABILITY_COUNT. */
size_t dcl_ability_index(dcl_text name);

/* NULL for a level without a line, whose three numbers are 0. */
static inline const dcl_stored_value *dcl_hit_dice_at(const dcl_play_baseclass *baseclass,
                                                      uint32_t level)
{
    return dcl_stored_at_level(&baseclass->profile.stored, DCL_USE_HIT_DICE, level);
}

/* Whether a class has both, or one has an unreliable line that may be meant for the other. */
bool dcl_may_share_a_class(const dcl_play_baseclass *a, const dcl_play_baseclass *b);

static inline bool dcl_scores_are_empty(dcl_scores scores)
{
    return scores.min > scores.max;
}

static inline dcl_scores dcl_scores_shared(dcl_scores a, dcl_scores b)
{
    return (dcl_scores){a.min > b.min ? a.min : b.min, a.max < b.max ? a.max : b.max};
}

/* The minimum is applied first, so the maximum wins. */
static inline int32_t dcl_scores_limit(dcl_scores limits, int32_t score)
{
    score = score < limits.min ? limits.min : score;
    return score > limits.max ? limits.max : score;
}
