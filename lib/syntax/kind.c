#include "syntax/kind.h"

#include "base/near.h"

static const dcl_kind_info kinds[DCL_KIND_COUNT] = {
    [DCL_KIND_CLASS] = {"class", "class", "classes", "// Class database file"},
    [DCL_KIND_BASECLASS] = {"baseclass", "baseclass", "baseclass", "// BaseClass database file"},
    [DCL_KIND_RACE] = {"race", "race", "races", "// Race database file"},
    [DCL_KIND_ABILITY] = {"ability", "ability", "ability", "// Ability database file"},
    [DCL_KIND_ITEM] = {"item", "item", "items", "// Item database file"},
    [DCL_KIND_SPELL] = {"spell", "spell", "spells", "// Spell database file"},
    [DCL_KIND_MONSTER] = {"monster", "monster", "monsters", "// Monster database file"},
    [DCL_KIND_SPECIAL_ABILITY] = {"special-ability", "special ability", "specialAbilities",
                                  "// Special Abilities database file"},
};

const dcl_kind_info *dcl_kind_describe(dcl_kind kind)
{
    return kind > DCL_KIND_NONE && (int)kind < DCL_KIND_COUNT ? &kinds[kind] : NULL;
}

const char *dcl_kind_noun(dcl_kind kind)
{
    return kinds[kind].noun;
}

dcl_kind dcl_kind_of_line(dcl_text line)
{
    line = dcl_text_without_mark(line);
    dcl_nearest nearest = DCL_NEAREST(line);
    for (size_t kind = DCL_KIND_CLASS; kind < DCL_KIND_COUNT && nearest.distance > 0; kind++)
        dcl_nearest_offer(&nearest, dcl_text_of(kinds[kind].header), kind);
    return nearest.index == DCL_NONE ? DCL_KIND_NONE : (dcl_kind)nearest.index;
}

bool dcl_text_is_utf16(dcl_text content)
{
    return dcl_text_starts(content, DCL_TEXT("\xFF\xFE")) ||
           dcl_text_starts(content, DCL_TEXT("\xFE\xFF")) ||
           dcl_text_starts(content, DCL_TEXT("/\0/\0")) ||
           dcl_text_starts(content, DCL_TEXT("\0/\0/"));
}

dcl_kind dcl_kind_from_header(dcl_text content)
{
    enum { LOOKED_AT = 256 };
    if (content.length == 0)
        return DCL_KIND_NONE;
    if (content.length > LOOKED_AT)
        content.length = LOOKED_AT;
    /* NULs do not count in a near match, so UTF-16 is recognised too, and can be reported. */
    dcl_text rest = dcl_text_trim_space(content);
    dcl_text line = dcl_text_take(&rest, '\n');
    line.length = dcl_text_find(line, '\r');
    return dcl_text_has(line, '/') ? dcl_kind_of_line(line) : DCL_KIND_NONE;
}
