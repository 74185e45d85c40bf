# Hush: landing, the quay, the notices, and what is remembered.

scenes:
  land_at_hush:
    title: Hush
    text:
      - if: not visited.land_at_hush
        text: |
          The dock is a hole in an airless moon, with one dim bulb. Under it a woman takes your lamps and matches,
          sticks tape over the dial of your watch, and ties a bell to your ankle. "Until we know your feet," she says.

          Then a curtain, and another, and you can leave your eyes open or shut as you like. Hush goes down twelve
          galleries round one hot pipe. The air is as warm as breath and smells of mushrooms. You find the rail,
          worn to a groove, and start down it through what seems to be an empty cave, until somebody beside your
          ear says, "Mind the baby," and you understand that this is the market.
      - if: not visited.land_at_hush and crew.echo
        text: Echo was born here. She holds out her ankle for a bell like anyone else.
      - if: visited.land_at_hush
        cycle:
          - Two people are courting on the stairs, a flight apart, by drumming their fingers on the rail. You have to let go of it to get by.
          - A funeral passes. One mourner wears the dead man's boots and does his walk, limp and all, so everyone can hear it once more.
          - Somebody keeps pace with you for three flights, close enough to warm your sleeve. Whoever it is makes no footsteps at all.
          - A hand takes yours in the crowd, leads you round a hole in the floor, and is gone. It had flour on it.
          - You get as far as the Third before you notice that you have not been holding the rail.
      - if: visited.land_at_hush and umbral >= 3 and umbral < 6
        cycle:
          - You can keep your palm on the great pipe now. It used to raise a blister.
          - "Somebody has lagged the great pipe with old coats."
      - if: umbral == 6
        cycle:
          - Below the Eighth there is a steel door, furred with frost. Four galleries are sleeping on the stairs.
          - "You go down by treading between sleepers. The cold from the steel door meets you at the Sixth."
      - if: meter == 'reported' or bride_shone
        cycle:
          - Talk stops ahead of your bell, and starts again behind.
          - "The hand that used to steer you round the hole in the floor does not come."
      - if: welcome_hush and not (meter == 'reported' or bride_shone)
        cycle:
          - The woman at the curtain greets you before you have spoken.
          - "A child goes ahead of you down the stairs, doing your walk."
    draw: quays
    goto: port

  hush:
    title: The Stairhead at Hush
    draw: {deck: business_hush, hand: all, offer: [work_at_hush, load_at_hush, visit_the_tuners, go_aboard, cast_off]}
    goto: port

shared_choices:
  work_at_hush:
    label: Look for work (one job a landing)
    if: can_draw.work_hush and not looked
    text: A crier tells you the notices, very softly.
    set: {looked: true}
    draw: {deck: work_hush, hand: 2, offer: [no_work]}

routines:
  settle_at_hush:
    text: |
      The woman at the curtain kneels and cuts the bell off your ankle. She asks if you will be wanting your lamps
      back, and you say there is no hurry.

      You get a room in the Fourth, with the pipe behind the bed. The first year you dream in colour every night.
      After that it is mostly voices, and the grain of things. You learn to thin mushrooms, and to tell a filling
      cistern from a full one. Nobody here will ever see you get old.

      Coming home in the evening, you are still two flights up when someone below hears who it is, and puts out
      another bowl.

  remember_hush:
    text:
      - if: listen == 'kept'
        text: At Hush, Waits-for-the-Swing dies at her pendulum, and is not found until the tray is due for changing. Her nephew has asked how one gets a suit.
      - if: listen == 'told' and not grace_on_the_chart
        text: In the Seventh Gallery at Hush there is a jar for the ship that will take them all home. Waits-for-the-Swing shakes it as she passes, and tells them it will buy a door.
      - if: listen == 'told' and grace_on_the_chart
        text: The Seventh Gallery at Hush breaks open its jar, and sends Waits-for-the-Swing to stand on the warm world. She asks to be left there a moment, with her shoes off.
      - if: listen == 'retired'
        text: In her felt room, Waits-for-the-Swing has hung a spoon from a thread. She says it is still going by.
      - if: fall == 'left'
        text: Umbral's diggers reach the fall in the Tenth on the sixth day. Nan Ferrow, the apprentice, has saved nearly all of the torch.
      - if: fall == 'one'
        text: "Nan Ferrow, whom you dug out at Hush, is a fitter now, and works only out of doors. Mr Huxtable is still in the Tenth. {fall_named: Tries-the-Roof gets four years, with the light on.}"
      - if: fall == 'both'
        text: "Mr Huxtable, whom you dug out of the Tenth, has a desk at Umbral. The orders for Hush come to him for checking, and he keeps finding things wrong with them. {fall_named: Tries-the-Roof gets four years, with the light on.}"
      - if: meter == 'rigged'
        text: It was a very good wheel. Osgood Tibb, the meter-reader, still lies awake at two.
      - if: meter == 'botched'
        text: Umbral fits Hush with a meter that reads itself, and moves Mr Tibb to a sunny post. He takes the stool.
      - if: meter == 'reported'
        text: Feels-for-Leaks is fined more than she will live to pay. Somebody sends in a little of it every month, on company paper.
      - if: meter == 'met'
        text: Osgood Tibb has not asked head office for lamp oil in some time. He goes barefoot, and Feels-for-Leaks calls him Breathes-Slowly.
      - if: meter == 'fled'
        text: The meter at Hush reads true. Once, in the spring, somebody stands outside Osgood Tibb's hut for most of a tune.
      - if: bride == 'lit' or bride == 'dark'
        text: Counts-the-Drip's bride never reaches Candlemas. She is a yard high now, and the aunt tells people that it is a long engagement.
      - if: bride == 'grafted'
        text: A bee gets into Mr Ottery's glasshouse, and the bride has one pear. It is posted to Counts-the-Drip at Hush, where two hundred people queue to hold it.
      - if: bride == 'passed'
        text: Counts-the-Drip has knitted six small nets for the pears, and writes every month to ask if there is any news.
      - if: bride == 'jilted'
        text: Counts-the-Drip sends Mr Ottery a long reproach about the quince, and he answers every point. They are on their second box of paper.
