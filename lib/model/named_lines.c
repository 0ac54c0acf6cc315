#include "model/named_lines.h"

const dcl_named_line *dcl_named_lines_find(const dcl_named_lines *lines, dcl_text name)
{
    if (lines->last.count > 0) {
        uint32_t index = dcl_table_get(&lines->last, name);
        return index == DCL_NONE ? NULL : &lines->items[index];
    }
    for (uint32_t i = lines->count; i-- > 0;)
        if (dcl_text_equal(lines->items[i].name, name))
            return &lines->items[i];
    return NULL;
}

DCL_HOT void dcl_named_lines_add(dcl_arena *arena, dcl_named_lines *lines, const dcl_field *field,
                                 dcl_text name, dcl_text rest)
{
    enum { MOST_SEARCHED = 16 };
    const dcl_named_line *earlier = dcl_named_lines_find(lines, name);
    lines->items[lines->count++] = (dcl_named_line){name, rest, field, earlier, false};
    lines->distinct += !earlier;
    if (lines->count > MOST_SEARCHED)
        for (uint32_t i = lines->last.count ? lines->count - 1 : 0; i < lines->count; i++)
            *dcl_table_place(arena, &lines->last, lines->items[i].name) = i;
}

dcl_text *dcl_named_lines_names(dcl_arena *arena, const dcl_named_lines *lines)
{
    dcl_text *names = dcl_arena_raw(arena, lines->distinct, sizeof *names);
    for (uint32_t i = 0, count = 0; i < lines->count; i++)
        if (!lines->items[i].earlier)
            names[count++] = lines->items[i].name;
    return names;
}
