/* What a host learns from loading and checking a project. */
#include "workspace/project/notices.h"
#include "workspace/settings/recording.h"

typedef DCL_VECTOR(const dcl_finding *) finding_list;

static const char *why_unchecked(const dcl_member_list *members)
{
    bool has_read_any = false;
    for (uint32_t i = 0; i < members->count; i++) {
        if (members->items[i].file.is_checked)
            return NULL;
        has_read_any |= !members->items[i].file.failure;
    }
    return has_read_any ? "nothing was checked: the databases here are excluded, or are .dat files "
                          "that give only names"
                        : "nothing was checked: no database here could be read";
}

static void start_outcome(dcl_project *project)
{
    dcl_workspace *workspace = project->workspace;
    dcl_loaded *loaded = &project->loaded;
    const dcl_members *members = &loaded->members;
    dcl_project_drop_outcome(project);
    dcl_arena *arena = dcl_arena_renew(workspace, &loaded->outcome_arena);
    const dcl_file **files = dcl_arena_raw(arena, members->files.count + 1, sizeof(dcl_file *));
    loaded->notices = (dcl_notice_list){0};
    loaded->verdicts = (dcl_verdicts){0};
    loaded->outcome = (dcl_outcome){
        .linter = loaded->linter,
        .encoding = loaded->code_page->name,
        .settings_path = loaded->config->path,
        .baseline_path = dcl_string_copy(arena, dcl_config_baseline(workspace, loaded->config)),
        .files = files,
        .file_count = members->files.count,
        .unchecked = why_unchecked(&members->files),
        .revision = ++workspace->revisions};
    for (uint32_t i = 0; i < members->files.count; i++)
        files[i] = &members->files.items[i].file;
    dcl_notices_after_loading(project);
}

static dcl_verdicts verdicts_now(dcl_project *project)
{
    dcl_workspace *workspace = project->workspace;
    if (dcl_recording_of(workspace))
        return (dcl_verdicts){.revision = workspace->recording->revision};
    const char *path = dcl_config_baseline(workspace, project->loaded.config);
    const dcl_baseline *baseline = path ? dcl_baseline_at(workspace, path) : NULL;
    return (dcl_verdicts){.baseline = baseline, .revision = baseline ? baseline->revision : 0};
}

static dcl_folder_entry *judged_file(dcl_project *project)
{
    return dcl_view_entry(project->workspace, project->request.targets.items[0].path);
}

static void start_judging(dcl_project *project, dcl_verdicts verdicts)
{
    dcl_workspace *workspace = project->workspace;
    dcl_loaded *loaded = &project->loaded;
    start_outcome(project);
    loaded->verdicts = verdicts;
    if (verdicts.baseline && verdicts.baseline->failure)
        dcl_notices_add(project, DCL_NOTICE_BASELINE,
                        &(dcl_file){.path = loaded->outcome.baseline_path},
                        verdicts.baseline->failure);
    if (!dcl_recording_of(workspace))
        return;
    const char *folder = project->request.folder;
    dcl_recording_enter(workspace, loaded->config,
                        folder ? folder : project->request.settings_folder);
    if (project->request.scope == DCL_SCOPE_SETTINGS)
        dcl_recording_forget(workspace->recording, judged_file(project));
    dcl_recording_forget_checked(workspace->recording, &loaded->members.files);
}

static void obstruct_after_failure(dcl_project *project)
{
    const dcl_notice_list *notices = &project->loaded.notices;
    for (uint32_t i = 0; i < notices->count; i++)
        if (notices->items[i]->is_failure)
            dcl_recording_obstruct(project->workspace, "not everything could be checked");
}

/* That of the baseline which is being made or used; NULL if there is neither. */
static const char *baseline_folder(const dcl_project *project)
{
    const dcl_recording *recording = dcl_recording_of(project->workspace);
    const dcl_baseline *baseline = project->loaded.verdicts.baseline;
    return recording ? recording->folder : baseline ? baseline->folder : NULL;
}

static const bool *accepts(dcl_project *project, const dcl_mark *marks, size_t count)
{
    dcl_workspace *workspace = project->workspace;
    dcl_verdicts *verdicts = &project->loaded.verdicts;
    if (!dcl_recording_of(workspace))
        return dcl_baseline_take(workspace, verdicts->baseline, marks, count,
                                 project->loaded.outcome_arena, &verdicts->taken);
    bool *is_accepted = DCL_NEW(workspace->scratch, bool, count + 1);
    for (size_t i = 0; i < count; i++) {
        dcl_recording_add(workspace, workspace->recording, &marks[i]);
        is_accepted[i] = true;
    }
    return is_accepted;
}

static bool is_ascii(const char *words)
{
    return !words || dcl_text_is_ascii(dcl_text_of(words));
}

static dcl_text decode(dcl_project *project, dcl_arena *arena, dcl_text words)
{
    return dcl_code_page_decode(project->workspace, project->loaded.code_page, arena, words);
}

const dcl_finding *dcl_finding_in_utf8(dcl_project *project, dcl_arena *arena,
                                       const dcl_finding *finding)
{
    if (is_ascii(finding->message) && is_ascii(finding->related_label) &&
        dcl_text_is_ascii(finding->record_name) && (!finding->fix || is_ascii(finding->fix->title)))
        return finding;
    dcl_finding *copy = DCL_NEW(arena, dcl_finding, 1);
    *copy = *finding;
    dcl_text problem =
        decode(project, arena, (dcl_text){finding->message, finding->problem_length});
    /* A house rule's advice comes from dclint.json, and is UTF-8 already. */
    dcl_text advice = dcl_text_of(finding->advice);
    if (!finding->rule->has_given_advice)
        advice = decode(project, arena, advice);
    copy->message = dcl_arena_format(arena, "%s; %s", problem.bytes, advice.bytes);
    copy->problem_length = problem.length;
    copy->advice = copy->message + strlen(copy->message) - advice.length;
    copy->record_name = decode(project, arena, finding->record_name);
    if (finding->related_label)
        copy->related_label = decode(project, arena, dcl_text_of(finding->related_label)).bytes;
    if (finding->fix) {
        dcl_fix *fix = DCL_NEW(arena, dcl_fix, 1);
        *fix = *finding->fix;
        fix->title = decode(project, arena, dcl_text_of(fix->title)).bytes;
        copy->fix = fix;
    }
    return copy;
}

static void sort_findings(dcl_project *project)
{
    dcl_workspace *workspace = project->workspace;
    dcl_loaded *loaded = &project->loaded;
    finding_list open = {0}, accepted = {0};
    dcl_findings all = dcl_findings_selected(workspace, loaded->result);
    const char *folder = baseline_folder(project);
    const bool *is_accepted =
        folder ? accepts(project, dcl_baseline_marks(workspace, folder, all), all.count) : NULL;
    for (size_t i = 0; i < all.count; i++) {
        finding_list *list = is_accepted && is_accepted[i] ? &accepted : &open;
        const dcl_finding *finding =
            dcl_finding_in_utf8(project, loaded->outcome_arena, all.items[i]);
        DCL_PUSH(loaded->outcome_arena, *list, finding);
    }
    loaded->outcome.findings = open.items;
    loaded->outcome.finding_count = open.count;
    loaded->outcome.accepted = accepted.items;
    loaded->outcome.accepted_count = accepted.count;
}

static void list_omissions(dcl_project *project)
{
    dcl_loaded *loaded = &project->loaded;
    DCL_VECTOR(const dcl_omission *) omissions = {0};
    const dcl_omission *omission = NULL;
    for (size_t i = 0; (omission = dcl_result_omission(loaded->result, i)); i++)
        if (dcl_config_selects(project->workspace, omission->rule->id))
            DCL_PUSH(loaded->outcome_arena, omissions, omission);
    loaded->outcome.omissions = omissions.items;
    loaded->outcome.omission_count = omissions.count;
    if (omissions.count > 0)
        dcl_recording_overflow(project->workspace);
}

static void read_result(dcl_project *project)
{
    project->loaded.outcome.result = project->loaded.result;
    dcl_notices_after_checking(project);
    sort_findings(project);
    list_omissions(project);
}

static void load(dcl_project *project)
{
    dcl_project_update(project);
    if (project->request.scope == DCL_SCOPE_SETTINGS) {
        start_judging(project, verdicts_now(project));
        obstruct_after_failure(project);
    } else if (!project->loaded.outcome_arena) {
        start_outcome(project);
    }
}

static void check(dcl_project *project)
{
    dcl_loaded *loaded = &project->loaded;
    dcl_project_update(project);
    dcl_verdicts verdicts = verdicts_now(project);
    if (loaded->is_checked && verdicts.revision == loaded->verdicts.revision)
        return;
    start_judging(project, verdicts);
    if (dcl_call_succeeded(project->workspace, dcl_linter_check(loaded->linter, &loaded->result)))
        read_result(project);
    else
        dcl_notices_add(project, DCL_NOTICE_LIMIT, NULL, dcl_project_linter_error(project));
    obstruct_after_failure(project);
    loaded->is_checked = true;
}

static dcl_status run(dcl_project *project, void (*step)(dcl_project *),
                      const dcl_outcome **outcome)
{
    dcl_workspace *workspace = project->workspace;
    *outcome = NULL;
    DCL_CALL(workspace, dcl_call_abandon(workspace, project));
    step(project);
    *outcome = &project->loaded.outcome;
    return dcl_call_end(workspace);
}

dcl_status dcl_project_load(dcl_project *project, const dcl_outcome **outcome)
{
    return run(project, load, outcome);
}

dcl_status dcl_project_check(dcl_project *project, const dcl_outcome **outcome)
{
    return run(project, check, outcome);
}

static bool judge(dcl_project *project, dcl_finding *finding)
{
    dcl_workspace *workspace = project->workspace;
    if (project->request.scope != DCL_SCOPE_SETTINGS || !project->loaded.outcome_arena)
        dcl_call_fail(workspace, DCL_BAD_ARGUMENT, "that is not a loaded project of settings");
    finding->severity = dcl_config_selects(workspace, finding->rule->id)
                            ? dcl_config_severity(workspace, project->loaded.config, finding->rule)
                            : DCL_SEVERITY_OFF;
    const char *folder = baseline_folder(project);
    if (finding->severity == DCL_SEVERITY_OFF || !folder)
        return false;
    const dcl_folder_entry *file = judged_file(project);
    dcl_mark mark = {file,
                     dcl_baseline_file_name(workspace, folder, file),
                     finding->rule->id,
                     {finding->fingerprint, 0}};
    return *accepts(project, &mark, 1);
}

dcl_status dcl_project_judge(dcl_project *project, dcl_finding *finding, bool *is_accepted)
{
    dcl_workspace *workspace = project->workspace;
    *is_accepted = false;
    DCL_CALL(workspace, dcl_call_abandon(workspace, project));
    *is_accepted = judge(project, finding);
    return dcl_call_end(workspace);
}
