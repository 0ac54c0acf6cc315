/* Paths, and what stands at them. */
#include <dirent.h>
#include <sys/stat.h>

#include "system/system.h"

bool system_is_separator(char c)
{
    return c == '/';
}

bool system_is_absolute(const char *path)
{
    return path[0] == '/';
}

size_t system_root_length(const char *path)
{
    return path[0] == '/';
}

entry_status system_status(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (entry_status){.type = ENTRY_MISSING};
    entry_type type = S_ISREG(status.st_mode)   ? ENTRY_FILE
                      : S_ISDIR(status.st_mode) ? ENTRY_FOLDER
                                                : ENTRY_OTHER;
    return (entry_status){type, (uint64_t)status.st_size, (uint64_t)status.st_dev};
}

bool system_list(const char *folder, string_list *names)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return false;
    for (const struct dirent *entry = NULL; (entry = readdir(listing));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            APPEND(*names, copy_string(entry->d_name));
    closedir(listing);
    return true;
}

char *system_real_path(const char *path)
{
    return realpath(path, NULL);
}

FILE *system_open_for_reading(const char *path)
{
    return fopen(path, "rb");
}
