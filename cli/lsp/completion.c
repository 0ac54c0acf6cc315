/* The library's completions as the protocol's. */
#include <dclint/editing.h>

#include "lsp/request.h"

/* The protocol's CompletionItemKind. Every client knows those up to ITEM_REFERENCE. */
enum {
    ITEM_FUNCTION = 3,
    ITEM_VARIABLE = 6,
    ITEM_PROPERTY = 10,
    ITEM_VALUE = 12,
    ITEM_KEYWORD = 14,
    ITEM_REFERENCE = 18,
    ITEM_ENUM_MEMBER = 20,
    ITEM_EVENT = 23
};

static int kind_of(const request *asked, dcl_completion_type type)
{
    static const struct {
        int best, plain;
    } kinds[] = {
        [DCL_COMPLETION_KEY] = {ITEM_PROPERTY, ITEM_PROPERTY},
        [DCL_COMPLETION_WORD] = {ITEM_ENUM_MEMBER, ITEM_VALUE},
        [DCL_COMPLETION_NAME] = {ITEM_REFERENCE, ITEM_REFERENCE},
        [DCL_COMPLETION_KEYWORD] = {ITEM_KEYWORD, ITEM_KEYWORD},
        [DCL_COMPLETION_FUNCTION] = {ITEM_FUNCTION, ITEM_FUNCTION},
        [DCL_COMPLETION_VARIABLE] = {ITEM_VARIABLE, ITEM_VARIABLE},
        [DCL_COMPLETION_HOOK] = {ITEM_EVENT, ITEM_PROPERTY},
    };
    const json_t *known =
        json_at(asked->editor->capabilities, "textDocument.completion.completionItemKind.valueSet");
    return json_holds_integer(known, kinds[type].best) ? kinds[type].best : kinds[type].plain;
}

static json_t *item_of(const request *asked, const dcl_completion *offered)
{
    json_t *item = json_pack("{sosis{soso}}", "label", design_string(asked->home, offered->label),
                             "kind", kind_of(asked, offered->type), "textEdit", "range",
                             text_map_range(asked->map, offered->span), "newText",
                             design_string(asked->home, offered->text));
    if (!dcl_text_equal(offered->filter, offered->label))
        json_object_set_new(item, "filterText", design_string(asked->home, offered->filter));
    json_object_set_new(
        item, "sortText",
        json_sprintf("%d%s", 2 - offered->rank, json_string_value(json_object_get(item, "label"))));
    if (offered->explanation.length > 0)
        json_object_set_new(item, "documentation",
                            design_string(asked->home, offered->explanation));
    if (offered->detail.length > 0) {
        json_t *detail = design_string(asked->home, offered->detail);
        json_object_set_new(item, "detail", detail);
        /* VS Code shows this beside every item, and `detail` only beside the chosen one. */
        if (client_can(asked->editor, "textDocument.completion.completionItem.labelDetailsSupport"))
            json_object_set_new(item, "labelDetails", json_pack("{sO}", "description", detail));
    }
    return item;
}

json_t *answer_completion(request *asked)
{
    dcl_result *result = NULL;
    if (!request_survives(
            asked, dcl_linter_complete(asked->linter, asked->document, asked->span.start, &result)))
        return NULL;
    json_t *items = json_array();
    const dcl_completion *offered = NULL;
    for (size_t i = 0; (offered = dcl_result_completion(result, i)); i++)
        json_array_append_new(items, item_of(asked, offered));
    dcl_result_free(result);
    return items;
}
