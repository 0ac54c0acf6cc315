/* Which level or ability score a number is for. */
#include "assist/hover.h"

#include "dclint/play.h"
#include "model/stored.h"

static const char *plural(int32_t count)
{
    return count == 1 || count == -1 ? "" : "s";
}

static dcl_text term_at(const dcl_spot *spot, size_t index)
{
    return dcl_text_trim(dcl_field_parts(spot->database, spot->field).terms[index]);
}

static dcl_stored_value value_of(const dcl_spot *spot)
{
    dcl_stored_value value;
    dcl_value_read(spot->arena, spot->key, dcl_field_value(spot->field), &value);
    return value;
}

static dcl_stored_record record_of(const dcl_spot *spot)
{
    return dcl_import_record(spot->arena, dcl_importer_new(spot->arena, spot->database),
                             spot->record);
}

/* What the editor reads for one number of the line's list. False if it gives up before or on it. */
static bool read_number(const dcl_spot *spot, size_t index, int32_t *number)
{
    dcl_text rest = dcl_field_parts(spot->database, spot->field).rest;
    dcl_slot slot = {0};
    for (size_t i = 0; i <= index && !slot.is_bad; i++)
        slot = dcl_slot_take(&rest, slot.value);
    *number = dcl_wrap(slot.value, spot->key->min, spot->key->max);
    return !slot.is_bad;
}

static void say_step(dcl_hover *hover, dcl_text step, size_t number)
{
    dcl_hover_paragraph(hover, "This value is for ");
    dcl_hover_stress(hover, "%.*s %lu", DCL_SPELT(step), (unsigned long)number);
}

static void say_unread(dcl_hover *hover)
{
    dcl_hover_say(hover, ", but the editor gives up on the line without reading it.");
}

/* ---- One number for each level, or for each score ---- */

typedef struct {
    dcl_text step;       /* "level", or an ability */
    const char *heading; /* what the numbers are */
    size_t first_part;
    unsigned length, written, defined;
    bool are_bonuses;
    const int32_t *values;
} series;

static const char *heading_of(const dcl_spot *spot)
{
    if (spot->cursor.bonus)
        return "Hit points for each level";
    if (spot->key->signs)
        return dcl_arena_format(spot->arena, "%.*s (%.*s)", DCL_SPELT(term_at(spot, 0)),
                                DCL_SPELT(term_at(spot, 2)));
    if (spot->key->use == DCL_USE_MOST_SPELL_LEVEL)
        return "Highest spell level";
    if (spot->key->use == DCL_USE_MOST_SPELLS)
        return "Most spells known";
    return spot->key->info.name;
}

static series read_series(const dcl_spot *spot)
{
    const dcl_key *key = spot->key;
    series list = {.step = key->slots == DCL_LEVEL_COUNT ? DCL_TEXT("level") : DCL_TEXT("score"),
                   .heading = heading_of(spot),
                   .first_part = key->shape ? strlen(key->shape) : 0,
                   .length = key->slots,
                   .are_bonuses = spot->cursor.bonus != NULL};
    for (size_t i = 0; i < list.first_part; i++)
        if (dcl_key_term(key, i) == DCL_KIND_ABILITY && term_at(spot, i).length > 0)
            list.step = term_at(spot, i);

    dcl_stored_value value = value_of(spot);
    list.values = value.numbers;
    list.written = value.written;
    list.defined = (unsigned)dcl_value_defined_count(&value);
    return list;
}

static const char *spelt_value(dcl_hover *hover, const series *list, unsigned step)
{
    int32_t value = list->values[step - 1];
    return dcl_arena_format(hover->arena, "%s%ld", list->are_bonuses && value > 0 ? "+" : "",
                            (long)value);
}

static void describe_step(dcl_hover *hover, const series *list, size_t step)
{
    if (step > list->length) {
        dcl_hover_paragraph(hover, "The editor does not read this value: the list ends at ");
        dcl_hover_stress(hover, "%.*s %u", DCL_SPELT(list->step), list->length);
        dcl_hover_say(hover, ".");
        return;
    }
    say_step(hover, list->step, step);
    if (step > list->defined) {
        say_unread(hover);
        return;
    }
    if (list->are_bonuses)
        dcl_hover_say(hover, ": %s hit point%s for each level",
                      spelt_value(hover, list, (unsigned)step), plural(list->values[step - 1]));
    dcl_hover_say(hover, ".");
    if (step == list->written && step < list->defined)
        dcl_hover_say(hover, " As the last, it is repeated up to %u.", list->length);
}

static void add_row(dcl_hover *hover, unsigned first, unsigned last, size_t step, const char *value)
{
    bool is_meant = first <= step && step <= last;
    dcl_hover_start(hover, DCL_HOVER_TABLE_ROW);
    if (last > first)
        dcl_hover_add(hover, is_meant, "%u to %u", first, last);
    else
        dcl_hover_add(hover, is_meant, "%u", first);
    dcl_hover_add(hover, is_meant, "%s", value);
}

/* Steps that give the same share a row, so that the table fits in a hover. */
static void draw_table(dcl_hover *hover, const series *list, size_t step)
{
    dcl_hover_start(hover, DCL_HOVER_TABLE_HEAD);
    dcl_hover_say(hover, "%c%.*s", dcl_to_upper(list->step.bytes[0]),
                  DCL_SPELT(dcl_text_from(list->step, 1)));
    dcl_hover_say(hover, "%s", list->heading);
    for (unsigned first = 1, last = 1; first <= list->defined; first = ++last) {
        while (last < list->defined && list->values[last] == list->values[first - 1])
            last++;
        add_row(hover, first, last, step, spelt_value(hover, list, first));
    }
    if (list->defined < list->length)
        add_row(hover, list->defined + 1, list->length, step, "not read");
}

static void describe_series(dcl_hover *hover, const dcl_spot *spot)
{
    series list = read_series(spot);
    size_t step = spot->part >= list.first_part ? spot->part - list.first_part + 1 : 0;
    if (step > 0)
        describe_step(hover, &list, step);
    if (list.written > 0 && (step > 0 || list.are_bonuses))
        draw_table(hover, &list, step);
}

/* ---- One line for each level, or for each score ---- */

/* Its level is its place among the lines that the editor accepts. */
static void describe_experience(dcl_hover *hover, const dcl_spot *spot)
{
    dcl_stored_record baseclass = record_of(spot);
    size_t level = 1;
    DCL_EACH_VALUE (line, dcl_stored_values(&baseclass, DCL_USE_EXPERIENCE))
        level += line->field < spot->field;
    say_step(hover, DCL_TEXT("level"), level);
    if (spot->field->rejected)
        dcl_hover_say(hover, ", but the editor rejects the line, so the next takes its place.");
    else
        dcl_hover_say(hover, ": the experience needed to reach it.");
}

static void describe_hit_dice(dcl_hover *hover, const dcl_spot *spot)
{
    static const char *const parts[] = {"the level itself", "how many dice are rolled",
                                        "how many sides the dice have", "the bonus to the roll"};
    size_t level = dcl_leading_level(spot->key, dcl_field_value(spot->field));
    if (level == 0 || spot->part >= DCL_COUNT(parts))
        return;
    say_step(hover, DCL_TEXT("level"), level);
    dcl_hover_say(hover, ": %s.", parts[spot->part]);
    int32_t count = 0, sides = 0, bonus = 0;
    if (read_number(spot, 1, &count) && read_number(spot, 2, &sides) &&
        read_number(spot, 3, &bonus))
        dcl_hover_say(hover, " The line gives %ldd%ld%+ld hit points.", (long)count, (long)sides,
                      (long)bonus);
}

static void describe_spell_row(dcl_hover *hover, const dcl_spot *spot)
{
    enum { FIRST_COUNT = 2 };
    size_t level = dcl_leading_level(spot->key, dcl_field_value(spot->field));
    if (level == 0)
        return;
    dcl_text school = term_at(spot, 1);
    int32_t count = 0;
    say_step(hover, DCL_TEXT("level"), level);
    if (spot->part < FIRST_COUNT) {
        dcl_hover_say(hover, ": the line gives its %.*s spells.", DCL_SPELT(school));
    } else if (spot->part >= FIRST_COUNT + DCL_SPELL_LEVEL_COUNT) {
        dcl_hover_say(hover, ", but lies past the last spell level, %d.", DCL_SPELL_LEVEL_COUNT);
    } else if (!read_number(spot, spot->part - FIRST_COUNT, &count)) {
        say_unread(hover);
    } else {
        dcl_hover_say(hover, ": %ld %.*s spell%s of ", (long)count, DCL_SPELT(school),
                      plural(count));
        dcl_hover_stress(hover, "spell level %u", (unsigned)(spot->part - FIRST_COUNT + 1));
        dcl_hover_say(hover, ".");
        if (count != 0 && spot->part + 1 >= FIRST_COUNT + (size_t)value_of(spot).written &&
            spot->part + 1 < FIRST_COUNT + DCL_SPELL_LEVEL_COUNT)
            dcl_hover_say(hover, " As the last, it is repeated for the higher spell levels.");
    }
}

static void describe_bonus_spells(dcl_hover *hover, const dcl_spot *spot)
{
    size_t score = dcl_leading_level(spot->key, dcl_field_value(spot->field));
    if (score == 0)
        return;
    dcl_stored_record baseclass = record_of(spot);
    dcl_text ability = dcl_stored_word(&baseclass, DCL_USE_BONUS_SPELL_ABILITY);
    say_step(hover, ability.length > 0 ? ability : DCL_TEXT("score"), score);

    size_t pair = spot->part - (spot->part % 2 == 0);
    int32_t count = 0, spell_level = 0;
    if (spot->part == 0) {
        dcl_hover_say(hover, " and above: the score that earns this line's extra spells.");
    } else if (read_number(spot, pair, &count) && read_number(spot, pair + 1, &spell_level)) {
        dcl_hover_say(hover, " and above: %ld extra spell%s of ", (long)count, plural(count));
        dcl_hover_stress(hover, "spell level %ld", (long)spell_level);
        dcl_hover_say(hover, ".");
    } else {
        say_unread(hover);
    }
}

void dcl_hover_numbers(dcl_hover *hover, const dcl_spot *spot)
{
    const dcl_key *key = spot->key;
    if (spot->field->length == 0)
        return;
    if (key->type == DCL_VALUE_HIT_DICE)
        describe_hit_dice(hover, spot);
    else if (key->type == DCL_VALUE_SPELL_LEVELS)
        describe_spell_row(hover, spot);
    else if (key->type == DCL_VALUE_BONUS_SPELLS)
        describe_bonus_spells(hover, spot);
    else if (key->slots == DCL_LEVEL_COUNT || key->slots == DCL_SCORE_COUNT)
        describe_series(hover, spot);
    else if (key->use == DCL_USE_EXPERIENCE)
        describe_experience(hover, spot);
}
