/* Skills have no database: a name is whatever a line says. Each distinct one gets a number. */
#pragma once

#include "base/table.h"

/* The numbers of those that the engine itself reads. The five saves come first. */
enum {
    DCL_SKILL_CAP = 5,
    DCL_SKILL_OPEN_LOCKS,
    DCL_SKILL_BACKSTAB,
    DCL_SKILL_RANGER_BONUS,
    DCL_ENGINE_SKILL_COUNT = 17
};

extern const char *const dcl_engine_skills[DCL_ENGINE_SKILL_COUNT];

/* DCL_ENGINE_SKILL_COUNT for any other name. */
size_t dcl_engine_skill_index(dcl_text name);

/* In a set of skills, all those that the engine does not read share one bit. */
static inline uint32_t dcl_skill_bit(uint32_t skill)
{
    return 1U << (skill < DCL_ENGINE_SKILL_COUNT ? skill : DCL_ENGINE_SKILL_COUNT);
}

/*
 * Schools and ammo types have no database either, so they are matched as strictly as skills: by
 * their letters and digits, with one slip only in six or more. NULL if no name is that near.
 */
const dcl_text *dcl_near_among(dcl_text word, const dcl_text_list *names);

/* The set of skills that a damaged line's first word may stand for. */
uint32_t dcl_skills_resembling(dcl_text word);

typedef struct dcl_skill_name {
    dcl_text text;
    dcl_text reduced; /* its letters and digits, in one case */
    bool is_known;    /* to the engine, or from a `Skill` line, or as the source of a type I */
    bool is_judged;
    uint32_t meant;
} dcl_skill_name;

typedef struct dcl_skill_names {
    dcl_arena *arena;
    DCL_VECTOR(dcl_skill_name) all;
    dcl_table numbers;
    size_t budget; /* how many more names may be compared */
} dcl_skill_names;

dcl_skill_names *dcl_skill_names_new(dcl_arena *arena);
uint32_t dcl_skill_names_add(dcl_skill_names *names, dcl_text name, bool is_known);

/*
 * The engine's skill that a `Skill` line's name is a slip for, or DCL_NONE. Where several are as
 * near, it prefers one that is not in the set `taken`.
 */
uint32_t dcl_skill_meant_as_base(const dcl_skill_names *names, uint32_t skill, uint32_t taken);

/* The known skill that an unknown one is a slip for, or DCL_NONE. All must have been added. */
uint32_t dcl_skill_meant(dcl_skill_names *names, uint32_t skill);
