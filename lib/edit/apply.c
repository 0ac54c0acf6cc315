#include "edit/apply.h"

#include <stdlib.h>

typedef struct {
    dcl_design *design;
    dcl_arena *arena;
    dcl_edit_list edits;
    dcl_table document_numbers;
    DCL_VECTOR(bool *) claims; /* for each document, the lines that an edit touches */
} batch;

static bool *claims_of(batch *b, const dcl_document *document)
{
    uint32_t number = dcl_table_add(b->arena, &b->document_numbers,
                                    dcl_text_of(document->source.name), b->claims.count);
    if (number != DCL_NONE)
        return b->claims.items[number];
    bool *claims = DCL_NEW(b->arena, bool, document->line_count + 1);
    DCL_PUSH(b->arena, b->claims, claims);
    return claims;
}

/*
 * A fix goes in whole or waits for the next pass. It waits if it shares a line with another,
 * because each was worked out for the line as it stands.
 */
static bool add_fix(batch *b, const dcl_fix *fix)
{
    for (int is_claiming = 0; is_claiming <= 1; is_claiming++) {
        for (size_t i = 0; i < fix->edit_count; i++) {
            dcl_location place = fix->edits[i].location;
            bool *claims = claims_of(b, place.document);
            uint32_t last = place.span.end - (place.span.end > place.span.start);
            for (uint32_t line = dcl_document_line_at(place.document, place.span.start);
                 line <= dcl_document_line_at(place.document, last); line++) {
                if (!is_claiming && claims[line])
                    return false;
                claims[line] = is_claiming;
            }
        }
    }
    for (size_t i = 0; i < fix->edit_count; i++)
        DCL_PUSH(b->arena, b->edits, fix->edits[i]);
    return true;
}

static int edit_order(const void *left, const void *right)
{
    const dcl_edit *a = left, *b = right;
    int order = dcl_location_order(a->location, b->location);
    return order ? order
                 : (a->location.span.end > b->location.span.end) -
                       (a->location.span.end < b->location.span.end);
}

/* Builds the document that the edits from `*next` on make of theirs. */
static dcl_document *edit_document(batch *b, uint32_t *next)
{
    dcl_heap *heap = dcl_arena_heap(b->arena);
    const dcl_document *document = b->edits.items[*next].location.document;
    dcl_source source = document->source;
    dcl_buffer text = {0};
    uint32_t copied = 0;
    for (; *next < b->edits.count && b->edits.items[*next].location.document == document; ++*next) {
        const dcl_edit *edit = &b->edits.items[*next];
        dcl_span span = edit->location.span;
        if (span.start < copied || span.end < span.start || span.end > source.content.length)
            dcl_fail(heap, DCL_BAD_ARGUMENT, "the edits overlap, or lie outside their document");
        dcl_buffer_add(b->arena, &text, dcl_text_slice(source.content, copied, span.start));
        dcl_buffer_add(b->arena, &text, edit->replacement);
        copied = span.end;
    }
    dcl_buffer_add(b->arena, &text, dcl_text_from(source.content, copied));
    source.content = dcl_buffer_text(&text);
    source.borrowed = false;
    return dcl_document_new(heap, &source, document->utf8);
}

static void apply_batch(batch *b)
{
    if (b->edits.count > 1)
        qsort(b->edits.items, b->edits.count, sizeof(dcl_edit), edit_order);
    DCL_VECTOR(dcl_document *) edited = {0};
    for (uint32_t next = 0; next < b->edits.count;) {
        dcl_document *document = edit_document(b, &next);
        DCL_PUSH(b->arena, edited, document);
    }
    /* Nothing can fail past this, so the design gets all of the batch or none of it. */
    DCL_RESERVE(b->design->arena, b->design->documents, 1);
    for (uint32_t i = 0; i < edited.count; i++)
        dcl_design_add(b->design, edited.items[i]);
}

void dcl_apply_fix(dcl_design *design, const dcl_fix *fix)
{
    batch b = {.design = design, .arena = dcl_arena_new(dcl_arena_heap(design->arena))};
    for (size_t i = 0; i < fix->edit_count; i++)
        DCL_PUSH(b.arena, b.edits, fix->edits[i]);
    apply_batch(&b);
}

/* Real files settle in a few passes. A line with hundreds of faults gets what time allows. */
static size_t passes_allowed(const dcl_design *design)
{
    enum { FEWEST = 16, BYTES_IN_ALL = 64 << 20, BYTES_FOR_A_PASS = 16 << 10 };
    size_t size = BYTES_FOR_A_PASS;
    for (uint32_t i = 0; i < design->documents.count; i++)
        size += design->documents.items[i]->source.content.length;
    return FEWEST + BYTES_IN_ALL / size;
}

size_t dcl_apply_all_fixes(dcl_design *design, const dcl_settings *settings, bool unsafe,
                           dcl_fix_filter *wants, void *context)
{
    size_t total = 0;
    for (size_t passes = passes_allowed(design); passes > 0; passes--) {
        batch b = {.design = design, .arena = dcl_arena_new(dcl_arena_heap(design->arena))};
        dcl_finding_list findings = dcl_check_design(design, settings, b.arena).findings;
        size_t count = 0;
        for (uint32_t i = 0; i < findings.count; i++) {
            const dcl_fix *fix = findings.items[i]->fix;
            count += fix && (fix->safe || unsafe) &&
                     (!wants || wants(context, findings.items[i])) && add_fix(&b, fix);
        }
        if (count == 0)
            break;
        apply_batch(&b);
        dcl_arena_free(b.arena);
        total += count;
    }
    return total;
}
