#include "system/windows/native.h"

#include <errno.h>

wchar_t *widen(const char *utf8)
{
    int size = MultiByteToWideChar(CP_UTF8, 0, utf8, -1, NULL, 0);
    wchar_t *wide = allocate((size_t)size * sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, utf8, -1, wide, size);
    return wide;
}

char *narrow(const wchar_t *wide)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *utf8 = allocate((size_t)size);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, utf8, size, NULL, NULL);
    return utf8;
}

const wchar_t *native(const char *path, wide_path *buffer)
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

bool succeeded(BOOL result)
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

HANDLE open_entry(const char *path, DWORD access)
{
    wide_path buffer;
    HANDLE entry = CreateFileW(native(path, &buffer), access,
                               FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                               OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return succeeded(entry != INVALID_HANDLE_VALUE) ? entry : NULL;
}

bool list_matches(const char *pattern, string_list *names)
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
