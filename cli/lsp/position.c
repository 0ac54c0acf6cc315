#include "lsp/position.h"

static bool read_count(const json_t *json, const char *name, size_t *count)
{
    const json_t *member = json_object_get(json, name);
    json_int_t value = json_integer_value(member);
    *count = value > INT32_MAX ? INT32_MAX : (size_t)value;
    return json_is_integer(member) && value >= 0;
}

bool position_read(const json_t *json, position *read)
{
    return read_count(json, "line", &read->line) && read_count(json, "character", &read->column);
}

static size_t units_of(size_t length, dcl_unit unit)
{
    return unit == DCL_UNIT_BYTE ? length : unit == DCL_UNIT_UTF16 && length == 4 ? 2 : 1;
}

static bool is_line_end(dcl_text text, size_t at)
{
    return at >= text.length || text.bytes[at] == '\n' || text.bytes[at] == '\r';
}

/* Unlike the library's, the protocol's lines end at every CR that no LF follows. */
bool position_next_line(dcl_text text, size_t *at)
{
    while (!is_line_end(text, *at))
        ++*at;
    if (*at >= text.length)
        return false;
    *at += text.length - *at > 1 && memcmp(text.bytes + *at, "\r\n", 2) == 0 ? 2 : 1;
    return true;
}

size_t position_previous_line(dcl_text text, size_t at)
{
    at -= at > 1 && memcmp(text.bytes + at - 2, "\r\n", 2) == 0 ? 2 : 1;
    while (at > 0 && !is_line_end(text, at - 1))
        at--;
    return at;
}

static size_t find_column(dcl_text utf8, size_t at, size_t column, dcl_unit unit)
{
    while (!is_line_end(utf8, at)) {
        size_t length = dcl_utf8_first(dcl_text_from(utf8, at)).length;
        if (units_of(length, unit) > column)
            break;
        column -= units_of(length, unit);
        at += length;
    }
    return at;
}

size_t position_find(dcl_text utf8, position wanted, dcl_unit unit)
{
    size_t at = 0;
    for (size_t line = 0; line < wanted.line && at < utf8.length; line++)
        position_next_line(utf8, &at);
    return find_column(utf8, at, wanted.column, unit);
}

void text_map_free(text_map *map)
{
    free(map->lines.items);
    *map = (text_map){0};
}

static void list_lines(text_map *map)
{
    if (map->lines.count > 0)
        return;
    place start = map->last = (place){map->hidden, 0};
    do
        APPEND(map->lines, start);
    while (position_next_line(map->bytes, &start.in_bytes) &&
           position_next_line(map->utf8, &start.in_utf8));
}

uint32_t text_map_offset(text_map *map, position wanted)
{
    list_lines(map);
    if (wanted.line >= map->lines.count)
        return (uint32_t)map->bytes.length;
    place start = map->lines.items[wanted.line];
    size_t end = find_column(map->utf8, start.in_utf8, wanted.column, map->unit), length = 0;
    dcl_text before = {map->utf8.bytes + start.in_utf8, end - start.in_utf8};
    free(encoding_encode(map->code_page, before, &length, NULL));
    size_t offset = start.in_bytes + length;
    return (uint32_t)(offset < map->bytes.length ? offset : map->bytes.length);
}

static size_t line_at(const text_map *map, size_t offset)
{
    DCL_BISECT(line, map->lines.count - 1, map->lines.items[line + 1].in_bytes <= offset);
    return line;
}

position text_map_position(text_map *map, size_t offset)
{
    list_lines(map);
    offset = offset < map->hidden ? map->hidden : offset;
    size_t line = line_at(map, offset);
    if (line != map->last_position.line || offset < map->last.in_bytes) {
        map->last = map->lines.items[line];
        map->last_position = (position){line, 0};
    }
    dcl_text between = {map->bytes.bytes + map->last.in_bytes, offset - map->last.in_bytes};
    for (size_t left = encoding_count_characters(map->code_page, between);
         left > 0 && !is_line_end(map->utf8, map->last.in_utf8); left--) {
        size_t length = dcl_utf8_first(dcl_text_from(map->utf8, map->last.in_utf8)).length;
        map->last.in_utf8 += length;
        map->last_position.column += units_of(length, map->unit);
    }
    map->last.in_bytes = offset;
    return map->last_position;
}

static json_t *position_json(position at)
{
    return json_pack("{sIsI}", "line", (json_int_t)at.line, "character", (json_int_t)at.column);
}

json_t *text_map_range(text_map *map, dcl_span span)
{
    json_t *start = position_json(text_map_position(map, span.start));
    return json_pack("{soso}", "start", start, "end",
                     position_json(text_map_position(map, span.end)));
}

json_t *range_at_top(void)
{
    json_t *top = position_json((position){0});
    return json_pack("{sOso}", "start", top, "end", top);
}

dcl_text text_map_shown(text_map *map, dcl_span span)
{
    text_map_position(map, span.start);
    size_t start = map->last.in_utf8;
    text_map_position(map, span.end);
    return (dcl_text){map->utf8.bytes + start, map->last.in_utf8 - start};
}
