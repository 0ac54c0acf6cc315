/* The design in play: its races, classes and baseclasses, and the figures for each. */
#include "api/linter.h"
#include "play/cap.h"
#include "play/levels.h"
#include "play/verdict.h"
#include "syntax/fragments.h"

typedef struct {
    dcl_playable playable;
    uint32_t record;
} listed;

typedef struct dcl_play_answer {
    dcl_roster *roster;
    struct {
        DCL_VECTOR(listed) members;
        dcl_table position_of;
    } lists[DCL_KIND_RACE + 1];
} answer;

static const struct {
    const char *id, *text;
} reasons[] = {
    [DCL_OFFERED_BY_RACE] = {"listed-by-race", "the race has an `AllowedMultiClass` line for it"},
    [DCL_OFFERED_BY_BASECLASS] = {"allowed-by-baseclass",
                                  "its baseclass has an `Allowed Race` line for the race"},
    [DCL_OFFERED_ALWAYS] = {"race-takes-all", "the race was saved without a list of classes"},
    [DCL_RACE_HIDDEN] = {"race-hidden", "the race is hidden by one of its special abilities"},
    [DCL_CLASS_HIDDEN] = {"class-hidden", "the class is hidden by one of its special abilities"},
    [DCL_NOT_LISTED] = {"not-listed", "the race has no `AllowedMultiClass` line for it"},
    [DCL_NOT_ALLOWED] = {"not-allowed", "its baseclass has no `Allowed Race` line for the race"},
    [DCL_NO_BASECLASS] = {"no-baseclass", "it needs a baseclass that was not found"},
    [DCL_NO_ALIGNMENT] = {"no-alignment",
                          "its baseclasses share no alignment, so no character can be finished"},
    [DCL_BROKEN_CAP] = {"broken-cap", "its level cap can come out below level 1"},
};

const char *dcl_reason_id(dcl_reason reason)
{
    return (size_t)reason < DCL_COUNT(reasons) ? reasons[reason].id : NULL;
}

const char *dcl_reason_text(dcl_reason reason)
{
    return (size_t)reason < DCL_COUNT(reasons) ? reasons[reason].text : NULL;
}

const char *dcl_ability_name(size_t index)
{
    return index < DCL_ABILITY_COUNT ? dcl_standard_abilities[index] : NULL;
}

const char *dcl_alignment_name(size_t index)
{
    return index < DCL_ALIGNMENT_COUNT ? dcl_alignment_word(index) : NULL;
}

const char *dcl_save_name(size_t index)
{
    return index < DCL_SAVE_COUNT ? dcl_engine_skills[index] : NULL;
}

static dcl_playable *add_playable(answer *play, const dcl_database *database,
                                  const dcl_file_record *record,
                                  const dcl_scores limits[DCL_ABILITY_COUNT])
{
    dcl_arena *arena = play->roster->arena;
    dcl_kind kind = database->kind;
    listed added = {.playable = {.name = record->name,
                                 .shown_name = dcl_display_name(&play->roster->design->display,
                                                                arena, kind, record->name),
                                 .location = dcl_location_in_file(
                                     dcl_file_record_name_location(database, record)),
                                 .alignments = DCL_ANY_ALIGNMENT},
                    .record = (uint32_t)(record - database->records.items)};
    memcpy(added.playable.abilities, limits, sizeof added.playable.abilities);
    uint32_t position = play->lists[kind].members.count;
    dcl_table_add(arena, &play->lists[kind].position_of, record->name, position);
    DCL_PUSH(arena, play->lists[kind].members, added);
    return &play->lists[kind].members.items[position].playable;
}

static dcl_playable *add_profile(answer *play, const dcl_profile *profile)
{
    return add_playable(play, profile->database, profile->record, profile->limits);
}

static void add_baseclass(answer *play, const dcl_play_baseclass *baseclass)
{
    const dcl_stored_record *stored = &baseclass->profile.stored;
    dcl_text *schools = DCL_NEW(play->roster->arena, dcl_text, stored->school_count);
    for (uint32_t i = 0; i < stored->school_count; i++)
        schools[i] = stored->schools[i].name;
    dcl_playable *added = add_profile(play, &baseclass->profile);
    added->alignments = baseclass->alignments;
    added->schools = schools;
    added->school_count = stored->school_count;
    added->level_count = dcl_level_count(baseclass);
    added->top_level = baseclass->top;
}

static void add_class(answer *play, const dcl_play_class *class)
{
    const dcl_mix *mix = class->mix;
    dcl_playable *added = add_playable(play, play->roster->class_text, class->record, mix->limits);
    added->hidden = class->hidden_by != NULL;
    added->alignments = mix->alignments;
    added->baseclasses = mix->names;
    added->baseclass_count = mix->count;
}

static void list_design(dcl_design *design, dcl_result *result)
{
    answer *play = result->play = DCL_NEW(result->arena, answer, 1);
    dcl_roster *roster = play->roster = dcl_roster_new(result->arena, design);
    dcl_roster_find_tops(roster);
    DCL_EACH_PRESENT (const dcl_play_race, race, roster->races)
        add_profile(play, &race->profile)->hidden = race->hidden_by != NULL;
    DCL_EACH_PRESENT (const dcl_play_baseclass, baseclass, roster->baseclasses)
        add_baseclass(play, baseclass);
    for (uint32_t i = 0; i < roster->classes.count; i++)
        if (roster->classes.items[i].mix)
            add_class(play, &roster->classes.items[i]);
    result->skipped[DCL_KIND_RACE] = !roster->race_text;
    result->skipped[DCL_KIND_BASECLASS] = !roster->baseclass_text;
    result->skipped[DCL_KIND_CLASS] = !roster->class_text;
}

dcl_status dcl_linter_play(dcl_linter *linter, dcl_result **result)
{
    *result = NULL;
    DCL_ENTER(&linter->heap);
    dcl_result *made = dcl_result_new(linter);
    list_design(&linter->design, made);
    return dcl_result_hand_over(made, result);
}

static bool has_list(const dcl_result *result, dcl_kind kind)
{
    return result->play && (size_t)kind < DCL_COUNT(result->play->lists);
}

static const listed *listed_at(const dcl_result *result, dcl_kind kind, size_t index)
{
    return has_list(result, kind) ? DCL_ITEM(result->play->lists[kind].members, index) : NULL;
}

const dcl_playable *dcl_result_playable(const dcl_result *result, dcl_kind kind, size_t index)
{
    const listed *found = listed_at(result, kind, index);
    return found ? &found->playable : NULL;
}

size_t dcl_result_find_playable(const dcl_result *result, dcl_kind kind, dcl_text name)
{
    uint32_t position = has_list(result, kind)
                            ? dcl_table_get(&result->play->lists[kind].position_of, name)
                            : DCL_NONE;
    return position == DCL_NONE ? SIZE_MAX : position;
}

static const dcl_play_race *race_at(const dcl_result *result, size_t index)
{
    const listed *found = listed_at(result, DCL_KIND_RACE, index);
    return found ? result->play->roster->races.items[found->record] : NULL;
}

static const dcl_play_class *class_at(const dcl_result *result, size_t index)
{
    const listed *found = listed_at(result, DCL_KIND_CLASS, index);
    return found ? &result->play->roster->classes.items[found->record] : NULL;
}

static const dcl_play_baseclass *baseclass_at(const dcl_result *result, size_t index)
{
    const listed *found = listed_at(result, DCL_KIND_BASECLASS, index);
    return found ? result->play->roster->baseclasses.items[found->record] : NULL;
}

/* Fills in as much of a host's struct as it has room for, and leaves its `size` alone. */
static void fill_sized(void *to, const void *from, size_t size)
{
    size_t room = 0;
    memcpy(&room, to, sizeof room);
    if (room > sizeof room)
        memcpy((char *)to + sizeof room, (const char *)from + sizeof room,
               (room < size ? room : size) - sizeof room);
}

bool dcl_result_pairing(const dcl_result *result, size_t race, size_t class_index,
                        dcl_pairing *pairing)
{
    const dcl_play_race *who = race_at(result, race);
    const dcl_play_class *class = class_at(result, class_index);
    if (!who || !class)
        return false;
    dcl_pairing made = dcl_pairing_of(result->play->roster, who, class);
    made.location = dcl_location_in_file(made.location);
    made.verdict_location = dcl_location_in_file(made.verdict_location);
    fill_sized(pairing, &made, sizeof made);
    return true;
}

int32_t dcl_result_level_cap(const dcl_result *result, size_t race, size_t class_index,
                             size_t baseclass_of_class)
{
    const dcl_play_race *who = race_at(result, race);
    const dcl_play_class *class = class_at(result, class_index);
    if (!who || !class || baseclass_of_class >= class->mix->count)
        return DCL_NO_CAP;
    const dcl_mix *mix = class->mix;
    dcl_scores scores[DCL_ABILITY_COUNT];
    dcl_effective_scores(who, mix, scores);
    return dcl_level_cap(who, mix, mix->baseclasses[baseclass_of_class], scores,
                         DCL_WITH_BEST_SCORES)
        .level;
}

bool dcl_result_level(const dcl_result *result, size_t baseclass, uint32_t level,
                      dcl_level *figures)
{
    const dcl_play_baseclass *found = baseclass_at(result, baseclass);
    if (!found || level < 1 || level > DCL_LEVEL_COUNT)
        return false;
    dcl_level made = dcl_level_figures(found, level);
    made.experience_location = dcl_location_in_file(made.experience_location);
    made.thac0_location = dcl_location_in_file(made.thac0_location);
    made.hit_dice_location = dcl_location_in_file(made.hit_dice_location);
    fill_sized(figures, &made, sizeof made);
    return true;
}

bool dcl_result_spell_slots(const dcl_result *result, size_t baseclass, size_t school,
                            uint32_t level, uint8_t slots[DCL_SPELL_LEVEL_COUNT])
{
    const dcl_play_baseclass *found = baseclass_at(result, baseclass);
    if (!found || school >= found->profile.stored.school_count || level < 1 ||
        level > DCL_LEVEL_COUNT)
        return false;
    dcl_spell_slots(&found->profile.stored.schools[school], level, slots);
    return true;
}
