"""A phone that asks for the pseudo-language gets no English, though its host speaks it."""

import re
from functools import partial

import pytest

from tests.needs import need
from tests.words.pseudo import TAG
from tests.words.reader import is_english
from tools.phones import screens
from tools.phones.browser import Laptop, Phone, chromium
from tools.phones.host import Computer

NAMES = r"\b(Ada|Bo|Cy|Dee|Eli|Kit|Lee|Sam|Maximiliana Featherstone)\b"
TEXTS = """() => {
    const texts = [document.title], walk = document.createTreeWalker(document.body);
    for (let node; (node = walk.nextNode()); ) {
        if (node.nodeType === Node.TEXT_NODE && !node.parentElement.closest("noscript, style"))
            texts.push(node.data);
        for (const name of ["aria-label", "aria-description", "alt", "title", "placeholder"])
            texts.push(node.getAttribute?.(name) ?? "");
    }
    return texts;
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium(need("chromium")) as browser:
        yield browser


@pytest.mark.parametrize("tour", ["joining", "america", "dodge", "laptop_america", "laptop_dodge"])
def test_screens(tour, browser, pseudo_folder, monkeypatch):
    host = partial(Computer, module="tests.words.pseudo_host", PSEUDO_FOLDER=str(pseudo_folder))
    monkeypatch.setattr(screens, "Computer", host)
    monkeypatch.setattr(screens, "Phone", partial(Phone, locale=TAG))
    monkeypatch.setattr(screens, "Laptop", partial(Laptop, locale=TAG))
    texts = set()
    screens.TOURS[tour](browser, lambda phone, _: texts.update(phone.page.evaluate(TEXTS)))
    assert len(texts) > 20
    assert [text for text in sorted(texts) if is_english(re.sub(NAMES, "", text))] == []
