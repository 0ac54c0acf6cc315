#include "script/hook.h"

static const dcl_hook hooks[] = {
#define HOOK(...) {DCL_HOOK_EXACT, __VA_ARGS__},
#define PATTERN(...) {DCL_HOOK_PATTERN, __VA_ARGS__},
#define RETIRED(name) {DCL_HOOK_RETIRED, name, "", "", ""},
#include "script/hooks.def"
};

const dcl_hook *dcl_hook_at(size_t index)
{
    return index < DCL_COUNT(hooks) ? &hooks[index] : NULL;
}

static bool has_shape(dcl_text name, const char *shape)
{
    size_t at = 0;
    for (; at < name.length && shape[at] != '\0' && shape[at] != '*'; at++)
        if (shape[at] == '#' ? !dcl_is_digit(name.bytes[at]) : name.bytes[at] != shape[at])
            return false;
    return shape[at] == '*' || (shape[at] == '\0' && at == name.length);
}

const dcl_hook *dcl_hook_find_pattern(dcl_text special_ability, dcl_text name)
{
    for (const dcl_hook *hook = hooks + DCL_COUNT(hooks) - 1; hook->type != DCL_HOOK_EXACT; hook--)
        if (hook->type == DCL_HOOK_PATTERN && has_shape(name, hook->name) &&
            dcl_text_equal(special_ability, dcl_text_of(hook->global)))
            return hook;
    return NULL;
}

const dcl_hook *dcl_hook_find(dcl_text special_ability, dcl_text name)
{
    for (const dcl_hook *hook = hooks; hook < hooks + DCL_COUNT(hooks); hook++)
        if (hook->type != DCL_HOOK_PATTERN && has_shape(name, hook->name))
            return hook;
    return dcl_hook_find_pattern(special_ability, name);
}
