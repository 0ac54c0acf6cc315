/* Skills that have no starting value where the game needs one. */
#include "rules/play/play.h"

#include "play/skills.h"

enum { ALL_SAVES = (1 << DCL_SAVE_COUNT) - 1 };

/* There is one of these for each record. */
struct dcl_needy_lines {
    DCL_VECTOR(const dcl_skill_entry *) entries;
};

static bool needs_base(const dcl_roster *roster, const dcl_profile *profile,
                       const dcl_skill_entry *entry)
{
    if (entry->sort == DCL_SKILL_BASE || entry->skill <= DCL_SKILL_CAP)
        return false;
    /* A race changes the skills of all its classes, and most are of no use to most of them. */
    if (profile->database == roster->race_text && entry->skill > DCL_SKILL_RANGER_BONUS)
        return false;
    const dcl_stored_value *line = entry->line;
    bool leaves_no_skill = entry->sort == DCL_SKILL_BY_RACE && dcl_value_sign(line) == '%' &&
                           line->numbers[0] % 2 == 0;
    return dcl_text_has(DCL_TEXT("%=*"), dcl_value_sign(line)) && !leaves_no_skill &&
           dcl_skill_meant(roster->skill_names, entry->skill) == DCL_NONE;
}

static void add_needy_lines(dcl_play_check *play, dcl_needy_lines *needy,
                            const dcl_profile *profile)
{
    for (uint32_t i = 0; i < profile->skills.count && profile->database == play->check->database;
         i++) {
        const dcl_skill_entry *entry = &profile->skills.items[i];
        if (needs_base(play->roster, profile, entry) && !dcl_skill_base(profile, entry->skill))
            DCL_PUSH(play->check->work, needy[profile->index].entries, entry);
    }
}

dcl_needy_lines *dcl_needy_lines_new(dcl_play_check *play)
{
    dcl_needy_lines *needy =
        DCL_NEW(play->check->work, dcl_needy_lines, play->check->database->records.count);
    DCL_EACH_PRESENT (const dcl_play_race, race, play->roster->races)
        add_needy_lines(play, needy, &race->profile);
    DCL_EACH_PRESENT (const dcl_play_baseclass, baseclass, play->roster->baseclasses)
        add_needy_lines(play, needy, &baseclass->profile);
    return needy;
}

/* The set of skills for which the pair has a base, or may have once another line is mended. */
static uint32_t possible_bases(const dcl_offered_pair *pair)
{
    const dcl_mix *mix = pair->class->mix;
    uint32_t bases = pair->race->profile.bases | pair->race->profile.unreliable.bases;
    for (uint32_t i = 0; i < mix->count; i++)
        bases |= mix->baseclasses[i]->profile.bases | mix->baseclasses[i]->profile.unreliable.bases;
    return bases;
}

static bool has_base(const dcl_offered_pair *pair, uint32_t skill)
{
    const dcl_mix *mix = pair->class->mix;
    for (uint32_t i = 0; i < mix->count; i++)
        if (dcl_skill_base(&mix->baseclasses[i]->profile, skill))
            return true;
    return dcl_skill_base(&pair->race->profile, skill) != NULL;
}

static void report_nonsense(dcl_check *check, const dcl_offered_pair *pair,
                            const dcl_profile *owner, const dcl_skill_entry *entry)
{
    const dcl_stored_value *line = entry->line;
    const char *skill = dcl_show(check, line->name);
    bool is_race = owner == &pair->race->profile;
    bool opens_all = entry->skill == DCL_SKILL_OPEN_LOCKS && dcl_value_sign(line) == '%' &&
                     entry->sort == DCL_SKILL_BY_RACE;
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_SKILL_NO_BASE, dcl_field_location(check->database, line->field),
        "`%c` needs a starting value for `%s`, and a new " DCL_DETAIL(
            "%s") " has none, so the skill's value is "
                  "nonsense%s\n%s",
        dcl_value_sign(line), skill, dcl_pair_name(check, pair->race, pair->class),
        opens_all ? " and every lock opens" : "",
        is_race ? dcl_phrase(check,
                             "add `Skill = %s,0` to the race, which leaves any higher "
                             "value of a baseclass alone",
                             skill)
                : dcl_phrase(check, "add a line such as `Skill = %s,100` with that value", skill));
    if (is_race)
        dcl_offer_line(check, finding, DCL_UNSAFE, line->field->line,
                       dcl_phrase(check, "Skill = %s,0", dcl_engine_skills[entry->skill]));
}

/* A line leaves its list once it has been reported, so that later pairs do not ask again. */
static void check_needy_lines(dcl_play_check *play, dcl_needy_lines *needy,
                              const dcl_offered_pair *pair, const dcl_profile *owner,
                              uint32_t bases)
{
    if (owner->database != play->check->database)
        return;
    dcl_needy_lines *own = &needy[owner->index];
    uint32_t kept = 0;
    for (uint32_t i = 0; i < own->entries.count; i++) {
        const dcl_skill_entry *entry = own->entries.items[i];
        if (bases & dcl_skill_bit(entry->skill) ||
            !dcl_entry_applies(entry, pair->race, pair->class->mix) || has_base(pair, entry->skill))
            own->entries.items[kept++] = entry;
        else if (dcl_play_claim(play, DCL_RULE_SKILL_NO_BASE, owner->database, entry->line->field))
            report_nonsense(play->check, pair, owner, entry);
    }
    own->entries.count = kept;
}

static const char *save_name(size_t index)
{
    return dcl_engine_skills[index];
}

static void report_missing_saves(dcl_check *check, const dcl_offered_pair *pair,
                                 const dcl_profile *baseclass, uint32_t missing)
{
    size_t first = 0;
    while (!(missing >> first & 1))
        first++;
    bool is_one = missing == 1U << first;
    dcl_report(check, DCL_RULE_SKILL_NO_BASE, dcl_profile_place(baseclass),
               "a new %s has no `Skill` line for %s, so %s nonsense and always succeed%s\ngive the "
               "baseclass %s such as `Skill = %s,15`",
               dcl_pair_name(check, pair->race, pair->class),
               dcl_list_set(check->scratch, missing, save_name, "`", " or "),
               is_one ? "that saving throw is" : "those saving throws are", is_one ? "s" : "",
               is_one ? "a line" : "a line for each,", save_name(first));
}

void dcl_check_skill_bases(dcl_play_check *play, dcl_needy_lines *needy,
                           const dcl_offered_pair *pair)
{
    const dcl_mix *mix = pair->class->mix;
    uint32_t bases = possible_bases(pair), missing_saves = ALL_SAVES & ~bases;
    check_needy_lines(play, needy, pair, &pair->race->profile, bases);
    for (uint32_t i = 0; i < mix->count; i++) {
        const dcl_profile *baseclass = &mix->baseclasses[i]->profile;
        check_needy_lines(play, needy, pair, baseclass, bases);
        if (missing_saves && dcl_play_claim_name(play, DCL_RULE_SKILL_NO_BASE, baseclass))
            report_missing_saves(play->check, pair, baseclass, missing_saves);
    }
}
