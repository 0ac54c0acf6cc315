#include "findings/in_level.h"

#include "base/path.h"
#include "dclint/levels.h"
#include "findings/fingerprint.h"
#include "syntax/document.h"

const char *dcl_level_place_words(dcl_arena *arena, dcl_location location)
{
    const dcl_level_reference *reference = dcl_location_level_reference(location);
    const dcl_document *listing = location.document;
    uint32_t first = dcl_document_line_at(listing, reference->location.span.start);
    if (reference->sort != DCL_LEVEL_SCRIPT ||
        dcl_document_line_at(listing, reference->location.span.end) == first)
        return dcl_arena_format(arena, "%s (%s)", reference->site->words, reference->label);
    return dcl_arena_format(
        arena, "%s (%s, line %u)", reference->site->words, reference->label,
        (unsigned)(dcl_document_line_at(listing, location.span.start) - first + 1));
}

/* An event's number and its square both change when another is put before it in a chain. */
static dcl_text lasting_part(dcl_arena *arena, const dcl_level_reference *reference,
                             dcl_location location)
{
    enum { MOST = 1024 };
    const char *type = reference->site->event_type;
    dcl_text line = dcl_document_line_text(
        location.document, dcl_document_line_at(location.document, location.span.start));
    dcl_buffer part = {0};
    dcl_buffer_add(
        arena, &part,
        dcl_text_of(dcl_arena_format(arena, "%s:%s:", type ? type : "", reference->field)));
    dcl_buffer_add(arena, &part, dcl_text_slice(line, 0, line.length < MOST ? line.length : MOST));
    return dcl_buffer_text(&part);
}

dcl_finding dcl_finding_in_level(dcl_arena *arena, dcl_arena *scratch, const dcl_rule *rule,
                                 dcl_location location, const char *words)
{
    const dcl_level_reference *reference = dcl_location_level_reference(location);
    dcl_finding finding = dcl_finding_make(
        arena, rule, location, reference->site->character,
        dcl_arena_format(scratch, "in %s: %s", dcl_level_place_words(scratch, location), words));
    finding.names_record = true;
    dcl_finding_set_cause(&finding, dcl_text_of(words));
    dcl_text lasting = lasting_part(scratch, reference, location);
    finding.fingerprint = dcl_fingerprint_line(&finding, lasting);
    const char *file = dcl_path_split(location.document->source.name, true).name;
    finding.identity = dcl_identity(&finding, words, dcl_text_of(file), lasting);
    return finding;
}
