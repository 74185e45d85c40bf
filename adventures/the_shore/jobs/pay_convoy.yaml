# Six years' back pay goes up the line. Vehicle scale. Sends the crew to Tollgate.

vars:
  wages: {start: open, options: [open, sealed, opened, robbed]}
  wages_told_olwen: false

vehicles:
  wages_carrier: {name: The pay wagon, profile: apc}

foes:
  wages_car:
    name: Spoons's armoured car
    vehicle: apc
    hits: 3
    armor: 24
    damage: 11D
    weak_points: [treads]
    says:
      attack: [{cycle: ['"It''s ours!" says the radio. "We only want what''s ours!"', Rounds walk along the side of the wagon. Flakes of paint jump off the inside., '"Aim low, Dai, you''ll hit the money."']}]
      hurt: [{cycle: [A wheel goes bowling off by itself into the mines., '"Who''s that screaming?" says the radio. "Is that us?"']}]
      down: It rolls gently on to its side. Three men climb out, and pull at a fourth.
      captured: A vest is waved from the hatch, on a spoon.

decks:
  work_armistice:
    cards:
      wages_notice: {label: "A paymaster wants six years' back pay driven up the line (you get Cr4,000, one day; armoured car provided, and needed)", once: true, goto: wages_offer}

journal:
  wages_quaile:
    kind: promise
    if: sent_to_tollgate
    text: Tell Hesper Quaile that Carrow holds both armies' war loans, and has never asked for its money. Look among the notices at Tollgate.
    kept: visited.steam_offer

scenes:
  wages_offer:
    title: The Pay Wagon
    text: |
      Captain Brandão has been Paymaster to the Littoral since the ceasefire, and is known to the troops as Tomorrow. He
      has twenty steel boxes, sealed with lead, for the Fourth Foot at Windmill Hill.

      "They have begun to walk home," he says. "A few each night. So the pay is to be kept in their own trench, where they can
      see it, and opened at the peace. I can't use soldiers to drive it. They know what it is."

      He has shaved twice this morning, and his collar is bloody.
    add: {days: -1}
    goto: wages_road

  wages_road:
    text:
      - |
        The road is two white tapes. At the fifth mile a hare runs out beyond the left-hand one, and the blast lifts the
        wagon and drops it. When you can hear again, something is pouring on to the floor.

        It is washers. The Captain goes down on his knees and starts putting them back.
      - {if: crew.pepper, text: '"Two tonnes of mild steel," says Pepper. "I thought it rode wrong for money. That''s about ninety credits."'}
      - |
        "We asked Carrow Mutual for the pay," he says. "They sent these, on loan. They hold our war debt, and I
        have seen the Uplands' too, on the same desk. Neither of us has paid a penny, and they have never once pressed.
        There is a woman at Tollgate, Hesper Quaile, who would give thousands to know why. I have written to her often.
        I don't post them."

        Ahead, an armoured car in his own army's paint has pulled across the tapes.

        "Sergeant Kaczmarek," says the radio. "Spoons, to you. We'll take ours now, sir, if it's all the same."
    set: {sent_to_tollgate: true}
    note: Carrow holds both armies' war loans. Hesper Quaile, at Tollgate, would pay to hear it.
    choices:
      wages_charge: {label: Shut the hatches and man the gun, goto: wages_fight}
      wages_minefield:
        label: Leave the tapes, and go round him through the mines
        test:
          skill: [driving, recon, explosives]
          situation: [hazardous_route]
          free_edge: has.beet_friend
          free_edge_label: Old Faithful's password
          success: {text: "{actor} steers from one old crater to the next, on the ground that those have gone off. It takes an hour to go three hundred yards. Spoons holds his fire, and at one point calls out, \"Left a bit.\"", goto: wages_hill}
          failure:
            label: You strike a mine
            text: There is a click under the left front wheel. The wagon comes down back on the road, facing Spoons.
            hazard: {damage: 9D, vehicle: wages_carrier}
            goto: wages_fight
      wages_hand_over: {label: "Climb out, and let him have the boxes (you get only Cr1,000)", goto: wages_robbed}

  wages_fight:
    fight:
      foes: [wages_car]
      vehicle: wages_carrier
      range: short
      cover: light
      objective: Get the armoured car off the road by the end of round 4, when his friends arrive. Stay inside, for its gun will maim anyone on foot.
      actions:
        wages_ram:
          label: Shoulder him over the tape
          once: true
          test:
            skill: [driving, piloting]
            who: actor
            success: {text: His back wheel drops off the road and finds something., foes_hit: {wages_car: 1}}
            failure: {text: You lock mudguards. For a moment you are looking through a slit at a man with a cold.}
        wages_scatter:
          label: Throw a box off the back, and shout that it is theirs
          once: true
          test:
            skill: [deceive, psychology, athletics]
            who: actor
            situation: [read_people]
            success: {text: The gunner is half out of his hatch before Spoons gets him by the belt., foes_delayed: [wages_car]}
            failure: {text: '"We want all of it," says the radio.'}
      events:
        wages_wrecked: {round: 2, if: vehicle.wages_carrier.wrecked, text: '"Cease fire," says the radio. "You''ll scorch it." They drag you clear.', goto: wages_robbed}
        wages_friends: {round: 5, text: 'A lorry pulls across the road behind you, with a field gun in the back. "That''ll do, I think," says the radio.', goto: wages_robbed}
      won: {goto: wages_hill}
      lost: {label: He takes the boxes, goto: wages_robbed}
      fled: {label: Dump the boxes, text: You kick out the load and reverse. From the bend you look back., goto: wages_robbed}

  wages_robbed:
    text: |
      Spoons breaks a seal with the handle of a spoon. He puts his arm in to the elbow. He tries a second box, and then, though his
      men have begun to walk away, all the others.

      "I had a shop picked out," he says.

      The Captain reports the pay lost to bandits, which suits everybody above him, and allows you mileage.
    set: {wages: robbed}
    credits: 1000
    goto: job_done

  wages_hill:
    text:
      - |
        The Fourth Foot have paraded for it. There are six hundred of them, and they have blacked their boots with stove
        polish. They have dug a special bay, with a roof, better than anything they sleep in.

        A private called Olwen Bevan helps you down. She was seventeen at the ceasefire. Her mother has written that there is a place
        at the cannery, if she can come by spring, but it would be mad to leave now, wouldn't it, with it actually here?

        The Captain has tied up the broken box with his bootlace. He has your Cr4,000 in his breast pocket.
      - {if: crew.bram, text: '"I''ve guarded a box," Bram says quietly. "Two years. I''d have liked to be told."'}
      - {if: crew.ace and crew.size > 1, text: '"Six hundred rifles," says Ace, "and we''d be the ones standing next to the bad news."'}
    choices:
      wages_deliver:
        label: "Carry the boxes in, and say nothing (you get Cr4,000)"
        text: They give you three cheers. Olwen Bevan asks if she might hold one, just for a second, and tells you that it is heavier than she dared hope.
        set: {wages: sealed}
        credits: 4000
        tick: {slate: -1}
      wages_whisper:
        label: Deliver them, but slip Olwen Bevan a washer and her fare home (you get Cr3,400)
        text: She turns it over. She looks at the bay, and at her friends, and you watch her understand that she cannot tell them. "I was happy this morning," she says. She takes the fare.
        set: {wages: sealed, wages_told_olwen: true}
        credits: 3400
      wages_spill:
        label: "Pull the bootlace, and try to keep them from killing the Captain (you get Cr2,000 if you can)"
        set: {wages: opened}
        tick: {slate: 1}
        add: {with_slate: 1}
        test:
          skill: [command, psychology, negotiate]
          situation: [rally, hold]
          success:
            text: |
              The washers run a long way. Into the silence {actor} reads out the name on the consignment note, and the address, and
              says it again until they have it. Somebody finds chalk. By dusk every helmet on the hill has a figure on it, and
              the Captain, who has chalked his own, insists on paying you half.
            set: {welcome_armistice: true}
            credits: 2000
          failure:
            label: They riot
            text: They make very little noise. {actor} gets the Captain under the wagon and lies on him, and the boots come in from both sides. When it is over he is alive, and the pocket has been torn off.
            hazard: {damage: 3D}
    goto: job_done
