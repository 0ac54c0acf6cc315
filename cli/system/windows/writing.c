/* Writing files. */
#include <errno.h>

#include "file.h"
#include "system/windows/native.h"

uint64_t system_disk_of(const char *path)
{
    HANDLE entry = open_entry(path, FILE_READ_ATTRIBUTES);
    BY_HANDLE_FILE_INFORMATION about = {0};
    if (entry) {
        GetFileInformationByHandle(entry, &about);
        CloseHandle(entry);
    }
    return about.dwVolumeSerialNumber;
}

/* What a file hands down to the one that replaces it. */
typedef struct {
    BY_HANDLE_FILE_INFORMATION about;
    SECURITY_ATTRIBUTES security;
} heritage;

bool system_may_replace(const char *path)
{
    dcl_entry_type type = file_type(path);
    if (type != DCL_ENTRY_FILE) {
        errno = type == DCL_ENTRY_FOLDER ? EISDIR : EINVAL;
        return type == DCL_ENTRY_MISSING;
    }
    /* Asking for these rights finds a read-only or locked file. */
    HANDLE file = open_entry(path, GENERIC_READ | GENERIC_WRITE | DELETE);
    return file && CloseHandle(file);
}

unsigned system_openness(const char *path)
{
    /* Access lists have no order. */
    dcl_wide_path buffer;
    DWORD attributes = GetFileAttributesW(dcl_windows_path(path, &buffer));
    return attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_ENCRYPTED);
}

static bool read_heritage(const char *path, heritage *old)
{
    HANDLE file = open_entry(path, READ_CONTROL | FILE_READ_ATTRIBUTES);
    if (!file)
        return errno == ENOENT;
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

/* Hands a file to the disk, and does not wait for the disk to empty its own cache. From Windows 8.
 */
static bool write_out(HANDLE file)
{
    enum { WITHOUT_SYNC = 2 };
    typedef LONG WINAPI flusher(HANDLE, ULONG, void *, ULONG, void *);
    FARPROC found = GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "NtFlushBuffersFileEx");
    void *status[2];
    return found && ((flusher *)(void (*)(void))found)(file, WITHOUT_SYNC, NULL, 0, status) == 0;
}

static bool write_new(const char *path, dcl_text content, heritage *old, bool is_one_of_many)
{
    /* Some others, such as OneDrive's, would be taken for flags. */
    const DWORD kept = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM | FILE_ATTRIBUTE_ENCRYPTED |
                       FILE_ATTRIBUTE_NOT_CONTENT_INDEXED;
    dcl_wide_path buffer;
    HANDLE file = CreateFileW(dcl_windows_path(path, &buffer), GENERIC_WRITE, 0, &old->security,
                              CREATE_NEW, old->about.dwFileAttributes & kept, NULL);
    if (!succeeded(file != INVALID_HANDLE_VALUE))
        return false;
    DWORD written = 0;
    bool is_written =
        succeeded(WriteFile(file, content.bytes, (DWORD)content.length, &written, NULL) &&
                  SetFileTime(file, &old->about.ftCreationTime, NULL, NULL) &&
                  ((is_one_of_many && write_out(file)) || FlushFileBuffers(file)));
    return succeeded(CloseHandle(file)) && is_written;
}

bool system_stage(const char *path, const char *like, dcl_text content, bool is_one_of_many)
{
    heritage old = {.security.nLength = sizeof old.security};
    bool is_staged = read_heritage(like, &old) && write_new(path, content, &old, is_one_of_many);
    free(old.security.lpSecurityDescriptor);
    return is_staged;
}

bool system_flush_disk(const char *staged)
{
    HANDLE file = open_entry(staged, GENERIC_WRITE);
    bool is_flushed = file && succeeded(FlushFileBuffers(file));
    return file && CloseHandle(file) && is_flushed;
}

bool system_move(const char *path, const char *target)
{
    /* ReplaceFile would hand down the attributes itself, but it can fail with the original gone. */
    dcl_wide_path from, to;
    /* A virus scanner or a language server may have the file open for a moment. */
    for (DWORD pause = 10; pause < 1000; pause *= 2) {
        if (succeeded(MoveFileExW(dcl_windows_path(path, &from), dcl_windows_path(target, &to),
                                  MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)))
            return true;
        if (errno != EACCES)
            break;
        Sleep(pause);
    }
    return false;
}

bool system_remove(const char *path)
{
    dcl_wide_path buffer;
    return succeeded(DeleteFileW(dcl_windows_path(path, &buffer)));
}

void system_remove_empty_folder(const char *path)
{
    dcl_wide_path buffer;
    RemoveDirectoryW(dcl_windows_path(path, &buffer));
}

void system_settle(const char *folder)
{
    /* Every move has been written through already. */
    (void)folder;
}

bool system_make_folder(const char *path)
{
    dcl_wide_path buffer;
    return succeeded(CreateDirectoryW(dcl_windows_path(path, &buffer), NULL));
}

void system_hide(const char *path)
{
    dcl_wide_path buffer;
    SetFileAttributesW(dcl_windows_path(path, &buffer), FILE_ATTRIBUTE_HIDDEN);
}

bool system_make_executable(const char *path)
{
    /* Git for Windows runs any file that starts with `#!`. */
    (void)path;
    return true;
}
