# A vigil and a deduction. It holds Tollgate's lead.

vars:
  box: {start: open, options: [open, supper, told, lied, missed]}
  box_clear_view: false
  box_met_laundress: false

decks:
  work_tollgate:
    cards:
      box_notice: {label: "A night porter wants to know who posts the lost ships' payments (you get Cr2,200, one night, here)", once: true, weight: 2, goto: box_offer}

journal:
  box_envelope:
    kind: evidence
    name: The envelope
    if: lead_tollgate
    text: All twenty-three lost ships pay in one envelope, in cash that is warm and damp and smells of sulphur. For every ship but the earliest, the first payment came eight days after she vanished, so the place is four days out.

routines:
  box_lead:
    text: |
      Before you go he lets you hold the envelope. There are twenty-three bundles in it, all cash. The notes are
      limp and warm, and smell of sulphur.

      He has kept a list, too, of the day each ship vanished and the day she first paid. Bar the very first ship, it is
      always eight days.
      "Four for her to get there," he says, "and four for the money to come back. I've had a compass on the chart.
      There's nothing four days from here that she'd stop at."

      {has_the_position: You could put your finger on the spot for him. It is exactly four days. You look at the plate,
      and keep your hands in your pockets.}
    set: {lead_tollgate: true}
    add: {leads: 1}

  box_chase:
    test:
      task: Find the raker on two miles of dark gravel
      skill: [athletics, recon, survival]
      situation: [dark, exertion]
      success: {text: "{actor} finds a strip that has just been raked, and follows it.", goto: box_dot}
      failure:
        label: You lose her
        text: At dawn you have to tell Mr Hebden that it was somebody small, and you never saw a face. "Win's small," he says. He pays you half.
        set: {box: missed}
        credits: 1100
        call: box_lead
        goto: job_done

scenes:
  box_offer:
    title: The Night Box
    text: |
      Mr Hebden is locked into the bank at dusk, to enter whatever falls through the night box. He took the post when
      his wife's ship, the *Marigold*, went missing.

      "All the lost ships come in the one envelope, and tonight's the night. It's my belief Win brings it. I leave a
      bit of supper in the porch, and it's always gone. Last winter I left her cardigan." He straightens his cap.
      "They're moving me to days, and I'd like to know. Don't frighten her."

      You ask about the envelope. "Warm. Damp. And it won't lie flat, it keeps rolling itself up. I have to put my
      stone on it."

      {knows_pargeter: You know who sends the ships away, and she works upstairs. You have never learned how the money
      gets back, or whether Win is the one who carries it.}
    choices:
      box_doorway:
        label: Watch from a doorway, in the wind
        add: {days: -1}
        test:
          task: Keep your eyes open until three in the morning
          skill: [survival, recon]
          situation: [cold, patience]
          success:
            text: "{actor} finds the one corner where the grit blows past, and stays in it for seven hours."
            set: {box_clear_view: true}
          failure:
            label: You will not see clearly
            text: By midnight your eyes are so full of grit that the lamp over the porch has a fur on it.
        goto: box_vigil
      box_window:
        label: Hire the room over the pie shop, which has a window
        cost: 250
        text: It comes with a chair and the pies that did not sell.
        set: {box_clear_view: true}
        add: {days: -1}
        goto: box_vigil
      box_decline: {label: Leave him his belief, text: '"No," he says. "Well. It was a lot to ask."', goto: port}

  box_vigil:
    text:
      - |
        At three the shifts change. Three people go into the porch, one behind another, and come out again. Inside
        the bank, Mr Hebden raises and lowers his lamp: it has come.
      - if: box_clear_view
        text: |
          A laundress from the baths has a basket of towels, folded square and steaming. A clerk hugs a flat
          dispatch case, and looks behind him twice. A small field-raker in a big coat is screwing the lid on a
          soup flask as long as her arm.
      - if: not box_clear_view
        text: You make out a woman with a steaming basket, a man hugging something flat, and a small person with a rake and a length of what might be pipe.
      - They go three ways.
    choices:
      box_follow_basket:
        label: Follow the woman with the basket
        text: |
          She is Mrs Gosling, and she has been paying off a mangle. She is glad of the company, and tells you a good
          deal about the bathhouse boiler. "Envelope? You want that little raker. Stinks the porch out with eggs."
        set: {box_met_laundress: true}
        hide_odds: true
        call: box_chase
      box_follow_case:
        label: Follow the man with the case
        text: |
          He gives himself up at the second corner. For two years he has been posting poems to a Miss Webb in
          Annuities. They are perfectly flat. Far below, someone with a rake is starting across the field.
        hide_odds: true
        call: box_chase
      box_follow_rake: {label: Follow the one with the rake, text: "An envelope curls if it travels in a tube. Under the next lamp you get a good look at her soup flask, and you keep it in sight all the way down the hill.", hide_odds: true, goto: box_dot}

  box_dot:
    text:
      - |
        You find her behind a blast wall, eating Mr Hebden's supper. She is Dot Finch, aged twelve. Under the coat she
        has on a green cardigan with the cuffs turned back.

        She gives up the flask at once. "It's just lying there, end of the field, once a month. There's a coin in the lid. I post what's in it and
        put it back, and it goes. I never saw anybody." She has stopped chewing. "I thought the food was part of it."
      - {if: crew.edda, text: "Edda has been looking at the child's wrists. \"It's the only meal she can count on,\" she says."}
      - {if: crew.ace, text: "Ace looks at the plate, which she has licked. \"If he knows, he may stop leaving it,\" he says. \"I'd keep quiet. I've been fed by mistake.\""}
    choices:
      box_bring_her:
        label: "Pay her ganger for her shift, and let Mr Hebden see who it is (you get Cr2,200)"
        cost: 400
        text: |
          He unlocks at six. He looks over her head, up the street and down it, and then he sees the cardigan.

          He does up the top button for her. "You've been leaving the beetroot," he says.

          "I don't like it."

          "No. It was Win that liked it." He holds the door. "What do you like?"

          He pays you in full, and by noon the lower terraces all know your name.
        set: {box: supper, welcome_tollgate: true}
        credits: 2200
        call: box_lead
        goto: job_done
      box_leave_her: {label: "Let her finish, and go back to him without her", goto: box_report}

  box_report:
    text:
      - Mr Hebden unlocks at six. He has shaved. "Well?" he says. "How did she look?"
      - {if: crew.tull, text: Tull asks in a whisper whether he might wait round the corner.}
    steps:
      - choices:
          box_truth:
            label: "Tell him that it was a child who rakes the field (you get Cr2,200, and the suppers will stop)"
            text: '"A child," he says. "Yes. That would account for it." He fetches the plate in from the porch and washes it, and then he pays you.'
            set: {box: told}
            credits: 2200
          box_lie:
            label: "Tell him that she looked well, so that the suppers go on (you get Cr2,800 if he believes it)"
            test:
              skill: [deceive, psychology]
              situation: [read_people]
              success:
                text: "{actor} gives him a small woman in a green cardigan, who stood a moment with her hand on the door. He makes you take Cr600 over."
                set: {box: lied}
                credits: 2800
              failure:
                label: He sees through it
                text: '"Which side was her limp?" he says, and {actor} picks one. "She hasn''t a limp." He pays for the watching, and keeps back the rest.'
                set: {box: told}
                credits: 1100
      - call: box_lead
    goto: job_done
