# The last scene of each ending, the epilogue that they share, and the last words.

vars:
  fate: {start: free, options: [free, year, grace, company, lease, jubilee, ashore, edge, taken]}
  beacon_kept: false

conditions:
  # What the epilogue must not contradict.
  far_away: fate == 'grace' or fate == 'edge'
  carrow_fell: grace_fate == 'open'
  grace_on_the_chart: grace_fate == 'broken' or grace_fate == 'leased' or grace_fate == 'open'

achievements:
  every_lead: {name: Dead Reckoning, description: Find ten leads to the lost ships in one season.}
  hard_season: {name: A Hard Season, description: Finish seventeen jobs in one season.}
  nobody_left: {name: All Hands, description: "Pay off the ship with Tull and Pepper aboard, and nobody lost."}

scenes:
  lifting:
    title: Outward
    text:
      - |
        Traffic control asks for your destination, and you find that you do not have to have one. The man waits. You
        tell him that you will let him know.

        You take her up slowly, over the terraces and the queue. There is {money(credits)} in the purse, and it is
        simply there, not on its way to anyone.
      - if: crew.ace
        text: Ace has the deed propped on the throttle. He has read as far as *owners*, and is going back to the beginning to enjoy the run-up.
    set: {fate: free}
    goto: epilogue

  renewing:
    title: Carried Forward
    text: |
      The clerk takes everything but the coppers, and goes away to ask. When he comes back he has a new book, with a
      stiff spine. He writes {money(debt - credits)} at the top of the first page. It looks quite small there. You
      have known weeks when you made that.
    set: {fate: year, debt: debt - credits}
    credits: -credits
    goto: epilogue

  staying:
    title: The Plot by the Orchard
    text: |
      They tow the *Good Intent* to the end of the street, and by morning, or what they call morning, somebody has
      built a step. The Purser comes round with a form, and laughs at your faces. It is only the rota.

      {grace_fate == 'dark': One line of it has been crossed out, and *Salt* written in.|There is one thing on it that everyone
      takes a turn at, and new people are asked whether they will.}
    set: {fate: grace}
    branch:
      - if: grace_fate != 'dark'
        choices:
          keep_the_beacon:
            label: Take your turn at the beacon, and keep Grace supplied
            text: You are good at it. You know just what they want to hear, having wanted to hear it.
            set: {grace_fate: hidden, beacon_kept: true}
          put_out_the_beacon:
            label: Refuse, and talk them into doing without
            text: It takes a winter of suppers. Then the payments stop, the ships are posted lost, and there are no more needles, salt or shoes. You learn to make two of the three.
            set: {grace_fate: dark}
    goto: epilogue

  signing_on:
    title: Finder's Fee
    text: |
      You read him three numbers. He has you read them again, and then he tears your note across, in front of the
      camera, and puts the pieces tidily in his pocket.

      He is as gentle about it as it can be done. Everyone is given a blanket. It takes a fortnight to get the porches
      off, and the children, who have never seen a sun, are brought into Offcut with bags over their heads to save
      their eyes. Their parents owe nine years' storage.
    set: {fate: company, grace_fate: broken, debt: 0, debt_cleared: true}
    credits: 30000
    note: You sold Grace to GANYMEDE.
    goto: epilogue

  leasing:
    title: Heat That Nobody Owns
    text: |
      You hear Lisle put down her pen. She asks for the temperature again. Then there is a noise that you take for a
      fault on the line, and it is Umbral's counsel running down a corridor.

      The claim is stamped {tailed: four minutes before Brandreth's boats touch. He reads it, congratulates you, and goes
      home|before they have cleared the soup. You have to go back to the table and tell them}.
      Umbral will take over every debt on Grace, and yours. The people may stay, as tenants. The first derrick will
      have to go where the orchard is.
    set: {fate: lease, grace_fate: leased, debt: 0, debt_cleared: true, umbral: 0}
    credits: 8000
    note: You leased Grace to Umbral, to warm the Shallows.
    goto: epilogue

  rising:
    title: The Same Morning
    text: |
      You read for two hours, on the open channel, figure by figure. When you stop there is only hiss. {tailed: Brandreth's
      boats are on the beach.|The Purser has been listening from the door.}

      Four days later {tailed: he is still tagging porches when} the *Not Yet* comes out of jump, and then an ore boat, and
      then the sky is like a kicked hive. They have nothing to shoot with. They land on every flat place there is{tailed: ,
      all round his boats}, and get out, and stand there. Not one of them paid on Settling Day. Carrow shut its doors at noon.
    set: {fate: jubilee, grace_fate: open, debt: 0, debt_cleared: true, slate: 6}
    note: You broke Carrow Mutual, and every debt in the Shallows with it.
    goto: epilogue

  swallowing_the_anchor:
    title: Swallowing the Anchor
    text: "A young couple buy her, {debt > 0: and take on the debt|with a loan from Carrow}. You show them the trick of the hold door, and which noise does not matter. Then you are standing on the field with your bags, and there is a mail boat at six."
    set: {fate: ashore}
    credits: max(24000 - debt, 0)
    choices:
      settle_tollgate: {label: Stay in Tollgate, if: welcome_tollgate, call: settle_at_tollgate}
      settle_lantern: {label: Go to the Lantern, if: welcome_lantern, call: settle_at_lantern}
      settle_hush: {label: Go to Hush, if: welcome_hush, call: settle_at_hush}
      settle_candlemas: {label: Go to Candlemas, if: welcome_candlemas, call: settle_at_candlemas}
      settle_noon: {label: Go to Long Noon, if: welcome_noon, call: settle_at_noon}
      settle_armistice: {label: Go to Armistice, if: welcome_armistice and fuse != 'sold', call: settle_at_armistice}
      settle_offcut: {label: Go to Offcut, if: welcome_offcut, call: settle_at_offcut}
      keep_her_after_all: {label: "Run after them, and say that there has been a mistake", credits: "-max(24000 - debt, 0)", goto: the_last_window}
    goto: epilogue

  running:
    title: Without Clearance
    text: |
      A man is walking towards you with a chain. You let him get near enough to see that he is going to be too late,
      so that he need not run.

      You go up through the traffic with the comm shouting, and out past the last buoy of the Shallows, where the
      chart says *Continued on Sheet 9*. There has never been a Sheet 9. You have {money(credits)} that you were
      going to give to Carrow, and the whole of the rest of the Shore.
    set: {fate: edge}
    note: You ran, with the ship and the debt.
    goto: epilogue

  handing_over:
    title: The Keys
    text:
      - |
        There is only one key, and it is for the biscuit locker; you have never needed to lock her. They give you an
        hour. It is surprising how little of what is aboard turns out to be yours, and how much of that is screwed down.
      - if: crew.echo
        text: Echo leaves a list for the next people, taped inside the engine hatch. It runs to six sides.
      - if: crew.bram
        text: Bram is last off. He goes through every compartment and calls out, as he was taught, in case anyone is left.
    set: {fate: taken}
    note: Carrow took the Good Intent.
    goto: epilogue

  epilogue:
    title: What Became of Them
    steps:
      - call: remember_tollgate
      - call: remember_lantern
      - call: remember_hush
      - call: remember_candlemas
      - call: remember_noon
      - call: remember_armistice
      - call: remember_offcut
      - call: remember_lanes
    goto: epilogue_powers

  epilogue_powers:
    title: The Shallows
    steps:
      - call: remember_the_powers
      - call: remember_the_lost_ships
    goto: epilogue_crew

  epilogue_crew:
    title: The Ship's Company
    steps:
      - call: remember_tull
      - call: remember_pepper
      - call: remember_edda
      - call: remember_echo
      - call: remember_bram
      - call: remember_ace
      - call: remember_own
      - branch:
          - {if: leads >= 10, achieve: [every_lead]}
      - branch:
          - {if: jobs_done >= 17, achieve: [hard_season]}
      - branch:
          - {if: paid_off and crew.tull and crew.pepper and crew.size == set_out + 2, achieve: [nobody_left]}
      - branch:
          - {if: fate == 'free', end: free_and_clear}
          - {if: fate == 'year', end: another_year}
          - {if: fate == 'grace', end: days_of_grace}
          - {if: fate == 'company', end: company_colours}
          - {if: fate == 'lease', end: the_lease}
          - {if: fate == 'jubilee', end: jubilee}
          - {if: fate == 'ashore', end: ashore}
          - {if: fate == 'edge', end: sheet_nine}
    end: repossessed

routines:
  remember_the_lost_ships:
    text:
      - if: grace_fate == 'unfound'
        text: "{pargeter_taken: The envelope stops coming in the winter, and nobody ever learns why.|Two more ships go missing that winter, and are never late again.} {told_the_wives: Nessa Tarn marries her roofer.|{promised_nessa and not far_away: Nessa Tarn writes twice to ask how you are getting on, and then sends a bill for the five hundred.|Nessa Tarn is still married.}}"
      - if: knows_pargeter and (grace_fate == 'unfound' or (pargeter_taken and not grace_on_the_chart))
        text: Miss Pargeter is tried in the spring. She tells them nothing about where, and is given ten years, and a window.
      - if: grace_fate == 'hidden' and fate != 'grace'
        text: "The *Annie Laurie* is lost at the end of the month. {told_the_wives: The wives have bought a boat of their own, and are searching in squares.|You had sworn that it was all over, so nobody warns her.}"
      - if: grace_fate == 'dark' and fate != 'grace'
        text: "No more ships are lost. Those on Grace fall into arrears, and are written off. {told_the_wives: The hunt takes three years. The wives get there first, by a day, and have that day. Then the tugs come.|Once a year, wherever you are, you get a box of white pears.}"
      - if: fate == 'grace' and not told_the_wives
        text: The *Good Intent* is added to Nessa Tarn's list. She tells the other wives that she had thought you looked the type.
      - if: fate == 'jubilee' or fate == 'lease' or fate == 'company'
        text: "{corin == 'coming': Corin Tarn is found in your boiler cupboard, and taken home, and introduced to the roofer.|Corin Tarn signs the divorce himself, which is a thing that a dead man could not have done.} {not told_the_wives: The wives send the six thousand, with a note to say that they had to read it in the paper.}"
      - if: (fate == 'jubilee' or fate == 'lease') and not pargeter_aboard
        text: Davit Pargeter is tried for four deaths, and asks for the other six to be taken into account. His mother has the next cell. She has started on a sock.
      - if: grace_fate == 'broken'
        text: The lost ships are broken at Offcut by their own crews, who are working off the cost of being found. The Purser dies in the first winter. On Grace the orchards go on fruiting.
      - if: knows_pargeter and grace_fate == 'broken'
        text: Miss Pargeter pleads guilty to everything, and to two things that they had not thought of.
      - if: pargeter_aboard and grace_fate != 'broken'
        text: Miss Pargeter stays on Grace. Some of those she sent there bring her honey, and some cross the street, and she thinks that both are right.
      - if: grace_fate == 'dark' and not pargeter_aboard and not pargeter_taken
        text: Miss Pargeter keeps Window Nine until they make her stop. She has nothing to offer anyone now but a biscuit, and has been heard to shout at a director.
      - if: blackmailed and not pargeter_aboard
        text: It comes out that she had no pension left. She never says where it went.
      - if: abney == 'stopped' and not carrow_fell
        text: Mr Abney loses the *Bright Prospect* on Settling Day. He has a room over a laundry, and sees his daughter on Sundays, and on the whole he is glad that you shouted.
      - if: on_the_bottle
        text: Brightwell's Liver Tonic sells in nine systems. The doctor on the label looks as if she knows what is in it.
      - if: fought_the_bailiffs
        text: Mrs Culpepper tells the story of your ramp at her retirement dinner, with actions.

endings:
  free_and_clear:
    title: Free and Clear
    text:
      - "The *Good Intent* is slow, patched and short of one good burner, and nobody in the universe can tell her where to go. It took {jobs_done} {jobs_done: job|jobs}, and you could go through the ship and say which part each one paid for."
      - if: bereaved
        text: It cost more than the figure on the deed. You have had the other names put on it anyway.
      - For a long time you go on waking on term days, and lying there, and then remembering.

  another_year:
    title: Another Year
    text: |
      You know the Shallows now. You know which pump gives good measure, and who pays on the day, and what you would do
      first if you had the season over again. As it happens, you have.

      There is a notice going up on the board as you cross the field. You slow down to read it.

  days_of_grace:
    title: Days of Grace
    text:
      - There are no days on Grace, and after a while you stop counting whatever they are. Something white grows up over the landing legs. You swim in the warm sea, under more stars than you ever saw from a cockpit, and you owe nothing to anyone alive.
      - if: beacon_kept
        text: Every few weeks, and then every nine days, you put on the headset and tell somebody that they have done all they could. Most of them thank you, in the end. You try not to walk past the far field.
      - if: not beacon_kept
        text: The world is moving, as such worlds do. In sixty years it will be out of reach of the Shallows, and going on, with the cornet player's grandchildren aboard. It has been done before.

  company_colours:
    title: Company Colours
    text:
      - |
        The tug is new, and smells of it. She has a bath. You keep the *Good Intent* in her hold, as other people keep
        a boyhood bicycle.

        It is true what he said: you bring in ships that would have died. Eighty people are alive, by the end of the
        second year, because you came with a cable and did not wait to ask whose they were. You keep that figure by
        you, and do not take the lane that goes past Offcut.
      - Brandreth sends a pie at midwinter.

  the_lease:
    title: The Lease
    text:
      - |
        The cores go out from Grace by the shipload, and you have the contract. You are there when they open the valves
        at Hush, and hear twelve galleries of people take off their coats. Fuel falls to ninety. Nobody in the Shallows
        will be cold again for three hundred years.

        On Grace there are floodlights, a canteen and a rent book. The people can go wherever they like now. The woman
        who kept the bees works in the canteen, and serves you without a word, and has begun waking at three.

  jubilee:
    title: Jubilee
    text:
      - Four hundred ships belong to the people who fly them. They hold a dance on the field at Tollgate, and burn the ledgers to see by. Grace is put on the chart, as a place where anyone may go and anyone may leave, and most do both.
      - if: savers_first
        text: The Slate keeps its resolution. Every ship pays a tenth into a hat until the small savers have their money, and it takes twelve years, and they do it. An old lock-keeper sends you a card each quarter, with the amount.
      - if: not savers_first
        text: Nine thousand people had their savings in Carrow. You see them sometimes on the quays, in clean collars, carrying other people's bags.
      - There is nobody to lend the price of a ship now. Dilys Mabey says that something will have to be set up, and that it will be quite different.

  ashore:
    title: Ashore
    text: |
      You have a door, and it opens on the same thing every morning. You had not expected that to be so interesting.

      Now and then a ship comes over with a flat note in her coil, and you put down whatever you are holding. It is
      never her. You hope that they have found out about the oven.

  sheet_nine:
    title: Sheet Nine
    text:
      - |
        There are hundreds of worlds on the Shore, and Carrow has a branch on twelve. You see a sea that burns, and a
        city that is moved every spring. You work for fuel and eggs. The ship has had five names, and answers to the
        first.

        You can never go back to the Shallows, or stay anywhere long enough to get post. Somewhere a figure is growing
        at {interest_rate} per cent a term, all by itself, in a shut book. You think of it as a sort of pet.

  repossessed:
    title: Repossessed
    text:
      - |
        Her kettle is in the window at Gannet and Daughter by the end of the week. "Off the *Good Intent*," the daughter
        tells people.

        You owe nothing, at any rate, and ships are always short of hands. There is an ore boat leaving on Tuesday. Her
        master is two instalments behind, and has a plan.

  crew_lost:
    title: Posted Missing
    text: |
      The harbour office waits the usual week, and then sends the form to Tollgate. At Window Nine your page is taken
      down, and the red ink, and the ruler.

      It is the first file in nine years that has had to be closed.
