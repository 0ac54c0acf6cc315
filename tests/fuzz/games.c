/* Gives every input to each of the other games' readers, and holds them to their promises. */
#include <other_games.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

typedef struct {
    const game_kind *kind;
    size_t length, record_count;
    unsigned checksum; /* makes every byte be read, for the sanitizers to see */
} watch;

static void require(bool promise)
{
    if (!promise)
        abort();
}

static void read_text(watch *w, dcl_text text)
{
    for (size_t i = 0; i < text.length; i++)
        w->checksum += (unsigned char)text.bytes[i];
}

static void check_values(watch *w, const game_value *values, size_t count, bool are_named)
{
    for (size_t i = 0; i < count; i++) {
        require((values[i].name != NULL) == are_named);
        require(values[i].type != GAME_TEXT || values[i].text.bytes);
        read_text(w, values[i].text);
        check_values(w, values[i].parts, values[i].part_count, values[i].type == GAME_GROUP);
    }
}

static void check_record(void *context, const game_record *record)
{
    watch *w = context;
    w->record_count++;
    read_text(w, record->name);
    check_values(w, record->fields, record->field_count, true);
}

static void check_place(const watch *w, dcl_location location, game_bytes bytes)
{
    dcl_span span = w->kind->is_binary ? bytes.span : location.span;
    require(span.start <= span.end && span.end <= w->length);
    if (w->kind->is_binary)
        require(!location.document && bytes.record >= 1 && bytes.column >= 1);
    else
        require(location.document && bytes.record == 0);
}

static void check_finding(void *context, const game_finding *finding)
{
    const dcl_finding *common = &finding->common;
    require(game_rule_find(common->rule->id) == common->rule && !common->fix);
    check_place(context, common->location, finding->bytes);
    if (common->related_label)
        check_place(context, common->related, finding->related_bytes);

    require(common->problem_length > 0 && common->advice[0]);
    require(strncmp(common->message + common->problem_length, "; ", 2) == 0);
    require(common->advice == common->message + common->problem_length + 2);
    for (const char *at = common->message; *at; at++)
        require((unsigned char)*at >= ' ' && *at != 0x7F);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const game_kind *kind = NULL;
    for (size_t i = 0; (kind = game_kind_at(i)); i++) {
        watch w = {.kind = kind, .length = length};
        game_outcome outcome = game_read(kind, "input", (dcl_text){(const char *)bytes, length},
                                         &(game_listener){check_record, check_finding, &w});
        require(outcome.status == DCL_OK || (outcome.status == DCL_OVER_LIMIT && *outcome.failure));
        require(outcome.record_count == w.record_count);
    }
    return 0;
}
