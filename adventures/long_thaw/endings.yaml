# The four rulings, one last choice after each, and what is remembered.

vars:
  ruling: {start: none, options: [none, master, signed, claimed, wreck]}
  tam_first: false
  tam_paid_for: false
  appeal: {start: none, options: [none, funded, watched, carried]}

routines:
  back_to_the_tanks:
    branch:
      - if: anyone.maimed or anyone.broken
        text: Sister sees what the walker and the gorge have done, and chalks up a tank. It is another six weeks. She will not take money.
        recover: true

  remember:
    text:
      - if: vehicle.ambulance.wrecked or vehicle.tractor.wrecked
        text: What is left of Sister's vehicle goes down to the sea with the ice.
      - if: pemberly_taken or pemberly_named
        text: GANYMEDE has Edwin Pemberly. He is in a cot somewhere, with the number taken off. Sister writes to the company every week, and stokes the boiler herself.
      - if: word_to_pemberly and pemberly_named
        text: She knows that you gave him your word. His drawing is still on the wall, in soot.
      - if: visited.boiler_room and not pemberly_taken and not pemberly_named
        text: Nobody comes for Edwin Pemberly. In the second year he goes outside.
      - if: dunnock_fate == 'driving'
        text: The walker is called back to its tug. They cut the seal on the cab after two weeks, and have to lift Dunnock out.
      - if: dunnock_fate == 'rescued'
        text: Dunnock drives the hospital's supplies, with the roof off, in all weathers. He has sent for his daughter.
      - if: dunnock_fate == 'spared'
        text: GANYMEDE charges Dunnock with the walker. He is working it off in the yards, inside the fuel tanks of dead ships.
      - if: dunnock_fate == 'drowned'
        text: They raise the walker when the lake is clear. Dunnock had a photograph of his daughter taped inside the lid. The paint around it is scratched to the metal.
      - if: patient_lost or cutter_killed
        text: "There {patient_lost and cutter_killed: are two new markers|is a new marker} on the island, for {patient_lost: Anke Roos} {patient_lost and cutter_killed: and} {cutter_killed: Ilse Maar}. You cut the letters."
      - if: cutters_help and (ruling == 'signed' or ruling == 'wreck')
        text: Rusk has the names of the ice gang. She turns them off the island in the first week, and they go down the gorge on foot.
      - if: has.post
        text: You find the sack of post under a bunk, months late, and get it to the ice gang. Three of the people it was for have died.
      - if: lantern_fate == 'saved' and has.tow_cable
        text: You take Osk his cable. He goes over every metre of it with his thumb, and then he puts his arms round you.
      - if: lantern_fate == 'saved' and cable_parted
        text: You send Osk the two ends of his cable. He splices them, and writes that he still wants you back.
      - if: lantern_fate == 'saved' and not has.tow_cable and not cable_parted
        text: Holt writes from the Lantern. The pear tree has four leaves, and nobody has needed a coat since you left.
      - if: confessed
        text: Holt writes from the camp. *I have read what you said in court. It was true. Thank you.*
      - if: lantern_fate == 'sold' and not confessed
        text: The Lantern is still down as wear and tear.
      - if: informed
        text: Berit knows who sent the seven words. She does not cook for you again.
      - if: lantern_fate == 'walked' and cutters_help and not has.post
        text: The ice gang have written to Holt about you. Her letters to the ports have stopped.
      - if: lantern_fate == 'lost' and not has.post
        text: The ice gang have answered their letters. You carry two sacks back to Tollgate, and Holt meets you at the wire.
      - if: bereaved
        text: Your own dead lie on the island, in the first ground soft enough to dig for seventy years. Sister has planted out the geranium there.
    call: newcomers_epilogues

scenes:
  master:
    title: Master of the Marguerite
    text: |
      She asks, and he so finds. He orders the bolt drawn from your ship. Rusk sits on after the court has risen,
      with her maimed hand flat on the table. Two men in company parkas come up the stairs, and she stands and
      goes with them. Nobody sees her again.

      At Wellhead, Berit sits down with the list of cots. She can wake them in any order now. The pencil has been
      over number 290 for an hour.
    set: {ruling: master}
    note: Berit became master of the Marguerite, and the Sleepers will wake free.
    steps:
      - choices:
          move_him_up:
            label: Tell her to put Tam first (everyone else waits a month longer)
            text: |
              He comes up in six weeks, fighting, with one sock on. She climbs into the tank to hold him. Everyone
              else moves down one place, and before the year is out a cot stops with a month to go. Berit ties the sprig on it
              herself.
            set: {tam_first: true}
            note: You told Berit to wake her brother out of turn.
          keep_the_order:
            label: "Tell her to keep to the list (he waits seventeen years{word_to_berit == 'soon' and not berit_asked: ; it breaks your promise})"
            text: She puts the pencil down. "I know," she says. "They've all got someone." Every evening after that she rows out to look at his light.
            note: You told Berit to keep to the list, and her brother waits his turn.
          pay_for_tam:
            label: Pay for his waking yourself, so that nobody waits (Cr12,000)
            needs: credits >= 12000
            why: You don't have it.
            text: Sister counts it and clears a tank. He comes up in six weeks, fighting, with one sock on, and Berit climbs in to hold him.
            credits: -12000
            set: {tam_paid_for: true}
            note: You paid for Tam Oduya's waking.
      - call: back_to_the_tanks
      - call: remember
    end: afloat

  signing:
    title: Terms
    text: |
      Berit signs twice, once for herself and once for everybody else. Rusk blots it. She takes out a paper with
      your ship's name on it and tears it across. Her hands have begun to shake, and she puts them in her pockets.

      GANYMEDE's waking tanks come up the lake on a string of barges, through the broken ice. Sister stands on the jetty in the rain and
      watches every one go by. Rusk will pay you two thousand to be gone before the first Sleeper is warm.
    set: {debt_cleared: true, ruling: signed}
    note: You had Berit sign with GANYMEDE. Every Sleeper wakes in debt, and your own account is closed.
    steps:
      - choices:
          stay_for_the_waking:
            label: "Stay, and face them when they are told {anyone.maimed or anyone.broken: (Sister can mend you meanwhile)}"
            text: |
              They come up in batches, blue and retching, and a clerk reads them the terms. You hold the
              towels. Some thank you for their lives. Some ask who agreed to this, and you tell them.
            note: You stayed to face the Sleepers.
            call: back_to_the_tanks
          lift_at_once:
            label: Take her money, and lift (you get Cr2,000)
            text: From above, the lake is open water, with a long black ship on it and the barges fastened to her sides. Someone in a borrowed coat is standing on the hull. She does not look up.
            credits: 2000
      - call: remember
    end: signed

  claiming:
    title: Goods Recovered
    text:
      - |
        The form has a space for *description of goods*. You write *one galley hand*. "It is in order," the Receiver
        says. "I had hoped to die without seeing another." The clerk ties a label to Berit's wrist. Two men in
        company parkas take Rusk down the back stairs.
      - if: ace_refuses
        text: Ace reads the label. "I wanted my name in that space all my life," he says. "Not like this." He will fly you back to Wellhead, and no further.
      - By evening three banks have called. The best will pay for three wakings a month, and offers to lend a little over for yourself.
    set: {ruling: claimed}
    note: You claimed the Marguerite as salvage, with everyone in her.
    steps:
      - choices:
          borrow_over:
            label: Borrow Cr24,000 over (it would have paid for two wakings)
            text: It is one line in a schedule. Two people stay under who would have woken this year. One of their cots stops, and Sister brings you the name.
            note: You borrowed against the Sleepers for your own sake.
            branch:
              - {if: debt_cleared, credits: 24000}
              - {text: GANYMEDE sends a receipt for your debt., set: {debt_cleared: true}}
          tanks_only:
            label: Put every credit into tanks
            text: You quarry the stone for three more yourself, and lay the pipe from the spring. Sister tests each one with her elbow. "Thank you," she says.
            note: You took nothing from the Sleepers for yourself.
      - call: back_to_the_tanks
      - call: remember
      - branch:
          - if: ace_refuses
            text: Ace leaves on the first supply boat, with one bag. He flies the mail out of Outfall now. When he passes over the lake he does not dip his wings.
            leave: [ace]
    end: salvors

  forfeit:
    title: Wreck
    text: |
      He finds that the *Marguerite* is a wreck and her contents cargo. His voice fails on the word, and he reads
      it again. He frees your ship. Then he says, slowly, looking at Berit, that an unsigned claim can be appealed,
      and that cargo under appeal may not be put to work.

      "Nor warmed," Rusk says. "I can wait. It keeps." Berit asks what an appeal costs.
    set: {ruling: wreck}
    note: You would not sign, and GANYMEDE took the Marguerite under appeal.
    steps:
      - choices:
          fund_the_appeal:
            label: Pay for a lawyer, to shorten the wait (Cr1,500)
            needs: credits >= 1500
            why: You don't have it.
            text: The clerk gives her a receipt and a case number. She has it by heart before she reaches the street.
            credits: -1500
            set: {appeal: funded}
            note: You paid for Berit's appeal.
          find_her_work:
            label: Find her work in Outfall, near the court and her brother
            text: The fish market needs a cook. From the stove she can see the Receiver's door.
            set: {appeal: watched}
            note: You found Berit a job where she could watch the court.
          take_her_aboard:
            label: Take her aboard, out of Rusk's reach and far from her brother
            text: She signs your articles in the same round hand. She stays at the stern port until Candlemas is a point of light, and then she goes and finds the galley.
            set: {appeal: carried}
            note: Berit shipped with you as cook.
      - call: back_to_the_tanks
      - call: remember
    end: in_bond

endings:
  afloat:
    title: Twelve a Year
    text:
      - The *Marguerite* rides at anchor off the island. Every month someone is carried up from her into the light, owing nothing. Five times a year a boat goes out with a sprig of geranium.
      - if: spoke_alone
        text: Berit runs the ship, and asks nobody's leave. She goes out in that boat every time.
      - if: not spoke_alone
        text: Berit runs the ship. For the first years she writes to you before every decision, and waits for the answer.
      - if: word_to_berit == 'free'
        text: You said that nobody would own him, and nobody will.
      - if: word_to_berit == 'soon' and (tam_first or tam_paid_for)
        text: "You promised her thirty, and she was still nineteen. {tam_first: She knows who paid for that, and says the name every night.}"
      - if: word_to_berit == 'soon' and not (tam_first or tam_paid_for)
        text: "You promised her thirty. She will be thirty-six, if his light holds. {berit_asked: She let you off that promise, and she meant it.|On her thirtieth birthday she sends you a card with nothing written in it.}"
      - if: knows_field
        text: The snow has gone from the south shore. She has had it fenced, and sown.
      - if: crew.edda
        text: |
          Edda keeps the list of those who die waiting. She reads each new name aloud at supper, wherever you are. {crew.ace: Ace stands up for it. They are friends again.}
      - if: crew.ace
        text: Ace has a copy of the ruling taped over his controls. The word *cargo* is struck out, in the Receiver's own hand.
      - if: crew.echo
        text: Echo took a dead cot away with her. She has it in pieces in the hold, and she thinks that she has found the valve.
      - if: crew.bram
        text: Bram has left people behind again. This time he has their numbers and their dates, and he means to be there for each.
      - if: not debt_cleared
        text: You still owe GANYMEDE twenty-four thousand, and it will send someone else. You lift at night, over a shore that is turning green.
      - if: debt_cleared
        text: GANYMEDE has opened a new file on you, and it will send someone else. You lift at night, over a shore that is turning green.

  signed:
    title: All Hands
    text:
      - Within the year the cots are empty, and not one more light has gone out. Three hundred people from the old world are breaking ships in GANYMEDE's yards.
      - if: terms_cut
        text: They have five years to do, and they cross off the days. Some of them mean to come back to the lake.
      - if: not terms_cut
        text: "They had {terms_raised: fifteen|twelve} years to do. After the first, with board and lodging, they have {terms_raised: fifteen|twelve} and a half."
      - if: word_to_berit == 'soon'
        text: Berit sends a picture of herself and Tam, with their arms round each other. On the back she has written *You said thirty. Thank you.*
      - if: word_to_berit == 'free' and not berit_asked
        text: Berit sends a picture of Tam in overalls, with a number on the pocket. On the back she has written *You said free.*
      - if: word_to_berit == 'free' and berit_asked
        text: Berit sends a picture of Tam in overalls, with a number on the pocket. On the back she has written *He is alive. I chose it too.*
      - if: word_to_berit == 'none'
        text: The dust in the yards is bad for Tam's lungs. Berit has applied to do his years after her own.
      - if: spoke_alone
        text: She found her voice in that court. When the Sleepers have a grievance, it is Berit who climbs the stairs to the office.
      - if: knows_field
        text: There is a field on the south shore now. The yards are in orbit, and on a clear day Berit can pick it out.
      - if: crew.edda
        text: Edda visits the yards twice a year, unpaid, and sets bones. Every one of her patients is alive. She says it to herself on the way home.
      - if: crew.ace
        text: |
          Ace flies as well as ever, and has stopped singing. {crew.edda: He takes Edda to the yards, and waits in the ship.}
      - if: crew.echo
        text: Echo has got hold of the yards' safety returns. She checks every figure, and writes to the Receiver about each false one.
      - if: crew.bram
        text: Bram brought everyone out. He has a plan of the yards in his locker, with the doors marked.
      - Nobody follows you any more. You still wake at four, and listen.

  salvors:
    title: In Possession
    text:
      - |
        The *Good Intent* stands behind the garage, and birch seedlings come up round her legs. Three times a month
        you go up to the ward, say good morning to someone who belongs to you, and sign the paper that frees them.
        Thirty-five will not last until their turn. You learn the sound of Sister's step when it is that.
      - if: word_to_berit == 'soon'
        text: Tam comes up in the seventh year. Berit is twenty-six, and you have kept your word.
      - if: word_to_berit == 'free'
        text: "You told Berit that nobody would own her brother. For seven years, you do. {berit_asked: She let you off that promise, and has never gone back on it.|She does not forgive it.}"
      - "She is the first you free. She keeps the label. {spoke_alone: Every quarter she goes through your accounts, and questions you as the Receiver questioned her.}"
      - if: crew.ace
        text: Ace has his name in the space marked *owner*, three hundred times. It makes him sick. Some nights he flies until the fuel brings him down.
      - if: crew.edda
        text: Edda is there for every waking, so that the first thing they hear is their own language.
      - if: crew.echo
        text: Echo keeps the pumps. She has sent for Tends-the-Kiln, and they have dug a house into the hill, out of the light.
      - if: crew.bram
        text: Bram carries each of them up from the ship. He knows what he is for.

  in_bond:
    title: Under Appeal
    text:
      - |
        The *Marguerite* lies in a bonded hangar in orbit, with a seal on her door. Nobody aboard has been sold, and
        nobody has been woken. The case will take {appeal == 'funded': six|nine} years, and Berit may win it. At
        Wellhead the sixth tank is drained.
      - if: spoke_alone
        text: She speaks at every hearing, without notes.
      - if: word_to_berit == 'soon'
        text: You promised her thirty. She has done the sum, and it could still be true.
      - if: word_to_berit == 'free'
        text: You promised that nobody would own him. She has had it put in the pleadings.
      - if: crew.edda
        text: Edda sends the court a medical opinion every year, with five more names in it.
      - if: crew.echo
        text: Echo has read the hangar's power contract. She rings them whenever it is due.
      - if: crew.bram
        text: Bram knows the guard roster of that hangar, and keeps it up to date.
      - if: crew.ace
        text: '"Nobody signed," Ace says, when it comes up. "I can live with that. I don''t know if they can."'
      - if: appeal == 'carried'
        text: Once a year you bring Berit back, and she is allowed in to count the lights. She comes out and tells you the number. So far, 290 is green.
      - if: appeal != 'carried'
        text: Once a year Berit is allowed up to count the lights. She writes afterwards, to the last port you were in, and gives you the number. So far, 290 is green.

  crew_lost:
    title: Spring
    text: |
      Sister brings you in on a sledge and washes you. She tells you what she is going to do next, as she does
      with all of them. Berit stands by in the borrowed coat.

      The ice goes out that week. GANYMEDE tows away the *Marguerite*, and comes back for the *Good Intent*. In a
      month the island is covered with small yellow flowers that nobody living has seen before.
