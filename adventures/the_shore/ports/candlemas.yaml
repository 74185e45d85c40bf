# Candlemas: landing, the quay, the notices, and what is remembered.

scenes:
  land_at_candlemas:
    title: Candlemas
    text:
      - if: not visited.land_at_candlemas
        text: |
          Winter on Candlemas lasts seventy years, and ended last year. You come down through warm rain over a country that is
          all running water, and the *Good Intent* sinks to her ankles in the field at Outfall.

          It is a fishing town, with a courthouse and a hospital annexe. Every house has a second front door, upstairs, where the snow
          used to reach. Planks are laid along the streets. Up the gorge, toward the hospital at Wellhead, the ice is letting go of
          things with a noise like distant furniture, and every roof and midden is thick with flowers that no one has a name for.
      - if: not visited.land_at_candlemas and ruling == 'none'
        text: A ship full of Sleepers lies in the lake up there. The Sister wakes one a month.
      - if: not visited.land_at_candlemas and ruling == 'master'
        text: Twelve people in borrowed coats have come down to see what you look like. Berit has told them.
      - if: not visited.land_at_candlemas and ruling == 'signed'
        text: The Sleepers have all gone to Offcut. The signpost to Wellhead has been repainted in GANYMEDE's colours.
      - if: not visited.land_at_candlemas and ruling == 'claimed'
        text: The harbourmaster calls you Owner. A woman lifts her child off the planks to let you by.
      - if: not visited.land_at_candlemas and ruling == 'wreck'
        text: "The *Marguerite* passes over at dusk, in bond. {appeal == 'carried': Berit has got a stall at the fish market, and|At the fish market Berit} comes out from her stove to watch."
      - if: visited.land_at_candlemas
        cycle:
          - The river has moved since you were here, and now goes through the cooper's. He is working upstairs.
          - The churchyard has thawed. Seventy years of the dead were laid on top of the ground to wait for this, and families are going along the rows with barrows.
          - A row of street lamps has come out of the glacier, leading to a suburb that everyone had forgotten.
          - There is thunder, the first in living memory but for the very old. They stand out in it with their faces up, and their children beg them to come in.
          - Somebody has cut hay. Men stand round it at a little distance, breathing in.
      - if: visited.land_at_candlemas and flood == 'sold'
        cycle:
          - People from Five Barges are sleeping under the fish tables. They know your ship.
          - "A woman from Five Barges is selling her door key, as a curio."
      - if: visited.land_at_candlemas and (flood == 'spared' or flood == 'afloat')
        cycle:
          - There are eggs on your ramp before it is cool.
          - "A boy from Five Barges takes your line, and will not be tipped."
      - if: visited.land_at_candlemas and ganymede >= 4
        cycle:
          - Whatever comes out of the ice now has a GANYMEDE tag on it by noon.
          - "GANYMEDE has tagged the glacier itself, to save time."
      - if: visited.land_at_candlemas and ganymede < 4 and slate >= 4
        cycle:
          - The trawlers chalk up their debts afresh after every shower.
          - "The Slate is meeting in the net loft. You can hear the amendments from here."
    draw: quays
    goto: port

  candlemas:
    title: The Fish Dock at Outfall
    draw: {deck: business_candlemas, hand: all, offer: [work_at_candlemas, load_at_candlemas, take_the_tanks, go_aboard, cast_off]}
    goto: port

shared_choices:
  work_at_candlemas:
    label: Look for work (one job a landing)
    if: can_draw.work_candlemas and not looked
    text: The notices are nailed above the flood line.
    set: {looked: true}
    draw: {deck: work_candlemas, hand: 2, offer: [no_work]}

routines:
  settle_at_candlemas:
    text: |
      The mail boat sets you down in the mud at Outfall. You buy a punt, a spade and as much of the south bank as you
      can walk round before dinner.
      It has been resting for seventy years. You drop a bean on the way to the house and have to prop it up by Sunday.

      People come for you when the river is over the road or a child is coming wrong, and leave fish on the step. In the evenings you sit
      at the upstairs door with your feet hanging out, and smell the rain crossing the flats. It will be spring for twenty years.
      After that, they tell you, comes the summer.

  remember_candlemas:
    text:
      - if: pod_died
        text: "Joost Terpstra is buried at Outfall, where it rains on him. {pod_took_blame: Kojo qualifies, and always looks at the hands first.|Kojo guts fish now, very neatly.}"
      - if: not pod_died and pod == 'named' and not grace_on_the_chart
        text: A month after his name is printed, Joost Terpstra has a visit from an old friend. They are seen walking down to a boat, arm in arm, and the friend is crying.
      - if: not pod_died and (pod == 'named' or pod == 'nameless') and grace_on_the_chart
        text: Joost Terpstra has his little girl sent to Outfall. She takes one look at the rain and asks who is doing it.
      - if: pod == 'nameless' and not grace_on_the_chart
        text: Under another name, Joost Terpstra fishes out of Outfall, and takes every wet watch that is going. Once a year he buys a child's shoes, a size larger than the last.
      - if: flood == 'spared'
        text: Five Barges stands where it stood. The notch in the gorge is called the Intent, and Adjoa Brink lets visitors think it natural.
      - if: flood == 'afloat'
        text: "Five Barges stays where the water left it, and has good land. {flood_brink_drowned: They find Adjoa Brink at harvest, with the lamp.|Adjoa Brink tells the story as one in which she rescued you.}"
      - if: flood == 'lost' or flood == 'sold'
        text: "The five barges are cut up at Offcut, and their people go into lodgings in four ports. {flood == 'sold': Adjoa Brink has taught the children to recite what you promised.|Adjoa Brink writes round to them every new year.}"
      - if: garrity == 'stayed' or garrity == 'left'
        text: "Wilf Garrity has the first grave at Outfall to be dug with a spade. {garrity_offer == 'gift': He has the red coat posted to a Mrs Sarkis, with thirty credits in the pocket.|The red coat goes in with him, ticketed.}"
      - if: cots == 'hunting'
        text: Efua Danso never comes back from her holiday. Sister has the six shrouds of stones buried again, and keeps the places.
      - if: cots != 'open' and cots != 'hunting'
        text: >-
          {cots == 'arrested': Efua Danso gets five years, and Sister visits on the first of the month.}
          {cots == 'covered': Efua Danso goes back on nights. Neither she nor Sister ever refers to the dealer.}
          {cots == 'partners': Efua Danso posts you a card, with the name of a Sleeper who would have been woken.}
          {cots_sleeper == 'mended': The woman in the crate is woken at last, and has a boy, eight thousand years overdue.}
          {cots_sleeper == 'dead': The woman in the crate is buried at Hush.}
          {cots_sleeper == 'sold': The woman in the crate stands on a landing at Long Noon. Her light is green.}
      - if: bloom == 'named'
        text: "The grey flower that you called {bloom_name} turns out to travel on landing legs. It comes up at every port where you ever stood."
