# The first two nights of the siege: Rusk cuts the power, and the house falls out over her offer.

vars:
  cell_drained: false
  patient_lost: false
  sided: {start: none, options: [none, lives, freedom]}

conditions:
  cell_charged: anyone.gear.power_cell and not cell_drained

scenes:
  nightfall:
    branch:
      - {if: days == 1, goto: the_line}
      - {if: days == 2, goto: the_quarrel}
      - {goto: the_house}

  the_line:
    title: The First Night
    text:
      - |
        At one in the morning the walker crosses the yard, takes the power line in its claw and pulls. The lights
        go. The pumps run down. It is fifteen below, and there are five people in the tanks.

        "They'll be dead by four," Sister says. "There's a hand pump, if you can keep it up until the sun is on
        the roof panels. Or the line could be spliced." The broken end lies sparking beside the walker's foot.
      - if: crew.echo
        text: '"It''s ten minutes'' work," Echo says. "It''s dark. I''m good in the dark."'
      - if: crew.bram
        text: '"She cut it to bring someone out," Bram says. "I''ve done it myself." {crew.echo: He has moved between Echo and the door. "I know, Bram," she says. "Move."}'
      - if: anyone.gear.thermal_cloak
        text: A thermal cloak would keep one person's warmth from the gun.
    choices:
      splice_the_line:
        label: Crawl out under the walker, and splice the line
        test:
          skill: [electronics, mechanical, sneaking]
          situation: [repair, cold, dark]
          free_edge: knows_heat or anyone.gear.thermal_cloak
          free_edge_label: hiding your warmth from the gun
          success:
            text: |
              {actor} goes out flat, a metre a minute, and makes the joint bare-handed with the foot standing close
              enough to touch. {knows_gait: Twice the valve knocks, and twice there is just time to roll clear.|It shifts twice. Each time a valve knocks first, a full second ahead.} Behind
              {actor.them} the pumps take up their beat.
            set: {knows_gait: true}
            note: You spliced the power line under the walker, and kept the ward alive.
          failure:
            label: The line is mended, but the gun finds whoever went
            text: The joint is made when {actor} has to breathe out. The gun sees the breath. The bolt strikes the flagstones an arm's length away, and the stone comes up like shot.
            note: You spliced the power line, and the walker fired on you.
            hazard: {damage: 3D, max: 1}
      man_the_pump:
        label: Work the hand pump until sunrise, with the ice gang
        test:
          skill: [athletics, survival, command]
          situation: [exertion]
          free_edge: anyone.gear.field_stims
          free_edge_label: field stims
          success:
            text: |
              It is a stroke every two seconds for seven hours. {actor} keeps the count and takes every turn that an
              old back cannot, and the handle grows slick and then sticky, and the window goes from black to grey
              to a thin yellow. All five are alive. The gang have seen your hands.
            call: work_with_the_gang
            note: You pumped the tanks by hand all night, and lost nobody.
          failure:
            label: A patient dies, with Berit watching
            text: Towards five the stroke slows, and {actor} cannot bring it back. The end tank skins over. She was a ferry pilot called Anke Roos, growing a new leg. Berit holds the lamp while Sister breaks the ice to lift her out.
            set: {patient_lost: true}
            add: {nerve: -1}
            note: The pump failed, and Anke Roos died in her tank.
      drain_the_cell:
        label: "Run the pumps off the power cell, and drain it (it would help {visited.the_marguerite: in the dispensary|{visited.dispensary: in the ship|in the ship or the dispensary}})"
        if: anyone.gear.power_cell
        text: You wire it straight to the motor. It carries the ward until the sun reaches the roof panels, and by then there is a tenth of its charge left.
        set: {cell_drained: true}
        note: You spent the power cell to keep the ward alive.
    goto: the_house

  the_quarrel:
    title: The Second Night
    text:
      - |
        The whole house sleeps in the kitchen now, for the stove. Rusk's contract has been pushed under the door,
        a hundred pages of it. One of the sawyers reads out the first page. "My wife is number 260," he says. "She'd
        be up inside a year." Another tells him what she would be up for. Then everyone is shouting.
      - if: crew.edda
        text: '"Ninety-two people," Edda says. "I was woken into debt, and I hated it, and I was alive to hate it. I cannot treat the dead. I think he is right."'
      - if: crew.ace
        text: |
          Ace's hackles are up. "I've been on an inventory. Between a winch and a stove. You don't work that off,
          whatever the paper says."

          {crew.edda: "And you are here," Edda says. "You got out."}

          {crew.edda: "You had a debt, Edda. I had a *price*. Don't you ever use me for that."}
      - if: crew.bram
        text: '"I''d sign," Bram says. "You bring everyone out alive. You get them out of wherever they land afterwards. I don''t know another rule." {crew.ace: He looks across at Ace. "I''m sorry."}'
      - if: crew.echo
        text: '"Nobody has asked them," Echo says. "I signed for other people''s safety once, in the Ninth Gallery. I was sure, too." {crew.bram: She turns on Bram. "Who gets them out afterwards? Us?" He does not answer.}'
      - if: lantern_fate == 'sold' and crew.size > 1
        text: Someone says that you took GANYMEDE's terms quickly enough at the Lantern. It is one of your own. The room goes quiet.
      - if: lantern_fate == 'saved'
        text: At the Lantern there was a way to save everyone. You have been looking for it here since Rusk came, and there is none.
      - Berit is by the stove with her knees drawn up. "What do you think?" she asks. "I want to know."
    choices:
      side_with_lives:
        label: Say that lives come first, and sit up finding what Rusk could concede
        text:
          - You go through every page by the light of the firebox. By morning you know that she makes her profit at five years. The other seven are margin.
          - if: crew.ace and crew.size > 1
            text: Ace takes his blanket out to the cold passage, and sleeps there.
          - if: crew.echo and crew.size > 1
            text: Echo checks your figures because you ask her to. "They're right," she says. "I wish they weren't."
        set: {sided: lives}
        note: You told the house that lives come first, and found the slack in Rusk's contract.
      side_with_freedom:
        label: Say that nobody may be sold, and sit up building Berit's nerve
        text:
          - Berit hears you out. "Then it has to be me," she says. You stay with her until the stove burns low, and she says it several more times, and it gets firmer.
          - if: crew.edda and crew.size > 1
            text: '"I will help you," Edda says. "And I will keep a list of the ones who die, and you will read it."'
          - if: crew.bram and crew.size > 1
            text: Bram takes the door watch early, and speaks to nobody.
        set: {sided: freedom}
        add: {nerve: 1}
        note: You told the house that nobody may be sold.
    goto: the_house
