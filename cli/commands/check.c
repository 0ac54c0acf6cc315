/* `dclint PATH...`: checks, and on request fixes. */
#include "baseline.h"
#include "commands/commands.h"
#include "commands/mentions.h"
#include "games.h"
#include "report/report.h"

typedef struct {
    const options *chosen;
    report findings;
    baseline written; /* for --write-baseline */
    size_t files_read;
    bool has_trouble;
} run;

static void account_for_file(run *r, const project *opened, const project_file *file,
                             const dcl_result *result)
{
    bool is_text = file->role != DCL_ROLE_SAVED;
    if (!file->failure) {
        bool is_checked =
            is_text && file->is_reported && dcl_linter_find_document(opened->linter, file->path);
        r->files_read++;
        r->findings.files_checked += is_checked;
        if (is_checked && r->chosen->write_baseline)
            baseline_forget(&r->written, file->path);
    } else if (is_text && file->is_reported) {
        r->has_trouble = true;
        complain("cannot read %s: %s", file->path, file->failure);
    } else if (file->is_reported || (result && dcl_result_skipped(result, file->kind))) {
        APPEND(r->findings.notices, project_skip_notice(file));
        r->findings.is_skip_explained[file->kind] = true;
    }
}

/* `accepted` stays empty if there is no baseline to obey. It must be freed either way. */
static bool read_baseline(const run *r, const config *settings, baseline *accepted)
{
    char *path = r->chosen->write_baseline ? NULL : config_baseline(settings, r->chosen);
    bool is_read = !path || baseline_read(path, false, accepted);
    free(path);
    return is_read;
}

/* Whether a finding stays out of the report, because a baseline has it or now gets it. */
static bool accept_finding(run *r, baseline *accepted, const char *file, const dcl_finding *finding)
{
    if (r->chosen->write_baseline)
        baseline_add(&r->written, file, finding->rule->id, finding->fingerprint);
    else if (!accepted->path ||
             !baseline_take(accepted, file, finding->rule->id, finding->fingerprint))
        return false;
    r->findings.accepted++;
    return true;
}

static void add_findings(run *r, project *opened, const dcl_result *result)
{
    baseline accepted = {0};
    bool can_report = read_baseline(r, &opened->settings, &accepted);
    r->has_trouble |= !can_report;

    const dcl_finding *finding = NULL;
    for (size_t i = 0; can_report && (finding = dcl_result_finding(result, i)); i++)
        if (!accept_finding(r, &accepted, dcl_document_source(finding->location.document)->name,
                            finding))
            report_add_finding(&r->findings, finding, &opened->page);
    const dcl_omission *omission = NULL;
    for (size_t i = 0; can_report && (omission = dcl_result_omission(result, i)); i++)
        report_add_omission(&r->findings, omission);
    EACH_KIND (kind)
        r->findings.skipped[kind] |= dcl_result_skipped(result, kind);
    baseline_free(&accepted);
}

static void check(run *r, project *opened)
{
    dcl_result *result = NULL;
    if (dcl_linter_check(opened->linter, &result) != DCL_OK)
        r->has_trouble = !project_complain(opened);
    for (size_t i = 0; i < opened->files.count; i++)
        account_for_file(r, opened, &opened->files.items[i], result);
    if (result)
        add_findings(r, opened, result);
    dcl_result_free(result);
}

static bool fix(run *r, project *opened)
{
    size_t fixed = 0, changed_files = 0;
    if (r->chosen->unsafe_fixes)
        mentions_note_for_fixes(opened, &r->findings.notices);
    if (dcl_linter_fix(opened->linter, r->chosen->unsafe_fixes, &fixed) != DCL_OK)
        return project_complain(opened);
    if (!project_save(opened, r->chosen, &changed_files))
        return false;
    r->findings.fixed += fixed;
    r->findings.files_fixed += changed_files;
    return true;
}

static void run_job(run *r, const job *work)
{
    project opened;
    bool goes_on = project_open(&opened, r->chosen, work);
    /* A preview reports on the files as they are, and a fix on what is left. */
    if (goes_on && r->chosen->diff) {
        check(r, &opened);
        goes_on = r->has_trouble || fix(r, &opened);
    } else if (goes_on && (goes_on = !r->chosen->fix || fix(r, &opened))) {
        check(r, &opened);
    }
    r->has_trouble |= !goes_on;
    project_close(&opened);
}

typedef struct {
    run *r;
    game_file file;
    baseline accepted;
} game_check;

static void add_game_finding(void *context, const game_finding *found)
{
    game_check *c = context;
    game_finding finding = *found;
    finding.common.severity = config_severity(&c->file.settings, c->r->chosen, found->common.rule);
    if (finding.common.severity != DCL_SEVERITY_OFF &&
        !accept_finding(c->r, &c->accepted, c->file.path, &finding.common))
        report_add_game_finding(&c->r->findings, &finding, c->file.path, &c->file.page);
}

static bool check_game_file(run *r, const char *path)
{
    game_check c = {.r = r};
    size_t earlier_findings = r->findings.items.count;
    bool is_read =
        game_file_open(&c.file, r->chosen, path) && read_baseline(r, &c.file.settings, &c.accepted);
    if (is_read && r->chosen->write_baseline)
        baseline_forget(&r->written, c.file.path);
    is_read = is_read && game_file_read(&c.file, (game_listener){.on_finding = add_game_finding,
                                                                 .context = &c});
    if (is_read && c.file.record_count == 0 && r->findings.items.count == earlier_findings)
        APPEND(r->findings.notices, format("found no records in %s", c.file.path));
    r->files_read += is_read;
    r->findings.files_checked += is_read;
    baseline_free(&c.accepted);
    game_file_close(&c.file);
    return is_read;
}

/* A file of another game belongs to no design and has no fixes, so it is checked straight away. */
static bool plan(run *r, char **words, size_t count, job_list *jobs)
{
    const options *chosen = r->chosen;
    /* A hook passes all that a commit touches, which is not asking for a file by name. */
    bool takes_games = !chosen->whole_design || chosen->game;
    bool is_complete = count > 0 || plan_path(jobs, chosen, ".");
    for (size_t i = 0; i < count; i++) {
        if (strcmp(words[i], "-") == 0 && chosen->fix && !chosen->diff)
            is_complete =
                complain("--fix cannot write to standard input; name the file, or use --diff");
        else if (takes_games && game_kind_of_path(chosen, words[i]))
            is_complete &= check_game_file(r, words[i]);
        else
            is_complete &= plan_path(jobs, chosen, words[i]);
    }
    return is_complete;
}

static void finish(run *r)
{
    const options *chosen = r->chosen;
    report *findings = &r->findings;
    if (findings->files_checked == 0 && r->files_read > 0 && !r->has_trouble)
        APPEND(findings->notices,
               copy_string("nothing was checked: the databases here are .dat files, which give "
                           "only names, or are excluded; to check a .dat file, export it with "
                           "Database > Import-Export Databases > Export Text in the editor"));
    if (chosen->write_baseline && r->has_trouble)
        complain("%s was not written, because not everything could be checked",
                 chosen->write_baseline);
    else if (chosen->write_baseline)
        r->has_trouble = !baseline_write(&r->written);

    findings->is_incomplete = r->has_trouble;
    if (chosen->diff) {
        report_print_notices(findings);
        complain("%zu fix%s would change %zu file%s; nothing was written", findings->fixed,
                 findings->fixed == 1 ? "" : "es", findings->files_fixed,
                 plural(findings->files_fixed));
    } else if (findings->files_checked > 0 || !r->has_trouble) {
        report_print(findings);
    } else {
        report_print_notices(findings);
    }
}

int command_check(const options *chosen, char **words, size_t count)
{
    run r = {.chosen = chosen, .findings.chosen = chosen};
    job_list jobs = {0};
    if (!chosen->write_baseline || baseline_read(chosen->write_baseline, true, &r.written)) {
        r.has_trouble = !plan(&r, words, count, &jobs);
        for (size_t i = 0; i < jobs.count; i++)
            run_job(&r, &jobs.items[i]);
        /* Only files too old to read were found. That must not stop a commit, though. */
        r.has_trouble |= r.files_read == 0 && !chosen->whole_design;
        finish(&r);
    } else {
        r.has_trouble = true;
    }

    int status = r.has_trouble                                  ? EXIT_TROUBLE
                 : report_reaches(&r.findings, chosen->fail_on) ? EXIT_FINDINGS
                                                                : EXIT_CLEAN;
    plan_free(&jobs);
    baseline_free(&r.written);
    report_free(&r.findings);
    return status;
}
