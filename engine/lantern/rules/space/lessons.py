"""The rules, a sentence or two at a time, for a player who has not read them."""

from lantern.i18n import N_
from lantern.machine.views import Lesson

LESSONS = {
    "stats": Lesson(
        N_("Stats"),
        N_(
            "STEM is for sums, machines and science; Presence is for being liked, believed or obeyed; Athletics is for "
            "anything done with the body; Culture is for other people's ways; Extra is for luck, and stranger things."
        ),
    ),
    "pools": Lesson(
        N_("Rolling"),
        N_(
            "Roll a die for each point in the stat, and one for each specialization that applies. "
            "Every 4, 5 or 6 is a success, and every 1 takes a success away."
        ),
    ),
    "checks": Lesson(N_("Checks"), N_("An easy check takes 1 success, a moderate one 2 and a hard one 3.")),
    "contests": Lesson(N_("Contests"), N_("Both sides roll, and more successes wins. A tie is rolled again.")),
    "study": Lesson(
        N_("Study Up"),
        N_(
            "Once in the game, each character can study up on a subject, for one more die on their next roll about it. "
            "Do it at a story menu, where a roll's subject is shown beside its odds."
        ),
    ),
    "quirks": Lesson(
        N_("Quirks"),
        N_("A quirk never adds dice. It lets you use a different stat, or know something that others cannot."),
    ),
    "seers": Lesson(N_("Precognition"), N_("It answers one question in each scene, truthfully, with a yes or a no.")),
    "attacks": Lesson(
        N_("Attacking"),
        N_(
            "Any stat that fits can wound. The foe defends with the same stat, so look for their weak one. "
            "A failed attack costs only the turn."
        ),
    ),
    "defence": Lesson(
        N_("Defending"), N_("You meet an attack with your best stat that fits. If you lose, you take a wound.")
    ),
    "wounds": Lesson(
        N_("Wounds"),
        N_("Each wound takes a die from defence rolls, and no others. Three put a character out of the fight."),
    ),
    "healing": Lesson(
        N_("Healing"),
        N_(
            "At a story menu, or as a turn in a fight, anyone can try to heal a wound with STEM or Presence. "
            "It takes as many successes as the patient has wounds."
        ),
    ),
    "making": Lesson(
        N_("Making a character"),
        N_(
            "A stat is how many dice you roll: one is 3, one is 1 and the rest are 2. "
            "A specialization adds a die whenever its subject comes up."
        ),
    ),
}
