# Three ways on, and the corridor that joins the cars.

scenes:
  friday:
    title: Friday, 11.52
    text:
      - |
        It comes in out of the sun, three miles of black enamel and brass, and every spoon in the
        Junction walks off its table. The train will stand here for four minutes. A small woman in a
        conductor's cap is already on the platform, sending an archduke back down the steps.
        "Bylaw 12," she says. "Passengers will wipe their feet."
      - if: crew.biscuit
        text: Biscuit listens to it come over the rails she laid. "Not a rattle," she says bitterly.
      - if: conspicuous
        text: A policeman notices that several people in interesting coats are all pretending not to know each other.
    steps:
      - branch: [{if: conspicuous, tick: {alarm: 1}}]
      - goto: all_aboard

  all_aboard:
    choices:
      first_class:
        label: Walk up to Mrs Crake and present your tickets
        needs: has.tickets
        why: You have no tickets.
        text: |
          She reads both sides of everything, and then the edges. The punch bites. You have never been
          so frightened by stationery.
        goto: saloon
      sign_on:
        label: Join the queue of labourers bound for the mines
        test:
          skill: [tootin, rootin]
          situation: [crowds, sneaking]
          minor:
            label: the head count comes out wrong; Alarm +1
            text: The overseer counts the queue twice, gets two answers, and sends both to the Marshal.
            tick: {alarm: 1}
          success:
            text: Nobody has ever tried to sneak *into* steerage. {actor} picks up someone's bundle, and you are herded up the ramp with the rest.
          failure:
            label: Ride in the coal hole; Mars +2
            text: |
              "Not with those boots you're not a labourer," says the overseer. You go round the back and
              in by the coal hole, which stays locked for a long way.
            tick: {mars: 2}
        goto: steerage
      jump:
        label: Let it leave, chase it, and jump from Zuzu's ship
        text: |
          Zuzu brings the *Second Opinion* down over the roof until the rivets stop blurring.
          "Six letters," she says, opening the hatch. "To fall with confidence."
        test:
          skill: [bootin, rootin]
          situation: [hull]
          minor:
            label: "{actor} is Limping for the heist"
            text: '{actor} meets a ventilator, knee first.'
            suffer: limping
          major:
            text: '{actor} lands on the saloon skylight, face down, above forty people having soup.'
            tick: {alarm: 2}
            health: -2
          boon:
            text: It turns out that {actor} has been waiting a lifetime to stand on the outside of something.
            gain: space_legs
          success:
            text: You hit the roof running and drop through a hatch into warm straw. On the way, {actor} kicks the police aerial off.
            tick: {alarm: -1}
          failure:
            label: Zuzu has to come round again; Mars +2
            text: You miss the train. It takes some doing, at that size. Zuzu fishes you out of the dark and lines up again without a word, and this time there is a hatch, and straw.
            tick: {mars: 2}
        goto: stock_car

  corridor:
    title: The Service Corridor
    text:
      - sequence:
          - |
            A passage one trolley wide runs the length of the train, so that the passengers need never
            see where toast comes from. Through the portholes Mars is a red pinhead.
          - '"The time is as advertised," say the speakers. Mars has grown to the size of a coin.'
          - A waiter squeezes by and, from habit, apologises. Mars has weather on it now.
    choices:
      steerage:
        label: Go back to steerage (Mars +1)
        if: not visited.steerage
        tick: {mars: 1}
        goto: steerage
      stock_car:
        label: Follow the smell of hay (Mars +1)
        if: not visited.stock_car
        tick: {mars: 1}
        goto: stock_car
      saloon:
        label: Try the first-class saloon (Mars +1)
        if: not visited.saloon
        tick: {mars: 1}
        goto: saloon
      wires:
        label: Send the police a false report (Mars +1)
        if: alarm > 0 and not hunted
        once: true
        tick: {mars: 1}
        test:
          skill: rootin
          situation: [machines]
          minor:
            label: "{actor} loses 2 Health to a live wire"
            text: The first wire that {actor} tries belongs to the kitchen, and carries all of it.
            health: -2
          success:
            text: '{actor} taps out that the suspects have been found, and were a coat. *Good work*, comes the reply.'
            tick: {alarm: -2}
          failure:
            label: The Alarm stays as it is
            text: You send a long and plausible message to the laundry.
      forward:
        label: Go forward, to the police car and the vault
        goto: ticket_round
