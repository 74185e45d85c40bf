# The Marshal, five ways off the train, and the reckoning with Lom.

routines:
  marshal_fight:
    fight:
      foes: [marshal]
      events:
        deputy:
          if: backed_up and (alarm >= 3 or crew.size >= 3)
          text: A deputy steps out of the linen cupboard.
          foes_arrive: deputy
        rifleman:
          if: backed_up and crew.size >= 3
          text: The lid of a laundry hamper rises, with a rifle under it.
          foes_arrive: rifleman
        posse:
          if: backed_up and hunted and crew.size >= 2
          text: The alarm has brought another up from the rear, out of breath.
          foes_arrive: deputy
        stragglers:
          round: 2
          if: backed_up and crew.size >= 4 and not police_thinned
          text: Two more come down through the ceiling, which will be stopped from their pay.
          foes_arrive: [deputy, deputy]
        lamp:
          round: 3
          if: foe.marshal.standing
          text: A stray shot takes out a lamp. "Twelve days," says the Marshal, to himself, reloading.
      actions:
        cow:
          label: Point the cow's back end at the Marshal
          if: has.cow and foe.marshal.standing
          once: true
          text: '{actor} says "Milking time" in a cold-handed sort of voice. Clementine lets go with both feet.'
          foes_hit: {marshal: 4}
        dynamite:
          label: Roll the dynamite down the corridor
          if: has.dynamite
          text: The Marshal watches it come with the face of a man pricing carpet.
          take: dynamite
          foes_hit: {marshal: 5, deputy: 4}
      won:
        text: The Marshal sits against the wall, holding his side and adding up the damage to the corridor. "Go on, then," he says. "Mind the paint."
      fled:
        label: You leave behind any payroll or cow
        text: You go through the nearest door and wedge it. Whatever had wheels or hooves is on the other side.
        take: [payroll, cow]
      lost: {label: Locked up without your loot, goto: cage}

scenes:
  marshal:
    title: The Marshal
    text:
      - |
        He is waiting in the corridor on a folding stool, a long grey man with his hat on his knee.

        "Afternoon. Obuya. I'd take it kindly if we could do this without hitting the fittings. They
        come out of my time." He stands, in sections, and moves his coat back from his gun.
        "Four months to go, she tells me. She's been telling me a good while."
      - if: hunted and backed_up
        text: There are boots behind every door. He has had plenty of warning.
      - if: not backed_up
        text: The cupboards on both sides are thumping, and a Pargeter is leaning on each.
    choices:
      his_contract:
        label: Show him what is filed under O
        if: knows_marshal
        needs: has.contracts
        why: You left the tin box in the vault.
        text: |
          He reads it twice. "Sixty-one," he says. He folds it small, eats it, and washes it down from
          his flask. Then he draws, faster than you can see, and shoots out every lamp in the corridor,
          one after another, taking his time over the expensive ones.
        set: {marshal_quit: true}
        tick: {alarm: -2}
      duel:
        label: Offer to settle it with one shot each
        needs: not (hunted and backed_up)
        why: His deputies would not stand for it.
        text: '"That would be tidy," he says. "Thank you."'
        steps:
          - pick: {label: "Who faces him? It will be Shootin', at −2."}
          - text: He puts on his hat and looks at {actor}, quite kindly, the way a tailor would.
            suffer: stared_down
            test:
              skill: shootin
              who: actor
              minor:
                label: he shoots first, and {actor} loses 5 Health
                text: '{actor} never sees him move. There is only a bang, and a feeling of having been leaned on with a poker.'
                health: -5
              major:
                text: '{actor} is still thinking about starting when the bullet arrives.'
                health: -7
              success:
                text: '{actor} shoots the gun out of his hand and into a laundry basket, breaking nothing. The Marshal looks at the basket, touches his hat, and sits down again.'
              failure:
                label: It becomes a real fight
                text: '"I believe that was your one," he says, "but I can see you mean to have another."'
                call: marshal_fight
      bribe:
        label: Offer him the jewels towards his breakages
        if: has.jewels
        test:
          skill: tootin
          situation: [officials]
          minor:
            label: he takes a long time deciding; Mars +2
            text: He gets out a notebook and works through it, lamp by lamp, back to the year he joined.
            tick: {mars: 2}
          success:
            text: '"That might just about clear it," he says. He looks into the hat and goes on looking until you have passed.'
            take: jewels
          failure:
            label: You keep the jewels, and fight
            text: '"It''s a kind thought. She''d only ask where I got them."'
            call: marshal_fight
      stay_behind:
        label: Leave one of the crew to be arrested, slowly
        if: crew.size >= 2
        steps:
          - pick: {label: "Who stays?"}
          - text: |
              {actor} steps forward and begins confessing, starting from the age of six. Regulations oblige
              the Marshal to take it all down. They have reached a bicycle when the door shuts behind you.
            capture: actor
      fight:
        label: Go for your weapon
        call: marshal_fight
    goto: getaway

  getaway:
    title: The Way Off
    text:
      - if: not zuzu_gone and not visited.cab
        text: |
          Mars fills the portholes on one side. On the other, the *Second Opinion* is holding level with
          the mail hatch. "Any time," says Zuzu. "I'm down to reading the adverts."
      - if: zuzu_gone and not visited.cab
        text: |
          Mars fills the portholes, close enough to show the spoil heaps. Where the *Second Opinion* ought
          to be there is a view. "We shall arrive in nineteen minutes," say the speakers. "Have your excuses ready."
      - if: visited.cab
        text: You back out into the corridor. Mars has got noticeably closer.
      - if: captured > 0 and not visited.cab
        text: You are fewer than you were this morning. The company's prisoners travel sealed in bonded freight, and nothing opens that but money.
    choices:
      zuzu:
        label: Jump for Zuzu's ship
        once: true
        needs: not zuzu_gone
        why: Zuzu has had to turn back.
        test:
          skill: [bootin, rootin]
          situation: [hull]
          minor:
            label: some of the loot goes adrift
            branch:
              - if: has.payroll
                text: The cart clips the edge of the hatch. Half your sacks go into orbit round Mars, which did not have a ring before.
                set: {spilled: true}
              - if: has.jewels
                text: The hat goes one way and the jewels go every other.
                take: jewels
              - text: You have nothing loose to lose, so the hatch takes some skin off {actor} instead.
                health: -2
          major:
            text: '{actor} pulls the lever marked MAIL. The train delivers everything in the doorway to Phobos.'
            take: [payroll, jewels]
          success:
            text:
              - '{actor} gets a line across, and you go down it with the sleepers flicking by below.'
              - if: has.cow
                text: Clementine crosses last, in a mailbag full of air, turning slowly and still chewing.
            goto: reckoning
          failure:
            label: Zuzu turns back, and you need another way
            text: The line falls short. You are still coiling it for another throw when a red dot appears on Zuzu's hull.
            tick: {mars: 10}
      pod:
        label: Unpack the piano
        if: pod_aboard
        text:
          - It is in the freight van, right way out. You climb in, pull the lever, and leave through the side of the train in a cloud of packing straw.
          - if: has.cow
            text: There was never going to be room for Clementine. She watches you go, and starts on the straw.
        take: cow
        goto: reckoning
      unhook:
        label: Take Yeva the box and unhook steerage
        if: promised
        once: true
        needs: has.contracts
        why: You don't have the contracts.
        text: Yeva counts them, all four hundred, before she says anything. What she says is, "The spur's in two minutes."
        branch:
          - if: has.drawings or marshal_quit
            text:
              - {if: has.drawings, text: You go straight to the one bolt in the drawings. It comes out like a cork.}
              - {if: not has.drawings, text: 'A long grey arm reaches past you with a key. "Room for one more?" says the Marshal.'}
            goto: spur
          - test:
              skill: [bootin, shootin]
              situation: [breaching]
              minor:
                label: "{actor} loses 3 Health, and any payroll"
                text: A brake hose bursts, and flails {actor} and everything else off the platform. You get {actor} back.
                health: -3
                take: payroll
              success:
                text: There are forty bolts. {actor} attacks them in no particular order until one turns out to matter.
                goto: spur
              failure:
                label: The spur goes by, and you need another way
                text: The spur goes by with the coupling still in one piece. Yeva hands you back the box. "Get it off this train, then," she says. "Any way you like."
      cab:
        label: Go up to the cab and see Mrs Crake
        goto: cab
      terminus:
        label: Sit tight and walk off with the passengers
        needs: not hunted
        why: The whole train is looking for you.
        goto: terminus

  spur:
    branch:
      - if: has.payroll
        text: Somebody recognises the sacks. It is, after all, their pay. You come to an arrangement, with four hundred people standing quite close.
        credits: 9000
    end: free_towns

  cab:
    title: The Cab
    text:
      - sequence:
          - |
            Mrs Crake is driving, on a cushion. She does not turn round. "Bylaw 3. Passengers will not speak
            to the driver. You have been aboard since the Junction, and I have you down for the fare, the
            excess baggage and a quantity of damage. We arrive at 16.40."

            Above her head hangs a red cord, with a card on it: PENALTY FOR USE. Her left hand is under the
            timetable, holding something with two barrels.
          - '"In or out," says Mrs Crake. The cord is where it was, and so is her left hand.'
      - if: has.cow and not visited.cab
        text: '"And Clementine," she says, "I am disappointed in you."'
    choices:
      bargain:
        label: Take hold of the cord and mention the banks
        if: knows_crake
        text: For the first time, she looks away from the line. Then she looks at the watch. "How much?" she says.
        goto: paid_off
      bluff:
        label: Take hold of the cord and see what her face does
        if: not knows_crake
        once: true
        test:
          skill: [tootin, rootin]
          minor:
            label: she fires one barrel, and {actor} loses 4 Health
            text: The timetable goes off. {actor} is hit by most of the Sunday service.
            health: -4
          success:
            text: It does a great deal. {actor} puts a little weight on the cord, and she says, quickly, "There is a discretionary fund."
            goto: paid_off
          failure:
            label: There is no bargain
            text: Her face does nothing. It has been doing that for seventy years and is very good.
      pull:
        label: Pull the cord
        test:
          skill: [bootin, shootin]
          minor:
            label: any coin or jewels go out through the window
            text: Mrs Crake fires both barrels and takes out the side of the cab. Everything loose leaves by the hole before the shutter drops.
            take: [payroll, jewels]
          success:
            text: It has never been used, and {actor} has to insist. Then three miles of train all try to get into the cab.
            branch:
              - {if: has.payroll and halved, credits: 45000}
              - {if: has.payroll, credits: 90000}
            end: late
          failure:
            label: You are caught, and the heist is over
            text: The cord comes away in {actor}'s hand. "That one is for passengers," says Mrs Crake, and rings for the police.
            end: hard_labour
      withdraw:
        label: Say that you were looking for the lavatory
        once: true
        text: '"Bylaw 30," says Mrs Crake. "Not while approaching a station."'
        goto: getaway

  paid_off:
    text: You settle on forty thousand and the inspection launch. What you took stays aboard. She makes you sign for the pen.
    take: [payroll, contracts, jewels, cow]
    credits: 40000
    end: on_time

  terminus:
    title: Mars Central
    text:
      - The train stops on the stroke of 16.40. Between you and the street are two hundred yards of platform and one customs officer, who has all day.
      - if: has.cow
        text: He has already noticed the cow.
    test:
      skill: [tootin, rootin]
      situation: [officials, society]
      minor:
        label: he impounds anything bigger than a hat
        text: He goes over your luggage with a piece of chalk. Whatever he marks, a porter takes away.
        take: [payroll, cow]
      success:
        text: '"Anything to declare?" {actor} declares that the soup was cold. He has heard that a lot, and lifts the barrier.'
        goto: reckoning
      failure:
        label: You are caught, and the heist is over
        text: '"Purpose of visit?" he says, and {actor}, who has had a long day, tells him.'
        end: hard_labour

  reckoning:
    title: Sabato's Loans, Again
    text: |
      Lom has shut the shop and opened a fresh jar. "It seemed a shame to use such a good plan only once," he says, before you can speak. "On the counter."
    steps:
      - branch:
          - if: has.payroll and spilled and halved
            text: He weighs the sacks. "Half to Mrs Pargeter, and half of the rest to astronomy. Twenty-five per cent."
            credits: 22500
          - if: has.payroll and halved
            text: He weighs the sacks. "Fifty per cent. She was in this morning with the other fifty. She says you've been nicely brought up."
            credits: 45000
          - if: has.payroll and spilled
            text: He weighs the sacks. "Fifty per cent," he says. "I saw the rest through a telescope. Very pretty."
            credits: 45000
          - if: has.payroll
            text: He bites one dollar from each sack, for the pleasure of it.
            credits: 90000
      - branch:
          - if: has.cow
            text: The man from Ceres has come in person. He stands in front of Clementine with his hat off, and pays without looking at the money.
            credits: 60000
      - branch:
          - if: has.jewels
            text: A third of the jewels are paste. "You can't trust the rich," says Lom.
            credits: 12000
      - branch:
          - if: owes_lom
            text: Then he shows you a photograph of his crane.
            credits: -15000
      - branch:
          - if: has.contracts
            text: Last, he lays a finger on the tin box. "Hundred and fifty thousand. There's a quarry on Vesta would take the lot. They'd hardly notice the change."
            choices:
              burn:
                label: Put the contracts in Lom's stove
                text: They burn for a quarter of an hour. Lom watches it as he would a relative's operation. Zuzu gets on the radio to Mars, and spells it out.
                take: contracts
                set: {burned: true}
              sell:
                label: Sell them
                credits: 150000
                end: new_management
      - branch:
          - if: captured > 0 and rich
            text: Zuzu has found an item in the paper, under Auctions. The company is selling off its prisoners, in one lot. The reserve is everything you have.
            choices:
              bail:
                label: Go and bid
                credits: -999999999
                end: square
              keep:
                label: Keep the money
                text: Zuzu folds the paper so that the item is on the inside.
      - branch:
          - {if: rich, end: clean_away}
          - end: small_change
