/* Prints docs/keys.md from the key tables. */
#include <ctype.h>
#include <stdio.h>

#include "model/key.h"

static const char introduction[] =
    "# Keys\n"
    "\n"
    "<!-- Made by tools/key_reference.c from lib/model/keys_*.c. Change those, not this. -->\n"
    "\n"
    "Every key that the editor 5.29 reads. [The format](format.md) explains lines, records and\n"
    "dice, and [Playing a class](playing.md) what the game makes of a character's values.\n"
    "\n"
    "- A key that is not marked *repeats* belongs in a record once.\n"
    "- In a list of numbers that stops short, the last number fills the rest.\n"
    "- A name must be spelt exactly as in its own record, capitals included.\n"
    "\n";

static const char *const value_names[DCL_VALUE_TYPE_COUNT] = {
    [DCL_VALUE_FREE] = "anything",
    [DCL_VALUE_SCRIPT] = "a script",
    [DCL_VALUE_TEXT] = "text",
    [DCL_VALUE_RAW] = "text",
    [DCL_VALUE_DECIMAL] = "a number",
    [DCL_VALUE_FLAGS] = "any of",
    [DCL_VALUE_DAMAGE] = "plain dice",
    [DCL_VALUE_DICE] = "dice",
    [DCL_VALUE_SPECIAL_ABILITY] = "a name and a value",
    [DCL_VALUE_REQUIREMENT] = "an ability and two scores",
};

static void print_prose(const char *text)
{
    for (; *text; text++)
        printf("%s%c", strchr("|*$<[\\", *text) ? "\\" : "", *text);
}

static void print_words(const char *const *words, const char *first_joint)
{
    for (size_t i = 0; words && words[i]; i++)
        printf("%s`%s`", i ? ", " : first_joint, words[i]);
}

static void print_sort_of_value(const dcl_key *key)
{
    const dcl_kind_info *named = dcl_kind_describe(dcl_key_term(key, 0));
    bool is_text = key->type == DCL_VALUE_TEXT || key->type == DCL_VALUE_RAW;
    if (key->type == DCL_VALUE_INTEGER)
        printf("%ld to %ld", (long)key->min, (long)key->max);
    else if (key->flags & DCL_KEY_FILE)
        fputs("a file", stdout);
    else if (is_text && named)
        printf("%s name", named->noun);
    else if (value_names[key->type])
        fputs(value_names[key->type], stdout);
    else if (key->slots && key->max < INT32_MAX)
        printf("a list, with numbers from %ld to %ld", (long)key->min, (long)key->max);
    else
        fputs("a list", stdout);
}

static void print_value(const dcl_key *key)
{
    if (key->type == DCL_VALUE_BOOLEAN || key->type == DCL_VALUE_WORD ||
        key->type == DCL_VALUE_ALIGNMENT) {
        print_words(key->info.words, "");
    } else {
        print_sort_of_value(key);
        print_words(key->info.words, key->type == DCL_VALUE_FLAGS   ? " "
                                     : key->type == DCL_VALUE_MONEY ? ", starting with "
                                                                    : ", or ");
    }
    if (key->flags & (DCL_KEY_REPEATS | DCL_KEY_ONE_EACH))
        fputs("; *repeats*", stdout);
}

static void print_database(dcl_kind kind)
{
    const dcl_kind_info *database = dcl_kind_describe(kind);
    printf("\n## %s.txt\n\nIts first line is `%s`.\n\n", database->stem, database->header);
    if (kind == DCL_KIND_SPECIAL_ABILITY)
        puts("It has entries in place of keys. Give each entry a name of its own.\n");
    puts("| Key | Value | Meaning |\n|---|---|---|");
    const dcl_key_table *table = dcl_keys_of(kind);
    for (const dcl_key *key = table->keys; key < table->keys + table->count; key++) {
        printf("| `%s` | ", key->info.name);
        print_value(key);
        fputs(" | ", stdout);
        print_prose(key->info.meaning);
        if (key->example && !strstr(key->info.meaning, key->example))
            printf(" For example, `%s`.", key->example);
        puts(" |");
    }
}

int main(void)
{
    fputs(introduction, stdout);
    for (dcl_kind kind = DCL_KIND_CLASS; dcl_kind_describe(kind); kind++) {
        const char *stem = dcl_kind_describe(kind)->stem;
        printf("- [%s.txt](#", stem);
        for (; *stem; stem++)
            putchar(tolower((unsigned char)*stem));
        puts("txt)");
    }
    for (dcl_kind kind = DCL_KIND_CLASS; dcl_kind_describe(kind); kind++)
        print_database(kind);
    return fflush(stdout) != 0;
}
