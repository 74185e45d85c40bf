# The surveyor, the bank, and the woman at the next window.

vars:
  set_out: {start: 1, min: 1, max: 9}
  head_start: false
  promised_nessa: false

conditions:
  bereaved: edda.lost or echo.lost or bram.lost or ace.lost or tull.lost or pepper.lost or crew.size < set_out

scenes:
  condemned:
    title: Condemned
    text:
      - |
        The surveyor comes out from under the *Good Intent* with a piece of her jump coil in his hand. He has not
        used a tool. He puts it in your hand, closes your fingers over it, and pastes a yellow notice across the lock.

        This is Tollgate, where the wind blows grit along the field all day and everybody works for the bank. It is
        the way into the Shallows: seven ports, close together, at the thin end of the Shore. You had meant to stop
        for one night.
    # A crew that version 1.0.0 kept from The Long Thaw does not bring its ruling.
    branch:
      - if: ruling == 'none' and (lantern_fate != 'unknown' or debt_cleared)
        text: '"Where have you had her?" he asks. "There''s something in this bearing that looks like lake."'
        choices:
          never_at_candlemas: {label: Nowhere with a lake. You have never been to Candlemas}
          was_at_candlemas:
            label: At Candlemas, when the ice went out
            text: He has heard about that. He asks how it came out, in the end.
            choices:
              recall_master: {label: Berit became master of the ship, set: {ruling: master}}
              recall_signed: {label: She signed with GANYMEDE, set: {ruling: signed}}
              recall_claimed: {label: You claimed the ship yourselves, set: {ruling: claimed}}
              recall_wreck: {label: It went to appeal, set: {ruling: wreck}}
    goto: the_envelope

  the_envelope:
    text:
      - if: lantern_saved and ruling == 'none'
        text: The Lantern is one jump off, and lit. You had been looking forward to arriving there as people who had done well.
      - if: lantern_dead and ruling == 'none'
        text: What is left of the Lantern is one jump off. You had planned your course so as not to see it.
      - if: ruling == 'master'
        text: It is a year since the ice went out on Candlemas. Berit has woken twelve, and sends you their names.
      - if: ruling == 'signed'
        text: It is a year since the ice went out on Candlemas. The Sleepers are all awake, and breaking ships one jump from here.
      - if: ruling == 'claimed'
        text: It is a year since you claimed the *Marguerite*. The banks that pay for her wakings have put in a manager, and made it plain that the owners are in the way.
      - if: ruling == 'wreck'
        text: "It is a year since the ice went out on Candlemas, and the appeal has got as far as agreeing a date. {appeal == 'carried': Berit has gone ashore there, to be nearer the court.}"
      - if: debt_cleared
        text: |
          She was yours, free and clear, and you know what that cost. But he has been along the keel as well, and
          into the drive, and he has filled both sides of the form. It comes to Cr19,000, without the coil. There is
          only one place in Tollgate to get that.
      - if: not debt_cleared and ruling != 'none'
        text: GANYMEDE has sold your debt back to Carrow Mutual, in a bundle, with some others that it found tiring. It is still Cr24,000, and a condemned ship is in breach of the terms.
      - if: not debt_cleared and ruling == 'none'
        text: You owe Carrow Mutual Cr24,000 on her, and a condemned ship is in breach of the terms. A boy is already coming across the field with an envelope.
    set:
      set_out: crew.size
      head_start: debt_cleared or credits > 12000
      debt: if(debt_cleared, 19000, 24000)
      debt_cleared: false
      own: newcomer
    goto: window_nine

  window_nine:
    title: Window Nine
    text: |
      Miss Pargeter has had the Arrears window for thirty years. She is knitting something grey with one very long
      sleeve, and she is the first person in Tollgate to ask whether you have eaten.

      "They want it all by Settling Day, I'm afraid. That's seventy-two days. Seven thousand at the end of the first
      term, seven at the end of the second, and the rest at the last, or they take the ship. People do manage it.
      There's plenty of work in the Shallows, if you go to it in a sensible order." She turns a page. "Now, what are
      we going to do about this coil?"
    steps:
      - choices:
          borrow_for_the_coil:
            label: Put a new coil on the debt (Cr8,000 more to find, with interest)
            text: '"It''s what I''d do," she says. "You can''t earn without a little money in your pocket." She blots it very gently.'
            add: {debt: 8000}
          buy_the_coil:
            label: Pay for a new coil yourselves
            cost: 7000
            text: '"That''s brave," she says, and goes through it again, in case you have given her too much.'
          take_a_worn_coil:
            label: Put a second-hand coil on the debt (Cr4,000 more, and it will misbehave)
            text: '"It came out of the *Patience*," she says. "It nearly always worked." She writes down the name of a tuner at Hush, and underlines it.'
            add: {debt: 4000}
            set: {coil: worn}
      - text: |
          At the next window a woman in a fish-gutter's apron has raised her voice. She wants her husband declared
          dead. He took the *Fair Copy* into a jump three years ago and did not come out, and until he is dead she
          cannot draw the insurance, sell his tools or marry the man who has been mending her roof.

          The clerk is sorry. The *Fair Copy* cannot be lost, because she is up to date with her payments.

          The woman catches you at the door. Her name is Nessa Tarn. "Twenty-three ships," she says. "I've been round
          the other wives. Twenty-three gone in nine years, and every one paying on the nail, which they never did
          when they were alive. You'll be going about. The wives have six thousand put by for whoever finds out where
          it's coming from."
        choices:
          promise_nessa:
            label: Promise to find out, and take Cr500 on account
            text: She has it in the apron. "I'm not asking you to bring him back," she says. "I'd like that understood."
            credits: 500
            set: {promised_nessa: true}
            note: You promised Nessa Tarn to find out who pays for the lost ships.
          no_promises:
            label: Say that you will keep your ears open, and promise nothing
            text: '"That''s what Corin said, about the drink." She writes her address on your envelope anyway. Behind the glass, Miss Pargeter has dropped a stitch.'
      - text: By evening the yellow notice has been scraped off. You spread the chart on the galley table and put a mug on each corner.
        call: unroll_the_chart
      - call: read_the_pilot_book
      - text: |
          You will have time for one job at each landing, and room for one cargo. Every day costs {money(upkeep)} to
          live. Three powers are at work in the Shallows: their clocks fill with the days, and how you stand with each
          will count at the end. The journal keeps track of what you have promised.
    goto: tollgate
