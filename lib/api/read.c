/* The records and the outcome of one document's import. */
#include <stdlib.h>

#include "api/record.h"
#include "dclint/fragments.h"
#include "syntax/entry.h"

typedef struct {
    dcl_design *design;
    const dcl_database *database;
    const dcl_document *document;
    dcl_result *result;
    dcl_arena *scratch;
} reading;

static dcl_record *add_record(const reading *r, dcl_text name)
{
    dcl_arena *arena = r->result->arena;
    dcl_record *record = DCL_NEW(arena, dcl_record, 1);
    *record = (dcl_record){
        .name = name,
        .shown_name = dcl_display_name(&r->design->display, arena, r->document->source.kind, name),
        .is_stored = true,
        .hit_dice_baseclass = DCL_TEXT(""),
        .strength_dice = DCL_TEXT("")};
    DCL_PUSH(arena, r->result->records, record);
    return record;
}

static void add_fields(const reading *r, dcl_record *record, const dcl_file_record *written)
{
    const dcl_database *database = r->database;
    dcl_arena *arena = r->result->arena;
    record->fields.items = DCL_NEW(arena, dcl_field_info, written->field_count);
    DCL_EACH_FIELD (field, database, written) {
        if (dcl_field_is_inert(field))
            continue;
        dcl_field_info info = {dcl_text_of(dcl_field_key(database, field)->info.name),
                               dcl_field_value(field),
                               dcl_location_in_file(dcl_field_location(database, field))};
        if (database->kind == DCL_KIND_SPECIAL_ABILITY) {
            info.key =
                dcl_entry_join(arena, dcl_location_text(dcl_field_key_location(database, field)));
            info.value = dcl_entry_join(arena, info.value);
        }
        record->fields.items[record->fields.count++] = info;
    }
}

static bool is_wanted(const reading *r, dcl_location place)
{
    return place.document == r->document || dcl_location_in_file(place).document == r->document;
}

static void add_file_record(const reading *r, const dcl_file_record *written,
                            const dcl_importer *importer)
{
    dcl_location lines = dcl_database_line(r->database, written->first_line);
    lines.span.end = dcl_database_line(r->database, written->last_line).span.end;
    if (!is_wanted(r, lines))
        return;
    dcl_record *record = add_record(r, written->name);
    record->is_stored = written->fate == DCL_FATE_STORED;
    record->location = dcl_location_in_file(lines);
    record->name_location =
        dcl_location_in_file(dcl_file_record_name_location(r->database, written));
    add_fields(r, record, written);
    if (importer) {
        dcl_stored_record stored = dcl_import_record(r->result->arena, importer, written);
        dcl_record_set_values(r->result->arena, record, r->database, &stored);
    }
    /* Each dialect has one kind of dropped record that counts as an error without a line. */
    bool has_entries = r->database->kind == DCL_KIND_SPECIAL_ABILITY;
    if (written->fate == (has_entries ? DCL_FATE_NAMELESS : DCL_FATE_DUPLICATE))
        r->result->import = DCL_IMPORT_ERRORS;
    dcl_arena_reset(r->scratch);
}

static void add_error_lines(const reading *r)
{
    const dcl_database *database = r->database;
    for (uint32_t i = 0; i < database->fields.count; i++) {
        const dcl_field *field = &database->fields.items[i];
        dcl_location line = dcl_database_line(database, field->line);
        if (is_wanted(r, line) && dcl_design_rejects(r->design, r->scratch, database, field)) {
            dcl_refuse_deep_dice(dcl_arena_heap(r->scratch), database, field);
            if (line.document != r->document)
                line = dcl_location_in_file(line);
            DCL_PUSH(r->result->arena, r->result->error_lines,
                     dcl_document_line_at(line.document, line.span.start) + 1);
            r->result->import = DCL_IMPORT_ERRORS;
        }
    }
}

static int record_order(const void *left, const void *right)
{
    const dcl_record *a = *(dcl_record *const *)left, *b = *(dcl_record *const *)right;
    int order = dcl_text_compare(a->name, b->name);
    return order ? order : dcl_location_order(a->location, b->location);
}

static bool is_wrong_file(const reading *r)
{
    const dcl_database *database = r->database;
    if (r->document != database->document && database->header == DCL_HEADER_MISSING)
        return false;
    dcl_text after_header =
        dcl_text_from(database->document->source.content, dcl_database_line(database, 0).span.end);
    bool has_lone_cr = dcl_text_at(after_header, 0) == '\r' && dcl_text_at(after_header, 1) != '\n';
    return database->header != DCL_HEADER_EXACT || has_lone_cr;
}

static void add_file_records(const reading *r)
{
    dcl_kind kind = r->database->kind;
    bool has_values = kind == DCL_KIND_CLASS || kind == DCL_KIND_BASECLASS ||
                      kind == DCL_KIND_RACE || kind == DCL_KIND_ABILITY;
    const dcl_importer *importer =
        has_values ? dcl_importer_new(r->result->arena, r->database) : NULL;
    DCL_EACH_RECORD (written, r->database)
        add_file_record(r, written, importer);
}

static void read_text(const reading *r)
{
    dcl_result *result = r->result;
    add_file_records(r);
    if (r->database->kind == DCL_KIND_SPECIAL_ABILITY && result->records.count > 1)
        qsort(result->records.items, result->records.count, sizeof(dcl_record *), record_order);
    if (is_wrong_file(r))
        result->import = DCL_IMPORT_WRONG_FILE;
    else
        add_error_lines(r);
}

static void read_document(dcl_linter *linter, const dcl_document *document, dcl_result *result)
{
    if (!document)
        dcl_fail(&linter->heap, DCL_BAD_ARGUMENT, "there is no document to read");
    reading r = {&linter->design, NULL, document, result, dcl_arena_new(&linter->heap)};
    if (document->source.role != DCL_ROLE_SAVED) {
        r.database = dcl_require_text(linter, document);
        read_text(&r);
        return;
    }
    if (document == linter->design.files[document->source.kind].saved)
        r.database = dcl_design_database_of(&linter->design, document);
    if (r.database) {
        r.document = r.database->document;
        add_file_records(&r);
    }
}

dcl_status dcl_linter_read(dcl_linter *linter, const dcl_document *document, dcl_result **result)
{
    *result = NULL;
    DCL_ENTER(&linter->heap);
    dcl_result *made = dcl_result_new(linter);
    read_document(linter, document, made);
    return dcl_result_hand_over(made, result);
}

dcl_status dcl_linter_read_database(dcl_linter *linter, dcl_kind kind, dcl_result **result)
{
    *result = NULL;
    DCL_ENTER(&linter->heap);
    dcl_require_kind(linter, kind);
    const dcl_database *database = dcl_design_text(&linter->design, kind);
    if (!database)
        dcl_fail(&linter->heap, DCL_BAD_ARGUMENT, "there is no text to read");
    dcl_result *made = dcl_result_new(linter);
    read_text(&(reading){&linter->design, database, database->document, made,
                         dcl_arena_new(&linter->heap)});
    return dcl_result_hand_over(made, result);
}
