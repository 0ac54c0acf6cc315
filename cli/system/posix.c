#include "system/system.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <iconv.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

void system_start(int *count, char ***arguments)
{
    (void)count;
    (void)arguments;
    /* A closed pipe or a size limit must come back as an error, so that it can be reported. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void system_finish(void)
{
}

bool system_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

bool system_is_file(FILE *stream)
{
    struct stat status;
    return fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
}

bool system_has_colour(FILE *stream)
{
    const char *terminal = getenv("TERM");
    return system_is_terminal(stream) && !(terminal && strcmp(terminal, "dumb") == 0);
}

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
    return (entry_status){type, (uint64_t)status.st_size,
                          (uint64_t)status.st_mtim.tv_sec * 1000000000U +
                              (uint64_t)status.st_mtim.tv_nsec};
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

bool system_matches(const char *pattern, const char *path)
{
    /* Brackets stand for themselves, as on Windows: `Backup [old]` is a folder. */
    char *escaped = allocate(2 * strlen(pattern) + 1), *end = escaped;
    do {
        if (*pattern == '[' || *pattern == '\\')
            *end++ = '\\';
    } while ((*end++ = *pattern++));
    bool matches = fnmatch(escaped, path, FNM_CASEFOLD) == 0;
    free(escaped);
    return matches;
}

FILE *system_open_for_reading(const char *path)
{
    return fopen(path, "rb");
}

static bool fill(int file, dcl_text content)
{
    for (size_t done = 0; done < content.length;) {
        ssize_t written = write(file, content.bytes + done, content.length - done);
        if (written < 0)
            return false;
        done += (size_t)written;
    }
    return fsync(file) == 0;
}

static bool copy_permissions(int file, const char *from)
{
    struct stat status;
    if (stat(from, &status) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        return fchmod(file, 0666 & ~mask) == 0;
    }
    if (!S_ISREG(status.st_mode)) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
        return false;
    }
    /* Only root may give a file away; anyone else keeps at least its group where they can. */
    bool has_owner = fchown(file, status.st_uid, status.st_gid) == 0 ||
                     fchown(file, (uid_t)-1, status.st_gid) == 0;
    return (has_owner || errno == EPERM) && access(from, W_OK) == 0 &&
           fchmod(file, status.st_mode & 07777) == 0;
}

bool system_stage(const char *path, dcl_text content, staged_file *staged)
{
    char *real = system_real_path(path);
    staged->target = real ? real : copy_string(path);
    staged->temporary = format("%s.dclint-XXXXXX", staged->target);
    int file = mkstemp(staged->temporary);
    bool is_staged = file >= 0 && copy_permissions(file, staged->target) && fill(file, content);
    if (file >= 0 && close(file) == 0 && is_staged)
        return true;
    system_discard(staged);
    return false;
}

static void free_staged(staged_file *staged)
{
    free(staged->temporary);
    free(staged->target);
}

bool system_commit(staged_file *staged)
{
    if (rename(staged->temporary, staged->target) != 0) {
        system_discard(staged);
        return false;
    }
    free_staged(staged);
    return true;
}

void system_discard(staged_file *staged)
{
    int cause = errno;
    unlink(staged->temporary);
    free_staged(staged);
    errno = cause;
}

bool system_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool system_make_executable(const char *path)
{
    /* Whoever may read it may run it. */
    struct stat status;
    return stat(path, &status) == 0 &&
           chmod(path, (status.st_mode & 07777) | (status.st_mode & 0444) >> 2) == 0;
}

char *system_program_path(void)
{
    return system_real_path("/proc/self/exe");
}

FILE *system_open_command(const char *command)
{
    return popen(command, "r");
}

bool system_close_command(FILE *output)
{
    return pclose(output) == 0;
}

struct system_codec {
    iconv_t decoder, encoder;
};

static bool is_open(iconv_t converter)
{
    return (intptr_t)converter != -1;
}

system_codec *system_codec_open(const char *name)
{
    system_codec *codec = allocate(sizeof *codec);
    *codec = (system_codec){iconv_open("UTF-8", name), iconv_open(name, "UTF-8")};
    if (is_open(codec->decoder) && is_open(codec->encoder))
        return codec;
    system_codec_close(codec);
    return NULL;
}

void system_codec_close(system_codec *codec)
{
    if (codec && is_open(codec->decoder))
        iconv_close(codec->decoder);
    if (codec && is_open(codec->encoder))
        iconv_close(codec->encoder);
    free(codec);
}

static char *convert(iconv_t converter, dcl_text text, bool is_from_utf8, size_t *length,
                     bool *is_whole)
{
    enum { GROWTH = 4 };
    const char *substitute = is_from_utf8 ? "?" : "\xEF\xBF\xBD";
    size_t left = text.length, room = text.length * GROWTH;
    char *converted = allocate(room + 1), *in = (char *)text.bytes, *out = converted;
    while (left > 0 && iconv(converter, &in, &left, &out, &room) == (size_t)-1 && errno != E2BIG) {
        iconv(converter, NULL, NULL, &out, &room);
        for (const char *byte = substitute; *byte && room > 0; room--)
            *out++ = *byte++;
        do
            in++;
        while (--left > 0 && is_from_utf8 && (*in & 0xC0) == 0x80);
        if (is_whole)
            *is_whole = false;
    }
    /* Some code pages hold a letter back in case an accent follows. */
    iconv(converter, NULL, NULL, &out, &room);
    *out = '\0';
    size_t used = (size_t)(out - converted);
    if (length)
        *length = used;
    return reallocate(converted, used + 1);
}

char *system_decode(system_codec *codec, dcl_text bytes, size_t *length)
{
    return convert(codec->decoder, bytes, false, length, NULL);
}

char *system_encode(system_codec *codec, dcl_text utf8, size_t *length, bool *is_whole)
{
    return convert(codec->encoder, utf8, true, length, is_whole);
}
