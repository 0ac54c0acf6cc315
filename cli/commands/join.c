/* `dclint join [PATH]`: rebuilds each joined file from its folder of fragments. */
#include "commands/commands.h"
#include "commands/write_plan.h"

static void tell(const changing *c, const dcl_plan *plan)
{
    plan_print_notes(c->stream, plan_notes(plan->notices, plan->notice_count));
    if (plan->change_count == 0)
        say(c->stream, "The joined files are already up to date.");
    for (size_t i = 0; i < plan->change_count; i++)
        say(c->stream, "%s %s from its fragments.", c->chosen->diff ? "Would join" : "Joined",
            plan->changes[i]->path);
}

int command_join(const options *chosen, char **words, size_t count)
{
    changing c;
    if (changing_begin(&c, chosen, count > 0 ? words[0] : ".") &&
        changing_carry_out(&c, dcl_project_join(c.opened.project, &c.plan)))
        tell(&c, c.plan);
    return changing_end(&c);
}
