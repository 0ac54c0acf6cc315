#include "workspace/project/notices.h"

#include "dclint/uses.h"
#include "workspace/project/levels.h"
#include "workspace/project/words.h"

#define HIDDEN_ENDING " (Windows may hide the last .txt; show it with View > File name extensions)"

void dcl_notices_add(dcl_project *project, dcl_notice_type type, const dcl_file *about,
                     const char *message)
{
    dcl_loaded *loaded = &project->loaded;
    dcl_notice_add(loaded->outcome_arena, &loaded->notices, type, about, message);
    loaded->outcome.notices = loaded->notices.items;
    loaded->outcome.notice_count = loaded->notices.count;
}

static void note_skipped(dcl_project *project, const dcl_file *file)
{
    const char *cure =
        file->role == DCL_ROLE_SAVED ? "; save the design again in a current editor" : "";
    dcl_notices_add(
        project, DCL_NOTICE_SKIPPED, file,
        dcl_call_format(project->workspace, "skipped %s: %s%s", file->path, file->failure, cure));
}

static void note_misnamed(dcl_project *project, const dcl_file *file)
{
    const dcl_kind_info *kind = dcl_kind_describe(file->kind);
    const char *how = dcl_path_ends(file->path, ".txt.txt") ? HIDDEN_ENDING : "";
    dcl_notices_add(
        project, DCL_NOTICE_MISNAMED, file,
        dcl_call_format(project->workspace,
                        "%s is %s %s database under a name that the editor's Import All will not "
                        "find%s; rename it to %s.txt%s",
                        file->path, strchr("aeiou", kind->noun[0]) ? "an" : "a", kind->noun,
                        dcl_project_is_whole(project) ? ", so it was not checked" : "", kind->stem,
                        how));
}

static void note_misnamed_settings(dcl_project *project)
{
    const char *path = dcl_config_misnamed(project->workspace, project->loaded.config,
                                           project->request.settings_folder);
    if (path)
        dcl_notices_add(
            project, DCL_NOTICE_SKIPPED, &(dcl_file){.path = path},
            dcl_call_format(
                project->workspace,
                "the settings in %s were not read; rename it to " DCL_CONFIG_NAME HIDDEN_ENDING,
                path));
}

/* A fragment can be checked only together with all the others. */
static bool is_needed(const dcl_outcome *outcome, const dcl_file *file)
{
    bool is = file->is_reported;
    for (size_t i = 0; i < outcome->file_count && file->role == DCL_ROLE_FRAGMENT && !is; i++)
        is = outcome->files[i]->is_reported && outcome->files[i]->kind == file->kind &&
             outcome->files[i]->role == DCL_ROLE_FRAGMENT;
    return is;
}

void dcl_notices_after_loading(dcl_project *project)
{
    const dcl_loaded *loaded = &project->loaded;
    if (loaded->config->failure)
        dcl_notices_add(project, DCL_NOTICE_SETTINGS, &(dcl_file){.path = loaded->config->path},
                        loaded->config->failure);
    note_misnamed_settings(project);
    for (size_t i = 0; i < loaded->outcome.file_count; i++) {
        const dcl_file *file = loaded->outcome.files[i];
        if (!file->failure || dcl_file_is_level(file) || !is_needed(&loaded->outcome, file))
            continue;
        if (file->role == DCL_ROLE_SAVED)
            note_skipped(project, file);
        else
            dcl_notices_add(project, DCL_NOTICE_UNREADABLE, file,
                            dcl_call_format(project->workspace, "cannot read %s: %s", file->path,
                                            file->failure));
    }
    dcl_project_note_levels(project);
    for (uint32_t i = 0; i < loaded->members.misnamed.count; i++)
        note_misnamed(project, &loaded->members.misnamed.items[i].file);
}

/* One line for a limit, however often it was passed. */
static void note_limit(dcl_project *project, const dcl_rule *rule)
{
    const dcl_finding *finding = NULL;
    for (size_t i = 0; (finding = dcl_result_finding(project->loaded.result, i)); i++)
        if (finding->rule == rule)
            break;
    if (!finding)
        return;
    const char *problem =
        dcl_call_format(project->workspace, "%.*s", (int)finding->problem_length, finding->message);
    dcl_notices_add(project, DCL_NOTICE_LIMIT,
                    &dcl_project_member_at(project, finding->location)->file,
                    dcl_project_error_words(project, &(dcl_error){problem, finding->location}));
}

/* Not a failure, since one dclint.json may serve designs with different special abilities. */
static void note_unknown_abilities(dcl_project *project)
{
    dcl_workspace *workspace = project->workspace;
    const dcl_config *config = project->loaded.config;
    for (uint32_t i = 0; i < config->values.parameters.count; i++) {
        dcl_text ability = dcl_text_of(config->values.parameters.items[i].ability);
        dcl_result *uses = NULL;
        dcl_status status =
            dcl_linter_uses(project->loaded.linter, DCL_KIND_SPECIAL_ABILITY, ability, &uses);
        dcl_result_free(uses);
        if (!dcl_call_succeeded(workspace, status))
            dcl_notices_add(project, DCL_NOTICE_SKIPPED, &(dcl_file){.path = config->path},
                            dcl_call_format(workspace,
                                            "an entry under `parameters` in %s does nothing: %s",
                                            config->path, dcl_project_linter_error(project)));
    }
}

static bool has_every_database(const dcl_result *result)
{
    DCL_EACH_KIND (kind)
        if (dcl_result_skipped(result, kind))
            return false;
    return true;
}

void dcl_notices_after_checking(dcl_project *project)
{
    const dcl_outcome *outcome = &project->loaded.outcome;
    for (size_t i = 0; i < outcome->file_count; i++) {
        const dcl_file *file = outcome->files[i];
        if (file->failure && dcl_result_skipped(outcome->result, file->kind) &&
            !is_needed(outcome, file))
            note_skipped(project, file);
    }
    const dcl_rule *rule = NULL;
    for (size_t i = 0; (rule = dcl_rule_at(i)); i++)
        if (rule->is_limit)
            note_limit(project, rule);
    if (dcl_project_is_whole(project) && has_every_database(outcome->result))
        note_unknown_abilities(project);
}
