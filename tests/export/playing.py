"""Plays a page beside the native engine."""

import random

import lantern
from tests.ui.web.tabs import texts

MOST_INPUTS = 600
_OF_A_SAVED_GAME = ("crew_name",)


def answer_to(reply, chance):
    prompt = reply["prompt"]
    if prompt["kind"] == "text":
        return {"text": chance.choice(["Pat", "Zoë <b>", "灯"])}
    if prompt["kind"] == "dice":
        return {"dice": [chance.randint(1, prompt["sides"]) for _ in range(prompt["count"])]}
    advice = reply["screen"]["question"].get("advice")
    enabled = [option["id"] for option in prompt["options"] if option["enabled"]]
    return {"choose": advice if advice and chance.random() < 0.8 else chance.choice(enabled)}


def route_to(adventure, wanted):
    """A seed, and the answers that bring its game to a reply that is wanted."""
    for seed in range(200):
        game, chance, answers = lantern.play(adventure, seed=seed, screen=True), random.Random(seed), []
        while not wanted(game.reply) and game.reply["prompt"]["kind"] not in ("end", "stuck") and len(answers) < 150:
            answers.append(answer_to(game.reply, chance))
            game.send(answers[-1])
        if wanted(game.reply):
            return seed, answers
    raise AssertionError("no game comes to that")


def play_beside_the_engine(page, address, adventure, seed, most=MOST_INPUTS):
    """Clicks through a game. Each reply must be the native engine's, and be what is on the screen."""
    page.open(address)
    page.listen()
    page.run("location.hash = arguments[0]", f"seed={seed}")
    page.until(lambda: page.settle() != "title")
    game, chance = lantern.play(adventure, seed=seed, screen=True), random.Random(seed)
    for _ in range(most):
        (view,) = page.views()
        reply, prompt = game.reply, game.reply["prompt"]
        assert {key: value for key, value in view["reply"].items() if key not in _OF_A_SAVED_GAME} == reply
        shown = page.run(_SHOWN)
        story = [it for it in reply["screen"]["paragraphs"] if it["kind"] == "story"]
        assert (shown["prompt"], shown["story"]) == (prompt["kind"], texts(story))
        assert shown["options"] == [[option["id"], option["enabled"]] for option in prompt.get("options", ())]
        assert shown["ending"] == prompt.get("ending")
        if prompt["kind"] in ("end", "stuck"):
            break
        page.answer(message := answer_to(reply, chance))
        game.send(message)
    return game.reply["prompt"]["kind"]


_SHOWN = """
const all = (selector) => [...document.querySelectorAll(selector)];
const { prompt, ending } = document.querySelector("main").dataset;
return {
  prompt,
  ending: ending ?? null,
  story: all(".fresh .story").map((it) => it.textContent),
  options: all("button[data-option]").map((it) => [it.dataset.option, !it.disabled]),
};
"""
