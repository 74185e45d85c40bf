"""The rules, a sentence or two at a time, for a player who has not read them."""

from lantern.machine.views import Lesson

LESSONS = {
    "rolls": Lesson(
        "Rolling",
        "A bandit rolls two dice, plus one for each point in the skill and each piece of gear that helps, and adds "
        "the best two. 9 or more is a clean success, 6 to 8 can succeed at a price, and 5 or less goes wrong.",
    ),
    "rootin": Lesson("Rootin'", "The skill of sneaking about and noticing things."),
    "tootin": Lesson("Tootin'", "The skill of talking people round."),
    "shootin": Lesson("Shootin'", "The skill of hitting things from over here."),
    "bootin": Lesson("Bootin'", "The skill of going over there and hitting them."),
    "gear": Lesson(
        "Gear",
        "Each piece of gear that suits the job adds a die. If the total comes to 2, the gear in use breaks.",
    ),
    "price": Lesson(
        "The price",
        "On 6 to 8 you choose: succeed and take a Minor Consequence, or fail with nothing else going wrong.",
    ),
    "consequences": Lesson(
        "Consequences",
        "A Minor Consequence is a small new problem, and a Major one is a large one. Some stay with a bandit, "
        "taking points off their totals for a scene, for the heist or for good.",
    ),
    "boons": Lesson(
        "Boons",
        "A total of 12 earns a Boon: extra dice, extra damage or a knack that opens new choices. "
        "Some last for a scene and some for good.",
    ),
    "health": Lesson(
        "Health",
        "A bandit starts with 10 Health and is captured at 0. The heist is over if the whole crew is captured.",
    ),
    "order": Lesson(
        "Turn order",
        "You set the order for the whole fight, enemies included, but the two sides must take turns. "
        "An enemy who is down before their turn comes never gets it.",
    ),
    "attacks": Lesson(
        "Attacking",
        "Roll Shootin' or Bootin', whichever is better. An ordinary weapon does 1 Damage on 6 to 8, 3 on 9 to 11 "
        "and 4 on a 12. Anything lower misses and leaves the attacker open.",
    ),
    "enemies": Lesson(
        "Enemies",
        "Enemies roll as you do and hit on 6 or more. They go for anyone Exposed, then for whoever last attacked them.",
    ),
    "exposed": Lesson("Exposed", "Until that bandit's next turn, enemies pick on them and roll an extra die."),
    "jammed": Lesson("Jammed", "That bandit loses their next turn."),
    "making": Lesson(
        "Draft a bandit",
        "A bandit has two skill points, in one skill or two, and two pieces of gear. Each adds a die to the rolls "
        "that it suits.",
    ),
}
