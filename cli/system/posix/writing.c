/* Writing files. */
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

#include "system/system.h"

uint64_t system_disk_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? (uint64_t)status.st_dev : 0;
}

static bool fill(int file, dcl_text content)
{
    for (size_t done = 0; done < content.length;) {
        ssize_t written = write(file, content.bytes + done, content.length - done);
        if (written < 0)
            return false;
        done += (size_t)written;
    }
    return true;
}

bool system_may_replace(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return true;
    errno = S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
    return S_ISREG(status.st_mode) && access(path, W_OK) == 0;
}

unsigned system_openness(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || status.st_mode & S_IROTH)
        return 2;
    return (status.st_mode & S_IRGRP) != 0;
}

static bool copy_permissions(int file, const char *from)
{
    struct stat status;
    if (stat(from, &status) != 0 || !S_ISREG(status.st_mode)) {
        mode_t mask = umask(0);
        umask(mask);
        return fchmod(file, 0666 & ~mask) == 0;
    }
    /* Only root may give a file away; anyone else keeps at least its group where they can. */
    bool has_owner = fchown(file, status.st_uid, status.st_gid) == 0 ||
                     fchown(file, (uid_t)-1, status.st_gid) == 0;
    return (has_owner || errno == EPERM) && fchmod(file, status.st_mode & 07777) == 0;
}

/* Only Linux can wait for a whole disk at once. */
#ifdef __linux__
enum { CAN_FLUSH_DISK = true };
#else
enum { CAN_FLUSH_DISK = false };
#define syncfs fsync
#endif

bool system_stage(const char *path, const char *like, dcl_text content, bool is_one_of_many)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    bool is_staged = file >= 0 && copy_permissions(file, like) && fill(file, content) &&
                     ((is_one_of_many && CAN_FLUSH_DISK) || fsync(file) == 0);
    return file >= 0 && close(file) == 0 && is_staged;
}

bool system_flush_disk(const char *staged)
{
    int file = open(staged, O_RDONLY | O_CLOEXEC);
    bool is_flushed = file >= 0 && syncfs(file) == 0;
    return file >= 0 && close(file) == 0 && is_flushed;
}

/*
 * Some disks take milliseconds to free a replaced file, but can free many at once. So in a long run
 * of moves each old file is held through its move, and a thread of its own then lets go of it.
 */
enum { MOST_RELEASES = 32 };

static struct release {
    pthread_t thread;
    int file;
    bool is_running;
} releases[MOST_RELEASES];

static size_t unsettled_moves;

static void *let_go(void *release)
{
    close(((struct release *)release)->file);
    return NULL;
}

static void wait_for(struct release *release)
{
    if (release->is_running)
        pthread_join(release->thread, NULL);
    release->is_running = false;
}

static int hold(const char *path)
{
#ifdef O_PATH
    return open(path, O_PATH | O_CLOEXEC);
#else
    (void)path;
    return -1;
#endif
}

bool system_move(const char *path, const char *target)
{
    struct release *old = &releases[unsettled_moves % MOST_RELEASES];
    wait_for(old);
    old->file = unsettled_moves++ < MOST_RELEASES ? -1 : hold(target);
    bool is_moved = rename(path, target) == 0;
    int cause = errno;
    if (old->file >= 0 && !(old->is_running = pthread_create(&old->thread, NULL, let_go, old) == 0))
        let_go(old);
    errno = cause;
    return is_moved;
}

bool system_remove(const char *path)
{
    return unlink(path) == 0;
}

void system_remove_empty_folder(const char *path)
{
    rmdir(path);
}

void system_settle(const char *folder)
{
    for (size_t i = 0; i < MOST_RELEASES; i++)
        wait_for(&releases[i]);
    unsettled_moves = 0;
    int entry = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (entry >= 0) {
        fsync(entry);
        close(entry);
    }
}

bool system_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

void system_hide(const char *path)
{
    /* The dot that starts its name has done that. */
    (void)path;
}

bool system_make_executable(const char *path)
{
    /* Whoever may read it may run it. */
    struct stat status;
    return stat(path, &status) == 0 &&
           chmod(path, (status.st_mode & 07777) | (status.st_mode & 0444) >> 2) == 0;
}
