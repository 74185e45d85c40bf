# The gap before the vault, which takes three pairs of hands, and the one rest on the way back.

routines:
  the_lamp:
    choices:
      shoot_lamp:
        label: Shoot out the searchlight, and every spare as it comes up
        test:
          skill: shootin
          situation: [jobs]
          minor:
            label: it shoots back
            text: The Gatling got off a burst at the muzzle flash. Mrs. Crake never pinched a penny on anything that said no.
            health: -3
          success:
            text: Out went the light. A fresh bulb popped up, and {actor} shot that too, and settled down to it like shelling peas.
            call: spend_luck
          failure: &seen
            label: You wait for the Gatling to run dry
            text: The beam swung onto the doorway and stuck. {actor} had to stand there poking out a hat on a stick, one hat after another, while the gun ate through its belts.
            tick: {mars: 1}
      fool_lamp:
        label: Catch the beam in a shaving mirror, and show the gun itself
        test:
          skill: rootin
          situation: [jobs, machines]
          minor:
            label: it reports the intruder
            text: First thing it did was wire the guard car that there was a gun on the train.
            tick: {alarm: 1}
          success:
            text: The gun saw a gun and got the drop on it. So did the other one. They'd stand there like two gamblers on one ace for as long as {actor} held the mirror.
            call: spend_luck
          failure: *seen

  the_door:
    text: Next came the door. It hung on a spring as thick as a steer's neck, to keep the company's heat in, and it wanted in the worst way to bite your rope in two.
    choices:
      hold_door:
        label: Set your back against the door
        test:
          skill: bootin
          situation: [jobs, hauling]
          minor:
            label: it shuts on {actor} first
            text: It let {actor} get comfortable, and then it bucked.
            health: -3
          success:
            text: '{actor} got both boots on the frame and straightened out like a pit prop, and asked that nobody make conversation.'
            call: spend_luck
          failure: &shut
            label: You have to take it off its hinges
            text: It threw {actor} six falls out of six. In the end you took out the screws with a dime, and {actor} was left holding a door.
            tick: {mars: 2}
      trick_door:
        label: Find the catch that the scrubwomen use
        test:
          skill: rootin
          situation: [jobs, locks]
          minor:
            label: the catch bites
            text: It came clear why no scrubwoman on that line could count past nine.
            health: -3
          success:
            text: It was back of the hinge, at the height of a short, tired woman. It would hold as long as {actor} kept a thumb on it.
            call: spend_luck
          failure: *shut

  the_jump:
    text: |
      That left the jump. Somebody had to carry the rope over and crank the gangway out from the far side, with
      the ties going by underneath too fast to have a color, and the vault car switching back and forth like a mad cat's tail.
    set: {slipped: false}
    choices:
      leap:
        label: Take a run and jump the gap
        test:
          skill: bootin
          situation: [jobs, hull]
          minor:
            label: "{actor} hits the coupler"
            text: The vault car switched the wrong way, and met {actor} in the air with a quarter ton of coupler.
            health: -4
            set: {slipped: true}
          success:
            text: '{actor} sailed over with both legs still running, hooked an arm through the crank, and hung there saying one short word over and over.'
            set: {slipped: false}
            call: spend_luck
          failure: &fell
            label: "{actor} balks, or on 5 or less falls off the train"
            call: fall
      swarm:
        label: Go hand over hand along the drawbar
        test:
          skill: rootin
          situation: [jobs, hull]
          minor:
            label: an inch at a time
            text: The drawbar had been greased by somebody who got paid by the bucket.
            tick: {mars: 1}
            set: {slipped: true}
          success:
            text: '{actor} went across upside down like a possum, with the ties shaving the nap off {actor.their} coat, and came up right beside the crank.'
            set: {slipped: false}
            call: spend_luck
          failure: *fell

  fall:
    branch:
      - if: not slipped
        text: '{actor} got to the edge, looked the odds in the eye, and folded. There was a button there marked RING FOR GANGWAY. It rang in the guard car too.'
        tick: {alarm: 1}
      - if: crew.size == 1
        text: '{actor} dropped to the end of the rope and got towed a few thousand miles, skipping like a flat rock, before climbing up it to the crank.'
        health: -3
      - if: sworn
        text: |
          {actor} got one turn of rope around the crank and went under the train. The line ran out smoking.
          {door_hand.here and door_hand != actor: {door_hand} let the door go, dove|The rest of the gang dropped everything, dove} on the last yard of it
          barehanded, and held. You had sworn. It took till the blood froze on the rope, but up came {actor}.
        set: {hauled_in: actor}
        tick: {mars: 2}
        note: "{actor} fell at the gap, and was hauled back."
      - text: |
          {actor} got one turn of rope around the crank and went under the train. The line ran out smoking, and nobody had a
          hand free. Far back, the net on the caboose bulged, and a long gray figure walked out along it to see what he had caught.
        capture: actor

scenes:
  the_gap:
    title: The Gap
    text:
      - |
        Past the guard car there was no train at all for fifty feet, just one iron drawbar, and then there was the vault
        car. The gangway had been cranked in on the far side. Over it a searchlight swept back and forth, with a Gatling gun
        tagging after it like a dog.
      - if: toby_along
        text: You left Toby tied to a pipe, asking if he could write to you.
      - if: crew.size >= 2
        text: |
          You screwed your helmets on. There were three jobs there: the light (Shootin' or Rootin'), the door (Bootin' or
          Rootin') and the jump (the same). Whoever took one would have both hands full for the others (−3), and the jump was the one that could lose you a bandit.
      - if: crew.size == 1
        text: You screwed your helmet on. There was the light and then there was the jump, and you began to see why folks have gangs.
      - if: has.cow
        text: There wasn't a helmet in Clementine's size, so she wore a pickle jar and held her breath with three of her stomachs.
    steps:
      - call: the_lamp
      - branch:
          - if: crew.size >= 2
            steps: [{suffer: hands_full}, {call: the_door}, {suffer: hands_full, set: {door_hand: actor}}]
      - call: the_jump
      - text: The gangway unfolded across the gap, with a roof, a carpet and a brass spittoon.
        set: {slipped: false}
      - branch:
          - if: crew.size == 1 and anyone.hurt
            text: It also had a quart of rye, for the use of one director. {actor} took the position.
            health: 6
    goto: vault_door

  tea:
    title: Coffee
    text:
      - |
        You had barely got your feet back under you when every door on the train shot its bolt. "Rule 7," said the loudspeakers. "Coffee."

        You were shut in a pantry with an urn, a rack of speaking tubes, and a porter so old he'd been born before
        Mars was red. He looked over your guns and got down the second-best cups. "Nobody's chased nobody during coffee
        since the line opened," he said. "Ten minutes. You've got time for one thing."
      - if: crew.size == 1 and anyone.hurt
        text: There being only one of you, you got the whole sugar bowl, and it did you good.
      - if: crew.magpie and crew.size >= 2
        text: He served Magpie first, without being asked. She got out her book of grudges and, for the only time anybody knows of, wrote a name in the other end.
    steps:
      - branch: [{if: crew.size == 1 and anyone.hurt, health: 6}]
      - goto: ten_minutes

  ten_minutes:
    choices:
      patch_up:
        label: Let him bandage one bandit (4 Health)
        needs: anyone.hurt
        why: Nobody is hurt.
        steps:
          - pick: {label: "Who is bandaged?"}
          - text: He did {actor} up in dinner napkins, with a swan on the worst place. "See a lot of this in first class," he said. "It's the oyster forks."
            health: 4
      tube:
        label: Listen at the speaking tube marked CAB
        if: not knows_crake
        text: |
          Mrs. Crake was dictating. "To the bank. Gentlemen. I am aware that the railroad is yours if it is ever one minute
          late. It will not be. I am aware that there is a brake cord in the cab. I should like to see the hand that would pull it."
        set: {knows_crake: true}
      crossword:
        label: Help Zuzu with her last clue, so she'll stay longer (Mars −1)
        if: not zuzu_gone and mars > 0
        text: |
          "Five letters. *It gets held up, and it's glad of it*." You said PANTS. There was a long silence with engines
          in it. "I'll tuck in behind the smokestack," said Zuzu. "They won't spot me there for a spell. And I'd have got that."
        tick: {mars: -1}
      bun:
        label: Eat the pie (one bandit gets an extra die for Shootin' and Bootin')
        steps:
          - pick: {label: "There is one slice. Who gets it?"}
          - text: That pie had made nine hundred round trips under glass and grown strong in the service. {actor} felt it hit bottom and take over.
            gain: well_fed
      coffee:
        label: Drink the bottom of the urn (one bandit gets two extra dice on jobs)
        steps:
          - pick: {label: "Who drinks it?"}
          - text: He cut off a cupful with the bread knife. {actor} got it down and did not blink again until the following spring.
            gain: wide_awake
    goto: the_waiter

  the_waiter:
    text:
      - |
        The porter's name was Mr. Ames. He had come aboard to help out for one summer.

        "I'm supposed to ring this bell when the doors open," he said. "If I don't, it's a year on my contract, and the
        Marshal comes to tell me so. I only mention it. I'm eighty-four, and I know every back way off this train."
    choices:
      let_ring:
        label: Tell him to go ahead and ring it (Alarm +1)
        text: '"That''s handsome of you." He gave you a count of twenty, and at his age it was a long one. "If they''re hunting you at Mars Central, ask for me at the kitchen door."'
        tick: {alarm: 1}
        set: {ames: spared, ames_helps: true}
      tie_up:
        label: Tie him up, so it isn't his fault (Mars +1)
        text: |
          He showed you a better knot, and asked to be set facing the window. He had never had time to look out of it.
          "So that's Mars," he said. "If they're hunting you when we get there, try the kitchen door, and say Ames sent you."
        tick: {mars: 1}
        set: {ames: spared, ames_helps: true}
      his_paper:
        label: Dig his contract out of the tin box and give it to him
        if: has.contracts
        text: |
          It was at the very bottom, brown as a cigar. He read it at arm's length, dropped it in the urn, and peeled off
          his white gloves. "Get your own coffee," he said, trying it out. Then he told you that if they were hunting
          you at Mars Central, there was a kitchen door.
        set: {ames: freed, ames_helps: true}
        note: You gave Mr. Ames, the porter, his contract.
      take_clapper:
        label: Pocket the clapper and go (he pays for it)
        text: He watched it go in your pocket. "Breakage," he said. "That's two years." He was swinging that dead bell as hard as he could when you left, so he could tell the Marshal he had.
        set: {ames: wronged}
        note: You cost Mr. Ames, the porter, two more years.
    goto: winter_garden
