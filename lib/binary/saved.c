#include "binary/saved.h"

#include "binary/lzw.h"
#include "syntax/kind.h"

/*
 * Records have no lengths, and strings refer back to earlier ones by number, so every field must
 * be walked. A layout lists them:
 *
 *     s  a string        N  the record's name      'TAG'  a string that must be this one
 *     12 that many bytes     [...]  a 32-bit count of these     {...}  a 16-bit count of these
 */
#define DICE "'DP2'ss"
#define REQUIREMENTS "['ABL1's8]"
#define SPECIALS "[ss]"
#define PICTURE "4s38 "
#define ITEMS "[4s16 1 4]48 "
#define SKILLS "[s4][ss1 50][ss1 80][ss1 2][sss]"
#define EFFECT "s12s8sssssssss8" DICE

static const struct {
    const char *tag; /* NULL if the file has a version stamp instead */
    const char *layout;
} formats[DCL_KIND_COUNT] = {
    [DCL_KIND_CLASS] = {"ClassV1", "['CL5'4N[s]" SPECIALS "[ss25]" DICE ITEMS "s]"},
    [DCL_KIND_BASECLASS] = {"BaseclassV1", "['Bcd5'4N" REQUIREMENTS "[s][4]2 40s[1][ss410]" SPECIALS
                                           "480" SKILLS "[s1 100]]"},
    [DCL_KIND_RACE] = {"RaceV3", "[4N" DICE DICE DICE DICE REQUIREMENTS DICE
                                 "20'RACE_DATA_ATTRIBUTES'[s1s]" SKILLS SPECIALS "]"},
    [DCL_KIND_ABILITY] = {"AbilityV2", "['Abd0'Ns" DICE SPECIALS "]"},
    [DCL_KIND_ITEM] = {NULL, "[4sNssss" PICTURE PICTURE "s84[s]12ss8 " PICTURE "8" SPECIALS
                             "'ITEM_DATA_ATTRIBUTES'{s1s}][s]"},
    [DCL_KIND_SPELL] = {NULL, "[4Nss[s]76" DICE DICE DICE DICE DICE DICE "[" EFFECT
                              "]" PICTURE PICTURE PICTURE PICTURE PICTURE
                              "sssssssssssssssssss" DICE SPECIALS "'SPELL_DATA_ATTRIBUTES'{s1s}]"},
    [DCL_KIND_MONSTER] = {NULL, "[4N" PICTURE "ssss28[12ss8]8s24s" SPECIALS
                                "'MONSTER_DATA_ATTRIBUTES'{s1s}" ITEMS "40[8][8]]"},
    [DCL_KIND_SPECIAL_ABILITY] = {"SpecAbVer01", "[N'SPECIAL_ABILITIES_DB'{s1s}]"},
};

typedef struct {
    dcl_document *document;
    dcl_arena *scratch;
    dcl_text rest;
    bool numbers_binary_strings;
    dcl_text_list strings;
} walker;

static _Noreturn void give_up(const walker *w, const char *reason)
{
    dcl_fail(dcl_arena_heap(w->scratch), DCL_UNREADABLE, "%s", reason);
}

static const char damaged[] = "it is damaged, or was not saved by Dungeon Craft 5.24 or later";
static const char too_old[] = "it was saved by a version of Dungeon Craft older than 5.24";

static dcl_text take(walker *w, size_t length)
{
    if (length > w->rest.length)
        give_up(w, damaged);
    dcl_text taken = dcl_text_slice(w->rest, 0, length);
    w->rest = dcl_text_from(w->rest, length);
    return taken;
}

static uint64_t take_number(walker *w, size_t size)
{
    dcl_text bytes = take(w, size);
    uint64_t number = 0;
    while (size-- > 0)
        number = number << 8 | (unsigned char)bytes.bytes[size];
    return number;
}

static dcl_text take_string(walker *w)
{
    uint64_t number = take_number(w, 4);
    if (number > w->strings.count)
        give_up(w, damaged);
    if (number > 0)
        return w->strings.items[number - 1];
    dcl_text string = take(w, (size_t)take_number(w, 4));
    if (w->numbers_binary_strings || !dcl_text_has(string, '\0'))
        DCL_PUSH(w->scratch, w->strings, string);
    return string;
}

static void take_name(walker *w)
{
    enum { LONGEST = 4096 };
    dcl_document *document = w->document;
    dcl_text name = take_string(w);
    if (name.length > LONGEST)
        give_up(w, damaged);
    if (name.length > 0 && !dcl_text_equal(name, DCL_TEXT("*")) &&
        !dcl_table_has(&document->saved.table, name))
        dcl_name_set_add(document->arena, &document->saved, dcl_arena_copy(document->arena, name));
}

/* An older layout has the same tag but for its last character. */
static void expect_tag(const walker *w, dcl_text found, dcl_text tag)
{
    if (!dcl_text_equal(found, tag))
        give_up(w,
                dcl_text_starts(found, dcl_text_slice(tag, 0, tag.length - 1)) ? too_old : damaged);
}

static const char *after_list(const char *layout)
{
    for (int depth = 1; depth > 0; layout++)
        depth += (*layout == '[' || *layout == '{') - (*layout == ']' || *layout == '}');
    return layout;
}

/* Walks to the end of the layout or of the list that it is in. Each turn of a list uses bytes, so
 * no count can outrun the data. */
static void walk(walker *w, const char *layout)
{
    while (*layout && *layout != ']' && *layout != '}') {
        char step = *layout++;
        if (step == 's') {
            take_string(w);
        } else if (step == 'N') {
            take_name(w);
        } else if (step == '\'') {
            dcl_text tag = {layout, strcspn(layout, "'")};
            expect_tag(w, take_string(w), tag);
            layout += tag.length + 1;
        } else if (step == '[' || step == '{') {
            for (uint64_t count = take_number(w, step == '[' ? 4 : 2); count > 0; count--)
                walk(w, layout);
            layout = after_list(layout);
        } else if (dcl_is_digit(step)) {
            size_t length = (size_t)(step - '0');
            while (dcl_is_digit(*layout))
                length = length * 10 + (size_t)(*layout++ - '0');
            take(w, length);
        }
    }
}

static void take_version_stamp(walker *w)
{
    if (!dcl_text_equal(take(w, 8), DCL_TEXT("\xBF\xFA\xDE\xBC\xFA\xDE\xBC\xFA")))
        give_up(w, damaged);
    uint64_t bits = take_number(w, 8);
    double version = 0;
    memcpy(&version, &bits, sizeof version);
    if (version < 5.2399)
        give_up(w, too_old);
}

void dcl_saved_read(dcl_document *document)
{
    walker w = {.document = document,
                .scratch = dcl_arena_new(dcl_arena_heap(document->arena)),
                .rest = document->source.content};
    const char *tag = formats[document->source.kind].tag;
    if (tag)
        expect_tag(&w, take(&w, (size_t)take_number(&w, 1)), dcl_text_of(tag));
    else
        take_version_stamp(&w);

    uint64_t mode = take_number(&w, 1);
    w.numbers_binary_strings = mode == 1;
    if ((mode != 1 && mode != 2) || !dcl_lzw_unpack(w.scratch, w.rest, &w.rest))
        give_up(&w, damaged);
    walk(&w, formats[document->source.kind].layout);
    if (w.rest.length > 0)
        give_up(&w, damaged);
}
