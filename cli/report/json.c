#include "report/report.h"

static json_t *place_json(const report_place *place)
{
    json_t *object = json_pack("{so si si si si}", "file", json_path(place->file), "line",
                               (int)place->line, "column", (int)place->column, "end_line",
                               (int)place->end_line, "end_column", (int)place->end_column);
    if (place->event.event_type)
        json_object_set_new(object, "event", event_json(&place->event));
    const game_bytes *bytes = &place->bytes;
    if (bytes->record)
        json_object_update_new(object,
                               json_pack("{si ss? si si}", "record", (int)bytes->record, "field",
                                         bytes->field, "offset", (int)bytes->span.start, "length",
                                         (int)(bytes->span.end - bytes->span.start)));
    return object;
}

json_t *report_item_json(const report_item *item)
{
    char *message = report_message(item);
    dcl_fix fix = {.title = item->fix_title, .safe = item->is_fix_safe};
    dcl_finding finding = {.rule = item->rule,
                           .severity = item->severity,
                           .message = message,
                           .related_label = item->related_label,
                           .fix = item->fix_title ? &fix : NULL,
                           .record_name = dcl_text_of(item->record_name ? item->record_name : "")};
    json_t *object = finding_json(&finding, place_json(&item->place),
                                  item->related.file ? place_json(&item->related) : NULL);
    free(message);
    return object;
}

void print_json_report(const report *findings)
{
    fputs("{\"findings\": [", stdout);
    for (size_t i = 0; i < findings->items.count; i++)
        print_json_element(report_item_json(&findings->items.items[i]), i);
    fputs("\n], \"skipped\": [", stdout);
    size_t count = 0;
    DCL_EACH_KIND (kind)
        if (findings->skipped[kind])
            printf("%s\"%s\"", count++ ? ", " : "", dcl_kind_describe(kind)->id);
    putchar(']');
    if (findings->omissions.count > 0)
        printf(", \"omitted\": %zu", report_count_omitted(findings));
    puts("}");
}
