/* Changes that do harm are refused. No rule offers most of these, so they are written out here. */
#include <stdio.h>

#include "dclint/changes.h"
#include "unit.h"

#define AWL RECORD("name = Awl\ncost = 1\n// sharp")
#define CLUB RECORD("name = Club")

static dcl_edit edit_of(const dcl_document *document, const char *old, const char *new)
{
    const char *content = dcl_document_source(document)->content.bytes;
    uint32_t start = (uint32_t)(strstr(content, old) - content);
    return (dcl_edit){{document, {start, start + (uint32_t)strlen(old)}}, text(new)};
}

static void assert_refused(dcl_linter *linter, dcl_status status, const char *reason)
{
    assert_int_equal(status, DCL_REFUSED);
    const char *message = dcl_linter_error(linter)->message;
    if (!strstr(message, reason))
        fail_msg("%s", message);
}

/* Each case is the old text, the new, and why that is refused or NULL. */
static void try_as_fix(bool is_safe, const char *const cases[][3], size_t count)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    const dcl_document *items =
        add(linter, DCL_KIND_ITEM, ITEMS AWL CLUB RECORD("name = Pike\ncots = 1000\n// long"));
    dcl_result *result = NULL;
    assert_ok(dcl_linter_check(linter, &result));
    dcl_fix fix = *dcl_result_finding(result, 0)->fix;
    fix.safe = is_safe;
    for (size_t i = 0; i < count; i++) {
        /* As if the rule had offered this. */
        dcl_edit edit = edit_of(items, cases[i][0], cases[i][1]);
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): only a test may change a result */
        *(dcl_edit *)(uintptr_t)fix.edits = edit;
        dcl_status status = dcl_linter_try_fix(linter, result, &fix);
        if (cases[i][2])
            assert_refused(linter, status, cases[i][2]);
        else
            assert_ok(status);
    }
    dcl_result_free(result);
    dcl_linter_free(linter);
}

TEST(a_false_claim_to_be_safe_is_refused)
{
    static const char *const cases[][3] = {
        {"cost = 1", "COST=01", NULL},
        {"Club", "Mace", "rename the item `Club`"},
        {"cost = 1", "cost = 2", "change the `cost` of the item `Awl`"},
        {"cost = 1", "// cost = 1", "change the `cost` of the item `Awl`"},
        {"// sharp", "\\(BEGIN)\nname = sharp", "bring back the item `sharp`"},
        {"// sharp", "sharp", "bring a new error: there is no `=`"},
    };
    try_as_fix(true, cases, sizeof cases / sizeof cases[0]);
}

TEST(no_fix_loses_a_record_or_text)
{
    static const char *const cases[][3] = {
        {"Club", "Mace", NULL},
        {"cots", "cost", NULL},
        {"cots = 1000\n", "", NULL},
        {")\n\\(BEGIN)", ")\\(BEGIN)", "lose the item `Club`"},
        {"Club", "Awl", "lose the item `Club`"},
        {"// Item", "// item", "refuse the whole file"},
        {"sharp", "sh\xC3\xA4rp", "different encodings"},
        {"cots = 1000", "cost", "lose some of the text `cots = 1000`"},
        {"cots = 1000\n// long\n", "", "lose some of the text"},
        {"// sharp", "//", "lose some of the text `// sharp`"},
    };
    try_as_fix(false, cases, sizeof cases / sizeof cases[0]);
}

TEST(applying_judges_a_safe_fix_but_not_a_hosts_own_edits)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    const dcl_document *races =
        add(linter, DCL_KIND_RACE,
            RACES RECORD("name = Elf\nmaxage = 900\nChangeClass = \"yes\"") RECORD("name = Orc"));
    dcl_result *result = NULL;
    assert_ok(dcl_linter_check(linter, &result));
    assert_refused(linter, dcl_linter_apply(linter, dcl_result_finding(result, 0)->fix), "`Orc`");
    assert_ptr_equal(dcl_linter_document(linter, 0), races);
    dcl_edit deletion = edit_of(races, RECORD("name = Orc"), "");
    assert_ok(dcl_linter_apply(linter, &(dcl_fix){"", true, 1, &deletion}));
    dcl_result_free(result);
    dcl_linter_free(linter);
}

static bool count_passes(void *passes, const dcl_finding *finding)
{
    *(size_t *)passes += finding->record_name.length == 1;
    return true;
}

TEST(many_bad_fixes_are_found_at_once_and_the_rest_go_ahead)
{
    enum { COUNT = 500, RECORD_SIZE = 80 };
    static char content[COUNT * RECORD_SIZE];
    size_t length = (size_t)snprintf(content, sizeof content, ITEMS RECORD("name = A\ncost = +1"));
    for (int i = 0; i < COUNT; i++)
        length += (size_t)snprintf(content + length, sizeof content - length,
                                   RECORD("name = Old %d\nnmae = New %d\ncost = +1"), i, i);
    dcl_linter *linter = dcl_linter_new(NULL);
    add(linter, DCL_KIND_ITEM, content);
    size_t fixed = 0, passes = 0;
    assert_ok(dcl_linter_fix_some(linter, true, count_passes, &passes, &fixed));
    assert_int_equal(fixed, COUNT + 1);
    assert_int_equal(passes, 1);
    const dcl_left_out *left_out = dcl_linter_left_out(linter);
    assert_int_equal(left_out->count, COUNT);
    assert_text(text_at(dcl_linter_document(linter, 0), left_out->fixes[0]->location.span), "nmae");
    dcl_linter_free(linter);
}

/* The bad fix lies in `Elf`, and harms `Orc`, whose own fix is sound. */
TEST(a_fix_is_not_blamed_for_anothers_harm)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    add(linter, DCL_KIND_RACE,
        RACES RECORD("name = Elf\nChangeClass = \"yes\"") RECORD("name = Orc\n // green"));
    size_t fixed = 0;
    assert_ok(dcl_linter_fix(linter, false, &fixed));
    assert_text(dcl_document_source(dcl_linter_document(linter, 0))->content,
                RACES RECORD("name = Elf\nChangeClass = \"yes\"") RECORD("name = Orc\n// green"));
    assert_int_equal(dcl_linter_left_out(linter)->count, 1);
    dcl_linter_free(linter);
}

/* Deleting the no-break space uncovers the `+`, or the `x`, of which only one has a safe fix. */
TEST(a_fix_may_uncover_a_fault_only_if_the_next_mends_it)
{
    static const char *const cases[][2] = {
        {ITEMS RECORD("name = Awl\n\xA0"
                      "cost = +1"),
         ITEMS RECORD("name = Awl\ncost = 1")},
        {ITEMS RECORD("name = Awl\n\xA0"
                      "cost = x"),
         ITEMS RECORD("name = Awl\n\xA0"
                      "cost = x")},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        dcl_linter *linter = dcl_linter_new(NULL);
        add(linter, DCL_KIND_ITEM, cases[i][0]);
        assert_ok(dcl_linter_fix(linter, false, &(size_t){0}));
        assert_text(dcl_document_source(dcl_linter_document(linter, 0))->content, cases[i][1]);
        assert_int_equal(dcl_linter_left_out(linter)->count, i);
        dcl_linter_free(linter);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_false_claim_to_be_safe_is_refused),
        cmocka_unit_test(no_fix_loses_a_record_or_text),
        cmocka_unit_test(applying_judges_a_safe_fix_but_not_a_hosts_own_edits),
        cmocka_unit_test(many_bad_fixes_are_found_at_once_and_the_rest_go_ahead),
        cmocka_unit_test(a_fix_is_not_blamed_for_anothers_harm),
        cmocka_unit_test(a_fix_may_uncover_a_fault_only_if_the_next_mends_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
