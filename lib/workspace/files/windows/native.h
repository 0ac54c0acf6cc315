/* Naming a file to Windows, however long its path. The command writes through these too. */
#pragma once

#include <wchar.h>
#include <windows.h>

enum { DCL_LONGEST_PATH = 32768 };

typedef struct dcl_wide_path {
    wchar_t text[DCL_LONGEST_PATH];
} dcl_wide_path;

/*
 * The full path in the form `\\?\C:\...`, which alone may be longer than 260 characters. It is
 * empty on failure, and leaves room in the buffer for a few more letters.
 */
wchar_t *dcl_windows_path(const char *utf8, dcl_wide_path *buffer);

/* A file or a folder, through any links; or NULL, with the cause in GetLastError(). */
HANDLE dcl_windows_open(const char *utf8, DWORD access);
