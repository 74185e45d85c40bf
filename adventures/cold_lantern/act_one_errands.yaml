# Act I: six errands of an hour each. Doing all six fills the Residents' clock.

vars:
  calls_made: {start: 0, max: 3}
  knows_hatch: false
  tace_referral: false
  ibbot_wary: false
  jumped_the_line: false

conditions:
  call_left: calls_made < 2

routines:
  ibbots_dosimeter:
    branch:
      - if: not has.dosimeter
        text: He unclips the dosimeter from his own collar, and pushes it across the bench.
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
      send_for_helpers:
        label: Send to the queue for people to carry them (3 favours)
        needs: favours >= 3
        why: You are not owed enough.
        text: Six come, in their coats. Maddock shows them where the sluice is, sits down on the floor, and writes.
        add: {favours: -3}
        give: [records]
        tick: {umbral: 1}
        note: Your friends worked the cold ward, so that Maddock could write up her records.
      leave_the_ward:
        label: Get out of her way, and do without the records
        text: She has already turned to the next bed.

  ward_recovers:
    text: |
      A boy who was grey goes blotchy and asks for his shoes. Maddock says a short word, sits down, and writes
      out all nine certificates. By the time she has finished, the families outside know whom to thank.
    set: {ward_saved: true}
    add: {favours: 1}
    give: [records]
    tick: {umbral: 1}
    note: You stopped the deaths in the cold ward, and Maddock swore to her records.

  # The actor is the made character whose contact it is.
  ring_a_contact:
    add: {calls_made: 1}
    branch:
      - if: actor.contact.broker
        text: |
          "The Cold Lantern?" says {actor.contact}. "I was offered a piece of that last month, by the tonne.
          GANYMEDE Salvage, through a man called Vantongue. I said, isn't there somebody in it?" {actor} gets
          the price that was asked, and an introduction to a woman at Tollgate who buys scandals.
        set: {knows_ganymede: true, knows_price: true, tace_referral: true}
        note: A broker named Vantongue as GANYMEDE's agent, and told you what the ring is worth dead.
      - if: actor.contact.doctor
        text: |
          {actor.contact} takes the call in the middle of somebody's knee. "Cold cases? Warm the trunk, leave
          the limbs, and never rub. Tell their medic, from me. And the boy with the peeling face has been
          standing next to a reactor." {actor} writes it on a cuff, and sends a runner to the clinic.
        set: {knows_rewarming: true, knows_burns: true, knows_contractors: true}
        add: {favours: 1}
        note: A doctor told you how to treat the cold, and what is wrong with the lad who fainted.
      - if: actor.contact.officer
        text: |
          "I am going to regret this," says {actor.contact}, "as I did the last time." The printer grinds out
          a warrant in the name of {actor.full_name}, good for two days. It lets you make an arrest and offer
          terms.
        give: [warrant]
        note: An old friend in uniform gave you the power of arrest.
      - text: |
          {actor.contact} has never been to the Cold Lantern, officially, and draws it for {actor} from
          memory. There is an air duct under the engineering lobby, and a baggage tunnel that comes up inside
          berth nineteen. "If you find any brandy in either, it's mine."
        set: {knows_ducts: true, knows_berth: true}
        note: A smuggler told you of a duct under the checkpoint, and a tunnel to berth nineteen.

scenes:
  concourse:
    title: The Concourse
    text:
      - sequence:
          - |
            The lift to engineering is at the far end of the concourse. Between here and there are several
            people who know something, and you can't afford to visit them all. There will be calls on your
            time below, too, and Joss Brack is not getting any warmer.
          - A man goes by with a door on his back, for burning.
          - The fountain has been wrapped in a quilt. Nobody can tell you by whom.
          - The queue has moved up by about the length of a sofa.
          - Two more shutters have come down since you last passed.
          - Someone has chalked the temperature on the deck, and someone else has corrected it.
          - Two children are playing boats. They are arguing about who has to stay behind.
          - There is nobody left to ask.
    choices:
      visit_ibbot:
        label: See the engineer who won't go down, about the damage (an hour)
        once: true
        goto: workshop
      visit_clinic:
        label: Get the clinic's records, to prove who has been hurt (an hour)
        once: true
        goto: cold_ward
      visit_osk:
        label: See what Osk has for radiation (an hour)
        once: true
        goto: chandlery
      visit_registry:
        label: Search the registry for who gains, or for a hold on Umbral (an hour)
        once: true
        goto: registry
      visit_relay:
        label: Queue for the relay, and call people you know (an hour)
        if: not visited.relay
        goto: relay
      jump_the_line:
        label: Ask to be let to the front at the relay (3 favours, and no time)
        if: favours >= 3 and not visited.relay
        set: {jumped_the_line: true}
        add: {favours: -3}
        goto: relay
      visit_bunks:
        label: Search the pipe contractors' room, for what they are up to (an hour)
        if: knows_contractors
        once: true
        goto: bunks
      go_down:
        label: Go to the lift, and keep the hours that are left
        goto: deck_closing

  biscuit_tin:
    title: Ticket 1,031
    text: |
      A woman with a biscuit tin has been following you since you docked. Her name is Mrs Oyelaran, she kept
      the shoe shop, and her ticket is number 1,031. The boats seat nine hundred.

      "It isn't for me. It's my husband, he's not good in the cold, he goes quiet. You've a ship. I'm not
      saying you won't manage, I'm sure you will. But if you should be leaving." She takes off the lid. It is
      all small notes, ironed. "He's no trouble. He can go in a cupboard."
    choices:
      sell_a_seat:
        label: "Take the tin, and promise him a place (Cr700, and it will get about{with_edda: ; Edda will mind})"
        text:
          - |
            She asks for a receipt, and then apologises, and then waits for it. She would like the tin back
            when you have finished with it. From across the concourse a man in three cardigans lifts his hat
            to you.
          - if: with_edda
            text: '"She ironed them," says Edda. "I want you to remember that when you spend them, because I shall."'
          - if: crew.edda and crew.ace
            text: '"They spend the same," says Ace, but he lets somebody else carry the tin.'
        credits: 700
        set: {sold_a_seat: true, edda_sore: true}
        note: You sold Mr Oyelaran a place on your ship.
      give_a_seat:
        label: Promise him a place for nothing (she sees everyone's business, but it will get about)
        text: |
          She doesn't like it. A thing that is paid for has to be delivered, and a kindness can be forgotten.
          She casts about for something to give you. Your boots are a size too small, for one thing. For
          another, she sold two pairs last month to those pipe contractors, and was told to send the bill to a
          Mr Vantongue, care of GANYMEDE Salvage.
        set: {gave_a_seat: true, knows_ganymede: true, knows_contractors: true}
        note: You promised Mr Oyelaran a place for nothing. His wife told you that GANYMEDE buys the contractors' boots.
      refuse_a_seat:
        label: Tell her that nobody jumps the queue (a favour, from those ahead of her)
        text: '"Yes," she says. "I thought of that. I hoped you wouldn''t." She fits the lid on, all the way round, and goes back to tell a man in three cardigans that the ship people were very nice.'
        add: {favours: 1}
    goto: concourse

  errand_done:
    steps:
      - call: an_hour_passes
      - branch:
          - {if: not visited.biscuit_tin, goto: biscuit_tin}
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
                label: Let Echo tell him what happened in the Ninth Gallery (he may come to trust you)
                test:
                  skill: [command, network]
                  who: echo
                  situation: [reputation]
                  free_edge: with_echo
                  free_edge_label: a crew behind her
                  success:
                    text: |
                      She tells it in order, with the pressures, and includes the part that was her fault.
                      Ibbot asks one question about a gasket. Then he takes his arm away.
                    set: {ibbot_trusts: true}
                    note: Ibbot heard the truth about the Ninth Gallery, and took your side.
                    call: ibbots_dosimeter
                  failure:
                    label: He will guard his logs, and his tongue
                    text: '"That''s not how I heard it," Ibbot says. You may look at the logs, but he will turn the pages.'
                    set: {ibbot_wary: true}
              let_it_lie:
                label: "Change the subject {with_echo: (Echo will mind)}"
                text:
                  - Echo has had practice. She looks at the washers until he has finished looking at her.
                  - if: with_echo
                    text: '"One of you might have said something," she says afterwards. "It didn''t have to be true."'
                set: {echo_sore: true}
      - choices:
          read_the_logs:
            label: Go through his temperature logs, for a pattern to look for in the core
            test:
              skill: [engineering, physics, research]
              free_edge: ibbot_trusts
              free_edge_label: Ibbot's help
              hindrance: ibbot_wary
              hindrance_label: his suspicion
              success:
                text: |
                  {actor} lays the pages end to end along the bench. Worn machinery fails in a curve, and this
                  is a staircase: one step every second night, each at ten past four.

                  "I did see that," Ibbot whispers. "I thought, if I say it, someone will have to go down."
                set: {knows_pattern: true}
                note: The heat falls every second night at ten past four. Wear does not keep appointments.
                call: ibbots_dosimeter
              failure:
                label: The hour is wasted
                text: |
                  It is three weeks of small figures in a shaking hand, and they go down. Ibbot watches you
                  get nothing from them, and looks relieved.
          sit_with_ibbot:
            label: Ask him about the four minutes, and try to get his help below
            test:
              skill: [psychology, charm, command]
              situation: [read_people]
              hindrance: ibbot_wary
              hindrance_label: his suspicion
              success:
                text: |
                  {actor} helps with the washers until it comes out. "It breathes. Hot, then less, then hot. I
                  went in on the wrong one. And there's a blast hatch, and I never thought of it till I was in
                  bed. Call me, when you're there. I'm all right on a comm."
                set: {ibbot_trusts: true, knows_hatch: true}
                note: Ibbot told you about his four minutes, and promised to help by comm.
                call: ibbots_dosimeter
              failure:
                label: The hour is wasted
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
            label: Take over the worst cases, for the records and a favour
            if: not knows_rewarming
            test:
              skill: [biology, survival]
              situation: [medicine, diagnosis]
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
                call: ward_recovers
              failure:
                label: A patient dies, and the records will cost you more
                text: |
                  {actor} tries what ought to work. An old man called Ferrin thanks you for your trouble and
                  dies at twenty past. Maddock reaches for another envelope.
                note: You could not help in the cold ward.
                call: the_slow_way
          lend_the_cell:
            label: Run her warming cradle off Edda's power cell (no roll, but you may want its one charge below)
            if: cell_charged and not knows_rewarming
            text: |
              The cradle has been dark since the mains were rationed. It warms the trunk and leaves the limbs,
              which, Edda explains, is the whole secret. The cell is flat by the sixth patient, and by then
              Maddock can do it with bottles.
            set: {cell_spent: true}
            call: ward_recovers
          copy_the_envelopes:
            label: "Leave the patients to her, and copy the envelopes (the records, for certain{with_edda: ; Edda will mind})"
            if: not knows_rewarming
            text:
              - |
                You sit on the floor and turn three weeks of scrawl into names, dates and body temperatures.
                Maddock signs it against a patient's back. She has to stop once, to give you another envelope.
              - if: with_edda
                text: '"I could have had that one sitting up," says Edda, "and you had me holding the ink."'
            set: {edda_sore: true}
            give: [records]
            tick: {umbral: 1}
            note: You compiled the clinic's records, and left the ward as you found it.
        otherwise:
          text: Your doctor's message has got here first, and she had not dared to believe it. You show her. Warm the trunk, leave the limbs, and wait.
          call: ward_recovers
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
        label: Give him your word that you will see it through, and take the suit
        text: '"There, that was cheap," says Osk. He shows you the trick of the left cuff, and gives you soup.'
        set: {promised_osk: true}
        give: [rad_suit]
        note: Osk lent you his wife's rad-suit, on your word that you would see it through.
      buy_the_suit:
        label: "Pay for the suit, and promise nothing (Cr1,200, which he will give away: 2 favours)"
        needs: credits >= 1200
        why: You don't have it.
        text: He counts the money, which he has never done before. "Keeping your options open," he says. "Sensible."
        credits: -1200
        add: {favours: 2}
        give: [rad_suit]
        note: You paid Osk for the rad-suit so as not to owe him a promise.
      take_a_dosimeter:
        label: Tell him to lend it round the queue, and make do with a dosimeter (3 favours)
        text: |
          He finds one in a drawer of fuses. "She'd like that," he says. "She couldn't bear a thing hanging
          up." When you next pass the queue they are having ten minutes each in it, oldest first.
        add: {favours: 3}
        give: [dosimeter]
        note: You left Dilly's suit to warm the queue.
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
          free_edge: anyone.contact.tace_driftwell or anyone.contact.broker
          free_edge_label: a broker's gossip
          success:
            text: |
              A firm called Tidewater Holdings has filed for salvage on the Lantern, effective on abandonment.
              {actor} knows that address: it is the side door of GANYMEDE Salvage. The claim is dated five
              weeks ago, when the heating worked. Local agent, S. Vantongue.
            set: {knows_ganymede: true}
            note: GANYMEDE Salvage claimed the wreck before there was one. Its agent is called Vantongue.
          failure:
            label: The hour is wasted
            text:
              - if: actor == 'edda'
                text: There are sixty companies in the drawer, all founded while Edda was asleep. Ganymede, to her, is a moon.
              - if: actor != 'edda'
                text: There are sixty companies in the drawer, and they all seem to own each other. {actor} gets no further.
      read_the_lease:
        label: Read Umbral's lease, all of it, for something to hold them to
        test:
          skill: [bureaucracy, research, political_science]
          situation: [patience]
          success:
            text: |
              Umbral's silence is on page 12: if the tap wears out, they may foreclose and owe nothing.
              {actor} keeps going. On page 88, under clause 31, *malicious* damage is repaired at their
              insurer's expense, provided Umbral acts on the day it is told.
            set: {knows_clause: true}
            note: Under clause 31, Umbral's insurer pays for sabotage if Umbral acts at once.
          failure:
            label: The hour is wasted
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
        label: Let yourself in, for their timetable and anything else
        test:
          skill: [sneaking, electronics, mechanical]
          success:
            text: |
              Two bunks, two heaters, and a foam case cut for two carbines, empty. A calendar has every second
              night ticked. There is a good deal of hair on one pillow. {actor} finds a pass in a sock,
              and puts the thread back on the way out.
            set: {knows_pattern: true, knows_burns: true, knows_guns: true}
            give: [contractor_pass]
            note: You searched the contractors' room. They are armed, they are ill, and you have their spare pass.
          failure:
            label: They will know that you came
            text: |
              The door opens, and something on the back of it begins to transmit. You have time to see an
              empty case cut for two carbines.
            set: {knows_guns: true}
            note: You tripped an alarm in the contractors' room.
            tick: {ganymede: 1}
      ask_the_landlady:
        label: Leave the door alone, and ask the landlady what might turn them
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
      spare bed. When your turn comes, the attendant holds up two fingers. Two calls at most.
    goto: relay_calls

  relay_calls:
    choices:
      call_kiln:
        label: Call Tends-the-Kiln, Echo's partner, who can hear what ails a pipe
        if: echo.contact.tends_the_kiln and call_left
        once: true
        text: |
          Echo holds the handset against a pipe and lets Kiln listen. "That's been cut," Kiln says. "Several
          times, evenly. Hear how it limps?" Behind the voice are children, and a tap that runs true. "If it
          were us, I'd want somebody to stay. Say you'll stay." Echo says it.
        set: {knows_pattern: true, promised_kiln: true}
        add: {calls_made: 1}
        note: Tends-the-Kiln heard the cuts in the pipe, and had your promise to stay.
      call_moose:
        label: Call Moose Trueyoke-Ember, Echo's foreman, for papers and advice
        if: echo.contact.moose_trueyoke_ember and call_left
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
        label: Call the Eighth Ridge, Bram's old section, who know every hired gun
        if: bram.contact.the_eighth_ridge and call_left
        once: true
        text: |
          Five people answer at once and call Bram something unrepeatable. Who takes quiet jobs out this way?
          "Korr," they agree. "Sapper, Third Pioneers. Goes about with her nephew. Never lost a man, and never
          stayed for a losing fight. Offer her a way out and she'll look at it."
        set: {knows_korr: true, knows_contractors: true}
        add: {calls_made: 1}
        note: The Eighth Ridge told you that Korr will take a way out if she is offered one.
      call_steelshield:
        label: Call Warden-Captain Steelshield, who could give Bram the power of arrest
        if: bram.contact.warden_captain_iyo_steelshield and call_left
        once: true
        text: |
          "My nearest cutter is nine days off," says Iyo Steelshield. "Raise your right hand, Hullward. There.
          You're a special constable. You can arrest people and you can offer them terms, and I would like
          them able to talk when I get them."
        add: {calls_made: 1}
        give: [warrant]
        note: Warden-Captain Steelshield gave you the power of arrest.
      call_tace:
        label: Call Tace Driftwell, Ace's broker, who knows who is buying
        if: ace.contact.tace_driftwell and call_left
        once: true
        text: |
          "Ace, my heart. GANYMEDE's booked six tugs for the end of the month, and their man on the spot is
          one Vantongue. Now, if you should trip over any proof, don't give it away. Hesper Quaile at
          Tollgate. Mention me, and she'll start higher."
        set: {knows_ganymede: true, tace_referral: true}
        add: {calls_made: 1}
        note: Tace Driftwell named one Vantongue as GANYMEDE's agent, and offered you an introduction to a buyer.
      call_marrow:
        label: Call Old Marrow, Ace's kid, who knows every ship in every berth
        if: ace.contact.old_marrow and call_left
        once: true
        text: |
          Old Marrow is twelve, and has been waiting all week to be asked something. "Berth nineteen says it's
          an insurance launch but it's got a *tug's* prefix. And it's had its engine warm for three days. You
          can get at it through the baggage tunnel. Are you wearing your vest?" Ace is.
        set: {knows_berth: true}
        add: {calls_made: 1}
        note: Old Marrow found a launch waiting at berth nineteen, and a short cut to it.
      ask_sennar:
        label: Call Sennar Brightwell, Edda's old patient, who has signed leases like Umbral's
        if: edda.contact.sennar_brightwell and call_left
        once: true
        text: |
          "A tap lease? My dear, I own four. Look at clause 31, it's always 31. If it's sabotage the insurer
          pays, but only if they act on the day they're told. We put it in very small." He wants to describe a
          pain that he has had, and Edda lets him.
        set: {knows_clause: true}
        add: {calls_made: 1}
        note: Under clause 31, Umbral's insurer pays for sabotage if Umbral acts at once.
      call_contact:
        label: Call {newcomer.contact}, who owes {newcomer} a good turn
        if: call_left and (newcomer.contact.broker or newcomer.contact.doctor or newcomer.contact.officer or newcomer.contact.smuggler)
        once: true
        steps: [{pick: newcomer}, {call: ring_a_contact}]
      call_contact_2:
        label: Call {newcomer_2.contact}, who owes {newcomer_2} a good turn
        if: call_left and (newcomer_2.contact.broker or newcomer_2.contact.doctor or newcomer_2.contact.officer or newcomer_2.contact.smuggler)
        once: true
        steps: [{pick: newcomer_2}, {call: ring_a_contact}]
      call_contact_3:
        label: Call {newcomer_3.contact}, who owes {newcomer_3} a good turn
        if: call_left and (newcomer_3.contact.broker or newcomer_3.contact.doctor or newcomer_3.contact.officer or newcomer_3.contact.smuggler)
        once: true
        steps: [{pick: newcomer_3}, {call: ring_a_contact}]
      call_contact_4:
        label: Call {newcomer_4.contact}, who owes {newcomer_4} a good turn
        if: call_left and (newcomer_4.contact.broker or newcomer_4.contact.doctor or newcomer_4.contact.officer or newcomer_4.contact.smuggler)
        once: true
        steps: [{pick: newcomer_4}, {call: ring_a_contact}]
      call_around:
        label: Ring round the salvage yards, and ask who is hiring tugs
        if: not crew.ace and call_left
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
            label: The call is wasted
            text: The first number {actor} tries has been a laundry for years. The second wants to know who's asking.
      call_carrow:
        label: Call Carrow Mutual, and find out who has been asking about your debt
        if: call_left
        once: true
        text: |
          While you are on, you ask for more time. "Of course," says a warm voice. "I can do you until the end
          of this call. It's odd, you're the second person today to ask about that account. A gentleman, with
          such nice manners. He wanted to know what we'd take for it."
        add: {calls_made: 1}
        set: {knows_price: true}
        note: Somebody has been asking Carrow Mutual the price of your debt.
      hang_up:
        label: Give your last call to the woman behind you (a favour)
        if: calls_made == 1
        text: She has been trying since Tuesday to tell her son not to come.
        add: {favours: 1, calls_made: 1}
    otherwise:
      branch:
        - {if: jumped_the_line, goto: concourse}
      goto: errand_done
