/* The libraries' values as JSON. */
#include "bridge.h"
#include "json/impact.h"

#include <inttypes.h>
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

dcl_code_page code_page_of(const page *self)
{
    return (dcl_code_page){.name = self->outcome->encoding, .codec = &self->codec};
}

json_t *words_json(const page *self, dcl_text words)
{
    dcl_code_page code_page = code_page_of(self);
    return pack("o", text_json(&code_page, words));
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

json_t *place_json(const page *self, dcl_location location)
{
    if (!location.document)
        return json_null();
    const char *path = listing_path(dcl_document_source(location.document)->name);
    const dcl_level_reference *in_level = dcl_location_level_reference(location);
    json_t *site = in_level ? words_json(self, dcl_text_of(in_level->site->words)) : NULL;
    return with_span(
        pack("{ss si so*}", "file", path, "line", (int)line_of(location), "site", site),
        location.span);
}

json_t *listed_json(const page *self, dcl_finding finding)
{
    enum { LONGEST_RECORD_NAME = 256 };
    finding.record_name = dcl_utf8_shorten(finding.record_name, LONGEST_RECORD_NAME);
    json_t *related = finding.related.document ? place_json(self, finding.related) : NULL;
    json_t *object = finding_json(&finding, place_json(self, finding.location), related);
    json_object_update_new(
        object,
        pack("{so ss% ss sb si ss so}", "fingerprint",
             json_sprintf("%" PRIx64, finding.fingerprint), "problem", finding.message,
             finding.problem_length, "advice", finding.advice, "mended_by_joining",
             finding.rule->is_mended_by_joining, "impact", (int)finding.impact, "impact_heading",
             impact_heading(finding.impact), "mistake", json_sprintf("%" PRIx64, finding.mistake)));
    return object;
}

json_t *notice_json(const dcl_notice *notice)
{
    return pack("{ss sb sb ss* si}", "text", notice->message, "failure", notice->is_failure,
                "mention", notice->type == DCL_NOTICE_MENTION, "file",
                notice->path ? listing_path(notice->path) : NULL, "line", (int)notice->line);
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
