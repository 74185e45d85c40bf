# The Lantern: landing, the quay, the notices, and what is remembered.
# It is three ports: a home, a wreck, or a ring that got through its winter without the crew.

conditions:
  lantern_strange: not lantern_saved and not lantern_dead

scenes:
  land_at_lantern:
    title: The Lantern
    text:
      - if: not visited.land_at_lantern and lantern_saved
        text: |
          It comes out from behind the gas giant lit all the way round. Traffic control gives you the berth nearest
          the soup counter, and makes an ore boat get out of it.

          The dock smells of wet paint and onions. The harbour officer is down to one cardigan, and turns out to be
          quite a small woman. Mira Holt has a real desk now, which she has had carried to where the trestle was.

          Osk is already dragging a hose to your ship. "Heard about the coil," he says. "Heard about the bank. You're
          thinner." He has put your name on a hook in his shop, and hung a mug on it.
      - if: not visited.land_at_lantern and lantern_dead
        text: |
          A quarter of the ring is gone. GANYMEDE is taking it a street at a time, and at the cut end you can see
          wallpaper. The breakers live in huts on the old dock, among the doors, which are stacked by size.

          Some sixty of the people have come back. They have sealed off the laundry flats and run a wire from the
          company's floodlights, and every month they move their beds further from the saws. Holt is at Tollgate.
          Osk's shop has his name over it, and no back wall.
      - if: not visited.land_at_lantern and lantern_betrayed
        text: A woman on the dock reads the name on your hull, and calls her children in. The price of fuel is rubbed out and written again.
      - if: not visited.land_at_lantern and lantern_dead and not lantern_betrayed
        text: The old harbour officer meets you, unpaid, with her own stamp. "You did try," she says. "Purpose of visit?"
      - if: not visited.land_at_lantern and lantern_strange
        text: |
          The Lantern is a habitat ring round a dead moon, warmed by one tap sunk into the rock. Last winter the tap
          nearly failed. Half the windows are still dark, so that from a distance it looks like a horseshoe.

          Everybody has moved into the warm half and brought their furniture. There are wardrobes along the dock, with
          people's cousins living behind them. The administrator, Mira Holt, governs from a trestle, and asks how many
          blankets you carry before she asks your names.

          An old man has started fuelling you without being told. "Osk," he says. "Chandler. You'll be the ones with
          the coil. Have you had anything hot?"
      - if: visited.land_at_lantern and not lantern_dead
        cycle:
          - It is washing day. You walk up the dock through other people's sheets.
          - The school is being taken round the fuel pumps on a rope. Your ship is pointed out as an example of metal fatigue.
          - Holt is asleep at her work, upright. The queue is passing its forms forward in whispers.
          - There has been a wedding, and the rice is still going round in the ventilation.
          - Osk has your hose laid out before you call in. He knows the sound of your thrusters through the floor.
      - if: visited.land_at_lantern and lantern_dead
        cycle:
          - The school has gone since you were here. The coat pegs are in a crate on the dock, with the names still on.
          - A breaker is eating his dinner in an armchair, out on the hull.
          - The ring is too lopsided to spin true. Once a minute, everything on the dock rolls a little way and comes back.
          - The squatters have moved again, and taken the street sign with them.
          - You overshoot, because you were steering by a part that is no longer there.
      - if: visited.land_at_lantern and twelve == 'shut'
        cycle:
          - Something is tapping its way along the underside of the deck.
          - "Another deck has been welded shut. A ticket is sticking out from under the door."
      - if: visited.land_at_lantern and twelve != 'shut' and pledges == 'returned'
        cycle:
          - Somebody is tuning a fiddle that has been a long time in the cold.
          - "The woman who takes your line is wearing a ring, and holds it so that you will see."
      - if: visited.land_at_lantern and pledges == 'kept'
        cycle:
          - Your berth has not been swept.
          - "Somebody has tied a pawn ticket to your ramp."
      - if: visited.land_at_lantern and umbral >= 4 and not lantern_dead
        cycle:
          - Umbral has turned the tap down, and the overcoats are out again.
          - "There is frost on the inside of the dock windows, with children's names in it."
      - if: visited.land_at_lantern and ganymede >= 4 and lantern_dead
        cycle:
          - GANYMEDE has put on a night shift.
          - "The saws no longer stop for dinner."
    draw: quays
    goto: port

  lantern:
    title: The Dock at the Lantern
    draw: {deck: business_lantern, hand: all, offer: [work_at_lantern, load_at_lantern, buy_bean_rack, go_aboard, cast_off]}
    goto: port

shared_choices:
  work_at_lantern:
    label: Look for work (one job a landing)
    if: can_draw.work_lantern and not looked
    text: The notices are chalked on a door.
    set: {looked: true}
    draw: {deck: work_lantern, hand: 2, offer: [no_work]}

routines:
  settle_at_lantern:
    text:
      - if: not lantern_dead
        text: |
          Holt gives you the corner flat on Deck Seven, with the window in the floor. The gas giant goes by under the
          kitchen table every minute, and after a month you stop lifting your feet.

          Osk's knees are going, so you take over the hose. You get to know the ships by their thrusters. One night a
          wreck of a freighter comes in on fumes, with a frightened crew and a letter from the bank, and you hear
          yourself tell them to pay you when they are rich. Then you go up to supper, where somebody has kept yours warm.
      - if: lantern_dead
        text: |
          The price of the ship buys the laundry flats from GANYMEDE, by weight, with two hundred metres of street on
          either side. The saws go round you. When they have finished there is one curved piece of the Lantern left,
          turning on a cable with a rock at the other end, and it is nobody's to foreclose.

          People hear of it in the camps, and write to ask if there is room. You buy back doors. On the night that the
          hundredth comes home you go out in a suit to see how it looks, and every window is lit.
      - if: lantern_betrayed
        text: They never do forget the name of your ship. In time they start leaving their children with you.

  remember_lantern:
    text:
      - if: plots == 'sworn'
        text: On the Lantern, Mr Lovibond loses his certificate over the *Windfall*. He listens to the traffic from his kitchen, and is said to sleep.
      - if: plots == 'six'
        text: The Pilots' Almanac carries a warning of six ships, over Mr Lovibond's name. He will not have it in the house.
      - if: plots == 'doubted'
        text: The Pilots' Almanac prints Mr Lovibond's heading under *Reports Not Confirmed*. He reads it to every ship that leaves the Lantern.
      - if: pear == 'carrying'
        text: The pear cuttings never reach Counts-the-Drip. They turn up long afterwards, and are taken for kindling.
      - if: pear == 'planted'
        text: "Counts-the-Drip has a pear tree at Hush. {umbral == 6 and grace_fate != 'leased': When the doors are shut it is carried up the stairs ahead of the beds.} It will bear in seven years, and {lantern_dead: Pim Brack has written to reserve the first one|Osk has told his doctor that he will need eight}."
      - if: pear == 'registered'
        text: "Counts-the-Drip's row of sticks is an orchard in law, and Umbral must heat one room at Hush for two centuries, whatever it does with the rest. {lantern_dead: Pim Brack has a copy of the entry, with Osk's name spelled right.|Osk has himself described in the directory as a fruit grower.}"
      - if: pear == 'dead'
        text: Counts-the-Drip keeps the dead pear sticks, and still tries them against a lip in spring.
      - if: twelve == 'stopped'
        text: "Deck Twelve is quiet. {twelve_took_noll: Noll Harker's sister has asked several people how he came to lose his ticket.|Noll Harker goes back to work, and asks permission before he leaves a room.}"
      - if: twelve == 'recalled'
        text: Noll Harker gets nothing for his fingers. The breaker from Deck Twelve is cleaned and sent to another ring. It has kept its place in the list.
      - if: twelve == 'shut'
        text: The Lantern gives up Deck Twelve, and later Deck Ten. A ticket for Noll Harker comes up the air shaft, with his weight on it.
      - if: twelve == 'through'
        text: The breaker from Deck Twelve takes a street and fourteen people before its cable runs out. Noll Harker identifies them, from the tickets.
      - if: pledges == 'returned'
        text: On the Lantern they speak of Wilf Garrity as a generous man, and the children who never met him believe it.
      - if: pledges == 'redeemed'
        text: The last of Garrity's pledges are on a shelf on the dock, where their owners can visit them.
      - if: pledges == 'kept' or pledges == 'seized'
        text: Garrity's pledges are sold at Long Noon, where there is a fashion that year for poor people's wedding rings.
      - if: pledges == 'left'
        text: Garrity's pledges are still on Deck Eight. They will be safe to fetch in ninety years.
