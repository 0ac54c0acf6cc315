/* `dclint rename KIND OLD NEW [PATH]`: changes a name and every reference to it. */
#include "commands/commands.h"
#include "commands/mentions.h"

static bool plan_design(job_list *jobs, const options *chosen, const char *path)
{
    if (system_status(path).type == ENTRY_MISSING)
        return complain("cannot read %s: there is no such file or folder", path);
    options whole = *chosen;
    whole.whole_design = true;
    if (!plan_path(jobs, &whole, path))
        return false;
    /* A file with a name of its own stands for its database. */
    bool ends_in_file = jobs->count > 0 && !jobs->items[jobs->count - 1].is_whole;
    if (jobs->count == 0)
        return complain("no database found in %s; name the design's folder after the new name",
                        path);
    return jobs->count == 1 || ends_in_file ||
           complain("%s holds %zu designs, such as %s and %s; name one of them after the new name",
                    path, jobs->count, jobs->items[0].folder, jobs->items[1].folder);
}

/* A text that cannot be read may refer to the name, and would be left pointing at nothing. */
static bool has_all_text(const project *opened)
{
    for (size_t i = 0; i < opened->files.count; i++) {
        const project_file *file = &opened->files.items[i];
        if (file->failure && file->role != DCL_ROLE_SAVED)
            return complain("cannot read %s: %s; nothing was renamed", file->path, file->failure);
    }
    return true;
}

static bool has_text_of(const project *opened, dcl_kind kind)
{
    for (size_t i = 0; i < opened->files.count; i++)
        if (opened->files.items[i].kind == kind && opened->files.items[i].role != DCL_ROLE_SAVED)
            return true;
    return false;
}

static void list_what_is_left(const project *opened, const dcl_result *plan, const char *old_name,
                              string_list *notes)
{
    for (size_t i = 0; i < opened->files.count; i++) {
        const project_file *file = &opened->files.items[i];
        bool is_unread_and_alone = file->failure && !has_text_of(opened, file->kind);
        if (dcl_result_skipped(plan, file->kind) || is_unread_and_alone)
            APPEND(
                *notes,
                format("%s may still use `%s`, and dclint cannot change it; export it as text, and "
                       "check the design again",
                       file->path, old_name));
    }

    mentions_note(plan, old_name, notes);
}

static bool carry_out(project *opened, const options *chosen, const dcl_result *plan, char **names)
{
    string_list notes = {0};
    list_what_is_left(opened, plan, names[0], &notes);
    size_t places = dcl_result_fix(plan)->edit_count, files = 0;
    bool is_done = (dcl_linter_apply(opened->linter, dcl_result_fix(plan)) == DCL_OK ||
                    project_complain(opened)) &&
                   project_save(opened, chosen, &files);
    if (is_done) {
        FILE *stream = chosen->diff ? stderr : stdout;
        fflush(stdout);
        printf_safely(stream, "%s `%s` to `%s` in %zu place%s in %zu file%s.",
                      chosen->diff ? "Would rename" : "Renamed", names[0], names[1], places,
                      plural(places), files, plural(files));
        fputs(chosen->diff ? "\n" : " Import the changed databases in the editor, and save.\n",
              stream);
        for (size_t i = 0; i < notes.count; i++) {
            printf_safely(stream, "Note: %s", notes.items[i]);
            fputc('\n', stream);
        }
    }
    string_list_free(&notes);
    return is_done;
}

static bool rename_in(project *opened, const options *chosen, dcl_kind kind, char **names)
{
    char *old_name = encoding_encode_string(&opened->page, names[0]);
    char *new_name = encoding_encode_string(&opened->page, names[1]);
    dcl_result *plan = NULL;
    bool is_done = false;
    if (!old_name || !new_name)
        complain("`%s` has a character that the design's code page, %s, lacks",
                 names[old_name != NULL], opened->page.name);
    else if (dcl_linter_rename(opened->linter, kind, text_of(old_name), text_of(new_name), &plan) !=
             DCL_OK)
        project_complain(opened);
    else
        is_done = carry_out(opened, chosen, plan, names);
    dcl_result_free(plan);
    free(new_name);
    free(old_name);
    return is_done;
}

int command_rename(const options *chosen, char **words, size_t count)
{
    dcl_kind kind = kind_named(words[0]);
    if (!kind) {
        complain("rename takes class, baseclass, race, item, spell, monster or special-ability "
                 "first, not `%s`",
                 words[0]);
        return EXIT_TROUBLE;
    }
    job_list jobs = {0};
    project opened = {0};
    bool is_done = plan_design(&jobs, chosen, count > 3 ? words[3] : ".") &&
                   project_open(&opened, chosen, &jobs.items[jobs.count - 1]) &&
                   has_all_text(&opened) && rename_in(&opened, chosen, kind, words + 1);
    project_close(&opened);
    plan_free(&jobs);
    return is_done ? EXIT_CLEAN : EXIT_TROUBLE;
}
