routines:
  the_ford:
    text: |
      The Margrave's army crosses the Ull in spate, under arrows. The first ashore will be noticed. Beside you a
      pikeman called Godden, who has talked about his pear trees for two hundred miles, steps in a hole and stops
      talking.
    choices:
      dive:
        label: Go under after him, and let someone else be first
        text: You of all people. You bring him up by the chinstrap. "Wardens, mostly," he says, when he can. "They're a cooking pear."
        set: {friend: godden}
        add: {tales: 1}
        sway: {promotion: -1}
      press_on:
        label: Make for the bank
        text: You are first ashore, and the Margrave asks who you are. Godden's pike is found at the next bend.
        set: {wronged: true}
        sway: {achievement: 1, promotion: 2}

  the_cistern:
    text: |
      At the siege of Karse the only way in is through the cistern, and the Karsemen keep something in it. Three
      volunteers have come back in part. The camp laundress says it is only a big eel, and that men are fools.
    choices:
      ask:
        label: Ask the laundress what she would do
        text: '"Ash. Both hands, up to the elbow. Then he''s just a rope with opinions." She sells you a bag. The town gives in before anyone can try it.'
        give: [ash]
      volunteer:
        label: Be the fourth volunteer
        test:
          skill: blade
          success:
            text: It takes thirty strokes, in the dark. You open the water gate at dawn, wearing a good deal of it.
            add: {tales: 1}
            sway: {promotion: 2}
          failure:
            text: It tastes you, and lets go at once. You are spoken for. The bite is slow to close.
            sway: {achievement: -1}

  the_granary:
    text:
      - The Margrave has not paid anyone since spring. At Little Hythe your company finds a full granary, with the whole village standing in front of it holding rakes.
      - if: friend == 'godden'
        text: '"They''ve espaliered those very nicely," Godden says, looking anywhere but at the people.'
    choices:
      hold:
        label: Order the company to march on hungry
        test:
          skill: command
          modifiers: {Godden backs you: {add: 2, if: friend == 'godden'}}
          success:
            text: There is a long moment, and then somebody picks up a pack. Little Hythe names a well after you.
            add: {tales: 1}
            gain: command
          failure:
            text: They go round you like a post. Afterwards they remember that you tried.
            sway: {achievement: -1}
      requisition:
        label: Take the grain and leave a receipt
        text: The company eats, and sells the rest. You are careful not to pass that way in February.
        set: {wronged: true}
        credits: 30
        sway: {achievement: 1}
