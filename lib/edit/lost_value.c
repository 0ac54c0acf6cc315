#include "edit/lost_value.h"

#include "model/compare.h"

static dcl_text as_line(dcl_arena *arena, const dcl_stored_value *value)
{
    dcl_buffer line = {0};
    dcl_buffer_add(arena, &line, dcl_value_key_spelling(arena, value));
    DCL_PUSH(arena, line, '=');
    dcl_buffer_add(arena, &line, dcl_value_spelling(arena, value));
    return dcl_buffer_text(&line);
}

/* The values of one list that a line of the record has set. */
static dcl_table written_values(dcl_arena *arena, dcl_stored_list list)
{
    dcl_table lines = {0};
    DCL_EACH_VALUE (value, list)
        if (value->field)
            dcl_table_add(arena, &lines, as_line(arena, value), 0);
    return lines;
}

dcl_text dcl_lost_value(dcl_arena *arena, const dcl_stored_record *before,
                        const dcl_stored_record *after)
{
    dcl_differences differences = dcl_stored_compare(arena, before, after, dcl_value_equal);
    dcl_table written = {0};
    for (uint32_t i = 0; i < differences.count; i++) {
        const dcl_difference *difference = &differences.items[i];
        const dcl_stored_value *old = difference->before;
        if (i == 0 || difference->list != difference[-1].list)
            written = written_values(arena, after->lists[difference->list]);
        /* A line that comes to count moves the later ones of its list, which keep their values. */
        bool is_kept = old && old->field
                           ? old->field->rejected || dcl_table_has(&written, as_line(arena, old))
                           : written.count > 0;
        if (!is_kept)
            return dcl_value_key_spelling(arena, old ? old : difference->after);
    }
    return DCL_TEXT("");
}
