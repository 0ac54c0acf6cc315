/* Fails each allocation in turn. Every time, an error must come back and nothing may leak. */
#include <dclint/editing.h>
#include <dclint/play.h>
#include <dclint/saved.h>
#include <dclint/sheets.h>

#include "unit.h"

static dcl_status configure(dcl_linter *linter)
{
    dcl_house_rule rule = {sizeof rule, DCL_KIND_ITEM, "cost", "^1", false, "too dear"};
    dcl_status status = dcl_linter_set_names(linter, DCL_KIND_SPELL, (const char *[]){"Zap"}, 1);
    return status ? status : dcl_linter_add_house_rule(linter, &rule);
}

static dcl_status add_fragment(dcl_linter *linter)
{
    dcl_source source =
        source_of(DCL_KIND_SPELL, "// dclint: ignore name-case\n" RECORD("name = Zip\\="));
    source.role = DCL_ROLE_FRAGMENT;
    return dcl_linter_set_document(linter, &source);
}

/* It differs from the demo's text, so the steps that check put the differences in words. */
static dcl_status use_dat_file(dcl_linter *linter)
{
    dcl_source source = {.size = sizeof source,
                         .name = "ability.dat",
                         .content = read_test_file("conformance/saved-design/ability.dat"),
                         .kind = DCL_KIND_ABILITY,
                         .role = DCL_ROLE_SAVED};
    dcl_status status = dcl_linter_set_document(linter, &source);
    free((void *)source.content.bytes);
    const dcl_document *saved = dcl_linter_find_document(linter, source.name);
    dcl_result *exported = NULL, *records = NULL;
    status = status ? status : dcl_linter_export(linter, saved, &exported);
    status = status ? status : dcl_linter_read(linter, saved, &records);
    dcl_result_free(exported);
    dcl_result_free(records);
    return status;
}

static dcl_status add_levels(dcl_linter *linter)
{
    static const char *const names[] = {"events/game.dat", "events/Level001.lvl"};
    dcl_status status = DCL_OK;
    for (size_t i = 0; i < sizeof names / sizeof names[0] && status == DCL_OK; i++) {
        dcl_source source = {.size = sizeof source,
                             .name = names[i],
                             .content = read_test_file(names[i]),
                             .role = DCL_ROLE_SAVED};
        status = dcl_linter_set_document(linter, &source);
        free((void *)source.content.bytes);
    }
    return status;
}

static dcl_status ask(dcl_linter *linter)
{
    const dcl_document *classes = dcl_linter_find_document(linter, "demo/classes.txt");
    dcl_result *results[7] = {0};
    dcl_status status = dcl_linter_check(linter, &results[0]);
    status = status ? status : dcl_linter_read(linter, classes, &results[1]);
    status = status ? status : dcl_linter_tokenize(linter, classes, &results[2]);
    status = status ? status : dcl_linter_inspect(linter, classes, 150, &results[3]);
    status = status ? status : dcl_linter_names(linter, DCL_KIND_RACE, &results[4]);
    status = status ? status : dcl_linter_find(linter, DCL_KIND_RACE, text("Human"), &results[5]);
    status = status ? status
                    : dcl_linter_rename(linter, DCL_KIND_RACE, text("Human"), text("Half-Man"),
                                        &results[6]);
    status = status ? status : dcl_linter_apply(linter, dcl_result_fix(results[6]));
    for (size_t i = 0; i < sizeof results / sizeof(dcl_result *); i++)
        dcl_result_free(results[i]);
    return status;
}

static dcl_status play(dcl_linter *linter)
{
    static const char *const names[] = {"demo/baseclass.txt", "demo/races.txt", "demo/ability.txt"};
    dcl_result *result = NULL;
    dcl_status status = dcl_linter_play(linter, &result);
    for (size_t i = 0; i < sizeof names / sizeof names[0] && status == DCL_OK; i++) {
        dcl_result_free(result);
        status = dcl_linter_read(linter, dcl_linter_find_document(linter, names[i]), &result);
    }
    dcl_result_free(result);
    return status;
}

static dcl_status sum_up(dcl_linter *linter)
{
    dcl_status status = DCL_OK;
    const dcl_document *document = NULL;
    for (size_t i = 0; status == DCL_OK && (document = dcl_linter_document(linter, i)); i++) {
        dcl_result *result = NULL;
        status = dcl_linter_sheets(linter, document, NULL, &result);
        dcl_result_free(result);
    }
    return status;
}

static dcl_status assist(dcl_linter *linter)
{
    const dcl_document *scripts = dcl_linter_find_document(linter, "demo/specialAbilities.txt");
    dcl_text content = dcl_document_source(scripts)->content;
    uint32_t in_script =
        (uint32_t)((const char *)memchr(content.bytes, '$', content.length) - content.bytes);
    dcl_finding finding = {.rule = dcl_rule_at(0), .location = {scripts, {in_script, in_script}}};
    dcl_result *results[4] = {0};
    dcl_status status = dcl_linter_highlight(linter, scripts, &results[0]);
    status = status ? status : dcl_linter_complete(linter, scripts, in_script, &results[1]);
    status = status ? status : dcl_linter_hover(linter, scripts, in_script, &results[2]);
    status = status ? status : dcl_linter_suppress(linter, &finding, &results[3]);
    for (size_t i = 0; i < sizeof results / sizeof(dcl_result *); i++)
        dcl_result_free(results[i]);
    return status;
}

static dcl_status fix(dcl_linter *linter)
{
    size_t fixed = 0;
    return dcl_linter_fix(linter, true, &fixed);
}

static uint64_t sum_of_findings(dcl_linter *linter)
{
    dcl_result *result = NULL;
    uint64_t sum = 0;
    assert_ok(dcl_linter_check(linter, &result));
    for (size_t i = 0; dcl_result_finding(result, i); i++)
        sum += dcl_result_finding(result, i)->fingerprint;
    dcl_result_free(result);
    return sum;
}

/* The step that fails is run again, so the outcome must be the same as if none had. */
static uint64_t run(failing_heap *heap)
{
    dcl_status (*const steps[])(dcl_linter *) = {load_demo,  configure, add_fragment, use_dat_file,
                                                 add_levels, ask,       play,         sum_up,
                                                 assist,     fix};
    dcl_options options = {.size = sizeof options,
                           .allocator = &(dcl_allocator){failing_resize, heap}};
    dcl_linter *linter = dcl_linter_new(&options);
    size_t failures = linter == NULL;
    if (!linter)
        linter = dcl_linter_new(&options);
    for (size_t i = 0; i < sizeof steps / sizeof steps[0]; i++) {
        dcl_status status = steps[i](linter);
        if (status != DCL_OK) {
            failures++;
            assert_int_equal(status, DCL_NO_MEMORY);
            assert_ok(steps[i](linter));
        }
    }
    assert_int_equal(failures, heap->failing_call < heap->calls);

    failing_heap counted = *heap;
    heap->failing_call = SIZE_MAX;
    uint64_t sum = sum_of_findings(linter);
    dcl_linter_free(linter);
    assert_int_equal(heap->live_blocks, 0);
    heap->calls = counted.calls;
    return sum;
}

TEST(each_allocation_may_fail)
{
    failing_heap unfailing = {.failing_call = SIZE_MAX};
    uint64_t expected = run(&unfailing);
    assert_true(unfailing.calls > 100);
    for (size_t call = 0; call < unfailing.calls; call++)
        assert_int_equal(run(&(failing_heap){.failing_call = call}), expected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_allocation_may_fail)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
