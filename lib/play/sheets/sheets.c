#include "play/sheets/sheets.h"

const dcl_database *dcl_sheet_database(const dcl_sheet_writer *writer, dcl_kind kind)
{
    return kind == writer->database->kind ? writer->database
                                          : dcl_design_trusted(writer->design, kind);
}

static bool is_rejected(const dcl_sheet_writer *writer, const dcl_database *database,
                        const dcl_field *field)
{
    return database->document->source.role != DCL_ROLE_SAVED &&
           dcl_design_rejects(writer->design, writer->scratch, database, field);
}

/* An importer knows no other database, so it cannot tell a name that the editor will miss. */
static bool has_its_names(void *context, const dcl_field *field)
{
    const dcl_sheet_writer *writer = context;
    return field->rejected || !is_rejected(writer, writer->importing, field);
}

dcl_stored_record dcl_sheet_import(dcl_sheet_writer *writer, dcl_kind kind,
                                   const dcl_file_record *record)
{
    writer->importing = dcl_sheet_database(writer, kind);
    if (!writer->importers[kind])
        writer->importers[kind] = dcl_importer_new(writer->work, writer->importing);
    dcl_importer_ask(writer->importers[kind], has_its_names, writer);
    return dcl_import_record(writer->scratch, writer->importers[kind], record);
}

const dcl_file_record *dcl_sheet_find(const dcl_sheet_writer *writer, dcl_kind kind, dcl_text name)
{
    const dcl_file_record *record = dcl_database_find(dcl_sheet_database(writer, kind), name);
    return record && dcl_is_in_game(record) ? record : NULL;
}

dcl_roster *dcl_sheet_roster(dcl_sheet_writer *writer)
{
    if (!writer->roster) {
        writer->roster = dcl_roster_new(writer->work, writer->design);
        dcl_roster_add_all_classes(writer->roster);
    }
    return writer->roster;
}

static void write_rejections(dcl_sheet_writer *writer, const dcl_file_record *record)
{
    int64_t count = 0;
    DCL_EACH_FIELD (field, writer->database, record)
        count += is_rejected(writer, writer->database, field);
    if (count > 0)
        dcl_add_figure(writer, DCL_ROW_REJECTED, DCL_EXACTLY(count),
                       ", so the above may not be what was meant; run dclint on the file");
}

static void (*const writers[DCL_KIND_COUNT])(dcl_sheet_writer *, const dcl_file_record *) = {
    [DCL_KIND_CLASS] = dcl_write_class,
    [DCL_KIND_ITEM] = dcl_write_item,
    [DCL_KIND_SPELL] = dcl_write_spell,
    [DCL_KIND_MONSTER] = dcl_write_monster};

static const dcl_sheet *write_sheet(dcl_sheet_writer *writer, const dcl_file_record *record)
{
    memset(&writer->rows, 0, sizeof writer->rows);
    if (dcl_is_in_game(record)) {
        writers[writer->database->kind](writer, record);
        write_rejections(writer, record);
    }
    dcl_arena_reset(writer->scratch);
    dcl_sheet *sheet = DCL_NEW(writer->arena, dcl_sheet, 1);
    *sheet = (dcl_sheet){
        .name = record->name,
        .location = dcl_location_in_file(dcl_file_record_name_location(writer->database, record)),
        .rows = writer->rows.items,
        .row_count = writer->rows.count};
    return sheet;
}

const dcl_sheets *dcl_sheets_of(dcl_arena *arena, dcl_design *design, const dcl_database *database,
                                const dcl_text *name)
{
    dcl_sheets *all = DCL_NEW(arena, dcl_sheets, 1);
    if (!database || !writers[database->kind])
        return all;
    dcl_sheet_writer writer = {.arena = arena,
                               .work = dcl_arena_new(dcl_arena_heap(arena)),
                               .scratch = dcl_arena_new(dcl_arena_heap(arena)),
                               .design = design,
                               .database = database};
    DCL_VECTOR(const dcl_sheet *) sheets = {0};
    DCL_EACH_RECORD (record, database)
        if (record->fate == DCL_FATE_STORED && (!name || dcl_text_equal(*name, record->name)))
            DCL_PUSH(arena, sheets, write_sheet(&writer, record));
    *all = (dcl_sheets){sheets.items, sheets.count};
    return all;
}
