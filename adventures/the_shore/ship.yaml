# The Good Intent, what can be bought for her and her crew, and what can be done aboard.

vars:
  fuel: {start: 3, max: 6, name: Fuel, unit: fuel, show: bar, better: higher, out_of: 6, description: A jump burns one or two.}
  coil: {start: sound, options: [sound, worn, tuned]}

vehicles:
  good_intent: {name: The Good Intent, profile: starship, armor: 12}
  # What the other small ships of the Shallows are.
  trader: {name: Trader, profile: starship, armor: 12}

items:
  first_aid_kit: {name: First-aid kit, description: Anyone trained in Survival can patch up someone else with it.}
  papers: {name: Very good papers, description: An edge when you deal with officials., edge: [officialdom]}
  goggles: {name: Smoked goggles, description: An edge in bright light., edge: [glare]}
  good_clothes: {name: Good clothes, description: An edge on Charm and Negotiate., edge: [charm, negotiate]}
  listening_rod: {name: Listening rod, description: An edge on Recon and Mechanical., edge: [recon, mechanical]}
  bean_rack: {name: Bean rack, description: It saves Cr10 a day for each of the crew.}
  flak_coat: {name: Flak coat, description: Armour 8., armor: 8, rad: 1}
  trench_plate: {name: Trench plate, description: Armour 13., armor: 13, rad: 4}
  service_rifle:
    name: Service rifle
    description: 4D, out to Medium range.
    weapon: {damage: 4D, range: medium, traits: [auto]}
  launcher:
    name: Shoulder launcher
    description: Two rockets that can hurt a vehicle, though not a tank.
    weapon: {damage: 8D, range: medium, traits: [destructive, slow], uses: 2}
  deck_gun:
    name: Deck gun
    description: Lets the Good Intent shoot back.
    fits: good_intent
    weapon: {damage: 8D, range: medium}
  plating: {name: Hull plating, description: Armour for the Good Intent., fits: good_intent, armor: 16}

shared_choices:
  go_aboard: {label: "Go aboard: rest, mend the ship, or ask a friend for a favour", goto: aboard}
  back_to_the_quay: {label: Back to the quay, goto: port}

scenes:
  aboard:
    title: Aboard
    text:
      - if: vehicle.good_intent.crippled
        text: The hull is sprung, and every jump will take a day longer until it is seen to.
      - if: vehicle.good_intent.failing
        text: The feed lines leak. Every jump will burn one more fuel until they are seen to.
    choices:
      rest:
        label: Lie up until nobody is Wounded or Shaken
        if: sore
        cost: {days: 1}
        text: You sleep until the hull ticks with the morning's traffic, and then you sleep some more.
        rest: true
        goto: port
      lie_over:
        label: "{days > 4: Lie over until there are fresh notices|Wait for Settling Day}"
        cost: {days: "min(days, 4)"}
        text:
          - random:
              - You get to know the cat from the next berth, and what time the bread comes out.
              - You wash everything that will go in the tub, and string it across the hold.
              - There is a long breakfast, and an argument about a card game that ended a year ago.
              - You clear out the locker under the ladder, and put nearly all of it back.
        rest: true
        set: {looked: false}
        call: pay_your_way
        goto: port
      work_for_fuel:
        label: Work on the fuel dock, and take your wages in kind (you get 2 fuel)
        if: fuel < 3
        cost: {days: 2}
        text:
          - random:
              - You drag hose for other people's ships. It gets into your hair and the taste of your food.
              - They put you inside an empty tank with a scraper and a lamp, and bang on it at mealtimes.
              - You stand the night watch on the pumps, and learn which masters tip.
        add: {fuel: 2}
        goto: port
      hire_shipwrights:
        label: Have the port's shipwrights mend her
        if: vehicle.good_intent.damaged and port != 'offcut'
        cost: {credits: 2000, days: 1}
        text: They come at dawn, suck their teeth at the last people's work, and are gone by night.
        repair: [good_intent]
        goto: port
      mend_her_yourselves:
        label: Mend her yourselves
        if: vehicle.good_intent.damaged
        cost: {days: mending_days}
        text: "{crew.echo: Echo chalks the order of work on the deck, and nobody is let off it.|You do it from the handbook, and some of it twice.} It holds."
        repair: [good_intent]
        goto: port
      dump_cargo:
        label: Sell your cargo to whoever will cart it away (you get Cr200)
        if: cargo != 'none'
        credits: 200
        set: {cargo: none}
      make_a_call:
        label: Ask a favour of an Ally or a Contact (one a term)
        if: can_draw.calls
        needs: not favour_asked
        why: You have asked one this term.
        goto: relay
    offer: [back_to_the_quay]
