/* Making the joined files anew from their fragments. */
#include "workspace/changes/joined.h"
#include "workspace/files/layout.h"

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

static const dcl_member *add_joined_file(dcl_planning *p, dcl_kind kind)
{
    dcl_workspace *workspace = p->project->workspace;
    const char *name = dcl_call_format(workspace, "%s.txt", dcl_kind_describe(kind)->stem);
    return dcl_planning_add_file(
        p, (dcl_file){.path = dcl_path_join(workspace, p->project->request.folder, name),
                      .kind = kind,
                      .is_reported = true,
                      .is_checked = true,
                      .is_joined = true});
}

static const dcl_plan *join_all(dcl_project *project)
{
    dcl_loaded *loaded = &project->loaded;
    dcl_project_update_for_change(project);
    bool is_joinable[DCL_KIND_COUNT];
    find_joinable(project, is_joinable);
    dcl_planning p = dcl_planning_begin(project);
    dcl_places losses = {0};
    DCL_EACH_KIND (kind)
        if (is_joinable[kind])
            dcl_joined_add_losses(&p, kind, &losses);
    dcl_places_refuse(&p, &losses, "nothing was joined, because these records would be lost",
                      "Mend each fragment above, and move a record that is only in a joined file "
                      "into a fragment.\nIf they are meant to go, use `dclint join --force`.");
    dcl_places_note(&p, &losses, "joining drops these records");
    dcl_project_drop_outcome(project);
    loaded->has_pending = true;
    DCL_EACH_KIND (kind) {
        if (!is_joinable[kind])
            continue;
        uint32_t index = dcl_joined_file(project, kind);
        dcl_text text = dcl_joined_text(project, kind, p.before);
        if (index != DCL_NONE && dcl_text_equal(text, dcl_joined_body(p.before[index])))
            continue;
        const dcl_member *joined =
            index == DCL_NONE ? add_joined_file(&p, kind) : &p.members->items[index];
        dcl_project_require(project, dcl_project_set_document(project, joined, text));
    }
    return dcl_planning_finish(&p);
}

dcl_status dcl_project_join(dcl_project *project, const dcl_plan **plan)
{
    *plan = NULL;
    DCL_CALL(project->workspace, dcl_call_abandon(project->workspace, project));
    *plan = join_all(project);
    return dcl_call_end(project->workspace);
}
