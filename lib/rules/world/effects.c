/* Effects that do something other than what they say. */
#include "rules/world/world.h"

#define HOLDS(condition) DCL_HOLDS(spell, condition)
#define NUMBER(use) dcl_number(spell, DCL_USE_##use)
#define MISREAD(...) dcl_world_report(spell, DCL_RULE_EFFECT_MISREAD, effect->field, __VA_ARGS__)

/* What is worked out once for all the effects of a spell. */
typedef struct {
    dcl_world_record *spell;
    bool is_idle, has_modify_script, has_cumulative_fix;
} effect_check;

static bool is_applied(effect_check *with)
{
    dcl_reading(with->spell, DCL_USE_EFFECT_SCRIPT);
    return !with->is_idle;
}

static bool is_applied_for_a_time(effect_check *with)
{
    dcl_world_record *spell = with->spell;
    return dcl_is_lasting(spell) && is_applied(with) && !dcl_is_cloud(spell);
}

/* As it is written. An old key has dice alone. */
static dcl_text term_of(const dcl_world_record *spell, const dcl_stored_value *effect, size_t term)
{
    if (dcl_field_key(spell->database, effect->field)->attribute)
        return DCL_TEXT("");
    return dcl_text_trim(dcl_field_parts(spell->database, effect->field).terms[term]);
}

static bool may_be_modified(effect_check *with, const dcl_stored_value *effect)
{
    dcl_world_record *spell = with->spell;
    return with->has_modify_script || term_of(spell, effect, DCL_EFFECT_ACTIVATE).length > 0 ||
           effect->words[2].length > 0;
}

/* Dice that take away what these give; NULL unless they plainly give something. */
static const char *negation_of(dcl_check *check, dcl_text dice)
{
    char first = dcl_text_at(dice, 0);
    if (first < '1' || first > '9' || dcl_text_has(dice, '-'))
        return NULL;
    dcl_text rest = dice;
    dcl_take_run_of(&rest, DCL_DIGITS "dD");
    return dcl_phrase(check, rest.length ? "-(%.*s)" : "-%.*s", (int)dice.length, dice.bytes);
}

static void report_old_damage(dcl_world_record *spell, const dcl_stored_value *effect)
{
    dcl_check *check = spell->check;
    const char *loss = negation_of(check, effect->words[1]);
    const char *line = dcl_phrase(check, "spell effect = $CHAR_HITPOINTS,%s,delta,target,yes",
                                  loss ? loss : "-1d6");
    dcl_finding *finding =
        MISREAD("`damage` is an effect on the target's damage bonus, so this spell hurts nobody\n"
                "write an effect like " DCL_DETAIL("`%s`"),
                dcl_show(check, dcl_text_of(line)));
    if (loss && effect->field->fault == DCL_FAULT_NONE && !effect->field->has_escapes)
        dcl_offer_text(check, finding, dcl_database_line(spell->database, effect->field->line),
                       line);
}

static void check_healing(effect_check *with, const dcl_stored_value *effect)
{
    dcl_world_record *spell = with->spell;
    const char *negated = negation_of(spell->check, effect->words[1]);
    if (!HOLDS(negated && effect->numbers[DCL_UNIT] == DCL_DELTA &&
               dcl_line_of(spell, DCL_USE_TARGETS_FRIEND) && !NUMBER(TARGETS_FRIEND) &&
               NUMBER(TARGETS_ENEMY) && is_applied(with) && !may_be_modified(with, effect)))
        return;
    dcl_finding *finding =
        MISREAD("this spell is only for enemies, and it adds to their hit points, so it heals "
                "them\nto hurt them, write `%s`",
                dcl_show(spell->check, dcl_text_of(negated)));
    if (effect->field->fault == DCL_FAULT_NONE && !effect->field->has_escapes)
        dcl_offer_text(spell->check, finding,
                       dcl_field_place(spell->database, effect->field,
                                       term_of(spell, effect, DCL_EFFECT_DICE)),
                       negated);
}

static void check_words(effect_check *with, const dcl_stored_value *effect)
{
    dcl_world_record *spell = with->spell;
    if (effect->numbers[DCL_IS_FOR_CASTER])
        MISREAD("the engine ignores whom an effect is for, so this one lands on the target alone\n"
                "to change anyone else, use a script such as the `begin script`");
    if (HOLDS(effect->numbers[DCL_UNIT] != DCL_REMOVE && dcl_is_lasting(spell) &&
              NUMBER(CUMULATIVE) &&
              dcl_text_equal_any_case(dcl_text_squeeze(spell->check->scratch,
                                                       term_of(spell, effect, DCL_EFFECT_ADDS_UP)),
                                      DCL_TEXT("no")))) {
        dcl_finding *finding =
            MISREAD("the editor reads this effect's `no` as `yes`, so each casting adds to the "
                    "last\nwrite `cumulative = no` for the whole spell");
        /* One fix mends all of its effects. */
        if (!with->has_cumulative_fix)
            dcl_offer_value(spell, finding, DCL_USE_CUMULATIVE, "no");
        with->has_cumulative_fix |= finding != NULL;
    }
}

static void check_duration(effect_check *with, dcl_attribute_sort sort)
{
    dcl_world_record *spell = with->spell;
    if (HOLDS(sort >= DCL_ATTRIBUTE_KEPT && !dcl_is_lasting(spell) && is_applied(with) &&
              dcl_word(spell, DCL_USE_DURATION).length > 0 &&
              !dcl_is_plain_nothing(dcl_word(spell, DCL_USE_DURATION))))
        dcl_world_report(spell, DCL_RULE_SPELL_MISREAD,
                         dcl_either_line(spell, DCL_USE_DURATION_UNITS, DCL_USE_DURATION),
                         "this spell counts as `instantaneous`, so its duration is ignored and "
                         "%s\nwrite `duration units = rounds`, or `hours` or `days`",
                         sort == DCL_ATTRIBUTE_KEPT ? "its change never wears off"
                                                    : "the ability score never changes");
}

static void check_effect(effect_check *with, const dcl_stored_value *effect)
{
    dcl_world_record *spell = with->spell;
    dcl_attribute_sort sort = dcl_attribute_sort_of(effect->name);
    dcl_effect_unit unit = (dcl_effect_unit)effect->numbers[DCL_UNIT];
    bool is_old = dcl_field_key(spell->database, effect->field)->attribute != NULL;
    check_words(with, effect);
    if (HOLDS(sort == DCL_ATTRIBUTE_ABILITY && (unit == DCL_PERCENT || unit == DCL_ABSOLUTE) &&
              is_applied_for_a_time(with)))
        MISREAD("the engine adds a lasting effect's number to an ability whatever its unit, so "
                "`absolute` 19 gives +19\nuse `delta`, with the change that you want");
    if (sort == DCL_ATTRIBUTE_HIT_POINTS && !is_old)
        check_healing(with, effect);
    if (HOLDS(is_old && sort == DCL_ATTRIBUTE_CANNOT_LAST && !dcl_is_lasting(spell)))
        report_old_damage(spell, effect);
    if (unit == DCL_REMOVE)
        return;
    check_duration(with, sort);
    if (HOLDS(sort == DCL_ATTRIBUTE_CANNOT_LAST && is_applied_for_a_time(with)))
        dcl_world_report(
            spell, DCL_RULE_SPELL_ERROR_BOX, effect->field,
            "the engine is unfinished for a lasting effect on " DCL_DETAIL(
                "`%s`") ", so the first one "
                        "in a game shows an \"Un-Implemented code\" box\nhave a special ability's "
                        "script make the change",
            dcl_show(spell->check, effect->name));
}

void dcl_check_effects(dcl_world_record *spell)
{
    dcl_stored_list effects = DCL_VALUES(spell, DCL_USE_EFFECT);
    if (effects.count == 0 || spell->record->is_merged)
        return;
    effect_check with = {spell, .is_idle = dcl_spell_is_idle(&spell->stored)};
    DCL_EACH_VALUE (script, DCL_VALUES(spell, DCL_USE_EFFECT_SCRIPT))
        with.has_modify_script |= !dcl_is_activate_script(&spell->stored, script);

    uint32_t next = 0;
    DCL_EACH_FIELD (field, spell->database, spell->record) {
        if (field->use != DCL_USE_EFFECT)
            continue;
        const dcl_stored_value *effect = next < effects.count && effects.items[next].field == field
                                             ? &effects.items[next++]
                                             : NULL;
        if (dcl_is_faulty(spell, field))
            continue;
        if (effect)
            check_effect(&with, effect);
        else if (field->fault == DCL_FAULT_NONE &&
                 !dcl_key_means_none(dcl_field_key(spell->database, field), dcl_field_value(field)))
            dcl_world_report(spell, DCL_RULE_EFFECT_MISREAD, field,
                             "this effect equals an earlier one, so the editor drops it, and "
                             "numbers the later ones one lower\nto have it twice, delete this line "
                             "and double the dice of the first");
    }
}
