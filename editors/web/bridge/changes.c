/* What a fix, a silencing comment, a rename, a copy, a join or an export would make of the files.
 */
#include "bridge.h"

#include <dclint/copy.h>
#include <dclint/editing.h>

static json_t *empty_change(void)
{
    return pack("{s[] s[]}", "files", "notices");
}

static json_t *add_notices(json_t *change, const dcl_plan *plan)
{
    for (size_t i = 0; i < plan->notice_count; i++)
        append(json_object_get(change, "notices"), notice_json(plan->notices[i]));
    return change;
}

static json_t *add_plan(const page *self, json_t *change, const dcl_plan *plan)
{
    const char *home = dcl_project_home(self->project);
    for (size_t i = 0; i < plan->change_count; i++) {
        const dcl_change *file = plan->changes[i];
        append(json_object_get(change, "files"),
               pack("{ss ss so}", "path", listing_path(file->path), "home",
                    listing_path(home ? home : ""), "after", bytes_json(file->after)));
    }
    return add_notices(change, plan);
}

json_t *plan_json(const page *self, const dcl_plan *plan)
{
    return add_plan(self, empty_change(), plan);
}

static json_t *preview(page *self, const dcl_fix *fix, json_t *change)
{
    const dcl_plan *plan = NULL;
    if (!fix)
        refuse(self, "that change is no longer on offer");
    else if (workspace_did(self, dcl_project_preview(self->project, fix, &plan)))
        add_plan(self, change, plan);
    return change;
}

json_t *ask_fix(page *self)
{
    const dcl_finding *finding = asked_finding(self);
    return finding ? preview(self, finding->fix, empty_change()) : NULL;
}

json_t *ask_fix_all(page *self)
{
    json_t *change = empty_change();
    for (size_t i = 0; (self->project = dcl_workspace_project(self->workspace, i)); i++) {
        const dcl_plan *plan = NULL;
        if (workspace_did(self, dcl_project_fix(self->project, NULL, &plan)))
            add_plan(self, change, plan);
    }
    return change;
}

static bool has_joined_file(const dcl_outcome *outcome)
{
    for (size_t i = 0; i < outcome->file_count; i++)
        if (outcome->files[i]->is_joined)
            return true;
    return false;
}

json_t *ask_join(page *self)
{
    json_t *change = empty_change();
    for (size_t i = 0; (self->project = dcl_workspace_project(self->workspace, i)); i++) {
        const dcl_plan *plan = NULL;
        if (workspace_did(self, dcl_project_load(self->project, &self->outcome)) &&
            has_joined_file(self->outcome) &&
            workspace_did(self, dcl_project_join(self->project, &plan)))
            add_plan(self, change, plan);
    }
    return change;
}

json_t *ask_export(page *self)
{
    json_t *change = empty_change();
    for (size_t i = 0; (self->project = dcl_workspace_project(self->workspace, i)); i++) {
        const dcl_plan *plan = NULL;
        if (dcl_project_is_whole(self->project) &&
            workspace_did(self, dcl_project_export(self->project, &plan)))
            add_plan(self, change, plan);
    }
    return change;
}

static bool find_silencers(page *self)
{
    const dcl_finding *finding = asked_finding(self);
    return finding &&
           linter_did(self, dcl_linter_suppress(self->outcome->linter, finding, &self->result));
}

json_t *ask_silencers(page *self)
{
    if (!find_silencers(self))
        return NULL;
    json_t *titles = json_array();
    const dcl_fix *fix = NULL;
    for (size_t i = 0; (fix = dcl_result_suppression(self->result, i)); i++)
        append(titles, json_string(fix->title));
    return titles;
}

json_t *ask_silence(page *self)
{
    if (!find_silencers(self))
        return NULL;
    size_t choice = (size_t)asked_number(self, "choice");
    return preview(self, dcl_result_suppression(self->result, choice), empty_change());
}

json_t *ask_rename(page *self)
{
    const dcl_plan *plan = NULL;
    if (!asked_design(self) ||
        !workspace_did(self, dcl_project_rename(self->project, asked_kind(self),
                                                asked_string(self, "oldName"),
                                                asked_string(self, "newName"), &plan)))
        return NULL;
    return preview(self, plan->rename, add_notices(empty_change(), plan));
}

json_t *ask_copy(page *self)
{
    const char *baseclass = asked_string(self, "baseclass");
    dcl_copy copy = {.size = sizeof copy,
                     .kind = asked_kind(self),
                     .old_name = asked_string(self, "oldName"),
                     .new_name = asked_string(self, "newName"),
                     .baseclass = baseclass[0] ? baseclass : NULL};
    const dcl_plan *plan = NULL;
    if (!asked_design(self) || !workspace_did(self, dcl_project_copy(self->project, &copy, &plan)))
        return NULL;
    return plan_json(self, plan);
}
