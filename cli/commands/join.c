/* `dclint join [PATH]`: rebuilds each joined file from its folder of fragments. */
#include "commands/commands.h"
#include "commands/write_plan.h"

static void tell(const options *chosen, const dcl_project *project, const dcl_plan *plan)
{
    FILE *stream = chosen->diff ? stderr : stdout;
    fflush(stdout);
    string_list notes = {0};
    plan_copy_notes(plan, &notes);
    plan_print_notes(stream, &notes);
    string_list_free(&notes);
    if (plan->change_count == 0)
        fputs("The joined files are already up to date.\n", stream);
    for (size_t i = 0; i < plan->change_count; i++)
        say(stream, "%s %s from its fragments.", chosen->diff ? "Would join" : "Joined",
            plan->changes[i]->path);
    if (plan->change_count > 0 && !chosen->diff)
        plan_print_undo_hint(project);
}

int command_join(const options *chosen, char **words, size_t count)
{
    opened_project opened;
    design_change *turn = NULL;
    const dcl_plan *plan = NULL;
    bool is_done =
        project_find(&opened, chosen, count > 0 ? words[0] : ".", DCL_SCOPE_ONE_DESIGN) &&
        plan_lock(chosen, opened.project, &turn) && project_load(&opened) &&
        host_allows(opened.workspace, dcl_project_join(opened.project, &plan)) &&
        plan_carry_out(chosen, turn, plan, &opened.code_page);
    change_end(turn);
    if (is_done)
        tell(chosen, opened.project, plan);
    project_close(&opened);
    return is_done ? EXIT_CLEAN : EXIT_TROUBLE;
}
