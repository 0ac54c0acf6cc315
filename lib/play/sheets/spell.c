#include "model/dice.h"
#include "play/sheets/sheets.h"

#define NUMBER(use) dcl_stored_number(spell, DCL_USE_##use)
#define WORD(use) dcl_stored_word(spell, DCL_USE_##use)
#define SIZE(use) amount(writer, WORD(TARGET_##use))

/* Dice, with their range if that is the same for every caster. */
static const char *amount(dcl_sheet_writer *writer, dcl_text text)
{
    if (text.length == 0)
        return "0";
    dcl_dice dice = dcl_dice_read(writer->scratch, text);
    if (!dice.has_range || !dice.range.exact)
        return DCL_WORDS(writer, "`%s`", DCL_SHOWN(writer, text));
    const char *range = dcl_figure_words(writer, (dcl_figure){dice.range.min, dice.range.max});
    return dice.range.min == dice.range.max
               ? range
               : DCL_WORDS(writer, "%s (%s)", DCL_SHOWN(writer, text), range);
}

static const char *plural(const char *number)
{
    return strcmp(number, "1") == 0 ? "" : "s";
}

static const char *shape_of(dcl_sheet_writer *writer, const dcl_stored_record *spell)
{
    switch ((dcl_targeting)NUMBER(TARGETING)) {
    case DCL_TARGETING_SELF:
        return "the caster";
    case DCL_TARGETING_PARTY:
        return "the party";
    case DCL_TARGETING_BY_COUNT:
        return DCL_WORDS(writer, "%s, chosen", SIZE(QUANTITY));
    case DCL_TARGETING_TOUCH:
        return DCL_WORDS(writer, "%s, by touch", SIZE(QUANTITY));
    case DCL_TARGETING_BY_HIT_DICE:
        return DCL_WORDS(writer, "up to %s hit dice, chosen", SIZE(NUMBER));
    case DCL_TARGETING_CIRCLE:
        return DCL_WORDS(writer, "all in a circle of radius %s", SIZE(RADIUS));
    case DCL_TARGETING_SQUARE:
        return DCL_WORDS(writer, "all in an area of %s by %s", SIZE(WIDTH), SIZE(HEIGHT));
    case DCL_TARGETING_CONE:
        return DCL_WORDS(writer, "all in a cone %s wide and %s long", SIZE(WIDTH), SIZE(LENGTH));
    default:
        return "all along a line";
    }
}

static void write_targets(dcl_sheet_writer *writer, const dcl_stored_record *spell)
{
    static const char *const sides[2][2] = {{"neither friend nor enemy", "enemies only"},
                                            {"friends only", "friend or enemy"}};
    dcl_targeting type = (dcl_targeting)NUMBER(TARGETING);
    bool is_area = type >= DCL_TARGETING_CIRCLE && type <= DCL_TARGETING_CONE;
    bool is_own_side = type == DCL_TARGETING_SELF || type == DCL_TARGETING_PARTY;
    const char *shape = shape_of(writer, spell), *range = SIZE(RANGE);
    const char *side = sides[is_area || NUMBER(TARGETS_FRIEND)][is_area || NUMBER(TARGETS_ENEMY)];
    if (is_own_side)
        dcl_add_row(writer, DCL_ROW_TARGETS, "%s%s", shape,
                    NUMBER(TARGETS_FRIEND)
                        ? ""
                        : ", but nobody if a player casts it, as it may not target a friend");
    else if (type == DCL_TARGETING_TOUCH)
        dcl_add_row(writer, DCL_ROW_TARGETS, "%s; %s", shape, side);
    else if (strcmp(range, "0") == 0)
        dcl_add_row(writer, DCL_ROW_TARGETS, "%s, at any range; %s", shape, side);
    else
        dcl_add_row(writer, DCL_ROW_TARGETS, "%s, within %s square%s; %s", shape, range,
                    plural(range), side);
    if (dcl_spell_picks_nobody(spell) && NUMBER(IN_COMBAT))
        dcl_add_row(writer, DCL_ROW_TARGETS,
                    "with none to choose, the game quits if a player has to aim it in combat");
}

static void write_duration(dcl_sheet_writer *writer, const dcl_stored_record *spell)
{
    /* In the order of the key's words. */
    static const struct {
        const char *unit, *rest;
        bool is_time;
    } units[] = {{0},
                 {"round", " (a round is a minute)", true},
                 {"point", " of damage taken", false},
                 {"hour", "", true},
                 {"day", "", true},
                 {"attack", "", false}};
    int32_t unit = NUMBER(DURATION_UNITS);
    const char *length = amount(writer, WORD(DURATION));
    dcl_dice dice = dcl_dice_read(writer->scratch, WORD(DURATION));
    bool is_nothing = WORD(DURATION).length == 0 || (dice.has_range && dice.range.max < 1);
    if (!dcl_spell_is_lasting(spell))
        dcl_add_row(writer, DCL_ROW_DURATION, "none: it is instantaneous%s",
                    is_nothing ? ""
                               : DCL_WORDS(writer, ", so `duration = %s` is ignored",
                                           DCL_SHOWN(writer, WORD(DURATION))));
    else if (is_nothing && units[unit].is_time)
        dcl_add_row(writer, DCL_ROW_DURATION, "1 minute, which is the least that a spell lasts");
    else
        dcl_add_row(writer, DCL_ROW_DURATION, "%s %s%s%s", length, units[unit].unit, plural(length),
                    units[unit].rest);
}

static void write_saving_throw(dcl_sheet_writer *writer, const dcl_stored_record *spell)
{
    const char *versus = DCL_SHOWN(writer, WORD(SAVE_VERSUS));
    dcl_save_result result = (dcl_save_result)NUMBER(SAVE_RESULT);
    if (result == DCL_SAVE_NONE)
        dcl_add_row(writer, DCL_ROW_SAVING_THROW, "none, and magic resistance does not count");
    else if (result == DCL_SAVE_NEGATES)
        dcl_add_row(writer, DCL_ROW_SAVING_THROW, "versus %s, which negates it", versus);
    else if (result == DCL_SAVE_HALF)
        dcl_add_row(writer, DCL_ROW_SAVING_THROW,
                    "versus %s, but `half damage` halves nothing: by a fault of the game, the "
                    "effects are the same for a target that saves",
                    versus);
    else
        dcl_add_row(writer, DCL_ROW_SAVING_THROW, "none, and magic resistance does not count; %s",
                    WORD(SAVING_SCRIPT).length
                        ? "its `savingThrowScript` has a say in whether it lands"
                        : "it lands only if a d20 is at most the target's armor class minus the "
                          "caster's THAC0, so never with a THAC0 of 10 or worse");
}

static bool is_on(const dcl_stored_value *effect, const char *attribute)
{
    return dcl_text_equal(effect->name, dcl_text_of(attribute));
}

static const char *lasting_outcome(const dcl_stored_value *effect, dcl_attribute_sort sort)
{
    if (sort == DCL_ATTRIBUTE_CANNOT_LAST)
        return "; the game cannot make that last, and shows an error box";
    if (sort == DCL_ATTRIBUTE_MARKER)
        return "";
    if (effect->numbers[DCL_UNIT] != DCL_DELTA)
        return "; as the spell lasts, the game adds that number, whatever its unit";
    if (is_on(effect, "$CHAR_AC"))
        return " while it lasts; by a fault of the game it counts twice, until an item is readied";
    if (sort == DCL_ATTRIBUTE_HIT_POINTS)
        return " while it lasts; by a fault of the game it counts twice";
    if (is_on(effect, "$CHAR_THAC0"))
        return " while it lasts; by a fault of the game it shows twice, but counts once in an "
               "attack";
    return " while it lasts";
}

static const char *instant_outcome(const dcl_stored_value *effect, dcl_attribute_sort sort)
{
    static const char *const fatal[] = {"$CHAR_DETECTTRAPS", "$CHAR_DETECTINVISIBLE",
                                        "$CHAR_ALLOWPLAYERCONTROL", "$CHAR_MIRRORIMAGE", NULL};
    if (dcl_text_among(effect->name, fatal, false))
        return "; the game quits when that is applied instantaneously";
    if (sort >= DCL_ATTRIBUTE_STRENGTH_PERCENT || is_on(effect, "$CHAR_DAMAGEBONUS"))
        return "; applied instantaneously, that changes nothing";
    return sort == DCL_ATTRIBUTE_KEPT ? ", for good" : "";
}

/* `scripts` are the effect's own. */
static void write_effect(dcl_sheet_writer *writer, const dcl_stored_record *spell,
                         const dcl_stored_value *effect, dcl_stored_list scripts)
{
    dcl_attribute_sort sort = dcl_attribute_sort_of(effect->name);
    dcl_effect_unit unit = (dcl_effect_unit)effect->numbers[DCL_UNIT];
    const char *what = sort == DCL_ATTRIBUTE_HIT_POINTS ? "hit points"
                       : is_on(effect, "$CHAR_AC")      ? "armor class"
                                                        : DCL_SHOWN(writer, effect->name);
    const char *number = amount(writer, effect->words[1]);
    const char *change = unit == DCL_REMOVE ? DCL_WORDS(writer, "removes effects on %s", what)
                         : unit == DCL_ABSOLUTE
                             ? DCL_WORDS(writer, "sets %s to %s", what, number)
                             : DCL_WORDS(writer, "changes %s by %s%s", what, number,
                                         unit == DCL_PERCENT ? " percent" : "");
    const char *outcome = "", *condition = "";
    if (sort == DCL_ATTRIBUTE_UNKNOWN)
        outcome = "; the game has no such attribute, so nothing happens";
    else if (unit != DCL_REMOVE)
        outcome = dcl_spell_is_lasting(spell) && !dcl_spell_is_cloud(spell)
                      ? lasting_outcome(effect, sort)
                      : instant_outcome(effect, sort);
    DCL_EACH_VALUE (script, scripts) {
        if (dcl_is_idle_script(spell, script)) {
            dcl_add_row(writer, DCL_ROW_EFFECT,
                        "only runs its activate script, which returns nothing, so it never %s",
                        change);
            return;
        }
        condition = scripts.count > 1
                        ? "if its activate script allows, and before its modify script: "
                    : dcl_is_activate_script(spell, script) ? "if its activate script allows: "
                                                            : "before its modify script: ";
    }
    dcl_add_row(writer, DCL_ROW_EFFECT, "%s%s%s", condition, change, outcome);
}

static void write_effects(dcl_sheet_writer *writer, const dcl_stored_record *spell)
{
    dcl_stored_list effects = dcl_stored_values(spell, DCL_USE_EFFECT);
    dcl_stored_list scripts = dcl_stored_values(spell, DCL_USE_EFFECT_SCRIPT);
    for (uint32_t i = 0, next = 0; i < effects.count; i++) {
        dcl_stored_list own = {0};
        for (; next < scripts.count && scripts.items[next].level == i + 1; next++)
            own = (dcl_stored_list){own.count ? own.items : &scripts.items[next], own.count + 1};
        write_effect(writer, spell, &effects.items[i], own);
    }
    if (effects.count == 0)
        dcl_add_row(writer, DCL_ROW_EFFECT, "none but what its scripts and special abilities do");
}

void dcl_write_spell(dcl_sheet_writer *writer, const dcl_file_record *record)
{
    static const char *const places[2][2] = {{"from no cast menu", "in camp only"},
                                             {"in combat only", "in combat and in camp"}};
    dcl_stored_record stored = dcl_sheet_import(writer, DCL_KIND_SPELL, record), *spell = &stored;
    dcl_add_figure(writer, DCL_ROW_SPELL_LEVEL, DCL_EXACTLY(NUMBER(SPELL_LEVEL)),
                   WORD(SCHOOL).length
                       ? DCL_WORDS(writer, ", in the school `%s`", DCL_SHOWN(writer, WORD(SCHOOL)))
                       : ", in no school");
    dcl_write_learners(writer, spell);
    dcl_add_row(writer, DCL_ROW_CAST, "%s", places[NUMBER(IN_COMBAT) != 0][NUMBER(IN_CAMP) != 0]);
    write_targets(writer, spell);
    write_duration(writer, spell);
    write_saving_throw(writer, spell);
    write_effects(writer, spell);
}
