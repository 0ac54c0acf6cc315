/* `dclint copy KIND OLD NEW [PATH]`: makes a new record that plays as another does. */
#include <dclint/copy.h>

#include "commands/commands.h"
#include "commands/write_plan.h"

static void print_notices(FILE *stream, const dcl_notice *const *notices, size_t count)
{
    string_list notes = {0};
    plan_copy_notes(&(dcl_plan){.notices = notices, .notice_count = count}, &notes);
    plan_print_notes(stream, &notes);
    string_list_free(&notes);
}

static bool copy_in(opened_project *opened, const options *chosen, design_change *turn,
                    const dcl_copy *copy)
{
    const dcl_plan *plan = NULL;
    if (!host_succeeds(opened->workspace, dcl_project_copy(opened->project, copy, &plan)) ||
        !plan_carry_out(chosen, turn, plan, &opened->code_page))
        return false;
    /* The mentions may run to hundreds of lines, so what was made is told after them. */
    FILE *stream = chosen->diff ? stderr : stdout;
    size_t made = copy->baseclass ? 2 : 1;
    print_notices(stream, plan->notices + made, plan->notice_count - made);
    printf_safely(stream,
                  "%s `%s` to `%s`, changing %zu file%s:", chosen->diff ? "Would copy" : "Copied",
                  copy->old_name, copy->new_name, plan->change_count, plural(plan->change_count));
    fputc('\n', stream);
    print_notices(stream, plan->notices, made);
    if (!chosen->diff) {
        puts("Make it your own, then import the changed databases in the editor, and save.");
        plan_print_undo_hint(opened->project);
    }
    return true;
}

int command_copy(const options *chosen, char **words, size_t count)
{
    dcl_copy copy = {sizeof copy, dcl_kind_named(words[0]), words[1], words[2],
                     chosen->with_baseclass};
    if (!copy.kind) {
        complain("copy takes class, baseclass, race, item, spell or monster first, not `%s`",
                 words[0]);
        return EXIT_TROUBLE;
    }
    opened_project opened;
    design_change *turn = NULL;
    bool is_done =
        project_find(&opened, chosen, count > 3 ? words[3] : ".", DCL_SCOPE_ONE_DESIGN) &&
        plan_lock(chosen, opened.project, &turn) && project_load(&opened) &&
        copy_in(&opened, chosen, turn, &copy);
    change_end(turn);
    project_close(&opened);
    return is_done ? EXIT_CLEAN : EXIT_TROUBLE;
}
