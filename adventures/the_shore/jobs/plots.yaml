# Traffic control: two deductions from one table, and the Lantern's lead.

vars:
  plots: {start: open, options: [open, sworn, six, doubted]}
  plots_confessed: false

decks:
  work_lantern:
    cards:
      plots: {label: "The traffic controller wants a second opinion on some old radar plots (you get up to Cr3,600, 1 day)", once: true, weight: 2, goto: plots_tower}

journal:
  plots_heading:
    kind: evidence
    name: Heading 110
    if: lead_lantern
    text: "{plots_confessed: Seven|Six} of the lost ships left the Lantern for different ports, years apart, and each turned onto heading 110 before it jumped. There is no star on that heading."
  plots_lovibond:
    kind: person
    name: Mr Lovibond
    if: plots != 'open'
    text: "The Lantern's traffic controller. {twelve == 'open': He will watch the hull for you, if you ever have work on the sealed decks.}"

scenes:
  plots_tower:
    title: Traffic Control
    add: {days: -1}
    text:
      - if: not lantern_dead
        text: "Mr Lovibond has traced every departure since he was a boy, and sleeps in what is left of the room. {lantern_saved: You are the ship that answered, and he gives you the chair.|Holt wanted the paper for fuel last winter, and he sat on it.}"
      - if: lantern_dead
        text: "Mr Lovibond came back for a lifetime of radar plots, and could not lift them, so he has stayed. He clears GANYMEDE's tugs to land, and they ignore him. {lantern_betrayed: He knows your ship. He has asked everybody else.}"
      - |
        "All in grease pencil. Red, till they stopped making it five years ago, and blue since. Now, a plot stays open
        until the next port says *received*, and I have seven open. The Pilots' Almanac pays for a hazard, but it wants two
        opinions, and it has had mine a good deal. Here are four. I shan't prompt you."
      - verbatim: |
          HEADINGS  Tollgate 040  Hush 170  Candlemas 220
          A turn to the right adds. A turn to the left takes off.

          SHIP         YEARS AGO  PENCIL  FILED FOR  TURNED
          Dorcas           8      red     Hush       60 left
          Windfall         7      blue    Tollgate   no turn
          Fair Copy        3      blue    Tollgate   70 right
          Marigold         2      blue    Candlemas  110 left
    choices:
      plots_work_it:
        label: Work out for yourself where they went (a wrong answer costs a day)
        ask:
          label: On what heading did most of them leave?
          answers:
            plots_right:
              accepts: ["110", "110 degrees", heading 110, one one zero, one one oh, one ten, one hundred and ten, a hundred and ten]
              text: Mr Lovibond takes off his headset, and there is a groove in his hair where it goes. "Thank you," he says. "Would you mind saying it again?"
          otherwise:
            text: '"No," says Mr Lovibond, and gets down the training manual. Late the next day you lay the tracings on top of one another against the lamp, and three lines run together, on 110.'
            add: {days: -1}
      plots_compute:
        label: Take the plots aboard, and run them through the ship
        test:
          skill: [piloting, physics, research]
          task: Reconstruct the departures
          success:
            text: "{actor} flies each departure with the engines off. Three times, from three different starts, the nose comes round and settles on 110."
          failure:
            label: The ship will not believe it
            text: The ship refuses the answer as a typing error, and it takes {actor} a day to see that she has been getting it right. Three of them left on 110.
            add: {days: -1}
    goto: plots_telescope

  plots_telescope:
    text:
      - |
        He has three more in a drawer, and they went the same way. He winds the telescope round to 110 and stands aside. You wait for
        your eye to adjust. There are stars at the edge of the field, and in the middle there is the inside of the telescope.

        "Nothing for ninety light years. I challenged them, of course. They said, *Thank you, Control, we see it*."
      - if: has_the_position
        text: You know what they saw, or where it is. His line goes through the cross on your chart like a skewer. You tell him so, and he asks whether it has a controller.
      - if: crew.ace
        text: '"That''s no drift," says Ace. "That''s a lovely turn. Somebody was pleased to be making it."'
      - if: crew.tull and not has_the_position
        text: Tull starts to give the odds against coincidence, and asks if there is a wider piece of paper.
      - He has the form ready, and is holding the pen out rather soon. "You swear that they're all as drawn on the day. If there's nothing else?"
    choices:
      plots_query_dorcas: {label: "Tell him that the Dorcas's plot is a fake", goto: plots_offended}
      plots_query_wind: {label: "Tell him that the Windfall's plot is a fake", goto: plots_confession}
      plots_query_copy: {label: "Tell him that the Fair Copy's plot is a fake", goto: plots_offended}
      plots_query_marigold: {label: "Tell him that the Marigold's plot is a fake", goto: plots_offended}
      plots_nothing_else: {label: Say that there is nothing else, goto: plots_post}

  plots_offended:
    text: He fetches the day's log, and the receipt for the pencil. He seems more relieved than insulted, and puts the pen back in your hand.
    goto: plots_post

  plots_confession:
    set: {plots_confessed: true}
    text:
      - |
        "The blue," he says. "Yes. I did it three years after, when I saw what it was part of."

        The red one is inside his cushion. It turns onto 110 like the others.

        "She's the only one that asked. *Control, is there anything out this way? Control?* Three times, it's on the
        wire. I was downstairs being given a clock. If I'd said *no, there's nothing*, she would have come back on
        course, she had that sort of voice. She had her two boys with her."
      - if: crew.bram
        text: '"Left his post," says Bram. He looks round for the clock, and finds it facing the wall.'
      - if: crew.edda
        text: '"You can''t know that she would have turned," Edda says. "No," he says. "I have tried that."'
    goto: plots_post

  plots_post:
    text:
      - if: plots_confessed
        text: He carries the roll down to the post himself, with the red plot on top, and hands it to you at the counter. "Send what you think right," he says. "I shan't ask."
      - if: not plots_confessed
        text: You take the roll down to the post. The Almanac has two rates. A sworn hazard goes before the editor, who is said to read with a lens. A rumour goes in as it comes.
    steps:
      - choices:
          plots_send_seven:
            label: Send the Almanac all seven, with the red one (you get Cr3,600, and he will be struck off)
            if: plots_confessed
            text: The Almanac puts out a warning to all ships, and GANYMEDE loses its head start. A second message follows, for Mr Lovibond. He reads it, and finishes bringing in an ore boat. "Lantern Control, closing," he says. "Mind how you go."
            credits: 3600
            tick: {ganymede: -1}
            set: {plots: sworn}
          plots_send_six:
            label: Send six, and give him back the seventh (you get Cr3,000)
            if: plots_confessed
            text: The Almanac pays less for a set with a gap in it. He puts the *Windfall* back in the cushion, and sits down on it. "That's kind," he says. "I had rather hoped you wouldn't be."
            credits: 3000
            set: {plots: six}
          plots_send_as_drawn:
            label: "Write them up as a sworn hazard (you get Cr3,400 if the editor passes them)"
            if: not plots_confessed
            test:
              skill: [bureaucracy, research, communications]
              task: Write a report that will get past the editor
              situation: [officialdom]
              success:
                text: "{actor} leaves out the *Windfall*, since she spoils the pattern. The Almanac pays for six. Mr Lovibond asks which one you dropped, and then has to go and see to something."
                credits: 3400
                set: {plots: six}
              failure:
                label: She finds something wrong with them
                text: The editor wires back to ask how a plot seven years old comes to be in blue pencil. She will pay something for your postage and trouble. Mr Lovibond does not answer his door.
                credits: 1800
                set: {plots: doubted}
          plots_send_rumour:
            label: Send them unsworn, as a rumour (you get Cr2,600)
            if: not plots_confessed
            text: It will go on the back page, between a sea serpent and a cure for warts. Mr Lovibond takes it better than you expected. He seems almost glad that it will not be looked into.
            credits: 2600
            set: {plots: doubted}
      - text: You have kept a tracing. It goes on the galley wall, with its lines all running off the same edge.
        set: {lead_lantern: true}
        add: {leads: 1}
        note: The lost ships that left the Lantern turned onto heading 110, where there is no star.
    goto: job_done
