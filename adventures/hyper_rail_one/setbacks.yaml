# Two things that were not in the plan: one on the way to the vault, and one on the way back.

scenes:
  ticket_round:
    title: Tickets, Please
    text:
      - |
        You heard her before you saw her: a little steel bite, six steps, another bite. There had been no egg for
        this. Mrs. Crake was working her way down the service corridor, making sure the waiters had paid to be on the train.

        You had a linen closet on your left, a rack of white jackets on your right, and one corner between you and that punch.
      - if: has.cow
        text: Clementine knew the step. She lifted her head and started filling up with air to say howdy.
    choices:
      show:
        label: "Stand pat and hold out your tickets ({has.cow or anyone.consequence.wanted: she will have her doubts; Alarm +1|{alarm > 0: Alarm −1|no roll}})"
        if: has.tickets
        branch:
          - if: has.cow
            text: |
              "These are in order," said Mrs. Crake. "That is my cow." You said you were taking her for a walk.
              "Rule 41. Livestock will be exercised *aft*." She went on, but she was writing as she went.
            tick: {alarm: 1}
          - if: anyone.consequence.wanted
            text: |
              She looked at the tickets, and at you, and at a poster on the wall that was also you. "These are in
              order," she said, like it was being drawn out of her with mules. She could no more lay hands on a paid
              fare than fly, so she went to find somebody who could.
            tick: {alarm: 1}
          - text: |
              "First class," she said, "in the service corridor." You said you'd always wondered about toast. It was
              just the fool kind of thing they did, and she told the next guard she met to quit pestering the customers.
            tick: {alarm: -1}
      waiters:
        label: Grab a white jacket and pass for a waiter
        test:
          skill: tootin
          situation: [jobs, crake]
          minor:
            label: she gives you a table to serve
            text: '"You. Table nine has been waiting on mustard since the Moon." She stood there until it was delivered.'
            tick: {mars: 1}
          major:
            text: |
              She handed {actor} a gallon of chowder for the Governor of Mars, and the train hit a switch. It made the
              front page on three planets, with {actor} in the middle holding the lid.
            suffer: wanted
            tick: {alarm: 1}
          boon:
            text: '"You have a dependable look," she told {actor}. A face that could fool her could fool Saint Peter.'
            gain: honest_face
          success:
            text:
              - She docked {actor} a day's pay for dirty cuffs and steamed on. One minute with the company and you were already in the hole.
              - {if: has.cow, text: 'Clementine, under a tablecloth, passed for the cheese cart.'}
            call: spend_luck
          failure:
            label: "She sees through it{pargeters == 'partners': , and puts 2 on the Alarm before Ma's boys take 2 off}"
            text: '"I employ two hundred and six waiters," said Mrs. Crake, "and I despise each one by name. I have no feelings about you at all." She blew a whistle that took the paint off, and you ran.'
            tick: {alarm: 2}
      hide:
        label: Hide in the linen closet
        needs: not has.cow
        why: The cow won't fold.
        test:
          skill: rootin
          situation: [jobs, sneaking, crake]
          minor:
            label: it is a dirty job
            text: That closet had a clean side and a side for kitchen rags. {actor} drew Thursday's catfish.
            suffer: reeking
          major:
            text: The back half of the closet was a steam press, on a timer. {actor} came out with a crease you could slice bacon on.
            health: -3
            suffer: limping
          success:
            text: |
              The steps stopped right outside. She counted the pillowcases through the slats, by eye, got the number
              she wanted, and went on. It was a mile before any of your blood would go back to work.
            call: spend_luck
          failure:
            label: "She finds you{pargeters == 'partners': , and puts 2 on the Alarm before Ma's boys take 2 off}"
            text: The door flew open. "Sleeping berths," said Mrs. Crake, "are *extra*." You threw a sheet over her and ran.
            tick: {alarm: 2}
      barge:
        label: Put your head down and stampede past her (Alarm +2)
        text: You went by her like a flash flood. She stepped aside, took out her watch, and noted the time of the offense.
        tick: {alarm: 2}
    goto: diversion

  turnover:
    title: Turnover
    text:
      - |
        You hadn't gone twenty yards when a gong let go. "The train will now swap ends in order to slow down," said
        the loudspeakers. "Gravity is suspended for a quarter of an hour. Passengers who wanted it the whole way should have paid for it."

        Your boots left the carpet. Dead ahead was the ballroom car, two hundred yards of thin air with nothing in it
        to grab but a brass band. I was second trombone.
      - if: has.payroll
        text: The payroll rose up beside you. It weighed nothing at all now, and it would still go through a wall.
      - if: has.cow
        text: Clementine went by upside down, walking steadily.
      - if: crew.biscuit and crew.tuesday
        text: '"Don''t tell the others," said Biscuit, who had gone green, "but I can''t abide this." Tuesday took hold of her apron strings and told nobody.'
    choices:
      wait:
        label: Hang on to a lamp until it's over (Mars +1)
        needs: not zuzu_gone
        why: You have no time left to spend.
        text: The band played on, every man at his own angle. You heard the whole of a polka, and then you heard the whole of it land.
        tick: {mars: 1}
      dive:
        label: Kick off from the doorframe and fly it
        test:
          skill: bootin
          situation: [jobs, hull, hauling]
          minor:
            label: the far wall stops you
            text: '{actor} had given a world of thought to starting and none to stopping.'
            health: -2
          major:
            text: '{actor} went in the big end of the tuba and got a surprising way along.'
            health: -4
            suffer: limping
          boon:
            text: Somewhere over the clarinets, {actor} gave up having opinions about which way was down.
            gain: space_legs
          success:
            text: You crossed that ballroom like a thrown knife. Two guards swam at you for all they were worth and stayed right where they were.
            call: spend_luck
          failure:
            label: You are stranded in midair
            text: You ran out of speed in the dead center and hung there like hams until the gravity came back. It took three men to get you out of the bass drum.
            tick: {mars: 2}
      recoil:
        label: Fire backward and ride the kick
        test:
          skill: shootin
          situation: [jobs]
          minor:
            label: it is heard all down the train
            text: That room was built to carry a tune, and it carried this one clear to the caboose.
            tick: {alarm: 1}
          boon:
            text: Backward, upside down and doing sixty, {actor} put every shot through the same hole, and remembered how.
            gain: dead_eye
          success:
            text: '{actor} fired on the beat and went across like a skyrocket. We were professionals, and came in loud on the chorus.'
            call: spend_luck
          failure:
            label: You only spin
            text: '{actor} fired a hair off center. You spun like a roulette wheel for the whole quarter hour, and came up on the double zero.'
            tick: {mars: 2}
    goto: tea
