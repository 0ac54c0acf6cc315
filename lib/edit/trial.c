#include "edit/trial.h"

#include <stdlib.h>

#include "syntax/fragments.h"

void dcl_trial_put(dcl_trial *trial, dcl_document *document)
{
    DCL_RESERVE(trial->arena, trial->changed, 1);
    dcl_design_add(&trial->after, document);
    DCL_PUSH(trial->arena, trial->changed, document);
    trial->after.files[document->source.kind].awaits_join |=
        document->source.role == DCL_ROLE_FRAGMENT;
}

static int edit_order(const void *left, const void *right)
{
    const dcl_edit *a = left, *b = right;
    int order = dcl_location_order(a->location, b->location);
    return order ? order
                 : (a->location.span.end > b->location.span.end) -
                       (a->location.span.end < b->location.span.end);
}

void dcl_edits_sort(dcl_edit_list *edits)
{
    if (edits->count > 1)
        qsort(edits->items, edits->count, sizeof(dcl_edit), edit_order);
}

/* Builds the document that the edits from `*next` on make of theirs. */
static dcl_document *edit_document(dcl_trial *trial, dcl_arena *scratch, uint32_t *next)
{
    dcl_heap *heap = dcl_arena_heap(scratch);
    const dcl_edit *edits = trial->edits.items;
    const dcl_document *document = edits[*next].location.document;
    dcl_source source = document->source;
    dcl_buffer text = {0};
    uint32_t copied = 0;
    for (; *next < trial->edits.count && edits[*next].location.document == document; ++*next) {
        dcl_span span = edits[*next].location.span;
        if (span.start < copied || span.end < span.start || span.end > source.content.length)
            dcl_fail(heap, DCL_BAD_ARGUMENT, "the edits overlap, or lie outside their document");
        dcl_buffer_add(scratch, &text, dcl_text_slice(source.content, copied, span.start));
        trial->starts[*next] = text.count;
        dcl_buffer_add(scratch, &text, edits[*next].replacement);
        copied = span.end;
    }
    dcl_buffer_add(scratch, &text, dcl_text_from(source.content, copied));
    source.content = dcl_buffer_text(&text);
    source.borrowed = false;
    return dcl_document_new(heap, &source, document->utf8);
}

dcl_trial *dcl_trial_new(dcl_design *design, const dcl_edit *edits, size_t count)
{
    dcl_heap *heap = dcl_arena_heap(design->arena);
    dcl_arena *arena = dcl_arena_new(heap), *scratch = dcl_arena_new(heap);
    dcl_trial *trial = DCL_NEW(arena, dcl_trial, 1);
    *trial = (dcl_trial){
        .arena = arena, .before = design, .starts = DCL_NEW(arena, uint32_t, count + 1)};
    dcl_design_copy(&trial->after, design, arena);
    for (size_t i = 0; i < count; i++)
        DCL_PUSH(arena, trial->edits, edits[i]);
    dcl_edits_sort(&trial->edits);
    for (uint32_t next = 0; next < count; dcl_arena_reset(scratch))
        dcl_trial_put(trial, edit_document(trial, scratch, &next));
    dcl_arena_free(scratch);
    return trial;
}

dcl_location dcl_trial_follow(const dcl_trial *trial, dcl_location place)
{
    uint32_t at = place.span.start;
    DCL_BISECT(low, trial->edits.count,
               dcl_location_order(trial->edits.items[low].location, place) <= 0);
    const dcl_edit *last = low > 0 ? &trial->edits.items[low - 1] : NULL;
    if (last && last->location.document == place.document) {
        uint32_t length = (uint32_t)last->replacement.length, end = last->location.span.end;
        at = trial->starts[low - 1] + (at < end ? length - (length > 0) : length + at - end);
    }
    return (dcl_location){dcl_design_document(&trial->after, place.document->source.name),
                          {at, at}};
}

dcl_location dcl_design_place_in_whole(dcl_design *design, dcl_location place)
{
    const dcl_document *file = place.document;
    return file && file->source.role == DCL_ROLE_FRAGMENT
               ? dcl_location_in_whole(dcl_design_source(design, file->source.kind), place)
               : place;
}

const dcl_file_record *dcl_trial_record_near(dcl_trial *trial, dcl_location place)
{
    if (place.document->source.role == DCL_ROLE_SAVED)
        return NULL;
    const dcl_database *database = dcl_design_database_of(&trial->after, place.document);
    const dcl_file_record *record =
        dcl_database_record_from(database, dcl_database_line_at(database, place));
    uint32_t count = database->records.count;
    return record || count == 0 ? record : &database->records.items[count - 1];
}

const dcl_check *dcl_trial_check(dcl_trial *trial, const dcl_settings *settings)
{
    if (!trial->check) {
        dcl_check check = dcl_check_design(&trial->after, settings, trial->arena);
        trial->check = DCL_NEW(trial->arena, dcl_check, 1);
        *trial->check = check;
    }
    return trial->check;
}

void dcl_trial_adopt(const dcl_trial *trial, dcl_design *design)
{
    /* Nothing can fail past this, so the design gets all of the change or none of it. */
    DCL_RESERVE(design->arena, design->documents, trial->after.documents.count + 1);
    for (uint32_t i = 0; i < trial->after.documents.count; i++) {
        dcl_document *document = trial->after.documents.items[i];
        if (dcl_design_document(design, document->source.name) != document)
            dcl_design_share(design, document);
    }
    dcl_design_share_derived(design, &trial->after);
}
