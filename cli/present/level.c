/* What a level or game.dat names. */
#include "present/present.h"
#include "report/report.h"

static void print_script(encoding *code_page, const dcl_level_reference *script)
{
    printf("  %s:\n", script->label);
    for (dcl_text rest = script->name; rest.length > 0;) {
        dcl_text line = dcl_text_take(&rest, '\n');
        line.length -= dcl_text_at(line, line.length - 1) == '\r';
        fputs("    ", stdout);
        encoding_print(code_page, line);
        putchar('\n');
    }
}

static bool is_wanted(encoding *code_page, const dcl_level_reference *reference, const char *wanted)
{
    char *name = wanted ? encoding_decode(code_page, reference->name, NULL) : NULL;
    bool is = reference->use != DCL_LEVEL_IDLE && (!name || strcmp(name, wanted) == 0);
    free(name);
    return is;
}

void print_level(encoding *code_page, const dcl_level_file *file, const char *wanted)
{
    const dcl_site *site = NULL;
    for (size_t i = 0; i < file->reference_count; i++) {
        const dcl_level_reference *reference = file->references[i];
        if (!is_wanted(code_page, reference, wanted))
            continue;
        if (reference->site != site) {
            site = reference->site;
            encoding_print(code_page, dcl_text_of(site->words));
            putchar('\n');
        }
        if (reference->sort == DCL_LEVEL_SCRIPT) {
            print_script(code_page, reference);
            continue;
        }
        printf("  %s: ", reference->label);
        encoding_print(code_page, reference->name);
        putchar('\n');
    }
    if (file->predates_names)
        puts("This file is so old that it has numbers for records, and no names.");
    else if (!site)
        puts(wanted ? "Nothing there has that name."
                    : "Nothing there names a record or has a script.");
}

void print_level_json(encoding *code_page, const dcl_level_file *file)
{
    printf("{\"kind\": \"%s\", \"version\": %g, \"references\": [", file->level ? "level" : "game",
           file->version);
    for (size_t i = 0; i < file->reference_count; i++)
        print_json_element(level_reference_json(code_page, file->references[i]), i);
    puts("\n]}");
}
