#include "reading.h"

#include "findings/finding.h"
#include "findings/fingerprint.h"

dcl_text game_line(const game_reading *reading, uint32_t line)
{
    dcl_span span = dcl_document_line(reading->document, line);
    return dcl_text_slice(reading->content, span.start, span.end);
}

uint32_t game_line_of(const game_reading *reading, dcl_text part)
{
    uint32_t offset = (uint32_t)dcl_text_offset(reading->content, part);
    return dcl_document_locate(reading->document, offset, DCL_UNIT_BYTE).line;
}

void game_add_record(game_reading *reading, dcl_text name, const game_values *fields)
{
    const game_listener *listener = reading->listener;
    reading->outcome->record_count++;
    if (listener->on_record)
        listener->on_record(listener->context, &(game_record){name, fields->items, fields->count});
}

static dcl_location locate(const game_reading *reading, dcl_text part)
{
    if (!part.bytes)
        return (dcl_location){0};
    uint32_t start = (uint32_t)dcl_text_offset(reading->content, part);
    return (dcl_location){reading->document, {start, start + (uint32_t)part.length}};
}

static bool is_new(game_reading *reading, const game_fault *fault)
{
    uint32_t place[] = {fault->rule, locate(reading, fault->text).span.start};
    dcl_text key = dcl_arena_copy(reading->scratch, (dcl_text){(const char *)place, sizeof place});
    return dcl_table_add(reading->scratch, reading->reported, key, 0) == DCL_NONE;
}

/* A binary file has no line to show, so the message itself says where to look. */
static const char *describe_place(game_reading *reading, const game_fault *fault)
{
    const game_bytes *bytes = &fault->bytes;
    if (bytes->record == 0)
        return "";
    const char *name = game_phrase(reading, " (`%s`)", game_show(reading, fault->subject));
    return game_phrase(reading, "record %u%s%s, byte offset %u: ", (unsigned)bytes->record,
                       fault->subject.length ? name : "",
                       bytes->field ? game_phrase(reading, ", field `%s`", bytes->field) : "",
                       (unsigned)bytes->span.start);
}

void game_report(game_reading *reading, game_fault fault, const char *format, ...)
{
    if (!reading->listener->on_finding || (reading->reported && !is_new(reading, &fault)))
        return;
    va_list arguments;
    va_start(arguments, format);
    const char *words = dcl_arena_vformat(reading->scratch, format, arguments);
    va_end(arguments);

    game_finding finding = {
        dcl_finding_make(reading->scratch, game_rule_at(fault.rule), locate(reading, fault.text),
                         fault.shown_name.length ? fault.shown_name : fault.subject,
                         game_phrase(reading, "%s%s", describe_place(reading, &fault), words)),
        fault.bytes, fault.related_bytes};
    finding.common.related = locate(reading, fault.related);
    finding.common.related_label = fault.related_label;
    finding.common.fingerprint = dcl_fingerprint_value(
        &(dcl_finding){.rule = finding.common.rule, .record_name = fault.subject},
        fault.bytes.field ? dcl_text_of(fault.bytes.field) : fault.text);
    reading->listener->on_finding(reading->listener->context, &finding);
}

bool game_report_utf16(game_reading *reading, game_rule_id rule)
{
    if (!dcl_text_is_utf16(reading->content))
        return false;
    game_report(reading, (game_fault){rule, .text = dcl_text_slice(reading->content, 0, 2)},
                "the file is saved as UTF-16 (\"Unicode\"), so none of it can be read\nsave it "
                "with the encoding ANSI (in Notepad: File > Save As > Encoding)");
    return true;
}
