#include "system/change.h"

#include <errno.h>

#include "path.h"
#include "system/journal.h"

enum { PATIENCE_MILLISECONDS = 10 * 1000 };

struct design_change {
    char *folder;
    system_lock *lock;
};

/* A lock that this run holds must not be taken for another's. */
static size_t open_changes;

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

char *change_unfinished_notice(const char *design_folder)
{
    system_lock *lock = NULL;
    /* While another dclint is writing, its change is rightly unfinished. */
    bool is_unfinished = journal_exists(design_folder, JOURNAL_UNFINISHED) &&
                         (open_changes > 0 || system_lock_take(design_folder, 0, &lock)) &&
                         journal_exists(design_folder, JOURNAL_UNFINISHED);
    system_lock_release(lock);
    if (!is_unfinished)
        return NULL;
    char *hidden = journal_path(design_folder, NULL);
    char *notice = format("dclint's last change to this design was left unfinished, so only some "
                          "files may have it; run `dclint undo` to take it back, or delete the "
                          "folder %s to keep the files as they are",
                          hidden);
    free(hidden);
    return notice;
}

static char *cannot_write(const char *path)
{
    return format("cannot write %s: %s", path, strerror(errno));
}

static bool stage(const design_change *change, const file_change *file, size_t index,
                  staged_file *staged)
{
    *staged = (staged_file){0};
    if (!file->after.bytes)
        return true;
    char *name = format("%zu.dclint-new", index + 1);
    char *temporary = journal_path(change->folder, name);
    bool is_staged = file_stage(file->path, file->after, temporary, staged);
    free(temporary);
    free(name);
    return is_staged;
}

/* NULL, or why the file was left alone. Staging takes a while, so it is compared only now. */
static char *put_in_place(const file_change *file, const staged_file *staged)
{
    if (!file_holds(file->path, file->before))
        return format("%s changed while dclint was running", file->path);
    bool is_done = file->after.bytes ? system_move(staged->temporary, staged->target)
                                     : system_remove(file->path);
    return is_done ? NULL : cannot_write(file->path);
}

static void settle_folders(const file_change *files, size_t count)
{
    char *settled = NULL;
    for (size_t i = 0; i < count; i++) {
        char *real = path_real(files[i].path);
        char *folder = path_folder(real ? real : files[i].path);
        if (!settled || strcmp(folder, settled) != 0)
            system_settle(folder);
        free(settled);
        free(real);
        settled = folder;
    }
    free(settled);
}

/* Stages every file before it replaces any. Returns NULL, or why it stopped after `*done`. */
static char *replace(const design_change *change, const file_change *files, size_t count,
                     size_t *done)
{
    staged_file *staged = allocate(count * sizeof *staged);
    char *failure = NULL;
    size_t tried = 0;
    for (; tried < count && !failure; tried++)
        if (!stage(change, &files[tried], tried, &staged[tried]))
            failure = cannot_write(files[tried].path);
    for (*done = 0; *done < count && !failure; *done += !failure)
        failure = put_in_place(&files[*done], &staged[*done]);
    for (size_t i = 0; i < tried; i++)
        file_unstage(&staged[i]);
    free(staged);
    settle_folders(files, *done);
    return failure;
}

static bool take_back(const design_change *change, const file_change *files, size_t count)
{
    file_change *reversed = allocate(count * sizeof *reversed);
    for (size_t i = 0; i < count; i++)
        reversed[i] = (file_change){files[i].path, files[i].after, files[i].before};
    size_t done = 0;
    free(replace(change, reversed, count, &done));
    free(reversed);
    return done == count;
}

/* Blames the file itself if it could not have been replaced either. */
static char *why_not_kept(const design_change *change, const file_change *files, size_t count)
{
    char *hidden = journal_path(change->folder, NULL);
    char *failure = cannot_write(hidden);
    bool can_stage = file_type(hidden) == DCL_ENTRY_FOLDER;
    for (size_t i = 0; i < count && can_stage; i++) {
        staged_file staged;
        if (!(can_stage = stage(change, &files[i], i, &staged))) {
            free(failure);
            failure = cannot_write(files[i].path);
        }
        file_unstage(&staged);
    }
    free(hidden);
    return failure;
}

static bool write_recorded(const design_change *change, const file_change *files, size_t count)
{
    size_t done = 0;
    char *failure = journal_start(change->folder, files, count)
                        ? replace(change, files, count, &done)
                        : why_not_kept(change, files, count);
    if (!failure && journal_mark(change->folder, JOURNAL_FINISHED))
        return true;
    if (!failure)
        failure = format("cannot record the change: %s", strerror(errno));

    if (take_back(change, files, done)) {
        journal_drop_unfinished(change->folder);
        complain("%s; nothing was changed", failure);
    } else {
        complain("%s; some files had been written, and `dclint undo` puts those back", failure);
    }
    free(failure);
    return false;
}

bool change_write(design_change *change, const file_change *files, size_t count)
{
    if (count == 0)
        return true;
    /* Another change on top would leave no way back to a whole design. */
    char *unfinished = change_unfinished_notice(change->folder);
    if (unfinished) {
        complain("nothing was written, because %s", unfinished);
        free(unfinished);
        return false;
    }
    system_hold_interrupts();
    bool is_written = write_recorded(change, files, count);
    journal_sweep(change->folder);
    system_allow_interrupts();
    return is_written;
}

bool change_undo(design_change *change, const file_change *files, size_t count)
{
    system_hold_interrupts();
    /* If this is cut short in turn, the next undo goes on from there. */
    bool was_finished = !journal_exists(change->folder, JOURNAL_UNFINISHED);
    size_t done = 0;
    char *failure = was_finished && !journal_mark(change->folder, JOURNAL_UNFINISHED)
                        ? cannot_write(change->folder)
                        : replace(change, files, count, &done);
    if (!failure)
        journal_drop_unfinished(change->folder);
    else if (was_finished && done == 0)
        journal_mark(change->folder, JOURNAL_FINISHED);
    journal_sweep(change->folder);
    system_allow_interrupts();

    bool is_undone = !failure || complain("%s; %s", failure,
                                          done ? "`dclint undo` will put back the other files"
                                               : "nothing was changed");
    free(failure);
    return is_undone;
}
