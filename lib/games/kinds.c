/* The kinds of file, and the way in to their readers. */
#include "reading.h"

#define DOS "cp437"

typedef struct {
    game_kind kind; /* first, so that a kind leads back to its row */
    void (*read)(game_reading *reading);
} kind_row;

static const kind_row rows[] = {
    {{"rok-player", "PLAYER.DAT", DOS, true}, rok_read_players},
    {{"rok-monster", "ROKMON.DAT", DOS, true}, rok_read_monsters},
    {{"rok-trainer", "TRAINER.DAT", DOS, true}, rok_read_trainers},
    {{"rok-ego", "EGOS.DAT", DOS, true}, rok_read_egos},
    {{"rok-info", "ROKINFO.#", DOS, false}, rok_read_drop_file},
    {{"nethack-monster", "monst.c", NULL, false}, nethack_read_monsters},
    {{"unforgiven-roll", "UROLL.TXT", DOS, false}, unforgiven_read_roll},
};

const game_kind *game_kind_at(size_t index)
{
    return index < DCL_COUNT(rows) ? &rows[index].kind : NULL;
}

const game_kind *game_kind_named(const char *id)
{
    for (size_t i = 0; i < DCL_COUNT(rows); i++)
        if (dcl_text_is_word(dcl_text_of(id), rows[i].kind.id))
            return &rows[i].kind;
    return NULL;
}

static bool is_named_like(const char *name, const char *pattern)
{
    dcl_text fixed = {pattern, strcspn(pattern, "#")};
    if (!dcl_text_starts_any_case(dcl_text_of(name), fixed))
        return false;
    const char *rest = name + fixed.length;
    return pattern[fixed.length] ? *rest && !rest[strspn(rest, "0123456789")] : !*rest;
}

const game_kind *game_kind_of_file(const char *name)
{
    for (size_t i = 0; i < DCL_COUNT(rows); i++)
        if (is_named_like(name, rows[i].kind.file_name))
            return &rows[i].kind;
    return NULL;
}

static dcl_status run_reader(dcl_heap *heap, const kind_row *row, const char *path,
                             game_reading *reading)
{
    DCL_ENTER(heap);
    reading->arena = dcl_arena_new(heap);
    reading->scratch = dcl_arena_new(heap);
    if (!row->kind.is_binary) {
        /* DOS editors put a Ctrl-Z after the text. */
        while (dcl_text_at(reading->content, reading->content.length - 1) == '\x1A')
            reading->content.length--;
        dcl_source source = {
            .size = sizeof source, .name = path, .content = reading->content, .borrowed = true};
        reading->document = dcl_document_new(heap, &source, false);
    }
    row->read(reading);
    return dcl_heap_leave(heap);
}

game_outcome game_read(const game_kind *kind, const char *path, dcl_text content,
                       const game_listener *listener)
{
    if (content.length > DCL_MAX_FILE_SIZE)
        return (game_outcome){DCL_OVER_LIMIT, .failure = "it is larger than the file size limit"};
    dcl_heap heap = {.allocator = dcl_allocator_or_default(NULL)};
    game_outcome outcome = {0};
    game_reading reading = {.content = content.length ? content : DCL_TEXT(""),
                            .listener = listener,
                            .outcome = &outcome};
    outcome.status = run_reader(&heap, (const kind_row *)kind, path, &reading);
    snprintf(outcome.failure, sizeof outcome.failure, "%.*s", (int)sizeof outcome.failure - 1,
             heap.message);
    return outcome;
}
