#include "json/json.h"

const char *severity_name(dcl_severity severity)
{
    static const char *const names[] = {"off", "note", "warning", "error"};
    return names[severity];
}

json_t *finding_json(const dcl_finding *finding, json_t *place, json_t *related)
{
    json_t *object = json_pack("{ss ss}", "rule", finding->rule->id, "severity",
                               severity_name(finding->severity));
    json_object_update_new(object, place);
    dcl_text name = finding->record_name;
    if (name.length > 0)
        json_object_set_new(object, "record_name", json_stringn(name.bytes, name.length));
    json_object_set_new(object, "message", json_string(finding->message));
    if (related) {
        json_object_set_new(related, "message", json_string(finding->related_label));
        json_object_set_new(object, "related", related);
    }
    if (finding->fix)
        json_object_set_new(
            object, "fix",
            json_pack("{sb ss}", "safe", finding->fix->safe, "title", finding->fix->title));
    return object;
}
