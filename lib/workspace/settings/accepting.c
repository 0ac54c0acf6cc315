#include "dclint/accepting.h"

#include "workspace/changes/planning.h"
#include "workspace/settings/config_write.h"
#include "workspace/settings/recording.h"

#define BASELINE_NAME "dclint-baseline.json"

static _Noreturn void refuse(dcl_workspace *workspace, const char *reason)
{
    dcl_call_fail(workspace, DCL_REFUSED, "%s; nothing was accepted", reason);
}

/* A baseline that is missing is no obstacle to making it. */
static void require_whole_check(dcl_planning *p)
{
    dcl_workspace *workspace = p->project->workspace;
    const dcl_outcome *outcome = &p->project->loaded.outcome;
    for (size_t i = 0; i < outcome->notice_count; i++) {
        const dcl_notice *notice = outcome->notices[i];
        if (!notice->is_failure)
            DCL_PUSH(p->scratch, p->notices, notice);
        else if (notice->type != DCL_NOTICE_BASELINE)
            refuse(workspace, notice->message);
    }
    if (outcome->unchecked)
        refuse(workspace, outcome->unchecked);
    if (outcome->omission_count > 0)
        refuse(workspace, dcl_call_format(workspace,
                                          "there are more findings than the limit of %d, so mend "
                                          "the commonest mistake first",
                                          DCL_MAX_FINDINGS));
    if (!p->project->request.folder)
        refuse(workspace, "this text belongs to no design");
}

static void require_readable(dcl_planning *p, const dcl_outcome *old)
{
    dcl_workspace *workspace = p->project->workspace;
    if (old->file_count > 0 && !dcl_linter_document(old->linter, 0))
        refuse(workspace, dcl_call_format(workspace, "cannot read %s: %s", old->files[0]->path,
                                          old->files[0]->failure ? old->files[0]->failure
                                                                 : "a part of it is missing"));
    for (size_t i = 0; i < old->notice_count; i++) {
        if (old->notices[i]->type == DCL_NOTICE_UNREADABLE)
            refuse(workspace, old->notices[i]->message);
        if (old->notices[i]->type == DCL_NOTICE_SKIPPED)
            DCL_PUSH(p->scratch, p->notices, old->notices[i]);
    }
}

static const char *settings_path(dcl_project *project)
{
    const char *path = project->loaded.config->path;
    return path ? path
                : dcl_path_join(project->workspace, project->request.settings_folder,
                                DCL_CONFIG_NAME);
}

static const char *baseline_path(dcl_project *project)
{
    dcl_workspace *workspace = project->workspace;
    const char *path = workspace->options.baseline;
    if (!path)
        path = project->loaded.config->values.baseline;
    return path ? path
                : dcl_path_join(workspace, dcl_path_folder(workspace, settings_path(project)),
                                BASELINE_NAME);
}

/* Its path is NULL if the settings name the baseline already. */
static dcl_change name_in_settings(dcl_project *project, dcl_arena *arena, const char *baseline)
{
    dcl_workspace *workspace = project->workspace;
    const char *named = project->loaded.config->values.baseline;
    const dcl_folder_entry *file = dcl_view_entry(workspace, baseline);
    if (named && dcl_view_entry(workspace, named) == file)
        return (dcl_change){0};
    dcl_change change = {.path = dcl_string_copy(arena, settings_path(project))};
    dcl_folder_entry *settings = dcl_view_entry(workspace, change.path);
    if (settings == file)
        refuse(workspace, "the baseline needs a file of its own, such as " BASELINE_NAME);
    const char *failure = dcl_view_read(workspace, settings, arena, &change.before);
    if (failure && project->loaded.config->path)
        refuse(workspace, dcl_call_format(workspace, "cannot read %s: %s", change.path, failure));
    const char *name = dcl_baseline_file_name(workspace, settings->folder->real, file);
    change.after =
        dcl_arena_copy(arena, dcl_config_with_string(workspace, change.before, "baseline", name));
    return change;
}

static void add_change(dcl_arena *arena, dcl_plan *plan, dcl_change change)
{
    if (!change.path || (change.before.bytes && dcl_text_equal(change.before, change.after)))
        return;
    const dcl_change **changes = dcl_arena_raw(arena, plan->change_count + 1, sizeof(dcl_change *));
    for (size_t i = 0; i < plan->change_count; i++)
        changes[i] = plan->changes[i];
    dcl_change *kept = DCL_NEW(arena, dcl_change, 1);
    *kept = change;
    changes[plan->change_count++] = kept;
    plan->changes = changes;
}

static size_t count_gone(dcl_workspace *workspace, const dcl_recording *recording,
                         const dcl_baseline *earlier, const dcl_mark *marks, size_t count)
{
    const bool *was_accepted =
        dcl_baseline_take(workspace, earlier, marks, count, workspace->scratch, &(dcl_table){0});
    size_t gone = recording->replaced_count;
    for (size_t i = 0; i < count && gone > 0; i++)
        gone -= was_accepted[i];
    return gone;
}

static const dcl_accepting *plan_accepting(dcl_project *project, const dcl_outcome *old)
{
    dcl_workspace *workspace = project->workspace;
    dcl_planning p = dcl_planning_begin(project);
    require_whole_check(&p);
    dcl_findings all = dcl_findings_selected(workspace, project->loaded.result);
    const bool *is_old = NULL;
    if (old) {
        require_readable(&p, old);
        is_old = dcl_findings_shared(p.scratch, all,
                                     dcl_findings_selected(workspace, dcl_old_check(project, old)));
        dcl_old_check_release(workspace);
    }

    dcl_project_drop_plan(project);
    dcl_plan *plan = dcl_planning_plan(&p, &project->loaded.plan_arena, p.before);
    dcl_arena *arena = project->loaded.plan_arena;
    dcl_recording recording = dcl_recording_make(workspace, arena, baseline_path(project));
    recording.only_design = dcl_view_folder(workspace, project->request.folder);
    dcl_recording_forget_checked(&recording, p.members);
    dcl_accepting *accepting = DCL_NEW(arena, dcl_accepting, 1);
    *accepting = (dcl_accepting){.plan = plan, .baseline_path = recording.path};
    const dcl_mark *marks = dcl_baseline_marks(workspace, recording.folder, all);
    for (size_t i = 0; i < all.count; i++) {
        if (!is_old || is_old[i]) {
            dcl_recording_add(workspace, &recording, &marks[i]);
            accepting->accepted_count++;
        }
    }
    accepting->open_count = all.count - accepting->accepted_count;

    const dcl_baseline *earlier = dcl_recording_earlier(workspace, recording.path);
    if (accepting->accepted_count == 0 && !earlier && !project->loaded.outcome.baseline_path)
        return accepting;
    add_change(arena, plan, dcl_recording_write(workspace, &recording));
    if (earlier)
        accepting->gone_count = count_gone(workspace, &recording, earlier, marks, all.count);
    dcl_change settings = name_in_settings(project, arena, recording.path);
    add_change(arena, plan, settings);
    accepting->settings_path = settings.path;
    return accepting;
}

static dcl_status accept_checked(dcl_project *project, const dcl_outcome *old,
                                 const dcl_accepting **accepting)
{
    DCL_CALL(project->workspace, dcl_call_abandon(project->workspace, project));
    *accepting = plan_accepting(project, old);
    return dcl_call_end(project->workspace);
}

dcl_status dcl_project_accept(dcl_project *project, const dcl_outcome *old,
                              const dcl_accepting **accepting)
{
    *accepting = NULL;
    dcl_status status = dcl_project_check(project, &(const dcl_outcome *){NULL});
    return status == DCL_OK ? accept_checked(project, old, accepting) : status;
}
