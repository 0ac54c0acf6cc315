/*
 * Jansson spells every string, but a short one only when it was not met lately: most are keys and
 * values that come thousands of times. Its own printing of a tree spells each anew and looks for
 * loops in every object, which takes several times as long as checking a design.
 */
#include "report/json_stream.h"

#include "base/hash.h"

enum { STYLE = JSON_ENSURE_ASCII | JSON_ENCODE_ANY };

typedef struct {
    uint8_t length, json_length; /* the second is 0 if it is unused */
    char utf8[54], json[72];
} spelling;

static spelling spellings[512];

static struct {
    char bytes[4096];
    size_t count;
} waiting;

void json_stream_end(void)
{
    fwrite(waiting.bytes, 1, waiting.count, stdout);
    waiting.count = 0;
}

void json_stream_raw(dcl_text json)
{
    if (json.length > sizeof waiting.bytes - waiting.count) {
        json_stream_end();
        fwrite(json.bytes, 1, json.length, stdout);
    } else {
        memcpy(waiting.bytes + waiting.count, json.bytes, json.length);
        waiting.count += json.length;
    }
}

void json_stream_start(size_t index)
{
    json_stream_raw(index ? DCL_TEXT(",\n ") : DCL_TEXT("\n "));
}

void json_stream_integer(json_int_t number)
{
    char digits[24], *end = digits + sizeof digits, *at = end;
    for (uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number; rest || at == end;
         rest /= 10)
        *--at = (char)('0' + rest % 10);
    if (number < 0)
        *--at = '-';
    json_stream_raw((dcl_text){at, (size_t)(end - at)});
}

static void stream_spelt(const json_t *value)
{
    char *json = json_dumps(value, STYLE);
    json_stream_raw(dcl_text_of(json ? json : "null"));
    free(json);
}

static void stream_string(dcl_text utf8)
{
    spelling *known = &spellings[dcl_hash(utf8) % COUNT(spellings)];
    if (!known->json_length || !dcl_text_equal(utf8, (dcl_text){known->utf8, known->length})) {
        json_t *string = json_stringn_nocheck(utf8.bytes, utf8.length);
        spelling made = {.length = (uint8_t)utf8.length};
        size_t length = utf8.length <= sizeof made.utf8
                            ? json_dumpb(string, made.json, sizeof made.json, STYLE)
                            : 0;
        bool fits = length > 0 && length <= sizeof made.json;
        if (!fits)
            stream_spelt(string);
        json_decref(string);
        if (!fits)
            return;
        made.json_length = (uint8_t)length;
        memcpy(made.utf8, utf8.bytes, utf8.length);
        *known = made;
    }
    json_stream_raw((dcl_text){known->json, known->json_length});
}

static void stream_value(json_t *value)
{
    if (json_is_string(value)) {
        stream_string((dcl_text){json_string_value(value), json_string_length(value)});
    } else if (json_is_integer(value)) {
        json_stream_integer(json_integer_value(value));
    } else if (json_is_object(value)) {
        json_stream_raw(DCL_TEXT("{"));
        json_stream_members(value);
        json_stream_raw(DCL_TEXT("}"));
    } else if (json_is_array(value)) {
        json_stream_raw(DCL_TEXT("["));
        for (size_t i = 0; i < json_array_size(value); i++) {
            json_stream_raw(i ? DCL_TEXT(", ") : DCL_TEXT(""));
            stream_value(json_array_get(value, i));
        }
        json_stream_raw(DCL_TEXT("]"));
    } else {
        stream_spelt(value);
    }
}

void json_stream_members(json_t *object)
{
    dcl_text comma = DCL_TEXT("");
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        json_stream_raw(comma);
        stream_string(dcl_text_of(json_object_iter_key(at)));
        json_stream_raw(DCL_TEXT(": "));
        stream_value(json_object_iter_value(at));
        comma = DCL_TEXT(", ");
    }
}

void json_stream_text(encoding *code_page, dcl_text bytes)
{
    if (dcl_text_is_ascii(bytes)) {
        stream_string(bytes.length ? bytes : DCL_TEXT(""));
        return;
    }
    json_t *string = text_json(code_page, bytes);
    stream_value(string);
    json_decref(string);
}

void print_json_element(json_t *element, size_t index)
{
    json_stream_start(index);
    stream_value(element);
    json_stream_end();
    json_decref(element);
}
