"""Worksheets and keys, as a printer gets them."""

import io

import pytest
from pypdf import PdfReader

from solver.cli import main


def printed(page, capsys, paper, *arguments):
    assert main(["export", *arguments]) == 0
    page.set_content(capsys.readouterr().out)
    return [each.extract_text() for each in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("form", ["worksheet", "key"])
def test_a_small_variant_takes_one_page(page, capsys, paper, form):
    pages = printed(page, capsys, paper, "123408765", "--format", form, "--variants", "4")
    assert len(pages) == 4
    for letter, text in zip("ABCD", pages, strict=True):
        assert f"variant {letter}" in text


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_every_page_of_a_long_key_names_its_variant_and_seed(page, capsys, paper):
    options = ["--format", "key", "--variants", "2", "--seed", "77", "--algorithm", "dfs"]
    pages = printed(page, capsys, paper, "867254301", *options)
    assert len(pages) > 2
    assert all("variant" in text and "Seed 77" in text for text in pages)
