/* The history as a host with only buffers keeps it, as the browser page does. */
#include <dclint/history.h>

#include "unit.h"

static const dcl_change fix = {
    .path = "My.dsn/Data/items.txt", .before = {"old", 3}, .after = {"new", 3}};
static const dcl_change settings = {.path = "My.dsn/dclint.json", .after = {"{}", 2}};

static dcl_workspace *with_design(const dcl_allocator *allocator)
{
    dcl_workspace *workspace = dcl_workspace_new(&(dcl_workspace_options){
        .size = sizeof(dcl_workspace_options), .allocator = allocator, .buffers_only = true});
    assert_ok(dcl_workspace_set_buffer(workspace, fix.path, fix.before));
    return workspace;
}

static dcl_status record(dcl_workspace *workspace, const dcl_writing **writing)
{
    const dcl_change *changes[] = {&fix, &settings};
    dcl_recorded_change change = {sizeof change, "My.dsn/Data", 7, "Zo\xC3\xAB's fix", changes, 2};
    return dcl_workspace_record(workspace, &change, writing);
}

static void take(dcl_workspace *workspace, const dcl_writing *writing, size_t step_count)
{
    for (size_t i = 0; i < step_count; i++)
        assert_ok(
            dcl_workspace_set_buffer(workspace, writing->steps[i]->path, writing->steps[i]->after));
    for (size_t i = 0; i < writing->spare_count && step_count == writing->step_count; i++)
        assert_ok(dcl_workspace_set_buffer(workspace, writing->spares[i], (dcl_text){0}));
}

static size_t count_files(const dcl_writing *writing, size_t step_count)
{
    size_t count = 0;
    for (size_t i = 0; i < step_count; i++)
        count += writing->steps[i]->is_of_design;
    return count;
}

TEST(a_change_that_is_cut_short_anywhere_is_undone)
{
    for (size_t taken = 0, all = 1; taken <= all; taken++) {
        dcl_workspace *workspace = with_design(NULL);
        const dcl_writing *writing = NULL;
        const dcl_history *history = NULL;
        assert_ok(record(workspace, &writing));
        all = writing->step_count;
        size_t written = count_files(writing, taken);
        take(workspace, writing, taken);

        assert_ok(dcl_workspace_history(workspace, "My.dsn", SIZE_MAX, &history));
        assert_in_range(history->change_count, written > 0, 1);
        if (history->change_count > 0) {
            const dcl_past_change *last = history->changes[0];
            assert_int_equal(last->is_unfinished, taken < all);
            assert_string_equal(last->command, "Zo\xC3\xAB's fix");
            assert_string_equal(last->files[0], fix.path);
            assert_int_equal(dcl_workspace_undo(workspace, last->homes[0], 8, &writing),
                             DCL_REFUSED);
            assert_ok(dcl_workspace_undo(workspace, last->homes[0], last->run, &writing));
            assert_int_equal(count_files(writing, writing->step_count), written);
            if (taken == all) {
                assert_text(writing->steps[1]->after, "old");
                assert_null(writing->steps[2]->after.bytes);
            }
            take(workspace, writing, writing->step_count);
            assert_ok(dcl_workspace_history(workspace, "My.dsn", SIZE_MAX, &history));
            assert_int_equal(history->change_count, 0);
        }
        dcl_workspace_free(workspace);
    }
}

static dcl_status ask_all(dcl_workspace *workspace)
{
    const dcl_writing *writing = NULL;
    const dcl_history *history = NULL;
    dcl_status status = dcl_workspace_history(workspace, "My.dsn", SIZE_MAX, &history);
    if (status == DCL_OK)
        status = dcl_workspace_undo(workspace, "My.dsn/Data", 7, &writing);
    return status == DCL_OK ? record(workspace, &writing) : status;
}

TEST(each_allocation_may_fail)
{
    dcl_status status = DCL_NO_MEMORY;
    for (size_t nth = 1; status == DCL_NO_MEMORY; nth++) {
        failing_heap heap = {.failing_call = SIZE_MAX};
        dcl_allocator allocator = {.resize = failing_resize, .context = &heap};
        dcl_workspace *workspace = with_design(&allocator);
        const dcl_writing *writing = NULL;
        assert_ok(record(workspace, &writing));
        take(workspace, writing, writing->step_count);
        heap.failing_call = heap.calls + nth;
        status = ask_all(workspace);
        assert_true(status == DCL_NO_MEMORY || (status == DCL_OK && nth > 1));
        dcl_workspace_free(workspace);
        assert_int_equal(heap.live_blocks, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_that_is_cut_short_anywhere_is_undone),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
