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

TEST(a_false_claim_to_be_safe_is_refused)
{
    static const char *const cases[][3] = {
        {")\n\\(BEGIN)", ")\\(BEGIN)", "lose the item `Club`"},
        {"Club", "Awl", "lose the item `Club`"},
        {"Club", "Mace", "rename the item `Club`"},
        {"cost = 1", "cost = 2", "change the `cost` of the item `Awl`"},
        {"cost = 1", "// cost = 1", "change the `cost` of the item `Awl`"},
        {"// sharp", "\\(BEGIN)\nname = Pin", "bring back the item `Pin`"},
        {"// sharp", "sharp", "bring a new error: there is no `=`"},
        {"// Item", "// item", "refuse the whole file"},
        {"sharp", "sch\xC3\xA4rfer", "different encodings"},
    };
    dcl_linter *linter = dcl_linter_new(NULL);
    const dcl_document *items = add(linter, DCL_KIND_ITEM, ITEMS AWL CLUB);
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        dcl_edit edit = edit_of(items, cases[i][0], cases[i][1]);
        assert_refused(linter, dcl_linter_apply(linter, &(dcl_fix){"", true, 1, &edit}),
                       cases[i][2]);
        assert_ptr_equal(dcl_linter_document(linter, 0), items);
    }
    dcl_edit harmless = edit_of(items, "cost = 1", "COST=01");
    assert_ok(dcl_linter_apply(linter, &(dcl_fix){"", true, 1, &harmless}));
    /* A host's own edits that claim nothing may do as they please. */
    dcl_edit deletion = edit_of(dcl_linter_document(linter, 0), CLUB, "");
    assert_ok(dcl_linter_apply(linter, &(dcl_fix){"", false, 1, &deletion}));
    dcl_linter_free(linter);
}

TEST(a_fix_that_reaches_too_far_loses_text)
{
    static const char *const cases[][3] = {
        {"cots", "cost", NULL},
        {"cots = 1000\n", "", NULL},
        {"cots = 1000", "cost", "lose some of the text `cots = 1000`"},
        {"cots = 1000\n// sharp\n", "", "lose some of the text"},
        {"// sharp", "//", "lose some of the text `// sharp`"},
    };
    dcl_linter *linter = dcl_linter_new(NULL);
    const dcl_document *items =
        add(linter, DCL_KIND_ITEM, ITEMS RECORD("name = Awl\ncots = 1000\n// sharp"));
    dcl_result *result = NULL;
    assert_ok(dcl_linter_check(linter, &result));
    const dcl_fix *fix = dcl_result_finding(result, 0)->fix;
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        /* As if the rule had offered this. */
        *(dcl_edit *)(uintptr_t)fix->edits = edit_of(items, cases[i][0], cases[i][1]); /* NOLINT */
        dcl_status status = dcl_linter_try_fix(linter, result, fix);
        if (cases[i][2])
            assert_refused(linter, status, cases[i][2]);
        else
            assert_ok(status);
    }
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
        cmocka_unit_test(a_fix_that_reaches_too_far_loses_text),
        cmocka_unit_test(many_bad_fixes_are_found_at_once_and_the_rest_go_ahead),
        cmocka_unit_test(a_fix_is_not_blamed_for_anothers_harm),
        cmocka_unit_test(a_fix_may_uncover_a_fault_only_if_the_next_mends_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
