# The last scenes, the pay, and what is remembered.

vars:
  supped: false
conditions:
  seat_promised: sold_a_seat or gave_a_seat
  # What became of the saboteurs. Only text reads these.
  korr_dead: (foe.korr.down and witness != 'Korr') or (sold_under_fire and not foe.korr.fled)
  dab_dead: breaker_took_dab or (sold_under_fire and not foe.dab.fled) or (foe.dab.down and witness != 'Dab' and not (foe.korr.captured and visited.aftermath))
  dab_held: not dab_dead and (witness == 'Dab' or (witness == 'Korr' and not foe.dab.fled and not visited.chase))
  korr_loose: not korr_dead and witness != 'Korr'
  dab_loose: not dab_dead and not dab_held

routines:
  # For every ending in which the ring dies: first its people, and after a last choice, the crew.
  count_the_cost:
    text:
      - if: fitter_rescued
        text: Joss Brack goes aboard the third boat on a door, with Pim walking beside it holding both tickets.
      - if: not fitter_rescued
        text: Pim Brack lets her numbers be called twice. The third time, a neighbour picks her up and carries her aboard.
      - if: promised_pim and not fitter_rescued
        text: She had made you say it with his name in.
      - if: told_the_ring
        text: The sixty who got off their boat on your word have nothing left to buy another seat with. Holt puts them down as freight.
      - if: promised_warmth
        text: A large man in a dressing gown holds up the boarding for some time. He has been told, on good authority, that it will be warm tomorrow.
      - if: seat_promised and lantern_fate == 'sold'
        text: Mrs Oyelaran has read your report. She sends word that her husband will take his chance with the boats.
      - if: seat_promised and lantern_fate == 'walked'
        text: Mr Oyelaran waits at your empty berth in three cardigans, with a small case, until his wife comes and fetches him away.
      - if: ward_saved
        text: Maddock gets all fifty of her patients off alive. She warms the trunk and leaves the limbs.
      - if: sool_held
        text: Two lawyers from GANYMEDE meet the first boat, with a paper, and take Sool away between them. He does not look rescued.
      - if: not sool_held and lantern_fate != 'sold' and sool_fate != 'unknown'
        text: Sool Vantongue's launch is the first thing to leave. He has made his date, and is given a larger territory.
      - if: (witness == 'Korr' or dab_held) and lantern_fate != 'walked'
        text: "Nobody has any use for a witness now. {witness == 'Korr': Korr is|Dab is} let go on the dock{witness == 'Korr' and dab_held: , with Dab}, and told by a steward that there is a machine asking for {witness == 'Korr': her|him}."
      - if: (witness == 'Korr' or dab_held) and lantern_fate == 'walked'
        text: "You had left {witness == 'Korr': Korr|Dab} {witness == 'Korr' and dab_held: and Dab} tied to a rail in the lobby. Somebody cut the flex, and there is no more news than that."
      - if: korr_loose and dab_loose
        text: Korr and Dab get away on the second boat, among the people that they froze. She is never paid, and he does not see the spring.
      - if: korr_loose and not dab_loose
        text: Korr leaves on the second boat, by herself. She has taken two seats, and nobody asks her to move her bag.
      - if: dab_loose and not korr_loose
        text: Dab is found on the stairs, and put on a boat with a label round his neck.
      - if: korr_dead or dab_dead
        text: "{korr_dead: Korr} {korr_dead and dab_dead: and} {dab_dead: Dab} {korr_dead and dab_dead: are|is} left on the freight landing, and will go in with the scrap."
      - if: met_aune
        text: Mrs Aune declines her seat. She has left enough places.

  carry_it_away:
    text:
      - if: crew.edda
        text: Edda starts a list of the ones who were coughing, in case anybody at the other end should ask. She has outlived one world already, and knows that they won't.
      - if: promised_kiln and crew.echo
        text: There is a message from Tends-the-Kiln, asking how it went. Echo has not opened it.
      - if: crew.echo and not promised_kiln
        text: Echo writes home, for the first time in a year, to tell the warren to put a lock on its tap.
      - if: crew.bram
        text: Bram has added the Lantern to the places he has left. He goes through them at night, in order, and it takes longer than it used to.
      - if: crew.ace
        text: Ace flies on manual for weeks afterwards, through anything narrow he can find. It gives him something to look at.
      - if: edda_cross and told_the_ring
        text: Edda never says that she told you so. She has the sixty names, and sometimes you come on her reading them.
      - if: ace_cross and not debt_cleared
        text: Ace does the accounts aloud now, at meals.
      - if: crew.ace and debt_cleared
        text: The ship's papers come, with Ace's name among the owners. He had thought that he would have them framed.
      - if: breaker_took_dab and with_bram
        text: Bram finds a boiled sweet in the tread of his boot, and puts it on the galley table, where you will have to move it.
    steps:
      - call: newcomers_epilogues
      - branch:
          - if: told_the_ring or promised_warmth or promised_osk or promised_kiln or (promised_pim and not fitter_rescued) or (seat_promised and lantern_fate == 'walked')
            set: {promise_broken: true}

  # Whoever was already cross does not forgive a betrayal.
  walk_out:
    steps:
      - branch:
          - if: bram_cross
            text: At the next port Bram is at the lock with his kit packed. "I said," he says. He shakes hands with everybody, and leaves his share on the table.
            leave: [bram]
      - branch:
          - if: echo_cross
            text: Echo services everything aboard, labels it, and signs off. She has found a place on a tap somewhere, at half the pay.
            leave: [echo]

  last_boats:
    steps:
      - call: count_the_cost
      - text: There are seats for nine hundred. The boats can be back for the rest in four days, if the rest can wait, and if the thing on the hull will.
        choices:
          fill_the_hold:
            label: Pack your ship with as many as she can lift
            needs: not tanks_drained
            why: You burned your fuel to warm the dock.
            text: You take sixty-one, standing, and a goat that nobody owns up to. For months you will be finding mittens.
            note: You carried sixty-one people off the Lantern.
          stay_with_the_rest:
            label: Stay with those who have no seat
            text: |
              You spend four days in the freight lobby, burning the registry a cabinet at a time and waking
              people who have gone too quiet. On the second night something tries the outer wall, and you all
              bang on the pipes until it goes away. Most of them are there when the boats come.
            note: You stayed with the last of the residents until the boats came back.
          strip_the_dock:
            label: Take your salvage while there is light to see it (Cr1,500)
            text: Holt did say anything you found. People step round you with their bundles while you unbolt the heater from over her trestle.
            credits: 1500
            note: You stripped the dock while the Lantern emptied.
      - text:
          - if: seat_promised
            text: Whatever else you do, Mr Oyelaran has his cupboard. He is no trouble.
          - if: tanks_drained
            text: The *Good Intent* leaves with dry tanks, on a line behind the last boat.
        call: carry_it_away

scenes:
  thaw:
    title: The Thaw
    text:
      - |
        The tender takes six days. On the seventh, Ibbot rides the lift down with the core on his knees and
        his eyes shut, and that night the whole ring begins to drip.
      - if: not fee_waived
        text: Holt counts out three thousand in small notes, some of them still cold.
      - if: fee_waived
        text: Your fee has gone up the tender's exhaust.
      - "{clause_cited: The insurer's assessor takes all the salvage, down to|The salvage comes to six hundred, and includes} a folding table."
      - if: tanks_drained
        text: The tender sells you a jump's worth of fuel, for nine hundred.
    set: {lantern_fate: saved, residents: 0, ganymede: 0}
    steps:
      - branch:
          - {if: not fee_waived, credits: 3000}
      - branch:
          - {if: not clause_cited, credits: 600}
      - branch:
          - {if: tanks_drained, credits: -900}
      - branch:
          - if: promised_pim and not fitter_rescued
            set: {promise_broken: true}
      - call: newcomers_epilogues
      - text:
          - You have one evening before Carrow Mutual expects you somewhere else.
          - if: credits < due
            text: You are {money(due - credits)} short of what they want to see.
        choices:
          supper_with_osk:
            label: "Spend it with Osk, in the garden deck{expected_at_eight: , as you promised} {anyone_cross: (it will mend any quarrel)}"
            text:
              - |
                He would not open the tin until there was something to open it for. It turns out to be
                peaches, and he does them with the onion. Every so often he lifts a corner of the pear tree's
                sacking. There is one bud, or it may be a scab. You discuss it until quite late.
              - if: promised_osk
                text: '"You said you would," he says, at the door. "I didn''t think you would, mind."'
              - if: not paid_osk
                text: You bring up the fuel. He asks whether you are rich yet.
              - if: anyone_cross and not breaker_took_dab
                text: It is hard to keep up a grievance while eating peaches and onion, and about the second helping the crew stop trying.
              - if: anyone_cross and breaker_took_dab
                text: Most things are forgiven by the second helping. Nobody mentions the boy.
            set: {supped: true, ace_sore: false, echo_sore: false, bram_sore: breaker_took_dab, edda_sore: breaker_took_dab}
          drink_with_holt:
            label: Spend it with Holt, closing the ledger (she will find you Cr400 in it)
            text:
              - |
                She has a bottle that she was keeping for the last boat. She reads the decks back into use,
                one to a glass, and falls asleep at Deck Five with the pen in her hand. The last entry is four
                hundred to you, under *Sundries*.
              - if: went_loud
                text: Before that she tells you the name of the woman with the broken pelvis, and has you repeat it.
            credits: 400
          walk_the_ring:
            label: Walk all the way round, and let those who owe you pass the hat ({money(favours * 150)})
            text: |
              People are carrying furniture home, and arguing about whose it was. The street of washing has
              gone limp, and the chairs are off the desks. Nobody makes a speech, but you are handed a great
              many things to eat{favours > 0: , and at the end a green hat, or one very like it, full of money}.
            credits: favours * 150
    end: saved

  sale:
    title: Wear and Tear
    text:
      - if: sold_under_fire
        text: |
          Sool raises one finger, and the shooting stops. He tells the contractors to wait on the landing,
          where somebody will be along to settle up, and he takes you upstairs. As the lift rises you hear
          something cut through the wall below, and a young woman's voice, reading from a list. "Do talk among
          yourselves," says Sool.
      - if: sool_held
        text: You have to untie him so that he can find the pen.
      - |
        It is all done in ten minutes. The form has been typed in advance, and says that you found wear and
        tear. Before the ink is dry there is a letter from Carrow Mutual, thanking you for your custom.
      - if: bereaved
        text: There is a box for *losses*. Sool has had the delicacy to fill it in for you.
      - |
        That night the exchanger stops. When you get to your berth, Osk is there, coiling his hose. "Funny
        thing," he says. "Harbour office says your ship's paid off."
    set: {lantern_fate: sold, sool_fate: partner, debt_cleared: true, ganymede: 4}
    take: [core]
    credits: 5000
    note: You sold out to GANYMEDE. It cleared your debt, and cost you Osk.
    steps:
      - branch:
          - {if: price_raised, credits: 3000}
      - choices:
          tell_osk:
            label: Tell him what you did
            text:
              - He hears you out. "Four days, I towed you," he says. He seems to be checking the figure.
              - if: expected_at_eight
                text: '"I left it on till ten. It was peaches, as it turned out."'
              - if: promised_osk
                text: '"I''ll have the suit back, if you''ve finished with it."'
          lie_to_osk:
            label: Say that an aunt died
            text: '"That''s a shame," says Osk. "You''ll miss her." He goes on coiling until there is no more hose, and then he stands holding the end.'
          offer_osk_a_berth:
            label: Offer him a berth, and a share
            text: '"In that?" He looks the *Good Intent* over, from end to end, as he would any ship he had never seen before. "No, I don''t think so."'
      - text: The boats have the lanes, so you sit at your berth with a good view of them.
        call: count_the_cost
      - text: You are running the checks for undocking when the comm lights. It is Holt's code.
        choices:
          answer_holt:
            label: Answer it
            text: |
              "I've had your report. It's very well typed." She sounds as she always does. "I'm ringing
              because I have to put something in the ledger, and I like it to be accurate. What did we come
              to?"

              You tell her. You hear the pen, and then a short pause while she divides it by 1,140. "Thank
              you," she says. "I had thought it would be more."
          let_it_ring:
            label: Let it ring
            text: |
              She lets it ring forty-one times, once for each call that she made to Umbral. Then traffic
              control clears you to leave, and adds that there is no need to acknowledge.
      - call: carry_it_away
      - call: walk_out
    end: sold

  casting_off:
    title: The Right-Hand Door
    text: |
      You strap the core into a spare seat and undock without asking, on Osk's fuel. He is on the dock when
      the clamps let go, with a pan of something that he was bringing over for your supper.

      It is twenty minutes to jump distance. Holt calls at five, and again at ten. The second time she only
      reads you the number of people aboard, in case you had it wrong.
    choices:
      explain_to_holt:
        label: Tell her that this way, at least, everyone will know who did it
        text: |
          "That's true," she says. "They will." She gives it a fair hearing. "I'll tell them that. When they
          ask me what it was for, in the camp, I'll say that it's going to be in the news." She leaves the
          channel open, and you have the sound of the dock all the way out.
      switch_off:
        label: Switch off the comm
        text: |
          It is very peaceful. The ring turns in the stern camera, getting smaller, and while you watch,
          another section of it goes out. A minute before the jump, a tug that has no business being there
          lights you up with its ranging radar, and holds it on you, so that you will know.
    goto: tollgate

  tollgate:
    title: One Jump Out
    text:
      - |
        Hesper Quaile does business in a Tollgate bathhouse, where nobody can wear a wire. She has the core
        put on a towel. "I bet against companies," she says, "and then I let people find out about them. I can
        give you four thousand now. Or you can have a share, and we'll both see what the market thinks of
        murder this week."
    set: {lantern_fate: walked}
    take: [core]
    note: You walked away with the core, and made enemies of GANYMEDE and the Lantern both.
    steps:
      - choices:
          take_the_cash:
            label: Take the Cr4,000
            text: She pays it out of the pocket of her robe. You read later what she made.
            credits: 4000
            note: Hesper Quaile paid you Cr4,000 outright.
          take_a_share:
            label: Take a share, and talk up the goods
            test:
              skill: [negotiate, network, deceive]
              situation: [leverage]
              free_edge: tace_referral
              free_edge_label: an introduction
              edge: umbral >= 2
              edge_label: your evidence
              hindrance: not core_read
              hindrance_label: the unread log
              success:
                text: "{actor} tells it well, with the girl and the tickets. Quaile doubles her stake, and on Monday the story runs."
                table:
                  name: The market
                  dice: 2D
                  rows:
                    2-7:
                      text: GANYMEDE drops nine points and blames a rogue agent. Your share is ten thousand.
                      credits: 10000
                      note: Your share of the scandal came to Cr10,000.
                    8-12:
                      text: |
                        GANYMEDE loses a third of its value before lunch. Your share is forty thousand. You
                        pay off Carrow Mutual in person, to see the clerk's face.
                      set: {debt_cleared: true}
                      credits: 16000
                      note: Your share of the scandal came to Cr40,000, and cleared your debt.
              failure:
                label: She bets small
                text: |
                  Quaile listens with her eyes shut, and bets small. The story runs on the same day as a royal
                  divorce. Your share is nine hundred.
                credits: 900
                note: Your share of the scandal came to Cr900.
      - text: News of the Lantern reaches you in pieces, from people in bars.
        call: count_the_cost
      - text: One night it comes from a woman in two overcoats, who stops halfway through. She has stamped your papers, and she is trying to think where.
        choices:
          own_up:
            label: Tell her the name of your ship
            text: '"*Good Intent*," she says. "That''s it. I remember thinking that was nice." She finishes her drink, since you have paid for it, and moves to another table.'
            note: You told the Lantern's harbour officer who you were.
          deny_it:
            label: Say that you have never been out that way
            text: '"No. Well, you''ve missed it now," she says, and tells you about the garden deck, from the leaflet, which she has by heart.'
            note: You told the Lantern's harbour officer that you had never been there.
      - call: carry_it_away
      - call: walk_out
    end: walked

  evacuation:
    title: The Boats
    text: |
      The order takes Holt under a minute to read. She has evidently practised. All round the ring, people who
      have been ready for three weeks discover that they are not.
    set: {lantern_fate: lost, residents: 4}
    call: last_boats
    end: evacuated

  tap_cracks:
    title: The Tap Goes Out
    text: |
      You feel it through your feet: one knock, from a very long way down, and then the end of a hum that has
      been going for two hundred years. Ibbot says a number over the comm, and nobody asks him what it means.
      Holt doesn't need to read the order.
    set: {lantern_fate: lost, ganymede: 4}
    call: last_boats
    end: core_failed

endings:
  saved:
    title: Lit All the Way Round
    text:
      - You leave with full tanks, and a berth on the Cold Lantern for as long as there is one. You still owe Carrow Mutual twenty-four thousand.
      - if: due > 0 and credits >= due
        text: But you can show them {money(credits)}, and they are obliged to write that they have every confidence in you. The name on the hull is still your own.
      - if: credits < due
        text: You are {money(due - credits)} short of what they wanted to see. A man comes with a stencil, and now the hull says PROPERTY OF CARROW MUTUAL, in larger letters than the name.
      - if: hours >= 3
        text: "You took {hours} hours, and Holt closed a deck for every three. She can tell you who did not survive the move, if you ask."
      - if: fitter_rescued and promised_pim
        text: Pim Brack comes to the lock with her father, who is on sticks. She gives you the two tickets, and tells you that you are even.
      - if: fitter_rescued and not promised_pim
        text: Joss Brack comes to the lock on sticks. You only promised to look, says Pim, so the rest was extra.
      - if: not fitter_rescued
        text: Nobody else would go down. Umbral's fitters found Joss Brack, with the spanner in his hand. Pim has the green hat. She does not come to the lock.
      - if: promised_warmth
        text: The man from the laundry flats points out that you said tomorrow, and that it took a week.
      - if: not promised_warmth
        text: The man in the dressing gown has his door cut open, and is in when Umbral calls.
      - if: not told_the_ring
        text: The sixty who left on the last boat write from Tollgate, to ask who has their flats.
      - if: ward_saved
        text: Nobody else died in the cold ward. Maddock has gone back to teeth.
      - if: met_aune and crew.edda
        text: Mrs Aune has written out all the verses for Edda, with the mistake.
      - if: promised_kiln and crew.echo
        text: Echo holds the handset against a warm pipe, and lets Tends-the-Kiln listen for as long as the money lasts.
      - if: sold_a_seat
        text: Mrs Oyelaran calls with her receipt, and is too polite to mention it. You give her back the tin, at least.
      - if: gave_a_seat
        text: A parcel comes from the shoe shop. She was right about the size.
      - if: stripped_stores
        text: Ibbot has been asking what became of ninety platinum gauzes. Holt has told him that it was wear and tear.
      - if: dab_held
        text: "Dab has a bed in the clinic, among people he nearly froze. One of them is teaching him to knit{witness_named and witness == 'Dab': , which will be something to do for the six years}."
      - if: witness == 'Korr' and witness_named
        text: Korr gets nine years. She sends Umbral an invoice for her evidence, and in due course a reminder.
      - if: witness == 'Korr' and not witness_named
        text: Korr is never charged. She is down on the engineering deck, unpaid, showing the fitters where she made the cuts.
      - if: korr_loose and dab_loose
        text: Korr and Dab are not found. Some weeks later a hospital at Tollgate admits a lad with radiation sickness, whose aunt asks for an itemised bill.
      - if: korr_loose and not dab_loose
        text: Korr is not found. Every month somebody sends the clinic a bag of boiled sweets, with no letter.
      - if: dab_loose and not korr_loose
        text: Dab is found on the stairs on the third day, and gives himself up to a cleaner.
      - if: korr_dead or dab_dead
        text: "Holt enters {korr_dead: Korr} {korr_dead and dab_dead: and} {dab_dead: Dab} in the ledger with the ring's own dead, next to Miss Adair, the surveyor."
      - if: expected_at_eight and not supped
        text: Osk kept the supper on low for a week, and then ate it.
      - if: sennar_listening and crew.edda
        text: Edda owes Sennar Brightwell a winter. She has begun a list of things to tell him about the drinking.
      - if: edda_cross
        text: Edda dresses your cuts as well as ever. She has gone back to calling you by your surnames.
      - if: crew.edda and not edda_cross
        text: Edda has stopped comparing the Lantern with places that she used to know, and has been heard to give somebody directions.
      - if: echo_cross
        text: Echo spends the week with the fitters, and eats with them. She comes aboard at the last minute, and you were not sure that she would.
      - if: crew.echo and not echo_cross
        text: Ibbot asks Echo to sign off the repair. She goes over it three times, and then writes her whole name.
      - if: bram_cross
        text: Bram has not forgotten what you asked of him. He does what he is told these days, exactly, and no longer says what he thinks of it.
      - if: ace_cross
        text: Ace has started reading the situations vacant, where you can see him.
      - if: crew.bram and not bram_cross
        text: Bram counts the people and the boat hatches once more, from habit, and finds that it doesn't matter. He sleeps the clock round.
      - if: crew.ace
        text: The harbour officer has entered Ace under *Master of Vessel*. He asks for a copy, as if it were nothing, and then for a spare.
      - if: sool_fate == 'turned'
        text: Sool Vantongue is giving evidence from a room with no window. He sends you a packet of tea.
      - if: sool_fate == 'arrested'
        text: Sool Vantongue is in Holt's paint store, waiting for the wardens. He has asked for a coat.
      - if: not sool_held
        text: Sool Vantongue has gone, leaving a rinsed cup on a crate. Somewhere he is making a small note.
      - if: bereaved
        text: There are fewer of you than docked. Holt has ruled a page of the ledger for that, and it is the only one she keeps in ink.
      - if: anyone.maimed or anyone.broken
        text: Some of what you took on the engineering deck will need a real hospital, and a long stay.
      - if: sennar_listening
        text: Sennar Brightwell's people put a gate on the garden deck. Osk may visit the pear tree on Sundays, by ticket.
      - if: holt_credited
        text: Holt has been given a number at Umbral that rings on a desk. She tries it every Monday, and hangs up.
      - Umbral has the name of your ship, and may want a favour or a scapegoat. GANYMEDE has six tugs with nothing to tow, and a list on which you have been carried forward.

  sold:
    title: Free and Clear
    text:
      - |
        The *Good Intent* is yours, every rivet. GANYMEDE's tugs pass you on their way in, and one of them
        flashes its lights.
      - Osk was not on any of the boats. He had a pear tree to see to. Holt's final report gives the name of your ship, and has been copied to every port that took her people in.
      - if: bereaved
        text: The money has fewer ways to go than when you docked. You wish that you hadn't noticed.
      - Sool writes at the turn of the year. He has another small matter coming up, and thought of you at once.

  walked:
    title: What You Know
    text:
      - |
        The Lantern was dark within the month. The truth about it is widely known, and has made several people
        a good deal of money. Osk stayed, with his pear tree.
      - if: bereaved
        text: There is an empty bunk aboard. You keep meaning to put something on it.
      - |
        GANYMEDE has put a man on to you. Mira Holt, who works in a transit camp now, has done nothing at all
        except tell everyone she meets. There are hundreds of ports on the Shore, and you have fuel. You look
        for one that hasn't heard.

  evacuated:
    title: Outbound
    text:
      - |
        Holt is the last aboard, after going round to turn off the heaters. Osk is on nobody's list. His wife
        is buried in the garden deck, and it shows a light for nine more days.
      - if: bereaved
        text: You leave more behind there than a fee.
      - |
        Umbral forecloses on the first of the month, and the tugs of GANYMEDE Salvage arrive on the second.
        Nobody pays you. Carrow Mutual writes to say that it was sorry to hear about the Lantern, and to
        remind you of the date.

  core_failed:
    title: Salvage
    text:
      - |
        Six tugs in the colours of GANYMEDE Salvage come round the gas giant in line. They must have been
        waiting just behind it. By the time you are clear they have started cutting, at the garden deck, where
        Osk was last seen going with a blanket.
      - if: bereaved
        text: Your own dead are in there too, and will be weighed with the rest.
      - |
        The inquiry finds wear and tear. You know better, and GANYMEDE knows that you do, and you still owe
        twenty-four thousand on the ship.

  crew_lost:
    title: Berth Fees
    text: |
      Holt enters you in the ledger, under the residents, because there is no other column.

      The *Good Intent* stays at her berth with frost on her ports. Osk goes aboard now and then to run the
      pumps, until the dock is closed. In the end a man comes from Carrow Mutual, and has to argue with
      GANYMEDE about whose she is.
