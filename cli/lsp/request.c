#include "lsp/request.h"

bool request_survives(request *asked, dcl_status status)
{
    if (status == DCL_OK)
        return true;
    capture_complaints(&asked->refusal);
    project_complain(&asked->home->current.opened);
    capture_complaints(NULL);
    return false;
}

bool request_supports(const request *asked, const char *capability)
{
    return json_is_true(json_at(asked->capabilities, capability));
}

dcl_text request_text(const request *asked, dcl_span span)
{
    return (dcl_text){asked->map->bytes.bytes + span.start, span.end - span.start};
}
