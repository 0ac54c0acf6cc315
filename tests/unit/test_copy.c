/* Copying a record through both libraries. tests/cli/test_copy.py has the details. */
#include <dclint/copy.h>

#include "unit.h"

#define BASECLASSES "// BaseClass database file\n//\n"
#define SPEAR(lines) ITEMS RECORD("name = Spear\nbaseclass = warden" lines)
#define WARDEN RECORD("name = Warden" SOUND)
#define BARD RECORD("name = B\xE4rd\nBaseclass = bard\nHitDiceBaseclass = bard")

static const dcl_copy bard = {sizeof bard, DCL_KIND_CLASS, "Warden", "B\xC3\xA4rd", "bard"};

TEST(a_linter_gives_the_copy_its_twins_and_the_other_mentions)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    add(linter, DCL_KIND_BASECLASS, BASECLASSES RECORD("name = warden"));
    add(linter, DCL_KIND_CLASS, CLASSES WARDEN);
    add(linter, DCL_KIND_ITEM, SPEAR(""));
    dcl_result *result = NULL;
    dcl_copy copy = {sizeof copy, DCL_KIND_BASECLASS, "warden", "Spear", NULL};
    assert_int_equal(dcl_linter_copy(linter, &(dcl_copy){.size = sizeof copy}, &result),
                     DCL_BAD_ARGUMENT);
    copy.new_name = "Warden";
    assert_int_equal(dcl_linter_copy(linter, &copy, &result), DCL_REFUSED);
    assert_null(result);

    copy.new_name = "bard";
    assert_ok(dcl_linter_copy(linter, &copy, &result));
    const char *const names[] = {"bard", "bard", "warden", "warden"};
    for (size_t i = 0; i < 4; i++) {
        const dcl_mention *mention = dcl_result_mention(result, i);
        assert_int_equal(mention->type, i ? DCL_MENTION_REFERENCE : DCL_MENTION_DEFINITION);
        assert_text(text_at(mention->location.document, mention->location.span), names[i]);
    }
    assert_null(dcl_result_mention(result, 4));
    assert_text(dcl_document_source(dcl_linter_find_document(linter, "items"))->content,
                SPEAR("\nbaseclass = bard"));
    dcl_result_free(result);
    dcl_linter_free(linter);
}

static dcl_status open_design(dcl_workspace *workspace, dcl_project **project)
{
    const char *const files[][2] = {{"items.txt", SPEAR("")},
                                    {"baseclass.txt", BASECLASSES RECORD("name = warden")},
                                    {"classes/0.txt", CLASSES},
                                    {"classes/Warden.txt", WARDEN},
                                    {"classes.txt", CLASSES WARDEN}};
    dcl_status status = DCL_OK;
    for (size_t i = 0; i < sizeof files / sizeof files[0] && status == DCL_OK; i++)
        status = dcl_workspace_set_buffer(workspace, files[i][0], text(files[i][1]));
    return status ? status : dcl_workspace_add(workspace, ".", DCL_SCOPE_ONE_DESIGN, project);
}

static const dcl_change *change_of(const dcl_plan *plan, const char *path)
{
    for (size_t i = 0; i < plan->change_count; i++)
        if (strcmp(plan->changes[i]->path, path) == 0)
            return plan->changes[i];
    return NULL;
}

static dcl_status copy_bard(dcl_workspace *workspace, dcl_project **project)
{
    const dcl_plan *plan = NULL;
    dcl_status status = open_design(workspace, project);
    status = status ? status : dcl_project_copy(*project, &bard, &plan);
    if (status != DCL_OK)
        return status;
    assert_int_equal(plan->change_count, 4);
    assert_null(change_of(plan, "classes/B_rd.txt")->before.bytes);
    assert_text(change_of(plan, "classes.txt")->after, CLASSES BARD WARDEN);
    assert_int_equal(plan->notice_count, 2);
    assert_string_equal(plan->notices[0]->path, "classes/B_rd.txt");
    assert_int_equal(plan->notices[0]->line, 2);
    return DCL_OK;
}

TEST(a_new_fragment_is_pending_like_any_change)
{
    dcl_workspace *workspace = dcl_workspace_new(
        &(dcl_workspace_options){.size = sizeof(dcl_workspace_options), .buffers_only = true});
    dcl_project *project = NULL;
    const dcl_plan *plan = NULL;
    const dcl_outcome *outcome = NULL;
    assert_ok(copy_bard(workspace, &project));
    assert_ok(dcl_workspace_refresh(workspace, NULL));
    assert_ok(dcl_project_check(project, &outcome));
    assert_int_equal(dcl_project_copy(project, &bard, &plan), DCL_REFUSED);

    dcl_copy again = {sizeof again, DCL_KIND_CLASS, bard.new_name, "Skald", NULL};
    assert_ok(dcl_project_copy(project, &again, &plan));
    assert_int_equal(plan->change_count, 5);
    assert_ok(dcl_project_rename(project, DCL_KIND_BASECLASS, "bard", "poet", &plan));
    assert_ok(dcl_project_apply(project, plan->rename, &plan));
    assert_text(change_of(plan, "classes/Skald.txt")->after,
                RECORD("name = Skald\nBaseclass = poet\nHitDiceBaseclass = poet"));

    dcl_project_revert(project);
    assert_ok(copy_bard(workspace, &project));
    assert_null(dcl_project_file(project, "classes/Skald.txt"));
    dcl_workspace_free(workspace);
}

static void run(failing_heap *heap)
{
    dcl_workspace_options options = {.size = sizeof options,
                                     .allocator = &(dcl_allocator){failing_resize, heap},
                                     .buffers_only = true};
    dcl_workspace *workspace = dcl_workspace_new(&options);
    dcl_project *project = NULL;
    dcl_status status = workspace ? copy_bard(workspace, &project) : DCL_NO_MEMORY;
    assert_int_equal(status, heap->failing_call < heap->calls ? DCL_NO_MEMORY : DCL_OK);
    if (status != DCL_OK && workspace)
        assert_ok(copy_bard(workspace, &project));
    dcl_workspace_free(workspace);
    assert_int_equal(heap->live_blocks, 0);
}

TEST(each_allocation_may_fail_and_leaves_no_half_copy)
{
    failing_heap unfailing = {.failing_call = SIZE_MAX};
    run(&unfailing);
    for (size_t call = 0; call < unfailing.calls; call++)
        run(&(failing_heap){.failing_call = call});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_linter_gives_the_copy_its_twins_and_the_other_mentions),
        cmocka_unit_test(a_new_fragment_is_pending_like_any_change),
        cmocka_unit_test(each_allocation_may_fail_and_leaves_no_half_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
