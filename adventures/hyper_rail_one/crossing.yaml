# The gap before the vault, which takes three pairs of hands, and the one rest on the way back.

routines:
  the_lamp:
    choices:
      shoot_lamp:
        label: Shoot out the sentry lamp, and each spare as it comes up
        test:
          skill: shootin
          minor:
            label: it shoots back; {actor} loses 4 Health
            text: The gun gets one off at the muzzle flash. It is a good gun. She has never stinted on things that say no.
            health: -4
          success:
            text: The lamp goes out. A fresh bulb rises into the socket, and {actor} shoots that too. There seem to be a great many.
          failure: &seen
            label: The gun finds the doorway; 4 Health and Alarm +1
            text: The beam finds the doorway, and the gun goes over it twice, like a man buttering toast. Then it stops to reload, and {actor} keeps it busy with a hat.
            health: -4
            tick: {alarm: 1}
      fool_lamp:
        label: Catch the beam in a shaving mirror, and show the gun itself
        test:
          skill: rootin
          situation: [machines]
          minor:
            label: it reports the intruder; Alarm +2
            text: Before doing anything else, it telephones the police to say that there is a gun on the train.
            tick: {alarm: 2}
          success:
            text: The gun sees a gun, and covers it. So does the other. They will be at it for as long as {actor} keeps the mirror on it.
          failure: *seen

  the_door:
    text: Next, the door. It is on a spring as thick as a leg, to stop the warmth getting out, and it wants very much to shut on the rope.
    choices:
      hold_door:
        label: Put your back against it
        test:
          skill: bootin
          situation: [hauling]
          minor:
            label: it closes on {actor} first, for 4 Health
            text: It lets {actor} get comfortable, and then has another try.
            health: -4
          success:
            text: '{actor} gets both boots on the frame and straightens, a joint at a time, and asks that nobody make conversation.'
          failure: &shut
            label: You take it off its hinges; Mars +2
            text: It shuts eleven times. In the end you unscrew it, with a dime, and {actor} is left holding a door.
            tick: {mars: 2}
      trick_door:
        label: Find the catch that the cleaners use
        test:
          skill: rootin
          situation: [locks]
          minor:
            label: the catch takes some finger; {actor} loses 3 Health
            text: It becomes clear why the cleaners on this line wear mittens with a space in them.
            health: -3
          success:
            text: It is behind the hinge, at the height of a small tired woman. It works for as long as {actor} keeps a thumb on it.
          failure: *shut

  the_jump:
    text: |
      That leaves the forty feet. The rope has to go over, and the gangway be wound out from the other side.
      The rails go by underneath, too fast to have a colour, and the vault car wags from side to side like the end of a dog.
    choices:
      leap:
        label: Take a run at it
        test:
          skill: bootin
          situation: [hull]
          minor:
            label: "{actor} lands on the buffers, and loses 5 Health"
            text: The vault car wags the wrong way, and meets {actor} with a buffer.
            health: -5
          success:
            text: '{actor} goes over with both legs still running, hooks an arm through the wheel, and hangs there saying a short word several times.'
          failure: &fell
            label: "{actor} falls, and is captured (if alone, loses 5 Health)"
            call: fall
      swarm:
        label: Go underneath, along the coupling
        test:
          skill: rootin
          situation: [hull]
          minor:
            label: an inch at a time; Mars +2
            text: The coupling has been greased, on both sides, by somebody who was paid by the tin.
            tick: {mars: 2}
          success:
            text: '{actor} goes across upside down, with the sleepers taking the nap off {actor.their} coat, and comes up beside the wheel.'
          failure: *fell

  fall:
    branch:
      - if: crew.size >= 2
        text: '{actor} gets the rope round the wheel, and nothing else. Three miles of train go by. Far back, the net on the guard''s van bulges, and a man comes out with a label. You haul on the rope.'
        capture: actor
      - text: '{actor} drops to the end of the rope and is towed for some way, bouncing, before climbing up it to the wheel.'
        health: -5

scenes:
  the_gap:
    title: The Gap
    text:
      - |
        Beyond the police car there is no train for forty feet, and then there is the vault car. The gangway has been
        wound in on the far side. Over it a lamp goes to and fro, with a gun following it about.
      - if: toby_along
        text: You leave Toby tied to a pipe, asking if he might write to you.
      - if: crew.size >= 2
        text: You put your helmets on. The lamp, the door and the jump are three jobs, and whoever takes one will have their hands full for the rest.
      - if: crew.size == 1
        text: You put your helmet on. There is the lamp and then the jump, and you begin to see why people have gangs.
    steps:
      - call: the_lamp
      - branch:
          - if: crew.size >= 2
            steps: [{suffer: hands_full}, {call: the_door}, {suffer: hands_full}]
      - call: the_jump
      - text: The gangway unfolds across the gap, with a roof, a carpet and a small vase.
      - branch:
          - if: crew.size == 1 and anyone.hurt
            text: It also has a flask of brandy, for the use of one director. {actor} deputises.
            health: 6
    goto: vault_door

  tea:
    title: Tea
    text:
      - |
        You have hardly got used to having a floor again when every door on the train locks. "Bylaw 7," say the speakers. "Tea."

        You are shut in a pantry for ten minutes with an urn, a rack of speaking tubes and a very old
        waiter, who looks at your weapons and puts out the second-best cups. "Nobody's chased anybody during tea
        since the line opened," he says. "I should sit down. You've time for one thing."
      - if: crew.size == 1 and anyone.hurt
        text: There being only one of you, you get the whole pot.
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
          - text: He does {actor} up in napkins, with a bishop's mitre on the worst place. "We get a lot of this in first class," he says. "It's the lobster tongs."
            health: 4
      tube:
        label: Take the stopper out of the tube marked CAB
        if: not knows_crake
        text: |
          Mrs Crake is dictating. "To the bank. Sirs. I am aware that the railway is yours if it is ever one minute
          late. It will not be. I am aware that there is a brake cord in the cab. So is the Board of Trade, or there would not be."
        set: {knows_crake: true}
        note: If the train is ever late, Mrs Crake loses it. There is a brake cord in the cab.
      crossword:
        label: Help Zuzu with her last clue, so that she will stay longer (Mars −1)
        if: not zuzu_gone
        text: |
          "Eight letters. *Held up on the railway, and glad of it*." You suggest TROUSERS. There is a long
          silence, with engines in it. "I'll tuck in behind the funnel," says Zuzu. "They won't see me there for a bit. That was *not* obvious."
        tick: {mars: -1}
      bun:
        label: Have a bun (one bandit gets an extra die for Shootin' and Bootin')
        steps:
          - pick: {label: "There is one bun. Who has it?"}
          - text: It has been going between Earth and Mars under a glass dome for some years, and has picked up a good deal of strength. {actor} feels it arrive.
            gain: well_fed
    goto: the_waiter

  the_waiter:
    text:
      - |
        The waiter rinses the cups. His name is Mr Ames, and he came aboard when the line opened, to help out for the summer.

        "I'm supposed to ring this bell when the doors open," he says. "If I don't, it's a year on my
        contract. I only mention it. I'm seventy-four, and I don't know that I've got the year."
    choices:
      let_ring:
        label: Tell him to ring it (Alarm +1)
        text: '"That''s handsome of you." He gives you a count of twenty, and at his age it is a long one. "Mind the winter garden," he calls. "There''s a party in there that hasn''t booked."'
        tick: {alarm: 1}
      tie_up:
        label: Tie him up, so that it is not his fault (Mars +1)
        text: He shows you a better knot, and asks to be put facing the window. He has never had time to look out of it. "Is that it?" he says. "It's very red."
        tick: {mars: 1}
      his_paper:
        label: Find his contract in the tin box, and give it to him
        if: has.contracts
        text: It is at the very bottom, and has gone brown. He reads it at arm's length, drops it in the urn, and takes off his gloves. "Get your own tea," he says, trying it out.
        note: You gave Mr Ames, the waiter, his contract.
      take_clapper:
        label: Take the clapper out of the bell, and go
        text: He watches you pocket it. "Breakages," he says. "That's two." He is still ringing it as you leave, with no sound at all, so as to be able to say that he did.
        note: You cost Mr Ames, the waiter, two more years.
    goto: winter_garden
