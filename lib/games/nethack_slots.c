/* The layout of an entry, and the families of constants that fill it. */
#include "nethack.h"

#define SIGNED_BYTE .min = INT8_MIN, .max = INT8_MAX
#define BYTE .max = UINT8_MAX
#define WORD .max = UINT16_MAX

static const nethack_slot monster_slots[] = {
    {"name", "name", .family = FAMILY_NONE},
    {"class", "class", .family = FAMILY_CLASS},
    {"levels", "level and speed", .family = FAMILY_LVL},
    {"generation", "generation flags", .family = FAMILY_GENERATION},
    {"attacks", "attack list", .family = FAMILY_A},
    {"sizes", "weight and size", .family = FAMILY_SIZ},
    {"resistances", "resistances", .family = FAMILY_RESISTANCE},
    {"resistances_conferred", "resistances conferred", .family = FAMILY_RESISTANCE},
    {"flags_1", "first flags", .family = FAMILY_FLAGS_1},
    {"flags_2", "second flags", .family = FAMILY_FLAGS_2},
    {"flags_3", "third flags", .family = FAMILY_FLAGS_3},
    {"difficulty", "difficulty", BYTE, .is_optional = true},
    {"colour", "colour", .family = FAMILY_COLOUR},
};

static const nethack_slot level_slots[] = {
    {"level", "level", SIGNED_BYTE},
    {"speed", "speed", SIGNED_BYTE},
    {"armour_class", "armour class", SIGNED_BYTE},
    {"magic_resistance", "magic resistance", SIGNED_BYTE},
    {"alignment", "alignment", FAMILY_ALIGNMENT, SIGNED_BYTE},
};

static const nethack_slot attack_list_slots[] = {
    {NULL, "first attack", .family = FAMILY_ATTK}, {NULL, "second attack", .family = FAMILY_ATTK},
    {NULL, "third attack", .family = FAMILY_ATTK}, {NULL, "fourth attack", .family = FAMILY_ATTK},
    {NULL, "fifth attack", .family = FAMILY_ATTK}, {NULL, "sixth attack", .family = FAMILY_ATTK},
};

static const nethack_slot attack_slots[] = {
    {"type", "attack type", FAMILY_ATTACK, BYTE},
    {"damage", "damage type", FAMILY_DAMAGE, BYTE},
    {"dice", "number of dice", BYTE},
    {"sides", "number of sides", BYTE},
};

static const nethack_slot size_slots[] = {
    {"weight", "weight", FAMILY_WEIGHT, WORD},
    {"nutrition", "nutrition", WORD},
    {"extension_length", "extension length", .is_optional = true},
    {"sound", "sound", .family = FAMILY_SOUND},
    {"size", "size", .family = FAMILY_SIZE},
};

static const nethack_macro macros[] = {
    {"MON", FAMILY_MON, monster_slots, DCL_COUNT(monster_slots) - 1, DCL_COUNT(monster_slots)},
    {"LVL", FAMILY_LVL, level_slots, DCL_COUNT(level_slots), DCL_COUNT(level_slots)},
    {"A", FAMILY_A, attack_list_slots, DCL_COUNT(attack_list_slots), DCL_COUNT(attack_list_slots)},
    {"ATTK", FAMILY_ATTK, attack_slots, DCL_COUNT(attack_slots), DCL_COUNT(attack_slots)},
    {"SIZ", FAMILY_SIZ, size_slots, DCL_COUNT(size_slots) - 1, DCL_COUNT(size_slots)},
};

static const struct {
    const char *form, *home;
    const char *prefixes[5]; /* ended by NULL */
} families[] = {
    [FAMILY_NONE] = {"a plain value", "", {NULL}},
    [FAMILY_MON] = {"`MON(...)`", "the list of monsters", {NULL}},
    [FAMILY_LVL] = {"`LVL(...)`", "the place after the class", {NULL}},
    [FAMILY_A] = {"`A(...)`", "the place after the generation flags", {NULL}},
    [FAMILY_ATTK] = {"`ATTK(...)` or `NO_ATTK`", "the list in `A(...)`", {NULL}},
    [FAMILY_SIZ] = {"`SIZ(...)`", "the place after the attack list", {NULL}},
    [FAMILY_CLASS] = {"an `S_` name", "the class", {"S_"}},
    [FAMILY_ALIGNMENT] = {"a number",
                          "the alignment",
                          {"A_NONE", "A_CHAOTIC", "A_NEUTRAL", "A_LAWFUL"}},
    [FAMILY_GENERATION] = {"`G_` flags", "the generation flags", {"G_"}},
    [FAMILY_ATTACK] = {"an `AT_` name", "an attack's type", {"AT_"}},
    [FAMILY_DAMAGE] = {"an `AD_` name", "an attack's damage type", {"AD_"}},
    [FAMILY_WEIGHT] = {"a number or a `WT_` name", "the weight", {"WT_"}},
    [FAMILY_SOUND] = {"an `MS_` name", "the sound", {"MS_"}},
    [FAMILY_SIZE] = {"an `MZ_` name", "the size", {"MZ_"}},
    [FAMILY_RESISTANCE] = {"`MR_` flags", "the resistances after `SIZ(...)`", {"MR_", "MR2_"}},
    [FAMILY_FLAGS_1] = {"`M1_` flags", "the first flags", {"M1_"}},
    [FAMILY_FLAGS_2] = {"`M2_` flags", "the second flags", {"M2_"}},
    [FAMILY_FLAGS_3] = {"`M3_` flags", "the third flags", {"M3_"}},
    [FAMILY_COLOUR] = {"a `CLR_` or `HI_` name",
                       "the colour",
                       {"CLR_", "HI_", "NO_COLOR", "DRAGON_SILVER"}},
};

const nethack_macro *nethack_macro_named(dcl_text name)
{
    for (size_t i = 0; i < DCL_COUNT(macros); i++)
        if (dcl_text_equal(name, dcl_text_of(macros[i].name)))
            return &macros[i];
    return NULL;
}

const nethack_macro *nethack_macro_of(nethack_family family)
{
    return &macros[family - FAMILY_MON];
}

const nethack_slot *nethack_slot_at(const nethack_macro *macro, size_t count, size_t index)
{
    for (size_t i = 0; i <= index && count < macro->most; i++)
        if (macro->slots[i].is_optional)
            return &macro->slots[index + 1];
    return &macro->slots[index];
}

nethack_family nethack_family_of(dcl_text name)
{
    for (size_t family = 0; family < DCL_COUNT(families); family++)
        for (const char *const *prefix = families[family].prefixes; *prefix; prefix++)
            if (**prefix == dcl_text_at(name, 0) && dcl_text_starts(name, dcl_text_of(*prefix)))
                return (nethack_family)family;
    return FAMILY_NONE;
}

const char *nethack_family_form(nethack_family family)
{
    return families[family].form;
}

const char *nethack_family_home(nethack_family family)
{
    return families[family].home;
}
