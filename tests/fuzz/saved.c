/*
 * .dat files. The first byte picks the kind, and the second gives the length of the file's head.
 * The rest is tried as it is, and again with all after the head packed, so that changes reach the
 * records and not only the decompressor.
 */
#include <dclint/dclint.h>
#include <string.h>

#include "fuzz.h"
#include "packing.h"

static void check(dcl_kind kind, const uint8_t *bytes, size_t length)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    dcl_source source = {.size = sizeof source,
                         .name = "x.dat",
                         .content = {(const char *)bytes, length},
                         .kind = kind,
                         .role = DCL_ROLE_SAVED,
                         .borrowed = true};
    dcl_status status = dcl_linter_set_document(linter, &source);
    PROMISE(status == DCL_OK || status == DCL_UNREADABLE || status == DCL_OVER_LIMIT);
    PROMISE((status == DCL_OK) == (dcl_linter_document(linter, 0) != NULL));

    dcl_result *result = NULL;
    PROMISE(dcl_linter_names(linter, kind, &result) == DCL_OK);
    for (size_t i = 0; dcl_result_name(result, i); i++)
        PROMISE(status == DCL_OK && dcl_result_name(result, i)->length > 0);
    dcl_result_free(result);
    PROMISE(dcl_linter_check(linter, &result) == DCL_OK);
    dcl_result_free(result);
    dcl_linter_free(linter);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    if (length < 2 || bytes[1] > length - 2)
        return 0;
    dcl_kind kind = (dcl_kind)(1 + bytes[0] % 8);
    size_t head = bytes[1];
    bytes += 2;
    length -= 2;
    check(kind, bytes, length);

    uint8_t *packed = calloc(length * 2 + 8, 1);
    PROMISE(packed);
    memcpy(packed, bytes, head);
    for (size_t i = head; i < length; i++)
        put_code(packed + head, i - head, bytes[i]);
    check(kind, packed, head + put_code(packed + head, length - head, CODE_END));
    free(packed);
    return 0;
}
