#include "play/levels.h"

#include "play/skills.h"

uint32_t dcl_level_count(const dcl_play_baseclass *baseclass)
{
    uint32_t count = dcl_stored_values(&baseclass->profile.stored, DCL_USE_EXPERIENCE).count;
    return count < 1 ? 1 : count > DCL_LEVEL_COUNT ? DCL_LEVEL_COUNT : count;
}

int32_t dcl_thac0_at(const dcl_play_baseclass *baseclass, uint32_t level)
{
    int32_t written =
        dcl_stored_value_of(&baseclass->profile.stored, DCL_USE_THAC0)->numbers[level - 1];
    return written > DCL_WORST_THAC0 ? DCL_WORST_THAC0 : written;
}

static double at_least_one(double points)
{
    return points < 1 ? 1 : points;
}

static void add_hit_points(dcl_level *figures, const dcl_stored_value *line)
{
    double dice = line->numbers[DCL_DICE_COUNT], sides = line->numbers[DCL_DICE_SIDES];
    double count = dice > 0 && sides > 0 ? dice : 0;
    /* Creation leaves out the bonus of a row that has dice. */
    double bonus = line->level == 1 && dice > 0 ? 0 : line->numbers[DCL_DICE_BONUS];
    figures->least_hit_points += count + bonus;
    figures->mean_hit_points += count * (sides + 1.0) / 2 + bonus;
    figures->most_hit_points += count * sides + bonus;
}

dcl_level dcl_level_figures(const dcl_play_baseclass *baseclass, uint32_t level)
{
    const dcl_database *database = baseclass->profile.database;
    const dcl_stored_record *stored = &baseclass->profile.stored;
    dcl_level figures = {.thac0 = dcl_thac0_at(baseclass, level)};
    const dcl_field *thac0 = dcl_stored_value_of(stored, DCL_USE_THAC0)->field;
    if (thac0)
        figures.thac0_location = dcl_field_number_place(database, thac0, level - 1);
    dcl_stored_list experience = dcl_stored_values(stored, DCL_USE_EXPERIENCE);
    if (level <= experience.count) {
        const dcl_stored_value *line = &experience.items[level - 1];
        figures.experience = line->numbers[0];
        figures.experience_location = dcl_field_location(database, line->field);
    }

    const dcl_stored_value *dice = NULL;
    for (uint32_t reached = 1; reached <= level; reached++) {
        dice = dcl_hit_dice_at(baseclass, reached);
        if (dice)
            add_hit_points(&figures, dice);
        figures.least_hit_points = at_least_one(figures.least_hit_points);
        figures.mean_hit_points = at_least_one(figures.mean_hit_points);
        figures.most_hit_points = at_least_one(figures.most_hit_points);
    }
    if (dice) {
        figures.dice_count = dice->numbers[DCL_DICE_COUNT];
        figures.dice_sides = dice->numbers[DCL_DICE_SIDES];
        figures.dice_bonus = dice->numbers[DCL_DICE_BONUS];
        figures.hit_dice_location = dcl_field_location(database, dice->field);
    }

    for (uint32_t save = 0; save < DCL_SAVE_COUNT; save++)
        figures.has_save[save] = dcl_skill_at_level(baseclass, save, level, &figures.saves[save]);
    return figures;
}

uint8_t dcl_highest_spell_level(const int32_t limits[DCL_SCORE_COUNT], dcl_scores scores)
{
    int32_t highest = 0;
    for (int32_t score = dcl_scores_limit(DCL_ALL_SCORES, scores.min);
         score <= dcl_scores_limit(DCL_ALL_SCORES, scores.max); score++)
        highest = limits[score - 1] > highest ? limits[score - 1] : highest;
    return (uint8_t)(highest < DCL_SPELL_LEVEL_COUNT ? highest : DCL_SPELL_LEVEL_COUNT);
}

const dcl_stored_school *dcl_school_of(const dcl_play_baseclass *baseclass, dcl_text name)
{
    for (uint32_t i = 0; baseclass && i < baseclass->profile.stored.school_count; i++)
        if (dcl_text_equal(baseclass->profile.stored.schools[i].name, name))
            return &baseclass->profile.stored.schools[i];
    return NULL;
}

uint8_t dcl_school_top(const dcl_stored_school *school)
{
    return school->prime ? dcl_highest_spell_level(school->prime->numbers, DCL_ALL_SCORES) : 0;
}

void dcl_spell_slots(const dcl_stored_school *school, uint32_t level,
                     uint8_t slots[DCL_SPELL_LEVEL_COUNT])
{
    int32_t limits[DCL_SCORE_COUNT];
    for (size_t i = 0; i < DCL_SCORE_COUNT; i++)
        limits[i] = school->bytes[DCL_SCHOOL_MOST_LEVEL + i];
    uint8_t highest = dcl_highest_spell_level(limits, DCL_ALL_SCORES);
    for (size_t i = 0; i < DCL_SPELL_LEVEL_COUNT; i++)
        slots[i] = i < highest ? school->bytes[(size_t)(level - 1) * DCL_SPELL_LEVEL_COUNT + i] : 0;
}
