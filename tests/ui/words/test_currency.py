import io

import pytest

from lantern.cli import main
from tests.kit import adventure, codes, whole

SHOP = """
crew: {kit: {name: Kit, credits: 1300}}
scenes: {shop: {choices: {buy: {label: Buy, credits: -100, end: out}}}}
endings: {out: {title: Out}}
"""


@pytest.mark.parametrize(
    ("line", "form"),
    [("", "Cr%s"), ("currency: gold", "%s gold"), ("currency: £", "£%s"), ("currency: '{0} bits'", "%s {0} bits")],
)
def test_money_is_called_what_the_adventure_calls_it(line, form, tmp_path, monkeypatch, capsys):
    story = tmp_path / "shop.yaml"
    story.write_text(whole(SHOP + line), encoding="utf-8")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"1\n")))
    assert main(["play", str(story), "--plain", "--saves", str(tmp_path)]) == 0
    shown = capsys.readouterr().out
    assert f"Paid {form % '100'}. You have {form % '1,200'}." in shown
    assert f"Money: {form % '1,200'}" in shown


def test_a_currency_may_have_a_singular():
    money = adventure(SHOP + "currency: [penny, pence]").money
    assert [money.format(amount) for amount in (0, 1, 1001)] == ["0 pence", "1 penny", "1,001 pence"]
    assert codes(SHOP + "currency: [penny, pence, pennies]") == ["wrong-type"]


def test_a_price_is_beside_its_label_and_a_variable_in_credits_is_shown_as_money(tmp_path, monkeypatch, capsys):
    story = tmp_path / "loan.yaml"
    debt = "vars: {debt: {start: 24000, max: 99000, unit: credits, show: bar}}"
    gamble = "cost: 100, roll: {dice: D6, at_least: 7, failure: {add: {debt: 1200}}}"
    story.write_text(whole(SHOP.replace("credits: -100", gamble) + debt), encoding="utf-8")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"1\n")))
    assert main(["play", str(story), "--plain", "--saves", str(tmp_path)]) == 0
    shown = capsys.readouterr().out
    assert "1. Buy (costs Cr100; " in shown
    assert "If it fails: Debt +Cr1,200." in shown
    assert "Debt: up Cr1,200, to Cr25,200." in shown
