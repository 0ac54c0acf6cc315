#include "support.h"

void out_of_memory(void)
{
    fputs("dclint: out of memory\n", stderr);
    exit(EXIT_TROUBLE);
}

void *reallocate(void *block, size_t size)
{
    void *resized = realloc(block, size ? size : 1);
    if (!resized)
        out_of_memory();
    return resized;
}

void *allocate(size_t size)
{
    return reallocate(NULL, size);
}

char *copy_bytes(const char *bytes, size_t length)
{
    char *copy = memcpy(allocate(length + 1), bytes, length);
    copy[length] = '\0';
    return copy;
}

char *copy_string(const char *string)
{
    return copy_bytes(string, strlen(string));
}

char *vformat(const char *pattern, va_list arguments)
{
    char usual[512];
    va_list first_try;
    va_copy(first_try, arguments);
    size_t size = (size_t)vsnprintf(usual, sizeof usual, pattern, first_try) + 1;
    va_end(first_try);
    char *text = allocate(size);
    if (size <= sizeof usual)
        return memcpy(text, usual, size);
    vsnprintf(text, size, pattern, arguments);
    return text;
}

char *format(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *text = vformat(pattern, arguments);
    va_end(arguments);
    return text;
}

const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

/* Control characters, line separators, and the marks that reorder text. */
static bool is_obeyed(uint32_t code)
{
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069) || code == 0xFEFF;
}

static size_t width_of(uint32_t code)
{
    if (code >= 0x300 && code < 0x370)
        return 0;
    bool is_wide = (code >= 0x2E80 && code < 0xD7A4) || (code >= 0xF900 && code < 0xFB00) ||
                   (code >= 0xFF01 && code <= 0xFF60) || code >= 0x1F300;
    return is_wide ? 2 : 1;
}

size_t print_safely(FILE *stream, const char *text, size_t length)
{
    size_t columns = 0, printed = 0;
    for (size_t at = 0, size = 0; at < length; at += size) {
        dcl_text letter = dcl_utf8_first((dcl_text){text + at, length - at});
        uint32_t code = dcl_utf8_code(letter);
        size = letter.length;
        if (code != DCL_UTF8_BROKEN && !is_obeyed(code)) {
            columns += width_of(code);
            continue;
        }
        char spelt[sizeof "<FFFFFFFF>"] = "    ";
        if (code != '\t')
            snprintf(spelt, sizeof spelt, "<%02X>",
                     code == DCL_UTF8_BROKEN ? (unsigned char)text[at] : (unsigned)code);
        if (stream) {
            fwrite(text + printed, 1, at - printed, stream);
            fputs(spelt, stream);
        }
        columns += strlen(spelt);
        printed = at + size;
    }
    if (stream)
        fwrite(text + printed, 1, length - printed, stream);
    return columns;
}

static void vprintf_safely(FILE *stream, const char *pattern, va_list arguments) PRINTF(2, 0);

static void vprintf_safely(FILE *stream, const char *pattern, va_list arguments)
{
    char *text = vformat(pattern, arguments);
    print_safely(stream, text, strlen(text));
    free(text);
}

void printf_safely(FILE *stream, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    vprintf_safely(stream, pattern, arguments);
    va_end(arguments);
}

void say(FILE *stream, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    vprintf_safely(stream, pattern, arguments);
    fputc('\n', stream);
    va_end(arguments);
}

void say_note(const char *notice)
{
    bool is_question = dcl_text_ends_any_case(dcl_text_of(notice), DCL_TEXT("?"));
    say(stdout, "Note: %s%s", notice, is_question ? "" : ".");
}

bool complain(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    fflush(stdout);
    fputs("dclint: ", stderr);
    vprintf_safely(stderr, pattern, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return false;
}

static int string_order(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void string_list_sort(string_list *list)
{
    if (list->count > 1)
        qsort(list->items, list->count, sizeof(char *), string_order);
}

void string_list_free(string_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (string_list){0};
}
