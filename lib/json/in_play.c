#include "json/in_play.h"

dcl_pairing in_play_pairing(const in_play *design, size_t race, size_t class)
{
    dcl_pairing pairing = {.size = sizeof pairing};
    dcl_result_pairing(design->play, race, class, &pairing);
    return pairing;
}

dcl_kind in_play_lacks(const in_play *design)
{
    for (dcl_kind kind = DCL_KIND_CLASS; kind <= DCL_KIND_RACE; kind++)
        if (dcl_result_skipped(design->play, kind))
            return kind;
    return DCL_KIND_NONE;
}

size_t in_play_find(const in_play *design, const dcl_record *record)
{
    if (!design->play)
        return SIZE_MAX;
    dcl_kind kind = design->file->kind;
    size_t position = dcl_result_find_playable(design->play, kind, dcl_record_name(record));
    const dcl_playable *found = in_play_playable(design, kind, position);
    bool is_it = found && found->location.document == dcl_record_name_location(record).document;
    return is_it ? position : SIZE_MAX;
}
