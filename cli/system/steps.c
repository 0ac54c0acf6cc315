/* Taking the steps of a writing, which the workspace decides. */
#include "system/steps.h"

#include <errno.h>
#include <limits.h>

#include "file.h"
#include "path.h"

/* Up to here, waiting for each file costs less than waiting for the whole disk. */
enum { FEW_FILES = 32 };

typedef struct {
    const char *hidden;
    const dcl_step *const *steps;
    size_t count, prepared, done;
    staged_file *staged;
    const char *most_private; /* of the design's files; or NULL */
} progress;

static char *cannot_write(const char *path)
{
    return format("cannot write %s: %s", path, strerror(errno));
}

/* A copy may hold several files, and must show nobody more than they do. */
static const char *permissions_for(const progress *p, const dcl_step *step)
{
    bool is_too_open = step->copy_of && p->most_private &&
                       system_openness(step->copy_of) > system_openness(p->most_private);
    return is_too_open ? p->most_private : step->copy_of;
}

/* Each of these gives NULL, or why it failed. */
static char *prepare(progress *p, size_t end)
{
    bool are_many = end - p->prepared > FEW_FILES;
    const char *unflushed = NULL;
    while (p->prepared < end) {
        const dcl_step *step = p->steps[p->prepared];
        staged_file *staged = &p->staged[p->prepared++];
        if (!step->after.bytes)
            continue;
        char *temporary = format("%s/%zu" DCL_STAGED_ENDING, p->hidden, p->prepared);
        staging how = {temporary, permissions_for(p, step), are_many};
        char *failure = file_stage(step->path, step->after, how, staged)
                            ? NULL
                            : cannot_write(step->is_of_design ? step->path : p->hidden);
        if (are_many && strcmp(staged->temporary, temporary) == 0)
            unflushed = staged->temporary;
        free(temporary);
        if (failure)
            return failure;
    }
    return !unflushed || system_flush_disk(unflushed) ? NULL : cannot_write(p->hidden);
}

static char *folder_of(const progress *p, size_t index)
{
    const char *target = p->staged[index].target;
    return path_folder(target ? target : p->steps[index]->path);
}

/* A power cut must not keep a later step and lose this one, unless their order is of no account. */
static void settle(const progress *p, size_t index)
{
    const dcl_step *step = p->steps[index];
    char *folder = folder_of(p, index);
    char *next = step->is_of_design && index + 1 < p->count ? folder_of(p, index + 1) : NULL;
    if (!step->copy_of && !(next && strcmp(folder, next) == 0))
        system_settle(folder);
    free(next);
    free(folder);
}

/* Staging takes a while, so the file is compared only now. */
static char *take_next(progress *p)
{
    const dcl_step *step = p->steps[p->done];
    staged_file *staged = &p->staged[p->done];
    if (!file_holds(step->path, step->before))
        return format("%s changed while dclint was running", step->path);
    if (!(step->after.bytes ? file_put_in_place(staged) : system_remove(step->path)))
        return cannot_write(step->path);
    settle(p, p->done++);
    return NULL;
}

/* All that is left is prepared before the first of the design's files is replaced. */
static char *take_all(progress *p)
{
    p->staged =
        memset(allocate((p->count + 1) * sizeof *p->staged), 0, p->count * sizeof *p->staged);
    char *failure = NULL;
    while (p->done < p->count && !failure) {
        if (p->done == p->prepared)
            failure = prepare(p, p->steps[p->done]->is_of_design ? p->count : p->done + 1);
        if (!failure)
            failure = take_next(p);
    }
    for (size_t i = 0; i < p->prepared; i++)
        file_unstage(&p->staged[i]);
    free(p->staged);
    return failure;
}

static bool take_back(const progress *p)
{
    dcl_step *reversed = allocate((p->done + 1) * sizeof *reversed);
    LIST(const dcl_step *) steps = {0};
    for (size_t i = 0; i < p->done; i++) {
        const dcl_step *step = p->steps[p->done - 1 - i];
        reversed[i] = *step;
        reversed[i].before = step->after;
        reversed[i].after = step->before;
        APPEND(steps, &reversed[i]);
    }
    progress back = {p->hidden, steps.items, steps.count, .most_private = p->most_private};
    free(take_all(&back));
    free(steps.items);
    free(reversed);
    return back.done == back.count;
}

static char *look_at_files(progress *p)
{
    unsigned least = UINT_MAX;
    for (size_t i = 0; i < p->count; i++) {
        const dcl_step *step = p->steps[i];
        if (step->is_of_design && !system_may_replace(step->path))
            return cannot_write(step->path);
        unsigned openness = step->is_of_design ? system_openness(step->path) : least;
        if (openness < least) {
            least = openness;
            p->most_private = step->path;
        }
    }
    return NULL;
}

static char *make_hidden_folder(const char *hidden)
{
    if (file_type(hidden) == DCL_ENTRY_FOLDER)
        return NULL;
    if (!system_make_folder(hidden))
        return cannot_write(hidden);
    system_hide(hidden);
    char *home = path_folder(hidden);
    system_settle(home);
    free(home);
    return NULL;
}

bool steps_take(const dcl_writing *writing)
{
    progress p = {writing->folder, writing->steps, .count = writing->step_count};
    char *failure = look_at_files(&p);
    system_hold_interrupts();
    if (!failure)
        failure = make_hidden_folder(writing->folder);
    if (!failure)
        failure = take_all(&p);
    for (size_t i = 0; i < writing->spare_count && !failure; i++)
        system_remove(writing->spares[i]);
    if (failure)
        complain("%s; %s", failure,
                 take_back(&p) ? "nothing was changed"
                               : "some files had been written, and `dclint undo` puts all back");
    system_remove_empty_folder(writing->folder);
    system_allow_interrupts();
    bool is_done = !failure;
    free(failure);
    return is_done;
}
