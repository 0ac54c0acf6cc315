#include "assist/hover_text.h"

void dcl_hover_start(dcl_hover *hover, dcl_hover_line_type type)
{
    DCL_PUSH(hover->arena, hover->lines, (dcl_hover_line){.type = type});
    memset(&hover->pieces, 0, sizeof hover->pieces);
}

void dcl_hover_add(dcl_hover *hover, bool is_strong, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *words = dcl_arena_vformat(hover->arena, format, arguments);
    va_end(arguments);
    for (char *at = words; *at; at++)
        if (dcl_is_control(*at))
            *at = ' ';
    DCL_PUSH(hover->arena, hover->pieces, (dcl_hover_piece){dcl_text_of(words), is_strong});
    dcl_hover_line *line = &hover->lines.items[hover->lines.count - 1];
    line->pieces = hover->pieces.items;
    line->piece_count = hover->pieces.count;
}
