/* Uses, unused records and comparisons, on buffers alone. tests/cli/ has their details. */
#include <dclint/compare.h>
#include <dclint/uses.h>

#include "unit.h"

#define SPECIALS "// Special Abilities database file\n//\n"

static dcl_status open_design(dcl_workspace *workspace, bool is_new, dcl_project **project)
{
    const char *const files[][3] = {
        {"items.txt", ITEMS RECORD("name = N\xE4kki\ncost = 2") RECORD("name = Nail"),
         ITEMS RECORD("name = N\xE4kki\ncost = 3\noops") RECORD("name = Nail")},
        {"classes.txt", CLASSES RECORD("name = Warden" SOUND),
         CLASSES RECORD("name = Warden" SOUND "\nStarting Equipment = N\xE4kki")},
        {"specialAbilities.txt", SPECIALS RECORD("name = Gift\n[Go] = $RETURN 1;"),
         SPECIALS RECORD("name = Gift\n[Go] = $RETURN \"Nail\";")}};
    dcl_status status = DCL_OK;
    for (size_t i = 0; i < sizeof files / sizeof files[0] && status == DCL_OK; i++)
        status = dcl_workspace_set_buffer(workspace, files[i][0], text(files[i][1 + is_new]));
    return status ? status : dcl_workspace_add(workspace, ".", DCL_SCOPE_ONE_DESIGN, project);
}

static dcl_status ask(dcl_workspace *workspace, dcl_workspace *earlier)
{
    dcl_project *project = NULL, *old = NULL;
    const dcl_usage *usage = NULL;
    dcl_status status = open_design(workspace, true, &project);
    status = status ? status : open_design(earlier, false, &old);
    status = status ? status : dcl_project_uses(project, DCL_KIND_ITEM, "N\xC3\xA4kki", &usage);
    if (status != DCL_OK)
        return status;
    assert_int_equal(usage->use_count, 1);
    assert_string_equal(usage->uses[0]->text, "Starting Equipment = N\xC3\xA4kki");

    const dcl_unused *unused = NULL;
    status = dcl_project_unused(project, DCL_KIND_ITEM, &unused);
    if (status != DCL_OK)
        return status;
    assert_int_equal(unused->record_count, 1);
    assert_string_equal(unused->records[0]->doubt, "is mentioned");

    const dcl_comparison *comparison = NULL;
    status = dcl_project_compare(project, old, &comparison);
    if (status != DCL_OK)
        return status;
    assert_int_equal(comparison->record_count, 3);
    assert_text(comparison->records[1]->name, "N\xC3\xA4kki");
    assert_text(comparison->records[2]->keys[0]->diff, "-$RETURN 1;\n+$RETURN \"Nail\";\n");
    assert_int_equal(comparison->added_count, 1);

    status = dcl_project_compare(project, project, &comparison);
    if (status == DCL_OK)
        assert_int_equal(comparison->record_count + comparison->added_count, 0);
    return status;
}

static void run(failing_heap *heap)
{
    dcl_workspace_options options = {.size = sizeof options,
                                     .allocator = &(dcl_allocator){failing_resize, heap},
                                     .buffers_only = true};
    dcl_workspace *workspace = dcl_workspace_new(&options), *earlier = dcl_workspace_new(&options);
    dcl_status status = workspace && earlier ? ask(workspace, earlier) : DCL_NO_MEMORY;
    assert_int_equal(status, heap->failing_call < heap->calls ? DCL_NO_MEMORY : DCL_OK);
    if (status != DCL_OK && workspace && earlier)
        assert_ok(ask(workspace, earlier));
    dcl_workspace_free(earlier);
    dcl_workspace_free(workspace);
    assert_int_equal(heap->live_blocks, 0);
}

TEST(two_workspaces_answer_and_each_allocation_may_fail)
{
    failing_heap unfailing = {.failing_call = SIZE_MAX};
    run(&unfailing);
    for (size_t call = 0; call < unfailing.calls; call++)
        run(&(failing_heap){.failing_call = call});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_workspaces_answer_and_each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
