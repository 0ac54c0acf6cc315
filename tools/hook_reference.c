/* Prints docs/hooks.md from the hook table. */
#include <stdio.h>

#include "script/hook_words.h"

static const char introduction[] =
    "# Hooks\n"
    "\n"
    "<!-- Made by tools/hook_reference.c from lib/script/hooks.def. Change that, not this. -->\n"
    "\n"
    "Every script that the game 5.29 runs by itself. [Scripts](scripts.md#what-a-hook-is-given) "
    "says\n"
    "what owners, contexts and parameters are. All of it was read from the game's source, by a "
    "model;\n"
    "the game was not run.\n";

static const struct {
    dcl_hook_type type;
    const char *heading;
} sections[] = {
    {DCL_HOOK_EXACT, "In special abilities"},
    {DCL_HOOK_PATTERN, "With many names"},
    {DCL_HOOK_SPELL_KEY, "In spells"},
    {DCL_HOOK_RETIRED, "Never run"},
};

static void print_hook(dcl_arena *arena, const dcl_hook *hook)
{
    if (hook->type == DCL_HOOK_RETIRED) {
        printf("\nThe game knows the name `%s`, but runs no script for it.\n", hook->name);
        return;
    }
    printf("\n### `%s`\n\n", hook->type == DCL_HOOK_PATTERN ? hook->global : hook->name);
    if (hook->type == DCL_HOOK_PATTERN)
        printf("- **Name:** %s.\n", hook->name);
    dcl_hook_facts facts = dcl_hook_describe(arena, hook);
    for (uint32_t i = 0; i < facts.count; i++) {
        printf("- **%s:** ", facts.items[i].label);
        for (const char *text = facts.items[i].text; *text; text++)
            printf("%s%c", strchr("|*$<[\\_", *text) ? "\\" : "", *text);
        puts(".");
    }
}

static dcl_status print_page(dcl_heap *heap)
{
    DCL_ENTER(heap);
    dcl_arena *arena = dcl_arena_new(heap);
    fputs(introduction, stdout);
    for (size_t section = 0; section < DCL_COUNT(sections); section++) {
        printf("\n## %s\n", sections[section].heading);
        const dcl_hook *hook = NULL;
        for (size_t i = 0; (hook = dcl_hook_at(i)); i++)
            if (hook->type == sections[section].type)
                print_hook(arena, hook);
    }
    return dcl_heap_leave(heap);
}

int main(void)
{
    dcl_heap heap = {.allocator = dcl_allocator_or_default(NULL)};
    return print_page(&heap) != DCL_OK || fflush(stdout) != 0;
}
