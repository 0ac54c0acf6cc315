/* Numbers that the game takes as they are written, and that nobody can have meant. */
#include "rules/play/play.h"

#include <stdlib.h>

#include "play/skill_names.h"

enum { HIGHEST_ROLL = 20 };

static bool claim(dcl_play_check *play, const dcl_stored_value *line)
{
    return line->field &&
           dcl_play_claim(play, DCL_RULE_UNLIKELY_NUMBER, play->check->database, line->field);
}

/* Whether the last of three would follow from the others, were it a digit shorter. */
static bool has_digit_too_many(int64_t first, int64_t second, int64_t last)
{
    int64_t step = llabs(second - first), gain = llabs(last) / 10 - llabs(second);
    return second != 0 && (second < 0) == (last < 0) && gain >= 0 && gain <= 3 * step + 1;
}

static void report_long_number(dcl_check *check, const dcl_field *field, uint32_t index,
                               int32_t before, int32_t last)
{
    dcl_report(check, DCL_RULE_UNLIKELY_NUMBER,
               dcl_field_number_place(check->database, field, index),
               "the table leaps from %d to %d at its end, and the game uses that as it stands\n"
               "look for a digit too many; %d would fit",
               (int)before, (int)last, (int)last / 10);
}

/* `length` is how many of the list's numbers count. */
static void check_list_end(dcl_play_check *play, const dcl_stored_value *line, uint32_t length)
{
    length = length < line->written ? length : line->written;
    if (length < 3 || dcl_engine_skill_index(line->name) == DCL_SKILL_CAP)
        return;
    const int32_t *end = line->numbers + length - 3;
    bool changes_nothing = dcl_value_sign(line) == '%' && end[2] == 100;
    if (!changes_nothing && has_digit_too_many(end[0], end[1], end[2]) && claim(play, line))
        report_long_number(play->check, line->field, length - 1, end[1], end[2]);
}

/* For a table that has a line for each level, in which the number stands at `written_at`. */
static void check_column_end(dcl_play_check *play, const dcl_stored_value *const lines[3],
                             uint32_t number, uint32_t written_at)
{
    if (lines[0] && lines[1] && lines[2] &&
        has_digit_too_many(lines[0]->numbers[number], lines[1]->numbers[number],
                           lines[2]->numbers[number]) &&
        claim(play, lines[2]))
        report_long_number(play->check, lines[2]->field, written_at, lines[1]->numbers[number],
                           lines[2]->numbers[number]);
}

static void check_last_spell_row(dcl_play_check *play, const dcl_stored_school *school,
                                 uint32_t top)
{
    if (school->rows.count < 3)
        return;
    const dcl_stored_value *const *rows = school->rows.items + school->rows.count - 3;
    for (uint32_t i = 0; i < rows[2]->written && i < DCL_SPELL_LEVEL_COUNT; i++)
        if (rows[2]->level == top && rows[1]->level == top - 1)
            check_column_end(play, rows, i, i);
}

static void check_table_ends(dcl_play_check *play, const dcl_play_baseclass *baseclass)
{
    dcl_stored_list experience = dcl_stored_values(&baseclass->profile.stored, DCL_USE_EXPERIENCE);
    if (experience.count >= 3) {
        const dcl_stored_value *end = experience.items + experience.count - 3;
        check_column_end(play, (const dcl_stored_value *[]){end, end + 1, end + 2}, 0, 0);
    }
    uint32_t top = baseclass->sure_top;
    if (top < 3)
        return;
    for (uint32_t i = 0; i < baseclass->profile.stored.school_count; i++)
        check_last_spell_row(play, &baseclass->profile.stored.schools[i], top);
    const dcl_stored_value *dice[] = {dcl_hit_dice_at(baseclass, top - 2),
                                      dcl_hit_dice_at(baseclass, top - 1),
                                      dcl_hit_dice_at(baseclass, top)};
    for (uint32_t number = DCL_DICE_COUNT; number <= DCL_DICE_BONUS; number++)
        check_column_end(play, dice, number, number + 1);
}

static void check_swapped_dice(dcl_play_check *play, const dcl_stored_value *line)
{
    dcl_check *check = play->check;
    int count = (int)line->numbers[DCL_DICE_COUNT], sides = (int)line->numbers[DCL_DICE_SIDES];
    bool is_a_die = (count >= 4 && count <= 12 && count % 2 == 0) || count == 20;
    if (!is_a_die || sides < 1 || sides > 2 || !claim(play, line))
        return;
    dcl_location place = dcl_field_number_place(check->database, line->field, 1);
    place.span.end = dcl_field_number_place(check->database, line->field, 2).span.end;
    const char *swapped = dcl_phrase(check, "%d,%d", sides, count);
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_UNLIKELY_NUMBER, place,
                   "the number of dice comes before their sides, so this level rolls %dd%d\nfor "
                   "%dd%d, write `%s`",
                   count, sides, sides, count, swapped);
    dcl_offer_text(check, finding, place, swapped);
}

static void check_worsening_save(dcl_play_check *play, const dcl_stored_value *line, uint32_t top)
{
    dcl_check *check = play->check;
    int64_t direction = dcl_value_sign(line) == '-' ? -1 : 1;
    for (uint32_t i = 1; i < top; i++)
        if (direction * line->numbers[i] < direction * line->numbers[i - 1])
            return;
    if (top < 2 || line->numbers[top - 1] == line->numbers[0] || !claim(play, line))
        return;
    bool has_wrong_sign = dcl_value_sign(line) == '+' && line->numbers[0] >= 0;
    dcl_location place = dcl_field_place(check->database, line->field, line->sign);
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_UNLIKELY_NUMBER, place,
        "a character must roll at least `%s` to save, so this list makes training worse for it\n%s",
        dcl_show(check, line->name),
        has_wrong_sign ? "write `-` for the `+`" : "make the number to roll fall as levels rise");
    if (has_wrong_sign)
        dcl_offer_text(check, finding, place, "-");
}

/* The lowest that the record's own lines can make a skill. It errs on the low side. */
static int64_t lowest_of(const dcl_value_pointers *adjustments, const dcl_stored_value *base)
{
    int64_t lowest = base->numbers[0];
    for (uint32_t i = 0; i < adjustments->count && lowest > HIGHEST_ROLL; i++) {
        const dcl_stored_value *line = adjustments->items[i];
        if (!dcl_text_equal(line->name, base->name))
            continue;
        char sign = dcl_value_sign(line);
        if (sign != '+' && sign != '-')
            return 0;
        int64_t gain = 0;
        for (uint32_t n = 0; n < line->number_count; n++) {
            int64_t change = sign == '-' ? line->numbers[n] : -(int64_t)line->numbers[n];
            gain = change > gain ? change : gain;
        }
        lowest -= gain;
    }
    return lowest;
}

void dcl_check_likely_skills(dcl_play_check *play, const dcl_profile *profile)
{
    dcl_check *check = play->check;
    DCL_EACH_VALUE (base, dcl_stored_values(&profile->stored, DCL_USE_SKILL)) {
        if (base->numbers[0] <= HIGHEST_ROLL ||
            dcl_engine_skill_index(base->name) >= DCL_SAVE_COUNT)
            continue;
        dcl_value_pointers adjustments = dcl_stored_adjustments(check->scratch, &profile->stored);
        if (lowest_of(&adjustments, base) > HIGHEST_ROLL && claim(play, base))
            dcl_report(check, DCL_RULE_UNLIKELY_NUMBER,
                       dcl_field_number_place(check->database, base->field, 0),
                       "no d20 reaches %d, so without a bonus this saving throw always fails\n"
                       "write the number to roll, from 1 to 20; lower is better",
                       (int)base->numbers[0]);
    }
    DCL_EACH_VALUE (line, dcl_stored_values(&profile->stored, DCL_USE_SKILL_BY_SCORE))
        check_list_end(play, line, DCL_SCORE_COUNT);
}

static void check_bonus_spells(dcl_play_check *play, const dcl_profile *profile)
{
    dcl_stored_list lines = dcl_stored_values(&profile->stored, DCL_USE_BONUS_SPELLS);
    if (lines.count > 0 &&
        dcl_stored_word(&profile->stored, DCL_USE_BONUS_SPELL_ABILITY).length == 0 &&
        !dcl_file_record_attempts(profile->database, profile->record,
                                  DCL_USE_BONUS_SPELL_ABILITY) &&
        claim(play, lines.items))
        dcl_report(
            play->check, DCL_RULE_UNLIKELY_NUMBER,
            dcl_field_key_location(profile->database, lines.items->field),
            "`%s` has no `SpellBonusAbility`, so nobody ever gets its bonus spells\nname the "
            "ability whose score earns them, as in `SpellBonusAbility = Wisdom`",
            DCL_OWN_NAME);
}

void dcl_check_likely_levels(dcl_play_check *play, const dcl_play_baseclass *baseclass)
{
    const dcl_profile *profile = &baseclass->profile;
    DCL_EACH_VALUE (line, dcl_stored_values(&profile->stored, DCL_USE_HIT_DICE))
        if (line->level <= baseclass->sure_top)
            check_swapped_dice(play, line);
    DCL_EACH_VALUE (line, dcl_stored_values(&profile->stored, DCL_USE_SKILL_BY_LEVEL)) {
        if (!dcl_text_equal(line->source, profile->record->name))
            continue;
        if (dcl_engine_skill_index(line->name) < DCL_SAVE_COUNT)
            check_worsening_save(play, line, baseclass->sure_top);
        check_list_end(play, line, baseclass->sure_top);
    }
    check_table_ends(play, baseclass);
    check_bonus_spells(play, profile);
}

void dcl_check_likely_bonuses(dcl_check *check, const dcl_class *class)
{
    for (uint32_t i = 0; i < class->bonus_count; i++) {
        const dcl_bonus_line *line = &class->bonuses[i];
        const int8_t *end = line->bonus.values + DCL_SCORE_COUNT - 3;
        if (has_digit_too_many(end[0], end[1], end[2]) && line->field->fault == DCL_FAULT_NONE &&
            line->written == DCL_SCORE_COUNT)
            report_long_number(check, line->field, DCL_SCORE_COUNT - 1, end[1], end[2]);
    }
}
