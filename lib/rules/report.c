#include "rules/report.h"

const char *dcl_show(dcl_check *check, dcl_text text)
{
    return dcl_text_show(check->scratch, text);
}

const char *dcl_phrase(dcl_check *check, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *phrase = dcl_arena_vformat(check->scratch, format, arguments);
    va_end(arguments);
    return phrase;
}

const char *dcl_list_words(dcl_check *check, const char *const *words)
{
    const char *list = "";
    for (; *words; words++)
        list = dcl_phrase(check, "%s%s`%s`", list, *list ? ", " : "", *words);
    return list;
}

const char *dcl_invisible_name(dcl_check *check, char byte)
{
    if (byte == '\xA0')
        return "no-break space (often pasted from a web page)";
    if (byte == '\x1A')
        return "Ctrl-Z character (an old end-of-file mark)";
    return dcl_phrase(check, "control character (code %d)", byte);
}

void dcl_skip(dcl_check *check, dcl_rule_id rule, dcl_kind wanted)
{
    check->undecided[rule] = true;
    check->skipped[wanted] |= dcl_is_on(check, rule);
}

/* FNV-1a, over the first bytes that are not blank. Baselines store it, so it must never change. */
static uint64_t absorb(uint64_t hash, dcl_text text)
{
    enum { MOST = 1024 };
    static const uint64_t prime = 0x100000001B3U;
    for (size_t i = 0; i < text.length && i < MOST; i++)
        if (!dcl_is_blank(text.bytes[i]))
            hash = (hash ^ (unsigned char)text.bytes[i]) * prime;
    return hash * prime;
}

static uint64_t fingerprint(const dcl_database *database, const char *rule, dcl_location location)
{
    uint32_t line = dcl_database_line_at(database, location);
    const dcl_file_record *record = dcl_database_record_at(database, line);
    uint64_t hash = absorb(0xCBF29CE484222325U, dcl_text_of(rule));
    hash = absorb(hash, record ? record->name : DCL_TEXT(""));
    return absorb(hash, dcl_location_text(dcl_database_line(database, line)));
}

/* The editor sees only the start of such a line, so the NUL is all there is to say about it. */
static bool is_on_line_with_nul(dcl_location location)
{
    return location.document->has_nul &&
           dcl_text_has(dcl_location_text(dcl_location_whole_line(location)), '\0');
}

dcl_finding *dcl_report(dcl_check *check, dcl_rule_id rule, dcl_location location,
                        const char *format, ...)
{
    if (!dcl_is_on(check, rule) || location.document->source.reference_only ||
        (rule != DCL_RULE_NUL_BYTE && rule != DCL_RULE_BAD_HEADER && is_on_line_with_nul(location)))
        return NULL;

    va_list arguments;
    va_start(arguments, format);
    dcl_text advice = dcl_text_of(dcl_arena_vformat(check->scratch, format, arguments));
    va_end(arguments);
    dcl_text problem = dcl_text_take(&advice, '\n');
    char *message = dcl_arena_raw(check->arena, problem.length + sizeof "; " + advice.length, 1);
    memcpy(message, problem.bytes, problem.length);
    memcpy(message + problem.length, "; ", sizeof "; ");
    memcpy(message + problem.length + 2, advice.bytes, advice.length + 1);

    dcl_finding *finding = DCL_NEW(check->arena, dcl_finding, 1);
    *finding =
        (dcl_finding){.rule = dcl_rule_at(rule),
                      .severity = check->settings->severities[rule],
                      .location = location,
                      .message = message,
                      .problem_length = problem.length,
                      .advice = message + problem.length + 2,
                      .fingerprint = fingerprint(check->database, dcl_rule_at(rule)->id, location)};
    DCL_PUSH(check->arena, check->findings, finding);
    return finding;
}

void dcl_relate(dcl_finding *finding, dcl_location location, const char *label)
{
    if (!finding)
        return;
    finding->related = location;
    finding->related_label = label;
}

void dcl_stand_for(dcl_finding *finding, uint32_t count)
{
    if (finding)
        finding->fingerprint += count - 1;
}

void dcl_offer_edits(dcl_check *check, dcl_finding *finding, dcl_safety safety, const char *title,
                     const dcl_edit *edits, size_t count)
{
    if (!finding)
        return;
    dcl_edit *copies = dcl_arena_raw(check->arena, count, sizeof *copies);
    for (size_t i = 0; i < count; i++)
        copies[i] =
            (dcl_edit){edits[i].location, dcl_arena_copy(check->arena, edits[i].replacement)};
    dcl_fix *fix = DCL_NEW(check->arena, dcl_fix, 1);
    *fix = (dcl_fix){dcl_arena_copy(check->arena, dcl_text_of(title)).bytes, safety == DCL_SAFE,
                     count, copies};
    finding->fix = fix;
}

void dcl_offer(dcl_check *check, dcl_finding *finding, dcl_safety safety, const char *title,
               dcl_location location, dcl_text replacement)
{
    dcl_offer_edits(check, finding, safety, title, &(dcl_edit){location, replacement}, 1);
}

void dcl_offer_deletion(dcl_check *check, dcl_finding *finding, dcl_safety safety,
                        const dcl_field *field)
{
    dcl_offer(check, finding, safety, "delete the line",
              dcl_location_whole_line(dcl_database_line(check->database, field->line)),
              DCL_TEXT(""));
}

void dcl_offer_line(dcl_check *check, dcl_finding *finding, dcl_safety safety, uint32_t below,
                    const char *text)
{
    dcl_location end = dcl_location_end(dcl_database_line(check->database, below));
    dcl_offer(check, finding, safety, dcl_phrase(check, "add the line `%s`", text), end,
              dcl_text_of(dcl_phrase(check, "%s%s", dcl_document_newline(end.document), text)));
}
