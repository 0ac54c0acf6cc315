/*
 * .dat files. The first byte picks the kind, and the second gives the length of the file's head.
 * The rest is tried as it is, and again with all after the head packed, so that changes reach the
 * records and not only the decompressor. The export of a file that can be read must compare equal.
 */
#include <dclint/saved.h>
#include <string.h>

#include "fuzz.h"
#include "packing.h"

static dcl_status set(dcl_linter *linter, dcl_kind kind, dcl_role role, dcl_text content)
{
    dcl_source source = {.size = sizeof source,
                         .name = role == DCL_ROLE_SAVED ? "x.dat" : "x.txt",
                         .content = content,
                         .kind = kind,
                         .role = role,
                         .borrowed = role == DCL_ROLE_SAVED};
    return dcl_linter_set_document(linter, &source);
}

static dcl_result *run_check(dcl_linter *linter)
{
    dcl_result *result = NULL;
    PROMISE(dcl_linter_check(linter, &result) == DCL_OK);
    return result;
}

static bool is_same(dcl_text a, dcl_text b)
{
    return a.length == b.length && memcmp(a.bytes, b.bytes, a.length) == 0;
}

static void check_findings_lie_in(dcl_linter *linter, dcl_text exported)
{
    dcl_result *result = run_check(linter);
    const dcl_finding *finding = NULL;
    for (size_t i = 0; (finding = dcl_result_finding(result, i)); i++) {
        PROMISE(!finding->fix && finding->record_name.length > 0);
        PROMISE(i > 0 ||
                is_same(dcl_document_source(finding->location.document)->content, exported));
        PROMISE(finding->location.span.end <= exported.length);
    }
    dcl_result_free(result);
}

static bool is_inexact(const dcl_result *exported, dcl_text name)
{
    for (size_t i = 0; dcl_result_name(exported, i); i++)
        if (is_same(*dcl_result_name(exported, i), name))
            return true;
    return false;
}

/* Only a record that the export itself calls inexact may differ, or be missing. */
static void check_export_compares_equal(dcl_linter *linter, dcl_kind kind,
                                        const dcl_result *exported)
{
    PROMISE(set(linter, kind, DCL_ROLE_TEXT, dcl_result_text(exported)) == DCL_OK);
    dcl_result *result = run_check(linter);
    const dcl_finding *finding = NULL;
    for (size_t i = 0; (finding = dcl_result_finding(result, i)); i++)
        if (finding->rule == dcl_rule_find("not-imported"))
            PROMISE(finding->record_name.length > 0 ? is_inexact(exported, finding->record_name)
                                                    : dcl_result_name(exported, 0) != NULL);
    dcl_result_free(result);
}

/* Changes one byte, so that the words for a difference are tried as well. */
static void check_edited_export(dcl_linter *linter, dcl_kind kind, dcl_text exported, uint64_t seed)
{
    static const char edits[] = "07,\n/x(";
    char *edited = malloc(exported.length);
    PROMISE(edited);
    memcpy(edited, exported.bytes, exported.length);
    size_t at = next_random(&seed) % exported.length;
    edited[at] = edits[next_random(&seed) % (sizeof edits - 1)];
    PROMISE(set(linter, kind, DCL_ROLE_TEXT, (dcl_text){edited, exported.length}) == DCL_OK);
    free(edited);
    dcl_result_free(run_check(linter));
}

static void check_export(dcl_linter *linter, dcl_kind kind, dcl_text file)
{
    dcl_result *exported = NULL;
    PROMISE(dcl_linter_export(linter, dcl_linter_document(linter, 0), &exported) == DCL_OK);
    check_findings_lie_in(linter, dcl_result_text(exported));
    check_export_compares_equal(linter, kind, exported);
    uint64_t seed = 0;
    for (size_t i = 0; i < file.length; i++)
        seed = seed * 31 + (unsigned char)file.bytes[i];
    check_edited_export(linter, kind, dcl_result_text(exported), seed);
    dcl_result_free(exported);
}

static void check(dcl_kind kind, const uint8_t *bytes, size_t length)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    dcl_text file = {(const char *)bytes, length};
    dcl_status status = set(linter, kind, DCL_ROLE_SAVED, file);
    PROMISE(status == DCL_OK || status == DCL_UNREADABLE || status == DCL_OVER_LIMIT);
    PROMISE((status == DCL_OK) == (dcl_linter_document(linter, 0) != NULL));

    dcl_result *result = NULL;
    PROMISE(dcl_linter_names(linter, kind, &result) == DCL_OK);
    for (size_t i = 0; dcl_result_name(result, i); i++)
        PROMISE(status == DCL_OK && dcl_result_name(result, i)->length > 0);
    dcl_result_free(result);
    if (status == DCL_OK) {
        check_export(linter, kind, file);
    } else {
        result = run_check(linter);
        PROMISE(!dcl_result_finding(result, 0));
        dcl_result_free(result);
    }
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
