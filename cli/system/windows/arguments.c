/* The command line, in UTF-8 and with its wildcards filled in. */
#include "path.h"
#include "system/windows/native.h"

/* The C library's own splitter. No header declares it. NOLINTNEXTLINE */
int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment, int expands,
                   int *mode);

/* Adds the files that `path` matches, spelt as they are on disk, or else `path` itself. */
static void add_path(string_list *arguments, char *path)
{
    /* In "C:\My Design\" the last backslash escapes the quote. No path holds a real one. */
    if (dcl_text_ends_any_case(dcl_text_of(path), DCL_TEXT("\"")))
        path[strlen(path) - 1] = '\\';
    const char *name = path_name(path);
    string_list names = {0};
    if (strpbrk(name, "*?") || dcl_text_ends_any_case(dcl_text_of(name), DCL_TEXT(".txt")))
        list_matches(path, &names);
    string_list_sort(&names);
    for (size_t i = 0; i < names.count; i++)
        APPEND(*arguments, format("%.*s%s%s", (int)(name - path), path,
                                  names.items[i][0] == '-' ? ".\\" : "", names.items[i]));
    if (names.count == 0)
        APPEND(*arguments, copy_string(path));
    string_list_free(&names);
}

void system_start(int *count, char ***arguments)
{
    open_console();
    /* Windows buffers it unless it is a console, which would put complaints out of order. */
    setvbuf(stderr, NULL, _IONBF, 0);
    atexit(system_finish);

    static string_list all;
    wchar_t **wide = NULL, **environment = NULL;
    __wgetmainargs(count, &wide, &environment, 0, &(int){0});
    /* In a record's name, `*`, `?` and `"` stand for themselves. */
    static const char *const take_names[] = {"copy", "rename", "show", "uses", NULL};
    bool are_names = false;
    for (int i = 0; i < *count; i++) {
        char *argument = narrow(wide[i]);
        are_names |= dcl_text_among(dcl_text_of(argument), take_names, false) != NULL;
        if (i == 0 || are_names || argument[0] == '-' || strcmp(argument, "/?") == 0)
            APPEND(all, copy_string(argument));
        else
            add_path(&all, argument);
        free(argument);
    }
    *count = (int)all.count;
    APPEND(all, NULL);
    *arguments = all.items;
}
