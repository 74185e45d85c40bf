# Push your luck: each turn of the valve gets more out of a director, and asks more of the boiler.

vars:
  steam: {start: open, options: [open, told, run, hushed]}
  steam_heard: {max: 3}
  steam_left: false
  steam_studied: {start: nothing, options: [nothing, boiler, man]}

conditions:
  # She pays more to those who have sold to her before.
  steam_fee: if(steam_heard == 3, 5500, if(steam_heard == 2, 4000, 2400)) + if(lantern_fate == 'walked', 500, 0) - if(steam_left, 800, 0)
  steam_knows_boiler: box_met_laundress or has.listening_rod or steam_studied == 'boiler'

decks:
  work_tollgate:
    cards:
      steam_notice:
        label: "Hesper Quaile will pay for what you learned at Armistice (you get Cr2,400 to Cr5,500, one day; the boiler is unsafe)"
        if: sent_to_tollgate
        once: true
        weight: 4
        goto: steam_offer

scenes:
  steam_offer:
    title: The Hot Room
    text:
      - |
        Hesper Quaile receives you in the tepid bath, with a tray floating in front of her. She bets against
        companies, and then lets people find out about them.
      - {if: "lantern_fate == 'walked'", text: '"My Lantern people," she says. "I never forget a source. There will be five hundred extra, for old times."'}
      - |
        "Carrow lent to both armies, says your paymaster, and doesn't want it back. I should like the reason from a
        director. Sir Giles Platt takes the
        hot room at four, alone. He's a clam, and opens the same way. There's a valve under the bench: the hotter
        he gets the more he says, and the more I pay." She selects an olive. "The boiler was condemned the year I came.
        If it begins to knock, I
        should leave. It took the skin off an attendant last spring, and you won't be wearing your armour."
    choices:
      steam_see_boiler:
        label: Spend the morning in the stokehole, learning the boiler
        text: The stoker calls it Mother. He shows you which rivets weep first, and where he has arranged to be standing.
        set: {steam_studied: boiler}
      steam_see_barber:
        label: Spend the morning with Sir Giles's barber, learning the man
        text: He cannot bear a question, the barber says, and he cannot bear a silence. He was brought up by somebody called Nanny.
        set: {steam_studied: man}
      steam_decline: {label: Keep your clothes on, text: She has already closed her eyes., goto: port}
    goto: steam_warm

  steam_warm:
    add: {days: -1}
    text:
      - |
        The hot room is a tiled vault with an iron door. Sir Giles is a pink shape on the top bench, who without
        his collar might be anybody's uncle. {repo == 'taken': He has seen your name on a Recoveries docket, and takes you for staff.}
      - {if: crew.bram, text: 'He reads the scars on Bram with interest. "Was that one of ours?" he says. "I expect we financed it."'}
      - {if: crew.ace, text: 'Ace, who cannot sweat, lies flat on the tiles with his tongue out and hates everyone.'}
      - |
        You give the valve a quarter turn, and mention Armistice.

        "Oh, both sides," he says drowsily. "It seemed the prudent thing. One of them was bound to win."

        That is worth {money(steam_fee)}. He has taken a breath as if there were more.
    set: {steam_heard: 1}
    choices:
      steam_half_turn:
        label: Open the valve halfway, and nurse the pressure (you get Cr1,600 more if he goes on)
        test:
          skill: [engineering, mechanical, survival]
          situation: [repair]
          free_edge: steam_knows_boiler
          free_edge_label: you know its noises
          success: {text: "{actor} works it with one heel, a hair at a time."}
          failure:
            label: It spits
            text: The gland spits, and lays a white stripe up {actor}'s leg. {actor.They} must sit there and smile.
            hazard: {damage: 2D, ap: 13, max: 1}
        goto: steam_hot
      steam_draw_him_out:
        label: Leave the valve alone, and be a good listener (you get Cr1,600 more if he goes on)
        test:
          skill: [psychology, charm]
          situation: [read_people, patience]
          free_edge: repo == 'taken' or steam_studied == 'man'
          free_edge_label: knowing how to take him
          success: {text: "{actor} remarks that it must be a great deal for one man to carry.", goto: steam_hot}
          failure: {label: He shuts, text: 'One eye opens. "Do I know you?" he says, and rings for his robe.', goto: steam_tray}
      steam_stop_early: {label: Take what you have to Quaile, goto: steam_tray}

  steam_hot:
    text: |
      You can no longer see the door. His voice comes down from somewhere near the roof.

      "Neither can pay, of course. But a war loan doesn't fall due until the peace. So long as it's only an
      armistice, we can carry them both at full value. We send the Commission a hamper every year, with points to
      raise." Water drips. "I
      shouldn't mind, if it had been our own money."

      Under the floor, something knocks twice, like a person with a parcel.
    set: {steam_heard: 2}
    choices:
      steam_full_turn:
        label: "Open it all the way, and ask whose money it was (you get Cr1,500 more; the boiler may burst)"
        text: |
          "The Widows' Fund," he says. "All of it. Twelve thousand old women." He is crying, or it may be the heat.
          "They send us cards at New Year."
        set: {steam_heard: 3}
        test:
          task: Shut the valve before the boiler goes
          skill: [engineering, athletics, survival]
          situation: [exertion]
          free_edge: steam_knows_boiler
          free_edge_label: you know its noises
          hindrance: "true"
          hindrance_label: the wheel is too hot to hold
          success: {text: "{actor} winds a towel round the wheel and hauls. The knocking slows, and moves off under the floor.", goto: steam_tray}
          failure:
            label: It bursts, with worse to follow
            text: The wheel comes off in {actor}'s hands, and the pipe empties itself over them.
            hazard: {damage: 2D, ap: 13, max: 1}
            goto: steam_burst
      steam_stop: {label: Shut it off and go to Quaile, goto: steam_tray}

  steam_burst:
    text:
      - |
        A row of tiles goes across the room one after another, and then the floor opens with a
        shriek like a saw in a nail. The steam is so hot that it is clear. You can see the whole room
        again, and the paint sliding off the door.

        You get that door open, on your knees. Behind you Sir Giles has fallen between the benches, on the far side
        of the jet. He is asking quite politely for someone called Nanny.
      - {if: crew.bram, text: Bram is wetting his towel.}
    choices:
      steam_go_back:
        label: Go back through the steam for him (a bad scald, which can maim, or kill someone already badly hurt)
        steps:
          - pick: {label: "Who goes back?"}
          - hazard: {damage: 3D, ap: 13}
          - text: "{actor} brings him out by the armpits, and leaves some skin on him. The attendants see who did it. They all have family in the bank, and Tollgate does not forget an entry."
            set: {welcome_tollgate: true}
        goto: steam_tray
      steam_crawl_out:
        label: "Get out, and shout for the stokers (he will be maimed, and hushing it up takes Cr800 off your fee)"
        text: |
          It takes them four minutes to draw the fire. You can hear him for three. {crew.bram and crew.size > 1: Five
          men are needed to keep Bram out.} Afterwards Quaile pays the attendants to have seen nobody.
        set: {steam_left: true}
        goto: steam_tray

  steam_tray:
    text:
      - Quaile has had the water topped up. "I shan't ask for proof," she says. "I only need to be right. Well?"
      - if: steam_heard == 3
        text: If she hears about the widows there will be a run on the Fund, and those at the back of the queue will get nothing.
      - if: steam_heard == 3 and crew.tull
        text: '"It would pay about sixty in the hundred," says Tull. "My mother is in it. That oughtn''t to affect the figure."'
    choices:
      steam_tell:
        label: "Tell her all that he said (you get {money(steam_fee)}{steam_heard == 3: , and there will be a run on the Widows' Fund})"
        credits: steam_fee
        branch:
          - if: steam_heard == 3
            text: She is out of the bath before you have finished, calling for a telephone. By night the Slate is chalking the figure on walls.
            set: {steam: run}
            tick: {slate: 2}
          - text: '"That will take six points off them," she says, and pays you out of the pocket of her robe. The Slate has it by morning, and is delighted.'
            set: {steam: told}
            tick: {slate: 1}
        goto: job_done
      steam_spare_widows:
        label: Tell her about the loans, and leave out the widows (you get {money(steam_fee - 1500)})
        if: steam_heard == 3
        text: She waits a little, in case there is more, and pays. The woman who hands back your clothes has been folding the same shirt just behind the screen. She has a passbook in her apron. "There's always a bed at ours," she says.
        set: {steam: told, welcome_tollgate: true}
        tick: {slate: 1}
        credits: steam_fee - 1500
        goto: job_done
      steam_hush:
        label: Tell her that the loans are sound, and let the bank thank you (you get {money(steam_fee - 600)}, and the Slate loses heart)
        if: not steam_left
        text: She bets the other way, heavily. Sir Giles has remembered what he said, and spent a bad afternoon, and that evening a hamper comes to the ship. The money is under the ham, with a note that the bank can always find a place for people like you.
        set: {steam: hushed, welcome_tollgate: true}
        tick: {slate: -1}
        add: {with_slate: -1}
        credits: steam_fee - 600
        goto: job_done
