/* What the game makes of a stored item or spell. who_can_use.h says who gets to use them. */
#pragma once

#include "model/stored.h"

/* Each of these is the stored number of a key, in the order of its words. */
typedef enum {
    DCL_NOT_WEAPON,
    DCL_WEAPON_BLUNT,
    DCL_WEAPON_CUTTING,
    DCL_WEAPON_HELD_OR_THROWN,
    DCL_WEAPON_SLING,
    DCL_WEAPON_BOW,
    DCL_WEAPON_CROSSBOW,
    DCL_WEAPON_THROWN,
    DCL_WEAPON_AMMO,
    DCL_WEAPON_SPELL_CASTER,
    DCL_WEAPON_SPELL_LIKE
} dcl_weapon_type;

typedef enum {
    DCL_TARGETING_SELF,
    DCL_TARGETING_BY_COUNT,
    DCL_TARGETING_PARTY,
    DCL_TARGETING_TOUCH,
    DCL_TARGETING_CIRCLE,
    DCL_TARGETING_LINE_START,
    DCL_TARGETING_LINE_END,
    DCL_TARGETING_SQUARE,
    DCL_TARGETING_CONE,
    DCL_TARGETING_BY_HIT_DICE
} dcl_targeting;

typedef enum { DCL_SAVE_NONE, DCL_SAVE_NEGATES, DCL_SAVE_HALF, DCL_SAVE_THAC0 } dcl_save_result;

typedef enum { DCL_DELTA, DCL_PERCENT, DCL_ABSOLUTE, DCL_REMOVE } dcl_effect_unit;

static inline bool dcl_is_melee(dcl_weapon_type type)
{
    return type >= DCL_WEAPON_BLUNT && type <= DCL_WEAPON_HELD_OR_THROWN;
}

static inline bool dcl_is_launcher(dcl_weapon_type type)
{
    return type == DCL_WEAPON_BOW || type == DCL_WEAPON_CROSSBOW;
}

/* These cannot attack a neighbour. */
static inline bool dcl_is_missile(dcl_weapon_type type)
{
    return type >= DCL_WEAPON_SLING && type <= DCL_WEAPON_THROWN;
}

static inline bool dcl_is_spell_weapon(dcl_weapon_type type)
{
    return type >= DCL_WEAPON_SPELL_CASTER;
}

static inline bool dcl_spell_is_lasting(const dcl_stored_record *spell)
{
    return dcl_stored_number(spell, DCL_USE_DURATION_UNITS) != 0;
}

/* A lingering square, whose effects are as if instantaneous on those who stand in it. */
static inline bool dcl_spell_is_cloud(const dcl_stored_record *spell)
{
    return dcl_stored_number(spell, DCL_USE_TARGETING) == DCL_TARGETING_SQUARE &&
           dcl_stored_number(spell, DCL_USE_LINGERS);
}

/* Whether it picks a number of targets or of hit dice that is nothing, which makes the game quit.
 */
bool dcl_spell_picks_nobody(const dcl_stored_record *spell);

/* An activate script returns nothing: its effect is there only to run it, and is never applied. */
bool dcl_spell_is_idle(const dcl_stored_record *spell);

/* Whether one of a spell's DCL_USE_EFFECT_SCRIPT values is an activate script. */
bool dcl_is_activate_script(const dcl_stored_record *spell, const dcl_stored_value *script);

/* Whether it is one that returns nothing. */
bool dcl_is_idle_script(const dcl_stored_record *spell, const dcl_stored_value *script);

/* How the game treats an effect on an attribute. Each sort from the third on can last. */
typedef enum {
    DCL_ATTRIBUTE_UNKNOWN,
    DCL_ATTRIBUTE_CANNOT_LAST, /* a lasting effect shows an error box */
    DCL_ATTRIBUTE_HIT_POINTS,
    DCL_ATTRIBUTE_MARKER,           /* for scripts alone */
    DCL_ATTRIBUTE_KEPT,             /* an instantaneous change is for good */
    DCL_ATTRIBUTE_STRENGTH_PERCENT, /* here and in the next, it is lost */
    DCL_ATTRIBUTE_ABILITY
} dcl_attribute_sort;

dcl_attribute_sort dcl_attribute_sort_of(dcl_text attribute);
