# Allies and Contacts. Each will do one favour, and the crew asks one a term.

vars:
  favour_asked: false
  on_the_bottle: false

scenes:
  relay:
    title: A Favour
    text: You go through the address book. It is good for one favour a term, and nobody in it should be asked twice.
    steps:
      - draw: {deck: calls, hand: all, offer: [back_to_the_quay]}
      - set: {favour_asked: true}
    goto: port

decks:
  calls:
    cards:
      call_sennar:
        label: "Sennar Brightwell, Edda's old patient: you get Cr2,500, or he sets Umbral's clock back"
        if: edda.contact.sennar_brightwell
        once: true
        text: |
          {port == 'noon': Edda takes the tram up, and is shown in.|He answers the relay himself.} "My dear, I was just lying here not drinking, and thinking of you. What can I do? Only one thing, mind. I'm being economical."
        choices:
          sennar_tonic:
            label: Let him put Edda's face on his liver tonic (you get Cr2,500)
            text: She asks what is in it. He tells her. "Well, it won't do any harm," she says, and goes and lies down.
            credits: 2500
            set: {on_the_bottle: true}
          sennar_board:
            label: Have him speak at Umbral's board (its clock goes back 1, and your standing rises)
            text: He moves that the matter of the outer ports be deferred, and then talks about his operation until it is.
            tick: {umbral: -1}
            add: {with_umbral: 1}
      call_kiln:
        label: "Tends-the-Kiln, Echo's partner: {coil == 'worn': stops the coil breaking down|tunes the coil, so that long jumps take 3 days and 1 fuel}"
        if: echo.contact.tends_the_kiln and coil != 'tuned'
        once: true
        cost: {days: 1}
        text: |
          {port == 'hush': Kiln comes up to the dock and puts an ear to the coil, and Echo|Echo tapes the handset to the coil and} lies down beside it with a file. It takes all day. "Less," says Kiln,
          now and then, or "There." Towards evening they are talking about other things, and you shut the hatch.
        branch:
          - {if: coil == 'worn', text: The coil has stopped misbehaving., set: {coil: sound}}
          - {text: The coil is as well tuned as any in Hush. Long jumps will be short ones., set: {coil: tuned}}
      call_moose:
        label: "Moose Trueyoke-Ember, Echo's foreman: the ship mended for nothing"
        if: echo.contact.moose_trueyoke_ember and vehicle.good_intent.damaged
        once: true
        text: "{port == 'lantern': Moose walks his own gang over after the whistle. They bring|Moose has a cousin on every quay. Four of them come round that night with} somebody else's welding set, and put it down on the docket as a drain."
        repair: [good_intent]
      call_the_ridge:
        label: "The Eighth Ridge, Bram's old section: a rocket launcher, and all your weapons restocked"
        if: bram.contact.the_eighth_ridge
        once: true
        text: "{port == 'offcut': They wheel it down the chain themselves,|It comes} marked HYMN BOOKS. Under the rockets there is a cake, and a card with seven signatures and {moth == 'open': two crosses, for the ones who would have signed|one cross. A second has been rubbed out}."
        give: [launcher]
        restock: true
      call_steelshield:
        label: "Warden-Captain Steelshield, Bram's Ally: sets GANYMEDE's clock back 2, and lowers your standing with it"
        if: bram.contact.warden_captain_iyo_steelshield and ganymede >= 2
        once: true
        text: '{port == ''armistice'': She hears him out without getting off her bicycle.} "I can spare one cutter for a week, Hullward, and she''ll be checking fire buckets." She checks every fire bucket in GANYMEDE''s fleet. Nine tugs are laid up, and the company finds out who asked.'
        tick: {ganymede: -2}
        add: {with_ganymede: -1}
      call_tace:
        label: "Tace Driftwell, Ace's broker: buys your cargo, here and now (you get Cr2,400)"
        if: ace.contact.tace_driftwell and cargo != 'none'
        once: true
        text: '"Don''t tell me what it is," says Tace. "I''ve already sold it."'
        credits: 2400
        set: {cargo: none}
      call_marrow:
        label: "Old Marrow, Ace's kid, who collects ships' numbers: {has_the_position: one more lead|a lead} on the lost ones"
        if: ace.contact.old_marrow and leads >= 1 and not (port == 'noon' and chattel == 'listed')
        once: true
        text: |
          "The *Little Wonder*'s not lost," says Old Marrow, {port == 'tollgate': from the top of the field wall|over the relay}. "I've got her boat. I've got it four times." There is a
          noise of exercise books. It comes in by night under another name, buys needles, salt and children's shoes,
          and always leaves with just enough fuel for four days. "Are you eating?" Ace asks. "Are *you*?" says Marrow.
        add: {leads: 1}
        note: Old Marrow has seen a lost ship's boat buying children's shoes.
      call_a_broker:
        label: "{newcomer.contact.broker: {newcomer.contact}, the broker|{newcomer_2.contact.broker: {newcomer_2.contact}, the broker|{newcomer_3.contact.broker: {newcomer_3.contact}, the broker|{newcomer_4.contact.broker: {newcomer_4.contact}, the broker|A broker you know}}}}: a commission (you get Cr2,000)"
        if: anyone.contact.broker
        once: true
        cost: {days: 1}
        text: All that you have to do is go to an auction and bid against a certain man until he is angry, and then stop. You stop just in time.
        credits: 2000
      call_a_doctor:
        label: "{newcomer.contact.doctor: {newcomer.contact}, the doctor|{newcomer_2.contact.doctor: {newcomer_2.contact}, the doctor|{newcomer_3.contact.doctor: {newcomer_3.contact}, the doctor|{newcomer_4.contact.doctor: {newcomer_4.contact}, the doctor|A doctor you know}}}}: everyone mended, even the Maimed and Broken"
        if: anyone.contact.doctor and anyone.hurt
        once: true
        cost: {days: 2}
        text: The doctor arrives complaining, scrubs the galley table, and does not let anybody up off it until they can spell their name backwards.
        recover: true
      call_an_officer:
        label: "{newcomer.contact.officer: {newcomer.contact}, the officer|{newcomer_2.contact.officer: {newcomer_2.contact}, the officer|{newcomer_3.contact.officer: {newcomer_3.contact}, the officer|{newcomer_4.contact.officer: {newcomer_4.contact}, the officer|An officer you know}}}}: Carrow's sums looked into (Cr2,000 off the debt)"
        if: anyone.contact.officer and debt > 2000
        once: true
        text: The letter only asks, on official paper, how the figure was arrived at. Carrow replies by return that it has come across an error.
        add: {debt: -2000}
      call_a_smuggler:
        label: "{newcomer.contact.smuggler: {newcomer.contact}, the smuggler|{newcomer_2.contact.smuggler: {newcomer_2.contact}, the smuggler|{newcomer_3.contact.smuggler: {newcomer_3.contact}, the smuggler|{newcomer_4.contact.smuggler: {newcomer_4.contact}, the smuggler|A smuggler you know}}}}: full tanks, and papers that give an edge with officials"
        if: anyone.contact.smuggler
        once: true
        text: You are told to leave the fuel cap loose and go and see a play. It is not a good play. The papers are under the pilot's cushion.
        set: {fuel: 6}
        give: [papers]
