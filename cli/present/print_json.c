#include "present/print_json.h"

#include "report/report.h"

void print_table_json(const in_play *design)
{
    fputs("{\"table\": [", stdout);
    size_t printed = 0;
    for (size_t race = 0; in_play_playable(design, DCL_KIND_RACE, race) && !ferror(stdout); race++)
        for (size_t class = 0; in_play_playable(design, DCL_KIND_CLASS, class); class ++)
            print_json_element(pair_json(design, race, class, SIZE_MAX), printed++);
    puts("\n]}");
}

static void print_dump(const in_play *design)
{
    const dcl_result *read = design->records;
    static const char *const statuses[] = {"ok", "errors", "wrong-file"};
    size_t count = 0;
    const uint32_t *lines = dcl_result_error_lines(read, &count);
    printf("{\"kind\": \"%s\", \"status\": \"%s\", \"error_lines\": [",
           dcl_kind_describe(design->file->kind)->id, statuses[dcl_result_import(read)]);
    for (size_t i = 0; i < count; i++)
        printf("%s%u", i ? ", " : "", (unsigned)lines[i]);

    fputs("], \"records\": [", stdout);
    const dcl_record *record = NULL;
    for (size_t i = 0, printed = 0; (record = dcl_result_record(read, i)); i++)
        if (dcl_record_is_stored(record))
            print_json_element(record_json(design, record), printed++);
    puts("\n]}");
}

bool print_records_json(encoding *code_page, dcl_linter *linter, const dcl_document *document,
                        const char *folder)
{
    in_play design;
    bool is_open = in_play_open(&design, code_page, linter, document, folder);
    if (is_open)
        print_dump(&design);
    in_play_close(&design);
    return is_open;
}
