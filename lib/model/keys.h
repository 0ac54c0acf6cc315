/* The key tables, and the shorthand that they are written in. */
#pragma once

#include "model/key.h"

extern const dcl_key_table dcl_class_keys, dcl_baseclass_keys, dcl_race_keys, dcl_ability_keys,
    dcl_item_keys, dcl_spell_keys, dcl_monster_keys, dcl_entry_keys;

#define KEY(text, sense, ...)                                                                      \
    {                                                                                              \
        .info.name = (text), .info.meaning = (sense), .length = sizeof(text) - 1, __VA_ARGS__      \
    }
#define IS(sort) .type = DCL_VALUE_##sort
#define WORDS(...) .info.words = ((const char *const[]){__VA_ARGS__, NULL})
#define INTEGER(low, high) IS(INTEGER), .min = (low), .max = (high)
#define SLOTS(count, low, high) .slots = (count), .min = (low), .max = (high)
#define BOOLEAN IS(BOOLEAN), WORDS("yes", "no", "true", "false")
#define REPEATS .flags = DCL_KEY_REPEATS
#define ONE_EACH .flags = DCL_KEY_ONE_EACH
#define CARRIES_OVER .flags = DCL_KEY_CARRIES_OVER

#define NAME_KEY(sense) KEY("name", sense, IS(TEXT), .use = DCL_USE_NAME)
#define SHARED_KEYS                                                                                \
    KEY("Special Ability",                                                                         \
        "A special ability's name, then a comma and its value if it has one. "                     \
        "A space beside the comma is kept.",                                                       \
        IS(SPECIAL_ABILITY), ONE_EACH, .use = DCL_USE_SPECIAL_ABILITY, .shape = "x*"),             \
        KEY("Key", "An old record number, which the editor ignores.", IS(FREE), REPEATS)
