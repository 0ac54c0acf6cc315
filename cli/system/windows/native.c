#include "system/windows/native.h"

#include <errno.h>

char *narrow(const wchar_t *wide)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *utf8 = allocate((size_t)size);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, utf8, size, NULL, NULL);
    return utf8;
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
    HANDLE entry = dcl_windows_open(path, access);
    return succeeded(entry != NULL) ? entry : NULL;
}

bool list_matches(const char *pattern, string_list *names)
{
    dcl_wide_path buffer;
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(dcl_windows_path(pattern, &buffer), &found);
    if (!succeeded(search != INVALID_HANDLE_VALUE))
        return false;
    do {
        if (wcscmp(found.cFileName, L".") != 0 && wcscmp(found.cFileName, L"..") != 0)
            APPEND(*names, narrow(found.cFileName));
    } while (FindNextFileW(search, &found));
    FindClose(search);
    return true;
}
