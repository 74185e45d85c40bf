"""The rules, a sentence or two at a time, for a player who has not read them."""

from lantern.i18n import N_
from lantern.machine.views import Lesson

LESSONS = {
    "rolls": Lesson(
        N_("Rolling"),
        N_(
            "A bandit rolls two dice, plus one for each point in the skill and each piece of gear that helps, and adds "
            "the best two. 9 or more is a clean success, 6 to 8 can succeed at a price, and 5 or less goes wrong."
        ),
    ),
    "rootin": Lesson(N_("Rootin'"), N_("The skill of sneaking about and noticing things.")),
    "tootin": Lesson(N_("Tootin'"), N_("The skill of talking people round.")),
    "shootin": Lesson(N_("Shootin'"), N_("The skill of hitting things from over here.")),
    "bootin": Lesson(N_("Bootin'"), N_("The skill of going over there and hitting them.")),
    "gear": Lesson(
        N_("Gear"),
        N_("Each piece of gear that suits the job adds a die. If the total comes to 2, the gear in use breaks."),
    ),
    "price": Lesson(
        N_("The price"),
        N_("On 6 to 8 you choose: succeed and take a Minor Consequence, or fail with nothing else going wrong."),
    ),
    "consequences": Lesson(
        N_("Consequences"),
        N_(
            "A Minor Consequence is a small new problem, and a Major one is a large one. Some stay with a bandit, "
            "taking points off their totals for a scene, for the heist or for good."
        ),
    ),
    "boons": Lesson(
        N_("Boons"),
        N_(
            "A total of 12 earns a Boon: extra dice, extra damage or a knack that opens new choices. "
            "Some last for a scene and some for good."
        ),
    ),
    "health": Lesson(
        N_("Health"),
        N_("A bandit starts with 10 Health and is captured at 0. The heist is over if the whole crew is captured."),
    ),
    "order": Lesson(
        N_("Turn order"),
        N_(
            "You set the order for the whole fight, enemies included, but the two sides must take turns. "
            "An enemy who is down before their turn comes never gets it."
        ),
    ),
    "attacks": Lesson(
        N_("Attacking"),
        N_(
            "Roll Shootin' or Bootin', whichever is better. An ordinary weapon does 1 Damage on 6 to 8, 3 on 9 to 11 "
            "and 4 on a 12. Anything lower misses and leaves the attacker open."
        ),
    ),
    "enemies": Lesson(
        N_("Enemies"),
        N_(
            "Enemies roll as you do and hit on 6 or more. "
            "They go for anyone Exposed, then for whoever last attacked them."
        ),
    ),
    "exposed": Lesson(N_("Exposed"), N_("Until that bandit's next turn, enemies pick on them and roll an extra die.")),
    "jammed": Lesson(N_("Jammed"), N_("That bandit loses their next turn.")),
    "making": Lesson(
        N_("Draft a bandit"),
        N_(
            "A bandit has two skill points, in one skill or two, and two pieces of gear. Each adds a die to the rolls "
            "that it suits."
        ),
    ),
}
