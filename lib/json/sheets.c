#include "json/json.h"

static json_t *row_json(dcl_code_page *code_page, const dcl_sheet_row *row)
{
    json_t *object = json_pack("{ss ss so}", "id", row->id, "label", row->label, "text",
                               text_json(code_page, dcl_text_of(row->text)));
    if (row->has_figure)
        json_object_update_new(object, json_pack("{sI sI}", "least", (json_int_t)row->least, "most",
                                                 (json_int_t)row->most));
    if (row->kind != DCL_KIND_NONE) {
        json_t *names = json_array();
        for (size_t i = 0; i < row->name_count; i++)
            json_array_append_new(names, text_json(code_page, *row->names[i]));
        json_object_update_new(object, json_pack("{ss so sI}", "kind",
                                                 dcl_kind_describe(row->kind)->id, "names", names,
                                                 "unnamed", (json_int_t)row->unnamed_count));
    }
    if (row->unseen != DCL_KIND_NONE)
        json_object_set_new(object, "unseen", json_string(dcl_kind_describe(row->unseen)->id));
    return object;
}

json_t *sheet_json(dcl_code_page *code_page, const dcl_sheet *sheet)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < sheet->row_count; i++)
        json_array_append_new(rows, row_json(code_page, sheet->rows[i]));
    return json_pack("{so so}", "name", text_json(code_page, sheet->name), "rows", rows);
}
