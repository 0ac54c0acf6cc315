#include "report/report.h"
#include "rules.h"

static json_t *place_json(const report_place *place)
{
    json_t *object = json_pack("{so si si si si}", "file", json_path(place->file), "line",
                               (int)place->line, "column", (int)place->column, "end_line",
                               (int)place->end_line, "end_column", (int)place->end_column);
    const game_bytes *bytes = &place->bytes;
    if (bytes->record)
        json_object_update_new(object,
                               json_pack("{si ss? si si}", "record", (int)bytes->record, "field",
                                         bytes->field, "offset", (int)bytes->span.start, "length",
                                         (int)(bytes->span.end - bytes->span.start)));
    return object;
}

static json_t *item_json(const report_item *item)
{
    json_t *object =
        json_pack("{ss ss}", "rule", item->rule->id, "severity", severity_name(item->severity));
    json_object_update_new(object, place_json(&item->place));
    if (item->record_name)
        json_object_set_new(object, "record_name", json_string(item->record_name));
    char *message = report_message(item);
    json_object_set_new(object, "message", json_string(message));
    free(message);
    if (item->related.file) {
        json_t *related = place_json(&item->related);
        json_object_set_new(related, "message", json_string(item->related_label));
        json_object_set_new(object, "related", related);
    }
    if (item->fix_title)
        json_object_set_new(
            object, "fix",
            json_pack("{sb ss}", "safe", item->is_fix_safe, "title", item->fix_title));
    return object;
}

void print_json_report(const report *findings)
{
    fputs("{\"findings\": [", stdout);
    for (size_t i = 0; i < findings->items.count; i++)
        print_json_element(item_json(&findings->items.items[i]), i);
    fputs("\n], \"skipped\": [", stdout);
    size_t count = 0;
    EACH_KIND (kind)
        if (findings->skipped[kind])
            printf("%s\"%s\"", count++ ? ", " : "", dcl_kind_describe(kind)->id);
    putchar(']');
    if (findings->omissions.count > 0)
        printf(", \"omitted\": %zu", report_count_omitted(findings));
    puts("}");
}
