#include "play/hiding.h"

#include "model/class.h"
#include "script/role.h"

/* The hook hides on any text. A script that does more than return some may depend on anything. */
static bool only_returns_text(dcl_text script)
{
    const dcl_text keyword = DCL_TEXT("$RETURN");
    script = dcl_text_trim_space(script);
    if (!dcl_text_starts(script, keyword))
        return false;
    dcl_text rest = dcl_text_from(script, keyword.length);
    dcl_text before = dcl_text_take(&rest, '"'), text = dcl_text_take(&rest, '"');
    rest = dcl_text_trim(rest);
    if (dcl_text_trim(before).length > 0 || text.length == 0 || dcl_text_at(rest, 0) != ';')
        return false;
    rest = dcl_text_trim(dcl_text_from(rest, 1));
    return rest.length == 0 || (dcl_text_starts(rest, DCL_TEXT("//")) && !dcl_text_has(rest, '\n'));
}

dcl_table dcl_hiders_of(dcl_arena *arena, dcl_design *design, dcl_kind kind)
{
    bool is_race = kind == DCL_KIND_RACE;
    const dcl_database *abilities = dcl_design_trusted(design, DCL_KIND_SPECIAL_ABILITY);
    dcl_table hiders = {0};
    if (abilities)
        hiders = dcl_abilities_with_script(arena, abilities,
                                           is_race ? DCL_HOOK_HIDES_RACE : DCL_HOOK_HIDES_CLASS,
                                           only_returns_text);
    /* The default design's own are taken at their word, even where their script is not at hand. */
    dcl_table_add(arena, &hiders, is_race ? DCL_TEXT("race_RaceSuppress") : DCL_CLASS_SUPPRESS, 0);
    return hiders;
}

const dcl_field *dcl_hiding_line(const dcl_table *hiders, const dcl_named_lines *abilities)
{
    for (uint32_t i = abilities->count; i-- > 0;)
        if (dcl_table_has(hiders, abilities->items[i].name))
            return abilities->items[i].field;
    return NULL;
}
