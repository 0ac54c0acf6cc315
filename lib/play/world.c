#include "play/world.h"

#include "model/number.h"

bool dcl_spell_picks_nobody(const dcl_stored_record *spell)
{
    dcl_targeting type = (dcl_targeting)dcl_stored_number(spell, DCL_USE_TARGETING);
    bool by_dice = type == DCL_TARGETING_BY_HIT_DICE;
    if (!by_dice && type != DCL_TARGETING_BY_COUNT && type != DCL_TARGETING_TOUCH)
        return false;
    dcl_text count =
        dcl_stored_word(spell, by_dice ? DCL_USE_TARGET_NUMBER : DCL_USE_TARGET_QUANTITY);
    int32_t number = count.length == 0            ? 0
                     : dcl_is_plain_number(count) ? dcl_leading_integer(count, 0)
                                                  : 1;
    /* A negative number of hit dice wraps round, and passes. */
    return by_dice ? number == 0 : number <= 0;
}

bool dcl_is_activate_script(const dcl_stored_record *spell, const dcl_stored_value *script)
{
    return script->key == &spell->index->table->keys[spell->index->of_use[DCL_USE_EFFECT_SCRIPT]];
}

bool dcl_is_idle_script(const dcl_stored_record *spell, const dcl_stored_value *script)
{
    return dcl_is_activate_script(spell, script) &&
           dcl_text_search(script->name, DCL_TEXT("$RETURN")) == script->name.length;
}

bool dcl_spell_is_idle(const dcl_stored_record *spell)
{
    DCL_EACH_VALUE (script, dcl_stored_values(spell, DCL_USE_EFFECT_SCRIPT))
        if (dcl_is_idle_script(spell, script))
            return true;
    return false;
}

dcl_attribute_sort dcl_attribute_sort_of(dcl_text attribute)
{
    static const char *const abilities[] = {"STR", "INT", "WIS", "DEX", "CON", "CHA", NULL};
    static const char *const kept[] = {"AC",     "THAC0",       "AGE",    "MAXAGE",
                                       "MAXENC", "MAGICRESIST", "MORALE", NULL};
    dcl_text prefix = DCL_TEXT("$CHAR_");
    dcl_text name =
        dcl_text_starts(attribute, prefix) ? dcl_text_from(attribute, prefix.length) : prefix;
    if (dcl_text_equal(name, DCL_TEXT("HITPOINTS")))
        return DCL_ATTRIBUTE_HIT_POINTS;
    if (dcl_text_equal(name, DCL_TEXT("DETECTMAGIC")))
        return DCL_ATTRIBUTE_MARKER;
    if (dcl_text_equal(name, DCL_TEXT("STRMOD")))
        return DCL_ATTRIBUTE_STRENGTH_PERCENT;
    if (dcl_text_among(name, kept, false))
        return DCL_ATTRIBUTE_KEPT;
    if (dcl_text_among(name, abilities, false))
        return DCL_ATTRIBUTE_ABILITY;
    return dcl_text_among(attribute, dcl_effect_words(DCL_EFFECT_ATTRIBUTE), false)
               ? DCL_ATTRIBUTE_CANNOT_LAST
               : DCL_ATTRIBUTE_UNKNOWN;
}
