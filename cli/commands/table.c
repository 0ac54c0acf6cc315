/* `dclint table [PATH]`: which race can take which class. */
#include "present/table.h"
#include "commands/commands.h"
#include "project.h"
#include "report/report.h"

/* A table without one of these files would be wrong, with nothing to show it. */
static bool has_read_all(const project *opened)
{
    for (size_t i = 0; i < opened->files.count; i++) {
        const project_file *file = &opened->files.items[i];
        if (file->failure && file->kind <= DCL_KIND_RACE && file->role != DCL_ROLE_SAVED)
            return complain("cannot read %s: %s", file->path, file->failure);
    }
    return true;
}

static bool show_table(const options *chosen, const job *work)
{
    project opened;
    bool is_shown = project_open(&opened, chosen, work) && has_read_all(&opened) &&
                    print_table(&opened.page, opened.linter, work->folder,
                                chosen->format == report_format_named("json"));
    project_close(&opened);
    return is_shown;
}

int command_table(const options *chosen, char **words, size_t count)
{
    const char *path = count > 0 ? words[0] : ".";
    options whole = *chosen;
    whole.whole_design = true;
    job_list jobs = {0};
    bool is_shown = plan_path(&jobs, &whole, path);
    if (is_shown && jobs.count == 0)
        is_shown = complain("%s is no part of a design; name the design's folder", path);
    else if (is_shown && jobs.count > 1)
        is_shown =
            complain("%s holds several designs; name one, such as %s", path, jobs.items[0].folder);
    is_shown = is_shown && show_table(chosen, &jobs.items[0]);
    plan_free(&jobs);
    return is_shown ? EXIT_CLEAN : EXIT_TROUBLE;
}
