#include "script/hook.h"

#include <stdlib.h>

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

#undef HOOK
#undef PATTERN
#undef SPELL_KEY
#undef RETIRED
#define HOOK(...) 0,
#define RETIRED(...) 0,
#define PATTERN(...)
#define SPELL_KEY(...)
enum {
    EXACT_COUNT = sizeof((char[]){
#include "script/hooks.def"
    })
};

_Static_assert(DCL_COUNT(hooks) <= DCL_MOST_HOOKS, "raise DCL_MOST_HOOKS");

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

static int name_order(const void *name, const void *hook)
{
    dcl_text wanted = *(const dcl_text *)name;
    const char *known = ((const dcl_hook *)hook)->name;
    size_t at = 0;
    while (at < wanted.length && known[at] != '\0' && wanted.bytes[at] == known[at])
        at++;
    return known[at] == '\0' ? at < wanted.length : (uint8_t)dcl_text_at(wanted, at) - known[at];
}

const dcl_hook *dcl_hook_find(dcl_text special_ability, dcl_text name)
{
    for (const dcl_hook *hook = hooks + EXACT_COUNT; hook->type == DCL_HOOK_PATTERN; hook++)
        if (hook->global[0] == dcl_text_at(special_ability, 0) &&
            dcl_hook_is_sought_in(hook, special_ability) && has_shape(name, hook->shape))
            return hook;
    return bsearch(&name, hooks, EXACT_COUNT, sizeof *hooks, name_order);
}

const dcl_hook *dcl_hook_with(dcl_hook_trait trait)
{
    const dcl_hook *hook = hooks;
    while (hook->trait != trait)
        hook++;
    return hook;
}

static bool spell_alike(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += *a == ' ';
        b += *b == ' ';
        if (*a == '\0' || dcl_to_upper(*a) != dcl_to_upper(*b))
            return *a == *b;
    }
}

const dcl_hook *dcl_hook_find_spell_key(const char *key)
{
    for (size_t i = DCL_COUNT(hooks) - 1; hooks[i].type == DCL_HOOK_SPELL_KEY; i--)
        if (spell_alike(key, hooks[i].name))
            return &hooks[i];
    return NULL;
}

bool dcl_hook_is_sought_in(const dcl_hook *hook, dcl_text special_ability)
{
    return hook->owners ||
           (hook->global && dcl_text_equal(special_ability, dcl_text_of(hook->global)));
}

size_t dcl_hook_family(const dcl_hook *hook)
{
    if (hook->shares_with)
        hook = dcl_hook_find(DCL_TEXT(""), dcl_text_of(hook->shares_with));
    return (size_t)(hook - hooks);
}

uint32_t dcl_hook_parameter_number(dcl_text text)
{
    bool is_hex = dcl_text_starts_any_case(text, DCL_TEXT("0x"));
    uint32_t number = 0;
    for (size_t at = is_hex ? 2 : 0;
         dcl_is_digit(dcl_text_at(text, at)) && number < DCL_HOOK_PARAMETERS; at++)
        number = number * 10 + (uint32_t)(text.bytes[at] - '0');
    return number;
}

dcl_text dcl_hook_word_meant(const dcl_hook *hook, dcl_text result)
{
    static const char *const answers[] = {"Y", "Yes", "N", "No", NULL};
    dcl_text word = dcl_text_of(hook->word ? hook->word : "");
    const char *answer = dcl_text_among(result, answers, true);
    if (answer && dcl_text_has(word, answer[0]))
        return (dcl_text){answer, 1};
    bool is_one_for_yes = dcl_text_equal(result, DCL_TEXT("1")) &&
                          dcl_text_equal(word, DCL_TEXT("Y")) && !hook->takes_number_too;
    bool is_word = hook->result == DCL_RESULT_EQUALS && dcl_text_equal_any_case(result, word);
    return is_one_for_yes || is_word ? word : DCL_TEXT("");
}
