/* The libraries' values as JSON. */
#include "bridge.h"

#include <stdarg.h>
#include <stdlib.h>

json_t *pack(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_t *value = json_vpack_ex(NULL, 0, format, arguments);
    va_end(arguments);
    if (!value)
        abort();
    return value;
}

void append(json_t *array, json_t *value)
{
    if (json_array_append_new(array, value) != 0)
        abort();
}

void put(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) != 0)
        abort();
}

static bool is_ascii(dcl_text text)
{
    for (size_t i = 0; i < text.length; i++)
        if ((unsigned char)text.bytes[i] > 0x7F)
            return false;
    return true;
}

json_t *words_json(const page *self, dcl_text words)
{
    if (words.length == 0)
        return pack("s", "");
    if (is_ascii(words))
        return pack("s%", words.bytes, words.length);
    void *code_page = self->codec.open(NULL, self->outcome->encoding);
    char *utf8 = malloc(words.length * DCL_CONVERSION_GROWTH);
    if (!code_page || !utf8)
        abort();
    bool is_whole = true;
    json_t *string =
        pack("s%", utf8, self->codec.convert(code_page, false, words, utf8, &is_whole));
    free(utf8);
    return string;
}

json_t *bytes_json(dcl_text bytes)
{
    return pack("{sI sI}", "address", (json_int_t)(uintptr_t)bytes.bytes, "length",
                (json_int_t)bytes.length);
}

json_t *with_span(json_t *object, dcl_span span)
{
    put(object, "start", json_integer(span.start));
    put(object, "end", json_integer(span.end));
    return object;
}

json_t *place_json(dcl_location location)
{
    if (!location.document)
        return json_null();
    const char *path = listing_path(dcl_document_source(location.document)->name);
    uint32_t line = dcl_document_locate(location.document, location.span.start, DCL_UNIT_BYTE).line;
    return with_span(pack("{ss si}", "file", path, "line", (int)line), location.span);
}

json_t *notice_json(const dcl_notice *notice)
{
    return pack("{ss sb}", "text", notice->message, "failure", notice->is_failure);
}

json_t *skipped_json(const dcl_result *result)
{
    json_t *ids = json_array();
    const dcl_kind_info *info = NULL;
    for (dcl_kind kind = DCL_KIND_CLASS; result && (info = dcl_kind_describe(kind)); kind++)
        if (dcl_result_skipped(result, kind))
            append(ids, json_string(info->id));
    return ids;
}
