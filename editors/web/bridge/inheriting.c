/* A design beside the one that it started from: what differs, and which findings came with it. */
#include "bridge.h"
#include "json/answers.h"

#include <dclint/accepting.h>

/* Between two swaps, the old design is opened just as any other. */
json_t *ask_swap(page *self)
{
    listing *folder = self->folder;
    dcl_workspace *workspace = self->workspace;
    self->folder = self->other_folder;
    self->workspace = self->other_workspace;
    self->other_folder = folder;
    self->other_workspace = workspace;
    return json_null();
}

/* The design at the question's `old`, in the other workspace. */
static dcl_project *asked_old(page *self, const dcl_outcome **outcome)
{
    dcl_project *old =
        dcl_workspace_project(self->other_workspace, (size_t)asked_number(self, "old"));
    if (old && dcl_project_load(old, outcome) == DCL_OK)
        return old;
    refuse(self, old ? dcl_workspace_error(self->other_workspace) : "that design is gone");
    return NULL;
}

json_t *ask_accept(page *self)
{
    const dcl_outcome *old = NULL;
    const dcl_accepting *accepting = NULL;
    if (!asked_design(self) || (json_object_get(self->question, "old") && !asked_old(self, &old)) ||
        !workspace_did(self, dcl_project_accept(self->project, old, &accepting)))
        return NULL;
    json_t *change = plan_json(self, accepting->plan);
    json_object_update_new(change,
                           pack("{si si si}", "accepted", (int)accepting->accepted_count, "open",
                                (int)accepting->open_count, "gone", (int)accepting->gone_count));
    return change;
}

static json_t *findings_json(const page *self, const dcl_finding *const *findings, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        append(list, listed_json(self, *findings[i]));
    return list;
}

json_t *ask_compare(page *self)
{
    const dcl_comparison *found = NULL;
    dcl_project *old = asked_old(self, &(const dcl_outcome *){NULL});
    if (!old || !asked_design(self) ||
        !workspace_did(self, dcl_project_compare(self->project, old, &found)) ||
        !asked_design(self))
        return NULL;
    return comparison_json(found, findings_json(self, found->findings_added, found->added_count),
                           findings_json(self, found->findings_removed, found->removed_count));
}
