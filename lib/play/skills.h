/* Which skill lines apply to a character, and what they add up to. */
#pragma once

#include "play/roster.h"
#include "play/skill_names.h"

typedef enum {
    DCL_SKILL_BASE,
    DCL_SKILL_BY_SCORE,
    DCL_SKILL_BY_LEVEL,
    DCL_SKILL_BY_RACE,
    DCL_SKILL_BORROWED /* type I: the race's adjustments to another skill */
} dcl_skill_sort;

/* One line of a profile. They are sorted by skill, sort, source and place in the file. */
typedef struct dcl_skill_entry {
    uint32_t skill;
    dcl_skill_sort sort;
    uint32_t source; /* an ability, a record or a skill; DCL_NONE if there is no such thing */
    const dcl_stored_value *line;
} dcl_skill_entry;

typedef struct dcl_skill_entries {
    const dcl_skill_entry *first, *end;
} dcl_skill_entries;

/* Needed before all that follows. Doing it again does nothing. */
void dcl_roster_index_skills(dcl_roster *roster);

/* The lines of one skill and sort: for one source, or for all if that is DCL_NONE. */
dcl_skill_entries dcl_skill_lines(const dcl_profile *profile, uint32_t skill, dcl_skill_sort sort,
                                  uint32_t source);

/* The `Skill` line that counts, or NULL. */
const dcl_stored_value *dcl_skill_base(const dcl_profile *profile, uint32_t skill);

/* The skill that a line's own is a slip for, or DCL_NONE. */
uint32_t dcl_entry_meant_skill(dcl_skill_names *names, const dcl_profile *profile,
                               const dcl_skill_entry *entry);

/* Whether the game carries out a line of this type, as it is written. */
bool dcl_adjustment_works(const dcl_stored_value *line);

/* Whether a line that works applies to a character. `race` may be NULL. */
bool dcl_entry_applies(const dcl_skill_entry *entry, const dcl_play_race *race, const dcl_mix *mix);

/* What a line adds to a base, in hundredths, which hold every change exactly. */
int64_t dcl_skill_change(char type, int64_t number, int64_t base);

/* From hundredths, half up. */
int32_t dcl_skill_round(int64_t total);

/* A skill by a baseclass's own base and levels. False if it has no base. */
bool dcl_skill_at_level(const dcl_play_baseclass *baseclass, uint32_t skill, uint32_t level,
                        int32_t *value);
