"""Each rule in a sentence or two, for a player who has not read them."""

from lantern.i18n import N_
from lantern.machine.views import Lesson

LESSONS = {
    "characteristics": Lesson(
        N_("Characteristics"),
        N_("Two dice each, so 7 is ordinary. High scores help you get into a career and get on in it."),
    ),
    "boon": Lesson(N_("Boons"), N_("Fate does you one favour. Some are only for the well born.")),
    "iron_man": Lesson(
        N_("Iron Man"),
        N_("Every term has a throw that can end your career. If you agree to Iron Man, it ends your life."),
    ),
    "enlistment": Lesson(
        N_("Enlistment"),
        N_(
            "Throw two dice to get into the career you want; if you fail, the draft picks one. "
            "The risk beside each is the chance that any one term ends it."
        ),
    ),
    "draft": Lesson(N_("The draft"), N_("One die picks your career. You cannot be promoted in your first term there.")),
    "terms": Lesson(
        N_("Terms"),
        N_("A career passes in terms of four years. Each brings skills and pay, and each can go badly wrong."),
    ),
    "sway": Lesson(
        N_("Your choices"),
        N_("What you do in a term can make its throws easier (+) or harder (−)."),
    ),
    "achievement": Lesson(
        N_("Achievement"),
        N_("Throw once a term. If you fail, the career ends in a calamity after two years of the four."),
    ),
    "calamity": Lesson(
        N_("Calamities"), N_("One die says how the career ended. That last half term earns you nothing.")
    ),
    "promotion": Lesson(
        N_("Promotion"), N_("A promotion brings extra training, and some ranks teach a skill of their own.")
    ),
    "training": Lesson(
        N_("Training"), N_("Pick a table, and a die picks one of its six rows. A skill goes up a level, to 5 at most.")
    ),
    "magic": Lesson(
        N_("Magical aptitude"),
        N_(
            "It comes to light when one die shows no more than the number of terms you have served. "
            "From the next term you can train in Magic."
        ),
    ),
    "ageing": Lesson(
        N_("Ageing"), N_("The years now call for a throw each term. If you fail, you choose what they take.")
    ),
    "reenlistment": Lesson(
        N_("Staying on"),
        N_("Another term means more skill and pay, more age, and more risk. They also have to want you."),
    ),
    "benefits": Lesson(N_("Mustering out"), N_("You leave with one die on your career's table for each full term.")),
    "test": Lesson(
        N_("Skill throws"),
        N_("Throw two dice and add your level in the skill; 8 or more succeeds. With no skill, take off 2."),
    ),
}
