#include "system/change.h"

#include <sys/time.h>

#include "host.h"
#include "system/steps.h"

enum { PATIENCE_MILLISECONDS = 10 * 1000, LONGEST_COMMAND = 200 };

struct design_change {
    char *folder;
    system_lock *lock;
};

/* A lock that this run holds must not be taken for another's. */
static size_t open_changes;

static char command[LONGEST_COMMAND + sizeof "..."];

void change_set_command(char *const *words, size_t count)
{
    size_t length = (size_t)sprintf(command, "dclint");
    for (size_t i = 0; i < count && length <= LONGEST_COMMAND; i++) {
        const char *quote = strchr(words[i], ' ') ? "\"" : "";
        length += (size_t)snprintf(command + length, sizeof command - length, " %s%s%s", quote,
                                   words[i], quote);
    }
    if (length > LONGEST_COMMAND)
        memcpy(command + dcl_utf8_shorten(dcl_text_of(command), LONGEST_COMMAND).length, "...",
               sizeof "...");
}

static int64_t this_run(void)
{
    static int64_t run;
    struct timeval now;
    if (run == 0 && gettimeofday(&now, NULL) == 0)
        run = (int64_t)now.tv_sec * 1000000 + now.tv_usec;
    return run;
}

dcl_workspace *change_open_history(void)
{
    dcl_workspace *workspace = dcl_workspace_new(NULL);
    if (!workspace)
        out_of_memory();
    return workspace;
}

design_change *change_begin(const char *design_folder)
{
    design_change begun = {0};
    if (!system_lock_take(design_folder, PATIENCE_MILLISECONDS, &begun.lock)) {
        complain("another dclint is changing the design in %s; try again when it has finished",
                 design_folder);
        return NULL;
    }
    open_changes++;
    begun.folder = copy_string(design_folder);
    return memcpy(allocate(sizeof begun), &begun, sizeof begun);
}

void change_end(design_change *change)
{
    if (!change)
        return;
    open_changes--;
    system_lock_release(change->lock);
    free(change->folder);
    free(change);
}

/* A line to free on why no change could be written, or NULL. */
static char *obstacle(const char *design_folder)
{
    dcl_workspace *workspace = change_open_history();
    dcl_recorded_change nothing = {.size = sizeof nothing, .home = design_folder};
    bool is_refused =
        dcl_workspace_record(workspace, &nothing, &(const dcl_writing *){NULL}) == DCL_REFUSED;
    char *why = is_refused ? copy_string(dcl_workspace_error(workspace)) : NULL;
    dcl_workspace_free(workspace);
    return why;
}

char *change_unfinished_notice(const char *design_folder)
{
    char *notice = obstacle(design_folder);
    if (!notice || open_changes > 0)
        return notice;
    /* While another dclint is writing, its change is rightly unfinished. */
    free(notice);
    system_lock *lock = NULL;
    notice = system_lock_take(design_folder, 0, &lock) ? obstacle(design_folder) : NULL;
    system_lock_release(lock);
    return notice;
}

bool change_write(design_change *change, const dcl_change *const *files, size_t count)
{
    if (count == 0)
        return true;
    dcl_workspace *workspace = change_open_history();
    dcl_recorded_change recorded = {sizeof recorded, change->folder, this_run(),
                                    command,         files,          count};
    const dcl_writing *writing = NULL;
    dcl_status status = dcl_workspace_record(workspace, &recorded, &writing);
    bool is_written =
        status == DCL_REFUSED
            ? complain("nothing was written, because %s", dcl_workspace_error(workspace))
            : host_succeeds(workspace, status) && steps_take(writing);
    dcl_workspace_free(workspace);
    return is_written;
}
