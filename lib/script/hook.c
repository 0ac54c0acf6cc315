#include "script/hook.h"

/* Short names for the table. */
enum {
    CLASS = DCL_ONLY(DCL_KIND_CLASS),
    BASECLASS = DCL_ONLY(DCL_KIND_BASECLASS),
    RACE = DCL_ONLY(DCL_KIND_RACE),
    ITEM = DCL_ONLY(DCL_KIND_ITEM),
    SPELL = DCL_ONLY(DCL_KIND_SPELL),
    MONSTER = DCL_ONLY(DCL_KIND_MONSTER),
    CHARACTER = DCL_ONLY(DCL_SUBJECT_CHARACTER),
    COMBATANT = DCL_ONLY(DCL_SUBJECT_COMBATANT),
    AURA = DCL_ONLY(DCL_SUBJECT_AURA),
    EVENT = DCL_ONLY(DCL_SUBJECT_EVENT),
    ATTACKER = DCL_ONLY(DCL_SUBJECT_ATTACKER),
    TARGET = DCL_ONLY(DCL_SUBJECT_TARGET),
    ROLL = DCL_ONLY(DCL_SUBJECT_ROLL),
    MYSELF = DCL_ONLY(DCL_SUBJECT_MYSELF)
};

static const dcl_hook hooks[] = {
#define HOOK(row, ...) {.type = DCL_HOOK_EXACT, .name = row, .when = __VA_ARGS__},
#define PATTERN(row, ...) {.type = DCL_HOOK_PATTERN, .name = row, .when = __VA_ARGS__},
#define SPELL_KEY(row, ...) {.type = DCL_HOOK_SPELL_KEY, .name = row, .when = __VA_ARGS__},
#define RETIRED(row) {.type = DCL_HOOK_RETIRED, .name = (row)},
#include "script/hooks.def"
};

const dcl_hook *dcl_hook_at(size_t index)
{
    return index < DCL_COUNT(hooks) ? &hooks[index] : NULL;
}

static bool has_shape(dcl_text name, const char *shape)
{
    size_t at = 0;
    for (; *shape != '\0' && *shape != '*'; shape++) {
        at += *shape == '%' && dcl_text_at(name, at) == '-';
        char c = dcl_text_at(name, at++);
        bool wants_digit = *shape == '#' || *shape == '%';
        if (wants_digit ? !dcl_is_digit(c) : *shape == '!' ? c == '$' : c != *shape)
            return false;
        while (*shape == '%' && dcl_is_digit(dcl_text_at(name, at)))
            at++;
    }
    return *shape == '*' || at == name.length;
}

const dcl_hook *dcl_hook_find_pattern(dcl_text special_ability, dcl_text name)
{
    for (const dcl_hook *hook = hooks + DCL_COUNT(hooks) - 1; hook->type != DCL_HOOK_EXACT; hook--)
        if (hook->shape && has_shape(name, hook->shape) &&
            dcl_text_equal(special_ability, dcl_text_of(hook->global)))
            return hook;
    return NULL;
}

const dcl_hook *dcl_hook_find(dcl_text special_ability, dcl_text name)
{
    const dcl_hook *pattern = dcl_hook_find_pattern(special_ability, name);
    for (const dcl_hook *hook = hooks; !pattern && hook < hooks + DCL_COUNT(hooks); hook++)
        if ((hook->type == DCL_HOOK_EXACT || hook->type == DCL_HOOK_RETIRED) &&
            dcl_text_equal(name, dcl_text_of(hook->name)))
            return hook;
    return pattern;
}
