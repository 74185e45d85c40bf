"""Small questions that any screen can ask."""

from lantern.ui.front_end import Action, Controls, FrontEnd, Invocation, Menu, QuitError, back_command, quit_command
from lantern.ui.words.prompts import Entry


def pick(front: FrontEnd, menu: Menu) -> str | None:
    """Asks something that the player can back out of, which gives None."""
    reply = front.choose(menu, Controls((back_command(), quit_command())))
    if isinstance(reply, Invocation) and reply.command == Action.QUIT:
        raise QuitError
    return None if isinstance(reply, Invocation) else reply


def confirm(front: FrontEnd, question: str, yes: str, no: str) -> bool:
    return (
        front.choose(Menu(question, (Entry("no", no), Entry("yes", yes)), "no"), Controls((back_command(),))) == "yes"
    )
