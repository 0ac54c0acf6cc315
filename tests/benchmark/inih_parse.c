/* The yardstick: inih, which only splits lines into keys and values. usage: inih-parse FILE... */
#include <ini.h>
#include <stdio.h>

static int count_pair(void *count, const char *section, const char *key, const char *value)
{
    (void)section;
    (void)key;
    (void)value;
    ++*(unsigned long *)count;
    return 1;
}

int main(int count, char **paths)
{
    static char comment_marks[] = "/";
    ini_allow_no_value = true;
    ini_allow_multiline = false;
    ini_allow_inline_comments = false;
    ini_start_comment_prefixes = comment_marks;
    unsigned long pairs = 0;
    for (int i = 1; i < count; i++)
        if (ini_parse(paths[i], count_pair, &pairs) < 0)
            return 2;
    printf("%lu\n", pairs);
    return 0;
}
