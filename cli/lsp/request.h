/* The questions that an editor asks about an open database. */
#pragma once

#include "lsp/design.h"

typedef struct request {
    const json_t *params;
    const client *editor;
    design *home;
    dcl_linter *linter;
    design_file *file;
    const dcl_document *document;
    text_map *map;
    dcl_span span;            /* the range or position asked about, if there is one */
    const dcl_cursor *cursor; /* what stands at that position */
    char *refusal;            /* set by a handler that cannot do as asked */
} request;

/* Each gives the result of the request of its name. NULL is sent as null. */
json_t *answer_code_action(request *asked);
json_t *answer_completion(request *asked);
json_t *answer_hover(request *asked);
json_t *answer_definition(request *asked);
json_t *answer_references(request *asked);
json_t *answer_prepare_rename(request *asked);
json_t *answer_rename(request *asked);
json_t *answer_document_symbol(request *asked);
json_t *answer_folding_range(request *asked);
json_t *answer_semantic_tokens(request *asked);

/* The SemanticTokensLegend that goes with answer_semantic_tokens(). */
json_t *semantic_tokens_legend(void);

/*
 * Ends a code action. Its one argument has the action's `warnings`, and the `edit` too if the
 * client takes none in an action.
 */
#define FINISH_COMMAND "dclint.finishAction"

/* Whether a call to the linter went well. If not, its error becomes the refusal. */
bool request_survives(request *asked, dcl_status status);
