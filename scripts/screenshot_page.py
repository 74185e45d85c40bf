"""Plays The Cold Lantern's exported page in Chromium, and puts two of its screens side by side as docs/page.webp."""

import sys
import tempfile
from base64 import b64decode
from collections.abc import Callable
from pathlib import Path
from typing import Any

import lantern
from lantern.cli import main

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.export.browsers import PHONE, Page, chromium  # noqa: E402
from tests.export.playing import route_to  # noqa: E402

Reply = dict[str, Any]

WIDE, SCALE = (1360, 844), 1.25
SIDE_BY_SIDE = """<body style="margin: 0; display: flex; gap: 24px; padding: 24px; background: #3a3640">
<style>img {{ height: 844px; border-radius: 14px; box-shadow: 0 6px 24px #0007 }}</style>
<img src="data:image/png;base64,{}"><img src="data:image/png;base64,{}">"""


def kinds(reply: Reply) -> list[str]:
    return ["roll" if "roll" in paragraph else paragraph["kind"] for paragraph in reply["screen"]["paragraphs"]]


def is_lively_fight(reply: Reply) -> bool:
    rows = reply["screen"].get("board", {}).get("rows", ())
    has_good_odds = any(entry.get("share", 0) > 0.5 for entry in reply["screen"].get("question", {}).get("entries", ()))
    return (
        len(rows) > 4
        and kinds(reply).count("roll") == 1
        and "story" in kinds(reply)
        and len(kinds(reply)) < 6
        and has_good_odds
    )


def is_short_scene_with_odds(reply: Reply) -> bool:
    entries = reply["screen"].get("question", {}).get("entries", ())
    length = sum(len(span["text"]) for paragraph in reply["screen"]["paragraphs"] for span in paragraph["spans"])
    has_odds = any("leads_to" in entry and "percentage" in entry for entry in entries)
    return has_odds and len(entries) <= 3 and {"story", "roll"} <= {*kinds(reply)} and length < 560


def shot(page: Page, path: Path, wanted: Callable[[Reply], bool], size: tuple[int, int], scheme: str) -> str:
    seed, answers = route_to(lantern.load("cold_lantern"), wanted)
    page.emulate(size, scheme, scale=SCALE)
    page.open(path, f"#seed={seed}")
    for answer in answers:
        page.answer(answer)
    page.cdp("Input.dispatchMouseEvent", type="mouseMoved", x=0, y=0)
    return page.driver.get_screenshot_as_base64()


with tempfile.TemporaryDirectory() as folder, chromium() as browser:
    main(["export", "cold_lantern", "--output", str(exported := Path(folder, "page.html"))])
    shots = (
        shot(browser, exported, is_lively_fight, WIDE, "dark"),
        shot(browser, exported, is_short_scene_with_odds, PHONE, "light"),
    )
    Path(folder, "both.html").write_text(SIDE_BY_SIDE.format(*shots))
    browser.emulate((WIDE[0] + PHONE[0] + 72, PHONE[1] + 48), scale=SCALE)
    browser.driver.get(Path(folder, "both.html").as_uri())
    (ROOT / "docs/page.webp").write_bytes(
        b64decode(browser.cdp("Page.captureScreenshot", format="webp", quality=85)["data"])
    )
