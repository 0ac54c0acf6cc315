/* The workspace as an embedding program uses it. tests/cli/ has its policies in detail. */
#include <dclint/accepting.h>

#include "unit.h"

#define FIXABLE ITEMS RECORD("name = Club\ncost = +1")
#define MENDED ITEMS RECORD("name = Club\ncost = 1")

static dcl_workspace *without_files(void)
{
    return dcl_workspace_new(
        &(dcl_workspace_options){.size = sizeof(dcl_workspace_options), .buffers_only = true});
}

static void lay(dcl_workspace *workspace, const char *path, const char *content)
{
    assert_ok(dcl_workspace_set_buffer(workspace, path, content ? text(content) : (dcl_text){0}));
}

static dcl_project *project_at(dcl_workspace *workspace, const char *path, dcl_scope scope)
{
    dcl_project *project = NULL;
    assert_ok(dcl_workspace_add(workspace, path, scope, &project));
    return project;
}

static const dcl_outcome *checked(dcl_project *project)
{
    const dcl_outcome *outcome = NULL;
    assert_ok(dcl_project_check(project, &outcome));
    return outcome;
}

TEST(buffers_alone_make_a_design)
{
    dcl_workspace *workspace = without_files();
    lay(workspace, "readme.txt", "Welcome");
    assert_int_equal(dcl_workspace_add(workspace, ".", DCL_SCOPE_PATH, NULL), DCL_UNREADABLE);
    assert_non_null(strstr(dcl_workspace_error(workspace), "no database found"));
    lay(workspace, "Game/Data/items.txt", FIXABLE);
    dcl_project *project = project_at(workspace, ".", DCL_SCOPE_PATH);
    assert_string_equal(dcl_project_folder(project), "Game/Data");
    assert_ptr_equal(project_at(workspace, "/Game/../Game", DCL_SCOPE_EDITED), project);
    assert_int_equal(checked(project)->findings[0]->severity, DCL_SEVERITY_ERROR);

    lay(workspace, "dclint.json", "{\"rules\": {\"bad-value\": \"note\"}}");
    assert_int_equal(checked(project)->findings[0]->severity, DCL_SEVERITY_NOTE);
    lay(workspace, "dclint.json", "{,");
    assert_int_equal(checked(project)->notices[0]->type, DCL_NOTICE_SETTINGS);
    assert_int_equal(dcl_project_fix(project, NULL, &(const dcl_plan *){NULL}), DCL_REFUSED);
    dcl_workspace_free(workspace);
}

TEST(accepting_gives_a_plan_that_buffers_can_carry_out)
{
    dcl_workspace *workspace = without_files(), *earlier = without_files();
    lay(earlier, "items.txt", FIXABLE);
    lay(workspace, "Data/items.txt", FIXABLE RECORD("name = Mace\ncost = +1"));
    dcl_project *project = project_at(workspace, ".", DCL_SCOPE_PATH);
    const dcl_accepting *done = NULL;
    assert_ok(
        dcl_project_accept(project, checked(project_at(earlier, ".", DCL_SCOPE_PATH)), &done));
    dcl_workspace_free(earlier);
    assert_true(done->accepted_count == 1 && done->open_count == 1);
    assert_string_equal(done->settings_path, "Data/dclint.json");
    assert_int_equal(done->plan->change_count, 2);
    for (size_t i = 0; i < done->plan->change_count; i++)
        lay(workspace, done->plan->changes[i]->path, done->plan->changes[i]->after.bytes);
    assert_int_equal(checked(project)->finding_count, 1);
    assert_text(checked(project)->findings[0]->record_name, "Mace");
    dcl_workspace_free(workspace);
}

typedef struct {
    const char *content;
    uint64_t modified;
    size_t reads;
} one_file;

static dcl_entry_status status_of(void *context, const char *path)
{
    const one_file *file = context;
    if (strcmp(path, "items.txt") == 0)
        return (dcl_entry_status){DCL_ENTRY_FILE, strlen(file->content), file->modified, NULL};
    return (dcl_entry_status){.type =
                                  strcmp(path, ".") == 0 ? DCL_ENTRY_FOLDER : DCL_ENTRY_MISSING};
}

static const char *read_file(void *context, const char *path __attribute__((unused)), char *bytes,
                             size_t *length)
{
    one_file *file = context;
    file->reads++;
    *length = strlen(file->content) < *length ? strlen(file->content) : *length;
    memcpy(bytes, file->content, *length);
    return NULL;
}

static size_t list_folder(void *context __attribute__((unused)),
                          const char *folder __attribute__((unused)), char *names, size_t room)
{
    if (room >= sizeof "items.txt")
        memcpy(names, "items.txt", sizeof "items.txt");
    return sizeof "items.txt";
}

TEST(only_what_has_changed_is_read_and_checked_again)
{
    one_file file = {.content = FIXABLE};
    dcl_files files = {sizeof files, &file, status_of, read_file, list_folder, NULL, false};
    dcl_workspace *workspace = dcl_workspace_new(
        &(dcl_workspace_options){.size = sizeof(dcl_workspace_options), .files = &files});
    dcl_project *project = project_at(workspace, ".", DCL_SCOPE_PATH);
    uint64_t revision = checked(project)->revision;
    assert_ok(dcl_workspace_refresh(workspace, NULL));
    assert_int_equal(checked(project)->revision, revision);
    lay(workspace, "./items.txt", FIXABLE);
    assert_int_equal(checked(project)->revision, revision);
    assert_int_equal(file.reads, 1);

    lay(workspace, "items.txt", MENDED);
    assert_int_equal(checked(project)->finding_count, 0);
    lay(workspace, "items.txt", NULL);
    assert_int_equal(checked(project)->finding_count, 1);

    /* Of the same size and time, so only naming it helps. */
    file.content = ITEMS RECORD("name = Club\ncost = 11");
    assert_ok(dcl_workspace_refresh(workspace, "items.txt"));
    assert_int_equal(checked(project)->finding_count, 0);
    file = (one_file){.content = FIXABLE, .modified = 1};
    assert_ok(dcl_workspace_refresh(workspace, NULL));
    assert_int_equal(checked(project)->finding_count, 1);
    dcl_workspace_free(workspace);
}

TEST(changes_add_up_until_they_are_reverted)
{
    dcl_workspace *workspace = without_files();
    lay(workspace, "items.txt", FIXABLE);
    dcl_project *project = project_at(workspace, ".", DCL_SCOPE_PATH);
    const dcl_outcome *outcome = checked(project);
    uint64_t revision = outcome->revision;
    const dcl_plan *plan = NULL;
    assert_ok(dcl_project_preview(project, outcome->findings[0]->fix, &plan));
    assert_text(plan->changes[0]->after, MENDED);
    assert_int_equal(checked(project)->revision, revision);

    assert_ok(dcl_project_apply(project, outcome->findings[0]->fix, &plan));
    assert_int_equal(checked(project)->finding_count, 0);
    assert_int_equal(dcl_project_rename(project, DCL_KIND_ITEM, "Club", "\xE9\xBE\x8D", &plan),
                     DCL_REFUSED);
    assert_ok(dcl_project_rename(project, DCL_KIND_ITEM, "Club", "N\xC3\xA4kki", &plan));
    assert_ok(dcl_project_apply(project, plan->rename, &plan));
    assert_int_equal(plan->change_count, 1);
    assert_text(plan->changes[0]->before, FIXABLE);
    assert_text(plan->changes[0]->after, ITEMS RECORD("name = N\xE4kki\ncost = 1"));

    dcl_project_revert(project);
    assert_text(checked(project)->findings[0]->record_name, "Club");
    dcl_workspace_free(workspace);
}

TEST(a_finding_has_its_words_in_utf8)
{
    dcl_workspace *workspace = without_files();
    lay(workspace, "new", ITEMS RECORD("name = N\xE4kki\ncost = \xE4"));
    const dcl_finding *finding = checked(project_at(workspace, "new", DCL_SCOPE_TEXT))->findings[0];
    assert_text(finding->record_name, "N\xC3\xA4kki");
    assert_non_null(strstr(finding->message, "`\xC3\xA4`"));
    assert_ptr_equal(finding->message + finding->problem_length + 2, finding->advice);
    dcl_workspace_free(workspace);
}

/* Each step of a host's day. One that runs out of memory is tried again. */

static dcl_status set_up_design(dcl_workspace *workspace)
{
    static const char *const files[][2] = {
        {"dclint.json", "{\"exclude\": [\"Old*\"], \"baseline\": \"old.json\", \"naming\": "
                        "{\"item\": \"^[A-Z\xC3\x84]\"}}"},
        {"old.json", "{\"version\": 1, \"accepted\": {\"a/items.txt\": {\"x\": {\"0\": 1}}}}"},
        {"a/items.txt", FIXABLE},
        {"a/items/0.txt", ITEMS},
        {"a/items/1.txt", RECORD("name = Club\ncost = +1")},
        {"a/races/0.txt", RACES RECORD("name = Elf\nAllowedMultiClass = \xC4/Ranger")},
        {"a/classes.txt", CLASSES RECORD("name = \xC4/Ranger" SOUND)},
        {"a/spells.txt", "// Spell database file\n"},
        {"a/spells.dat", "damaged"},
        {"a/monsters.txt.txt", ""},
    };
    dcl_status status = DCL_OK;
    for (size_t i = 0; i < sizeof files / sizeof files[0] && status == DCL_OK; i++)
        status = dcl_workspace_set_buffer(workspace, files[i][0], text(files[i][1]));
    status = status ? status : dcl_workspace_add(workspace, ".", DCL_SCOPE_PATH, NULL);
    return status ? status : dcl_workspace_add(workspace, "a/items/1.txt", DCL_SCOPE_PATH, NULL);
}

static dcl_status record_baseline(dcl_workspace *workspace)
{
    const dcl_change *change = NULL;
    dcl_status status = dcl_workspace_start_baseline(workspace, "old.json");
    status = status ? status
                    : dcl_project_check(dcl_workspace_project(workspace, 0),
                                        &(const dcl_outcome *){NULL});
    status = status ? status : dcl_workspace_finish_baseline(workspace, &change);
    status = status ? status : dcl_workspace_set_buffer(workspace, change->path, change->after);
    /* An edited line is not accepted, and so gets its fix. */
    return status ? status
                  : dcl_workspace_set_buffer(workspace, "a/classes.txt",
                                             text(CLASSES RECORD("Name = \xC4/Ranger" SOUND)));
}

static dcl_status accept_findings(dcl_workspace *workspace)
{
    dcl_project *project = dcl_workspace_project(workspace, 0);
    const dcl_outcome *old = NULL;
    dcl_status status = dcl_project_load(dcl_workspace_project(workspace, 1), &old);
    return status ? status : dcl_project_accept(project, old, &(const dcl_accepting *){NULL});
}

static dcl_status change_design(dcl_workspace *workspace)
{
    dcl_project *project = dcl_workspace_project(workspace, 0);
    const dcl_outcome *outcome = NULL;
    const dcl_plan *plan = NULL;
    dcl_project_revert(project);
    dcl_status status = dcl_project_check(project, &outcome);
    for (size_t i = 0; status == DCL_OK && i < outcome->accepted_count; i++)
        if (outcome->accepted[i]->fix)
            status = dcl_project_preview(project, outcome->accepted[i]->fix, &plan);
    status = status ? status : dcl_project_rename(project, DCL_KIND_ITEM, "Club", "Mace", &plan);
    status = status ? status : dcl_project_apply(project, plan->rename, &plan);
    status = status ? status : dcl_project_join(project, &plan);
    status = status ? status
                    : dcl_project_fix(
                          project,
                          &(dcl_fix_choice){.size = sizeof(dcl_fix_choice), .unsafe = true}, &plan);
    if (status == DCL_OK) {
        assert_int_equal(plan->fix_count, 2);
        assert_int_equal(plan->change_count, 5);
    }
    return status;
}

static void run(failing_heap *heap)
{
    dcl_status (*const steps[])(dcl_workspace *) = {set_up_design, record_baseline, accept_findings,
                                                    change_design};
    dcl_workspace_options options = {.size = sizeof options,
                                     .allocator = &(dcl_allocator){failing_resize, heap},
                                     .buffers_only = true};
    dcl_workspace *workspace = dcl_workspace_new(&options);
    size_t failures = workspace == NULL;
    if (!workspace)
        workspace = dcl_workspace_new(&options);
    for (size_t i = 0; i < sizeof steps / sizeof steps[0]; i++) {
        dcl_status status = steps[i](workspace);
        if (status != DCL_OK) {
            failures++;
            assert_int_equal(status, DCL_NO_MEMORY);
            assert_ok(steps[i](workspace));
        }
    }
    assert_int_equal(failures, heap->failing_call < heap->calls);
    dcl_workspace_free(workspace);
    assert_int_equal(heap->live_blocks, 0);
}

TEST(each_allocation_may_fail)
{
    failing_heap unfailing = {.failing_call = SIZE_MAX};
    run(&unfailing);
    assert_true(unfailing.calls > 100);
    for (size_t call = 0; call < unfailing.calls; call++)
        run(&(failing_heap){.failing_call = call});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buffers_alone_make_a_design),
        cmocka_unit_test(accepting_gives_a_plan_that_buffers_can_carry_out),
        cmocka_unit_test(only_what_has_changed_is_read_and_checked_again),
        cmocka_unit_test(changes_add_up_until_they_are_reverted),
        cmocka_unit_test(a_finding_has_its_words_in_utf8),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
