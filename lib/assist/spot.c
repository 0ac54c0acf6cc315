#include "assist/spot.h"

#include "model/class.h"
#include "model/dice.h"
#include "model/parts.h"
#include "syntax/line.h"

static void set_field(dcl_spot *at, const dcl_field *field)
{
    at->field = field;
    at->key = dcl_field_key(at->database, field);
    at->cursor.key = &at->key->info;
}

static void set_mention(dcl_spot *at, dcl_mention mention)
{
    if (!dcl_span_touches(mention.location.span, at->offset))
        return;
    dcl_mention *kept = DCL_NEW(at->arena, dcl_mention, 1);
    *kept = mention;
    at->cursor.mention = kept;
    at->cursor.shown_name =
        dcl_display_name(&at->design->display, at->arena, mention.kind, mention.name);
}

static void find_mention(dcl_spot *at)
{
    const dcl_database *database = at->database;
    if (at->record->name.length > 0 && at->field == &database->fields.items[at->record->name_field])
        set_mention(at, (dcl_mention){DCL_MENTION_DEFINITION, database->kind, at->record->name,
                                      dcl_file_record_name_location(database, at->record),
                                      .is_in_script = false});
    DCL_EACH_REFERENCE (reference, database, at->field) {
        set_mention(at, (dcl_mention){DCL_MENTION_REFERENCE, reference->kind,
                                      dcl_reference_name(at->arena, database, reference),
                                      dcl_reference_location(database, reference),
                                      .is_in_script = false});
    }
}

/* Makes the cursor's word the part between two separators, and returns which part that is. */
static size_t select_part(dcl_spot *at, dcl_text rest, char separator)
{
    for (size_t index = 0;; index++) {
        dcl_span part =
            dcl_document_place(at->value.document, dcl_text_take(&rest, separator)).span;
        if (at->offset > part.end)
            continue;
        const char *bytes = at->document->source.content.bytes;
        while (part.start < at->offset && dcl_is_blank(bytes[part.start]))
            part.start++;
        while (part.end > at->offset && dcl_is_blank(bytes[part.end - 1]))
            part.end--;
        at->cursor.word = part;
        return index;
    }
}

static void inspect_dice(dcl_spot *at, const dcl_key *key)
{
    static const char *const variables[] = {"level", "Male", "Female", "Race_", "Class_", NULL};
    dcl_cursor *cursor = &at->cursor;
    dcl_dice dice = dcl_dice_read(at->arena, dcl_dice_text_of(key, dcl_field_value(at->field)));
    if (dice.has_range) {
        dcl_range *range = DCL_NEW(at->arena, dcl_range, 1);
        *range = dice.range;
        cursor->range = range;
    }

    const char *bytes = at->document->source.content.bytes;
    dcl_span word = {at->offset, at->offset};
    while (word.start > at->value.span.start && dcl_dice_is_in_name(bytes[word.start - 1]))
        word.start--;
    while (word.end < at->value.span.end && dcl_dice_is_in_name(bytes[word.end]))
        word.end++;
    dcl_text typed = {bytes + word.start, at->offset - word.start};
    if (dcl_text_starts(typed, DCL_TEXT("Race_")) || dcl_text_starts(typed, DCL_TEXT("Class_"))) {
        cursor->names = typed.bytes[0] == 'R' ? DCL_KIND_RACE : DCL_KIND_CLASS;
        word.start += (uint32_t)dcl_text_find(typed, '_') + 1;
    }
    cursor->words = cursor->names ? NULL : variables;
    cursor->word = word;
    cursor->in_dice = true;
}

static void inspect_bonus(dcl_spot *at, const dcl_key *key, size_t part)
{
    dcl_class class = dcl_class_build(at->arena, at->database, at->record);
    for (uint32_t i = 0; i < class.bonus_count; i++)
        if (class.bonuses[i].field == at->field)
            at->cursor.bonus = &class.bonuses[i].bonus;
    size_t terms = strlen(key->shape);
    if (part >= terms && part < terms + DCL_SCORE_COUNT)
        at->cursor.score = (unsigned)(part - terms + 1);
    /* Only the standard six work here, whatever the design holds. */
    if (at->cursor.names == DCL_KIND_ABILITY) {
        at->cursor.names = DCL_KIND_NONE;
        at->cursor.words = dcl_standard_abilities;
    }
}

static void inspect_parameter(dcl_spot *at)
{
    dcl_text ability = dcl_field_parts(at->database, at->field).terms[0];
    const dcl_parameter_tally *tally = at->parameters =
        dcl_parameters_of(dcl_design_parameters(at->design, at->arena), ability);
    if (at->part == 0)
        return;
    dcl_text written = dcl_location_text(at->value);
    dcl_text_take(&written, ',');
    select_part(at, written, dcl_parameter_is_list(written) ? '$' : '\n');

    uint32_t count = 0, others = tally->words;
    const dcl_parameter_word *words = dcl_field_parameter_words(at->database, at->field, &count);
    for (uint32_t i = 0; i < count && tally->likeliest; i++) {
        dcl_reference reference = dcl_parameter_reference(&words[i], tally->likeliest);
        dcl_location place = dcl_reference_location(at->database, &reference);
        dcl_text name = dcl_reference_text(at->database, &reference);
        if (!dcl_span_touches(place.span, at->offset))
            continue;
        /* A name that is half typed does not count against its ability's kind. */
        if (dcl_design_look_up(at->design, tally->likeliest, name) != DCL_FOUND)
            others--;
        else if (tally->kind)
            set_mention(at, (dcl_mention){DCL_MENTION_REFERENCE, tally->kind, name, place,
                                          .is_in_script = false});
    }
    at->cursor.names = dcl_parameter_kind_among(tally, others);
}

static char separator_of(const dcl_key *key)
{
    switch (key->type) {
    case DCL_VALUE_FLAGS:
        return '+';
    case DCL_VALUE_REQUIREMENT:
        return ' ';
    case DCL_VALUE_TEXT:
    case DCL_VALUE_RAW:
    case DCL_VALUE_SCRIPT:
        return '\n';
    default:
        return ',';
    }
}

static void inspect_value(dcl_spot *at, const dcl_key *key)
{
    size_t part = at->part = select_part(at, dcl_location_text(at->value), separator_of(key));
    at->is_in_value = true;
    at->cursor.names = dcl_key_term(key, part);
    if (part == 0 || key->type == DCL_VALUE_FLAGS)
        at->cursor.words = key->info.words;
    else if (key->type == DCL_VALUE_EFFECT)
        at->cursor.words = dcl_effect_words(part);

    if (key->type == DCL_VALUE_DICE || (key->type == DCL_VALUE_EFFECT && part == 1))
        inspect_dice(at, key);
    if (key->use == DCL_USE_BONUS || key->use == DCL_USE_OLD_BONUS)
        inspect_bonus(at, key, part);
    if (key->type == DCL_VALUE_SPECIAL_ABILITY)
        inspect_parameter(at);
    find_mention(at);
}

static void find_mention_in_script(dcl_spot *at)
{
    dcl_script_name_list names = dcl_script_names(at->arena, at->script);
    for (uint32_t i = 0; i < names.count; i++) {
        const dcl_script_name *name = &names.items[i];
        if (name->token != at->in_script.token || !dcl_script_name_is_reference(at->script, name))
            continue;
        dcl_text text = dcl_script_string(at->arena, at->script, name->token);
        set_mention(at, (dcl_mention){DCL_MENTION_REFERENCE, dcl_holds_kind(name->holds), text,
                                      dcl_script_string_place(at->script, name->token),
                                      .is_in_script = true});
    }
}

/* False if the offset is in no script. */
static bool inspect_script(dcl_spot *at)
{
    dcl_script_source source;
    if (!dcl_kind_has_scripts(at->database->kind) ||
        !dcl_script_source_at(at->database, (dcl_location){at->document, at->cursor.word}, &source))
        return false;
    dcl_script *script = DCL_NEW(at->arena, dcl_script, 1);
    *script = dcl_script_read(at->arena, dcl_lexicon_new(at->arena), source);
    at->script = script;
    at->in_script = dcl_script_look(script, at->offset);
    set_field(at, source.field);

    /* Blanks around a script are no part of it, and a cursor there touches none of its words. */
    if (!dcl_span_touches(source.written.span, at->offset))
        at->in_script.token = DCL_NONE;
    if (at->in_script.token == DCL_NONE)
        return true;
    at->cursor.word = dcl_script_place(script, at->in_script.token, at->in_script.token).span;
    find_mention_in_script(at);
    return true;
}

/* A line that has no known key yet. */
static void inspect_new_line(dcl_spot *at, uint32_t line)
{
    dcl_location place = dcl_database_line(at->database, line);
    dcl_text text = dcl_location_text(place);
    dcl_line_type type = dcl_line_classify(text);
    dcl_pair pair = dcl_line_split(text);
    dcl_span key = dcl_document_place(place.document, pair.key).span;
    uint32_t equals = place.span.start + (uint32_t)dcl_text_find(text, '=');
    if ((type != DCL_LINE_BLANK && type != DCL_LINE_CONTENT) || at->offset > equals)
        return;
    at->cursor.in_key = true;
    if (pair.key.length > 0 && at->offset >= key.start)
        at->cursor.word = (dcl_span){key.start, key.end > at->offset ? key.end : at->offset};
}

static bool is_in_field(const dcl_spot *at, const dcl_field *field, uint32_t line)
{
    dcl_location value = dcl_field_location(at->database, field);
    return !dcl_field_is_inert(field) && (field->line == line || at->offset <= value.span.end);
}

static void inspect_field(dcl_spot *at, const dcl_field *field, uint32_t line_end)
{
    set_field(at, field);
    at->value = dcl_field_location(at->database, field);
    dcl_span key = dcl_field_key_location(at->database, field).span, *value = &at->value.span;
    if (at->offset <= key.end) {
        at->cursor.in_key = true;
        at->cursor.word = at->offset < key.start ? at->cursor.word : key;
    } else if (at->offset <= line_end &&
               dcl_text_has(dcl_spot_text(at, (dcl_span){key.end, at->offset}), '=')) {
        value->start = value->start < at->offset ? value->start : at->offset;
        value->end = value->end > at->offset ? value->end : at->offset;
        inspect_value(at, at->key);
    }
}

/* An open record goes on below its last line. */
static const dcl_file_record *record_around(const dcl_database *database, uint32_t line)
{
    const dcl_file_record *next = dcl_database_record_from(database, line);
    if (next && next->first_line <= line)
        return next;
    uint32_t before = next ? (uint32_t)(next - database->records.items) : database->records.count;
    const dcl_file_record *previous = before > 0 ? &database->records.items[before - 1] : NULL;
    return previous && !previous->has_end ? previous : NULL;
}

static void inspect(dcl_spot *at)
{
    const dcl_database *database = at->database;
    const dcl_document *document = at->document;
    uint32_t line =
        dcl_database_line_at(database, (dcl_location){document, {at->offset, at->offset}});
    at->record = record_around(database, line);
    if (!at->record || at->record->fate == DCL_FATE_LOST)
        return;
    /* The empty line that an editor shows at a fragment's end is not the next one's first. */
    if (at->offset == at->piece.span.end && at->offset == document->line_starts[line] &&
        line < database->line_count) {
        at->cursor.in_key = true;
        return;
    }
    if (inspect_script(at))
        return;

    const dcl_field *field = dcl_database_field_before(database, line);
    if (field && is_in_field(at, field, line))
        inspect_field(at, field, dcl_database_line(database, line).span.end);
    else
        inspect_new_line(at, line);
}

dcl_spot *dcl_spot_find(dcl_design *design, dcl_arena *arena, const dcl_database *database,
                        dcl_location at)
{
    dcl_piece piece = dcl_piece_of_file(database->document, at.document);
    uint32_t file_offset = at.span.start;
    at = dcl_location_in_whole(database->document, at);
    dcl_spot *spot = DCL_NEW(arena, dcl_spot, 1);
    *spot = (dcl_spot){.design = design,
                       .arena = arena,
                       .database = database,
                       .document = at.document,
                       .offset = at.span.start,
                       .piece = piece,
                       .file_offset = file_offset,
                       .cursor.word = at.span};
    if (piece.span.start + file_offset <= piece.span.end)
        inspect(spot);
    return spot;
}
