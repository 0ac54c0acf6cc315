/* `dclint PATH...`: checks, and on request fixes. */
#include "commands/check.h"

#include "commands/commands.h"
#include "commands/interactive.h"
#include "commands/write_plan.h"
#include "file.h"
#include "games.h"

typedef struct {
    const options *chosen;
    dcl_workspace *workspace;
    report findings;
    dialogue talk;
    check_sequel *sequel;   /* or NULL */
    string_list complaints; /* designs may share their settings and their baseline */
    const char *changed_home;
    bool has_changed_several, has_read_any, has_trouble;
    const char *unchecked;
} run;

static void complain_once(run *r, const char *message)
{
    r->has_trouble = true;
    for (size_t i = 0; i < r->complaints.count; i++)
        if (strcmp(r->complaints.items[i], message) == 0)
            return;
    APPEND(r->complaints, copy_string(message));
    complain("%s", message);
}

/* Without these, the report would be of other findings than those that the design wants. */
static bool has_its_settings(run *r, const dcl_outcome *outcome)
{
    for (size_t i = 0; i < outcome->notice_count; i++) {
        const dcl_notice *notice = outcome->notices[i];
        if (notice->type == DCL_NOTICE_SETTINGS || notice->type == DCL_NOTICE_BASELINE) {
            complain_once(r, notice->message);
            return false;
        }
    }
    return true;
}

static void add_notices(run *r, const dcl_outcome *outcome)
{
    for (size_t i = 0; i < outcome->notice_count; i++) {
        const dcl_notice *notice = outcome->notices[i];
        if (notice->is_failure)
            r->has_trouble = !complain("%s", notice->message);
        else
            report_add_notice(&r->findings, "%s", notice->message);
    }
}

static void add_files(run *r, const dcl_outcome *outcome, bool is_whole)
{
    bool has_text[DCL_KIND_COUNT] = {0}, has_any[DCL_KIND_COUNT] = {0};
    for (size_t i = 0; i < outcome->file_count; i++) {
        const dcl_file *file = outcome->files[i];
        r->has_read_any |= !file->failure && (is_whole || file->is_reported);
        r->findings.files_checked += file->is_checked;
        r->findings.is_skip_explained[file->kind] |= file->failure != NULL;
        has_text[file->kind] |= file->role != DCL_ROLE_SAVED;
        has_any[file->kind] = true;
    }
    /* A notice has said so where there is only a .dat file. */
    DCL_EACH_KIND (kind) {
        r->findings.skipped[kind] |= outcome->result && dcl_result_skipped(outcome->result, kind);
        r->findings.is_skip_explained[kind] |= has_any[kind] && !has_text[kind];
    }
}

static void add_findings(run *r, const dcl_outcome *outcome, encoding *code_page)
{
    report *findings = &r->findings;
    size_t fix_count = 0;
    for (size_t i = 0; i < outcome->finding_count; i++) {
        report_add_finding(findings, outcome->findings[i], code_page);
        fix_count += outcome->findings[i]->fix != NULL;
    }
    for (size_t i = 0; i < outcome->omission_count; i++)
        report_add_omission(findings, outcome->omissions[i]);
    findings->accepted += outcome->accepted_count;
    if (!r->sequel)
        return;
    r->sequel->fix_count += fix_count;
    r->sequel->finding_count += outcome->finding_count;
}

static bool check(run *r, opened_project *opened)
{
    if (!host_succeeds(r->workspace, dcl_project_check(opened->project, &opened->outcome)) ||
        !has_its_settings(r, opened->outcome))
        return false;
    add_notices(r, opened->outcome);
    add_files(r, opened->outcome, dcl_project_is_whole(opened->project));
    r->unchecked = opened->outcome->unchecked;
    add_findings(r, opened->outcome, &opened->code_page);
    return true;
}

static bool plan_fixes(run *r, opened_project *opened, const dcl_plan **plan, size_t *fix_count)
{
    if (r->chosen->interactive)
        return ask_about_fixes(&r->talk, r->chosen, opened, plan, fix_count);
    dcl_fix_choice choice = {.size = sizeof choice, .unsafe = r->chosen->unsafe_fixes};
    if (!host_succeeds(r->workspace, dcl_project_fix(opened->project, &choice, plan)))
        return false;
    *fix_count = (*plan)->fix_count;
    return true;
}

static bool fix(run *r, opened_project *opened, design_change *turn)
{
    const dcl_plan *plan = NULL;
    size_t fix_count = 0;
    if (!plan_fixes(r, opened, &plan, &fix_count))
        return false;
    if (!plan)
        return true;
    if (!plan_carry_out(r->chosen, turn, plan, &opened->code_page))
        return false;
    for (size_t i = 0; i < plan->notice_count && !r->chosen->interactive; i++) {
        report_add_notice(&r->findings, "%s", plan->notices[i]->message);
        r->findings.left_out += plan->notices[i]->type == DCL_NOTICE_LEFT_OUT;
    }
    if (plan->change_count == 0)
        return true;
    r->findings.fixed += fix_count;
    r->findings.files_fixed += plan->change_count;
    const char *home = dcl_project_home(opened->project);
    r->has_changed_several |= r->changed_home && strcmp(r->changed_home, home) != 0;
    r->changed_home = home;
    return true;
}

static bool load(run *r, opened_project *opened)
{
    if (!host_succeeds(r->workspace, dcl_project_load(opened->project, &opened->outcome)))
        return false;
    opened->code_page.name = opened->outcome->encoding;
    return has_its_settings(r, opened->outcome);
}

/* A preview reports on the files as they are, and a fix on what is left. */
static bool work_on(run *r, opened_project *opened)
{
    if (r->chosen->diff)
        return load(r, opened) && check(r, opened) && fix(r, opened, NULL);
    if (!r->chosen->fix)
        return load(r, opened) && check(r, opened);
    design_change *turn = change_begin(dcl_project_home(opened->project));
    bool is_fixed = turn && load(r, opened) && fix(r, opened, turn);
    change_end(turn);
    return is_fixed && check(r, opened);
}

static void check_project(run *r, dcl_project *project)
{
    opened_project opened = {.workspace = r->workspace, .project = project};
    r->has_trouble |= !work_on(r, &opened);
    dcl_code_page_close(&opened.code_page);
    dcl_project_unload(project);

    const char *home = dcl_project_home(project);
    char *unfinished = change_unfinished_notice(home);
    if (unfinished)
        report_add_notice(&r->findings, "%s%s%s", strcmp(home, ".") ? home : "",
                          strcmp(home, ".") ? ": " : "", unfinished);
    free(unfinished);
    if (r->sequel)
        APPEND(r->sequel->homes, copy_string(home));
    else if (dcl_project_folder(project) && !r->chosen->no_baseline)
        r->findings.design = r->findings.design ? "FOLDER" : home;
}

static bool is_of_another_game(const options *chosen, const char *path)
{
    /* A hook passes all that a commit touches, which is not asking for a file by name. */
    return (!chosen->whole_design || chosen->game) && game_kind_of_path(chosen, path);
}

static void check_all(run *r, char **paths, size_t count)
{
    const options *chosen = r->chosen;
    dcl_scope scope = chosen->whole_design ? DCL_SCOPE_DESIGN : DCL_SCOPE_PATH;
    LIST(const char *) game_files = {0};
    for (size_t i = 0; i < (count ? count : 1); i++) {
        const char *path = count ? paths[i] : ".";
        if (strcmp(path, "-") == 0 && chosen->fix && !chosen->diff)
            r->has_trouble =
                !complain("--fix cannot write to standard input; name the file, or use --diff");
        else if (is_of_another_game(chosen, path))
            APPEND(game_files, path);
        else
            r->has_trouble |= !host_add(r->workspace, chosen, path, scope, NULL);
    }
    dcl_project *project = NULL;
    for (size_t i = 0; (project = dcl_workspace_project(r->workspace, i)); i++)
        check_project(r, project);
    for (size_t i = 0; i < game_files.count; i++) {
        bool is_read = game_file_check(r->workspace, game_files.items[i], &r->findings);
        r->has_read_any |= is_read;
        r->has_trouble |= !is_read;
    }
    free(game_files.items);
    /* Only files too old to read were found. That must not stop a commit, though. */
    r->has_trouble |= !r->has_read_any && !chosen->whole_design;
}

static bool write_baseline(run *r)
{
    const dcl_change *change = NULL;
    if (r->has_trouble)
        return complain("%s was not written, because not everything could be checked",
                        r->chosen->write_baseline);
    if (!host_succeeds(r->workspace, dcl_workspace_finish_baseline(r->workspace, &change)) ||
        !file_save(change->path, change->after))
        return false;
    const char *advice = dcl_workspace_baseline_advice(r->workspace);
    if (advice)
        report_add_notice(&r->findings, "for later runs and the git hook to use this baseline, %s",
                          advice);
    return true;
}

/* To free; NULL if nothing was written. */
static char *undo_hint(const run *r, char **paths, size_t count)
{
    if (!r->changed_home || r->chosen->diff)
        return NULL;
    if (r->sequel)
        return copy_string(
            "To undo this, drop the same folder or files on dclint again, and answer u.");
    if (count == 0 || !r->has_changed_several)
        return plan_undo_hint(count == 0 ? "." : r->changed_home);
    return count == 1
               ? plan_undo_hint(paths[0])
               : copy_string(
                     "`dclint undo FOLDER` takes this change back in the designs of that folder.");
}

static void print_outcome(run *r)
{
    report *findings = &r->findings;
    if (findings->files_checked == 0 && r->unchecked && !r->has_trouble)
        report_add_notice(findings, "%s", r->unchecked);
    findings->is_incomplete = r->has_trouble;
    bool has_report = !r->chosen->diff && (findings->files_checked > 0 || !r->has_trouble);
    if (has_report && r->talk.has_begun)
        putchar('\n');
    if (has_report)
        report_print(findings);
    else
        report_print_notices(findings);
    if (r->chosen->diff)
        complain("%zu fix%s would change %zu file%s; nothing was written", findings->fixed,
                 findings->fixed == 1 ? "" : "es", findings->files_fixed,
                 plural(findings->files_fixed));
    else if (findings->last_words && !(has_report && r->chosen->format->is_for_people))
        complain("%s", findings->last_words);
}

int check_paths(const options *chosen, char **paths, size_t count, check_sequel *sequel)
{
    run r = {.chosen = chosen,
             .workspace = host_open(chosen),
             .findings = {.chosen = chosen, .offers_fixes = sequel != NULL},
             .sequel = sequel};
    const char *baseline = chosen->write_baseline;
    char *hint = NULL;
    r.has_trouble = baseline && !host_succeeds(r.workspace,
                                               dcl_workspace_start_baseline(r.workspace, baseline));
    if (!r.has_trouble) {
        check_all(&r, paths, count);
        if (baseline)
            r.has_trouble = !write_baseline(&r);
        r.findings.last_words = hint = undo_hint(&r, paths, count);
        print_outcome(&r);
    }
    int status = r.has_trouble                                  ? EXIT_TROUBLE
                 : report_reaches(&r.findings, chosen->fail_on) ? EXIT_FINDINGS
                                                                : EXIT_CLEAN;
    free(hint);
    string_list_free(&r.complaints);
    report_free(&r.findings);
    dcl_workspace_free(r.workspace);
    return status;
}

int command_check(const options *chosen, char **words, size_t count)
{
    return check_paths(chosen, words, count, NULL);
}
