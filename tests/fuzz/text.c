/*
 * The whole text pipeline. The input is several documents: each starts with a byte 1E and a
 * letter for its kind, `a` to `h`, in upper case for a fragment.
 */
#include <dclint/dclint.h>
#include <string.h>

#include <dclint/editing.h>
#include <dclint/sheets.h>

#include "fuzz.h"

enum { MOST_DOCUMENTS = 12 };

static bool is_same(dcl_text a, dcl_text b)
{
    return a.length == b.length && (a.length == 0 || memcmp(a.bytes, b.bytes, a.length) == 0);
}

static dcl_linter *load(const char *bytes, size_t length)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    char letter = 'a';
    for (size_t at = 0, count = 0; at <= length && count < MOST_DOCUMENTS; count++) {
        const char *next = memchr(bytes + at, '\x1E', length - at);
        size_t end = next ? (size_t)(next - bytes) : length;
        char name[] = {(char)('a' + count), '\0'};
        dcl_source source = {.size = sizeof source,
                             .name = name,
                             .content = {bytes + at, end - at},
                             .kind = (dcl_kind)(1 + ((unsigned char)letter + 7) % 8),
                             .role = letter & 0x20 ? DCL_ROLE_TEXT : DCL_ROLE_FRAGMENT};
        PROMISE(dcl_linter_set_document(linter, &source) == DCL_OK);
        letter = (char)(end + 1 < length ? bytes[end + 1] : 'a');
        at = end + 2;
    }
    return linter;
}

static void check_location(dcl_location place)
{
    PROMISE(place.span.start <= place.span.end);
    PROMISE(place.span.end <= dcl_document_source(place.document)->content.length);
}

static void check_lines_rebuild(const dcl_document *document)
{
    dcl_text content = dcl_document_source(document)->content;
    uint32_t at = 0;
    for (uint32_t line = 1; at < content.length; line++) {
        dcl_span span = dcl_document_line(document, line);
        PROMISE(span.start == at);
        PROMISE(dcl_document_locate(document, at, DCL_UNIT_BYTE).line == line);
        for (; at < span.end; at++)
            PROMISE(content.bytes[at] != '\r' && content.bytes[at] != '\n');
        for (uint32_t next = dcl_document_line(document, line + 1).start; at < next; at++)
            PROMISE(content.bytes[at] == '\r' || content.bytes[at] == '\n');
    }
}

typedef dcl_status tokenizer(dcl_linter *linter, const dcl_document *document, dcl_result **result);

static void check_tokens(tokenizer *tokenize, dcl_linter *linter, const dcl_document *document)
{
    dcl_result *result = NULL;
    uint32_t at = 0;
    PROMISE(tokenize(linter, document, &result) == DCL_OK);
    const dcl_token *token = NULL;
    for (size_t i = 0; (token = dcl_result_token(result, i)); i++, at = token->span.end)
        PROMISE(token->span.start == at && token->span.end > at);
    PROMISE(at == dcl_document_source(document)->content.length);
    dcl_result_free(result);
}

static void check_help(dcl_linter *linter, const dcl_document *document, uint32_t at)
{
    dcl_result *result = NULL;
    PROMISE(dcl_linter_complete(linter, document, at, &result) == DCL_OK);
    const dcl_completion *item = NULL;
    for (size_t i = 0; (item = dcl_result_completion(result, i)); i++) {
        check_location((dcl_location){document, item->span});
        PROMISE(item->span.start <= at && at <= item->span.end);
    }
    dcl_result_free(result);
    PROMISE(dcl_linter_hover(linter, document, at, &result) == DCL_OK);
    check_location((dcl_location){document, dcl_result_hover_span(result)});
    dcl_result_free(result);
}

static void check_tokens_and_cursors(dcl_linter *linter, const dcl_document *document)
{
    enum { CURSORS = 24 };
    uint32_t length = (uint32_t)dcl_document_source(document)->content.length, at = 0;
    dcl_result *result = NULL;
    check_tokens(dcl_linter_tokenize, linter, document);
    check_tokens(dcl_linter_highlight, linter, document);

    uint64_t seed = length;
    for (unsigned i = 0; i < CURSORS; i++) {
        at = i == 0 ? length : (uint32_t)(next_random(&seed) % (length + 1));
        PROMISE(dcl_linter_inspect(linter, document, at, &result) == DCL_OK);
        dcl_span word = dcl_result_cursor(result)->word;
        PROMISE(word.start <= at && at <= word.end && word.end <= length);
        dcl_result_free(result);
        if (i % 4 == 0)
            check_help(linter, document, at);
    }
}

static void check_finding(const dcl_finding *finding)
{
    check_location(finding->location);
    if (finding->related.document)
        check_location(finding->related);
    PROMISE(finding->problem_length > 0 && finding->advice[0] != '\0');
    for (const char *at = finding->message; *at; at++)
        PROMISE((unsigned char)*at >= ' ' && *at != 0x7F);
    for (size_t i = 0; finding->fix && i < finding->fix->edit_count; i++)
        check_location(finding->fix->edits[i].location);
}

static bool has_finding(const dcl_result *findings, const dcl_document *document, uint32_t line)
{
    const dcl_finding *finding = NULL;
    for (size_t i = 0; (finding = dcl_result_finding(findings, i)); i++)
        if (finding->location.document == document && finding->severity > DCL_SEVERITY_NOTE &&
            dcl_document_locate(document, finding->location.span.start, DCL_UNIT_BYTE).line == line)
            return true;
    return false;
}

static bool holds(const dcl_document *document, const char *wanted)
{
    dcl_text content = dcl_document_source(document)->content;
    return memmem(content.bytes, content.length, wanted, strlen(wanted)) != NULL;
}

/* A joined file is only compared, and a comment may silence anything, so those cases are left out.
 */
static void check_error_lines_have_findings(dcl_linter *linter, const dcl_result *findings)
{
    const dcl_document *document = NULL;
    for (size_t i = 0; (document = dcl_linter_document(linter, i)); i++)
        if (dcl_document_source(document)->role == DCL_ROLE_FRAGMENT || holds(document, ":"))
            return;
    for (size_t i = 0; (document = dcl_linter_document(linter, i)); i++) {
        dcl_result *records = NULL;
        PROMISE(dcl_linter_read(linter, document, &records) == DCL_OK);
        size_t count = 0;
        const uint32_t *lines = dcl_result_error_lines(records, &count);
        for (size_t k = 0; k < count; k++)
            PROMISE(has_finding(findings, document, lines[k]));
        dcl_result_free(records);
    }
}

static void compare_classes(const dcl_record *a, const dcl_record *b)
{
    PROMISE(is_same(dcl_class_hit_dice_baseclass(a), dcl_class_hit_dice_baseclass(b)));
    PROMISE(is_same(dcl_class_strength_dice(a), dcl_class_strength_dice(b)));
    for (size_t i = 0; dcl_class_bonus(a, i) || dcl_class_bonus(b, i); i++) {
        const dcl_bonus *x = dcl_class_bonus(a, i), *y = dcl_class_bonus(b, i);
        PROMISE(x && y && is_same(x->baseclass, y->baseclass) && is_same(x->ability, y->ability));
        PROMISE(memcmp(x->values, y->values, sizeof x->values) == 0);
    }
    for (size_t i = 0; dcl_class_baseclass(a, i) || dcl_class_baseclass(b, i); i++) {
        const dcl_text *x = dcl_class_baseclass(a, i), *y = dcl_class_baseclass(b, i);
        PROMISE(x && y && is_same(*x, *y));
    }
    for (size_t i = 0; dcl_class_equipment(a, i) || dcl_class_equipment(b, i); i++) {
        const dcl_equipment *x = dcl_class_equipment(a, i), *y = dcl_class_equipment(b, i);
        PROMISE(x && y && is_same(x->item, y->item) && x->quantity == y->quantity);
    }
    for (size_t i = 0; dcl_class_special_ability(a, i) || dcl_class_special_ability(b, i); i++) {
        const dcl_special_ability *x = dcl_class_special_ability(a, i),
                                  *y = dcl_class_special_ability(b, i);
        PROMISE(x && y && is_same(x->name, y->name) && is_same(x->parameter, y->parameter));
    }
}

/* Where the editor rejected nothing, a safe fix must leave what it stores exactly as it was. */
static void check_records_are_kept(dcl_linter *before, dcl_linter *after)
{
    const dcl_document *document = NULL;
    for (size_t i = 0; (document = dcl_linter_document(before, i)); i++) {
        dcl_result *old = NULL, *new = NULL;
        PROMISE(dcl_linter_read(before, document, &old) == DCL_OK);
        PROMISE(dcl_linter_read(after, dcl_linter_document(after, i), &new) == DCL_OK);
        bool is_comparable = dcl_result_import(old) == DCL_IMPORT_OK &&
                             dcl_document_source(document)->role == DCL_ROLE_TEXT;
        for (size_t k = 0;
             is_comparable && (dcl_result_record(old, k) || dcl_result_record(new, k)); k++) {
            const dcl_record *a = dcl_result_record(old, k), *b = dcl_result_record(new, k);
            PROMISE(a && b && dcl_record_is_stored(a) == dcl_record_is_stored(b));
            PROMISE(is_same(dcl_record_name(a), dcl_record_name(b)));
            compare_classes(a, b);
        }
        PROMISE(!is_comparable || dcl_result_import(new) == DCL_IMPORT_OK);
        dcl_result_free(new);
        dcl_result_free(old);
    }
}

static void check_fixing(dcl_linter *original, const char *bytes, size_t length)
{
    dcl_linter *linter = load(bytes, length);
    for (int is_unsafe = 0; is_unsafe <= 1; is_unsafe++) {
        size_t fixed = 0;
        dcl_status status = dcl_linter_fix(linter, is_unsafe, &fixed);
        /* A revived record may turn out to hold dice that pass the limit. */
        if (status == DCL_OVER_LIMIT)
            break;
        PROMISE(status == DCL_OK && dcl_linter_fix(linter, is_unsafe, &fixed) == DCL_OK);
        PROMISE(fixed == 0);
        if (!is_unsafe)
            check_records_are_kept(original, linter);
    }
    dcl_linter_free(linter);
}

static void check_sheets(dcl_linter *linter, const dcl_document *document)
{
    dcl_result *result = NULL;
    PROMISE(dcl_linter_sheets(linter, document, NULL, &result) == DCL_OK);
    const dcl_sheets *all = dcl_result_sheets(result);
    for (size_t i = 0; i < all->sheet_count; i++) {
        for (size_t k = 0; k < all->sheets[i]->row_count; k++) {
            const dcl_sheet_row *row = all->sheets[i]->rows[k];
            PROMISE(row->text[0] && row->least <= row->most);
        }
    }
    dcl_result_free(result);
}

static bool is_within_limits(dcl_linter *linter)
{
    dcl_status status = DCL_OK;
    const dcl_document *document = NULL;
    for (size_t i = 0; status == DCL_OK && (document = dcl_linter_document(linter, i)); i++) {
        dcl_result *records = NULL;
        status = dcl_linter_read(linter, document, &records);
        PROMISE(status == DCL_OK || status == DCL_OVER_LIMIT);
        dcl_result_free(records);
    }
    return status == DCL_OK;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    dcl_linter *linter = load((const char *)bytes, length);
    const dcl_document *document = NULL;
    for (size_t i = 0; (document = dcl_linter_document(linter, i)); i++) {
        check_lines_rebuild(document);
        check_tokens_and_cursors(linter, document);
    }

    dcl_result *findings = NULL;
    if (is_within_limits(linter)) {
        for (size_t i = 0; (document = dcl_linter_document(linter, i)); i++)
            check_sheets(linter, document);
        PROMISE(dcl_linter_check(linter, &findings) == DCL_OK);
        for (size_t i = 0; dcl_result_finding(findings, i); i++)
            check_finding(dcl_result_finding(findings, i));
        check_error_lines_have_findings(linter, findings);
        check_fixing(linter, (const char *)bytes, length);
    }
    dcl_result_free(findings);
    dcl_linter_free(linter);
    return 0;
}
