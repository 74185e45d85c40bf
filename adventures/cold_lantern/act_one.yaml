# Act I: the dock, Holt's offer and Sool's bribe. The errands in between have their own file.

scenes:
  approach:
    title: One Port in Reach
    text: |
      The *Good Intent* comes out of jump with fuel for one docking and a letter from Carrow Mutual. You owe
      Cr24,000 on the ship. Unless you can show {money(credits + 3000)} in the bank by the end of the month,
      they will put their own name on her. That is all you have, and three thousand more.

      The only port in reach is the Cold Lantern, a habitat ring round the dead moon of a gas giant, warmed by
      a single tap sunk into the rock. You remember it lit all the way round. A third of it is dark. The
      distress call on the traffic channel is three weeks old, and nobody has acknowledged it.
    set: {due: credits + 3000}
    steps:
      - branch:
          - {if: crew.size >= 4, set: {set_out: 4}}
          - {if: crew.size == 3, set: {set_out: 3}}
          - {if: crew.size == 2, set: {set_out: 2}}
      - note: You owe Carrow Mutual Cr24,000 on your ship.
        choices:
          dock_at_once:
            label: Acknowledge the call, and dock (they will owe you a favour)
            text: |
              There is a long pause. "Say again?" says traffic control, and then, away from the microphone,
              "No, a ship. Coming *in*." By the time the clamps close, a face has appeared at every porthole
              on the dock, and each has rubbed itself a circle to see through.
            add: {favours: 1}
          circle_the_ring:
            label: Keep them waiting, and scout the outside of the engineering deck on the last of the fuel
            test:
              skill: [piloting, recon]
              situation: [hazardous_route]
              success:
                text: |
                  Plumes of frozen coolant stand out in a row from the engineering deck. {actor} finds a line
                  between them, and spots a service pod still in its cradle, with its charge light on.

                  Further along, something the size of a van is clinging to the hull with its legs folded. It
                  has plugged itself into the ring by one fat cable. As you pass, a lens turns to follow you.
                set: {knows_pod: true}
                note: You found a service pod outside the engineering deck, and something else on the hull.
              failure:
                label: You will need a tow
                text: |
                  The dark side is wrapped in frozen coolant. You see nothing, and hear a good deal of it hit
                  the hull. The dock charges you for the tow.
                credits: -200
    goto: customs

  customs:
    text: |
      The lock is guarded by a harbour officer in two overcoats, with a tea cosy on her head. Her last arrival
      was nineteen days ago, a surveyor who went off without signing out, and she has to look for the form.

      "Vessel, *Good Intent*. Persons, {crew.size}. Anything to declare? Heaters, blankets, spirits? We don't
      confiscate, we just ask you to think about it." She breathes on the pen until it works. "Purpose of
      visit. I've got *trade*, *family* or *distress*."
    choices:
      declare_distress:
        label: Say distress, and keep your blankets for anyone you find hurt
        text: |
          "Yours or ours?" She ticks it without waiting. "There's no charge for distress. I'm supposed to give
          you a leaflet about the garden deck, but we've burned them. It was very nice. There's a pear tree."
      declare_blankets:
        label: Say trade, and hand over the ship's bedding (a favour)
        text: |
          She looks at the four blankets, and then along the dock, working out an order. "That's the Ferrins,
          the twins, and bed six," she says. She stamps your papers VALUED CARRIER, which is not the stamp she
          had out. By the time you are through the barrier she has told someone.
        set: {gave_blankets: true}
        add: {favours: 1}
        note: You gave the dock your spare blankets.
    goto: dock

  dock:
    title: The Cold Dock
    text:
      - |
        The cold makes your teeth ring. Every second shop is shuttered. Osk the chandler, who once towed you
        four days and never sent the bill, is already dragging a hose to your ship. "One jump's worth," he
        says. "Pay me when you're rich."
      - if: crew.ace
        text: Ace, who is a dog and a licensed pilot, has been trying to keep all his feet off the deck at once.
      - if: crew.echo
        text: Echo lays her palm on a pipe. Her own warren lives off a tap like this one, and she knows how it ought to feel.
      - if: crew.echo and crew.ace
        text: '"We fill up and we go," says Ace. "It still has a pulse," says Echo. "So has Carrow Mutual," says Ace, "and I can hear it from here."'
    choices:
      ask_osk:
        label: Take the fuel on credit, and ask him who has been buying what
        text: |
          "Heat's going. Bit at a time, three weeks now. Umbral holds the lease and Umbral's not at home." He
          kicks a kink out of the hose. "Only trade I've had is two pipe contractors, Korr and Dab. Acid and
          gun oil. No pipe. Holt's hiring, past the end of the queue. She's asked everybody. She asked *me*.
          Come by the shop if you're fool enough, I've something that might fit."
        set: {knows_contractors: true, knows_guns: true}
        note: Two pipe contractors, Korr and Dab, have been buying gun oil.
      pay_osk:
        label: Pay him now, where the dock can see it (Cr300, for 2 favours)
        needs: credits >= 300
        why: You don't have it.
        text: |
          He looks at the money as if you had told him you were dying. "Settling up, are we? That's what
          everyone's doing." He takes it, though, and sends it along to the soup counter in your name. "Umbral
          holds the lease and won't mend the heat, so Holt's hiring, past the end of the queue. Come by the
          shop before you do anything stupid. I keep stock for that."
        credits: -300
        set: {paid_osk: true}
        add: {favours: 2}
    goto: queue

  queue:
    title: The Outbound Queue
    text:
      - |
        The queue for passage out runs the length of the dock and has furniture in it. A girl of about nine
        steps into your path with two numbered tickets in her mitten.
      - |
        "Are you going down to engineering? My dad went down yesterday to look at a noise. Joss Brack. I'm
        keeping his place, but they only let you keep it till it's called."
    steps:
      - choices:
          promise_pim:
            label: Promise to bring her father back (a favour now, and the queue will hold you to it)
            text:
              - |
                She makes you say it with his name in. Then she tells you hers, which is Pim, and that if he's
                stuck he'll bang on something in threes, because that's what he told her to do.
              - if: crew.edda and crew.bram
                text: '"A day, in that cold," Edda says, when the girl has gone. "We may have promised her a body." "Then I''ll bring her that," says Bram.'
            set: {promised_pim: true}
            note: You promised Pim Brack that you would bring her father back.
            add: {favours: 1}
          promise_nothing:
            label: Promise nothing, and ask how he got onto a sealed deck
            text: |
              "That's what the administrator said." She studies you, and seems to think no worse of you for
              it. "I'm Pim. He's got a green hat. He goes by the air duct, under the men with the table, but
              you're not to say."
            set: {knows_ducts: true}
            note: Pim Brack told you of an air duct under the checkpoint.
      - branch:
          - if: crew.edda
            text: |
              Edda has stopped walking. Somewhere along the queue an old woman is singing a skipping rhyme, in
              a language that Edda last heard from a kitchen window on the other side of the long sleep.
            choices:
              answer_the_song:
                label: Let Edda give her the next verse (it may win the queue over)
                test:
                  skill: psychology
                  who: edda
                  situation: [old_world]
                  success:
                    text: |
                      Edda gets through it, including the part about the baker's cat. The woman is Mrs Aune,
                      thawed sixty years ago, and she has delivered or laid out someone from every family in
                      the queue. "This one is from home," she tells them. Room is made.
                    set: {queue_trusts: true, met_aune: true}
                    add: {favours: 1}
                    note: Mrs Aune heard her own language again, and vouched for you to the queue.
                  failure:
                    label: Edda loses heart, and it will show when you argue
                    text: |
                      Edda gets as far as the second line, which has the name of a street in it. She stands
                      there with her mouth a little open. "I know, dear," the woman says. "I'm Mrs Aune. It
                      does no good to get fond of places." It stays with Edda.
                    set: {doubting: true, met_aune: true}
              pass_the_song:
                label: Keep walking
                text: Edda keeps walking. The tune follows her for some way, wrong in one note.
    goto: holt

  holt:
    title: Holt's Offer
    text: |
      Mira Holt administers the Lantern from a trestle under the last working heater, which she has turned to
      face the queue.

      "There's a control core clamped in the heat exchanger, and no repair can start until it's out. Fetch it,
      and tell me why this is happening. Three thousand, and any salvage. The deck's sealed, the compartment's
      radioactive, and Ibbot, my own chief, won't go down. I have 1,140 people. Every three hours I close a
      deck, and I can spare two."

      She turns a ledger round to show you a tally. "Umbral holds the lease. Forty-one calls. If it's wear,
      they can let us freeze and foreclose. If it's anything else, it's worth one call more, and they'll want
      four things: the damage, who did it, who paid and who it's hurt."

      The back of your neck prickles.
    note: Holt offered Cr3,000 and salvage for the control core and the cause. Every three hours she closes a deck.
    test:
      task: Spot who is watching you
      skill: recon
      situation: [ambush]
      opposed: {name: The crowd, bonus: 0}
      success:
        text: |
          {actor} notices a man at the shuttered noodle stall, pouring tea from a flask. He has no coat on.
          Each time Holt speaks to someone he makes a small note.
        set: {noticed_sool: true}
      failure:
        label: Whoever it is will take you by surprise
        text: Half the dock is watching you, and all of it looks the same, in blankets.
    goto: terms

  terms:
    text:
      - if: crew.edda
        text: Edda is listening to the queue cough. The worst of it comes from the oldest and the smallest.
      - if: crew.bram
        text: Bram has counted the people and the boat hatches, and divided. He won't sleep if he leaves it at that.
      - if: crew.ace
        text: Ace has had a tip from his broker that GANYMEDE Salvage is circling something out here. Whoever learns why could sell it.
      - There are people waiting behind you. Holt has time for one question.
    choices:
      ask_about_umbral:
        label: Ask how to get past Umbral's switchboard
        text: |
          "If I knew that." But she turns back through the ledger. "Call twenty-three. I said *notice* by
          mistake, for *message*, and he went quite quiet and nearly put me through. I've thought since that
          it may be a word they have to do something about."
        set: {knows_desk: true}
        note: Umbral's switchboard is frightened of the word "notice".
      ask_about_guards:
        label: Ask who guards the deck, and how to get past them
        text: |
          "A safety firm. They turned up the day after the radiation alarms, and I was grateful. Two men and a
          table. Their contract needed my countersignature, and I've since noticed that they never asked for
          it. The short one is behind with his rent."
        set: {knows_guards: true}
        note: The guards' contract was never countersigned, and they would come cheap.
      ask_about_joss:
        label: Ask what Joss Brack knew about the machinery down there
        text: |
          "Fitter, second class. He went down without asking, because he knew what I'd say. He's reported the
          same two faults every month for six years. The blast hatch only drops if you knock the pawl out, and
          there's a yellow valve on the landing that could take your head off." She doesn't need the ledger.
          "Three times now I have mislaid that child's number when it was due to be called, and she has put in
          a complaint."
        set: {knows_hatch: true, knows_valve: true}
        note: Holt passed on Joss's warnings about the blast hatch and the yellow valve.
      ask_about_watcher:
        label: Ask about the man with no coat, for a hold on him
        if: noticed_sool
        text: |
          She doesn't look. "Sool Vantongue. Travels in insurance. He came a month ago for two nights." Her
          pen stops. "That's a week before it started. He takes a call at the relay every evening, and the
          attendant tells me that he is sick afterwards, in the fire bucket."
        set: {sool_afraid: true}
        note: Sool Vantongue is frightened of whoever rings him.
      ask_for_more:
        label: Tell her what you owe, and ask for something on top (Cr400)
        text: |
          She takes four hundred out of a box marked BLANKETS, and alters the figure on the lid. "I know it
          doesn't get you out of your hole. If anyone offers you enough to do that, I'd ask myself what he's
          buying."
        credits: 400
        note: You had Cr400 out of the blanket fund.
    goto: handshake

  handshake:
    text: '"Well?" says Holt. "People are looking."'
    choices:
      take_it_openly:
        label: Shake on it before the whole dock (papers and 2 favours, but the GANYMEDE clock ticks)
        text: |
          Holt climbs on the trestle and announces you. There is no cheer, but some people put their bags
          down. She writes you a work order and stamps it twice. At the edge of the crowd, somebody is
          speaking quietly into a cuff.
        set: {hired_openly: true, queue_trusts: true}
        add: {favours: 2}
        tick: {ganymede: 1}
        give: [work_order]
        note: You took the job in front of everyone, and the saboteurs were warned.
        goto: soup_counter
      play_coy:
        label: Turn her down loudly, and accept under your breath (nobody will be expecting you)
        text: |
          It's a lot of radiation, you say, for three thousand. Holt, who is quick, calls you something
          that makes the queue look round, and drops a comm code in your pocket while she does it. You'll have
          no papers, and nobody will be expecting you.
        note: You took the job in secret.
        goto: soup_counter

  soup_counter:
    title: Two Mugs
    text:
      - A message follows you from the trestle. *No noise down there, please. They are very near to running.*
      - |
        A lad in overalls is coming away from the soup counter with a mug in each hand. His face is peeling,
        like a holidaymaker's, on a station with no sun. He stops, sets both mugs down without spilling
        either, and faints.

        People step round him. They have seen a good deal of fainting.
    choices:
      help_the_lad:
        label: Get his head off the deck, and stay until he comes round (he will remember it)
        set: {kind_to_dab: true}
        note: You picked a sick boy up off the dock.
        test:
          skill: [biology, survival]
          task: Find out what is wrong with him
          situation: [first_aid, diagnosis]
          free_edge: anyone.gear.med_scanner
          free_edge_label: the med-scanner
          success:
            text: |
              {actor} lifts his lip with a thumb. The gums are bleeding, and some hair comes away on
              {actor.their} sleeve. That is radiation, a little at a time, for weeks.

              "I'm all right," he says. "My badge is green. It goes red if there's anything." He is called
              Dab, he is a pipe contractor with his Auntie Korr, and nobody here has been nice to him before.
              Then he looks stricken, and takes his soup away.
            set: {knows_burns: true, knows_contractors: true}
          failure:
            label: You will take it for hunger
            text: |
              It looks like hunger, so {actor} gives him one of his own mugs. He gets half of it down. "That
              was my auntie's," he says. "Never mind. I'm Dab." He asks whether you live here, and when you
              say no he seems enormously relieved.
      search_the_lad:
        label: Loosen his collar, and lift his deck pass (it will get you past the guards, and be missed)
        text: |
          A bag of boiled sweets. A magazine for a carbine, full, with a rubber band round it to stop it
          rattling. A pipe contractor's pass in the name of Dab, good for every deck, which you keep.

          A square, grey woman comes through the crowd, gets him over her shoulder in one movement, and gives
          you a look that takes your measurements.
        set: {knows_contractors: true, knows_guns: true, robbed_dab: true}
        give: [contractor_pass]
        note: You stole a pass from a pipe contractor called Dab, who carries ammunition.
      watch_the_lad:
        label: Hang back, and follow the second mug to whoever he works for
        test:
          skill: [sneaking, recon]
          success:
            text: |
              It is for a square, grey woman, who sits him up and wipes his chin. {actor} drifts along behind
              them as far as the noodle stall, where she stops beside a man with a flask and no coat. "He's
              sick, and we're owed," she says, not looking at him.

              "On completion, Mrs Korr," says the man, not looking at her.
            set: {knows_contractors: true, knows_korr: true, noticed_sool: true}
            note: You heard a contractor called Korr ask the man with no coat for her wages.
          failure:
            label: You will be seen, and learn nothing
            text: |
              It is for a square, grey woman, who sits him up, wipes his chin, and then turns round and looks
              straight at {actor}, who finds something to read on a shutter. When you look again there are two
              mugs on the deck, icing over.
    goto: concourse

  deck_closing:
    title: The Barrier
    text: |
      The way to the lift is blocked by a handcart, and the handcart by an argument. A steward is trying to
      weld shut the door to the laundry flats, which lost their heat last night. A very large man in a
      dressing gown is standing in it.

      "I have lived behind this door for fifty-one years," he says. "Umbral sent me a card when I retired.
      They are not going to let it freeze. It's an oversight, and when they notice, I want to be in."

      The steward, who is about seventeen, looks at you because everyone else has learned not to catch his
      eye.
    choices:
      tell_him_straight:
        label: "Tell him that nobody is coming, and ask for the card, to shame Umbral with (the queue will hear: 2 favours lost)"
        text: |
          He takes it like a man being told the price of something. "Not even to look?" he says. After a while
          he goes in, and comes back with a clock and the retirement card, and sits down on the handcart. The
          steward welds the door. The word *nobody* is already going back along the queue.

          "You'd better have this," the man says, and gives you the card. *Umbral never forgets its own*, over
          the signature of one *P. Lisle, for the Board*.
        give: [card]
        add: {favours: -2}
        note: You told an old Umbral hand that nobody was coming. He gave you his retirement card.
      tell_him_tomorrow:
        label: "Promise that it will be warm again by tomorrow (word will spread: 2 favours)"
        text:
          - |
            "There," he says to the steward. "An oversight." He consents to spend one night on the dock, and
            goes along the queue in his dressing gown telling everybody what you said. People who have stopped
            believing Holt look round to see who you are.

            The steward welds the door. "Will it?" he asks, with the mask down.
          - if: crew.edda and crew.ace
            text: '"It got him out of the door," says Ace. "So would a stretcher," says Edda, "and he could have trusted that."'
        set: {promised_warmth: true}
        add: {favours: 2}
        note: You told the laundry flats that it would be warm by tomorrow.
    goto: sool

  sool:
    title: A Man With No Coat
    text:
      - if: noticed_sool
        text: The man from the noodle stall has got to the lift before you, and has laid a crate for tea.
      - if: not noticed_sool
        text: By the lift, a man in shirtsleeves has laid a crate for tea, with a flask and real cups. He greets you by name, and asks after your ship by hers.
      - '"Sool Vantongue. Do have some, it''s hot."'
    set: {sool_fate: at_large}
    choices:
      drink_the_tea:
        label: Sit down, drink it and hear him out (he will be easier to fool, and so will you)
        text: It is smoky and scalding, and it goes down like good news. You catch yourself liking him.
        set: {drank_tea: true}
      stay_standing:
        label: Stay standing, and make him come to the point
        text: '"How bracing." He drinks yours as well, slowly, so that you can see the steam.'
    goto: pitch

  pitch:
    text: |
      "I only want to say that places end. This one was built for sixty years and has had two hundred. Let it
      go now and everybody leaves on a boat. Give them hope, and they'll stay until the boats are no use. It
      would be a kindness, really, to have a look round and find nothing."
    test:
      task: Find the hole in his argument
      skill: psychology
      situation: [manipulation]
      free_edge: noticed_sool or knows_pattern
      free_edge_label: a forewarning
      hindrance: doubting or drank_tea
      hindrance_label: a wish to agree
      success:
        text: |
          It is nicely made, and {actor} can see the seam. *Everybody* leaves on a boat? There are seats for
          nine hundred, and Sool is a man who counts. There were seats for all, until somebody bought three of
          the boats last month and had them scrapped.
        set: {doubting: false}
      failure:
        label: You will half believe him, and it will show when you argue
        text: "{actor} looks for the hole in the argument, and goes on looking for the rest of the day."
        set: {doubting: true}
    goto: bribe

  bribe:
    text:
      - |
        Sool lays a credit chit beside the cups.

        "Five hundred. Call it a finder's fee, for not finding. I happened to see the lien register, and
        Carrow Mutual can be so abrupt. I made the same offer to a surveyor, a Miss Adair, and she was very
        rude, and went down. I do wish that she hadn't. It is out of my hands, you see, below this deck."
      - if: crew.ace and crew.bram
        text: |
          "Take it," Ace mutters. "Or don't, but be nice. He's the only one on this wheel with any money."

          "I've been paid to look the other way," says Bram. "I know what was there when I looked back."
      - if: with_ace and not crew.bram
        text: '"Take it or don''t," Ace mutters, "but be nice. He''s the only one on this wheel with any money."'
      - if: with_bram and not crew.ace
        text: '"I''ve been paid to look the other way before," says Bram. "I know what was there when I looked back."'
    choices:
      read_sool:
        label: Let the silence run, and watch for a weakness
        once: true
        test:
          skill: [psychology, recon]
          situation: [read_people]
          opposed: {name: Sool, bonus: 1}
          success:
            text: |
              His cuff buzzes. He doesn't look at it, but the tea shivers in the cup, and {actor} sees that he
              has bitten every nail to the quick. Somebody has given this man a date, and he is behind.
            set: {sool_afraid: true}
            note: You saw that Sool is frightened of the people he works for.
          failure:
            label: He will be on his guard against you
            text: He enjoys a silence as much as anyone. He uses it to look at {actor}, and makes a small note.
            set: {sool_wary: true}
      ask_what_he_gets:
        label: Ask what is in it for him (a hold on him, but you will half believe him)
        once: true
        text: |
          "I was born on one of these. Tamarind Wheel. You won't have heard of it." He turns his cup a quarter
          turn. "We had a marvellous administrator. She kept us going two years past the point, on raffles and
          community singing, and I was one of the thirty who were still alive to be taken off. So I do
          sincerely believe in this work. And there's a commission."

          It is true, which you had not bargained for. You look at the queue and pick out thirty.
        set: {knows_tamarind: true, doubting: true}
      keep_the_chit:
        label: Pretend to be bought, and keep the chit as evidence
        test:
          skill: [deceive, charm]
          free_edge: drank_tea
          free_edge_label: his low opinion of you
          hindrance: sool_wary or hired_openly
          hindrance_label: what he has seen of you
          opposed: {name: Sool, bonus: 0}
          success:
            text: |
              {actor} asks whether it could be six hundred, which convinces him. It could not. When he has
              gone you turn the chit to the light and read the account it draws on: GANYMEDE Salvage,
              Sundries.
            set: {sool_mood: fooled, knows_ganymede: true}
            give: [chit]
            tick: {umbral: 1}
            note: You let Sool think he had bought you, and kept his chit as evidence.
          failure:
            label: No evidence, and he will come after you
            text: |
              {actor} picks it up by the edges. Sool looks at that, and takes it back. "One doesn't hold money
              so carefully," he says. "I did think we were getting on."
            set: {sool_mood: angered}
            note: Sool caught you trying to keep his bribe as evidence.
        goto: lift_down
      cash_the_chit:
        label: "Cash it (Cr500, and it will be on record{with_bram: ; Bram will mind})"
        text:
          - |
            The chit goes blank as it pays. "By all means go down," Sool says. "It will look better if you've
            tried." He rinses the cups with the last of the tea.
          - if: with_bram
            text: '"None of that is mine," says Bram. "Don''t buy me so much as a bootlace with it." He gets into the lift first, and faces the back.'
        set: {sool_mood: paid, bram_sore: true}
        credits: 500
        note: You took Cr500 from Sool to find nothing.
        goto: lift_down
      decline_politely:
        label: Thank him, and leave it (no evidence, no enemy, and a better offer later)
        text: '"No, quite right," he says. "It was too little. I''ll see what I can do." He holds the lift door for you.'
        set: {price_raised: true}
        note: You declined Sool's bribe, and stayed on speaking terms.
        goto: lift_down
      pour_it_out:
        label: "Freeze it to the crate with his tea (evidence, but he will come after you{with_ace: ; Ace will mind})"
        text:
          - |
            It sets in a few seconds, a brown lens with five hundred credits inside. Sool tries it with a
            fingernail, and then with his pen, and for a moment he looks ill. "That was the last of the good
            leaf," he says. When he has gone you kick the slat out of the crate, and read the account through
            the ice: GANYMEDE Salvage, Sundries.
          - if: with_ace
            text: '"Lovely," says Ace. "One rich man in nine light years, and we have poured tea on him. I do the accounts, you know. I see them at night."'
        set: {sool_mood: angered, doubting: false, knows_ganymede: true, ace_sore: true}
        give: [chit]
        tick: {umbral: 1}
        note: You poured Sool's tea over his bribe, and kept what was under it.
        goto: lift_down
      expose_sool:
        label: Name him to the dock as GANYMEDE's agent (evidence, and three hours gained, but the GANYMEDE clock ticks and he will come after you)
        needs: knows_ganymede
        why: You don't know who he works for.
        text:
          - |
            You say it loudly, with the word *salvage* in it. The queue turns round a section at a time. "That
            is commercially confidential," says Sool, before he can stop himself, and Holt takes the names of
            three hundred people who heard him. Some who were leaving an hour ago now want to stay and see how
            this comes out.

            Sool walks away, talking into his cuff. Far below, something heavy starts to move.
          - if: crew.ace and crew.echo
            text: '"I could have sold that," says Ace. "You can still tell people that you knew first," says Echo.'
        set: {sool_mood: exposed, queue_trusts: true}
        tick: {residents: -1, umbral: 1, ganymede: 1}
        note: You named Sool as GANYMEDE's man, and he admitted it before the whole dock.
        goto: lift_down
