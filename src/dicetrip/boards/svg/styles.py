"""The little of CSS that tells whether a shape is seen, and in which color."""

import re
from collections import defaultdict
from typing import NamedTuple
from xml.etree.ElementTree import Element

PROPERTIES = ("display", "visibility", "opacity", "fill", "fill-opacity", "fill-rule")
MOST_CHARACTERS = 500_000
MOST_CLASSES = MOST_RULES_PER_NAME = 8

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_SIMPLE = re.compile(r"(?:[.#]?[\w-]++){1,4}")
_PART = re.compile(r"[.#]?[\w-]+")


class _Rule(NamedTuple):
    rank: tuple[int, int, int]
    needs: frozenset[str]
    declared: dict[str, str]


class StyleSheet:
    """Knows selectors of a tag, classes and an id, such as `path.land`, and skips others."""

    def __init__(self, root: Element) -> None:
        self._rules: dict[str, list[_Rule]] = defaultdict(list)
        text = "".join(style.text or "" for style in root.iter("style"))[:MOST_CHARACTERS]
        for order, block in enumerate(_COMMENT.sub("", text).split("}")):
            selectors, _, body = block.partition("{")
            if not (declared := _declarations(body)):
                continue
            for selector in map(str.strip, selectors.split(",")):
                if _SIMPLE.fullmatch(selector):
                    parts = _PART.findall(selector)
                    rank = (selector.count("#"), selector.count("."), order)
                    self._rules[parts[-1]].append(_Rule(rank, frozenset(parts), declared))

    def style_of(self, element: Element) -> dict[str, str]:
        """What is set on the element itself."""
        given = element.attrib
        style = {key: given[key].strip().lower() for key in PROPERTIES if key in given}
        if self._rules:
            names = {element.tag, f"#{given.get('id')}"}
            names.update(f".{name}" for name in given.get("class", "")[:200].split()[:MOST_CLASSES])
            rules = [r for name in names for r in self._rules.get(name, [])[-MOST_RULES_PER_NAME:]]
            for rule in sorted(rules, key=lambda rule: rule.rank):
                if rule.needs <= names:
                    style |= rule.declared
        return style | _declarations(given.get("style", ""))


def _declarations(text: str) -> dict[str, str]:
    pairs = (part.partition(":") for part in text.lower().split(";"))
    return {
        key.strip(): value.partition("!")[0].strip()
        for key, _, value in pairs
        if key.strip() in PROPERTIES
    }
