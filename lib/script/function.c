#include "script/function.h"

/* Short names for the table. */
enum {
    NOTHING = DCL_HOLDS_NOTHING,
    TEXT = DCL_HOLDS_TEXT,
    ACTOR = DCL_HOLDS_ACTOR,
    INTEGER = DCL_HOLDS_INTEGER,
    DECIMAL = DCL_HOLDS_DECIMAL,
    FLAG = DCL_HOLDS_FLAG,
    PARAMETER = DCL_HOLDS_PARAMETER,
    CLASS = DCL_HOLDS_CLASS,
    BASECLASS = DCL_HOLDS_BASECLASS,
    RACE = DCL_HOLDS_RACE,
    ABILITY = DCL_HOLDS_ABILITY,
    ITEM = DCL_HOLDS_ITEM,
    SPELL = DCL_HOLDS_SPELL,
    MONSTER = DCL_HOLDS_MONSTER,
    SPECIAL_ABILITY = DCL_HOLDS_SPECIAL_ABILITY,
    TAG = DCL_HOLDS_TAG,
    NEW_TAG = DCL_HOLDS_NEW_TAG,
    SKILL = DCL_HOLDS_SKILL,
    SCRIPT = DCL_HOLDS_SCRIPT,
    TABLE = DCL_HOLDS_TABLE
};

static const dcl_function functions[] = {
#define FUNCTION(name, result, ...) {name, false, 0, 0, result, {__VA_ARGS__}},
#define UNFINISHED(name, result, ...) {name, true, 0, 0, result, {__VA_ARGS__}},
#define FOLLOWED(name, deed, subject, result, ...)                                                 \
    {name, false, DCL_DEED_##deed, subject, result, {__VA_ARGS__}},
#include "script/functions.def"
};

static const struct {
    char noun[32];
    dcl_kind kind;
} meanings[] = {
    [NOTHING] = {"nothing", DCL_KIND_NONE},
    [TEXT] = {"value", DCL_KIND_NONE},
    [ACTOR] = {"actor", DCL_KIND_NONE},
    [INTEGER] = {"whole number", DCL_KIND_NONE},
    [DECIMAL] = {"decimal number", DCL_KIND_NONE},
    [FLAG] = {"0 or 1", DCL_KIND_NONE},
    [PARAMETER] = {"parameter, or " DCL_ABSENT " if absent", DCL_KIND_NONE},
    [CLASS] = {"class", DCL_KIND_CLASS},
    [BASECLASS] = {"baseclass", DCL_KIND_BASECLASS},
    [RACE] = {"race", DCL_KIND_RACE},
    [ABILITY] = {"ability", DCL_KIND_ABILITY},
    [ITEM] = {"item", DCL_KIND_ITEM},
    [SPELL] = {"spell", DCL_KIND_SPELL},
    [MONSTER] = {"monster", DCL_KIND_MONSTER},
    [SPECIAL_ABILITY] = {"special ability", DCL_KIND_SPECIAL_ABILITY},
    [TAG] = {"special ability", DCL_KIND_SPECIAL_ABILITY},
    [NEW_TAG] = {"special ability", DCL_KIND_SPECIAL_ABILITY},
    [SKILL] = {"skill", DCL_KIND_NONE},
    [SCRIPT] = {"script", DCL_KIND_NONE},
    [TABLE] = {"table", DCL_KIND_NONE},
};

const dcl_function *dcl_function_at(size_t index)
{
    return index < DCL_COUNT(functions) ? &functions[index] : NULL;
}

const dcl_function *dcl_function_for(dcl_deed deed, dcl_subject subject)
{
    for (size_t i = 0; i < DCL_COUNT(functions); i++)
        if (functions[i].deed == deed && functions[i].subject == subject)
            return &functions[i];
    return NULL;
}

const char *dcl_function_signature(dcl_arena *arena, const dcl_function *function)
{
    const char *list = "";
    for (uint32_t i = 0; i < dcl_function_arity(function); i++)
        list = dcl_list_with(arena, list, meanings[function->arguments[i]].noun);
    return dcl_arena_format(arena, "%s(%s)", function->name, list);
}

const char *dcl_holds_noun(dcl_holds holds)
{
    return meanings[holds].noun;
}

dcl_kind dcl_holds_kind(dcl_holds holds)
{
    return meanings[holds].kind;
}
