#include "json/json.h"

#include <stdlib.h>

json_t *text_json(dcl_code_page *code_page, dcl_text bytes)
{
    char *room = malloc(bytes.length * DCL_CONVERSION_GROWTH + 1);
    if (!room)
        return NULL;
    dcl_text utf8 = dcl_code_page_convert(code_page, false, bytes, room, &(bool){true});
    json_t *string = json_stringn(utf8.bytes, utf8.length);
    free(room);
    return string ? string : json_string(DCL_UTF8_REPLACEMENT);
}

json_t *names_json(dcl_code_page *code_page, const dcl_text *names, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, text_json(code_page, names[i]));
    return list;
}

json_t *json_path(const char *path)
{
    json_t *string = json_string(path);
    if (string)
        return string;
    dcl_code_page utf8 = {.name = "UTF-8"};
    string = text_json(&utf8, dcl_text_of(path));
    dcl_code_page_close(&utf8);
    return string;
}
