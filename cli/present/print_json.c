/* The long JSON documents, printed an element at a time. */
#include "present/present.h"
#include "report/json_stream.h"

void print_table_json(const in_play *design)
{
    fputs("{\"table\": [", stdout);
    size_t printed = 0;
    for (size_t race = 0; in_play_playable(design, DCL_KIND_RACE, race) && !ferror(stdout); race++)
        for (size_t class = 0; in_play_playable(design, DCL_KIND_CLASS, class); class ++)
            print_json_element(pair_json(design, race, class, SIZE_MAX), printed++);
    puts("\n]}");
}

static void stream_fields(encoding *code_page, const dcl_record *record)
{
    json_stream_raw(DCL_TEXT(", \"fields\": ["));
    const dcl_field_info *field = NULL;
    for (size_t i = 0; (field = dcl_record_field(record, i)); i++) {
        json_stream_raw(i ? DCL_TEXT(", {\"key\": ") : DCL_TEXT("{\"key\": "));
        json_stream_text(code_page, field->key);
        json_stream_raw(DCL_TEXT(", \"value\": "));
        json_stream_text(code_page, field->value);
        json_stream_raw(DCL_TEXT(", \"line\": "));
        json_stream_integer(line_of(field->location));
        json_stream_raw(DCL_TEXT("}"));
    }
    json_stream_raw(DCL_TEXT("]"));
}

static void stream_members(dcl_text before, json_t *object)
{
    if (json_object_size(object) > 0)
        json_stream_raw(before);
    json_stream_members(object);
    json_decref(object);
}

static void print_record(const in_play *design, const dcl_record *record, size_t index)
{
    json_stream_start(index);
    stream_members(DCL_TEXT("{"), record_place_json(design, record));
    if (dcl_record_location(record).document) {
        if (design->file->kind != DCL_KIND_CLASS)
            stream_fields(design->code_page, record);
        stream_members(DCL_TEXT(", "), record_values_json(design, record));
    }
    json_stream_raw(DCL_TEXT("}"));
    json_stream_end();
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
            print_record(design, record, printed++);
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
