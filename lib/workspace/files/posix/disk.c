#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "dclint/workspace.h"

static dcl_entry_status status_of(void *context, const char *path)
{
    (void)context;
    struct stat status;
    if (stat(path, &status) != 0)
        return (dcl_entry_status){.failure = errno == ENOENT ? NULL : strerror(errno)};
    return (dcl_entry_status){.type = S_ISREG(status.st_mode)   ? DCL_ENTRY_FILE
                                      : S_ISDIR(status.st_mode) ? DCL_ENTRY_FOLDER
                                                                : DCL_ENTRY_OTHER,
                              .size = (uint64_t)status.st_size,
                              .modified = (uint64_t)status.st_mtim.tv_sec * 1000000000U +
                                          (uint64_t)status.st_mtim.tv_nsec};
}

static const char *read_file(void *context, const char *path, char *bytes, size_t *length)
{
    (void)context;
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return strerror(errno);
    size_t done = 0;
    const char *failure = NULL;
    for (ssize_t got = 1; got != 0 && done < *length && !failure;) {
        got = read(file, bytes + done, *length - done);
        if (got > 0)
            done += (size_t)got;
        else if (got < 0 && errno != EINTR)
            failure = strerror(errno);
    }
    close(file);
    *length = done;
    return failure;
}

/* Gives the room used. */
static size_t append(char *out, size_t room, size_t used, const char *text)
{
    size_t size = strlen(text) + 1;
    if (used + size <= room)
        memcpy(out + used, text, size);
    return used + size;
}

static size_t list_folder(void *context, const char *folder, char *names, size_t room)
{
    (void)context;
    DIR *listing = opendir(folder);
    if (!listing)
        return 0;
    size_t used = 0;
    for (const struct dirent *entry = NULL; (entry = readdir(listing));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            used = append(names, room, used, entry->d_name);
    closedir(listing);
    return used;
}

static size_t resolve(void *context, const char *path, char *real, size_t room)
{
    (void)context;
    char *found = realpath(path, NULL);
    size_t used = found ? append(real, room, 0, found) : 0;
    free(found);
    return used;
}

const dcl_files *dcl_disk(void)
{
    static const dcl_files disk = {sizeof disk, NULL,    status_of, read_file,
                                   list_folder, resolve, false};
    return &disk;
}
