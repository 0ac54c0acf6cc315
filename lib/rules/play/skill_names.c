/* Skill lines that do nothing, because they name the wrong skill, baseclass or race. */
#include "rules/play/play.h"

#include "play/skills.h"

static bool claim(dcl_play_check *play, const dcl_field *field)
{
    return dcl_play_claim(play, DCL_RULE_SKILL_NOT_APPLIED, play->check->database, field);
}

static void check_skill_name(dcl_play_check *play, const dcl_profile *profile,
                             const dcl_skill_entry *entry)
{
    dcl_check *check = play->check;
    dcl_skill_names *names = play->roster->skill_names;
    uint32_t meant = dcl_entry_meant_skill(names, profile, entry);
    const dcl_field *field = entry->line->field;
    if (meant == DCL_NONE || !claim(play, field))
        return;
    bool is_base = entry->sort == DCL_SKILL_BASE;
    dcl_text written = entry->line->name;
    const char *right = dcl_show(check, names->all.items[meant].text);
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_SKILL_NOT_APPLIED, dcl_field_place(check->database, field, written),
        "the game takes `%s` for another skill than `%s`, which this line therefore does not %s\n"
        "write exactly `%s`",
        dcl_show(check, written), right, is_base ? "set" : "change", right);
    /* The saves are a letter apart from each other, and a second base would be ignored. */
    bool is_alike =
        dcl_text_equal(names->all.items[meant].reduced, names->all.items[entry->skill].reduced);
    if (is_base ? !dcl_skill_base(profile, meant) : is_alike || meant >= DCL_SAVE_COUNT)
        dcl_offer_word(check, finding, names->all.items[meant].text);
}

void dcl_check_skill_names(dcl_play_check *play, const dcl_profile *profile)
{
    for (uint32_t i = 0; i < profile->skills.count; i++) {
        check_skill_name(play, profile, &profile->skills.items[i]);
        dcl_arena_reset(play->check->scratch);
    }
}

static bool names_another(const dcl_profile *profile, const dcl_skill_entry *entry,
                          dcl_skill_sort sort)
{
    return entry->sort == sort && entry->source != DCL_NONE && entry->source != profile->index &&
           !profile->record->is_merged;
}

/* Such a line was usually copied from the record that it names. */
static void report_source(dcl_check *check, const dcl_profile *profile,
                          const dcl_skill_entry *entry, const char *cause)
{
    const dcl_stored_value *line = entry->line;
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_SKILL_NOT_APPLIED,
                   dcl_field_place(check->database, line->field, line->source),
                   "%s, so this line does not change `%s`\nwrite `%s`, or move the line to `%s`",
                   cause, dcl_show(check, line->name), DCL_OWN_NAME, dcl_show(check, line->source));
    dcl_skill_entries own = dcl_skill_lines(profile, entry->skill, entry->sort, profile->index);
    if (own.first == own.end)
        dcl_offer_word(check, finding, profile->record->name);
    dcl_arena_reset(check->scratch);
}

void dcl_check_baseclass_sources(dcl_play_check *play, const dcl_play_baseclass *baseclass)
{
    dcl_check *check = play->check;
    const dcl_profile *profile = &baseclass->profile;
    for (uint32_t i = 0; i < profile->skills.count; i++) {
        const dcl_skill_entry *entry = &profile->skills.items[i];
        if (!names_another(profile, entry, DCL_SKILL_BY_LEVEL) ||
            !dcl_play_has_all(play, DCL_RULE_SKILL_NOT_APPLIED, DCL_KIND_CLASS))
            continue;
        const dcl_play_baseclass *other = play->roster->baseclasses.items[entry->source];
        if (!dcl_may_share_a_class(baseclass, other) && claim(play, entry->line->field))
            report_source(check, profile, entry,
                          dcl_phrase(check, "no class has both `%s` and `%s`", DCL_OWN_NAME,
                                     dcl_profile_name(check, &other->profile)));
    }
}

void dcl_check_race_sources(dcl_play_check *play, const dcl_play_race *race)
{
    dcl_check *check = play->check;
    const dcl_profile *profile = &race->profile;
    for (uint32_t i = 0; i < profile->skills.count; i++) {
        const dcl_skill_entry *entry = &profile->skills.items[i];
        const dcl_field *field = entry->line->field;
        if (names_another(profile, entry, DCL_SKILL_BY_RACE) && claim(play, field))
            report_source(
                check, profile, entry,
                dcl_phrase(check, "the lines of `%s` never apply to another race", DCL_OWN_NAME));
        else if (entry->sort == DCL_SKILL_BORROWED && claim(play, field))
            dcl_report(check, DCL_RULE_SKILL_NOT_APPLIED,
                       dcl_field_location(check->database, field),
                       "the type `I` works only in a baseclass, so this line does not change the "
                       "skill\nmove it to each baseclass that should have it");
    }
}
