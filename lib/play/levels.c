#include "play/levels.h"

#include "play/skills.h"

uint32_t dcl_level_count(const dcl_baseclass *baseclass)
{
    uint32_t count = baseclass->experience.count;
    return count < 1 ? 1 : count > DCL_LEVEL_COUNT ? DCL_LEVEL_COUNT : count;
}

int32_t dcl_thac0_at(const dcl_baseclass *baseclass, uint32_t level)
{
    int32_t written = (int32_t)baseclass->thac0[level - 1];
    return written > DCL_WORST_THAC0 ? DCL_WORST_THAC0 : written;
}

static double at_least_one(double points)
{
    return points < 1 ? 1 : points;
}

static void add_hit_points(dcl_level *figures, const dcl_hit_dice_line *line)
{
    double count = line->count > 0 && line->sides > 0 ? line->count : 0;
    /* Creation leaves out the bonus of a row that has dice. */
    double bonus = line->level == 1 && line->count > 0 ? 0 : line->bonus;
    figures->least_hit_points += count + bonus;
    figures->mean_hit_points += count * (line->sides + 1.0) / 2 + bonus;
    figures->most_hit_points += count * line->sides + bonus;
}

dcl_level dcl_level_figures(const dcl_play_baseclass *baseclass, uint32_t level)
{
    const dcl_database *database = baseclass->profile.database;
    const dcl_baseclass *stored = &baseclass->stored;
    dcl_level figures = {.thac0 = dcl_thac0_at(stored, level)};
    const dcl_field *thac0 = stored->thac0_field;
    if (thac0)
        figures.thac0_location = dcl_field_place(
            database, thac0, dcl_list_number_text(dcl_field_value(thac0), level - 1));
    if (level <= stored->experience.count) {
        const dcl_experience_line *line = &stored->experience.items[level - 1];
        figures.experience = line->points;
        figures.experience_location = dcl_field_location(database, line->field);
    }

    const dcl_hit_dice_line *dice = NULL;
    for (uint32_t reached = 1; reached <= level; reached++) {
        dice = dcl_baseclass_hit_dice(stored, reached);
        if (dice)
            add_hit_points(&figures, dice);
        figures.least_hit_points = at_least_one(figures.least_hit_points);
        figures.mean_hit_points = at_least_one(figures.mean_hit_points);
        figures.most_hit_points = at_least_one(figures.most_hit_points);
    }
    if (dice) {
        figures.dice_count = dice->count;
        figures.dice_sides = dice->sides;
        figures.dice_bonus = dice->bonus;
        figures.hit_dice_location = dcl_field_location(database, dice->field);
    }

    for (uint32_t save = 0; save < DCL_SAVE_COUNT; save++)
        figures.has_save[save] = dcl_skill_at_level(baseclass, save, level, &figures.saves[save]);
    return figures;
}

uint8_t dcl_highest_spell_level(const uint8_t limits[DCL_SCORE_COUNT], dcl_scores scores)
{
    uint8_t highest = 0;
    for (int32_t score = dcl_scores_limit(DCL_ALL_SCORES, scores.min);
         score <= dcl_scores_limit(DCL_ALL_SCORES, scores.max); score++)
        highest = limits[score - 1] > highest ? limits[score - 1] : highest;
    return highest < DCL_SPELL_LEVEL_COUNT ? highest : DCL_SPELL_LEVEL_COUNT;
}

void dcl_spell_slots(const dcl_school_lines *school, uint32_t level,
                     uint8_t slots[DCL_SPELL_LEVEL_COUNT])
{
    uint8_t highest =
        dcl_highest_spell_level(school->bytes + DCL_SCHOOL_MOST_LEVEL, DCL_ALL_SCORES);
    for (size_t i = 0; i < DCL_SPELL_LEVEL_COUNT; i++)
        slots[i] = i < highest ? school->bytes[(size_t)(level - 1) * DCL_SPELL_LEVEL_COUNT + i] : 0;
}
