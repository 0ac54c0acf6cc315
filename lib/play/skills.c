#include "play/skills.h"

#include <stdlib.h>

static int entry_order(const void *left, const void *right)
{
    const dcl_skill_entry *a = left, *b = right;
    if (a->skill != b->skill)
        return a->skill < b->skill ? -1 : 1;
    if (a->sort != b->sort)
        return a->sort < b->sort ? -1 : 1;
    if (a->source != b->source)
        return a->source < b->source ? -1 : 1;
    return ((uintptr_t)a->line > (uintptr_t)b->line) - ((uintptr_t)a->line < (uintptr_t)b->line);
}

static dcl_skill_entry entry_for(dcl_roster *roster, const dcl_stored_value *line)
{
    dcl_skill_entry entry = {.skill = dcl_skill_names_add(roster->skill_names, line->name, false),
                             .line = line};
    if (line->field->use == DCL_USE_SKILL_BY_SCORE) {
        size_t ability = dcl_ability_index(line->source);
        entry.sort = DCL_SKILL_BY_SCORE;
        entry.source = ability < DCL_ABILITY_COUNT ? (uint32_t)ability : DCL_NONE;
    } else if (line->field->use == DCL_USE_SKILL_BY_LEVEL) {
        const dcl_play_baseclass *baseclass = dcl_roster_baseclass(roster, line->source);
        entry.sort = DCL_SKILL_BY_LEVEL;
        entry.source = baseclass ? baseclass->profile.index : DCL_NONE;
    } else if (dcl_value_sign(line) == 'I') {
        entry.sort = DCL_SKILL_BORROWED;
        entry.source = dcl_skill_names_add(roster->skill_names, line->source, true);
    } else {
        const dcl_play_race *race = dcl_roster_race(roster, line->source);
        entry.sort = DCL_SKILL_BY_RACE;
        entry.source = race ? race->profile.index : DCL_NONE;
    }
    return entry;
}

static void index_profile(dcl_roster *roster, dcl_profile *profile)
{
    dcl_stored_list bases = dcl_stored_values(&profile->stored, DCL_USE_SKILL);
    dcl_value_pointers adjustments = dcl_stored_adjustments(roster->arena, &profile->stored);
    dcl_skill_entry *entries =
        dcl_arena_raw(roster->arena, bases.count + adjustments.count, sizeof *entries);
    uint32_t count = 0;
    DCL_EACH_VALUE (base, bases) {
        uint32_t skill = dcl_skill_names_add(roster->skill_names, base->name, true);
        entries[count++] = (dcl_skill_entry){skill, DCL_SKILL_BASE, 0, base};
        profile->bases |= skill < DCL_ENGINE_SKILL_COUNT ? dcl_skill_bit(skill) : 0;
    }
    for (uint32_t i = 0; i < adjustments.count; i++)
        entries[count++] = entry_for(roster, adjustments.items[i]);
    qsort(entries, count, sizeof *entries, entry_order);
    profile->skills.items = entries;
    profile->skills.count = count;
}

uint32_t dcl_entry_meant_skill(dcl_skill_names *names, const dcl_profile *profile,
                               const dcl_skill_entry *entry)
{
    return entry->sort == DCL_SKILL_BASE
               ? dcl_skill_meant_as_base(names, entry->skill, profile->bases)
               : dcl_skill_meant(names, entry->skill);
}

static void mark_misspelt_skills(dcl_skill_names *names, dcl_profile *profile)
{
    for (uint32_t i = 0; i < profile->skills.count; i++) {
        const dcl_skill_entry *entry = &profile->skills.items[i];
        uint32_t meant = dcl_entry_meant_skill(names, profile, entry);
        profile->unreliable.cap |= meant == DCL_SKILL_CAP;
        if (entry->sort == DCL_SKILL_BASE && meant != DCL_NONE)
            profile->unreliable.bases |= dcl_skill_bit(meant);
    }
}

void dcl_roster_index_skills(dcl_roster *roster)
{
    if (roster->skill_names)
        return;
    roster->skill_names = dcl_skill_names_new(roster->arena);
    DCL_EACH_PRESENT (dcl_play_baseclass, baseclass, roster->baseclasses)
        index_profile(roster, &baseclass->profile);
    DCL_EACH_PRESENT (dcl_play_race, race, roster->races)
        index_profile(roster, &race->profile);
    DCL_EACH_PRESENT (dcl_play_baseclass, baseclass, roster->baseclasses)
        mark_misspelt_skills(roster->skill_names, &baseclass->profile);
    DCL_EACH_PRESENT (dcl_play_race, race, roster->races)
        mark_misspelt_skills(roster->skill_names, &race->profile);
}

dcl_skill_entries dcl_skill_lines(const dcl_profile *profile, uint32_t skill, dcl_skill_sort sort,
                                  uint32_t source)
{
    const dcl_skill_entry *first = profile->skills.items, *last = first + profile->skills.count;
    dcl_skill_entry wanted = {skill, sort, source == DCL_NONE ? 0 : source, NULL};
    DCL_BISECT(at, profile->skills.count, entry_order(&first[at], &wanted) < 0);
    first += at;
    const dcl_skill_entry *end = first;
    while (end < last && end->skill == skill && end->sort == sort &&
           (source == DCL_NONE || end->source == source))
        end++;
    return (dcl_skill_entries){first, end};
}

const dcl_stored_value *dcl_skill_base(const dcl_profile *profile, uint32_t skill)
{
    if (skill < DCL_ENGINE_SKILL_COUNT && !(profile->bases & dcl_skill_bit(skill)))
        return NULL;
    dcl_skill_entries found = dcl_skill_lines(profile, skill, DCL_SKILL_BASE, DCL_NONE);
    return found.first < found.end ? found.first->line : NULL;
}

bool dcl_adjustment_works(const dcl_stored_value *line)
{
    return dcl_text_has(dcl_text_of(line->key->signs), dcl_value_sign(line));
}

bool dcl_entry_applies(const dcl_skill_entry *entry, const dcl_play_race *race, const dcl_mix *mix)
{
    if (entry->sort == DCL_SKILL_BY_RACE)
        return race && entry->source == race->profile.index;
    if (entry->sort != DCL_SKILL_BY_LEVEL)
        return entry->sort == DCL_SKILL_BY_SCORE && entry->source != DCL_NONE;
    for (uint32_t i = 0; i < mix->count; i++)
        if (mix->baseclasses[i] && mix->baseclasses[i]->profile.index == entry->source)
            return true;
    return false;
}

int64_t dcl_skill_change(char type, int64_t number, int64_t base)
{
    switch (type) {
    case '+':
        return number * 100;
    case '-':
        return number * -100;
    case '=':
        return (number - base) * 100;
    case '%':
        return base * (number - 100);
    default:
        return base * (number - 1) * 100;
    }
}

int32_t dcl_skill_round(int64_t total)
{
    total += 50;
    int64_t whole = total / 100 - (total % 100 < 0);
    return whole > INT32_MAX ? INT32_MAX : whole < INT32_MIN ? INT32_MIN : (int32_t)whole;
}

bool dcl_skill_at_level(const dcl_play_baseclass *baseclass, uint32_t skill, uint32_t level,
                        int32_t *value)
{
    const dcl_profile *profile = &baseclass->profile;
    const dcl_stored_value *base = dcl_skill_base(profile, skill);
    if (!base)
        return false;
    int64_t highest = INT64_MIN;
    dcl_skill_entries lines = dcl_skill_lines(profile, skill, DCL_SKILL_BY_LEVEL, profile->index);
    for (const dcl_skill_entry *entry = lines.first; entry < lines.end; entry++) {
        const dcl_stored_value *line = entry->line;
        int64_t change =
            dcl_skill_change(dcl_value_sign(line), line->numbers[level - 1], base->numbers[0]);
        if (dcl_adjustment_works(line) && change > highest)
            highest = change;
    }
    *value =
        dcl_skill_round((int64_t)base->numbers[0] * 100 + (highest == INT64_MIN ? 0 : highest));
    return true;
}
