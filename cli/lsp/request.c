#include "lsp/request.h"

bool request_survives(request *asked, dcl_status status)
{
    if (status != DCL_OK)
        asked->refusal = encoding_decode_string(&asked->home->code_page,
                                                dcl_linter_error(asked->linter)->message);
    return status == DCL_OK;
}
