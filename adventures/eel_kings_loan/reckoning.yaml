scenes:
  summons:
    title: The Summons
    text:
      - You are {actor.age}. One morning there is an elver in your cup, with its chin on the rim. "Sallow," it says. "New moon. Bring it with you."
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
        label: Walk home the long way, by the places you have lived
        if: actor.terms >= 2
        text: Most of them have been knocked down. You get the story straight as you go, and arrive with your feet in rags.
        add: {tales: 1}
        gain: {strength: -2}
      go_home:
        label: Go straight home to Sallow
    goto: weir

  weir:
    title: The Bailiffs
    text:
      - The weir is smaller than you remember. Three drowned men stand along the sill with a chain, to take you down the slow way, by every back channel in the river.
      - if: wronged
        text: Behind them waits a witness for the King, someone who came off badly by you. You had hoped not to know the face.
      - if: friend == 'dunnock'
        text: Dunnock is on the bank, tying a rope round you and talking about canker.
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
          success: {text: You slide in at the otter's place. They are still watching the road.}
          failure: {call: chained}
      sluice:
        label: Open the sluice and ride it down
        test:
          skill: [seamanship, athletics]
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
          you once went back for, and get one mouthful of night before the King draws you down again.

          "That was irregular," he says.
        set: {rope_used: true, breath: 3}
      - text: It leaves you in one silver bubble, and he catches it neatly.
        end: called_in
