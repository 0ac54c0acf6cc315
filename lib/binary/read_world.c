#include "binary/read_world.h"

static void skip_numbers(dcl_stream *stream, size_t count)
{
    dcl_stream_bytes(stream, count * 4);
}

static void skip_names(dcl_stream *stream)
{
    dcl_stream_skip_strings(stream, dcl_stream_count(stream));
}

static void skip_pictures(dcl_stream *stream, size_t count)
{
    while (count-- > 0) {
        skip_numbers(stream, 1);
        dcl_stream_string(stream); /* its file */
        dcl_stream_bytes(stream, 38);
    }
}

static void skip_special_abilities(dcl_stream *stream)
{
    for (uint32_t left = dcl_stream_count(stream); left > 0; left--)
        dcl_stream_skip_strings(stream, 2);
}

static void skip_attributes(dcl_stream *stream, const char *marker)
{
    dcl_stream_expect(stream, marker);
    for (uint32_t left = dcl_stream_unsigned(stream, 2); left > 0; left--) {
        dcl_stream_string(stream);
        dcl_stream_bytes(stream, 1);
        dcl_stream_string(stream);
    }
}

static dcl_world_record read_item(dcl_stream *stream)
{
    dcl_stream_string(stream); /* its spell */
    dcl_world_record item = {.name = dcl_stream_string(stream)};
    dcl_stream_skip_strings(stream, 4); /* its id name and sounds */
    skip_pictures(stream, 2);
    dcl_stream_string(stream); /* its ammo type */
    skip_numbers(stream, 5);
    int32_t bundle_quantity = dcl_stream_signed(stream, 4);
    skip_numbers(stream, 15);
    skip_names(stream); /* of baseclasses */
    skip_numbers(stream, 3);
    dcl_stream_skip_strings(stream, 2);
    skip_numbers(stream, 2);
    skip_pictures(stream, 1);
    bool can_join = dcl_stream_signed(stream, 4) != 0;
    item.is_bundle = can_join && bundle_quantity > 1;
    skip_numbers(stream, 1);
    skip_special_abilities(stream);
    skip_attributes(stream, "ITEM_DATA_ATTRIBUTES");
    return item;
}

static void skip_effect(dcl_stream *stream)
{
    dcl_stream_string(stream);
    skip_numbers(stream, 3);
    dcl_stream_string(stream);
    skip_numbers(stream, 2);
    dcl_stream_skip_strings(stream, 9);
    skip_numbers(stream, 2);
    dcl_stream_dice(stream);
}

static dcl_world_record read_spell(dcl_stream *stream)
{
    dcl_world_record spell = {.name = dcl_stream_string(stream)};
    dcl_stream_skip_strings(stream, 2); /* the second is its school */
    skip_names(stream);                 /* of baseclasses */
    skip_numbers(stream, 19);
    for (size_t i = 0; i < 6; i++)
        dcl_stream_dice(stream);
    for (uint32_t left = dcl_stream_count(stream); left > 0; left--)
        skip_effect(stream);
    skip_pictures(stream, 5);
    dcl_stream_skip_strings(stream, 19);
    dcl_stream_dice(stream);
    skip_special_abilities(stream);
    skip_attributes(stream, "SPELL_DATA_ATTRIBUTES");
    return spell;
}

static void skip_attack(dcl_stream *stream)
{
    skip_numbers(stream, 3);
    dcl_stream_skip_strings(stream, 2); /* its message and its spell */
    skip_numbers(stream, 2);
}

static void skip_belongings(dcl_stream *stream)
{
    for (uint32_t left = dcl_stream_count(stream); left > 0; left--)
        dcl_stream_carried_item(stream);
    dcl_stream_bytes(stream, DCL_READIED_ITEMS_SIZE);
    skip_numbers(stream, 10);
    for (size_t list = 0; list < 2; list++)
        for (uint32_t left = dcl_stream_count(stream); left > 0; left--)
            skip_numbers(stream, 2);
}

static dcl_world_record read_monster(dcl_stream *stream)
{
    dcl_world_record monster = {.name = dcl_stream_string(stream)};
    skip_pictures(stream, 1);
    dcl_stream_skip_strings(stream, 4); /* its sounds */
    skip_numbers(stream, 7);
    for (uint32_t left = dcl_stream_count(stream); left > 0; left--)
        skip_attack(stream);
    skip_numbers(stream, 2);
    dcl_stream_string(stream); /* its class */
    skip_numbers(stream, 6);
    dcl_stream_string(stream);
    skip_special_abilities(stream);
    skip_attributes(stream, "MONSTER_DATA_ATTRIBUTES");
    skip_belongings(stream);
    return monster;
}

dcl_world_record dcl_read_world_record(dcl_stream *stream, dcl_kind kind)
{
    skip_numbers(stream, 1); /* an obsolete key */
    dcl_world_record record = kind == DCL_KIND_ITEM    ? read_item(stream)
                              : kind == DCL_KIND_SPELL ? read_spell(stream)
                                                       : read_monster(stream);
    record.name = dcl_without_star(record.name);
    return record;
}
