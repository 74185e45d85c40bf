# Act I: six errands of an hour each. Doing all six fills the Residents' clock.

vars:
  calls_made: {start: 0, max: 3}
  knows_hatch: false
  tace_referral: false

routines:
  ibbots_dosimeter:
    branch:
      - if: not has.dosimeter
        text: He unclips the dosimeter from his own collar, and pushes it across the bench without meeting your eye.
        give: [dosimeter]

  the_slow_way:
    choices:
      cover_her_rounds:
        label: Carry bedpans, so that she can sit down and write (another hour)
        text: You learn a good many names and where each of them hurts. Maddock writes with her eyes half shut, and signs every page.
        give: [records]
        tick: {umbral: 1}
        note: You worked a shift in the cold ward, so that Maddock could write up her records.
        call: an_hour_passes
      leave_the_ward:
        label: Get out of her way
        text: She has already turned to the next bed.

scenes:
  concourse:
    title: The Concourse
    text:
      - sequence:
          - |
            The lift to engineering is at the far end of the concourse. Between here and there are several
            people who know something, and you can't afford to visit them all.
          - A man goes by with a door on his back, for burning.
          - The fountain has been wrapped in a quilt. Nobody can tell you by whom.
          - The queue has moved up by about the length of a sofa.
          - Two more shutters have come down since you last passed.
          - Someone has chalked the temperature on the deck, and someone else has corrected it.
          - Two children are playing boats. They are arguing about who has to stay behind.
          - There is nobody left to ask.
    choices:
      visit_ibbot:
        label: See the engineer who won't go down (an hour)
        once: true
        goto: workshop
      visit_clinic:
        label: Find out at the clinic what the cold has done (an hour)
        once: true
        goto: cold_ward
      visit_osk:
        label: See what Osk has for radiation (an hour)
        once: true
        goto: chandlery
      visit_registry:
        label: Go through the port registry (an hour)
        once: true
        goto: registry
      visit_relay:
        label: Queue for the relay, and call people you know (an hour)
        once: true
        goto: relay
      visit_bunks:
        label: Search the contractors' room (an hour)
        if: knows_contractors
        once: true
        goto: bunks
      hear_her_out:
        label: Stop for the woman who is following you with a biscuit tin
        once: true
        goto: biscuit_tin
      go_down:
        label: Go to the lift
        goto: deck_closing

  biscuit_tin:
    title: Ticket 1,031
    text: |
      She has been working up to it since you docked. Her name is Mrs Oyelaran, she kept the shoe shop, and
      her ticket is number 1,031. The boats seat nine hundred.

      "It isn't for me. It's my husband, he's not good in the cold, he goes quiet. You've a ship. I'm not
      saying you won't manage, I'm sure you will. But if you should be leaving." She takes off the lid. It is
      all small notes, ironed. "He's no trouble. He can go in a cupboard."
    choices:
      sell_a_seat:
        label: Take the tin, and promise him a place (Cr700)
        text: She asks for a receipt, and then apologises, and then waits for it. She would like the tin back when you have finished with it. From across the concourse a man in three cardigans lifts his hat to you.
        credits: 700
        set: {sold_a_seat: true}
        note: You sold Mr Oyelaran a place on your ship.
      give_a_seat:
        label: Put the lid back on, and promise him a place anyway
        text: She doesn't like it. A thing that is paid for has to be delivered, and a kindness can be forgotten. She looks at your feet, to have something to give you, and says that you are wearing a size too small.
        set: {gave_a_seat: true}
        note: You promised Mr Oyelaran a place on your ship, for nothing.
      refuse_a_seat:
        label: Tell her that if you sell one seat there will be a riot for the rest
        text: '"Yes," she says. "I thought of that. I hoped you wouldn''t." She fits the lid on, all the way round, and goes back to tell a man in three cardigans that the ship people were very nice.'
    goto: concourse

  errand_done:
    call: an_hour_passes
    goto: concourse

  workshop:
    title: The Engineer
    text: |
      Gant Ibbot is sorting washers by size. He has a great many, and no eyebrows.

      "I went down. First alarm, I went. Four minutes, and I was sick for, it was six days. So I know what
      she's told you and it's true. I've got the numbers, if you want numbers. I just can't be in the lift."
    steps:
      - branch:
          - if: crew.echo
            text: |
              Then he sees Echo. "You're Stills-the-Echo. You signed off the Ninth Gallery pumps." He puts an
              arm round his logbooks.
            choices:
              own_the_name:
                label: Let Echo tell him what happened in the Ninth Gallery
                test:
                  skill: [command, network]
                  who: echo
                  situation: [reputation]
                  success:
                    text: |
                      She tells it in order, with the pressures, and includes the part that was her fault.
                      Ibbot asks one question about a gasket. Then he takes his arm away.
                    set: {ibbot_trusts: true}
                    note: Ibbot heard the truth about the Ninth Gallery, and took your side.
                    call: ibbots_dosimeter
                  failure:
                    text: '"That''s not how I heard it," Ibbot says. You may look at the logs, but he will turn the pages.'
              let_it_lie:
                label: Let him think what he likes
                text: Echo has had practice. She looks at the washers until he has finished looking at her.
      - choices:
          read_the_logs:
            label: Go through his temperature logs
            test:
              skill: [engineering, physics, research]
              edge: ibbot_trusts
              edge_label: Ibbot's help
              success:
                text: |
                  {actor} lays the pages end to end along the bench. Worn machinery fails in a curve, and this
                  is a staircase: eleven steps, one every second night, each at ten past four.

                  "I did see that," Ibbot whispers. "I thought, if I say it, someone will have to go down."
                set: {knows_pattern: true}
                note: The heat falls every second night at ten past four. Wear does not keep appointments.
                call: ibbots_dosimeter
              failure:
                text: |
                  It is three weeks of small figures in a shaking hand, and they go down. Ibbot watches you
                  get nothing from them, and looks relieved.
          sit_with_ibbot:
            label: Ask him about the four minutes
            test:
              skill: [psychology, charm, command]
              situation: [read_people]
              success:
                text: |
                  {actor} helps with the washers until it comes out. "It breathes. Hot, then less, then hot. I
                  went in on the wrong one. And there's a blast hatch, and I never thought of it till I was in
                  bed. Call me, when you're there. I'm all right on a comm."
                set: {ibbot_trusts: true}
                note: Ibbot told you about his four minutes, and promised to help by comm.
                call: ibbots_dosimeter
              failure:
                text: '"It was four minutes," Ibbot says, and tips the sorted washers back in with the others.'
    goto: errand_done

  cold_ward:
    title: The Cold Ward
    text: |
      The clinic has eight beds and fifty patients. The doctor left on the first boat, which makes Maddock,
      the dental technician, chief of medicine.

      "Records? I've got nine dead and it's all on the backs of X-ray envelopes. I'll write it up and swear to
      it when somebody tells me why the ones I warm up keep dying. I get them in, I put them by the heater, I
      rub their legs, and their hearts stop."
    steps:
      - choices:
          treat_the_ward:
            label: Take over the worst cases
            test:
              skill: [biology, survival]
              situation: [medicine]
              success:
                text:
                  - if: actor == 'edda'
                    text: |
                      Edda learned this from people who had winters. Warm the trunk, leave the limbs, and for
                      pity's sake stop rubbing. Nobody on the Shore has needed to know it for centuries.
                  - if: actor != 'edda'
                    text: |
                      {actor} has seen it before. Rubbing the legs sends cold blood back to the heart. You
                      warm the trunk, leave the limbs, and wait.
                  - |
                    A boy who was grey goes blotchy and asks for his shoes. Maddock says a short word, sits
                    down, and writes out all nine certificates.
                set: {ward_saved: true}
                give: [records]
                tick: {umbral: 1}
                note: You stopped the deaths in the cold ward, and Maddock swore to her records.
              failure:
                text: |
                  {actor} tries what ought to work. An old man called Ferrin thanks you for your trouble and
                  dies at twenty past. Maddock reaches for another envelope.
                note: You could not help in the cold ward.
                call: the_slow_way
          copy_the_envelopes:
            label: Put the envelopes in order yourself, for her to sign
            test:
              skill: [research, bureaucracy]
              situation: [patience]
              success:
                text: |
                  {actor} sits on the floor and turns three weeks of scrawl into names, dates and body
                  temperatures. Maddock signs it against a patient's back.
                give: [records]
                tick: {umbral: 1}
                note: You compiled the clinic's records, and left the ward as you found it.
              failure:
                text: Half the envelopes have gone into the stove. What {actor} makes of the rest would not convince a child.
                call: the_slow_way
      - text: |
          Maddock calls after you at the door. "That lad who fainted at the soup counter. Pipe contractor,
          goes round with an older woman. If you see them, send them back. They wanted cream for sunburn. It's
          not sunburn, and his gums are going."
        set: {knows_contractors: true, knows_burns: true}
        note: Two contractors came to the clinic with radiation burns. They don't know how ill they are.
    goto: errand_done

  chandlery:
    title: Osk's
    text: |
      Osk has not packed. He goes into the back and returns carrying a rad-suit in both arms, with its head on
      his shoulder.

      "Only one on the ring. It was my Dilly's, from when she worked the tap. Man in the queue's offered me
      twelve hundred, to wear for the warmth." He does up a buckle that was already done up. "She's in the
      garden deck, under the pear. I'm not going on any boat. So you can buy it, or you can tell me you'll see
      this through and have it for nothing."
    choices:
      promise_osk:
        label: Give him your word that you will see it through
        text: '"There, that was cheap," says Osk. He shows you the trick of the left cuff, and gives you soup.'
        set: {promised_osk: true}
        give: [rad_suit]
        note: Osk lent you his wife's rad-suit, on your word that you would see it through.
      buy_the_suit:
        label: Pay for the suit, and promise nothing (Cr1,200)
        needs: credits >= 1200
        why: You don't have it.
        text: He counts the money, which he has never done before. "Keeping your options open," he says. "Sensible."
        credits: -1200
        give: [rad_suit]
        note: You paid Osk for the rad-suit so as not to owe him a promise.
      take_a_dosimeter:
        label: Leave him the suit, and ask for a dosimeter
        if: not has.dosimeter
        text: He finds one in a drawer of fuses. He carries the suit back himself, and you hear him apologise to it as he hangs it up.
        give: [dosimeter]
    goto: errand_done

  registry:
    title: The Registry
    text: |
      The clerk has gone and left the key in the door. Everything that docks, leases or lays claim here is in
      these cabinets. The pass book lies open on the counter: two pipe contractors, Korr and Dab, all decks,
      issued a month ago. Nobody on the ring ordered any pipework.

      Your fingers will last for about one cabinet.
    set: {knows_contractors: true}
    note: Two contractors, Korr and Dab, hold passes to every deck. Nobody sent for them.
    choices:
      read_the_claims:
        label: Look for anyone who gains if the ring dies
        test:
          skill: [network, research]
          situation: [current_affairs]
          edge: crew.ace
          edge_label: Tace Driftwell's tip
          success:
            text: |
              A firm called Tidewater Holdings has filed for salvage on the Lantern, effective on abandonment.
              {actor} knows that address: it is the side door of GANYMEDE Salvage. The claim is dated five
              weeks ago, when the heating worked. Local agent, S. Vantongue.
            set: {knows_ganymede: true}
            note: GANYMEDE Salvage claimed the wreck before there was one. Its agent is called Vantongue.
          failure:
            text:
              - if: actor == 'edda'
                text: There are forty companies in the drawer, all founded while Edda was asleep. Ganymede, to her, is a moon.
              - if: actor != 'edda'
                text: There are forty companies in the drawer, and they all seem to own each other. {actor} gets no further.
      read_the_lease:
        label: Read Umbral's lease, all of it
        test:
          skill: [bureaucracy, research, political_science]
          situation: [patience]
          success:
            text: |
              Umbral's silence is on page 12: if the tap wears out, they may foreclose and owe nothing.
              {actor} keeps going. On page 88, clause 31 says that *malicious* damage is repaired at their
              insurer's expense, provided Umbral acts on the day it is told.
            set: {knows_clause: true}
            note: Under clause 31, Umbral's insurer pays for sabotage if Umbral acts at once.
          failure:
            text: |
              {actor} gets to page 12, where Umbral may foreclose on a worn-out tap and owe nothing. That
              explains the silence. Somewhere in the thirties the words stop going in.
    goto: errand_done

  bunks:
    title: The Contractors' Room
    text: |
      The hostel has them down as Korr and Dab, and theirs is the only door with no ice on it. They are out.
      The lock is a good one, and there is a thread stuck across the jamb. If you get this wrong they will
      know.
    choices:
      break_in:
        label: Let yourself in
        test:
          skill: [sneaking, electronics, mechanical]
          success:
            text: |
              Two bunks, two heaters, and a foam case cut for two carbines, empty. A calendar has every second
              night ticked. There is a good deal of hair on one pillow. {actor} finds a spare pass in a sock,
              and puts the thread back on the way out.
            set: {knows_pattern: true, knows_burns: true, knows_guns: true}
            give: [contractor_pass]
            note: You searched the contractors' room. They are armed, they are ill, and you have their spare pass.
          failure:
            text: |
              The door opens, and something on the back of it begins to transmit. You have time to see an
              empty case cut for two carbines.
            set: {knows_guns: true}
            note: You tripped an alarm in the contractors' room.
            tick: {ganymede: 1}
      ask_the_landlady:
        label: Leave the door alone, and talk to the landlady
        text: |
          "Out every other night, back at five, sick in my sink. She's ex-army. He's her sister's boy, and she
          cuts up his dinner." The landlady sniffs. "And they're owed. I've heard her on the comm about it.
          Half up front, and not a penny since."
        set: {knows_korr: true}
        note: Korr has not been paid, and Dab is her nephew.
    goto: errand_done

  relay:
    title: The Relay
    text: |
      The ring has one long-range relay, and a line of people waiting to tell their relatives to make up the
      spare bed. When your turn comes, the attendant holds up three fingers. Three calls at most.
    goto: relay_calls

  relay_calls:
    choices:
      call_kiln:
        label: Call Tends-the-Kiln, Echo's partner
        if: crew.echo and calls_made < 3
        once: true
        text: |
          Echo holds the handset against a pipe and lets Kiln listen. "That's been cut," Kiln says. "Several
          times, evenly. Hear how it limps?" Behind the voice are children, and a tap that runs true. "If it
          were us, I'd want somebody to stay. Say you'll stay." Echo says it.
        set: {knows_pattern: true, promised_kiln: true}
        add: {calls_made: 1}
        note: Tends-the-Kiln heard the cuts in the pipe, and had your promise to stay.
      call_moose:
        label: Call Moose Trueyoke-Ember, a foreman who knows Echo's work
        if: crew.echo and calls_made < 3
        once: true
        text: |
          "You work for me, as of last week," says Moose, chewing. The printer grinds out a docket to prove
          it. "Those old exchangers have a blast hatch. Motor always seizes. Kick the pawl out and she drops
          by herself. You didn't hear that from a foreman."
        set: {knows_hatch: true}
        add: {calls_made: 1}
        give: [work_order]
        note: Moose put you on his books, and told you the trick of the blast hatch.
      call_ridge:
        label: Call the Eighth Ridge, Bram's old section
        if: crew.bram and calls_made < 3
        once: true
        text: |
          Five people answer at once and call Bram something unrepeatable. Who takes quiet jobs out this way?
          "Korr," they agree. "Sapper, Third Pioneers. Goes about with her nephew. Never lost a man, and never
          stayed for a losing fight. Offer her a way out and she'll look at it."
        set: {knows_korr: true, knows_contractors: true}
        add: {calls_made: 1}
        note: The Eighth Ridge told you that Korr will take a way out if she is offered one.
      call_steelshield:
        label: Call Warden-Captain Steelshield, who owes Bram an evening
        if: crew.bram and calls_made < 3
        once: true
        text: |
          "My nearest cutter is nine days off," says Iyo Steelshield. "Raise your right hand, Hullward. There.
          You're a special constable. You can arrest people and you can offer them terms, and I would like
          them able to talk when I get them."
        add: {calls_made: 1}
        give: [warrant]
        note: Warden-Captain Steelshield gave you the power of arrest.
      call_tace:
        label: Call Tace Driftwell, Ace's salvage broker
        if: crew.ace and calls_made < 3
        once: true
        text: |
          "Ace, my heart. GANYMEDE's booked six tugs for the end of the month, and their man on the spot is
          one Vantongue. Now, if you should trip over any proof, don't give it away. Hesper Quaile at
          Tollgate. Mention me, and she'll start higher."
        set: {knows_ganymede: true, tace_referral: true}
        add: {calls_made: 1}
        note: Tace Driftwell named one Vantongue as GANYMEDE's agent, and offered you an introduction to a buyer.
      call_marrow:
        label: Call Old Marrow, Ace's kid, who collects transponder codes
        if: crew.ace and calls_made < 3
        once: true
        text: |
          Old Marrow is twelve, and has been waiting all week to be asked something. "Berth nineteen says it's
          an insurance launch but it's got a *tug's* prefix. And it's had its engine warm for three days. You
          can get at it through the baggage tunnel. Are you wearing your vest?" Ace is.
        set: {knows_berth: true}
        add: {calls_made: 1}
        note: Old Marrow found a launch waiting at berth nineteen, and a short cut to it.
      call_around:
        label: Ring round the salvage yards, and ask who is hiring tugs
        if: not crew.ace and calls_made < 3
        once: true
        add: {calls_made: 1}
        test:
          skill: [network, communications, research]
          situation: [current_affairs]
          success:
            text: |
              {actor} asks to hire a tug for the end of the month. There isn't one to be had. GANYMEDE Salvage
              has booked them all, for a ring. Would you like the number of their Mr Vantongue?
            set: {knows_ganymede: true}
            note: GANYMEDE Salvage has already booked the tugs. Its agent is called Vantongue.
          failure:
            text: The first number {actor} tries has been a laundry for years. The second wants to know who's asking.
      call_carrow:
        label: Call Carrow Mutual, and ask for more time
        if: calls_made < 3
        once: true
        text: |
          "Of course," says a warm voice. "How long were you thinking of?" You say a year. The voice laughs
          until it sees that you have not. "I can do you until the end of this call. It's odd, you're the
          second person today to ask about that account. A gentleman, with such nice manners. He wanted to
          know what we'd take for it."
        add: {calls_made: 1}
        set: {knows_price: true}
        note: Somebody has been asking Carrow Mutual the price of your debt.
      hang_up:
        label: Give up the booth
        goto: errand_done
