#include "system/system.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <wchar.h>
#include <windows.h>

#include "path.h"

/* ---- Text ---- */

static wchar_t *widen(const char *utf8)
{
    int size = MultiByteToWideChar(CP_UTF8, 0, utf8, -1, NULL, 0);
    wchar_t *wide = allocate((size_t)size * sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, utf8, -1, wide, size);
    return wide;
}

static char *narrow(const wchar_t *wide)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *utf8 = allocate((size_t)size);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, utf8, size, NULL, NULL);
    return utf8;
}

struct system_codec {
    UINT page;
};

/* Windows knows code pages by number alone. */
static UINT page_named(const char *name)
{
    static const struct {
        const char *name;
        UINT page;
    } names[] = {{"utf-8", CP_UTF8},  {"utf8", CP_UTF8}, {"shift_jis", 932}, {"shift-jis", 932},
                 {"sjis", 932},       {"gbk", 936},      {"gb2312", 936},    {"euc-kr", 949},
                 {"big5", 950},       {"koi8-r", 20866}, {"koi8-u", 21866},  {"ascii", 20127},
                 {"us-ascii", 20127}, {"latin1", 28591}, {"latin2", 28592}},
      families[] = {{"windows-", 0}, {"cp", 0}, {"ibm", 0}, {"iso-8859-", 28590}};
    for (size_t i = 0; i < COUNT(names); i++)
        if (equal_any_case(name, names[i].name))
            return names[i].page;
    for (size_t i = 0; i < COUNT(families); i++) {
        size_t length = strlen(families[i].name);
        if (_strnicmp(name, families[i].name, length) == 0 &&
            length + strspn(name + length, "0123456789") == strlen(name))
            return families[i].page + strtoul(name + length, NULL, 10);
    }
    return 0;
}

system_codec *system_codec_open(const char *name)
{
    /* The lowest numbers mean "whatever this computer uses". */
    system_codec codec = {page_named(name)};
    if (codec.page <= CP_THREAD_ACP || !IsValidCodePage(codec.page))
        return NULL;
    return memcpy(allocate(sizeof codec), &codec, sizeof codec);
}

void system_codec_close(system_codec *codec)
{
    free(codec);
}

enum { LONGEST_CHARACTER = 4 };

/* Converts the first character of `in`. Returns the bytes written, or 0 if either page lacks it. */
static int convert_one(UINT from, UINT to, dcl_text in, size_t *used, char *out)
{
    wchar_t wide[2];
    int units = 0;
    for (*used = 0; units == 0 && *used < in.length && *used < LONGEST_CHARACTER;)
        units = MultiByteToWideChar(from, MB_ERR_INVALID_CHARS, in.bytes, (int)++*used, wide, 2);
    if (units == 0) {
        *used = 1;
        return 0;
    }
    /* Windows fills the gaps in its own code pages with control characters. */
    UINT page = from == CP_UTF8 ? to : from;
    if (page <= 1258 && wide[0] >= 0x80 && wide[0] < 0xA0)
        return 0;
    BOOL is_lacking = FALSE;
    int size = WideCharToMultiByte(to, to == CP_UTF8 ? 0 : WC_NO_BEST_FIT_CHARS, wide, units, out,
                                   LONGEST_CHARACTER, NULL, to == CP_UTF8 ? NULL : &is_lacking);
    return is_lacking ? 0 : size;
}

static char *convert(UINT from, UINT to, dcl_text text, const char *substitute, size_t *length,
                     bool *is_whole)
{
    char *converted = allocate(text.length * LONGEST_CHARACTER + 1), *out = converted;
    for (size_t at = 0, used = 0; at < text.length; at += used) {
        int size = convert_one(from, to, (dcl_text){text.bytes + at, text.length - at}, &used, out);
        out += size ? size : sprintf(out, "%s", substitute);
        if (size == 0 && is_whole)
            *is_whole = false;
    }
    *out = '\0';
    if (length)
        *length = (size_t)(out - converted);
    return reallocate(converted, (size_t)(out - converted) + 1);
}

char *system_decode(system_codec *codec, dcl_text bytes, size_t *length)
{
    return convert(codec->page, CP_UTF8, bytes, "\xEF\xBF\xBD", length, NULL);
}

char *system_encode(system_codec *codec, dcl_text utf8, size_t *length, bool *is_whole)
{
    return convert(CP_UTF8, codec->page, utf8, "?", length, is_whole);
}

/* ---- Paths ---- */

enum { LONGEST_PATH = 32768 };

bool system_is_separator(char c)
{
    return c == '/' || c == '\\';
}

size_t system_root_length(const char *path)
{
    size_t length = isalpha((unsigned char)path[0]) && path[1] == ':' ? 2 : 0;
    if (system_is_separator(path[0]) && system_is_separator(path[1])) {
        length = 2 + strcspn(path + 2, "/\\");
        length += path[length] ? 1 + strcspn(path + length + 1, "/\\") : 0;
    }
    return length + system_is_separator(path[length]);
}

bool system_is_absolute(const char *path)
{
    return system_is_separator(path[0]) || system_root_length(path) > strlen("C:");
}

bool system_matches(const char *pattern, const char *path)
{
    wchar_t *wide_pattern = widen(pattern), *wide_path = widen(path);
    const wchar_t *wanted = wide_pattern, *at = wide_path, *after_star = NULL, *retry = NULL;
    while (*at || *wanted == '*') {
        if (*wanted == '*') {
            after_star = ++wanted;
            retry = at;
        } else if (*wanted == '?' || CompareStringOrdinal(wanted, 1, at, 1, TRUE) == CSTR_EQUAL) {
            wanted++;
            at++;
        } else if (after_star) {
            wanted = after_star;
            at = ++retry;
        } else {
            break;
        }
    }
    bool matches = !*at && !*wanted;
    free(wide_path);
    free(wide_pattern);
    return matches;
}

typedef struct {
    wchar_t text[LONGEST_PATH];
} wide_path;

/* The full path in the form `\\?\C:\...`, which alone may be longer than 260 characters. */
static const wchar_t *native(const char *path, wide_path *buffer)
{
    static const wchar_t for_drive[] = L"\\\\?\\", for_share[] = L"\\\\?\\UNC";
    wchar_t *wide = widen(path), *full = buffer->text + COUNT(for_share);
    DWORD room = LONGEST_PATH - COUNT(for_share), length = GetFullPathNameW(wide, room, full, NULL);
    free(wide);
    if (length == 0 || length >= room)
        return L"";
    if (full[1] == ':')
        return wmemcpy(full - wcslen(for_drive), for_drive, wcslen(for_drive));
    bool is_device = wcsncmp(full, L"\\\\.\\", 4) == 0 || wcsncmp(full, for_drive, 4) == 0;
    return is_device ? full : wmemcpy(full + 1 - wcslen(for_share), for_share, wcslen(for_share));
}

/* ---- Files ---- */

/* Passes on the result of a call to Windows, with the cause of a failure in errno. */
static bool succeeded(BOOL result)
{
    switch (result ? ERROR_SUCCESS : GetLastError()) {
    case ERROR_SUCCESS:
        break;
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        errno = ENOENT;
        break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT:
        errno = EACCES;
        break;
    case ERROR_DISK_FULL:
        errno = ENOSPC;
        break;
    default:
        errno = EIO;
    }
    return result;
}

/* A file or a folder, through any links; or NULL. */
static HANDLE open_entry(const char *path, DWORD access)
{
    wide_path buffer;
    HANDLE entry = CreateFileW(native(path, &buffer), access,
                               FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                               OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return succeeded(entry != INVALID_HANDLE_VALUE) ? entry : NULL;
}

entry_status system_status(const char *path)
{
    HANDLE entry = open_entry(path, FILE_READ_ATTRIBUTES);
    if (!entry)
        return (entry_status){.type = ENTRY_MISSING};
    entry_status status = {.type = ENTRY_OTHER};
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(entry) == FILE_TYPE_DISK && GetFileInformationByHandle(entry, &about))
        status = (entry_status){about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? ENTRY_FOLDER
                                                                                  : ENTRY_FILE,
                                (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow,
                                (uint64_t)about.ftLastWriteTime.dwHighDateTime << 32 |
                                    about.ftLastWriteTime.dwLowDateTime};
    CloseHandle(entry);
    return status;
}

static bool list_matches(const char *pattern, string_list *names)
{
    wide_path buffer;
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(native(pattern, &buffer), &found);
    if (!succeeded(search != INVALID_HANDLE_VALUE))
        return false;
    do {
        if (wcscmp(found.cFileName, L".") != 0 && wcscmp(found.cFileName, L"..") != 0)
            APPEND(*names, narrow(found.cFileName));
    } while (FindNextFileW(search, &found));
    FindClose(search);
    return true;
}

bool system_list(const char *folder, string_list *names)
{
    char *everything = path_join(folder, "*");
    bool is_listed = list_matches(everything, names);
    free(everything);
    return is_listed;
}

char *system_real_path(const char *path)
{
    HANDLE entry = open_entry(path, FILE_READ_ATTRIBUTES);
    if (!entry)
        return NULL;
    wide_path real;
    bool is_known = succeeded(GetFinalPathNameByHandleW(entry, real.text, LONGEST_PATH, 0) > 0);
    CloseHandle(entry);
    if (!is_known)
        return NULL;
    for (wchar_t *at = real.text; (at = wcschr(at, '\\'));)
        *at = '/';
    wchar_t *start = real.text + strlen("//?/");
    if (wcsncmp(start, L"UNC/", 4) == 0)
        start = wmemset(start + 2, '/', 1);
    return narrow(start);
}

FILE *system_open_for_reading(const char *path)
{
    wide_path buffer;
    return _wfopen(native(path, &buffer), L"rb");
}

/* What a file hands down to the one that replaces it. */
typedef struct {
    BY_HANDLE_FILE_INFORMATION about;
    SECURITY_ATTRIBUTES security;
} heritage;

static bool read_heritage(const char *path, heritage *old)
{
    entry_type type = system_status(path).type;
    if (type != ENTRY_FILE) {
        errno = type == ENTRY_FOLDER ? EISDIR : EINVAL;
        return type == ENTRY_MISSING;
    }
    /* Asking for these rights finds a read-only or locked file before any other is replaced. */
    HANDLE file = open_entry(path, GENERIC_READ | GENERIC_WRITE | DELETE);
    if (!file)
        return false;
    DWORD size = 0;
    GetKernelObjectSecurity(file, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    /* A memory stick has no access lists. */
    void *rights = old->security.lpSecurityDescriptor = size ? allocate(size) : NULL;
    bool is_read = succeeded(
        GetFileInformationByHandle(file, &old->about) &&
        (!rights || GetKernelObjectSecurity(file, DACL_SECURITY_INFORMATION, rights, size, &size)));
    CloseHandle(file);
    return is_read;
}

static bool write_new(const char *path, dcl_text content, heritage *old)
{
    /* Some others, such as OneDrive's, would be taken for flags. */
    const DWORD kept = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM | FILE_ATTRIBUTE_ENCRYPTED |
                       FILE_ATTRIBUTE_NOT_CONTENT_INDEXED;
    wide_path buffer;
    HANDLE file = CreateFileW(native(path, &buffer), GENERIC_WRITE, 0, &old->security, CREATE_NEW,
                              old->about.dwFileAttributes & kept, NULL);
    if (!succeeded(file != INVALID_HANDLE_VALUE))
        return false;
    DWORD written = 0;
    bool is_written = succeeded(
        WriteFile(file, content.bytes, (DWORD)content.length, &written, NULL) &&
        SetFileTime(file, &old->about.ftCreationTime, NULL, NULL) && FlushFileBuffers(file));
    return succeeded(CloseHandle(file)) && is_written;
}

bool system_stage(const char *path, dcl_text content, staged_file *staged)
{
    static unsigned serial;
    char *real = system_real_path(path);
    staged->target = real ? real : copy_string(path);
    staged->temporary = format("%s.dclint-%lu-%u", staged->target, GetCurrentProcessId(), serial++);
    heritage old = {.security.nLength = sizeof old.security};
    bool is_staged =
        read_heritage(staged->target, &old) && write_new(staged->temporary, content, &old);
    free(old.security.lpSecurityDescriptor);
    if (!is_staged)
        system_discard(staged);
    return is_staged;
}

bool system_commit(staged_file *staged)
{
    /* ReplaceFile would hand down the attributes itself, but it can fail with the original gone. */
    wide_path from, to;
    bool is_moved = false;
    /* A virus scanner or a language server may have the file open for a moment. */
    for (DWORD pause = 10; pause < 1000; pause *= 2) {
        is_moved =
            succeeded(MoveFileExW(native(staged->temporary, &from), native(staged->target, &to),
                                  MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
        if (is_moved || errno != EACCES)
            break;
        Sleep(pause);
    }
    system_discard(staged);
    return is_moved;
}

void system_discard(staged_file *staged)
{
    wide_path buffer;
    DeleteFileW(native(staged->temporary, &buffer));
    free(staged->temporary);
    free(staged->target);
}

bool system_make_folder(const char *path)
{
    wide_path buffer;
    return succeeded(CreateDirectoryW(native(path, &buffer), NULL));
}

bool system_make_executable(const char *path)
{
    /* Git for Windows runs any file that starts with `#!`. */
    (void)path;
    return true;
}

/* ---- Programs ---- */

char *system_program_path(void)
{
    wide_path module;
    if (!succeeded(GetModuleFileNameW(NULL, module.text, LONGEST_PATH) > 0))
        return NULL;
    char *path = narrow(module.text), *real = system_real_path(path);
    free(path);
    return real;
}

FILE *system_open_command(const char *command)
{
    /* Otherwise a git.bat that came with a downloaded design would be run in place of git. */
    _putenv("NoDefaultCurrentDirectoryInExePath=1");
    return _popen(command, "rt");
}

bool system_close_command(FILE *output)
{
    return _pclose(output) == 0;
}

/* ---- The console ---- */

/*
 * A console before Windows 10 garbles UTF-8, and any console keeps a changed code page after the
 * program ends. So what is printed to one goes down a pipe, and a thread shows it as UTF-16.
 */
static struct {
    bool holds[3]; /* standard input, output and error */
    HANDLE screen, pipe, relay;
    DWORD first_mode;
} console;

static DWORD WINAPI relay(void *unused)
{
    (void)unused;
    char bytes[4096];
    wchar_t wide[sizeof bytes];
    DWORD held = 0, got = 0;
    while (ReadFile(console.pipe, bytes + held, sizeof bytes - held, &got, NULL)) {
        /* The last character may be cut short, so one beyond ASCII waits for what follows it. */
        DWORD length = held + got;
        for (held = 0;
             held < length && held < LONGEST_CHARACTER && bytes[length - held - 1] & 0x80;)
            if (bytes[length - ++held] & 0x40)
                break;
        int units = MultiByteToWideChar(CP_UTF8, 0, bytes, (int)(length - held), wide, COUNT(wide));
        WriteConsoleW(console.screen, wide, (DWORD)units, &got, NULL);
        memmove(bytes, bytes + length - held, held);
    }
    return 0;
}

static void open_console(void)
{
    DWORD mode = 0;
    for (int stream = 0; stream < 3; stream++) {
        _setmode(stream, _O_BINARY);
        console.holds[stream] =
            GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE - (DWORD)stream), &mode);
    }
    HANDLE writing = NULL;
    if (!(console.holds[1] || console.holds[2]) || !CreatePipe(&console.pipe, &writing, NULL, 0))
        return;
    console.screen = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_WRITE, NULL,
                                 OPEN_EXISTING, 0, NULL);
    GetConsoleMode(console.screen, &console.first_mode);
    console.relay = CreateThread(NULL, 0, relay, NULL, 0, NULL);
    int pipe = _open_osfhandle((intptr_t)writing, _O_BINARY);
    for (int stream = 1; stream < 3 && console.relay; stream++)
        if (console.holds[stream])
            _dup2(pipe, stream);
    _close(pipe);
}

bool system_is_terminal(FILE *stream)
{
    return console.holds[stream == stdin ? 0 : stream == stdout ? 1 : 2];
}

bool system_is_file(FILE *stream)
{
    return GetFileType(GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE)) ==
           FILE_TYPE_DISK;
}

bool system_has_colour(FILE *stream)
{
    return system_is_terminal(stream) &&
           SetConsoleMode(console.screen, console.first_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* Started from Explorer, it is alone on its console. A prompt or a .bat would be there too. */
static bool would_vanish(void)
{
    STARTUPINFOW start;
    GetStartupInfoW(&start);
    bool is_hidden = start.dwFlags & STARTF_USESHOWWINDOW && start.wShowWindow == SW_HIDE;
    return console.holds[0] && console.holds[1] && console.holds[2] && !is_hidden &&
           GetConsoleProcessList(&(DWORD){0}, 1) == 1;
}

void system_finish(void)
{
    if (!console.relay)
        return;
    bool waits = would_vanish();
    fflush(stdout);
    if (waits)
        fputs("\nPress Enter to close this window.\n", stderr);
    if (console.holds[1])
        fclose(stdout);
    if (console.holds[2])
        fclose(stderr);
    WaitForSingleObject(console.relay, INFINITE);
    console.relay = NULL;
    SetConsoleMode(console.screen, console.first_mode);
    if (waits)
        getchar();
}

/* ---- Arguments ---- */

/* The C library's own splitter. No header declares it. NOLINTNEXTLINE */
int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment, int expands,
                   int *mode);

/* Adds the files that `path` matches, spelt as they are on disk, or else `path` itself. */
static void add_path(string_list *arguments, char *path)
{
    /* In "C:\My Design\" the last backslash escapes the quote. No path holds a real one. */
    if (ends_any_case(path, "\""))
        path[strlen(path) - 1] = '\\';
    const char *name = path_name(path);
    string_list names = {0};
    if (strpbrk(name, "*?") || ends_any_case(name, ".txt"))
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
    bool are_names = false;
    for (int i = 0; i < *count; i++) {
        char *argument = narrow(wide[i]);
        /* These two commands take names, in which `*`, `?` and `"` stand for themselves. */
        are_names |= strcmp(argument, "rename") == 0 || strcmp(argument, "show") == 0;
        if (i == 0 || are_names || argument[0] == '-')
            APPEND(all, copy_string(argument));
        else
            add_path(&all, argument);
        free(argument);
    }
    *count = (int)all.count;
    APPEND(all, NULL);
    *arguments = all.items;
}
