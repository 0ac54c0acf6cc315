/* Help while editing: the cursor, tokens, completion, hover and suppression comments. */
#include "api/linter.h"
#include "assist/completion.h"
#include "assist/hover.h"
#include "assist/silence.h"
#include "assist/tokens.h"

struct dcl_assistance {
    dcl_completion_list completions;
    dcl_hover hover;
    dcl_fix_list suppressions;
};

static dcl_result *new_assistance(dcl_linter *linter)
{
    dcl_result *made = dcl_result_new(linter);
    made->assistance = DCL_NEW(made->arena, struct dcl_assistance, 1);
    return made;
}

static const dcl_spot *find_spot(dcl_linter *linter, dcl_result *made, const dcl_document *document,
                                 uint32_t offset)
{
    const dcl_database *database = dcl_require_text(linter, document);
    if (offset > document->source.content.length)
        dcl_fail(&linter->heap, DCL_BAD_ARGUMENT, "the offset is past the end of the document");
    return dcl_spot_find(&linter->design, made->arena, database,
                         (dcl_location){document, {offset, offset}});
}

dcl_status dcl_linter_inspect(dcl_linter *linter, const dcl_document *document, uint32_t offset,
                              dcl_result **result)
{
    *result = NULL;
    DCL_ENTER(&linter->heap);
    dcl_result *made = dcl_result_new(linter);
    const dcl_spot *spot = find_spot(linter, made, document, offset);
    dcl_cursor *cursor = DCL_NEW(made->arena, dcl_cursor, 1);
    *cursor = spot->cursor;
    cursor->word = dcl_spot_span_in_file(spot, cursor->word);
    if (cursor->mention) {
        dcl_mention *mention = DCL_NEW(made->arena, dcl_mention, 1);
        *mention = *cursor->mention;
        mention->location =
            (dcl_location){document, dcl_spot_span_in_file(spot, mention->location.span)};
        cursor->mention = mention;
    }
    made->cursor = cursor;
    return dcl_result_hand_over(made, result);
}

dcl_status dcl_linter_complete(dcl_linter *linter, const dcl_document *document, uint32_t offset,
                               dcl_result **result)
{
    *result = NULL;
    DCL_ENTER(&linter->heap);
    dcl_result *made = new_assistance(linter);
    const dcl_spot *spot = find_spot(linter, made, document, offset);
    dcl_completion_list all = dcl_completions_at(spot), *kept = &made->assistance->completions;
    kept->items = all.items;
    for (uint32_t i = 0; i < all.count; i++) {
        dcl_completion item = all.items[i];
        uint32_t length = item.span.end - item.span.start;
        item.span = dcl_spot_span_in_file(spot, item.span);
        /* A word that goes on in another fragment cannot be replaced from this one. */
        if (item.span.end - item.span.start == length)
            kept->items[kept->count++] = item;
    }
    return dcl_result_hand_over(made, result);
}

const dcl_completion *dcl_result_completion(const dcl_result *result, size_t index)
{
    return result->assistance ? DCL_ITEM(result->assistance->completions, index) : NULL;
}

dcl_status dcl_linter_hover(dcl_linter *linter, const dcl_document *document, uint32_t offset,
                            dcl_result **result)
{
    *result = NULL;
    DCL_ENTER(&linter->heap);
    dcl_result *made = new_assistance(linter);
    const dcl_spot *spot = find_spot(linter, made, document, offset);
    made->assistance->hover = dcl_hover_at(spot);
    made->assistance->hover.span = dcl_spot_span_in_file(spot, made->assistance->hover.span);
    return dcl_result_hand_over(made, result);
}

const dcl_hover_line *dcl_result_hover_line(const dcl_result *result, size_t index)
{
    return result->assistance ? DCL_ITEM(result->assistance->hover.lines, index) : NULL;
}

dcl_span dcl_result_hover_span(const dcl_result *result)
{
    return result->assistance ? result->assistance->hover.span : (dcl_span){0};
}

static dcl_status tokenize(dcl_linter *linter, const dcl_document *document, bool splits_scripts,
                           dcl_result **result)
{
    *result = NULL;
    DCL_ENTER(&linter->heap);
    const dcl_database *database = dcl_require_text(linter, document);
    dcl_result *made = dcl_result_new(linter);
    dcl_token_list tokens = dcl_tokens_of(made->arena, database, document, splits_scripts);
    made->tokens.items = tokens.items;
    made->tokens.count = tokens.count;
    return dcl_result_hand_over(made, result);
}

dcl_status dcl_linter_tokenize(dcl_linter *linter, const dcl_document *document,
                               dcl_result **result)
{
    return tokenize(linter, document, false, result);
}

dcl_status dcl_linter_highlight(dcl_linter *linter, const dcl_document *document,
                                dcl_result **result)
{
    return tokenize(linter, document, true, result);
}

dcl_status dcl_linter_suppress(dcl_linter *linter, const dcl_finding *finding, dcl_result **result)
{
    *result = NULL;
    DCL_ENTER(&linter->heap);
    dcl_result *made = new_assistance(linter);
    made->assistance->suppressions = dcl_silencers_of(&linter->design, made->arena, finding);
    return dcl_result_hand_over(made, result);
}

const dcl_fix *dcl_result_suppression(const dcl_result *result, size_t index)
{
    return result->assistance ? DCL_ITEM(result->assistance->suppressions, index) : NULL;
}
