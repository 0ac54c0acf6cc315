#include "path.h"

static bool is_windows(void)
{
    return dcl_disk()->has_windows_paths;
}

char *path_join(const char *folder, const char *name)
{
    return dcl_path_write_joined(allocate(strlen(folder) + strlen(name) + 2), folder, name,
                                 is_windows());
}

const char *path_name(const char *path)
{
    return dcl_path_split(path, is_windows()).name;
}

char *path_folder(const char *path)
{
    dcl_text folder = dcl_path_split(path, is_windows()).folder;
    return copy_bytes(folder.bytes, folder.length);
}

bool path_is_separator(char c)
{
    return dcl_path_is_separator(c, is_windows());
}

bool path_is_absolute(const char *path)
{
    return path_is_separator(path[0]) ||
           dcl_path_split(path, is_windows()).root_length > strlen("C:");
}

char *path_escape(const char *path, const char *plain)
{
    char *escaped = allocate(strlen(path) * strlen("%FF") + 1), *end = escaped;
    for (; *path; path++) {
        char c = (char)(path_is_separator(*path) ? '/' : *path);
        bool is_plain =
            dcl_is_letter(c) || dcl_is_digit(c) || strchr("-._~/", c) || strchr(plain, c);
        end += snprintf(end, sizeof "%FF", is_plain ? "%c" : "%%%02X", (unsigned char)c);
    }
    *end = '\0';
    return escaped;
}

char *path_in_command(const char *command, const char *folder)
{
    if (strcmp(folder, ".") == 0)
        return format("`dclint %s`", command);
    LIST(char) word = {0};
    bool needs_quotes = strpbrk(folder, " &()';,^|<>*?[]{}#$`\"") != NULL;
    for (; *folder; folder++) {
        /* Other shells obey these even between quotes. */
        if (!is_windows() && strchr("$`\"\\", *folder))
            APPEND(word, '\\');
        APPEND(word, *folder);
    }
    char *made = format(needs_quotes ? "`dclint %s \"%.*s\"`" : "`dclint %s %.*s`", command,
                        (int)word.count, word.items);
    free(word.items);
    return made;
}

char *path_real(const char *path)
{
    char *real = NULL;
    for (size_t room = 0, needed = FILENAME_MAX; needed > room;) {
        real = reallocate(real, room = needed);
        if ((needed = dcl_disk()->resolve(NULL, path, real, room)) == 0) {
            free(real);
            return NULL;
        }
    }
    return real;
}
