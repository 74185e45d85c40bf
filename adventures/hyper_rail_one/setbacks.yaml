# Two things that were not in the plan: one on the way to the vault, and one on the way back.

scenes:
  ticket_round:
    title: Tickets, Please
    text:
      - |
        You hear it before you see her: a small steel bite, then six steps, then another. Lom's eggs
        did not cover this. Mrs Crake is working her way down the service corridor, checking that the
        waiters have paid to be on the train.

        There is a linen press on your left, a rack of white jackets on your right, and one more corner
        between you and the punch.
      - if: has.cow
        text: Clementine knows that step. She lifts her head and draws breath to say hello.
    choices:
      show:
        label: Stand still and hold out your tickets
        if: has.tickets
        branch:
          - if: has.cow
            text: |
              "These are in order," says Mrs Crake. "That is my cow." You say that you are taking her for a walk.
              "Bylaw 41. Livestock will be exercised *aft*." She goes on her way, but she is writing something down.
            tick: {alarm: 1}
          - if: anyone.consequence.wanted
            text: |
              She looks at the tickets, then at you, then at a poster on the wall, which is also you.
              "These are in order," she says slowly. It is against her whole nature to detain a ticket holder,
              and she has to go and ask somebody else to.
            tick: {alarm: 1}
          - text: |
              "First class," she says, "in the service corridor." You say that you were curious about toast.
              It is just the kind of thing they do. She tells the next policeman she meets to stop bothering people.
            tick: {alarm: -1}
      waiters:
        label: Put on a white jacket and pick up a tray
        test:
          skill: tootin
          situation: [society, officials]
          minor:
            label: she gives you a table to serve; Mars +1
            text: '"You. Table nine has been waiting for mustard since the Moon." She watches until it has been delivered.'
            tick: {mars: 1}
          major:
            text: |
              She hands {actor} a tureen for the Governor of Mars. The train goes over some points. It will be
              on the front page of every paper in the system, with {actor} in the middle, holding the lid.
            suffer: wanted
            tick: {alarm: 1}
          boon:
            text: She studies {actor} and says, "You have a dependable look." If it works on her, it will work on anyone.
            gain: honest_face
          success:
            text:
              - She fines {actor} a day's pay for the state of the cuffs and moves on. You have been on the staff for a minute and are already in debt.
              - {if: has.cow, text: 'Clementine, under a tablecloth, is taken for the cheese trolley.'}
          failure:
            label: She sees through it; Alarm +2
            text: '"I employ two hundred and six waiters," says Mrs Crake, "and I dislike each of them personally. I have no feelings about you at all." She blows a whistle, and you run.'
            tick: {alarm: 2}
      hide:
        label: Get into the linen press
        needs: not has.cow
        why: There is no press that big.
        test:
          skill: rootin
          situation: [sneaking]
          minor:
            label: "{actor} is Reeking for the heist"
            text: The press has a clean side and a side for the kitchen cloths. {actor} gets Thursday's fish.
            suffer: reeking
          major:
            text: It is a press in the full sense, and it is on a timer. {actor} comes out with a crease.
            health: -3
            suffer: limping
          success:
            text: |
              The steps stop outside. Through the slats you see her take off one shoe, rub her foot, and look
              for a moment like somebody's tired aunt. Then she counts the pillowcases on top and goes on.
          failure:
            label: She finds you; Alarm +2
            text: The door opens. "Sleeping accommodation," says Mrs Crake, "is a supplement." You throw a sheet over her and run.
            tick: {alarm: 2}
      barge:
        label: Put your head down and run past her (Alarm +2)
        text: She does not try to stop you. She steps aside, looks at her watch, and notes the time of the offence.
        tick: {alarm: 2}
    goto: diversion

  turnover:
    title: Turnover
    text:
      - |
        You are twenty yards from the vault when a gong sounds. "The train will now turn round in order to
        slow down," say the speakers. "Gravity will be suspended for a quarter of an hour. Passengers
        who wanted it throughout should have booked it."

        Your feet leave the carpet. Ahead is the ballroom car, two hundred yards of open air with nothing
        to hold but a drifting orchestra.
      - if: has.payroll
        text: The payroll rises beside you. It weighs nothing now, and will still go through a wall.
      - if: has.cow
        text: Clementine goes by upside down, walking steadily.
    choices:
      wait:
        label: Hang on to a lamp until it is over (Mars +1)
        needs: not zuzu_gone
        why: You have no time left to spend.
        text: The orchestra plays on, each at a different angle. You hear the whole of a waltz, and then the whole of it landing.
        tick: {mars: 1}
      dive:
        label: Kick off from the doorframe and fly it
        test:
          skill: bootin
          situation: [hull, hauling]
          minor:
            label: "{actor} loses 3 Health, stopping"
            text: '{actor} has given a lot of thought to starting.'
            health: -3
          major:
            text: '{actor} goes through the harp, and comes out in a way that will need explaining to a doctor.'
            health: -4
            suffer: limping
          boon:
            text: Passing over the woodwind, {actor} stops having an opinion about which way is down.
            gain: space_legs
          success:
            text: You cross the ballroom like a thrown knife. Two policemen swim at you from the side, hard, and stay exactly where they are.
          failure:
            label: You are stranded in mid-air; Mars +2
            text: You run out of speed in the exact middle and hang there, a yard from a cellist, until the gravity comes back and you have to be dug out of the drums.
            tick: {mars: 2}
      recoil:
        label: Fire backwards and ride the recoil
        test:
          skill: shootin
          minor:
            label: it is heard all down the train; Alarm +2
            text: The ballroom was built for its acoustics.
            tick: {alarm: 2}
          boon:
            text: Flying backwards, upside down, {actor} puts every shot through the same hole, and makes a note of how.
            gain: dead_eye
          success:
            text: '{actor} fires on the beat. The bandleader, who is a professional, brings in the brass to cover it.'
          failure:
            label: You only spin; Mars +2
            text: '{actor} fires a little off centre. You see the ballroom, then the ballroom, then the ballroom, for some time.'
            tick: {mars: 2}
    goto: tea
