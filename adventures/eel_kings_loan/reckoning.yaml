scenes:
  summons:
    title: The Summons
    text:
      - if: not visited.flood
        text: You are {actor.age}, with nothing to get up for, and it is noticed.
      - One morning there is an elver in your cup, with its chin on the rim. "Sallow," it says. "New moon. Bring it with you."
      - if: wed
        text: Maren packs you a lunch, and a second one for the way back. She makes sure that you see her do it.
    choices:
      amends:
        label: First spend 40 silver on putting something right
        if: wronged
        needs: credits >= 40
        why: You haven't 40 silver.
        text: You find whoever is left. They count it in front of you, and do not ask you in. But the door is shut quite gently.
        credits: -40
        set: {wronged: false}
      buy_sword:
        label: First spend 40 silver on a good sword
        if: not actor.gear.sword
        needs: credits >= 40
        why: You haven't 40 silver.
        text: The smith asks what it is for. You say fishing.
        credits: -40
        gain: sword
      old_haunts:
        label: Walk home the long way, by the places you have lived (a better story, and Strength −2)
        if: actor.terms >= 2
        text: Most of them have been knocked down. You get the story straight as you go, and arrive with your feet in rags.
        add: {tales: 1}
        gain: {strength: -2}
      go_home:
        label: Go straight home to Sallow
    goto: ferry

  weir:
    title: The Bailiffs
    text:
      - By night the weir is as big as you remembered. Three drowned men stand along the sill with a chain, to take you down the slow way, by every back channel in the river.
      - if: wronged
        text: Behind them waits a witness for the King, someone who came off badly by you. You had hoped not to know the face.
      - if: friend == 'godden'
        text: Godden is on the bank, tying a rope round you and talking about canker.
      - if: friend == 'oyelle'
        text: Oyelle is on the bank with a rope, which she says you can pay her for later.
      - if: friend == 'pellam'
        text: Pellam is on the bank with a rope, and a book open at the knot.
      - if: friend == 'sabet'
        text: Young Sabet is on the bank with a rope. "After this we are level," she says.
      - if: friend == 'nib'
        text: Nib is on the bank with a rope. It still has the temple's bell on it.
      - if: friend == 'hroa'
        text: Hroa has had herself carried down from the hills, with a rope and six nephews.
      - if: friend == 'bettany'
        text: Bettany is on the bank with a rope, telling people where to stand.
      - if: forgiven
        text: All Sallow has turned out with lanterns.
    choices:
      fight:
        label: Clear them off the sill
        test:
          skill: [blade, brawling, bow]
          success: {text: They come apart like wet bread. You step off the sill in your own time.}
          failure: {call: chained}
      slip:
        label: Go round through the osiers
        test:
          skill: [stealth, survival]
          modifiers: &scouted {You saw it by daylight: {add: 2, if: scouted}}
          success: {text: You slide in at the otter's place. They are still watching the road.}
          failure: {call: chained}
      sluice:
        label: Open the sluice and ride it down
        test:
          skill: [seamanship, athletics]
          modifiers: *scouted
          success: {text: "The whole millpond goes through at once, with you in front and the bailiffs somewhere behind."}
          failure: {call: chained}
      warrant:
        label: Demand to see their warrant
        test:
          skill: [command, law]
          modifiers:
            Your rank: {add: 1, if: actor.rank >= 4}
            Your title: {add: 2, if: actor.boon.title}
          success: {text: "It has been under water for years. They look at the pulp, and at each other, and show you the stairs."}
          failure: {call: chained}
      go_quietly:
        label: Hold out your wrists
        text: They are decent about it, and take a short cut.
        tick: {breath: 1}
    goto: counting_house

  counting_house:
    title: The Counting House
    text: |
      Under the sill there is a room, green and quiet, racked to the roof with tally sticks. The clerk has been dead
      for two centuries and has a pike hook through her writing hand.

      "He's with someone," she says. "You have a minute. I am not allowed to help you, and I can't see anything on my left."
    choices:
      ledger:
        label: Read your page of the ledger, on her left
        if: not knows_flaw
        test:
          skill: [law, lore]
          characteristic: education
          success:
            text: He never filled in the date of repayment.
            set: {knows_flaw: true}
          failure:
            text: It is in Old Riverine, and you lose some time holding it upside down.
            tick: {breath: 1}
      rack:
        label: Steal your tally from the locked rack
        test:
          skill: [locks, stealth]
          characteristic: dexterity
          modifiers: {The lock lifts off: {add: 2, if: knows_rack}}
          success:
            text: It is a hazel twig as long as a child's arm, and it tugs in your hand like a live thing.
            give: [tally]
          failure:
            text: Four hundred debts float gently to the ceiling. You help her collect them.
            tick: {breath: 1}
      hook:
        label: Take the hook out of her hand
        if: not knows_hunger
        test:
          skill: [physic, seamanship]
          success:
            text: She flexes her fingers. "He has never been above the weir," she says. "He lends them so as to hear where they've been. Don't leave out the food."
            set: {knows_hunger: true}
          failure:
            text: It is barbed both ways. "People do try," she says.
            tick: {breath: 1}
      bribe:
        label: Leave 60 silver on the desk, and ask for the loan of some air
        if: breath > 0
        needs: credits >= 60
        why: You haven't 60 silver.
        text: She uncorks somebody else's. It tastes of onions, but it goes round.
        credits: -60
        tick: {breath: -1}
      wait:
        label: Keep still and save your breath
        text: You watch a snail cross the ledger.
    goto: the_one_before

  the_one_before:
    text: |
      The inner door opens, and the one before you comes out. He is a general, in all his orders, and he has not been
      successful. He has been given until the end of the passage.

      "Forty years," he says. "I took eleven cities with it. He asked what they smelt like." A little air is still
      leaking from the corner of his moustache. "I had a speech about my rights, too. Never got to it. You wouldn't be going anywhere near Karse?"
    choices:
      take_message:
        label: Say that you will take a message, if you get out
        text: It is for a woman who keeps a hat shop, and he has three tries at it. The last is just the name of a street, and "Tuesdays". He salutes you, and goes along the passage getting fainter. You now have somewhere to be.
        set: {has_errand: true}
        note: You have a message for a hat shop in Karse.
      take_speech:
        label: Ask if he has finished with the speech
        text: '"Cost me two hundred, from a man in Ombrey." It is on waxed silk, with the pauses marked. He takes you through the hard words, and is still correcting your *whereas* when the passage runs out.'
        set: {has_speech: true}
      take_air:
        label: Take what air he has left. He is only going to waste it
        if: breath > 0
        text: You have to hold him by the medals. It tastes of brandy, and there was more than you expected, perhaps a minute. He had been saving it to say something. The clerk writes that down.
        tick: {breath: -1}
        set: {wronged: true}
    goto: king

  king:
    title: The Eel King
    text:
      - if: not overdue
        text: He lies along three walls of the room, with his chin on the ledger.
      - if: overdue
        text: He has grown, as debts do. He goes three times round the room, and the crown has more hooks in it.
      - if: actor.age < 30
        text: '"I know it is early," he says. "You seemed to have stopped."'
      - if: actor.age >= 30
        text: '"Aged {actor.age}," he says, reading it off you. "I do like to see them with some wear on."'
      - if: surety == 'finger'
        text: Your finger is keeping his place in a book.
      - |
        "Before we do business. It has been round some millions of times, and I like to know. Which was the best?"

        He has brought his head quite close. When he is enjoying something, you notice, he shuts his eyes.
    choices:
      best_maren:
        label: Tell him about Maren's forehead against your chest
        if: wed
        text: You held it, so that she could hear better, and she said, "No, go on." It is not much to tell. The King asks how warm a forehead is, and you show him with your hand. His eyes close.
        set: {gave_best: true}
      best_friend:
        label: Tell him about the one you took just before you helped a friend
        if: friend != 'nobody'
        text: There was time to think of all the reasons against, and then it went in, right to the bottom, and you had already started. "In spite of the reasons," says the King. "How extraordinary." His eyes close.
        set: {gave_best: true}
      best_first:
        label: Tell him about the first, on the bank, when you were nine
        text: It smelt of mud and mint and somebody's bonfire, and it hurt all the way down. "I have only ever had it from this side," says the King. "Mint. Say that part again." His eyes close.
        set: {gave_best: true}
      keep_best:
        label: Say that he can have that one when you have settled
        text: A ripple goes down him, and knocks some sticks off a shelf. "That is sharp practice," he says. "Was it indoors or out? You might tell me that." You look at the ceiling. He does not take his eyes off you again.
    goto: account

  account:
    text:
      - if: two_debts
        text: '"I see that there is a child''s added on, and a dog. You will be speaking for the three of you, then."'
      - '"Well, {actor}. I will have it back now, unless you have anything to say."'
    choices:
      tell:
        label: Tell him what you did with it
        once: true
        test:
          skill: [command, lore, haggling]
          modifiers:
            He has heard many: {add: -3}
            He expects a lot by now: {add: -1, if: overdue}
            A thing worth telling: {add: 1, if: tales == 1}
            A full life: {add: 2, if: tales == 2}
            A crowded life: {add: 3, if: tales == 3}
            A sailor's way with a yarn: {add: 1, if: actor.served.sailor}
            You know he listens: {add: 2, if: knows_hunger}
            An errand still to run: {add: 1, if: has_errand}
            Wick's bees have heard it: {add: 1, if: rehearsed}
            He has had the best already: {add: -1, if: gave_best}
            Two debts: {add: -1, if: two_debts}
            A witness against you: {add: -2, if: wronged}
          success: {end: well_used}
          failure:
            text: It comes out as a list of places. "Yes," he says, "but what was it *like*?" and you have wasted a lot of air.
            tick: {breath: 2}
      plead:
        label: Dispute the debt
        once: true
        test:
          skill: [law, haggling]
          modifiers:
            His own court: {add: -3}
            Years of interest: {add: -2, if: overdue}
            The blank date: {add: 2, if: knows_flaw}
            The widow's judgment: {add: 2, if: has.precedent}
            Money on the table: {add: 1, if: credits >= 100}
            Two debts: {add: -1, if: two_debts}
            The general's speech: {add: 1, if: has_speech}
            Sallow bears witness: {add: 1, if: forgiven}
          success: {end: renewed}
          failure:
            text: He hears you out, retires behind himself to consider, and finds for the plaintiff.
            tick: {breath: 2}
      cheat:
        label: Tell him that you paid it years ago
        once: true
        test:
          skill: deceit
          modifiers:
            He keeps books: {add: -3}
            He has watched you for years: {add: -2, if: overdue}
            The false tally: {add: 3, if: has.false_tally}
            His eyes are shut: {add: 1, if: gave_best}
            Two debts: {add: -1, if: two_debts}
            His own is missing: {add: 3, if: has.tally}
          success: {end: cheated}
          failure:
            text: '"Then what," he asks, "are you saying it with?"'
            tick: {breath: 2}
      kill:
        label: Take him by the gills
        once: true
        test:
          skill: [blade, brawling]
          characteristic: strength
          modifiers:
            He has grown: {add: -2, if: overdue}
            His eyes are shut: {add: 1, if: gave_best}
            Slime: {add: -2, if: not has.ash}
            Ash to the elbow: {add: 1, if: has.ash}
          success: {end: no_king}
          failure:
            text: It is like wrestling a road. He puts you back where you were standing, with some ribs rearranged.
            tick: {breath: 2}
      usurp:
        label: Call the river to you, and see whom it obeys
        if: actor.skill.magic
        once: true
        test:
          skill: magic
          modifiers:
            It is his river: {add: -2}
            He has grown: {add: -1, if: overdue}
            His eyes are shut: {add: 1, if: gave_best}
            You hold your tally: {add: 2, if: has.tally}
          success: {end: crowned}
          failure:
            text: The water looks from one of you to the other, and goes to him.
            tick: {breath: 2}
      default:
        label: Tell him to take the surety instead
        if: surety != 'finger'
        end: forfeit
      pay:
        label: Breathe out
        end: called_in

routines:
  chained:
    text: They are used to this. You go down in the chain, by way of every culvert in the parish.
    tick: {breath: 2}

  last_breath:
    branch:
      - if: friend != 'nobody' and not rope_used
        text: |
          The room goes small and dark, and then the rope comes tight. You are hauled up through the weir by someone
          you once stood by, and get one mouthful of night before the King draws you down again.

          "That was irregular," he says.
        set: {rope_used: true, breath: 3}
      - text: It leaves you in one silver bubble, and he catches it neatly.
        end: called_in
