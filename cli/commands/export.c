/* `dclint export`: saved databases as text that imports to the same records. */
#include <dclint/saved.h>

#include "commands/commands.h"
#include "commands/export.h"
#include "commands/write_plan.h"
#include "file.h"

static void print_text(encoding *code_page, dcl_text text)
{
    if (!system_is_terminal(stdout)) {
        fwrite(text.bytes, 1, text.length, stdout);
        return;
    }
    /* A terminal gets text to read, with nothing in it that it could obey. */
    for (const char *line = text.bytes, *end = line + text.length; line < end;) {
        const char *newline = memchr(line, '\n', (size_t)(end - line));
        encoding_print(code_page, (dcl_text){line, (size_t)(newline - line) - 1});
        putchar('\n');
        line = newline + 1;
    }
}

static bool is_exact(encoding *code_page, const char *path, const dcl_result *exported)
{
    size_t count = 0;
    while (dcl_result_name(exported, count))
        count++;
    if (count == 0)
        return true;
    char *first = encoding_decode(code_page, *dcl_result_name(exported, 0), NULL);
    char *others = count > 1 ? format(" and %zu more", count - 1) : copy_string("");
    complain("%s: importing this text would change `%s`%s; the comments that start `Left out` say "
             "what no text can hold",
             path, first, others);
    free(first);
    free(others);
    return false;
}

static int export_file(opened_project *opened, const dcl_document *document)
{
    const dcl_source *source = dcl_document_source(document);
    const char *path = source->name;
    if (source->role != DCL_ROLE_SAVED) {
        complain("%s is text already; name a design's folder, or a .dat file", path);
        return EXIT_TROUBLE;
    }
    if (source->kind == DCL_KIND_NONE) {
        complain("%s is no database, and has no text; `dclint show` lists what it names", path);
        return EXIT_TROUBLE;
    }
    dcl_linter *linter = opened->outcome->linter;
    dcl_result *exported = NULL;
    if (dcl_linter_export(linter, document, &exported) != DCL_OK) {
        complain("%s: %s", path, dcl_linter_error(linter)->message);
        return EXIT_TROUBLE;
    }
    print_text(&opened->code_page, dcl_result_text(exported));
    int status = is_exact(&opened->code_page, path, exported) ? EXIT_CLEAN : EXIT_FINDINGS;
    dcl_result_free(exported);
    return status;
}

/* Gives the exit status. */
static int tell(const changing *c, const dcl_plan *plan)
{
    for (size_t i = 0; i < plan->change_count; i++)
        say(c->stream, "%s %s.", c->chosen->diff ? "Would write" : "Wrote", plan->changes[i]->path);
    plan_print_notes(c->stream, plan_notes(plan->notices, plan->notice_count));
    if (plan->change_count + plan->notice_count == 0)
        say(c->stream, "Nothing to export: each database has its text already. To get a new one, "
                       "first move the old one out of the folder.");
    for (size_t i = 0; i < plan->notice_count; i++)
        if (plan->notices[i]->is_failure)
            return EXIT_TROUBLE;
    return plan->notice_count > 0 ? EXIT_FINDINGS : EXIT_CLEAN;
}

int export_design(const options *chosen, const char *folder, bool has_command_line)
{
    changing c;
    bool is_done = changing_begin(&c, chosen, folder) &&
                   changing_carry_out(&c, dcl_project_export(c.opened.project, &c.plan));
    int status = is_done ? tell(&c, c.plan) : EXIT_TROUBLE;
    c.omits_undo_hint = !has_command_line;
    changing_end(&c);
    return status;
}

size_t export_count(const options *chosen, const char *folder)
{
    dcl_workspace *workspace = host_open(chosen);
    dcl_project *project = NULL;
    const dcl_plan *plan = NULL;
    bool is_planned =
        dcl_workspace_add(workspace, folder, DCL_SCOPE_ONE_DESIGN, &project) == DCL_OK &&
        dcl_project_export(project, &plan) == DCL_OK;
    size_t count = is_planned ? plan->change_count : 0;
    dcl_workspace_free(workspace);
    return count;
}

int command_export(const options *chosen, char **words, size_t count)
{
    const char *path = count > 0 ? words[0] : ".";
    if (file_type(path) == DCL_ENTRY_FOLDER)
        return export_design(chosen, path, true);
    opened_project opened;
    const dcl_document *document = project_open_file(&opened, chosen, path);
    int status = document ? export_file(&opened, document) : EXIT_TROUBLE;
    project_close(&opened);
    return status;
}
