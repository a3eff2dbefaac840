"""Which encoding some bytes are in.

"ANSI" on a Chinese Windows is GB18030, which takes in GBK. Nearly any bytes can be read that way, and often one short
name is all there is to go by. That is too little for a statistical detector, so the words themselves are looked at.
"""

import codecs
import re
import unicodedata
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

CHINESE = "gb18030"

# UTF-32 comes first because its little-endian mark begins like UTF-16's.
UTF32_MARKS = (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)
UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)

_ENOUGH_WORDS = 500
_LONGEST_WORD = 64
# The patterns are compiled on first use, which most starts of the game never reach.
_WORD = r"[^\x00-/:-@\[-`{-\x7f]+"  # all but ASCII's spaces and signs
_EMPTY_PLANES = "\U00040000"  # from here on Unicode has no letters
_FIRST_SMALL_LETTER = 0xDC  # in the Greek "ANSI", and near enough in the Cyrillic
_ASCII_LETTER = "[A-Za-z]"

# Of the characters that take two bytes in UTF-8, those that today's languages are written with.
_LATIN = "À-ÖØ-öø-ıĶķĹ-ľŁ-ňŊ-žƏəƠơƯưǍ-ǜȘ-ț"
_GREEK = "ΆΈ-ΊΌΎΏΑ-ΡΣ-ία-ώ"
_ALPHABETS = (_LATIN, _GREEK, "Ѐ-џҐ-ғҖ-қҢңҮ-ҳҺһӘәӨө", "Ա-Ֆա-և", "א-ת", "ء-غف-يپچژکگںھہیے")
_SIGNS = "\xa0-¿×÷"
_IN_ONE_ALPHABET = "|".join(f"[{letters}]+" for letters in _ALPHABETS)
_IN_LATIN = f"[0-9A-Za-z{_LATIN}]+"
# Beside ASCII there may also be signs, loose accents, and the look-alikes that people decorate a name with.
_DECORATED = f"[0-9A-Za-z{_LATIN}{_GREEK}Ѐ-џ{_SIGNS}ʻʼ\u0300-\u0328]+"
_ONLY_SIGNS = f"[{_SIGNS}]*"
_FAMILIAR_LETTER = f"[{_LATIN}{_GREEK}Ѐ-џ]"
_NICKNAME = "小[A-Z]"
_AROUND_A_WORD = "\xa0¡¿«»"
_VOWEL = "(?i)[aeiouyıαεηιουωаеиоуъыэюяієաեէըիոօא-ے]"
# How a Chinese name begins: the surnames whose GBK bytes are also a character in UTF-8, and the familiar 小.
_NAME_STARTS = frozenset(
    "隆楼娄芦卢鲁路鹿禄陆茅毛冒梅莫墨牟母木慕牛钮农欧皮平钱强权全冉桑沙山盛师施石时史水帅司檀谈谭童涂"
    "危韦魏尉席小肖谢薛尧姚冶叶印应雍元袁原苑詹展占湛战支郑祝庄卓佟邰邸郜鄢"
)


def encoding_of(data: bytes) -> str | None:
    """None if the bytes are in none that can be told, such as a Western "ANSI".

    >>> [encoding_of(data) for data in ("陆平".encode("gbk"), "Иван".encode(), "Renée".encode("cp1252"))]
    ['gb18030', 'utf-8', None]
    """
    if data.isascii() and b"\0" not in data:
        return "utf-8"
    if data.startswith(UTF32_MARKS):
        return "utf-32"
    if data.startswith(UTF16_MARKS):
        return "utf-16"
    # UTF-16 without a mark: every ASCII character has a zero byte, always on the same side.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > 2 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    if data.startswith(codecs.BOM_UTF8):
        return "utf-8"
    utf8, chinese = _decoded(data, "utf-8"), _decoded(data, CHINESE)
    if utf8 is not None:
        return CHINESE if chinese is not None and _is_misread(utf8) else "utf-8"
    return CHINESE if chinese is not None and _is_chinese(chinese) and not _is_damaged_utf8(data) else None


def _decoded(data: bytes, encoding: str) -> str | None:
    with suppress(UnicodeDecodeError):
        return data.decode(encoding)
    return None


class _Word(NamedTuple):
    text: str
    quoted: bool  # it is all of a JSON string


def _words(text: str) -> list[_Word]:
    """The first of those that are not plain ASCII."""
    found = islice((word for word in re.finditer(_WORD, text) if not word[0].isascii()), _ENOUGH_WORDS)
    return [
        _Word(word[0][:_LONGEST_WORD], text.endswith('"', 0, word.start()) and text.startswith('"', word.end()))
        for word in found
    ]


def _is_common(text: str) -> bool:
    """Whether it keeps to GB2312, the everyday part of GB18030."""
    return len(text.encode("gb2312", errors="ignore")) == len(text.encode(CHINESE))


def _has_word_case(word: str) -> bool:
    return word[1:] == word[1:].lower() or word == word.upper()


# Bytes that are valid both ways stay UTF-8, unless that gives nonsense and GBK does not.


def _is_misread(text: str) -> bool:
    words = _words(text)
    return not any(_is_surely_utf8(word.text) for word in words) and any(map(_is_rather_chinese, words))


def _is_surely_utf8(word: str) -> bool:
    """What GBK would hardly ever give by chance: a longer sequence, an accent in a word, four sequences in a row."""
    if any("\u0800" <= char < _EMPTY_PLANES for char in word):
        return True
    if len(re.findall(_ASCII_LETTER, word)) > 1:
        return re.fullmatch(_IN_LATIN, word) is not None
    return len(word.encode()) - len(word) > 3


def _is_rather_chinese(word: _Word) -> bool:
    chinese = _decoded(word.text.encode(), CHINESE)
    if not chinese:
        return False
    letters = word.text.strip(_AROUND_A_WORD)
    if any(map(str.isascii, letters)):
        makes_sense = re.fullmatch(_DECORATED, letters) or _could_be_a_name(letters.strip("0123456789"))
        return re.fullmatch(_NICKNAME, chinese) is not None or (_is_common(chinese) and not makes_sense)
    if chinese[0] in _NAME_STARTS and len(chinese) > 1:
        return not _could_be_a_name(letters)
    if chinese in _NAME_STARTS and word.quoted:
        return not re.fullmatch(_FAMILIAR_LETTER, letters)
    return _is_common(chinese) and not (re.fullmatch(_IN_ONE_ALPHABET, letters) or re.fullmatch(_ONLY_SIGNS, letters))


def _could_be_a_name(word: str) -> bool:
    """Or initials, or a short word."""
    can_be_said = re.search(_VOWEL, unicodedata.normalize("NFD", word)) or word.isupper()
    return bool(re.fullmatch(_IN_ONE_ALPHABET, word) and _has_word_case(word) and can_be_said and len(set(word)) > 1)


# Bytes that are not UTF-8 are Chinese only if some word in them cannot well be anything else.


def _is_chinese(text: str) -> bool:
    return any(_is_chinese_word(word.text, alone=word.quoted or word.text == text.strip()) for word in _words(text))


def _is_chinese_word(word: str, *, alone: bool) -> bool:
    if any(unicodedata.category(char) in ("Co", "Cn") for char in word) or _is_european(word.encode(CHINESE)):
        return False
    if any(min(code) >= 0x80 or len(code) == 4 for code in (char.encode(CHINESE) for char in word)):
        return True
    # Each of its characters is also a Western sign with a letter after it, as 珺 is ¬B. Only a whole name will do.
    return alone and not any(map(str.isascii, word))


def _is_european(data: bytes) -> bool:
    """Whether it is a word in the "ANSI" of a European Windows."""
    plain = len(re.findall(b"[A-Za-z]", data))
    if not plain:  # Cyrillic or Greek; a shorter word would too often be a Chinese name as well
        return len(data) >= 8 and min(data[1:]) >= _FIRST_SMALL_LETTER
    if len(data) - plain > 2 * plain or re.fullmatch(b"[\xb0-\xd7][\xa1-\xfe][A-Z]", data):  # as in 周A
        return False
    # The Central European page has letters where the Western has signs, so it fits more Chinese by chance.
    for page in ("cp1252", "cp1250") if plain > 1 else ("cp1252",):
        parts = re.split("[’´–—\xa0]", (_decoded(data, page) or "").lstrip("“‘„«¡¿").rstrip("”’»…"))
        if all(part.isalpha() and _has_word_case(part) for part in parts):
            return True
    return False


def _is_damaged_utf8(data: bytes) -> bool:
    """UTF-8 with a stray byte in it would turn into other Chinese characters."""
    return re.search("[一-龥]{2}", data.decode(errors="replace")) is not None
