routines:
  overboard:
    text: |
      Off Cape Thole, at night, the sailmaker goes over the side. Her name is Oyelle and she owes money to everyone
      aboard. You alone saw it. To put about in this sea would risk the mast, and the owners' pepper.
    choices:
      cry_out:
        label: Raise the cry, and take the boat yourself
        text: It takes four hours and costs a spar. "I suppose you think this makes us even," says Oyelle, who owes you six silver.
        set: {friend: oyelle}
        add: {tales: 1}
        sway: {promotion: -1}
      keep_course:
        label: Keep your eyes on the sail
        text: The pepper is first into port, and the owners are pleased with everyone. Her needles are sold at the mast. You don't bid.
        set: {wronged: true}
        sway: {achievement: 1, promotion: 2}

  the_passenger:
    text: |
      A passenger pays double for a cabin with no porthole. He drinks no water and will not be shaved over a basin.
      In the doldrums he catches your wrist. "You too," he says. "I can hear it going round in you. I've carved a
      stick that says I paid. Row me to that island, and I'll carve you one."
    choices:
      row:
        label: Steal the boat and row him ashore
        text: He whittles all the way. The island has no spring, no stream and no rain, and he kisses it. You are missed at the change of watch.
        give: [false_tally]
        sway: {achievement: -1}
      stay_aboard:
        label: Tell him you have work to do
        text: You spend the calm learning the stars from the pilot. One morning the cabin is locked, empty and wet to the ceiling.
        gain: seamanship

  the_lee_shore:
    text:
      - The wreckers of Skerry have moved their light, and by the time you know it there is surf on both sides. Everyone senior to you is drunk or praying. There may be a channel.
      - if: friend == 'oyelle'
        text: '"There is," says Oyelle. "I used to work here."'
    choices:
      channel:
        label: Take the helm and run it
        test:
          skill: seamanship
          modifiers: {Oyelle knows the rocks: {add: 2, if: friend == 'oyelle'}}
          success:
            text: You go through with weed on both rails, close enough to see a wrecker put down his sack.
            add: {tales: 1}
            sway: {promotion: 2}
          failure:
            text: There is most of a channel. You pump for nineteen days.
            sway: {achievement: -1}
      jettison:
        label: Throw the cargo over and claw off
        text: The ship lives. Skerry smells of cinnamon for a year, and the owners write you a long letter.
        sway: {achievement: 1, promotion: -1}
