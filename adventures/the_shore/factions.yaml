# Three powers. calendar.yaml moves their clocks, prices.yaml reads them, and news of each stage meets the crew on a quay.

clocks:
  ganymede:
    name: GANYMEDE
    size: 6
    description: The salvage company is closing its hand on the lanes. From 3 it takes a toll on every jump. It gains one about every ten days.
  umbral:
    name: Umbral
    size: 6
    description: The heat company is giving up on the poorer ports. Each segment adds Cr30 to the price of fuel. It gains one about every ten days.
  slate:
    name: The Slate
    size: 6
    description: The debtors' union is working up to a strike. Each segment frightens Carrow into taking two points off your interest. It gains one about every fortnight.

vars:
  with_ganymede: {start: 0, min: -3, max: 3, name: Standing with GANYMEDE, show: sheet, better: higher, description: "At 2 you pay no tolls, its yard is cheap, and it will keep a bargain. At -2 the yard is dear."}
  with_umbral: {start: 0, min: -3, max: 3, name: Standing with Umbral, show: sheet, better: higher, description: "At 1 its counsel will take your call. At 2 she will believe you, and you buy fuel at the old price."}
  with_slate: {start: 0, min: -3, max: 3, name: Standing with the Slate, show: sheet, better: higher, description: "At 2 its members will stand between you and the bailiffs, and come when you call."}
  met_brandreth: false
  met_lisle: false
  met_dilys: false
  carries_the_box: false
  struck: false
  scabbed: false
  bought_heat: false
  sank_the_tug: false
  savers_first: false

foes:
  toll_tug:
    name: The Diminishing Return
    vehicle: trader
    damage: 8D
    hits: 3
    target: large
    morale: flees
    says:
      attack: [{cycle: ['"That was across your bows," says her master, of a shot that was nothing of the kind.', She fires the harpoon flat.]}]
      hurt: [{sequence: [A winch comes off her back and sails away with its cable streaming., '"This is going in my report," says her master. There is an alarm ringing behind him.']}]
      down: Her lights go out from stern to bow. By her own company's rules she is salvage.
      fled: She drops her cable and runs, leaking.

journal:
  brandreth: {kind: person, name: Commodore Brandreth, if: met_brandreth, text: "Commands GANYMEDE's tugs from the *Residual Value*. He would give a great deal to know where the lost ships are."}
  lisle: {kind: person, name: P. Lisle, if: met_lisle, text: Umbral's counsel. She would keep every port warm if anyone could show her where to get heat for nothing.}
  dilys: {kind: person, name: Dilys Mabey, if: met_dilys, text: "Master of the *Not Yet*, and as near as the Slate has to a leader. She needs proof that Carrow's books are hollow."}

decks:
  lanes:
    cards:
      the_toll_buoy:
        if: ganymede >= 3
        once: true
        priority: 1
        text: |
          There is a buoy in the middle of the lane, freshly painted. It wishes you good morning in a recorded voice
          and explains that GANYMEDE Salvage has taken on the burden of keeping this route clear of wrecks, for which
          a contribution will be collected at each end.

          Moored to the back of it is a hut, and in the hut is a retired usher with a clipboard. He comes on the comm
          after the recording. He has been here five weeks, the relief has not come, and he would like to know whether
          you have any fruit.
        choices:
          toll_feed_him:
            label: Send over a box of stores, and report his case to the company
            cost: 150
            text: GANYMEDE had forgotten that the buoy was manned. You get a printed card of thanks, and from him, by way of the line, the core of every apple, to show that they were appreciated.
            add: {with_ganymede: 1}
          toll_take_him_off:
            label: Take him off, and let the buoy drift
            text: He has his bag packed already. He pulls the mooring pin himself, and waves to the thing as it goes. It will take the company some time to find it, and no time at all to find out who helped.
            tick: {ganymede: -1}
            add: {with_ganymede: -1}
          toll_read_his_list:
            label: Trade him a tin of plums for a look at the clipboard
            text: It has every ship that has paid and every one that has slipped round. The Slate would like to know the way round, and at the next port you see that it does.
            add: {with_slate: 1}

      the_inspection:
        if: ganymede == 6
        once: true
        priority: 2
        text: |
          You come out of jump into the lights of a tug. GANYMEDE has the whole of the lanes now, and a new bylaw to go
          with them: any ship may be stopped and inspected for signs of having been abandoned.

          "We're aboard her," you point out.

          "That's what I'm here to establish," says the master of the *Diminishing Return*. His harpoon is as long
          as your hold. Six small ships are strung out behind him on one cable, with faces at the ports.
        choices:
          inspection_wave:
            label: Give him your name, and let him look it up
            if: with_ganymede >= 2
            text: He begs your pardon. The six go by close enough for you to read the chalk on their hulls, and for them to read your name.
            add: {with_slate: -1}
          inspection_pay:
            label: Pay for a certificate of occupancy
            cost: 2000
            text: It is a handsome document. He does not come aboard.
          inspection_run:
            label: Dive through the string of prizes, where he dare not shoot
            test:
              skill: [piloting, tactics]
              situation: [hazardous_route]
              success: {text: "{actor} takes her under the cable and between the fourth ship and the fifth. Somebody in the fifth is cheering, and hitting the port with a saucepan."}
              failure:
                label: He dares
                text: He shoots anyway, through the gap, and he is good at it. You get away with a length of his harpoon in you.
                hazard: {damage: 10D, vehicle: good_intent}
          inspection_fight:
            label: Fight him for the six ships
            fight:
              foes: [toll_tug]
              vehicle: good_intent
              range: medium
              objective: "Cripple the tug or drive her off. {not has.deck_gun: You have no gun, so use her own cable against her.}"
              actions:
                inspection_rouse:
                  label: Call on the six to light their engines, all in different directions
                  once: true
                  test:
                    skill: [command, communications, network]
                    who: actor
                    situation: [rally]
                    free_edge: with_slate >= 1
                    free_edge_label: your name with the Slate
                    success: {text: Five of them do it. The cable comes taut and tears a strip out of the tug's back., foes_hit: {toll_tug: 2}}
                    failure: {text: They have been told what it will add to the bill.}
                inspection_foul:
                  label: Hook the slack of her cable, and drag it across her engines
                  test:
                    skill: [piloting, mechanical]
                    who: actor
                    situation: [hazardous_route]
                    success: {text: It goes in like wool into a mangle., foes_hit: {toll_tug: 1}}
                    failure: {text: The hook skates off.}
              won:
                text: The six cast off their own lines. They have a whip-round over the comm, which is not much, and they tell everyone, which is a good deal.
                credits: 1200
                set: {sank_the_tug: true, with_ganymede: -3}
                add: {with_slate: 2}
                tick: {ganymede: -2}
                note: You beat a GANYMEDE tug, and freed six ships.
              fled: {label: She keeps the six, text: You jump with the alarms going. He has your name., add: {with_ganymede: -1}}
              lost:
                label: You are towed in, and fined
                text: You come into port seventh on the string. It takes two days and Cr2,500 to prove that you exist.
                add: {days: -2, unpaid: 2500, with_ganymede: -1}

  quays:
    cards:
      quiet_quay: {weight: 2}

      the_commodore:
        if: ganymede >= 4
        once: true
        weight: 6
        text:
          - |
            A large old man with flour on his cuffs is waiting at your berth, with a pie. He is Commodore Brandreth of GANYMEDE,
            and he makes them himself. He cuts it on your galley table.

            "My wife was in the *Halcyon*. Eight months adrift, in plain sight of three ports, because it wasn't settled
            who owned her. There was air for five. So I like things brought in." He passes the mustard. "There are
            twenty-three ships out there that I'm not allowed to look for. If you ever learn where, I'll tear up your
            debt and give you a tug."
          - if: sool_fate == 'arrested' or sool_fate == 'turned'
            text: '"I bear no grudge about Vantongue. He cut a pipe. I''d have had him in irons myself."'
        set: {met_brandreth: true}
        choices:
          commodore_retainer:
            label: Take his retainer, and let him put a tracer on the ship (you get Cr1,500)
            text: It is the size of a biscuit tin. He screws it to the bulkhead with his own screwdriver, and leaves you the rest of the pie.
            credits: 1500
            set: {carries_the_box: true}
            add: {with_ganymede: 1}
            note: You let Commodore Brandreth put a tracer on the Good Intent.
          commodore_argue:
            label: Tell him what his company does to ships that still have air
            test:
              skill: [psychology, negotiate, political_science]
              situation: [read_people, leverage]
              free_edge: lantern_fate != 'unknown'
              free_edge_label: what you saw at the Lantern
              success:
                text: He stops chewing. He asks for dates, and writes them on the pie paper. The next week two of his captains are put ashore.
                tick: {ganymede: -1}
              failure:
                text: '"One hears these stories," he says sadly. He wraps up what is left, and takes it with him.'
                add: {with_ganymede: -1}
          commodore_eat: {label: Eat the pie and promise nothing, text: It is an excellent pie. Afterwards you go over the ship to see whether he left anything else.}

      two_degrees:
        if: umbral >= 2 and umbral < 5
        once: true
        weight: 4
        text: |
          Fuel has gone up again, and the man at the pump is being shouted at for it. Umbral has turned every tap it
          leases down by two degrees, and fuel is made with the heat left over. A young engineer in Umbral's grey is
          going along the quay with the notices. Somebody has already put her hat in the sump.

          "It's a fifth of what we lose on this port," she tells you, since you are not shouting. "I did the sum
          myself. I've three hundred of these to put up, and I'm frightened to go down the back streets."
        choices:
          degrees_escort:
            label: Go round with her (you get Cr300)
            text: You are called several things. At the end she is sick behind a crane, and then makes out a voucher.
            credits: 300
            add: {with_umbral: 1, with_slate: -1}
          degrees_check:
            label: Ask to see the sum
            test:
              skill: [engineering, physics, research]
              success:
                text: She has counted the same leak twice. She goes white, then pink, and runs for the relay. One of the two degrees comes back.
                tick: {umbral: -1}
                add: {with_umbral: 1}
              failure: {text: "You go through it until the lamps are lit. It is right. That is what's the matter with it.", add: {days: -1}}
          degrees_sump:
            label: Offer to post them for her, and post them in the sump
            text: An order that has not been displayed cannot be enforced for a month. The pump man fills a can for you, round the back.
            add: {fuel: 1, with_umbral: -1}

      counsel_calls:
        if: umbral >= 4
        once: true
        priority: 1
        text:
          - "There is a call waiting at the harbour office, from P. Lisle, counsel to Umbral. {lantern_saved: \"We have met,\" she says. \"You cost me a repair crew.\"|She has got your name from a list of ships that go everywhere.}"
          - |
            "I am going to have to shut the lower galleries at Hush. Two thousand people live in them. I've been through
            it every way I can, and the moon is simply cooling. If anyone could find me heat that nobody owns, I would
            pay what they asked and keep seven ports warm on it. In the meantime I need a ship's master to swear that
            those galleries are half empty, so that I can do it without an inquiry."
        set: {met_lisle: true}
        choices:
          lisle_swear:
            label: Swear it (you get Cr1,800, and it brings the day nearer)
            text: '"Thank you," she says. "I think less of us both."'
            credits: 1800
            tick: {umbral: 1}
            add: {with_umbral: 1}
            note: You swore to Umbral that the lower galleries of Hush were half empty.
          lisle_inquiry:
            label: Swear the opposite, and force the inquiry
            text: '"That will hold it up for a fortnight, and cost what would have heated them for a month." There is a pause. "I should have done the same."'
            tick: {umbral: -1}
            add: {with_umbral: -1}
          lisle_look:
            label: Ask what heat that nobody owns would look like
            text: '"A young core. Something that has never been tapped. There isn''t one; we have surveyed every star in the Shallows." She gives you her private number, all the same.'
            add: {with_umbral: 1}

      the_shutting:
        if: umbral == 6
        once: true
        priority: 2
        text: |
          It is on every wall of the port. At midnight Umbral will close the valves below the Eighth Gallery at Hush.
          A Wanderborn man is standing under one of the notices with a bandage over his eyes, against the light, and a
          bucket. The warren has been told that it may buy the heat by the week. He has been sent to collect, and he
          can tell from the sound of the bucket that he is Cr3,000 short.
        choices:
          shutting_pay:
            label: Make it up
            cost: 3000
            text: He feels the notes, and then asks if he may feel your face, so as to be able to tell them. It buys until the end of the season.
            tick: {umbral: -2}
            set: {bought_heat: true}
            note: You paid to keep the lower galleries of Hush warm.
          shutting_go_round:
            label: Take the bucket round the ships yourselves (a day)
            add: {days: -1}
            test:
              skill: [network, charm, command]
              situation: [rally, reputation]
              free_edge: with_slate >= 1
              free_edge_label: your name with the Slate
              success:
                text: People who owe twenty thousand turn out to think very little of another fifty. You make the figure with an hour to spare.
                tick: {umbral: -1}
                set: {bought_heat: true}
              failure: {label: The valves close, text: You get a third of it and a ham. He thanks you for it formally. At midnight he is still standing there with his hand on a pipe.}
          shutting_pass: {label: Put in what you have in your pocket, text: He thanks you by the note that it makes.}

      chalk:
        if: slate >= 2
        once: true
        priority: 1
        text: |
          Somebody is writing on your ship. She is about sixty, on a stepladder, and she has got as far as the comma.

          "Dilys Mabey, the *Not Yet*. {debt > 0: That's what you owe, isn't it? I've a friend in the post room.|I'll put a nought, then. It does people good to see one.}
          We all chalk it up, so nobody need think they're the only one. One of these days the whole Slate's going to
          stop paying on the same morning, and they can't take four hundred ships. Only they're all scared Carrow
          can outlast us. If I could show them its books were hollow, I'd have them out tomorrow."
        set: {met_dilys: true}
        choices:
          chalk_join:
            label: Pay your dues, and hold the ladder
            cost: 300
            text: She gives you a stick of chalk and a list of pumps where members are served first.
            add: {with_slate: 2}
            tick: {slate: 1}
            note: You joined the Slate.
          chalk_leave_it: {label: "Let it stay, but keep your money", text: '"That''s how most start," she says, and finishes the noughts.', add: {with_slate: 1}}
          chalk_report:
            label: Wash it off, and tell Carrow about the post room (you get Cr900)
            text: The friend is a lad named Colley, who supports his mother. Carrow's letter of thanks is addressed in a new handwriting.
            credits: 900
            add: {with_slate: -2}
            tick: {slate: -1}
            note: You informed on the Slate's friend at Carrow.

      the_depositor:
        if: slate >= 4
        once: true
        weight: 6
        text: |
          The Slate is holding a meeting on the quay, and an old man in a clean collar keeps trying to speak at it.
          They have turned him round and walked him out twice. He tries you instead.

          "I was a lock-keeper. I put by for fifty years, and it's all in Carrow, and Carrow lent it to them. It's my
          money they're not going to pay. I only want to ask what I'm to do." His hands are shaking. "You've a loud
          voice, I expect."
        choices:
          depositor_speak:
            label: Get him on to the barrel, and make them listen
            text: He says it badly, and then he says it again. Nobody has an answer. The meeting breaks up early, and Dilys Mabey gives you a long look as she folds her ladder.
            tick: {slate: -1}
          depositor_motion:
            label: Move that the Slate pay small savers first, whatever happens
            test:
              skill: [political_science, command, bureaucracy]
              situation: [rally, purpose]
              success:
                text: It is carried at one in the morning. A good many who had been holding back because of their own mothers come forward and take chalk.
                tick: {slate: 1}
                add: {with_slate: 1}
                set: {savers_first: true}
              failure: {text: You are asked who is paying you. The old man has gone for his tram., add: {with_slate: -1}}
          depositor_warn: {label: Tell him to draw it all out tomorrow, text: "He does, and tells his street. By the weekend there is a queue round the bank.", tick: {slate: 1}}

      all_out:
        if: slate == 6
        once: true
        priority: 2
        text: |
          The quay is silent. Every ship on it has her ramp up and a nought chalked over the figure on her hull. The
          Slate has struck: no payments, and for two days no cargo either, to show that it can.

          A shipper's agent is going from berth to berth with eighty crates of eggs and a rising voice. When he gets
          to you he has reached Cr2,500, just to move them across the harbour. The crew of the next ship have brought
          out chairs, to watch what you say.
        set: {met_dilys: true}
        choices:
          all_out_strike:
            label: Put your ramp up (two days)
            text: Somebody brings round soup. On the second night there is singing, from ship to ship, a little behind itself. The eggs are distributed.
            add: {days: -2, with_slate: 2}
            set: {struck: true}
            note: You came out with the Slate.
          all_out_scab:
            label: Move the eggs (you get Cr2,500)
            text: It takes twenty minutes. When you get back your berth has been let to someone else, and there is a word on your hull that is not in chalk.
            credits: 2500
            set: {scabbed: true, with_slate: -3}
            note: You broke the Slate's strike.

routines:
  remember_the_powers:
    text:
      - if: ganymede == 6 and grace_fate != 'open'
        text: GANYMEDE has the lanes. There are no wrecks in the Shallows now, and about half as many small ships.
      - if: ganymede <= 4
        text: "GANYMEDE's shareholders ask why the Shallows are taking so long, and the plans for more toll buoys are put in a drawer. {sank_the_tug: There is a song about the *Diminishing Return*, with your ship in the chorus.}"
      - if: umbral == 6 and grace_fate != 'leased'
        text: The lower galleries of Hush are shut. Two thousand people sleep in the corridors of the upper ones, in shifts, and go down sometimes to listen to the ice forming in their kitchens.
      - if: umbral < 6 and grace_fate != 'leased'
        text: "Hush keeps its lower galleries for another year. {bought_heat or welcome_hush: They have named a valve after your ship.|Umbral will look at the figures again in the spring.}"
      - if: slate == 6 and grace_fate != 'open'
        text: "The strike holds for five weeks, and wins a cap on interest. {struck: You are sent a badge.} {scabbed: There are quays where you still cannot buy a drink.}"
      - if: slate < 6 and grace_fate != 'open'
        text: The Slate votes to strike next season, as it did last season. The chalk is renewed after every rain.
