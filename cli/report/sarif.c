/* SARIF 2.1.0, for code scanning services. */
#include <inttypes.h>

#include "path.h"
#include "report/report.h"
#include "rules.h"

static json_t *uri_json(const char *path)
{
    bool is_absolute = path_is_absolute(path);
    char *escaped = path_escape(path, is_absolute ? ":" : "");
    const char *scheme = !is_absolute ? "" : escaped[0] == '/' ? "file://" : "file:///";
    json_t *uri = json_sprintf("%s%s", scheme, escaped);
    free(escaped);
    return uri;
}

/* In a SARIF message, square brackets make a link and curly ones a placeholder. */
static json_t *message_json(const char *text)
{
    char *escaped = allocate(strlen(text) * 2 + 1), *end = escaped;
    for (; *text; text++) {
        if (strchr("[]", *text))
            *end++ = '\\';
        if (strchr("{}", *text))
            *end++ = *text;
        *end++ = *text;
    }
    *end = '\0';
    /* A notice may name a file whose name is not UTF-8. */
    json_t *message = json_pack("{so}", "text", json_path(escaped));
    free(escaped);
    return message;
}

static json_t *location_json(const report_place *place)
{
    json_t *region =
        json_pack("{si si si si}", "startLine", (int)place->line, "startColumn", (int)place->column,
                  "endLine", (int)place->end_line, "endColumn", (int)place->end_column);
    dcl_span span = place->bytes.span;
    if (place->bytes.record)
        json_object_update_new(region, json_pack("{si si}", "byteOffset", (int)span.start,
                                                 "byteLength", (int)(span.end - span.start)));
    return json_pack("{s{s{so} so}}", "physicalLocation", "artifactLocation", "uri",
                     uri_json(place->file), "region", region);
}

static json_t *rule_json(const dcl_rule *rule)
{
    return json_pack("{ss s{ss} s{ss} s{ss+++} s{ss}}", "id", rule->id, "shortDescription", "text",
                     rule->summary, "fullDescription", "text", rule->explanation, "help", "text",
                     "For example:\n", rule->example, "\n\nMended:\n", rule->cure,
                     "defaultConfiguration", "level", severity_name(rule->severity));
}

static json_t *result_json(const report_item *item)
{
    char *message = report_message(item), *fingerprint = format("%016" PRIx64, item->fingerprint);
    json_t *location = location_json(&item->place);
    if (item->record_name)
        json_object_set_new(location, "logicalLocations",
                            json_pack("[{ss ss}]", "name", item->record_name, "kind", "object"));
    json_t *result =
        json_pack("{ss ss so s[o] s{ss}}", "ruleId", item->rule->id, "level",
                  severity_name(item->severity), "message", message_json(message), "locations",
                  location, "partialFingerprints", "dclint/v1", fingerprint);
    if (item->related.file) {
        json_t *related = location_json(&item->related);
        json_object_set_new(related, "message", message_json(item->related_label));
        json_object_set_new(result, "relatedLocations", json_pack("[o]", related));
    }
    free(fingerprint);
    free(message);
    return result;
}

static json_t *invocation_json(const report *findings)
{
    json_t *notices = json_array();
    for (size_t i = 0; i < findings->notices.count; i++)
        json_array_append_new(notices, json_pack("{ss so}", "level", "note", "message",
                                                 message_json(findings->notices.items[i])));
    return json_pack("{sb so}", "executionSuccessful", !findings->is_incomplete,
                     "toolExecutionNotifications", notices);
}

void print_sarif(const report *findings)
{
    fputs(
        "{\"$schema\": \"https://json.schemastore.org/sarif-2.1.0.json\", \"version\": \"2.1.0\",\n"
        "\"runs\": [{\"columnKind\": \"unicodeCodePoints\", \"invocations\": [",
        stdout);
    print_json_element(invocation_json(findings), 0);
    printf("],\n\"tool\": {\"driver\": {\"name\": \"dclint\", \"version\": \"%s\", \"rules\": [",
           dcl_version());
    for (size_t i = 0; rules_at(i); i++)
        print_json_element(rule_json(rules_at(i)), i);
    fputs("\n]}}, \"results\": [", stdout);
    for (size_t i = 0; i < findings->items.count; i++)
        print_json_element(result_json(&findings->items.items[i]), i);
    puts("\n]}]}");
}
