#include "play/hiding.h"

#include "model/class.h"
#include "script/source.h"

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

static bool hides(const dcl_database *database, const dcl_file_record *record, dcl_text hook)
{
    bool does = false;
    DCL_EACH_FIELD (field, database, record)
        if (field->key == DCL_ENTRY_SCRIPT &&
            dcl_text_equal(dcl_field_entry_key(database, field), hook))
            does = only_returns_text(dcl_field_value(field));
    return does;
}

dcl_table dcl_hiders_of(dcl_arena *arena, dcl_design *design, dcl_kind kind)
{
    bool is_race = kind == DCL_KIND_RACE;
    dcl_text hook =
        is_race ? DCL_TEXT("[SelectCharacterRace]") : DCL_TEXT("[SelectCharacterClass]");
    dcl_table hiders = {0};
    /* The default design's own are taken at their word, even where their script is not at hand. */
    dcl_table_add(arena, &hiders, is_race ? DCL_TEXT("race_RaceSuppress") : DCL_CLASS_SUPPRESS, 0);
    const dcl_database *database = dcl_design_trusted(design, DCL_KIND_SPECIAL_ABILITY);
    if (database)
        DCL_EACH_RECORD (record, database)
            if (record->fate == DCL_FATE_STORED && hides(database, record, hook))
                dcl_table_add(arena, &hiders, record->name, 0);
    return hiders;
}

const dcl_field *dcl_hiding_line(const dcl_table *hiders, const dcl_named_lines *abilities)
{
    for (uint32_t i = abilities->count; i-- > 0;)
        if (dcl_table_has(hiders, abilities->items[i].name))
            return abilities->items[i].field;
    return NULL;
}
