/* The design in play, as `table`, `show` and `dump` see it. */
#include "present/present.h"

#include <dclint/fragments.h>

bool in_play_complain(encoding *code_page, const dcl_linter *linter)
{
    const dcl_error *error = dcl_linter_error(linter);
    dcl_location place = error->location;
    char *message = encoding_decode_string(code_page, error->message);
    if (place.document)
        complain("%s:%u: %s", dcl_document_source(place.document)->name, (unsigned)line_of(place),
                 message);
    else
        complain("%s", message);
    free(message);
    return false;
}

bool in_play_open(in_play *design, encoding *code_page, dcl_linter *linter,
                  const dcl_document *document, const char *folder)
{
    *design = (in_play){.code_page = code_page,
                        .file = document ? dcl_document_source(document) : NULL,
                        .folder = folder};
    bool needs_play = !document || design->file->kind <= DCL_KIND_RACE;
    dcl_status status = DCL_OK;
    if (document)
        status = folder ? dcl_linter_read_database(linter, design->file->kind, &design->records)
                        : dcl_linter_read(linter, document, &design->records);
    if (status == DCL_OK && (!needs_play || dcl_linter_play(linter, &design->play) == DCL_OK))
        return true;
    return in_play_complain(code_page, linter);
}

void in_play_close(in_play *design)
{
    dcl_result_free(design->records);
    dcl_result_free(design->play);
}

char *in_play_cell(const in_play *design, size_t race, size_t class)
{
    dcl_pairing pairing = in_play_pairing(design, race, class);
    if (!pairing.playable)
        return copy_string(pairing.offered ? dcl_reason_id(pairing.verdict) : "-");
    size_t count = in_play_playable(design, DCL_KIND_CLASS, class)->baseclass_count, length = 0;
    size_t room = (count + 1) * sizeof "/2147483647";
    char *caps = allocate(room);
    bool has_cap = false;
    for (size_t i = 0; i < count; i++) {
        int32_t cap = dcl_result_level_cap(design->play, race, class, i);
        const char *slash = i ? "/" : "";
        has_cap |= cap != DCL_NO_CAP;
        length += (size_t)(cap > 0 ? snprintf(caps + length, room - length, "%s%d", slash, (int)cap)
                                   : snprintf(caps + length, room - length, "%sany", slash));
    }
    if (!has_cap)
        snprintf(caps, room, "any");
    return caps;
}
