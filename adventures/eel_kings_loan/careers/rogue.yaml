routines:
  the_outfall:
    text: |
      The job at the Tax Farmer's goes well until Nib, who is twelve and does the drains, sticks fast in the outfall.
      The tide is making and the watch is at the corner. You have the bag. "Go on," says Nib. "I'm all right. It's only
      up to here."
    choices:
      pull:
        label: Drop the bag and pull
        text: Nib comes out like a cork, without trousers. "I had it in hand," he says. Mother Quince counts what you have brought her, which does not take long.
        set: {friend: nib}
        add: {tales: 1}
        sway: {promotion: -1}
      run:
        label: Take him at his word
        text: It is the best haul in ten years. Mother Quince puts out one bowl fewer and asks you to sit by her.
        set: {wronged: true}
        sway: {achievement: 1, promotion: 2}

  the_notcher:
    text: |
      Blind Osric forges tally sticks, and can match a split by the smell. He has heard of your creditor. He will cut
      you a stick marked *paid*, if you will fetch his eyes back from the sorcerer who won them at dice.
    choices:
      fetch:
        label: Burgle the sorcerer
        test:
          skill: [stealth, locks]
          success:
            text: They are in a jar by the bed, and watch you all the way across the room. Osric cuts your stick, has a look at Vash, and puts them back in the jar.
            give: [false_tally]
            add: {tales: 1}
          failure:
            text: You get out with one, and it isn't his. Osric says it will do, and cuts the stick. The sorcerer begins asking about you.
            give: [false_tally]
            sway: {achievement: -1}
      learn:
        label: Leave sorcerers alone, and watch how he works
        text: You sweep his shavings for a winter. He never notices how much you are picking up, or else he is lonely.
        gain: deceit

  the_idol:
    text:
      - Mother Quince wants to retire on the ruby in the forehead of Ghol the Devourer. The priests leave the temple unlocked, which everyone agrees is a bad sign. The watch captain would pay for the date.
      - if: friend == 'nib'
        text: Nib, too big for drains now, has been an acolyte there since spring. "He sleeps after meals," he says.
    choices:
      climb:
        label: Climb the idol
        test:
          skill: [stealth, athletics]
          modifiers: {Nib knows the mealtimes: {add: 2, if: friend == 'nib'}}
          success:
            text: The stone is warm, and rises and falls. You are three streets away with the ruby before the roof comes off.
            add: {tales: 1}
            credits: 50
            sway: {promotion: 1}
          failure:
            text: It is not a ruby, and it blinks. You leave by a window, without opening it.
            sway: {achievement: -1}
      sell_date:
        label: Sell the date to the watch
        text: They take five of your friends on the steps. You have a cold that night, and everyone remarks how lucky it was.
        set: {wronged: true}
        credits: 30
        sway: {achievement: 1}
