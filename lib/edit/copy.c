/* The text of the copies and their twins. */
#include "edit/copy.h"

#include "syntax/line.h"

bool dcl_line_gains_twin(dcl_key_use use)
{
    return use == DCL_USE_ALLOWED_RACE || use == DCL_USE_ALLOWED_CLASS ||
           use == DCL_USE_READIED_BY || use == DCL_USE_CAST_BY || use == DCL_USE_SKILL_BY_RACE ||
           use == DCL_USE_SKILL_BY_LEVEL;
}

static dcl_text line_text(const dcl_database *database, uint32_t line)
{
    return dcl_location_text(dcl_database_line(database, line));
}

/* The `dclint:` comments directly above a line belong to it. */
static uint32_t with_directives(const dcl_database *database, uint32_t line)
{
    while (line > 0 && dcl_line_classify(line_text(database, line - 1)) == DCL_LINE_COMMENT &&
           dcl_comment_directive(line_text(database, line - 1)).bytes)
        line--;
    return line;
}

/* Without the last line's ending, or the Ctrl-Z that may end the file there. */
static dcl_location lines_of(const dcl_database *database, uint32_t first, uint32_t last)
{
    dcl_location lines = dcl_database_line(database, with_directives(database, first));
    lines.span.end = dcl_database_line(database, last).span.end;
    while (lines.span.end > lines.span.start &&
           lines.document->source.content.bytes[lines.span.end - 1] == DCL_CTRL_Z)
        lines.span.end--;
    return lines;
}

static bool holds(dcl_location outer, dcl_location inner)
{
    return outer.document == inner.document && outer.span.start <= inner.span.start &&
           inner.span.end <= outer.span.end;
}

static dcl_edit respell(const dcl_copying *c, const dcl_copied *one, const dcl_use *use)
{
    dcl_copying_refuse(c, dcl_use_obstacle(use, one->new_name), dcl_use_location(use));
    return dcl_use_respell(c->arena, use, one->new_name);
}

/* A place's text with edits that lie in it, in order. */
static dcl_text edited(dcl_arena *arena, dcl_location place, const dcl_edit *edits, size_t count)
{
    dcl_text content = place.document->source.content;
    dcl_buffer text = {0};
    for (size_t i = 0; i < count; i++) {
        dcl_buffer_add(arena, &text,
                       dcl_text_slice(content, place.span.start, edits[i].location.span.start));
        dcl_buffer_add(arena, &text, edits[i].replacement);
        place.span.start = edits[i].location.span.end;
    }
    dcl_buffer_add(arena, &text, dcl_location_text(place));
    return dcl_buffer_text(&text);
}

/* The last line's own ending, as a file that was pieced together may have both. */
static dcl_text newline_of(dcl_location lines)
{
    dcl_text rest = dcl_text_from(lines.document->source.content, lines.span.end);
    size_t length = dcl_text_at(rest, 0) == '\r' ? 2 : 1;
    return dcl_text_at(rest, length - 1) == '\n'
               ? dcl_text_slice(rest, 0, length)
               : dcl_text_of(dcl_document_newline(dcl_location_in_file(lines).document));
}

static dcl_edit put_below(dcl_arena *arena, dcl_location lines, dcl_text text)
{
    return (dcl_edit){dcl_location_end(lines), dcl_text_concat(arena, newline_of(lines), text)};
}

static void write_copy(const dcl_copying *c, dcl_copied *one)
{
    const dcl_file_record *record = one->record;
    dcl_location original = lines_of(one->database, record->first_line, record->last_line);
    dcl_edit_list edits = {0};
    for (const dcl_copied *named = c->records; named < c->records + c->count; named++)
        for (const dcl_use *use = dcl_uses_first(named->uses, named->old_name); use;
             use = dcl_uses_next(named->uses, use))
            if (holds(original, dcl_use_location(use)))
                DCL_PUSH(c->arena, edits, respell(c, named, use));
    dcl_edits_sort(&edits);
    one->newline = newline_of(original);
    one->text = edited(c->arena, original, edits.items, edits.count);
    /* Only a file's first record can do without this line. */
    if (!record->has_begin)
        one->text = dcl_text_concat(
            c->arena, dcl_text_concat(c->arena, DCL_TEXT("\\(BEGIN)"), one->newline), one->text);

    uint32_t first = with_directives(one->database, record->first_line);
    bool is_set_apart = first > 0 && dcl_text_trim(line_text(one->database, first - 1)).length == 0;
    one->insertion =
        put_below(c->arena, original,
                  is_set_apart ? dcl_text_concat(c->arena, one->newline, one->text) : one->text);
}

bool dcl_copying_has(const dcl_copying *c, dcl_kind kind, dcl_text name, bool is_copy)
{
    for (const dcl_copied *one = c->records; one < c->records + c->count; one++)
        if (kind == one->kind && dcl_text_equal(name, is_copy ? one->new_name : one->old_name))
            return true;
    return false;
}

static const dcl_file_record *record_of(const dcl_use *use)
{
    return dcl_database_record_at(use->database,
                                  dcl_reference_field(use->database, use->reference)->line);
}

/* The originals' own lines go into their copies. */
static bool is_twinned(const dcl_copying *c, const dcl_use *use)
{
    return dcl_use_gains_twin(use) &&
           !dcl_copying_has(c, use->database->kind, record_of(use)->name, false);
}

/* What makes a twin needless: its record, its key and, for a skill, which one it changes. */
static dcl_text topic_of(dcl_arena *arena, const dcl_use *use)
{
    const dcl_field *field = dcl_reference_field(use->database, use->reference);
    uintptr_t place[] = {(uintptr_t)record_of(use), field->use};
    dcl_buffer topic = {0};
    dcl_buffer_add(arena, &topic, (dcl_text){(const char *)place, sizeof place});
    if (use->reference->form == DCL_FORM_TERM)
        dcl_buffer_add(arena, &topic,
                       dcl_field_slice(field, (dcl_span){0, use->reference->part.start}));
    return dcl_buffer_text(&topic);
}

static void write_twins(dcl_copying *c, const dcl_copied *one)
{
    /* Lines may have been written for the new name before its record. */
    dcl_table written = {0};
    const dcl_uses *uses = one->uses;
    for (const dcl_use *use = dcl_uses_first(uses, one->new_name); use;
         use = dcl_uses_next(uses, use))
        if (is_twinned(c, use))
            dcl_table_add(c->arena, &written, topic_of(c->arena, use), 0);

    for (const dcl_use *use = dcl_uses_first(uses, one->old_name); use;
         use = dcl_uses_next(uses, use)) {
        if (!is_twinned(c, use) || dcl_table_has(&written, topic_of(c->arena, use)))
            continue;
        uint32_t number = dcl_reference_field(use->database, use->reference)->line;
        dcl_location line = lines_of(use->database, number, number);
        dcl_edit name = respell(c, one, use);
        DCL_PUSH(c->arena, c->edits, put_below(c->arena, line, edited(c->arena, line, &name, 1)));
    }
}

/* The editor imports the joined file, so that gets a copy even if it cannot be joined again. */
static void write_joined_copy(dcl_copying *c, dcl_copied one)
{
    one.database = dcl_design_joined(c->design, one.kind);
    uint32_t index = one.database ? dcl_table_get(&one.database->stored, one.old_name) : DCL_NONE;
    if (index == DCL_NONE)
        return;
    one.record = &one.database->records.items[index];
    write_copy(c, &one);
    DCL_PUSH(c->arena, c->edits, one.insertion);
}

void dcl_copying_write(dcl_copying *c)
{
    for (uint32_t i = 0; i < c->count; i++) {
        write_copy(c, &c->records[i]);
        write_joined_copy(c, c->records[i]);
        write_twins(c, &c->records[i]);
    }
}
