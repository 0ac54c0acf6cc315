/* A baseclass's experience, THAC0, hit dice and skills from level to level. */
#include "rules/play/play.h"

#include "play/levels.h"

/* Where the numbers for a run of levels stand in a list. */
static dcl_location levels_place(const dcl_check *check, const dcl_field *field, uint32_t first,
                                 uint32_t last)
{
    dcl_location place = dcl_field_number_place(check->database, field, first - 1);
    place.span.end = dcl_field_number_place(check->database, field, last - 1).span.end;
    return place;
}

static void report_late_levels(dcl_check *check, const dcl_stored_value *first)
{
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_EXP_TABLE, dcl_field_location(check->database, first->field),
        "the game takes the first `ExpLevel` for level 1, so if %d is meant for level 2, every "
        "level comes one step late\nstart with `ExpLevel = 0`",
        (int)first->numbers[0]);
    dcl_location start = dcl_database_line(check->database, first->field->line);
    start.span.end = start.span.start;
    /* A 1 was meant for level 1, and a line above it would add a level. */
    if (first->numbers[0] == 1)
        dcl_offer_word(check, finding, DCL_TEXT("0"));
    else
        dcl_offer(
            check, finding, DCL_UNSAFE, "add the line `ExpLevel = 0` above it", start,
            dcl_text_of(dcl_phrase(check, "ExpLevel = 0%s", dcl_document_newline(start.document))));
}

static void report_experience_fall(dcl_check *check, const dcl_stored_value *line, uint32_t level)
{
    const dcl_stored_value *above = line - 1;
    dcl_location place = dcl_field_location(check->database, line->field);
    dcl_finding *finding =
        line->numbers[0] == above->numbers[0]
            ? dcl_report(check, DCL_RULE_EXP_TABLE, place,
                         "levels %u and %u both need %d experience, so a player gets the second "
                         "for one point\nmake each `ExpLevel` larger than the one above",
                         level - 1, level, (int)line->numbers[0])
            : dcl_report(check, DCL_RULE_EXP_TABLE, place,
                         "level %u needs %d experience, less than the %d of level %u, so a new "
                         "character can skip levels and training takes experience away\nmake each "
                         "`ExpLevel` larger than the one above",
                         level, (int)line->numbers[0], (int)above->numbers[0], level - 1);
    dcl_relate(finding, dcl_field_location(check->database, above->field), "the level before");
}

static void check_experience(dcl_play_check *play, const dcl_play_baseclass *baseclass)
{
    dcl_check *check = play->check;
    const dcl_profile *profile = &baseclass->profile;
    const dcl_stored_value *lines = dcl_stored_values(&profile->stored, DCL_USE_EXPERIENCE).items;
    uint32_t count = dcl_stored_values(&profile->stored, DCL_USE_EXPERIENCE).count;
    if (count == 0 && !profile->unreliable.experience &&
        dcl_play_claim_name(play, DCL_RULE_EXP_TABLE, profile))
        dcl_finding_raise_impact(
            dcl_report(
                check, DCL_RULE_EXP_TABLE, dcl_profile_place(profile),
                "`%s` has no `ExpLevel` line, so it stays at level 1 for ever, and training a "
                "multi-class that has it crashes the game\nadd a line for each level, starting "
                "with `ExpLevel = 0`",
                DCL_OWN_NAME),
            DCL_IMPACT_STOPS);
    if (count > 0 && lines[0].numbers[0] != 0 && !profile->unreliable.experience &&
        dcl_play_claim(play, DCL_RULE_EXP_TABLE, profile->database, lines[0].field))
        report_late_levels(check, &lines[0]);
    for (uint32_t i = 1; i < count; i++) {
        if (lines[i].numbers[0] <= lines[i - 1].numbers[0] &&
            lines[i - 1].field->fault == DCL_FAULT_NONE &&
            dcl_play_claim(play, DCL_RULE_EXP_TABLE, profile->database, lines[i].field)) {
            report_experience_fall(check, &lines[i], i + 1);
            dcl_arena_reset(check->scratch);
        }
    }
}

#define ALWAYS_HITS "THAC0 0 and almost never miss"

static void check_thac0(dcl_play_check *play, const dcl_play_baseclass *baseclass)
{
    dcl_check *check = play->check;
    const dcl_database *database = check->database;
    const dcl_stored_value *thac0 = dcl_stored_value_of(&baseclass->profile.stored, DCL_USE_THAC0);
    const dcl_field *field = thac0->field;
    if (!field)
        return;
    if (field->length == 0 && !baseclass->profile.unreliable.thac0 &&
        dcl_play_claim(play, DCL_RULE_LEVEL_GAP, database, field))
        dcl_report(check, DCL_RULE_LEVEL_GAP, dcl_database_line(database, field->line),
                   "`THAC0` is blank, so characters have " ALWAYS_HITS
                   "\ngive a number for each level, such as `THAC0 = 20,19,18`");

    for (uint32_t level = 1; level <= baseclass->sure_top; level++) {
        int written = (int)thac0->numbers[level - 1];
        if (written > DCL_WORST_THAC0 &&
            dcl_play_claim(play, DCL_RULE_LEVEL_MISREAD, database, field))
            dcl_report(check, DCL_RULE_LEVEL_MISREAD, levels_place(check, field, level, level),
                       "the game never uses a THAC0 above 20, so at level %u characters have 20 "
                       "and not %d\nwrite 20 or less",
                       level, written);
        int used = (int)dcl_thac0_at(baseclass, level);
        int before = level > 1 ? (int)dcl_thac0_at(baseclass, level - 1) : used;
        if (used > before && dcl_play_claim(play, DCL_RULE_LEVEL_DIP, database, field))
            dcl_report(check, DCL_RULE_LEVEL_DIP, levels_place(check, field, level - 1, level),
                       "THAC0 rises from %d at level %u to %d at level %u, so training makes a "
                       "character worse at hitting\nmake each number the same as the one before, "
                       "or lower",
                       before, level - 1, written, level);
    }
}

/* The last of the levels from `first` on that all lack hit dice. */
static uint32_t end_of_gap(const dcl_play_baseclass *baseclass, uint32_t first)
{
    uint32_t last = first;
    while (last < baseclass->sure_top && !dcl_hit_dice_at(baseclass, last + 1))
        last++;
    return last;
}

static const char *name_levels(dcl_check *check, uint32_t first, uint32_t last)
{
    return last > first ? dcl_phrase(check, "levels %u to %u", first, last)
                        : dcl_phrase(check, "level %u", first);
}

/* Two tables can be missing from the start, and both are told at the name. */
static void check_missing_tables(dcl_play_check *play, const dcl_play_baseclass *baseclass)
{
    dcl_check *check = play->check;
    const dcl_profile *profile = &baseclass->profile;
    bool lacks_thac0 =
        !dcl_stored_value_of(&profile->stored, DCL_USE_THAC0)->field && !profile->unreliable.thac0;
    bool lacks_dice = !dcl_hit_dice_at(baseclass, 1) && !profile->unreliable.hit_dice;
    if ((!lacks_thac0 && !lacks_dice) || !dcl_play_claim_name(play, DCL_RULE_LEVEL_GAP, profile))
        return;
    const char *levels = name_levels(check, 1, end_of_gap(baseclass, 1));
    dcl_location place = dcl_profile_place(profile);
    if (!lacks_dice)
        dcl_report(check, DCL_RULE_LEVEL_GAP, place,
                   "`%s` has no `THAC0` line, so its characters have " ALWAYS_HITS
                   "\nadd one with a number for each level, such as `THAC0 = 20,19,18`",
                   DCL_OWN_NAME);
    else if (!lacks_thac0)
        dcl_report(check, DCL_RULE_LEVEL_GAP, place,
                   "`%s` has no `HitDice` line for %s, so a new character rolls no hit points\nadd "
                   "a line for each level, such as `HitDice = 1,1,8,0`",
                   DCL_OWN_NAME, levels);
    else
        dcl_report(check, DCL_RULE_LEVEL_GAP, place,
                   "`%s` has no `THAC0` line and no `HitDice` line for %s, so new characters roll "
                   "no hit points, have " ALWAYS_HITS "\nadd lines such as `THAC0 = 20,19,18` and, "
                   "for each level, `HitDice = 1,1,8,0`",
                   DCL_OWN_NAME, levels);
}

static void report_dice_gap(dcl_check *check, const dcl_play_baseclass *baseclass,
                            const dcl_stored_value *line)
{
    uint32_t first = line->level + 1, last = end_of_gap(baseclass, first);
    dcl_report(check, DCL_RULE_LEVEL_GAP, dcl_field_location(check->database, line->field),
               "there is no `HitDice` line for %s, which a `%s` can reach, so training there rolls "
               "no hit points\nadd %s such as `HitDice = %u,%d,%d,%d`",
               name_levels(check, first, last), DCL_OWN_NAME,
               last > first ? "a line for each," : "a line", first,
               (int)line->numbers[DCL_DICE_COUNT], (int)line->numbers[DCL_DICE_SIDES],
               (int)line->numbers[DCL_DICE_BONUS]);
}

static void report_misread_dice(dcl_check *check, const dcl_stored_value *line)
{
    enum { SIDES = 3, BONUS };
    if (line->numbers[DCL_DICE_SIDES] < 1)
        dcl_report(check, DCL_RULE_LEVEL_MISREAD, levels_place(check, line->field, SIDES, SIDES),
                   "dice with %d sides roll nothing, so level %d gives no hit points from them\n"
                   "write the level, how many dice, their sides and a bonus, such as `%d,1,8,0`",
                   (int)line->numbers[DCL_DICE_SIDES], (int)line->level, (int)line->level);
    else
        dcl_report(check, DCL_RULE_LEVEL_MISREAD, levels_place(check, line->field, BONUS, BONUS),
                   "creation leaves out the bonus of a level that has dice, and nobody trains for "
                   "level 1, so no character ever gets this %d\nwrite 0, and give more or larger "
                   "dice instead",
                   (int)line->numbers[DCL_DICE_BONUS]);
}

static void check_hit_dice(dcl_play_check *play, const dcl_play_baseclass *baseclass)
{
    const dcl_database *database = baseclass->profile.database;
    for (uint32_t level = 1; level <= baseclass->sure_top; level++) {
        const dcl_stored_value *line = dcl_hit_dice_at(baseclass, level);
        if (!line)
            continue;
        if (level < baseclass->sure_top && !baseclass->profile.unreliable.hit_dice &&
            !dcl_hit_dice_at(baseclass, level + 1) &&
            dcl_play_claim(play, DCL_RULE_LEVEL_GAP, database, line->field))
            report_dice_gap(play->check, baseclass, line);
        if (line->numbers[DCL_DICE_COUNT] > 0 &&
            (line->numbers[DCL_DICE_SIDES] < 1 ||
             (level == 1 && line->numbers[DCL_DICE_BONUS] != 0)) &&
            dcl_play_claim(play, DCL_RULE_LEVEL_MISREAD, database, line->field))
            report_misread_dice(play->check, line);
    }
}

/* The first level at which a list steps against its usual direction, or 0. */
static uint32_t odd_step(const int32_t *values, uint32_t top)
{
    uint32_t rises = 0, falls = 0, first_rise = 0, first_fall = 0;
    for (uint32_t level = 2; level <= top; level++) {
        if (values[level - 1] > values[level - 2] && rises++ == 0)
            first_rise = level;
        if (values[level - 1] < values[level - 2] && falls++ == 0)
            first_fall = level;
    }
    if (rises == falls)
        return first_rise > first_fall ? first_rise : first_fall;
    return rises > falls ? first_fall : first_rise;
}

static void check_skill_lists(dcl_play_check *play, const dcl_play_baseclass *baseclass)
{
    dcl_check *check = play->check;
    const dcl_profile *profile = &baseclass->profile;
    DCL_EACH_VALUE (line, dcl_stored_values(&profile->stored, DCL_USE_SKILL_BY_LEVEL)) {
        bool is_own = dcl_text_equal(line->source, profile->record->name);
        uint32_t level = is_own ? odd_step(line->numbers, baseclass->sure_top) : 0;
        if (level == 0 || !dcl_play_claim(play, DCL_RULE_LEVEL_DIP, profile->database, line->field))
            continue;
        dcl_report(check, DCL_RULE_LEVEL_DIP, levels_place(check, line->field, level - 1, level),
                   "the list for `%s` goes from %d at level %u to %d at level %u, against its "
                   "other steps, so some training makes a character worse\nlook for a digit too "
                   "many or too few, or a lost comma",
                   dcl_show(check, line->name), (int)line->numbers[level - 2], level - 1,
                   (int)line->numbers[level - 1], level);
    }
}

void dcl_check_levels(dcl_play_check *play, const dcl_play_baseclass *baseclass)
{
    check_experience(play, baseclass);
    check_missing_tables(play, baseclass);
    check_thac0(play, baseclass);
    check_hit_dice(play, baseclass);
    check_skill_lists(play, baseclass);
}
