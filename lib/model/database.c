#include "model/database.h"

#include "syntax/entry.h"
#include "syntax/line.h"

uint32_t dcl_database_record_limit(const dcl_database *database)
{
    switch (database->kind) {
    case DCL_KIND_ABILITY:
        return 6;
    case DCL_KIND_CLASS:
    case DCL_KIND_BASECLASS:
    case DCL_KIND_RACE:
        return 9999;
    default:
        return UINT32_MAX;
    }
}

dcl_location dcl_database_line(const dcl_database *database, uint32_t line)
{
    return (dcl_location){database->document, dcl_document_line(database->document, line + 1)};
}

uint32_t dcl_database_line_at(const dcl_database *database, dcl_location location)
{
    location = dcl_location_in_whole(database->document, location);
    return location.document == database->document
               ? dcl_document_line_at(location.document, location.span.start)
               : DCL_NONE;
}

const dcl_file_record *dcl_database_record_from(const dcl_database *database, uint32_t line)
{
    DCL_BISECT(index, database->records.count, database->records.items[index].first_line <= line);
    if (index > 0 && line <= database->records.items[index - 1].last_line)
        index--;
    return index < database->records.count ? &database->records.items[index] : NULL;
}

const dcl_file_record *dcl_database_record_at(const dcl_database *database, uint32_t line)
{
    const dcl_file_record *record = dcl_database_record_from(database, line);
    return record && record->first_line <= line ? record : NULL;
}

const dcl_field *dcl_database_field_before(const dcl_database *database, uint32_t line)
{
    DCL_BISECT(count, database->fields.count, database->fields.items[count].line <= line);
    return count ? &database->fields.items[count - 1] : NULL;
}

const dcl_reference *dcl_field_next_reference(const dcl_database *database, const dcl_field *field,
                                              const dcl_reference *previous)
{
    const dcl_reference *all = database->references.items;
    uint32_t index = (uint32_t)(field - database->fields.items);
    DCL_BISECT(first, previous ? 0 : database->references.count, all[first].field < index);
    uint32_t next = previous ? (uint32_t)(previous - all) + 1 : first;
    return next < database->references.count && all[next].field == index ? &all[next] : NULL;
}

dcl_text dcl_comment_directive(dcl_text comment)
{
    dcl_text words = dcl_text_trim(dcl_text_from(comment, 2));
    if (!dcl_text_starts_any_case(words, DCL_TEXT("dclint:")))
        return (dcl_text){0};
    return dcl_text_trim(dcl_text_from(words, DCL_TEXT("dclint:").length));
}

bool dcl_file_record_is_scaffolding(const dcl_file_record *record)
{
    return record->fate == DCL_FATE_TEMPLATE || dcl_text_equal(record->name, DCL_TEXT("$$Help")) ||
           dcl_text_equal_any_case(record->name, DCL_TEXT("template"));
}

bool dcl_file_record_attempts(const dcl_database *database, const dcl_file_record *record,
                              dcl_key_use use)
{
    DCL_EACH_FIELD (field, database, record)
        if (dcl_field_attempts(database, field, use))
            return true;
    return false;
}

dcl_location dcl_file_record_name_location(const dcl_database *database,
                                           const dcl_file_record *record)
{
    if (record->name.length == 0)
        return dcl_database_line(database, record->first_line);
    const dcl_field *field = &database->fields.items[record->name_field];
    bool is_quotable = database->kind != DCL_KIND_SPECIAL_ABILITY;
    return dcl_field_place(database, field, is_quotable ? record->name : dcl_field_value(field));
}

dcl_text dcl_field_meant_value(const dcl_database *database, const dcl_field *field)
{
    dcl_text line = dcl_text_trim(dcl_field_value(field));
    return field->fault == DCL_FAULT_NO_EQUALS
               ? dcl_key_split_meant(dcl_field_key(database, field), line).value
               : dcl_line_split(line).value;
}

static uint32_t written_offset(const dcl_database *database, const dcl_field *field, size_t offset)
{
    if (!field->has_escapes || offset == 0)
        return field->start + (uint32_t)offset;
    uint32_t index = (uint32_t)(field - database->fields.items);
    const dcl_escape *all = database->escapes.items;
    DCL_BISECT(first, database->escapes.count, all[first].field < index);
    DCL_BISECT(dropped, database->escapes.count - first,
               all[first + dropped].field == index && all[first + dropped].offset < offset);
    return field->start + (uint32_t)offset + dropped;
}

dcl_location dcl_field_place(const dcl_database *database, const dcl_field *field, dcl_text part)
{
    size_t start = dcl_text_offset(dcl_field_value(field), part);
    return (dcl_location){database->document,
                          {written_offset(database, field, start),
                           written_offset(database, field, start + part.length)}};
}

dcl_location dcl_field_location(const dcl_database *database, const dcl_field *field)
{
    return dcl_field_place(database, field, dcl_field_value(field));
}

void dcl_refuse_deep_dice(dcl_heap *heap, const dcl_database *database, const dcl_field *field)
{
    if (field->fault != DCL_FAULT_DICE_TOO_DEEP)
        return;
    heap->error.location = dcl_location_in_file(dcl_field_location(database, field));
    dcl_fail(heap, DCL_OVER_LIMIT, "the brackets pass the dice nesting limit of %d",
             DCL_MAX_DICE_NESTING);
}

dcl_location dcl_field_key_location(const dcl_database *database, const dcl_field *field)
{
    const dcl_document *document = database->document;
    dcl_text key = database->kind == DCL_KIND_SPECIAL_ABILITY
                       ? dcl_entry_read(document, field->line).key
                       : dcl_line_split(dcl_document_line_text(document, field->line)).key;
    return dcl_document_place(document, key);
}

dcl_location dcl_reference_location(const dcl_database *database, const dcl_reference *reference)
{
    return dcl_field_place(database, dcl_reference_field(database, reference),
                           dcl_reference_text(database, reference));
}
