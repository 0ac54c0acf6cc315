/* `dclint undo`. It reads no settings, so that nothing but an edited file can stand in its way. */
#include "base/hash.h"
#include "commands/commands.h"
#include "diff.h"
#include "path.h"
#include "system/change.h"
#include "system/journal.h"

/* The designs that one run changed, of the runs that are on record the last. */
typedef struct {
    int64_t run;
    string_list folders;
    json_t *visited;
} search;

static void consider(search *found, const char *folder)
{
    int64_t run = journal_last_run(folder);
    if (run < 0 || run < found->run)
        return;
    if (run > found->run)
        string_list_free(&found->folders);
    found->run = run;
    APPEND(found->folders, copy_string(folder));
}

static bool is_inside(const char *real_path, const char *real_folder)
{
    size_t length = strlen(real_folder);
    return strncmp(real_path, real_folder, length) == 0 &&
           (real_path[length] == '/' || (real_folder[length - 1] == '/' && real_path[length]));
}

/* Links can lead in circles, or back up to everything beside the folder that was named. */
static void search_below(search *found, const char *folder, const char *real_root)
{
    char *real = file_type(folder) == DCL_ENTRY_FOLDER ? path_real(folder) : NULL;
    string_list names = {0};
    if (real && !json_object_get(found->visited, real) && !is_inside(real_root, real)) {
        json_object_set_new_nocheck(found->visited, real, json_true());
        consider(found, folder);
        names = file_list(folder);
        string_list_sort(&names);
    }
    for (size_t i = 0; i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);
        if (names.items[i][0] != '.')
            search_below(found, path, real_root);
        free(path);
    }
    string_list_free(&names);
    free(real);
}

static bool may_hold_fragments(const char *real_folder)
{
    EACH_KIND (kind)
        if (dcl_text_equal_any_case(dcl_text_of(path_name(real_folder)),
                                    dcl_text_of(dcl_kind_describe(kind)->stem)))
            return true;
    return false;
}

static string_list last_changed(const char *path)
{
    search found = {.visited = json_object()};
    bool is_folder = file_type(path) == DCL_ENTRY_FOLDER;
    char *folder = is_folder ? copy_string(path) : path_folder(path);
    char *real = path_real(folder), *parent = path_parent(folder);
    if (real && is_folder)
        search_below(&found, folder, real);
    else
        consider(&found, folder);
    if (real && found.folders.count == 0 && may_hold_fragments(real))
        consider(&found, parent);
    free(parent);
    free(real);
    free(folder);
    json_decref(found.visited);
    return found.folders;
}

typedef struct {
    design_change *change;
    journal recorded;
    LIST(file_change) files; /* it owns each `before` */
} undoing;

/* A record may have come with a downloaded design, and must not reach the user's other files. */
static bool may_be_a_database(const char *folder, const char *path)
{
    char *real_folder = path_real(folder), *real = path_real(path);
    bool may = real && real_folder &&
               (is_inside(real, real_folder) ||
                dcl_text_ends_any_case(dcl_text_of(real), DCL_TEXT("txt")));
    free(real);
    free(real_folder);
    return may;
}

static bool plan_file(undoing *work, const char *folder, const journal_file *file)
{
    if (file_holds(file->path, content_text(file->before)))
        return true;
    file_content now;
    const char *failure = file_read(file->path, &now);
    if (failure)
        return complain("cannot read %s: %s; nothing was undone", file->path, failure);
    APPEND(work->files, (file_change){file->path, content_text(now), content_text(file->before)});
    if (!may_be_a_database(folder, file->path))
        return complain("%s is no part of the design; nothing was undone", file->path);
    if (now.length == file->after_size && dcl_hash(content_text(now)) == file->after_checksum)
        return true;
    return complain("%s has been edited since dclint changed it, and undoing would lose that; "
                    "nothing was undone%s%s",
                    file->path, file->before.bytes ? ", but the file as it was before is " : "",
                    file->before.bytes ? file->copy : "");
}

static bool plan(undoing *work, const char *folder)
{
    work->change = change_begin(folder);
    if (work->change && journal_last_run(folder) < 0)
        return complain("another dclint has just undone that change");
    if (!work->change || !journal_read(folder, &work->recorded))
        return false;
    bool is_possible = true;
    for (size_t i = 0; i < work->recorded.files.count; i++)
        is_possible &= plan_file(work, folder, &work->recorded.files.items[i]);
    return is_possible;
}

static void show(const undoing *work, const options *chosen)
{
    encoding code_page = {.name = chosen->encoding ? chosen->encoding : DEFAULT_ENCODING};
    for (size_t i = 0; i < work->files.count; i++)
        diff_print(&work->files.items[i], &code_page, options_want_colour(chosen, stdout));
    dcl_code_page_close(&code_page);
}

static bool carry_out(const undoing *work)
{
    if (!change_undo(work->change, work->files.items, work->files.count))
        return false;
    for (size_t i = 0; i < work->recorded.files.count; i++)
        file_sweep_beside(work->recorded.files.items[i].path);
    for (size_t i = 0; i < work->files.count; i++) {
        const file_change *file = &work->files.items[i];
        printf_safely(stdout, "%s %s", file->after.bytes ? "Restored" : "Removed", file->path);
        putchar('\n');
    }
    return true;
}

static void release(undoing *work)
{
    for (size_t i = 0; i < work->files.count; i++)
        free((char *)work->files.items[i].before.bytes);
    free(work->files.items);
    journal_free(&work->recorded);
    change_end(work->change);
}

static bool undo_all(const options *chosen, const string_list *folders)
{
    LIST(undoing) designs = {0};
    bool succeeds = true;
    for (size_t i = 0; i < folders->count; i++) {
        APPEND(designs, (undoing){0});
        succeeds &= plan(&designs.items[i], folders->items[i]);
    }
    size_t restored = 0;
    for (size_t i = 0; i < designs.count; i++) {
        if (succeeds && chosen->diff)
            show(&designs.items[i], chosen);
        else if (succeeds)
            succeeds = carry_out(&designs.items[i]);
        restored += designs.items[i].files.count;
        release(&designs.items[i]);
    }
    free(designs.items);
    if (succeeds && !chosen->diff)
        puts(restored ? "The last change is undone."
                      : "The files are already as they were before the last change.");
    return succeeds;
}

int command_undo(const options *chosen, char **words, size_t count)
{
    const char *path = count > 0 ? words[0] : ".";
    if (file_type(path) == DCL_ENTRY_MISSING) {
        complain("cannot read %s: there is no such file or folder", path);
        return EXIT_TROUBLE;
    }
    string_list folders = last_changed(path);
    bool is_undone = folders.count > 0
                         ? undo_all(chosen, &folders)
                         : complain("there is nothing to undo in %s: dclint keeps only the last "
                                    "change that it wrote, until that is undone",
                                    count > 0 ? path : "this folder");
    string_list_free(&folders);
    return is_undone ? EXIT_CLEAN : EXIT_TROUBLE;
}
