/* `dclint table [PATH]`: which race can take which class. */
#include "commands/commands.h"
#include "host.h"
#include "present/present.h"

/* A table without one of these files would be wrong, with nothing to show it. */
static bool has_read_all(const dcl_outcome *outcome)
{
    for (size_t i = 0; i < outcome->file_count; i++) {
        const dcl_file *file = outcome->files[i];
        if (file->failure && file->kind <= DCL_KIND_RACE && file->role != DCL_ROLE_SAVED)
            return complain("cannot read %s: %s", file->path, file->failure);
    }
    return true;
}

int command_table(const options *chosen, char **words, size_t count)
{
    bool as_json = false;
    if (!answer_format(chosen, "table", &as_json))
        return EXIT_TROUBLE;
    opened_project opened;
    const char *path = count > 0 ? words[0] : ".";
    bool is_shown = project_find(&opened, chosen, path, DCL_SCOPE_ONE_DESIGN) &&
                    project_load(&opened) && has_read_all(opened.outcome) &&
                    print_table(&opened.code_page, opened.outcome->linter,
                                dcl_project_home(opened.project), as_json);
    project_close(&opened);
    return is_shown ? EXIT_CLEAN : EXIT_TROUBLE;
}
