#include "json/answers.h"

#include "base/place.h"

static json_t *utf8_json(dcl_text text)
{
    return text.bytes ? json_stringn(text.bytes, text.length) : json_null();
}

static json_t *notices_json(const dcl_notice *const *notices, size_t count)
{
    json_t *list = json_array();
    /* A notice may hold a path. */
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, json_path(notices[i]->message));
    return list;
}

static json_t *line_json(dcl_location place)
{
    const dcl_level_reference *in_level = dcl_location_level_reference(place);
    return json_pack("{so si so*}", "file", json_path(dcl_document_source(place.document)->name),
                     "line", (int)dcl_location_line(place), "event",
                     in_level ? event_json(in_level->site) : NULL);
}

json_t *usage_json(const dcl_usage *usage)
{
    json_t *uses = json_array();
    for (size_t i = 0; i < usage->use_count; i++) {
        const dcl_place_of_use *use = usage->uses[i];
        json_t *object = line_json(use->location);
        json_object_update_new(
            object, json_pack("{ss* ss* sb ss}", "kind",
                              use->kind ? dcl_kind_describe(use->kind)->id : NULL, "record_name",
                              use->record_name[0] ? use->record_name : NULL, "certain",
                              use->is_certain, "text", use->text));
        json_array_append_new(uses, object);
    }
    return json_pack("{so so}", "uses", uses, "notes",
                     notices_json(usage->notices, usage->notice_count));
}

json_t *unused_json(const dcl_unused *unused)
{
    json_t *names = json_array(), *choosable = json_array(), *doubtful = json_array();
    for (size_t i = 0; i < unused->record_count; i++) {
        const dcl_unnamed *record = unused->records[i];
        if (record->doubt) {
            json_t *object =
                json_pack("{so ss}", "name", utf8_json(record->name), "reason", record->doubt);
            json_object_update_new(object, line_json(record->doubt_location));
            json_array_append_new(doubtful, object);
            continue;
        }
        json_array_append_new(names, utf8_json(record->name));
        if (record->is_choosable)
            json_array_append_new(choosable, utf8_json(record->name));
    }
    return json_pack("{so so so so}", "unused", names, "choosable", choosable, "doubtful", doubtful,
                     "notes", notices_json(unused->notices, unused->notice_count));
}

const char *record_change_name(dcl_record_change_type type)
{
    static const char *const names[] = {"added", "removed", "changed"};
    return names[type];
}

static json_t *record_change_json(const dcl_record_change *change)
{
    json_t *keys = change->type == DCL_RECORD_CHANGED ? json_array() : NULL;
    for (size_t i = 0; i < change->key_count; i++) {
        const dcl_key_change *key = change->keys[i];
        json_array_append_new(keys,
                              json_pack("{so so so so*}", "key", utf8_json(key->key), "old",
                                        utf8_json(key->before), "new", utf8_json(key->after),
                                        "diff", key->diff.length ? utf8_json(key->diff) : NULL));
    }
    return json_pack("{ss so ss so*}", "kind", dcl_kind_describe(change->kind)->id, "name",
                     utf8_json(change->name), "change", record_change_name(change->type), "keys",
                     keys);
}

json_t *comparison_json(const dcl_comparison *comparison, json_t *added, json_t *removed)
{
    json_t *records = json_array();
    for (size_t i = 0; i < comparison->record_count; i++)
        json_array_append_new(records, record_change_json(comparison->records[i]));
    return json_pack("{so so so so}", "records", records, "findings_added", added,
                     "findings_removed", removed, "notes",
                     notices_json(comparison->notices, comparison->notice_count));
}
