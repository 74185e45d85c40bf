"""Each rule in a sentence or two, for a player who has not read them."""

from lantern.machine.views import Lesson

LESSONS = {
    "characteristics": Lesson(
        "Characteristics", "Two dice each, so 7 is ordinary. High scores help you get into a career and get on in it."
    ),
    "boon": Lesson("Boons", "Fate does you one favour. Some are only for the well born."),
    "iron_man": Lesson(
        "Iron Man", "Every term has a throw that can end your career. If you agree to Iron Man, it ends your life."
    ),
    "enlistment": Lesson(
        "Enlistment",
        "Throw two dice to get into the career you want; if you fail, the draft picks one. "
        "The risk beside each is the chance that any one term ends it.",
    ),
    "draft": Lesson("The draft", "One die picks your career. You cannot be promoted in your first term there."),
    "terms": Lesson(
        "Terms", "A career passes in terms of four years. Each brings skills and pay, and each can go badly wrong."
    ),
    "sway": Lesson(
        "Your choices",
        "What you do in a term can make its throws easier (+) or harder (−).",
    ),
    "achievement": Lesson(
        "Achievement", "Throw once a term. If you fail, the career ends in a calamity after two years of the four."
    ),
    "calamity": Lesson("Calamities", "One die says how the career ended. That last half term earns you nothing."),
    "promotion": Lesson("Promotion", "A promotion brings extra training, and some ranks teach a skill of their own."),
    "training": Lesson(
        "Training", "Pick a table, and a die picks one of its six rows. A skill goes up a level, to 5 at most."
    ),
    "magic": Lesson(
        "Magical aptitude",
        "It comes to light when one die shows no more than the number of terms you have served. "
        "From the next term you can train in Magic.",
    ),
    "ageing": Lesson("Ageing", "The years now call for a throw each term. If you fail, you choose what they take."),
    "reenlistment": Lesson(
        "Staying on", "Another term means more skill and pay, more age, and more risk. They also have to want you."
    ),
    "benefits": Lesson("Mustering out", "You leave with one die on your career's table for each full term."),
    "test": Lesson(
        "Skill throws", "Throw two dice and add your level in the skill; 8 or more succeeds. With no skill, take off 2."
    ),
}
