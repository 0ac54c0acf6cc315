"""Writes .dat files that hold what no import gives."""

import struct

CODE_RESET, CODE_END = 8190, 8191


def number(value):
    return struct.pack("<i", value)


def string(text):
    """Always in full, never as a repeat of an earlier one."""
    return number(0) + number(len(text)) + text.encode("cp1252")


def counted(*entries):
    return number(len(entries)) + b"".join(entries)


def dice(expression):
    return string("DP2") + string(expression) + string("*")


def dat_file(tag, *records):
    """Each byte gets a code of its own, so the dictionary only has to be kept from filling."""
    payload = counted(*records)
    codes = []
    for start in range(0, len(payload), 4000):
        codes += [*payload[start:start + 4000], CODE_RESET]
    codes[-1] = CODE_END
    packed = sum(code << 13 * i for i, code in enumerate(codes))
    blocks = -(-len(codes) // 32)
    return bytes([len(tag)]) + tag.encode() + b"\2" + packed.to_bytes(blocks * 52, "little")


def class_record(name, *baseclasses, bonus_abilities=(), hit_dice=""):
    bonuses = (string(baseclasses[0]) + string(ability) + bytes(25) for ability in bonus_abilities)
    return (string("CL5") + number(-1) + string(name) + counted(*map(string, baseclasses))
            + counted() + counted(*bonuses) + dice("*") + counted() + bytes(48) + string(hit_dice))


def race_record(name, allowed_classes):
    """With None for its classes, the race lacks even an empty list."""
    attributes = [] if allowed_classes is None else [
        string("AllowedClass") + b"\0" + string("".join(f"{len(c)}.{c}" for c in allowed_classes))]
    return (number(-1) + string(name) + dice("10") * 4 + counted() + dice("12")
            + b"".join(map(number, (0, 0, 0, 1, 2))) + string("RACE_DATA_ATTRIBUTES")
            + counted(*attributes) + counted() * 6)


def special_ability_record(name, *entries):
    """Each entry is a key, the byte that tells its sort, and a value."""
    return (string(name) + string("SPECIAL_ABILITIES_DB") + struct.pack("<H", len(entries))
            + b"".join(string(key) + bytes([sort]) + string(value) for key, sort, value in entries))
