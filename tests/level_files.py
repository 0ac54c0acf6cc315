"""Writes small levels and game.dat files. Each part is a list of bytes and of strings."""

import struct

STAMP = bytes.fromhex("bffadebcfadebcfa")
CODE_RESET, CODE_END = 8190, 8191
HAS_ITEM, LACKS_ITEM, HAS_CLASS, LACKS_CLASS, BY_SCRIPT = 1, 2, 16, 17, 27


def number(value):
    return struct.pack("<i", value)


def counted(entries):
    return [number(len(entries)), *entries]


def attributes(marker, keys=()):
    return [marker, struct.pack("<H", len(keys)), [[key, bytes(1), ""] for key in keys]]


def items(names):
    return [counted([[bytes(4), name, bytes(21)] for name in names]), bytes(48)]


PICTURE = [bytes(4), "", bytes(38)]
MUSIC = bytes(20)
MONEY = bytes(48)


def event(sort, body, at, square=(9, 1), trigger=0, item="", class_="", script="*", abilities=(),
          picture=PICTURE):
    return [number(sort), bytes(16), number(trigger), item, bytes(12), "", class_, "",
            attributes("EVENTCONT_ATTR", abilities), script, bytes(12), "", bytes(8), picture,
            picture, bytes(4), number(at), *map(number, square), bytes(8), "", "", "",
            attributes("EVENT_DATA_ATTR"), body]


def camp(at, **how):
    return event(2, bytes(4), at, **how)


def shop(at, *names, **how):
    return event(21, [bytes(32), items(names)], at, **how)


def add_npc(at, name, **how):
    return event(1, [bytes(4), name, bytes(8)], at, **how)


def combat(at, *monsters, **how):
    foes = [[bytes(4), number(3), name, "", bytes(24), MONEY, items([])] for name in monsters]
    return event(4, ["", "", "", bytes(48), MUSIC, counted(foes)], at, **how)


def logic_block(at, input_a="", action="", **how):
    return event(39, [bytes(8), input_a, "", "", "", "", action, "", bytes(7),
                      bytes([13, 0, 0, 0, 0, 11, 0]), bytes(12), ""], at, **how)


def npc(name, class_="", abilities=()):
    """Each ability is a name and a value."""
    return [bytes(9), "", bytes(4), class_, bytes(12), "", bytes(4), name, name, bytes(124),
            "BS0", bytes(4), "SA0", bytes(4), "SA0", bytes(16), MONEY, bytes(4), PICTURE,
            bytes(17), "", bytes(4), "", bytes(24), PICTURE, items([]),
            counted([list(pair) for pair in abilities]), attributes("CHARACTER_ATTRIBUTES")]


def join(part, spell):
    if isinstance(part, list):
        return b"".join(join(one, spell) for one in part)
    return spell(part.encode("cp1252")) if isinstance(part, str) else part


def plain(text):
    return (bytes([len(text)]) if len(text) < 255 else struct.pack("<BH", 255, len(text))) + text


def level(*events, version=5.29):
    step_event = [bytes(12), "", attributes("STEPEVENT_ATTR")]
    return STAMP + struct.pack("<d", version) + join(
        [bytes(6), counted(events), bytes(4), "", attributes("LEVEL_ATTRIBUTES"),
         join(step_event, plain) * 255, bytes(12)], plain)


def game_payload(levels, npcs=(), events=()):
    numbers = {}

    def numbered(text):
        if text in numbers:
            return number(numbers[text])
        numbers[text] = len(numbers) + 1
        return number(0) + number(len(text)) + text

    entries = [[number(level - 1), bytes(14), "", bytes(64), "", "", MUSIC, bytes(8),
                attributes("LEVEL_STATS_ATTRIBUTES")] for level in levels]
    return join([bytes(8), "", bytes(79), "", bytes(60), "", "", bytes(24),
                 attributes("GLOBAL_STATS_ATTRIBUTES"), [[bytes(4), ""]] * 11, PICTURE, [""] * 5,
                 bytes(24), counted(npcs), bytes(4), counted(entries), bytes(273),
                 [["", bytes(20)]] * 5, bytes(4), counted(events), bytes(12)], numbered)


def game(levels=(1,), npcs=(), events=()):
    """Each byte gets a code of its own, so the dictionary only has to be kept from filling."""
    payload = game_payload(levels, npcs, events)
    codes = []
    for start in range(0, len(payload), 4000):
        codes += [*payload[start:start + 4000], CODE_RESET]
    codes[-1] = CODE_END
    blocks = (codes[start:start + 32] for start in range(0, len(codes), 32))
    return STAMP + struct.pack("<d", 5.29) + b"\2" + b"".join(
        sum(code << 13 * i for i, code in enumerate(block)).to_bytes(52, "little")
        for block in blocks)
