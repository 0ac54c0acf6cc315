/* `dclint rename KIND OLD NEW [PATH]`: changes a name and every reference to it. */
#include "commands/commands.h"
#include "commands/write_plan.h"

static void tell(const options *chosen, char **names, size_t places, size_t files)
{
    FILE *stream = chosen->diff ? stderr : stdout;
    fflush(stdout);
    printf_safely(stream, "%s `%s` to `%s` in %zu place%s in %zu file%s.",
                  chosen->diff ? "Would rename" : "Renamed", names[0], names[1], places,
                  plural(places), files, plural(files));
    fputs(chosen->diff ? "\n" : " Import the changed databases in the editor, and save.\n", stream);
}

static bool rename_in(opened_project *opened, const options *chosen, design_change *turn,
                      dcl_kind kind, char **names)
{
    const dcl_plan *plan = NULL;
    if (!host_allows(opened->workspace,
                     dcl_project_rename(opened->project, kind, names[0], names[1], &plan)))
        return false;
    string_list notes = {0};
    plan_copy_notes(plan, &notes);
    size_t places = plan->rename->edit_count;
    bool is_done =
        host_succeeds(opened->workspace, dcl_project_apply(opened->project, plan->rename, &plan)) &&
        plan_carry_out(chosen, turn, plan, &opened->code_page);
    if (is_done) {
        tell(chosen, names, places, plan->change_count);
        plan_copy_notes(plan, &notes);
        plan_print_notes(chosen->diff ? stderr : stdout, &notes);
        if (plan->change_count > 0 && !chosen->diff)
            plan_print_undo_hint(opened->project);
    }
    string_list_free(&notes);
    return is_done;
}

int command_rename(const options *chosen, char **words, size_t count)
{
    dcl_kind kind = dcl_kind_named(words[0]);
    if (!kind) {
        complain("rename takes class, baseclass, race, item, spell, monster or special-ability "
                 "first, not `%s`",
                 words[0]);
        return EXIT_TROUBLE;
    }
    opened_project opened;
    design_change *turn = NULL;
    bool is_done =
        project_find(&opened, chosen, count > 3 ? words[3] : ".", DCL_SCOPE_ONE_DESIGN) &&
        plan_lock(chosen, opened.project, &turn) && project_load(&opened) &&
        rename_in(&opened, chosen, turn, kind, words + 1);
    change_end(turn);
    project_close(&opened);
    return is_done ? EXIT_CLEAN : EXIT_TROUBLE;
}
