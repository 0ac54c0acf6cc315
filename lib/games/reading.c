#include "reading.h"

enum { MOST_FINDINGS = 250000 };

const char *game_show(game_reading *reading, dcl_text text)
{
    return dcl_text_show(reading->scratch, text);
}

const char *game_phrase(game_reading *reading, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *phrase = dcl_arena_vformat(reading->scratch, format, arguments);
    va_end(arguments);
    return phrase;
}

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
    reading->record_count++;
    if (listener->on_record)
        listener->on_record(listener->context, &(game_record){name, fields->items, fields->count});
}

/* FNV-1a of what stays the same when a record moves. Baselines store it: it must never change. */
static uint64_t fingerprint(const game_fault *fault)
{
    enum { MOST = 256 };
    dcl_text parts[] = {dcl_text_of(game_rule_at(fault->rule)->id), fault->subject,
                        fault->bytes.field ? dcl_text_of(fault->bytes.field) : fault->text};
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < DCL_COUNT(parts); i++)
        for (size_t k = 0; k <= parts[i].length && k < MOST; k++)
            hash = (hash ^ (unsigned char)dcl_text_at(parts[i], k)) * 0x100000001B3U;
    return hash;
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
    uint32_t place[] = {fault->rule, locate(reading, fault->text).span.start,
                        fault->bytes.span.start};
    dcl_text key = dcl_arena_copy(reading->arena, (dcl_text){(const char *)place, sizeof place});
    if (dcl_table_add(reading->arena, &reading->reported, key, 0) != DCL_NONE)
        return false;
    if (reading->reported.count > MOST_FINDINGS)
        dcl_fail(dcl_arena_heap(reading->arena), DCL_OVER_LIMIT,
                 "it has more faults than the limit of %d", MOST_FINDINGS);
    return true;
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
    if (!reading->listener->on_finding || !is_new(reading, &fault))
        return;
    va_list arguments;
    va_start(arguments, format);
    dcl_text advice = dcl_text_of(dcl_arena_vformat(reading->scratch, format, arguments));
    va_end(arguments);
    dcl_text problem = dcl_text_take(&advice, '\n');
    const char *message = game_phrase(reading, "%s%.*s; %s", describe_place(reading, &fault),
                                      (int)problem.length, problem.bytes, advice.bytes);
    size_t advice_start = strlen(message) - advice.length;

    const dcl_rule *rule = game_rule_at(fault.rule);
    game_finding finding = {.common = {.rule = rule,
                                       .severity = rule->severity,
                                       .location = locate(reading, fault.text),
                                       .message = message,
                                       .problem_length = advice_start - strlen("; "),
                                       .advice = message + advice_start,
                                       .related = locate(reading, fault.related),
                                       .related_label = fault.related_label,
                                       .fingerprint = fingerprint(&fault)},
                            .bytes = fault.bytes,
                            .related_bytes = fault.related_bytes};
    reading->listener->on_finding(reading->listener->context, &finding);
}

bool game_report_utf16(game_reading *reading, game_rule_id rule)
{
    dcl_text content = reading->content;
    if (!dcl_text_starts(content, DCL_TEXT("\xFF\xFE")) &&
        !dcl_text_starts(content, DCL_TEXT("\xFE\xFF")))
        return false;
    game_report(reading, (game_fault){rule, .text = dcl_text_slice(content, 0, 2)},
                "the file is saved as UTF-16 (\"Unicode\"), so none of it can be read\nsave it "
                "with the encoding ANSI (in Notepad: File > Save As > Encoding)");
    return true;
}
