/* Text for each database that has only a .dat file. */
#include "dclint/saved.h"
#include "workspace/changes/notes.h"
#include "workspace/files/layout.h"

typedef struct {
    dcl_planning planning;
    dcl_change made[DCL_KIND_COUNT];
    size_t count;
} exporting;

static void note_losses(exporting *e, const dcl_file *saved, const char *path,
                        const dcl_result *exported)
{
    dcl_project *project = e->planning.project;
    size_t count = 0;
    while (dcl_result_name(exported, count))
        count++;
    if (count == 0)
        return;
    dcl_planning_note(
        &e->planning, DCL_NOTICE_LEFT, saved,
        dcl_call_format(project->workspace,
                        "importing %s would change `%s`%s; the comments that start `Left out` say "
                        "what no text can hold",
                        path, dcl_project_show(project, *dcl_result_name(exported, 0)),
                        count > 1 ? dcl_call_format(project->workspace, " and %zu more", count - 1)
                                  : ""));
}

static void export_database(exporting *e, const dcl_database_files *files)
{
    dcl_project *project = e->planning.project;
    dcl_workspace *workspace = project->workspace;
    const dcl_file *saved = &dcl_members_by_key(&project->loaded.members, files->saved->key)->file;
    const char *name = dcl_call_format(workspace, "%s.txt", dcl_kind_describe(saved->kind)->stem);
    if (files->doubled || saved->failure) {
        const char *cause = saved->failure
                                ? saved->failure
                                : dcl_call_format(workspace, "its text is %s; rename that to %s",
                                                  files->doubled->name, name);
        dcl_planning_note(
            &e->planning, saved->failure ? DCL_NOTICE_UNREADABLE : DCL_NOTICE_MISNAMED, saved,
            dcl_call_format(workspace, "%s was not exported: %s", saved->path, cause));
        return;
    }
    dcl_linter *linter = project->loaded.linter;
    dcl_result **exported = dcl_call_answer(workspace);
    dcl_project_require(
        project,
        dcl_linter_export(linter, dcl_linter_find_document(linter, saved->path), exported));
    const char *path = dcl_path_join(workspace, project->request.folder, name);
    note_losses(e, saved, path, *exported);
    e->made[e->count++] = (dcl_change){
        .path = path, .after = dcl_arena_copy(e->planning.scratch, dcl_result_text(*exported))};
}

static const dcl_plan *plan_export(dcl_project *project)
{
    dcl_project_update_for_change(project);
    dcl_project_drop_plan(project);
    if (!dcl_project_is_whole(project))
        dcl_call_fail(project->workspace, DCL_REFUSED,
                      "only a whole design can be exported; name its folder");
    exporting e = {.planning = dcl_planning_begin(project)};
    DCL_EACH_KIND (kind) {
        const dcl_database_files *files =
            &dcl_layout_design(project->workspace, project->request.folder)->of[kind];
        if (files->saved && !files->text && !files->fragment_folder)
            export_database(&e, files);
    }
    e.planning.new_files = e.made;
    e.planning.new_file_count = e.count;
    return dcl_planning_plan(&e.planning, &project->loaded.plan_arena, e.planning.before);
}

dcl_status dcl_project_export(dcl_project *project, const dcl_plan **plan)
{
    *plan = NULL;
    DCL_CALL(project->workspace, dcl_call_abandon(project->workspace, project));
    *plan = plan_export(project);
    return dcl_call_end(project->workspace);
}
