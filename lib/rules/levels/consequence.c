#include "rules/levels/levels.h"

static const char *of_spell(const dcl_site *site)
{
    if (site->type == DCL_SITE_FIX_SPELLS)
        return "the game crashes on Fix, once a caster has any spell memorised";
    return site->type == DCL_SITE_EVENT ? "the temple lists it, but cannot cast it"
                                        : "it is left out of the spells that this NPC can cast";
}

static const char *of_party_trigger(dcl_check *check, const dcl_level_entry *entry)
{
    return dcl_phrase(check, "no new character can match, and the event %s",
                      entry->is_negated ? "happens whoever is in the party" : "never happens");
}

bool dcl_level_crashes_without(const dcl_level_entry *entry)
{
    return entry->field == DCL_FIELD_CLASS ||
           (entry->field == DCL_FIELD_SPELL && entry->reference.site->type == DCL_SITE_FIX_SPELLS);
}

const char *dcl_level_consequence(dcl_check *check, const dcl_level_entry *entry)
{
    switch (entry->field) {
    case DCL_FIELD_ITEM:
        return "the editor deletes this entry on loading, and its next save makes that permanent";
    case DCL_FIELD_FLOOR_ITEM:
        return "what lies on the floor there is no real item";
    case DCL_FIELD_MONSTER:
        return "the first monster of the database fights in its place";
    case DCL_FIELD_SPELL:
        return of_spell(entry->reference.site);
    case DCL_FIELD_KNOWABLE_SPELLS:
        return "the game skips it among the spells that this NPC may learn";
    case DCL_FIELD_CLASS:
        return "the game crashes when this NPC is viewed";
    case DCL_FIELD_BASECLASS:
        return "it gives this NPC no spells";
    case DCL_FIELD_RACE:
        return "this NPC is left without a real race";
    case DCL_FIELD_SPECIAL_ABILITY:
        return "no script runs for it";
    case DCL_FIELD_TRAIN_BASECLASS:
        return "this entry trains nobody";
    case DCL_FIELD_TRIGGER_ITEM:
        return entry->is_negated
                   ? "the event never happens, although its trigger asks for a party without it"
                   : "the event never happens";
    case DCL_FIELD_TRIGGER_SPELL:
        return "nobody can memorise it, and the event never happens";
    case DCL_FIELD_TRIGGER_NPC:
        return "the event's trigger never finds it in the party";
    case DCL_FIELD_FOE_NPC:
        return "it is missing from the fight";
    case DCL_FIELD_NPC:
        return "the event cannot find it, and fails";
    default:
        return of_party_trigger(check, entry);
    }
}
