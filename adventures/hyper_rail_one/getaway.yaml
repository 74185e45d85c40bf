# The Marshal, the ways off the train, and the reckoning with Lom.

routines:
  marshal_fight:
    fight:
      foes: [marshal]
      objective: >-
        Get past the Marshal. {rich: If you run, any payroll or cow stays behind.}
        {fight.round < 4 and not zuzu_gone: Round 4 costs Mars +1.}
      events:
        deputy:
          if: backed_up and (alarm >= 3 or crew.size >= 3)
          text: A deputy stepped out of a closet.
          foes_arrive: deputy
        rifleman:
          if: backed_up and crew.size >= 3
          text: The lid of a laundry hamper rose up with a rifle under it.
          foes_arrive: rifleman
        posse:
          if: backed_up and hunted and crew.size >= 2
          text: The bells had fetched another one up from the rear, blowing hard.
          foes_arrive: deputy
        stragglers:
          round: 2
          if: backed_up and crew.size >= 4 and not police_thinned
          text: Two more came down through the ceiling.
          foes_arrive: [deputy, deputy]
        lamp:
          round: 3
          if: foe.marshal.standing
          text: The Marshal shot out the last lamp. After that there was only the muzzle flash to see him by, and every flash he was closer.
        running_late:
          round: 4
          if: not zuzu_gone
          text: '"Whatever you''re doing in there," Zuzu yelled, "do it faster!"'
          tick: {mars: 1}
      actions:
        cow:
          label: Aim the cow's hind end at the Marshal (4 Damage)
          if: has.cow and foe.marshal.standing
          once: true
          text: '{actor} took hold of Clementine with two ice-cold hands. She let go with both feet, and it was the only thing that ever surprised him.'
          foes_hit: {marshal: 4}
        dynamite:
          label: Roll the dynamite down the car (5 Damage to him, and 4 to each deputy)
          if: has.dynamite
          text: He watched it come, and he never moved his feet.
          take: dynamite
          foes_hit: {marshal: 5, deputy: 4}
      won:
        text:
          - |
            The Marshal lay against the wall with enough lead in him to assay. As you stepped over, his hand closed on
            {actor}'s ankle, and it took a pry bar to get it off. "I heal," he said.
          - if: foe.deputy.down or foe.rifleman.down
            text: His men stayed where they had dropped and played dead as hard as they could.
        set: {marshal_left: shot}
      fled:
        label: You leave behind any payroll or cow
        text:
          - 'You dove through the nearest door and wedged it{rich: , with everything that had wheels or hooves on the wrong side}.'
          - if: foe.marshal.down
            text: Behind it you could hear his men trying to decide who had to pick him up.
          - if: not foe.marshal.down
            text: He didn't try the knob. You heard him tell the car to stay put, and then a window going up, and then footsteps on the roof.
        take: [payroll, cow]
      lost:
        label: Locked up without your loot
        text: '{foe.marshal.down: His men put the irons on you before they dared go see if he was breathing. He was.|The Marshal put the irons on you himself, and cut a notch in his belt for each pair. The belt was mostly notch.}'
        goto: late_cage

scenes:
  marshal:
    title: The Marshal
    text:
      - |
        Every lamp in the next car was out but one, and he was standing under it. He had come over the roof to get ahead of
        you, and the frost was still smoking off his coat. I have told this story a thousand times and I still don't like this part.

        "Obuya," he said. "Every head I bring in is a month off my contract, and I am nearly done." He looked at your
        knees, then your hands, like a butcher reading a steer. "A mine can use you without most of that. Lie down, or
        I'll start." He began to hum *Shall We Gather at the River*.
      - if: hunted and backed_up
        text: There were boots behind every door. He'd had plenty of warning.
      - if: not backed_up
        text: The closets on both sides were thumping, and there was a Pargeter leaning on each. None of them would look at him.
      - if: crew.size >= 2 and sworn
        text: '"I''ll take one," he said, "and the rest can have a start. I hear you swore on a spike. They generally have."'
      - if: crew.size >= 2 and not sworn
        text: '"I''ll take one," he said, "and the rest can have a start. You''ve each picked who. I watched you do it."'
    choices:
      his_contract:
        label: Show him what is filed under O
        if: knows_marshal
        needs: has.contracts
        why: You left the tin box in the vault.
        text: |
          He read it with his good eye, down to the cartridges. The humming stopped, and that was worse.

          "Sixty-one," he said. He unpinned his star and closed his hand on it, and when he opened the hand there was a
          tin marble in it. "Who drew this up?" You said you guessed the directors. He nodded, and told the car in general that
          the hunt was off, and stood aside. You went by him like going by a lit fuse.
        set: {marshal_quit: true}
        tick: {alarm: -2}
        note: You showed the Marshal his contract.
      duel:
        label: "Call him out, one shot each (Shootin'{knows_draw: ; you know when he draws|, at −2})"
        needs: not (hunted and backed_up)
        why: There are too many deputies for a fair draw.
        text: '"One," he agreed. "I have never needed the other."'
        steps:
          - pick: {label: "Who faces him? It will be Shootin'{not knows_draw: , at −2}."}
          - branch:
              - if: knows_draw
                text: '{actor} looked at his belt buckle and listened. *Shall we gather at the*...'
              - text: '{actor} made the mistake of looking him in the eyes. It was like looking down two shafts where men had been lost.'
                suffer: stared_down
          - test:
              task: Outdraw the Marshal
              skill: shootin
              who: actor
              minor:
                label: he shoots first
                text: '"Hip," he said. {actor} never saw him move.'
                health: -5
              major:
                text: '{actor} was still sending word to the hand when the bullet arrived, and another in the same hole.'
                health: -7
              success:
                text: |
                  {actor} shot the gun out of his fist, and a finger with it. The Marshal studied the place where the finger
                  had been. "So that's what it's like," he said. He stood aside, as agreed, and watched you all the way down the car, learning your walk.
                set: {marshal_left: outdrawn}
              failure:
                label: You miss, and he keeps shooting
                text: '"That was your one," he said, and cocked it again.'
                call: marshal_fight
      bribe:
        label: Offer him the jewels, to buy down his time
        if: has.jewels
        test:
          skill: tootin
          situation: [jobs]
          minor:
            label: he takes a long time deciding
            text: He laid the muzzle against {actor}'s kneecap and left it there while he weighed the stones, one by one, with the other hand.
            tick: {mars: 2}
          success:
            text: '"That comes to more than you do," he said at last. "Today." He took the hat, and you felt him not shooting you the whole length of the car.'
            take: jewels
            set: {marshal_left: bought}
            call: spend_luck
          failure:
            label: You keep the jewels, and he draws
            text: '"I''ll have those anyway," he said, "after."'
            call: marshal_fight
      window:
        label: "Go out a window and around him{has.cow: , leaving the cow} (Mars +2; 2 {crew.size >= 2: Health each|Health}, which can capture)"
        if: hunted and backed_up
        text: |
          You went out through the glass and along the side of the train by your fingernails{has.payroll: , towing the payroll on a rope like a kite}.
          He kept pace with you on the inside, window for window, firing once through each, until he ran out of car.
        take: cow
        tick: {mars: 2}
        hazard: {damage: 2, who: all}
      stay_behind:
        label: "Give him one of the gang, who is captured{sworn: , and break your oath}"
        if: crew.size >= 2
        steps:
          - pick: {label: "Who stays?"}
          - text:
              - if: actor == 'magpie'
                text: Magpie folded her glasses and looked around at each of you, getting the spelling right.
              - if: actor == 'deacon'
                text: '"Greater love hath no man," said Deacon, "than to be shoved." He was already telling the Marshal your middle names.'
              - if: actor == 'tuesday'
                text: '"Let go again," said Tuesday. "At least get my name right."'
              - if: actor == 'biscuit'
                text: Biscuit took off her apron with the duck on it and handed it over to be kept clean. "Keep moving," she said. "That's what they always say."
              - |
                {actor} walked down the car into the lamplight with both hands up, and was made to kneel. The Marshal let
                you by. The humming went on behind you for a good long way.
            set: {left_behind: actor}
            note: You gave {actor} to the Marshal.
          - capture: actor
      fight:
        label: Go for your guns
        call: marshal_fight
    goto: getaway

  getaway:
    title: The Way Off
    text:
      - if: not zuzu_gone and not visited.cab
        text: |
          Mars filled every porthole on one side, and the brakes had started to scream. On the other side Zuzu had the
          *Second Opinion* running neck and neck with the mail hatch, red hot to the wingtips. "Any time!" she yelled. "I'm down to reading the ads!"
      - if: zuzu_gone and not visited.cab
        text: |
          Mars filled the portholes, so close you could count the slag heaps. Where Zuzu's ship should have been
          there was a fine view. "Mars Central in nineteen minutes," said the loudspeakers. "Have your excuses ready."
      - if: visited.cab
        text: You backed out into the corridor. Mars had not been waiting for you.
      - if: captured > 0 and not visited.cab
        text: You were fewer than you'd been at breakfast. The company ships its prisoners sealed in bonded freight, and nothing opens that but money.
    choices:
      zuzu:
        label: Jump for Zuzu's ship
        once: true
        needs: not zuzu_gone
        why: Zuzu has had to turn back.
        test:
          skill: [bootin, rootin]
          situation: [jobs, hull, the_leap_home]
          minor:
            label: "{has.payroll and not has.net: half your silver goes overboard|you clip the hatch}"
            branch:
              - if: has.payroll and not has.net
                text: The cart clipped the hatch, and half your silver went into orbit. Mars never had a ring before that day.
                set: {spilled: true}
              - if: has.jewels and not has.net
                text: The hat went one way and the diamonds went all the others. Sailors steer by some of them.
                take: jewels
              - text: The edge of the hatch took a strip off {actor} that you could have made a belt from.
                health: -2
          major:
            branch:
              - if: has.net
                text: '{actor} grabbed the lever marked MAIL, and the train flung out everything in the doorway. Zuzu''s net bounced it all straight back in.'
                health: -3
              - text: '{actor} grabbed the lever marked MAIL, and the train delivered everything in the doorway to Phobos.'
                take: [payroll, jewels]
          success:
            text:
              - '{actor} got a line across, and you went down it whooping, with the ties flickering by below and the first Phobos shells busting overhead like the Fourth of July.'
              - if: has.cow
                text: Clementine crossed last, in a mailbag full of air, turning slowly and still chewing.
            goto: reckoning
          failure:
            label: Zuzu turns back, and you need another way
            text: The line fell short. You were coiling it for another throw when a red dot lit on Zuzu's hull.
            tick: {mars: 10}
      pod:
        label: "Uncrate the escape pod and ride it down{has.cow: , leaving the cow}"
        if: pod_aboard
        text:
          - Your piano was in the baggage car, right way out. You piled in, yanked the lever, and left through the side of the train in a blizzard of packing straw.
          - if: has.cow
            text: There never was going to be room for Clementine. She watched you go and started in on the straw.
        take: cow
        goto: reckoning
      unhook:
        label: "Take Yeva the box and ride steerage down to the free towns {has.payroll: (the miners keep nine tenths of the payroll)}"
        if: promised
        once: true
        needs: has.contracts
        why: You don't have the contracts.
        text: Yeva riffled them past her ear like a faro dealer and knew they were all there. "Spur's in two minutes," she said.
        branch:
          - if: has.drawings or marshal_quit
            text:
              - {if: has.drawings, text: You went straight to the one bolt in the blueprints. It came out like a cork.}
              - {if: not has.drawings, text: 'A long gray arm reached past you and drew the coupling pin, under full load, like a splinter. "Go," said the Marshal. "I have business forward."'}
            goto: spur
          - test:
              task: Break the coupling before the spur goes by
              skill: [bootin, shootin]
              situation: [jobs, breaching]
              minor:
                label: an air hose bursts
                text: An air hose burst and went thrashing like a stepped-on snake, and swept {actor} and everything else off the platform. You got {actor} back.
                health: -3
                take: payroll
              success:
                text: There were sixty bolts. {actor} lit into them in no particular order until one turned out to matter.
                goto: spur
              failure:
                label: The spur goes by, and you need another way
                text: The spur flashed past with the coupling still whole. Yeva shoved the box back at you. "Then get it off this train," she said, "and burn it."
      cab:
        label: Go up to the cab and have it out with Mrs. Crake
        goto: cab
      terminus:
        label: "Ride in to Mars Central and chance customs{hunted and ames_helps: , by Mr. Ames's kitchen door}"
        needs: not hunted or ames_helps
        why: The whole train is looking for you.
        goto: terminus
      slag_heap:
        label: "Jump for a slag heap, leaving any payroll or cow (3 {crew.size >= 2: Health each|Health}, which can capture)"
        if: zuzu_gone and hunted and not ames_helps and not pod_aboard
        text: You picked the softest-looking one and stepped off. The furrow is there yet, and they run water in it.
        take: [payroll, cow]
        hazard: {damage: 3, who: all}
        goto: reckoning

  spur:
    steps:
      - branch:
          - if: has.payroll
            text: Somebody recognized the sacks. It was their pay, after all. You settled on a tenth for hauling, with four hundred miners standing fairly close.
            credits: 9000
      - call: the_split
    end: free_towns

  cab:
    title: The Cab
    text:
      - sequence:
          - |
            The firebox was roaring like the pit of hell, and Mrs. Crake sat in front of it on a cushion with the throttle
            wide open. She didn't turn around. "Rule 3. Passengers will not speak to the engineer. I have you down for the
            fare, excess baggage and a quantity of damage. We arrive at 4:40."

            Over her head swung a red cord, with a card on it: PENALTY FOR USE. Her left hand was under the timetable, holding something with two barrels.
          - '"In or out," said Mrs. Crake. The cord was where it had been, and so was her left hand.'
      - if: has.cow and not visited.cab
        text: '"And Clementine," she said, "I am disappointed in you."'
      - if: crew.tuesday and crew.deacon and not visited.cab
        text: '"She''ll pay to keep that cord still," Deacon breathed. "Nine years I kept her on time," said Tuesday. "I don''t want her money."'
    choices:
      bargain:
        label: Take hold of the cord and mention the banks ($40,000 and a safe way off, but she keeps all your loot)
        if: knows_crake
        text: For the first time in thirty-one years she took her eyes off the track. Then she looked at her watch. "How much?" she said.
        goto: paid_off
      bluff:
        label: Take hold of the cord and bluff her into buying you off (she would keep all your loot)
        if: not knows_crake
        once: true
        test:
          skill: [tootin, rootin]
          situation: [jobs, crake]
          minor:
            label: she fires one barrel
            text: The timetable went off. {actor} stopped most of the Sunday schedule.
            health: -4
          success:
            text: Everybody has a tell. {actor} hung an ounce of weight on that cord and her ear twitched. "There is," she said, "a discretionary fund."
            goto: paid_off
          failure:
            label: There is no bargain
            text: You could have read more in the face of a cliff. She had been holding worse cards than you for seventy years, and raising.
      pull:
        label: Pull the cord, make her late, and walk off in the uproar
        test:
          skill: [bootin, shootin]
          situation: [jobs, crake]
          minor:
            label: "she fires both barrels{has.payroll or has.jewels: , and any payroll or jewels go out the window}"
            text: Mrs. Crake let go with both barrels and took out the side of the cab. Everything loose left by the hole before the shutter dropped.
            take: [payroll, jewels]
            health: -2
            set: {slipped: true}
          success:
            text: It had never been used, and {actor} had to insist. Then three miles of train all tried to get into the cab at once.
            steps:
              - branch:
                  - {if: has.payroll and halved, credits: 45000}
                  - {if: has.payroll, credits: 90000}
              - call: the_split
            end: late
          failure:
            label: She takes your loot, and on 5 or less sends you to the mines
            take: [payroll, contracts, jewels, cow]
            branch:
              - if: slipped
                text: The cord came off in {actor}'s hand. "That one is for passengers," said Mrs. Crake, and rang for the irons.
                end: hard_labour
              - text: '{actor} looked down those two barrels and let go of the cord. She had you empty your pockets, sold you a parachute on credit, and put you off between stations.'
                goto: reckoning
      withdraw:
        label: Say you were looking for the washroom, and back out
        text: '"Rule 30," said Mrs. Crake. "Not while approaching a station."'
        goto: getaway

  paid_off:
    text:
      - You settled on $40,000 and the loan of the inspection launch, with everything you'd lifted to stay aboard. She made you sign for the pen.
      - if: crew.tuesday and crew.size >= 2
        text: Tuesday wouldn't sign, and rode down in the back of the launch, facing the other way.
    take: [payroll, contracts, jewels, cow]
    credits: 40000
    call: the_split
    end: on_time

  terminus:
    title: Mars Central
    text:
      - |
        The train stopped on the stroke of 4:40, with a sigh that blew the hats off the whole town.
        {hunted: The kitchen door got you around the posse on the platform.} Between you and the street stood one customs man who had all day.
      - if: has.cow
        text: He had already noticed the cow.
    test:
      task: Talk or sneak your way through customs
      skill: [tootin, rootin]
      situation: [jobs, officials, society]
      minor:
        label: "{rich: he impounds any payroll or cow|he searches you}"
        set: {slipped: true}
        branch:
          - if: rich
            text: He went over your baggage with a piece of chalk, and anything bigger than a hat got hauled away.
            take: [payroll, cow]
          - text: He searched {actor} like a man working out a claim, down to bedrock.
            health: -2
      success:
        text: '"Anything to declare?" {actor} declared that the soup had been cold. He''d been hearing that all day, and he raised the gate.'
        goto: reckoning
      failure:
        label: He takes your loot, and on 5 or less sends you to the mines
        take: [payroll, contracts, jewels, cow]
        branch:
          - if: slipped
            text: '"Purpose of your visit?" he said, and {actor}, who had had a long day, told him.'
            end: hard_labour
          - text: '{actor} knew a cold deck when it was dealt. You said you had never seen that baggage before in your life, and walked out with your hands in your empty pockets.'
            goto: reckoning

  reckoning:
    title: Sabato's Loans, Again
    text: |
      Lom had pulled the shades and opened a fresh jar, and I was back behind the stove. "It seemed a shame to sell such a
      good plan only once," he said, before you could start. "Put it on the counter."
    steps:
      - branch:
          - if: has.payroll and spilled and halved
            text: He weighed the sacks. "Half to Mrs. Pargeter, and half the rest to astronomy. Twenty-five percent."
            credits: 22500
          - if: has.payroll and halved
            text: He weighed the sacks. "Fifty percent. She was in this morning with the other fifty. She says you were raised right."
            credits: 45000
          - if: has.payroll and spilled
            text: He weighed the sacks. "Fifty percent. I saw the rest through a telescope. Very pretty."
            credits: 45000
          - if: has.payroll
            text: It broke the counter. Lom bit a dollar out of every sack, just for the flavor.
            credits: 90000
      - branch:
          - if: has.cow
            text: The man from Ceres had come in person. He stood in front of Clementine with his hat off and the tears running down, and paid without counting.
            credits: 60000
      - branch:
          - if: has.jewels
            text: A third of the diamonds were glass. "You can't trust the rich," said Lom.
            credits: 12000
      - branch:
          - if: lom_shamed
            text: You reminded him about the Pargeters, and he gave back five thousand dollars like a dog giving back a steak.
            credits: 5000
      - branch:
          - if: owes_lom
            text: Then he showed you a picture of his crane.
            credits: -15000
      - branch:
          - if: has.contracts and promised and crew.biscuit
            text: |
              Last of all Lom laid a finger on the tin box. "Hundred and fifty thousand. There's a quarry on Vesta would take
              the whole four hundred." He got that far before Biscuit lifted it out from under the finger. "We gave our
              word," she said. She fed it to the stove, box and all, and stood there with her maul until nobody had any more to say.
            take: contracts
            set: {burned: true}
          - if: has.contracts
            text:
              - Last of all he laid a finger on the tin box. "Hundred and fifty thousand. There's a quarry on Vesta would take the whole four hundred. They'd hardly notice the difference."
              - if: crew.deacon and crew.size >= 2
                text: '"A hole is a hole," said Deacon, "and we didn''t dig it."'
              - if: crew.biscuit and crew.size >= 2
                text: '"I never gave my word, so I won''t stop you," said Biscuit. "But you won''t see me again."'
            choices:
              burn:
                label: Put the contracts in Lom's stove, and free four hundred people
                text: Four thousand years of hard labor burned in a quarter of an hour, and it singed my whiskers. Zuzu got Mars on the radio and spelled it out for them.
                take: contracts
                set: {burned: true}
              sell:
                label: "Sell them for $150,000{promised: , and break your word to Yeva}"
                credits: 150000
                call: the_split
                end: new_management
      - branch:
          - if: captured > 0 and rich
            text:
              - Zuzu had found something next to the crossword, under Auctions. The company was selling off its prisoners in one lot, and the opening bid was every cent you had.
              - if: sworn
                text: She didn't bring up the spike. She just set it on the paper to hold it flat.
            choices:
              bail:
                label: Go and bid, with every cent
                credits: -999999999
                branch:
                  - if: brick_kept
                    text:
                      - if: skimmer.here
                        text: When the pot was all on the table, {skimmer} reached in a coat and laid a gold brick beside it. "For getting started again," {skimmer} said. "Don't anybody say a word."
                      - if: not skimmer.here
                        text: Going through your pockets for the last dime, you turned up a gold brick. {skimmer} had slipped it there, some time before the end.
                    credits: 6000
                end: square
              keep:
                label: Keep the money
                text: Zuzu folded the paper so that part was on the inside.
      - call: the_split
      - branch:
          - {if: rich, end: clean_away}
          - end: small_change
