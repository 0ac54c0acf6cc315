#include "design/engine_names.h"

#include "model/key.h"
#include "script/hook.h"

/* Those that it reads a number or a table from, or adds itself. The hooks' table has the rest. */
static const char *const special_abilities[] = {"$AIBaseclass",   "$AI_MediumRange", "$AI_Priority",
                                                "$AI_ShortRange", "Competing",       "IsASpell",
                                                "Turn$SYS$",      "XP_Value$SYS$",   NULL};

bool dcl_game_looks_up(dcl_kind kind, dcl_text name)
{
    if (kind == DCL_KIND_ABILITY)
        return dcl_text_among(name, dcl_standard_abilities, false);
    if (kind != DCL_KIND_SPECIAL_ABILITY)
        return false;
    const dcl_hook *hook = NULL;
    for (size_t i = 0; (hook = dcl_hook_at(i)); i++)
        if (hook->global && dcl_text_equal(name, dcl_text_of(hook->global)))
            return true;
    return dcl_text_among(name, special_abilities, false);
}
