# What each port sells.

shared_choices:
  visit_the_bank: {label: Pay something off at Carrow Mutual, if: debt > 0, goto: bank}
  visit_the_chandler: {label: Go to the chandler's, goto: chandler}
  visit_the_tuners: {label: Go down to the coil-tuners, goto: tuners}
  visit_the_arcade: {label: Walk through the Arcade, goto: arcade}
  visit_the_armoury: {label: Go to the surplus sheds, goto: armoury}
  visit_the_yard: {label: Take the ship to the yard, goto: yard}

  buy_bean_rack:
    label: Buy a bean rack from the garden deck (it saves {money(crew.size * 10)} a day)
    if: not has.bean_rack
    cost: if(lantern_saved, 400, 900)
    text:
      - if: lantern_dead
        text: A breaker's boy digs one out of the heap. The lamps work, and there are nine live beans in the gravel.
      - if: not lantern_dead
        text: Osk bolts it up over the galley table himself. "Talk to them," he says. "It does no good, but you'll notice if they're dry."
    give: [bean_rack]

  take_the_tanks:
    label: Go into the hospital's tanks (mends everyone, even the Maimed and Broken)
    if: anyone.hurt
    cost: {credits: ward_fee, days: 3}
    text:
      - sequence:
          - |
            Wellhead has an annexe in the town now, with a short cure for people who have ships to catch. It is
            the long cure with the kindness left out. You are lowered into warm brine with a tube in your nose, and
            for three days something that feels like small fish goes over you, putting things back.
          - The orderly remembers you, and has the tube ready.
      - if: ruling == 'claimed'
        text: There is no bill. You own the patients in the next room, and the orderly does not speak to you.
      - if: ruling == 'master'
        text: Berit has told them to charge you for the brine and nothing else.
      - if: ruling == 'signed' or ruling == 'wreck'
        text: The bill is on GANYMEDE's paper. The company has the lease of the spring.
    recover: true

scenes:
  bank:
    title: Carrow Mutual
    text:
      - if: pargeter_taken
        text: The young man at Window Nine allows you the twentieth, because it is on the card that she left.
      - if: knows_pargeter and not pargeter_taken
        text: Miss Pargeter has your page open before you reach the window. Neither of you mentions anything else.
      - if: not knows_pargeter
        sequence:
          - '"Early!" says Miss Pargeter, and moves her knitting off the ledger. "Over the counter I can allow you a twentieth. It''s meant for the gentry, but it doesn''t say so."'
          - The sleeve that she is knitting has grown by a hand.
          - She has saved you a biscuit.
    choices:
      pay_off:
        label: Pay off the whole debt
        cost: debt - debt / 20
        set: {payment: debt}
        call: pay_carrow
        goto: port
      pay_five_thousand: {label: "Pay off Cr5,000", if: debt > 5000, cost: 4750, set: {payment: 5000}, call: pay_carrow}
      pay_a_thousand: {label: "Pay off Cr1,000", if: debt > 1000, cost: 950, set: {payment: 1000}, call: pay_carrow}
    offer: [back_to_the_quay]

  chandler:
    title: Gannet and Daughter
    text:
      - sequence:
          - Everything in the shop came off a ship that Carrow took back. The daughter will tell you which, unless you ask her not to.
          - There is more stock than there was.
    choices:
      buy_kit: {label: A first-aid kit, if: not has.first_aid_kit and not anyone.gear.first_aid_kit, cost: 400, give: [first_aid_kit]}
      buy_flak_coat: {label: A flak coat (armour 8), if: not has.flak_coat, cost: 700, text: '"Off the *Patience*," says the daughter. "He wasn''t in it at the time."', give: [flak_coat]}
      buy_papers: {label: Very good papers (an edge with officials), if: not has.papers, cost: 600, text: She asks who you would like to have been., give: [papers]}
      buy_goggles: {label: Smoked goggles (an edge in bright light), if: not has.goggles, cost: 200, give: [goggles]}
    offer: [back_to_the_quay]

  tuners:
    title: The Tuners' Gallery
    text:
      - sequence:
          - Six old women sit in the dark with a coil between them, humming. One of them heard your ship land, and has already told the others what is wrong with it.
          - The humming stops, and somebody sighs.
    choices:
      tune_the_coil:
        label: Have the coil tuned (every long jump will save 2 days and 1 fuel)
        if: coil != 'tuned'
        cost: {credits: "if(coil == 'worn', 4200, 2400)", days: 1}
        text: They shave it with a blade as fine as an eyelash, a stroke an hour. When you next light it you think that it has not lit.
        set: {coil: tuned}
        goto: port
      buy_rod: {label: A listening rod (an edge on Recon and Mechanical), if: not has.listening_rod, cost: 500, text: It is ash wood. You hold one end in your teeth., give: [listening_rod]}
    offer: [back_to_the_quay]

  arcade:
    title: The Arcade
    text:
      - sequence:
          - Nothing has a price on it. You have to ask, and be looked at.
          - The doorman remembers you, and goes to stand by the spoons.
    choices:
      buy_clothes: {label: Good clothes (an edge on Charm and Negotiate), if: not has.good_clothes, cost: 1100, text: The tailor offers to have the old ones destroyed., give: [good_clothes]}
      see_a_surgeon:
        label: A private surgeon (mends everyone, even the Maimed and Broken)
        if: anyone.hurt
        cost: {credits: 3800, days: 1}
        text: You count backwards from ten, and wake to a bowl of cherries. He has also done something to your ears, as a courtesy.
        recover: true
        goto: port
    offer: [back_to_the_quay]

  armoury:
    title: The Surplus Sheds
    text:
      - sequence:
          - Both armies sell from the one shed, with a chalk line down the middle and a stove standing on it.
          - "{qm == 'shot' or qm == 'auntie': One of the two quartermasters is new. The draughts board has been put under the stove, to level it.|The quartermasters are playing draughts across the line.}"
    choices:
      buy_ammunition: {label: Replace what you have used up or broken, if: anyone.depleted, cost: 300, restock: true}
      buy_rifle: {label: A service rifle (4D), if: not has.service_rifle, cost: 900, give: [service_rifle]}
      buy_plate: {label: Trench plate (armour 13), if: not has.trench_plate, cost: 1800, text: There is a name inside the collar. The quartermaster offers you a pen., give: [trench_plate]}
      buy_launcher: {label: A shoulder launcher (two rockets that can hurt a vehicle), if: not has.launcher, cost: 1500, give: [launcher]}
    offer: [back_to_the_quay]

  yard:
    title: Number Four Slip
    text:
      - sequence:
          - The estimator walks once round the *Good Intent* with a piece of chalk. Out of habit, he has marked where he would cut.
          - The estimator's chalk marks are still on her.
      - if: yard_rate < 100
        text: He finds your name on one of the company's lists, and takes off three tenths.
      - if: yard_rate > 100
        text: He finds your name on one of the company's lists, and puts on three tenths.
    choices:
      yard_repair:
        label: Mend her
        if: vehicle.good_intent.damaged
        cost: 8 * yard_rate
        text: It is done while you watch, with plate that still has part of another ship's name on it.
        repair: [good_intent]
      buy_coil: {label: Change the worn coil for a sound one, if: coil == 'worn', cost: 30 * yard_rate, set: {coil: sound}}
      buy_gun:
        label: Fit a deck gun (she can fight other ships)
        if: not has.deck_gun
        cost: 32 * yard_rate
        text: It goes on the invoice as a line-thrower.
        give: [deck_gun]
      buy_plating: {label: Fit hull plating (she is harder to hurt), if: not has.plating, cost: 16 * yard_rate, give: [plating]}
    offer: [back_to_the_quay]
