# A line that starts with # is a note to yourself. Indent with spaces, two at a time.
format: 1
id: my_adventure
title: My Adventure
summary: A wizard has had a library book out for sixty years. You are from the library.
rules: none
include: rules.yaml             # your abilities, checks and fights are in that file
start: library                  # the first scene

items:
  stamp: {name: Date stamp, description: "Brass, and feared."}

scenes:
  library:
    title: Overdue
    text: |
      *Simple Meals for One* was due back sixty years ago. The library has sent three letters and a paladin. Now it has
      sent you, with a sword and the date stamp.
    give: [stamp]
    call: roll_scores
    goto: tower

  tower:
    title: The Tower of Ulm the Undying
    text: The door has no handle. The ivy goes all the way up.
    choices:                    # this menu comes back until a choice leaves the scene
      climb:
        label: Climb the ivy
        steps:                  # check first, then say what came of it
          - set: {rolling: Dexterity, bonus: dex_mod, difficulty: 12, risk: You fall}
            call: check
          - branch:
              - if: passed
                goto: study
              - text: The ivy lets you get quite high before it opens its hands.
                steps:
                  - roll: {name: Damage, dice: D6, into: damage}
                  - call: hurt
      knock:
        label: Knock, and keep knocking
        text: The door opens. The hatstand behind it shrugs off a paladin's cloak and lowers its pegs.
        steps:
          - set: {foe: The hatstand, foe_armour: 11, foe_attack: 3, foe_hp: 10, foe_dice: 1}
            call: fight
          - text: You take the stairs, picking splinters out of your sleeve.
        goto: study
    offer: [drink]

  study:
    title: The Study
    text: |
      Ulm the Undying is a skeleton in a cardigan. The book lies open at *Eggs*. It is the only thing in the room with
      no dust on it, and he has not had a stomach since the old king's time.

      "I haven't finished it," he says.
    choices:
      demand:
        label: Demand the book, and the fine
        once: true
        steps:
          - set: {rolling: Charisma, bonus: cha_mod, difficulty: 13, edge: disadvantage, risk: He will not listen again}
            call: check
          - branch:
              - {if: passed, end: returned}
              - text: He has been shouted at by gods. He turns a page.
      snatch:
        label: Ask what he would cook, and grab it while he tells you
        once: true
        steps:
          - set: {rolling: Dexterity, bonus: dex_mod, difficulty: 14, edge: advantage, risk: He will not be fooled again}
            call: check
          - branch:
              - {if: passed, end: returned}
              - text: One finger comes down on the page like a portcullis. "With chives," he finishes.
      renew:
        label: Take out the stamp
        take: [stamp]
        end: renewed

endings:
  returned:
    title: Returned
    text: |
      It goes back on the shelf, where nobody borrows it. In the margin of every recipe, in sixty years of different
      inks, someone has written down what he remembers of the taste.
  renewed:
    title: Renewed
    text: |
      "Three weeks," you say, and stamp it. He asks whether you will have to come all this way again. You say that you
      are afraid so. He says that he might get some eggs in.
