/* Renaming and joining. */
#include "workspace/changes/joined.h"
#include "workspace/changes/renames.h"
#include "workspace/changes/step.h"
#include "workspace/files/layout.h"
#include "workspace/project/levels.h"

static const dcl_plan *plan_rename(dcl_project *project, dcl_kind kind, const char *old_name,
                                   const char *new_name)
{
    dcl_project_want_levels(project);
    dcl_loaded *loaded = &project->loaded;
    dcl_project_update_for_change(project);
    dcl_project_drop_plan(project);
    dcl_step s = dcl_step_begin(project);
    dcl_renames_plan(project, kind, old_name, new_name, &s.notices);
    dcl_plan *plan = dcl_step_plan(&s, &loaded->plan_arena, s.before);
    dcl_fix *fix = DCL_NEW(loaded->plan_arena, dcl_fix, 1);
    *fix = *dcl_result_fix(loaded->rename);
    fix->title =
        dcl_string_copy(loaded->plan_arena, dcl_project_decode(project, dcl_text_of(fix->title)));
    plan->rename = fix;
    return plan;
}

dcl_status dcl_project_rename(dcl_project *project, dcl_kind kind, const char *old_name,
                              const char *new_name, const dcl_plan **plan)
{
    *plan = NULL;
    DCL_CALL(project->workspace, dcl_call_abandon(project->workspace, project));
    *plan = plan_rename(project, kind, old_name, new_name);
    return dcl_call_end(project->workspace);
}

/* The kinds to join: those whose fragments are in the design's own folder. */
static void find_joinable(dcl_project *project, bool *is_joinable)
{
    dcl_workspace *workspace = project->workspace;
    const char *folder = project->request.folder;
    bool has_any = false;
    DCL_EACH_KIND (kind) {
        is_joinable[kind] = dcl_project_is_whole(project) &&
                            dcl_layout_design(workspace, folder)->of[kind].fragment_folder;
        has_any |= is_joinable[kind];
    }
    if (!has_any)
        dcl_call_fail(workspace, DCL_REFUSED,
                      "there is nothing to join: %s has no folder of fragments, such as `classes` "
                      "with one small text file for each class",
                      folder && strcmp(folder, ".") != 0 ? folder : "this design");
    const dcl_member_list *members = &project->loaded.members.files;
    for (uint32_t i = 0; i < members->count; i++) {
        const dcl_file *file = &members->items[i].file;
        bool is_needed =
            file->role == DCL_ROLE_FRAGMENT || (file->is_joined && !file->content.bytes);
        if (is_joinable[file->kind] && is_needed && file->failure)
            dcl_call_fail(workspace, DCL_REFUSED, "cannot read %s: %s; nothing was joined",
                          file->path, file->failure);
    }
}

static const dcl_member *add_joined_file(dcl_step *s, dcl_kind kind)
{
    dcl_workspace *workspace = s->project->workspace;
    const char *name = dcl_call_format(workspace, "%s.txt", dcl_kind_describe(kind)->stem);
    return dcl_step_add_file(
        s, (dcl_file){.path = dcl_path_join(workspace, s->project->request.folder, name),
                      .kind = kind,
                      .is_reported = true,
                      .is_checked = true,
                      .is_joined = true});
}

static const dcl_plan *join_all(dcl_project *project)
{
    dcl_loaded *loaded = &project->loaded;
    dcl_project_update_for_change(project);
    bool is_joinable[DCL_KINDS];
    find_joinable(project, is_joinable);
    dcl_step s = dcl_step_begin(project);
    dcl_joined_refuse_losses(project, is_joinable, s.before, &s.notices);
    dcl_project_drop_outcome(project);
    loaded->has_pending = true;
    DCL_EACH_KIND (kind) {
        if (!is_joinable[kind])
            continue;
        uint32_t index = dcl_joined_file(project, kind);
        dcl_text text = dcl_joined_text(project, kind, s.before);
        if (index != DCL_NONE && dcl_text_equal(text, dcl_joined_body(s.before[index])))
            continue;
        const dcl_member *joined =
            index == DCL_NONE ? add_joined_file(&s, kind) : &s.members->items[index];
        dcl_project_require(project, dcl_project_set_document(project, joined, text));
    }
    return dcl_step_finish(&s);
}

dcl_status dcl_project_join(dcl_project *project, const dcl_plan **plan)
{
    *plan = NULL;
    DCL_CALL(project->workspace, dcl_call_abandon(project->workspace, project));
    *plan = join_all(project);
    return dcl_call_end(project->workspace);
}
