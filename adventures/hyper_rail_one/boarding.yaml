# Three ways on, and the corridor that joins the cars.

scenes:
  friday:
    title: Friday, Eight Minutes to Noon
    text:
      - |
        Hyper-Rail One came in out of the sun with her whistle wide open, three miles of black iron and brass, going so fast
        that her noise didn't pull in until Saturday. Every spoon in the Junction jumped off its table. Before the
        wheels quit, a little woman in a conductor's cap was down on the platform, sending a cattle king back to try
        the steps again. "Rule 12," said Mrs. Crake. "Passengers will wipe their feet."

        Then the crowd went quiet from one end to the other. A long gray man was walking down the roof of the train,
        outside the depot glass, in the bare vacuum, with no helmet on. Frost stood on his eyes. He was dragging
        a stowaway by one ankle, and he looked over every face on that platform before he troubled to go in and breathe.
      - if: crew.biscuit
        text: Biscuit had laid those rails, and had been listening for a rattle. "I did too good a job," she said.
      - if: conspicuous
        text: A gang that size is hard to hide. He had looked longest at you, spread down the platform in your interesting coats and working hard at not knowing each other.
    steps:
      - branch: [{if: conspicuous, tick: {alarm: 1}}]
      - goto: all_aboard

  all_aboard:
    choices:
      first_class:
        label: Hand Mrs. Crake your tickets, and board at the saloon
        needs: has.tickets
        why: You have no tickets.
        text: |
          She read both sides of them and then the edges. You have sat behind a busted flush with the ranch on the
          table and sweated less. Then the punch bit, and you were quality.
        goto: saloon
      sign_on:
        label: Slip into steerage with the hands bound for the mines
        test:
          skill: [tootin, rootin]
          situation: [jobs, crowds, sneaking]
          minor:
            label: the overseer's stick finds {actor}
            text: The overseer counted heads with a pick handle, and he counted {actor} twice.
            health: -2
          success:
            text: In thirty-one years nobody had tried to sneak *into* steerage. {actor} shouldered a stranger's bedroll, and you were run up the ramp with the herd.
            call: spend_luck
          failure:
            label: You ride in the coal bunker
            text: |
              "Not in those boots you never dug," said the overseer. You went around back and in by the coal bunker,
              which stayed locked for the first nine million miles.
            tick: {mars: 2}
        goto: steerage
      jump:
        label: Run her down in Zuzu's ship, and jump for the stock car
        text: |
          You gave the train a minute's start and Zuzu went after her like a hawk after a hat. She brought the *Second
          Opinion* down over the roof until the rivets quit blurring, and kicked the hatch open. "Four letters!" she
          yelled. "What you do now!"
        test:
          skill: [bootin, rootin]
          situation: [jobs, hull]
          minor:
            label: it is a bad landing
            text: '{actor} met a stovepipe, knee first, at the speed of the mail.'
            suffer: limping
          major:
            text: '{actor} lit face down on the saloon skylight, spread like a hide, over sixty people eating soup.'
            tick: {alarm: 2}
            health: -2
          boon:
            text: It turned out {actor} had been waiting a whole lifetime to stand on the outside of something.
            gain: space_legs
          success:
            text: You hit the roof running and dropped through a hatch into warm straw. {actor} kicked off the guards' telegraph mast in passing.
            tick: {alarm: -1}
            call: spend_luck
          failure:
            label: Zuzu has to come around again
            text: You missed the train, all three miles of it. Zuzu fished you out of the dark, ran her down a second time, and dropped you through the hay hatch personally.
            tick: {mars: 2}
        goto: stock_car

  corridor:
    title: The Service Corridor
    set: {fed: false, roused: false, cow_tried: false, cabinet_tried: false, cards_tried: false, hat_tried: false}
    text:
      - sequence:
          - |
            A passage one cart wide ran the whole length of the train, so the quality would never have to see where
            toast came from. The wheels hammered under it like a stamp mill. Out the portholes, Mars was a red-hot tack.
          - Mars had swelled up to a poker chip. Somewhere behind you a door opened, and a while later the next one did. Somebody was looking in every room.
          - You could make out the weather on Mars by now. The steam pipe by your ear was humming a hymn, carried up from a few cars back.
    choices:
      steerage:
        label: Go back to steerage, where the miners ride (Mars +1)
        if: not visited.steerage
        tick: {mars: 1}
        goto: steerage
      stock_car:
        label: Follow the smell of hay to the cow (Mars +1)
        if: not visited.stock_car
        tick: {mars: 1}
        goto: stock_car
      saloon:
        label: Try the saloon, where the diamonds are (Mars +1)
        if: not visited.saloon
        tick: {mars: 1}
        goto: saloon
      wires:
        label: Wire the guards a false report, to take 2 off the Alarm (Mars +1)
        if: alarm > 0 and not hunted and not wired
        set: {wired: true}
        tick: {mars: 1}
        test:
          skill: rootin
          situation: [jobs, machines]
          minor:
            label: one wire is live
            text: The first wire {actor} bit into ran the kitchen. For a second there you could count every bone.
            health: -2
          success:
            text: '{actor} rattled off SUSPECTS CAUGHT STOP TURNED OUT TO BE A COAT STOP. Back came GOOD WORK.'
            tick: {alarm: -2}
            call: spend_luck
          failure:
            label: The Alarm stays as it is
            text: It was as pretty a lie as ever went down a wire, and it went to the laundry.
      forward:
        label: Head for the vault, and leave the other cars behind
        if: not (visited.steerage and visited.stock_car and visited.saloon) or (alarm > 0 and not hunted and not wired)
        goto: ticket_round
    otherwise:
      text: You had run out of train in every direction but the vault's.
      goto: ticket_round
