#include "play/skill_names.h"

#include "base/near.h"

const char *const dcl_engine_skills[DCL_ENGINE_SKILL_COUNT] = {
    "Save Vs PPDM",  "Save Vs PP",   "Save Vs RSW",        "Save Vs BR",       "Save Vs SP",
    "MaxLevel$SYS$", "OpenLocks",    "BackstabMultiplier", "RangerBonusLevel", "Turn",
    "PickPockets",   "FindTraps",    "MoveSilent",         "HideInShadows",    "HearNoise",
    "ClimbWalls",    "ReadLanguages"};

size_t dcl_engine_skill_index(dcl_text name)
{
    size_t index = 0;
    while (index < DCL_ENGINE_SKILL_COUNT &&
           !dcl_text_equal(name, dcl_text_of(dcl_engine_skills[index])))
        index++;
    return index;
}

/* Some tens of milliseconds, which only thousands of distinct skills use up. */
enum { COMPARISON_BUDGET = 5 * 1000 * 1000 };

/* Writes at most `room` characters. */
static dcl_text reduce(dcl_text name, char *to, size_t room)
{
    size_t length = 0;
    for (size_t i = 0; i < name.length && length < room; i++)
        if (dcl_is_letter(name.bytes[i]) || dcl_is_digit(name.bytes[i]))
            to[length++] = dcl_to_upper(name.bytes[i]);
    return (dcl_text){to, length};
}

typedef enum { APART, ONE_SLIP, ALIKE } likeness;

static likeness compare(dcl_text written, dcl_text known, uint32_t skill)
{
    enum { SHORTEST_GUESSED = 6 };
    if (dcl_text_equal(written, known) ||
        (skill == DCL_SKILL_CAP && dcl_text_equal(written, DCL_TEXT("MAXLEVEL"))))
        return ALIKE;
    bool is_long = written.length >= SHORTEST_GUESSED && known.length >= SHORTEST_GUESSED;
    return is_long && dcl_is_one_slip_apart(written, known) ? ONE_SLIP : APART;
}

const dcl_text *dcl_near_among(dcl_text word, const dcl_text_list *names)
{
    enum { MOST_TRIED = 64, LONGEST = 64 };
    char word_room[LONGEST], name_room[LONGEST];
    dcl_text written = reduce(word, word_room, LONGEST);
    const dcl_text *best = NULL;
    for (uint32_t i = 0; i < names->count && i < MOST_TRIED && written.length < LONGEST; i++) {
        likeness found = compare(written, reduce(names->items[i], name_room, LONGEST), DCL_NONE);
        if (found == ALIKE || (found == ONE_SLIP && !best))
            best = &names->items[i];
    }
    return best;
}

uint32_t dcl_skills_resembling(dcl_text word)
{
    char word_room[32], name_room[32];
    dcl_text written = reduce(word, word_room, sizeof word_room);
    uint32_t skills = 0;
    for (uint32_t i = 0; i < DCL_ENGINE_SKILL_COUNT; i++) {
        dcl_text name = reduce(dcl_text_of(dcl_engine_skills[i]), name_room, sizeof name_room);
        if (dcl_text_equal(written, name))
            return dcl_skill_bit(i);
        if (dcl_text_starts(written, name) || compare(written, name, i) != APART)
            skills |= dcl_skill_bit(i);
    }
    return skills ? skills : dcl_skill_bit(DCL_ENGINE_SKILL_COUNT);
}

uint32_t dcl_skill_names_add(dcl_skill_names *names, dcl_text name, bool is_known)
{
    uint32_t number = dcl_table_add(names->arena, &names->numbers, name, names->all.count);
    if (number == DCL_NONE) {
        char *room = dcl_arena_raw(names->arena, name.length + 1, 1);
        number = names->all.count;
        DCL_PUSH(names->arena, names->all,
                 (dcl_skill_name){.text = name, .reduced = reduce(name, room, name.length)});
    }
    names->all.items[number].is_known |= is_known;
    return number;
}

dcl_skill_names *dcl_skill_names_new(dcl_arena *arena)
{
    dcl_skill_names *names = DCL_NEW(arena, dcl_skill_names, 1);
    *names = (dcl_skill_names){.arena = arena, .budget = COMPARISON_BUDGET};
    for (size_t i = 0; i < DCL_ENGINE_SKILL_COUNT; i++)
        dcl_skill_names_add(names, dcl_text_of(dcl_engine_skills[i]), true);
    return names;
}

/* Among the first `count` names. */
static uint32_t nearest(const dcl_skill_names *names, uint32_t skill, uint32_t count,
                        uint32_t taken)
{
    uint32_t best = DCL_NONE;
    for (uint32_t i = 0; i < count; i++) {
        const dcl_skill_name *other = &names->all.items[i];
        likeness found =
            other->is_known ? compare(names->all.items[skill].reduced, other->reduced, i) : APART;
        if (found == ALIKE)
            return i;
        if (found == ONE_SLIP && (best == DCL_NONE || (taken & dcl_skill_bit(best))))
            best = i;
    }
    return best;
}

uint32_t dcl_skill_meant_as_base(const dcl_skill_names *names, uint32_t skill, uint32_t taken)
{
    return skill < DCL_ENGINE_SKILL_COUNT ? DCL_NONE
                                          : nearest(names, skill, DCL_ENGINE_SKILL_COUNT, taken);
}

uint32_t dcl_skill_meant(dcl_skill_names *names, uint32_t skill)
{
    dcl_skill_name *name = &names->all.items[skill];
    if (name->is_known)
        return DCL_NONE;
    if (!name->is_judged) {
        bool can_afford_all = names->budget >= names->all.count;
        names->budget -= can_afford_all ? names->all.count : 0;
        name->meant =
            nearest(names, skill, can_afford_all ? names->all.count : DCL_ENGINE_SKILL_COUNT, 0);
        name->is_judged = true;
    }
    return name->meant;
}
