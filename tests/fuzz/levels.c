/*
 * Levels and game.dat. The first byte says what the rest is: a whole level, a whole game.dat, the
 * events and zones of a level, or game.dat's payload before packing. The last two let changes
 * reach the events, and not only the frame and the decompressor.
 */
#include <dclint/levels.h>
#include <string.h>

#include "base/text.h"
#include "fuzz.h"
#include "packing.h"

/* The stamp, and version 5.29. */
#define HEAD "\xBF\xFA\xDE\xBC\xFA\xDE\xBC\xFA\x29\x5C\x8F\xC2\xF5\x28\x15\x40"

static void set_text(dcl_linter *linter, dcl_kind kind, const char *text)
{
    dcl_source source = {.size = sizeof source,
                         .name = dcl_kind_describe(kind)->stem,
                         .content = dcl_text_of(text),
                         .kind = kind};
    PROMISE(dcl_linter_set_document(linter, &source) == DCL_OK);
}

static void add_databases(dcl_linter *linter)
{
    set_text(linter, DCL_KIND_ITEM, "// Item database file\n//\n\\(BEGIN)\nname = Awl\n\\(END)\n");
    set_text(linter, DCL_KIND_SPECIAL_ABILITY,
             "// Special Abilities database file\n\\(BEGIN)\nname = Sworn\n"
             "[Describe] = $RETURN 1;\n\\(END)\n");
    for (dcl_kind kind = DCL_KIND_CLASS; kind < DCL_KIND_SPECIAL_ABILITY; kind++)
        PROMISE(dcl_linter_set_names(linter, kind, (const char *[]){"Warden"}, 1) == DCL_OK);
}

/* A place in a level lies in one name or script, which the game does not ignore. */
static bool is_in_level(dcl_location place)
{
    const dcl_level_reference *reference = dcl_location_level_reference(place);
    if (!reference)
        return false;
    PROMISE(reference->use != DCL_LEVEL_IDLE && reference->site->line > 0);
    PROMISE(reference->location.span.start <= place.span.start);
    PROMISE(place.span.start <= place.span.end &&
            place.span.end <= dcl_document_source(place.document)->content.length);
    return true;
}

static void check_findings(dcl_linter *linter)
{
    dcl_result *result = NULL;
    PROMISE(dcl_linter_check(linter, &result) == DCL_OK);
    const dcl_finding *finding = NULL;
    for (size_t i = 0; (finding = dcl_result_finding(result, i)); i++) {
        PROMISE(!is_in_level(finding->location) || !finding->fix);
        for (const char *at = finding->message; *at; at++)
            PROMISE(!dcl_is_control(*at));
    }
    dcl_result_free(result);
}

static void check_rename(dcl_linter *linter, const dcl_level_file *file)
{
    size_t fields = 0, listed = 0;
    for (size_t i = 0; i < file->reference_count; i++) {
        const dcl_level_reference *reference = file->references[i];
        PROMISE(reference->name.length > 0);
        PROMISE(dcl_location_level_reference(reference->location) == reference);
        fields += reference->kind == DCL_KIND_ITEM && reference->use == DCL_LEVEL_LIVE &&
                  dcl_text_equal(reference->name, DCL_TEXT("Awl"));
    }
    dcl_result *result = NULL;
    PROMISE(dcl_linter_rename(linter, DCL_KIND_ITEM, DCL_TEXT("Awl"), DCL_TEXT("Pin"), &result) ==
            DCL_OK);
    PROMISE(dcl_result_fix(result)->edit_count == 1);
    const dcl_mention *mention = NULL;
    for (size_t i = 0; (mention = dcl_result_mention(result, i)); i++)
        listed += is_in_level(mention->location) && mention->type == DCL_MENTION_REFERENCE &&
                  !mention->is_in_script;
    PROMISE(listed == fields);
    dcl_result_free(result);
}

static void check(const char *name, const uint8_t *bytes, size_t length)
{
    dcl_linter *linter = dcl_linter_new(NULL);
    dcl_source source = {.size = sizeof source,
                         .name = name,
                         .content = {(const char *)bytes, length},
                         .role = DCL_ROLE_SAVED,
                         .borrowed = true};
    dcl_status status = dcl_linter_set_document(linter, &source);
    PROMISE(status == DCL_OK || status == DCL_UNREADABLE || status == DCL_OVER_LIMIT);
    const dcl_document *document = dcl_linter_find_document(linter, name);
    PROMISE((status == DCL_OK) == (document != NULL));
    if (document) {
        add_databases(linter);
        check_findings(linter);
        check_rename(linter, dcl_document_level_file(document));
    }
    dcl_linter_free(linter);
}

static uint8_t *put(uint8_t *end, dcl_text text)
{
    memcpy(end, text.bytes, text.length);
    return end + text.length;
}

static void check_framed_events(dcl_text events)
{
    enum { STEP_EVENTS = 255 };
    dcl_text head = DCL_TEXT(HEAD "\0\0\0\0\0\0"), middle = DCL_TEXT("\0\020LEVEL_ATTRIBUTES\0\0");
    dcl_text step = DCL_TEXT("\0\0\0\0\0\0\0\0\0\0\0\0\0\016STEPEVENT_ATTR\0\0");
    size_t empty_lists = 3 * sizeof(int32_t);
    size_t length =
        head.length + events.length + middle.length + STEP_EVENTS * step.length + empty_lists;
    uint8_t *level = calloc(length, 1);
    PROMISE(level);
    uint8_t *end = put(put(put(level, head), events), middle);
    for (size_t i = 0; i < STEP_EVENTS; i++)
        end = put(end, step);
    check("Level001.lvl", level, length);
    free(level);
}

static void check_packed_payload(const uint8_t *bytes, size_t length)
{
    dcl_text head = DCL_TEXT(HEAD "\2");
    uint8_t *game = calloc(head.length + length * 2 + 8, 1);
    PROMISE(game);
    uint8_t *codes = put(game, head);
    for (size_t i = 0; i < length; i++)
        put_code(codes, i, bytes[i]);
    check("game.dat", game, head.length + put_code(codes, length, CODE_END));
    free(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    if (length-- == 0)
        return 0;
    unsigned way = *bytes++ % 4;
    if (way < 2)
        check(way == 0 ? "Level001.lvl" : "game.dat", bytes, length);
    else if (way == 2)
        check_framed_events((dcl_text){(const char *)bytes, length});
    else
        check_packed_payload(bytes, length);
    return 0;
}
