/* How a rule offers a fix. */
#include "design/encoding.h"
#include "rules/report.h"
#include "rules/unreached.h"

/* A fix may move stray bytes, but not copy them from a name to lines that are free of them. */
static bool spreads_garble(const dcl_check *check, const dcl_edit *edits, size_t count)
{
    bool writes = false, takes = false;
    for (size_t i = 0; i < count; i++) {
        writes |= dcl_has_stray_bytes(check->design, edits[i].replacement);
        takes |= !dcl_text_is_ascii(dcl_location_text(edits[i].location));
    }
    return writes && !takes;
}

void dcl_offer_edits(dcl_check *check, dcl_finding *finding, dcl_safety safety, const char *title,
                     const dcl_edit *edits, size_t count)
{
    if (!finding || check->caveat.forbids_fix || dcl_is_in_export(finding->location) ||
        spreads_garble(check, edits, count))
        return;
    for (size_t i = 0; i < count; i++)
        if (dcl_is_in_export(edits[i].location))
            return;
    const char *hindrance = safety == DCL_SAFE ? "" : dcl_edits_hindrance(check, edits, count);
    if (*hindrance) {
        size_t advice_start = (size_t)(finding->advice - finding->message);
        finding->message = dcl_arena_format(check->arena, "%s%s", finding->message, hindrance);
        finding->advice = finding->message + advice_start;
        dcl_finding_set_cause(finding, dcl_text_of(finding->message));
        return;
    }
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

void dcl_offer_text(dcl_check *check, dcl_finding *finding, dcl_location place, const char *text)
{
    dcl_offer(check, finding, DCL_UNSAFE,
              dcl_phrase(check, "write `%s`", dcl_show(check, dcl_text_of(text))), place,
              dcl_text_of(text));
}

void dcl_offer_word(dcl_check *check, dcl_finding *finding, dcl_text word)
{
    if (finding && !dcl_text_has(word, ',') && !dcl_text_has(word, '\\') &&
        !dcl_text_has(word, '\0'))
        dcl_offer_text(check, finding, finding->location,
                       dcl_arena_copy(check->scratch, word).bytes);
}

void dcl_offer_deletion(dcl_check *check, dcl_finding *finding, dcl_safety safety,
                        const dcl_field *field)
{
    dcl_offer(check, finding, safety, "delete the line",
              dcl_location_whole_line(dcl_database_line(check->database, field->line)),
              DCL_TEXT(""));
}

void dcl_offer_rename(dcl_check *check, dcl_finding *finding, dcl_text new_name)
{
    if (!finding)
        return;
    dcl_edit_list edits = {0};
    dcl_rename_edits(check->scratch, check->uses, finding->record_name, new_name, &edits);
    const char *title = dcl_phrase(check, "rename to `%s` everywhere", dcl_show(check, new_name));
    dcl_offer_edits(check, finding, DCL_UNSAFE, title, edits.items, edits.count);
    if (!finding->fix)
        return;
    finding->renamed_kind = finding->kind;
    finding->old_name = finding->record_name;
    finding->new_name = dcl_arena_copy(check->arena, new_name);
}

void dcl_offer_line(dcl_check *check, dcl_finding *finding, dcl_safety safety, uint32_t below,
                    const char *text)
{
    dcl_location end = dcl_location_end(dcl_database_line(check->database, below));
    dcl_offer(check, finding, safety, dcl_phrase(check, "add the line `%s`", text), end,
              dcl_text_of(dcl_phrase(check, "%s%s", dcl_document_newline(end.document), text)));
}
