#include "json/json.h"

json_t *event_json(const dcl_site *site)
{
    if (!site->event_type)
        return NULL;
    return json_pack("{so si ss si si}", "level",
                     site->level ? json_integer(site->level) : json_null(), "number",
                     (int)site->number, "type", site->event_type, "x", (int)site->x, "y",
                     (int)site->y);
}

json_t *level_reference_json(dcl_code_page *code_page, const dcl_level_reference *reference)
{
    static const char *const places[] = {"event",    "character",   "zone",
                                         "wall-set", "level-entry", "fix-spells"};
    static const char *const uses[] = {"live", "idle", "maybe", "defines"};
    const dcl_site *site = reference->site;
    const char *kind = reference->sort == DCL_LEVEL_RECORD ? dcl_kind_describe(reference->kind)->id
                       : reference->sort == DCL_LEVEL_NPC  ? "npc"
                                                           : "script";
    json_t *object = json_pack("{ss so*}", "place", places[site->type], "event", event_json(site));
    if (site->type == DCL_SITE_CHARACTER)
        json_object_set_new(object, "character", text_json(code_page, site->character));
    else if (site->type != DCL_SITE_EVENT && site->type != DCL_SITE_FIX_SPELLS)
        json_object_set_new(object, "index", json_integer(site->number));
    json_object_update_new(object, json_pack("{ss ss ss so}", "field", reference->field, "kind",
                                             kind, "use", uses[reference->use], "name",
                                             text_json(code_page, reference->name)));
    return object;
}
